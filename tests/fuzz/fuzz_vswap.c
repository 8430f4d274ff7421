// VSWAP: its walls and sprites are drawn in a level, and its recordings are taken out.
#include "assets/vswap.h"
#include "fuzz/classic_seed.h"
#include "fuzz/exercise.h"

enum { WALLS = 24, STOCK_SPRITES = 436, RECORDINGS = 3, WALL_BYTES = VSWAP_SIDE * VSWAP_SIDE };

// From the input itself, whose end the sanitizer guards.
static bool take_everything_out(Bytes input)
{
    Vswap vswap;
    Error error;
    if (!vswap_read(&vswap, input, &error))
        return refused(&error);
    Image frame;
    require_ok(image_create(&frame, VSWAP_SIDE, VSWAP_SIDE, &error), error);
    for (int number = 0; number <= vswap.page_count; number++) {
        Buffer wav = {0};
        vswap_wall(&vswap, number, frame);
        vswap_sprite(&vswap, number, frame);
        if (number < 64)
            vswap_sound(&vswap, number, &wav);
        buffer_free(&wav);
    }
    image_free(&frame);
    return true;
}

static bool run(Bytes input)
{
    if (!take_everything_out(input))
        return false;
    Random random = random_of(input);
    input_file("VSWAP.WL1", input);
    LevelSet *set = classic_seed_open(".WL1");
    bool loaded = exercise_level(set, 1, &random);
    level_set_close(set);
    return loaded;
}

// Two columns, which share a list of two strips.
static const uint16_t sprite[] = {31,     32, 8, 8, 2 * 20, 12, 2 * 10, 2 * 64, (uint16_t)-30,
                                  2 * 60, 0,  1, 2, 3,      4,  5,      6};
static const uint16_t recording_list[] = {0, sizeof sprite, 1, 2 * sizeof sprite};

// Pages of a kind all lie in one place, which keeps the file small.
static void write_vswap(Buffer *out, int sprites)
{
    int first_sound = WALLS + sprites;
    int pages = first_sound + RECORDINGS + 1;
    uint32_t sprite_at = 6 + 6 * (uint32_t)pages;
    uint32_t list_at = sprite_at + sizeof sprite;
    buffer_u16(out, (uint16_t)pages);
    buffer_u16(out, WALLS);
    buffer_u16(out, (uint16_t)first_sound);
    for (int page = 0; page < pages - 1; page++)
        buffer_u32(out, page < WALLS ? 1 : sprite_at);
    buffer_u32(out, list_at);
    for (int page = 0; page < pages - 1; page++)
        buffer_u16(out, page < WALLS ? WALL_BYTES : sizeof sprite);
    buffer_u16(out, sizeof recording_list);
    for (int i = 0; i < COUNT_OF(sprite); i++)
        buffer_u16(out, sprite[i]);
    for (int i = 0; i < COUNT_OF(recording_list); i++)
        buffer_u16(out, recording_list[i]);
    while (out->size <= WALL_BYTES)
        buffer_u8(out, (uint8_t)out->size);
}

static void seed(SeedSink *sink)
{
    Buffer input = {0};
    write_vswap(&input, 3);
    sink(&input);
    write_vswap(&input, STOCK_SPRITES);
    sink(&input);
}

const Target vswap_target = {"vswap", run, seed};
