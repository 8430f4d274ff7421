// ECWolf's maps: a WAD, planes or a TEXTMAP, whichever the bytes are, with a MAPINFO beside it.
#include "fuzz/exercise.h"

static bool run(Bytes input)
{
    static const char *const names[] = {"ecwolf/map01.txt", "ecwolf/mapinfo.txt"};
    Random random = random_of(input);
    Path folder = path_join(input_folder(), "ecwolf");
    Error error;
    require_ok(folder_make(folder.text, &error), error);
    input_files(input, names, COUNT_OF(names));
    return exercise_maps(folder.text, &random);
}

static const char textmap[] =
    "namespace = \"Wolf3D\"; name = \"Hall\"; width = 5; height = 1;\n"
    "tile { texturenorth = \"WOOD1\"; textureeast = \"ELEV1_2\"; blockingwest = true; }\n"
    "tile { textureeast = \"DOOR1_2\"; offsetvertical = true; }\n"
    "sector { texturefloor = \"#707070\"; } zone {} plane { depth = 64; }\n"
    "planemap { {0,0,-1,2}, {-1,0,0}, {1,0,-1,1}, {-1,0,0,3}, {0,0,-1} }\n"
    "thing { type = 1; x = 1.5; y = 0.5; angle = 0; }\n"
    "thing { type = \"Hans\"; x = 3.5; skill1 = true; skill4 = true; patrol = false; }\n"
    "trigger { x = 0; action = 1; arg0 = 1; arg2 = 300; arg3 = 0; playeruse = true; }\n"
    "trigger { x = 1; action = 8; arg0 = 4; playercross = true; repeatable = true; }\n"
    "trigger { x = 4; action = 13; arg0 = 3; } trigger { x = 4; action = 2; arg0 = 2; }\n"
    "trigger { x = 4; action = \"Exit_Normal\"; playeruse = true; secret = true; }\n";

static void write_planes(Buffer *out)
{
    static const uint16_t words[] = {1, 0, 2, 4, 'A', 0, 4, 1, 108, 90, 109, 21, 20, 0, 214, 0};
    buffer_print(out, "WDC3.1");
    for (int i = 0; i < COUNT_OF(words); i++)
        buffer_u16(out, words[i]);
}

static void write_wad(Buffer *out)
{
    enum { LUMP_AT = 12 + 2 * 16 };
    Buffer planes = {0};
    write_planes(&planes);
    buffer_append(out, "PWAD\2\0\0\0\14\0\0\0\0\0\0\0\0\0\0\0MAP01\0\0", 28);
    buffer_u32(out, LUMP_AT);
    buffer_u32(out, (uint32_t)planes.size);
    buffer_append(out, "PLANES\0", 8);
    buffer_append(out, planes.data, planes.size);
    buffer_free(&planes);
}

static void write_textmap(Buffer *out)
{
    buffer_print(out, "%s", textmap);
}

static void seed(SeedSink *sink)
{
    static void (*const writers[])(Buffer *) = {write_textmap, write_planes, write_wad};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        Buffer input = {0};
        writers[i](&input);
        buffer_print(&input,
                     NEXT_FILE "gameinfo { translator = \"xlat/wolf3d.txt\" } include \"x\"\n"
                               "episode \"MAP01\" { name = \"One\" } defaultmap { par = 9 }\n"
                               "map \"MAP01\" \"Hall\" { next = \"MAP01\" music = \"POW\"\n"
                               "specialaction = \"Hans\", \"Exit_Victory\" levelnum = 1 }\n");
        sink(&input);
    }
}

const Target ecwolf_target = {"ecwolf", run, seed};
