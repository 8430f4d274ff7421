// The colours of each time of day and each kind of weather.
#include "landscape.h"

const Weather weather_dusk = {
    .sky = {0x1C1838, 0x302458, 0x64386C, 0xB85468, 0xF08C58, 0xFFD088},
    .cloud = {.keys = {0x2C2048, 0x60345C, 0xD0646C, 0xFFD098}},
    .rock = {.keys = {0x0C0A1C, 0x282444, 0x60405C, 0xC07864}},
    .snow = {.keys = {0x34386C, 0x6C68A0, 0xE0A0A4, 0xFFE4C4}},
    .haze = 0x8C5478,
    .cloud_flatness = 5,
    .light_below = 1,
    .stars = 0.003F,
    .orb = {300, 156},
    .orb_radius = 17,
    .orb_colour = 0xFFF0B8,
};

const Weather weather_night = {
    .sky = {0x060814, 0x0A1024, 0x101C38, 0x1C2C4C, 0x2C4060, 0x405874},
    .cloud = {.keys = {0x0C1226, 0x1C2840, 0x3C4C68, 0x8898B0}},
    .rock = {.keys = {0x04060C, 0x101624, 0x242E44, 0x4C5870}},
    .snow = {.keys = {0x182440, 0x344668, 0x7C90B0, 0xCCDCEC}},
    .haze = 0x283854,
    .cover = -0.08F,
    .cloud_flatness = 4,
    .light_below = -1,
    .stars = 0.012F,
    .orb = {300, 112},
    .orb_radius = 15,
    .craters = 0.4F,
    .orb_colour = 0xE4ECF0,
};

const Weather weather_day = {
    .sky = {0x4C7CB0, 0x5C90C0, 0x78A8D0, 0x9CC4DC, 0xC0DCE4, 0xE0ECE8},
    .cloud = {.keys = {0x7C98BC, 0xA8BCD4, 0xE0E8F0, 0xFFFFFC}},
    .rock = {.keys = {0x1C2434, 0x444C64, 0x84848C, 0xC4BCAC}},
    .snow = {.keys = {0x6C88B4, 0xA0B8D8, 0xE8F0F4, 0xFFFFFC}},
    .haze = 0xACC8DC,
    .cloud_flatness = 3,
    .light_below = -1,
};

const Weather weather_valley = {
    .sky = {0x3C7CC4, 0x5094D4, 0x74B0E0, 0xA4D0E8, 0xD0E8E8, 0xF0F4DC},
    .cloud = {.keys = {0x88A4C8, 0xB8CCE0, 0xF0F4F4, 0xFFFFF8}},
    .rock = {.keys = {0x10281C, 0x2C5830, 0x64944C, 0xC0D478}},
    .snow = {.keys = {0x38484C, 0x6C7878, 0xB0B09C, 0xF0E8C8}},
    .haze = 0xB0D4D8,
    .cover = 0.02F,
    .cloud_flatness = 2,
    .light_below = -1,
};

const Weather weather_storm = {
    .sky = {0x20262E, 0x283038, 0x38444C, 0x54646C, 0x84948C, 0xB0B89C},
    .cloud = {.keys = {0x14181F, 0x2A323C, 0x4C5864, 0x94A0A4}},
    .rock = {.keys = {0x080E10, 0x182824, 0x34483C, 0x687C60}},
    .snow = {.keys = {0x181E24, 0x384044, 0x686E6C, 0xA8AC9C}},
    .haze = 0x586A70,
    .cover = 0.36F,
    .cloud_flatness = 3,
    .light_below = -1,
};

const Weather weather_smoke = {
    .sky = {0x241418, 0x3C1C1C, 0x682820, 0xA03C24, 0xD4642C, 0xF09C48},
    .cloud = {.keys = {0x1C1014, 0x3C2020, 0x803828, 0xE88440}},
    .rock = {.keys = {0x0E080A, 0x281416, 0x4C241E, 0x8C4428}},
    .snow = {.keys = {0x201014, 0x44201E, 0x7C3828, 0xC06838}},
    .haze = 0xA84828,
    .cover = 0.08F,
    .cloud_flatness = 6,
    .light_below = 1,
    .orb = {540, 112},
    .orb_radius = 12,
    .orb_colour = 0xFFB060,
};

const Weather weather_blizzard = {
    .sky = {0xB0BCD0, 0xB8C4D6, 0xC4CEDE, 0xD0D8E6, 0xDAE2EC, 0xE0E6F0},
    .cloud = {.keys = {0xA4B0C8, 0xBCC8D8, 0xD4DCE8, 0xECF0F8}},
    .rock = {.keys = {0x303C58, 0x4C5878, 0x74809C, 0xA0ACC0}},
    .snow = {.keys = {0x7888B0, 0xA0B0D0, 0xD8E0F0, 0xFFFFFF}},
    .haze = 0xD8E0EC,
    .cover = 0.2F,
    .cloud_flatness = 6,
    .light_below = -1,
};

const Weather weather_aurora = {
    .sky = {0x040614, 0x060C20, 0x08142C, 0x0C2038, 0x143448, 0x205058},
    .rock = {.keys = {0x03060E, 0x0A1626, 0x183048, 0x345870}},
    .snow = {.keys = {0x10204C, 0x20507C, 0x58A8B0, 0xC0F8E0}},
    .haze = 0x183C54,
    .cover = -2,
    .cloud_flatness = 1,
    .stars = 0.016F,
};

const Weather weather_summit = {
    .sky = {0x182858, 0x284480, 0x5070A8, 0xA898BC, 0xF4B8A0, 0xFFE8B0},
    .cloud = {.keys = {0x585C98, 0x9888B4, 0xECB4B0, 0xFFF0D0}},
    .rock = {.keys = {0x181838, 0x38345C, 0x785870, 0xD09878}},
    .snow = {.keys = {0x485090, 0x8484BC, 0xF4C0B4, 0xFFF4D8}},
    .haze = 0xD4A8B4,
    .cover = -0.17F,
    .cloud_flatness = 10,
    .light_below = 1,
    .stars = 0.002F,
    .orb = {300, 186},
    .orb_radius = 15,
    .orb_colour = 0xFFFCE0,
};
