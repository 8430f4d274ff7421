// The hero's face on the HUD. For each state of health, from unhurt to nearly dead, the frames are
// looking left, ahead and right, wincing and grinning; the last frame is dead. The head is a
// relief, and the eyes and mouth, where one pixel changes the mood, are stamped on afterwards.
#include "../surfaces/marks.h"
#include "../surfaces/tiled.h"
#include "../surfaces/tints.h"
#include "pictures.h"

#include <string.h>

enum { FACE_SIDE = 48, MIDDLE = FACE_SIDE / 2, HEALTH_STATES = 5, STAMP_ROWS = 8 };
enum { EYES_TOP = 17, MOUTH_TOP = 31 };

static const Ramp hair = {.keys = {0x140A0C, 0x3C2014, 0x744420, 0xB88040}};
static const Ramp stubble = {.keys = {0x28141A, 0x74443A, 0xB08064, 0xDCB898}};
static const Ramp bruise = {.keys = {0x20102C, 0x582C50, 0x945868, 0xD09890}};

// The left half of a pair of eyes or of a mouth. See `inks` for the letters.
typedef const char *const Stamp[STAMP_ROWS];

// clang-format off
static Stamp eyes_stern = {
    ".HHH.......",
    "hhhhhhH..-.",
    ".--hhhhhh-.",
    "..----=hh..",
    ".-kkkkkk=-.",
    ".-gwwwwg-..",
    "..-gwwg-...",
    "...---....."};
static Stamp eyes_weary = {
    "...........",
    "..HhhhhH.-.",
    "hhh--hhhh-.",
    ".-------=..",
    ".-======--.",
    ".kkkkkkk-..",
    ".-=gwwg=-..",
    "..-====-..."};
static Stamp eyes_gleeful = {
    "hhhhH......",
    "h--hhhH..-.",
    "..---hhhh-.",
    ".-kkkk=hh..",
    ".=wwwwkk=-.",
    ".-gwwwwg-..",
    "-.-====-...",
    "..+++......"};
static Stamp eyes_screwed_shut = {
    ".........-.",
    "HhhH.....=.",
    ".hhhhhH..=.",
    "-.--hhhhh-.",
    ".=kk=--hh-=",
    "-..=kkkk=..",
    ".=kk=--.-..",
    "-..++..-..."};
static Stamp eyes_closed = {
    "......HhH..",
    "..Hhhhhh...",
    "Hhh-----...",
    "..------=..",
    ".--....--..",
    ".k=----=k..",
    ".-kkkkkk-..",
    "..-====-..."};
static Stamp mouth_set = {
    "-......",
    "-......",
    "...----",
    ".=kkkkk",
    ".=..+++",
    "....===",
    "......."};
static Stamp mouth_panting = {
    "-......",
    "-..----",
    "..=kkkk",
    ".=kgwww",
    ".kkrrrr",
    ".=..+++",
    "....==="};
static Stamp mouth_clenched = {
    "=......",
    "-.=kkkk",
    ".kgwwww",
    ".kkgggg",
    ".kgwwww",
    ".=kkkkk",
    "...++++",
    "....---"};
static Stamp mouth_grinning = {
    "=k-.....",
    "-kkkkkkk",
    ".=kwwwww",
    "..kgwwww",
    "...kkggg",
    "....=kkk",
    ".....+++",
    ".....---"};
static Stamp mouth_slack = {
    ".......",
    "....---",
    "...=kkk",
    "..=kggg",
    "..kkkkk",
    "..kkrrr",
    "..=.===",
    "......."};
// clang-format on

static const struct {
    char letter;
    uint32_t colour;
    float strength;
} inks[] = {
    {'-', 0x682C24, 0.35F}, {'=', 0x501C1C, 0.65F}, {'+', 0xFFD0A8, 0.4F},
    {'k', 0x200C10, 1},     {'h', 0x2C160E, 1},     {'H', 0x58321A, 1},
    {'w', 0xF4F0E8, 1},     {'g', 0xB8A8A4, 1},     {'r', 0x701820, 1},
};

typedef struct {
    int turn; // -1 to the left, 1 to the right
    const Stamp *eyes, *mouth;
    const Stamp *hurt_eyes, *hurt_mouth; // if they differ once he is badly hurt
} Expression;

static const Expression expressions[] = {
    {-1, &eyes_stern, &mouth_set, &eyes_weary, &mouth_panting},
    {0, &eyes_stern, &mouth_set, &eyes_weary, &mouth_panting},
    {1, &eyes_stern, &mouth_set, &eyes_weary, &mouth_panting},
    {.eyes = &eyes_screwed_shut, .mouth = &mouth_clenched},
    {.eyes = &eyes_gleeful, .mouth = &mouth_grinning},
};
static const Expression dead = {.eyes = &eyes_closed, .mouth = &mouth_slack};

static void comb(Spot *spot, Point at)
{
    float strand = tiled_noise((Point){at.x + 0.6F * at.y, at.y}, 60, 10, 3);
    spot->height += 0.5F * strand;
    spot->tone += 0.16F * strand;
}

static void bristle(Spot *spot, Point at)
{
    spot->ramp = &stubble;
    spot->tone += 0.12F * tiled_chance((int)at.y * FACE_SIDE + (int)at.x, 1) - 0.05F;
}

static const Mark shoulders[] = {
    {OVAL(0, 52, 23, 11), .ramp = &tint_olive, .tone = -0.05F, .dome = 3},
    {BOX(-9, 32, 9, 48), .ramp = &ramp_skin, .tone = -0.02F, .level = 0.5F, .dome = 2},
    {POLYGON(9, 37, 15, 39, 16, 44, 9, 49, 4, 48, 9, 43), .ramp = &tint_olive, .tone = 0.12F,
     .level = 2.5F, .dome = 1, .edged = true, .mirror = true},
};

static const Mark ears[] = {
    {OVAL(14.6F, 24, 2.3F, 4.6F), .ramp = &ramp_skin, .tone = 0.1F, .level = 5, .dome = 1,
     .mirror = true},
    {OVAL(15, 24, 0.9F, 2.6F), .tone = -0.25F, .mirror = true},
};

static const Mark head[] = {
    {POLYGON(-9, 4, 9, 4, 13.5F, 10, 14, 25, 12.6F, 35, 6, 43, -6, 43, -12.6F, 35, -14, 25, -13.5F,
             10),
     .ramp = &ramp_skin, .tone = 0.2F, .level = 3, .dome = 3.6F, .bevel = 8, .edged = true},
    {POLYGON(-14, 26, -10, 32, -6, 31.5F, 6, 31.5F, 10, 32, 14, 26, 12.6F, 35, 6, 43, -6, 43,
             -12.6F, 35),
     .only = &ramp_skin, .finish = bristle},
};

static const Mark features[] = {
    {OVAL(0, 17, 14, 5), .swell = 0.6F},
    {OVAL(6, 22, 6, 3.6F), .swell = -0.5F, .mirror = true},
    {OVAL(8.5F, 27, 5, 3), .swell = 0.7F, .tone = 0.03F, .mirror = true},
    {STROKE(11, 29, 1.6F, 9, 35, 1), .tone = -0.1F, .mirror = true},
    {OVAL(0, 40, 6, 3), .swell = 0.9F, .tone = 0.06F},
    {BOX(-6, 14, 5, 15), .tone = -0.1F},
    {STROKE(4.5F, 29, 0.5F, 7, 33, 0.5F), .tone = -0.14F, .mirror = true},
};

static const Mark nose[] = {
    {STROKE(0, 21, 1.8F, 0, 28, 2.8F), .swell = 1.2F, .tone = 0.05F},
    {OVAL(0, 28.5F, 4.4F, 2), .swell = 0.6F},
    {BOX(1, 29, 3, 30), .tone = -0.42F, .mirror = true},
    {BOX(-2, 30, 3, 31), .tone = -0.22F},
};

static const Mark haircut[] = {
    {POLYGON(-15, 19, -15.5F, 9, -12, 3.5F, -4, 1.4F, 7, 1.4F, 13, 4, 15.5F, 10, 15, 19, 12.5F, 24,
             11.5F, 12, 8, 9.5F, -8, 9.5F, -11.5F, 12, -12.5F, 24),
     .ramp = &hair, .level = 5.5F, .dome = 2, .bevel = 4, .finish = comb},
    {STROKE(-9, 10, 1.4F, -7, 5.5F, 2.4F, -2, 1.6F, 0.6F), .ramp = &hair, .tone = 0.1F,
     .level = 6.5F, .dome = 1.3F, .times = 4, .step = {5, 0.2F}, .finish = comb},
};

#define BLOOD .ramp = &tint_blood, .tone = 0.2F

// Each state of health keeps the wounds of those before it.
static const struct {
    int state;
    Mark mark;
} wounds[] = {
    {0, {STROKE(-10.5F, 25, 0.5F, -8.5F, 31, 0.5F), .tone = -0.2F}},
    {1, {STROKE(7, 27.5F, 0.7F, 11, 25.5F, 0.6F), BLOOD}},
    {1, {STROKE(-6, 7, 1.6F, -5, 12, 1.2F, -6, 15, 0.3F), .ramp = &hair, .dome = 1}},
    {1, {STROKE(4, 12, 0.6F, 8, 14, 0.7F), BLOOD}},
    {2, {OVAL(-6.5F, 23.5F, 5.5F, 3.8F), .ramp = &bruise, .tone = 0.2F}},
    {2, {STROKE(2, 30, 0.9F, 2.5F, 34, 0.7F), BLOOD}},
    {2, {STROKE(7, 13, 1.4F, 9, 17, 0.8F, 11, 22, 0.5F), BLOOD}},
    {3, {STROKE(9, 26, 1.4F, 9.5F, 32, 0.8F, 8.5F, 37, 0.6F), BLOOD}},
    {3, {STROKE(-4.5F, 36, 1.2F, -4, 42, 0.7F), BLOOD}},
    {3, {STROKE(-1, 10.5F, 2.2F, -2, 15, 1, -1.5F, 20, 0.5F), BLOOD}},
    {3, {STROKE(3, 7, 1.6F, 2, 12, 1.2F, 3.5F, 16, 0.3F), .ramp = &hair, .dome = 1}},
    {4, {OVAL(6.5F, 23.5F, 5, 3.2F), .ramp = &bruise, .tone = 0.14F}},
    {4, {STROKE(7, 12, 3.2F, 10, 19, 2.4F, 11, 28, 1.8F, 9, 35, 1.2F), BLOOD, .ragged = 1}},
    {4, {STROKE(-9, 13, 2, -11, 20, 1, -10.5F, 30, 0.7F), BLOOD, .ragged = 1}},
    {4, {STROKE(0, 31, 1.8F, 1, 38, 2, 1, 46, 0.8F), BLOOD, .ragged = 1}},
};

static void stamp_pixel(Canvas *face, int x, int y, char letter)
{
    for (int i = 0; i < COUNT_OF(inks); i++)
        if (inks[i].letter == letter)
            canvas_put(
                face, x, y,
                colour_mix(canvas_get(face, x, y), colour_of(inks[i].colour), inks[i].strength));
}

static void stamp(Canvas *face, const Stamp *half, int middle, int top)
{
    for (int row = 0; row < STAMP_ROWS && (*half)[row]; row++) {
        const char *letters = (*half)[row];
        int width = (int)strlen(letters);
        for (int i = 0; i < width; i++) {
            stamp_pixel(face, middle - width + i, top + row, letters[i]);
            stamp_pixel(face, middle + width - 1 - i, top + row, letters[i]);
        }
    }
}

// An iris two pixels wide goes on whatever shows of the white of each eye.
static void add_irises(Canvas *face, const Stamp *eyes, int middle, int turn)
{
    for (int row = 0; row < STAMP_ROWS; row++) {
        int width = (int)strlen((*eyes)[row]);
        for (int i = 0; i < 4; i++) {
            int aside = (i < 2 ? -7 : 5) + i % 2 + turn * (i / 2 == (turn > 0) ? 1 : 2);
            char under = (*eyes)[row][aside < 0 ? width + aside : width - 1 - aside];
            if (under == 'w' || under == 'g')
                canvas_put(face, middle + aside, EYES_TOP + row,
                           colour_of(row == 5 && i % 2 ? 0x101820 : 0x34646C));
        }
    }
}

static void drain_colour(Canvas *face)
{
    for (int i = 0; i < face->width * face->height; i++) {
        Rgba *pixel = &face->pixels[i];
        uint8_t grey = (uint8_t)((pixel->r + pixel->g + pixel->b) * 0.29F);
        if (pixel->r < 3 * pixel->g) // blood stays red
            *pixel = colour_mix(*pixel, (Rgba){grey, grey, (uint8_t)(grey + 12), 0}, 0.65F);
    }
}

static Canvas draw_face(const Expression *expression, int state)
{
    int turn = expression->turn, middle = MIDDLE + 2 * turn;
    Relief relief = relief_new(FACE_SIDE, FACE_SIDE, false);
    DRAW(&relief, shoulders, .origin = {MIDDLE, 0});
    DRAW(&relief, ears, .origin = {MIDDLE - turn * 0.5F, 0});
    DRAW(&relief, head, .origin = {MIDDLE + turn, 0});
    DRAW(&relief, features, .origin = {middle, 0});
    DRAW(&relief, nose, .origin = {middle + turn, 0});
    DRAW(&relief, haircut, .origin = {MIDDLE + turn, 0});
    for (int i = 0; i < COUNT_OF(wounds); i++)
        if (wounds[i].state <= state)
            mark_draw(&relief, &wounds[i].mark, (Placing){.origin = {middle, 0}});
    Canvas face = relief_develop(&relief);

    const Stamp *eyes =
        state >= 4 && expression->hurt_eyes ? expression->hurt_eyes : expression->eyes;
    const Stamp *mouth =
        state >= 3 && expression->hurt_mouth ? expression->hurt_mouth : expression->mouth;
    stamp(&face, eyes, middle, EYES_TOP);
    add_irises(&face, eyes, middle, turn);
    stamp(&face, mouth, middle, MOUTH_TOP);
    if (expression == &dead)
        drain_colour(&face);
    return face;
}

Canvas ui_face(void)
{
    int each = COUNT_OF(expressions), living = HEALTH_STATES * each;
    Canvas strip = canvas_new_strip(FACE_SIDE, living + 1);
    for (int frame = 0; frame <= living; frame++) {
        Canvas face = draw_face(frame < living ? &expressions[frame % each] : &dead, frame / each);
        canvas_paste_frame(&strip, &face, frame);
        canvas_free(&face);
    }
    return strip;
}
