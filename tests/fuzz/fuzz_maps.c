// The maps that people make: a text map, or a Tiled map with the files that it draws on.
#include "fuzz/exercise.h"

static void seed_files(SeedSink *sink, const char *const *files, int count)
{
    Buffer input = {0};
    for (int i = 0; i < count; i++) {
        append_source(&input, files[i]);
        sink(&input);
    }
}

static bool run_text(Bytes input)
{
    Random random = random_of(input);
    return exercise_maps(input_file("typed.map", input).text, &random);
}

static void seed_text(SeedSink *sink)
{
    static const char *const files[] = {
        ARSENAL_MAP, "tests/fuzz/seeds/words.map", "tests/fuzz/seeds/triggers.map",
        "tests/data/trial/1-cells.map", "tests/data/trial/2-arsenal.map"};
    seed_files(sink, files, COUNT_OF(files));
    Buffer utf16 = {0};
    buffer_u16(&utf16, 0xFEFF);
    for (const char *text = "#Z###\r\n#>KgX\r\n"; *text; text++)
        buffer_u16(&utf16, (uint16_t)*text);
    sink(&utf16);
}

// The picture that the seeds' tiles are cut from.
static void write_sheet(void)
{
    Error error;
    Path path = path_join(input_folder(), "sheet.png");
    if (!path_is_file(path.text))
        require_ok(
            image_write_png(path.text, image_window(shared_frame(), 0, 0, 16, 16), false, &error),
            error);
}

static bool run_tiled(Bytes input)
{
    static const char *const names[] = {"drawn.tmx",          "kit.tsx",         "thing.tx",
                                        "game.tiled-project", "objecttypes.xml", "game.world"};
    Random random = random_of(input);
    write_sheet();
    input_files(input, names, COUNT_OF(names));
    return exercise_maps(path_join(input_folder(), names[0]).text, &random);
}

static void seed_tiled(SeedSink *sink)
{
    static const char *const files[] = {
        "tests/fuzz/seeds/objects.tmx", "tests/fuzz/seeds/infinite.tmj",
        "tests/fuzz/seeds/classes.tmx", "tests/fuzz/seeds/triggers.tmx"};
    seed_files(sink, files, COUNT_OF(files));
}

const Target text_map_target = {"text-map", run_text, seed_text};
const Target tiled_target = {"tiled", run_tiled, seed_tiled};
