#include "assets/classic_screens.h"

#include <stdlib.h>
#include <string.h>

#include "formats/classic/graphics.h"

enum {
    SIZES_CHUNK = 0,
    FONT_CHUNK = 1,
    FIRST_PICTURE_CHUNK = 3,
    PLANES = 4,
    FONT_OFFSETS_AT = 2,
    FONT_WIDTHS_AT = FONT_OFFSETS_AT + 2 * 256,
    PALETTE_BYTES = 3 * 256,
};

// Chunk numbers, or 0 for what a release lacks. Only the count of pictures tells releases apart.
struct ClassicNumbering {
    int picture_count;
    uint8_t first[PICTURE_KIND_COUNT];
    int first_ending, title_palette;
};

// clang-format off
#define TALLY_FROM(hero) [PICTURE_TALLY_HERO] = (hero), [PICTURE_TALLY_LETTER] = (hero) + 1
#define BAR_PARTS_FROM(weapon) \
    [PICTURE_WEAPON] = (weapon), [PICTURE_KEY] = (weapon) + 4, [PICTURE_DIGIT] = (weapon) + 7, \
    [PICTURE_FACE] = (weapon) + 18, [PICTURE_DEAD_FACE] = (weapon) + 39, \
    [PICTURE_GRIN] = (weapon) + 40
#define WOLFENSTEIN_FROM(breath) \
    [PICTURE_TALLY_BREATH] = (breath), [PICTURE_VICTORY] = (breath) + 1, \
    [PICTURE_STATUS_BAR] = (breath) + 2, [PICTURE_TITLE] = (breath) + 3, \
    BAR_PARTS_FROM((breath) + 7), [PICTURE_GREY_FACE] = (breath) + 48, \
    [PICTURE_LOADING] = (breath) + 50
#define SPEAR_FROM(hero, weapon) \
    TALLY_FROM(hero), [PICTURE_TALLY_BREATH] = (hero) + 41, [PICTURE_VICTORY] = (hero) + 42, \
    [PICTURE_TITLE] = (hero) + 43, BAR_PARTS_FROM(weapon), [PICTURE_BORED_FACE] = (weapon) + 44, \
    [PICTURE_WINCE] = (weapon) + 46, [PICTURE_LOADING] = (weapon) + 48

static const ClassicNumbering numberings[] = {
    {136, {[PICTURE_PAGE_FRAME] = 17, [PICTURE_DIFFICULTY] = 30, TALLY_FROM(48),
           WOLFENSTEIN_FROM(88)}, .first_ending = 143}, // 1.0
    {141, {[PICTURE_PAGE_FRAME] = 17, [PICTURE_DIFFICULTY] = 30, TALLY_FROM(52),
           WOLFENSTEIN_FROM(93)}, .first_ending = 152}, // 1.1 and 1.2
    {144, {[PICTURE_PAGE_FRAME] = 17, [PICTURE_DIFFICULTY] = 31, TALLY_FROM(55),
           WOLFENSTEIN_FROM(96)}, .first_ending = 155}, // Apogee's 1.4
    {132, {[PICTURE_PAGE_FRAME] = 6, [PICTURE_DIFFICULTY] = 19, TALLY_FROM(43),
           WOLFENSTEIN_FROM(84)}, .first_ending = 143}, // later publishers' 1.4
    {125, {SPEAR_FROM(31, 79), [PICTURE_STATUS_BAR] = 76}, .title_palette = 131}, // its demo
    {147, {SPEAR_FROM(36, 101), [PICTURE_STATUS_BAR] = 90}, .title_palette = 153},
};

// A side of 0 varies.
static const struct {
    int count, width, height;
} shapes[PICTURE_KIND_COUNT] = {
    [PICTURE_PAGE_FRAME] = {4, 0, 0},     [PICTURE_DIFFICULTY] = {4, 24, 32},
    [PICTURE_TALLY_HERO] = {1, 104, 88},  [PICTURE_TALLY_BREATH] = {1, 104, 88},
    [PICTURE_TALLY_LETTER] = {40, 0, 16}, [PICTURE_VICTORY] = {1, 88, 88},
    [PICTURE_STATUS_BAR] = {1, 320, 40},  [PICTURE_TITLE] = {2, 320, 0},
    [PICTURE_WEAPON] = {4, 48, 24},       [PICTURE_KEY] = {3, 8, 16},
    [PICTURE_DIGIT] = {11, 8, 16},        [PICTURE_FACE] = {21, 24, 32},
    [PICTURE_DEAD_FACE] = {1, 24, 32},    [PICTURE_GRIN] = {1, 24, 32},
    [PICTURE_GREY_FACE] = {1, 24, 32},    [PICTURE_BORED_FACE] = {2, 24, 32},
    [PICTURE_WINCE] = {1, 24, 32},        [PICTURE_LOADING] = {1, 224, 48},
};
// clang-format on

typedef struct {
    ClassicScreens *screens;
    Buffer sizes;
} Reading;

static bool unpack(Buffer *out, GraphicsChunk *chunk, Error *error)
{
    for (uint32_t i = 0; i < chunk->size; i++)
        buffer_u8(out, graphics_read_byte(chunk));
    if (out->failed)
        return error_no_memory(error);
    return !chunk->in.overrun || error_set(error, "it ends before its %u bytes", chunk->size);
}

// It is stored in four parts, each with every fourth column.
static bool read_picture(Reading *reading, GraphicsChunk *chunk, Error *error)
{
    Reader size =
        reader_at(buffer_bytes(&reading->sizes), 4 * (size_t)(chunk->number - FIRST_PICTURE_CHUNK));
    int width = read_u16(&size);
    int height = read_u16(&size);
    if (width == 0 || width > CLASSIC_WIDTH || width % PLANES || height == 0 ||
        height > CLASSIC_HEIGHT || chunk->size < (uint32_t)(width * height))
        return true;
    uint8_t *indices = malloc((size_t)width * (size_t)height);
    if (!indices)
        return error_no_memory(error);
    reading->screens->pictures[chunk->number] = (ClassicPicture){width, height, indices};
    for (int plane = 0; plane < PLANES; plane++)
        for (int i = plane; i < width * height; i += PLANES)
            indices[i] = graphics_read_byte(chunk);
    return !chunk->in.overrun ||
           error_set(error, "it ends before its picture of %d x %d does", width, height);
}

static void read_palette(Colour *palette, GraphicsChunk *chunk)
{
    for (int i = 0; i < PALETTE_BYTES; i++)
        palette[i / 3] =
            (palette[i / 3] << 8 | (graphics_read_byte(chunk) & 63U) * 255 / 63) & 0xFFFFFF;
}

static bool read_chunk(void *context, GraphicsChunk *chunk, Error *error)
{
    Reading *reading = context;
    ClassicScreens *screens = reading->screens;
    for (int i = 0; i < COUNT_OF(numberings) && chunk->number == SIZES_CHUNK; i++)
        if (chunk->size == 4U * (uint32_t)numberings[i].picture_count)
            screens->numbering = &numberings[i];
    const ClassicNumbering *numbering = screens->numbering;
    if (!numbering)
        return true;
    if (chunk->number == SIZES_CHUNK)
        return unpack(&reading->sizes, chunk, error);
    int picture = chunk->number - FIRST_PICTURE_CHUNK;
    if (picture >= 0 && picture < numbering->picture_count)
        return read_picture(reading, chunk, error);
    if (chunk->number == numbering->title_palette && chunk->size == PALETTE_BYTES)
        read_palette(screens->title_palette, chunk);
    if (chunk->size > CLASSIC_MOST_TEXT_BYTES)
        return true;
    if (chunk->number == FONT_CHUNK)
        return unpack(&screens->font, chunk, error);
    int episode = chunk->number - numbering->first_ending;
    return !numbering->first_ending || episode < 0 || episode >= CLASSIC_ENDINGS ||
           unpack(&screens->endings[episode], chunk, error);
}

bool classic_screens_read(ClassicScreens **out, const ClassicFiles *files,
                          const ClassicProfile *profile, Error *error)
{
    *out = NULL;
    if (!graphics_may_exist(files))
        return true;
    Reading reading = {.screens = calloc(1, sizeof *reading.screens)};
    ClassicScreens *screens = reading.screens;
    if (!screens)
        return error_no_memory(error);
    for (int i = 0; i < COUNT_OF(screens->palette); i++)
        screens->palette[i] = screens->title_palette[i] = classic_colour(profile, (uint8_t)i);
    bool done = graphics_visit(files, read_chunk, &reading, error);
    buffer_free(&reading.sizes);
    if (done && screens->numbering && classic_picture(screens, PICTURE_STATUS_BAR, 0).width)
        *out = screens;
    else
        classic_screens_free(screens);
    return done;
}

void classic_screens_free(ClassicScreens *screens)
{
    if (!screens)
        return;
    for (int chunk = 0; chunk < CLASSIC_MOST_CHUNKS; chunk++)
        free(screens->pictures[chunk].indices);
    for (int episode = 0; episode < CLASSIC_ENDINGS; episode++)
        buffer_free(&screens->endings[episode]);
    buffer_free(&screens->font);
    free(screens);
}

ClassicPicture classic_picture_in_chunk(const ClassicScreens *screens, int chunk)
{
    return chunk >= 0 && chunk < CLASSIC_MOST_CHUNKS ? screens->pictures[chunk]
                                                     : (ClassicPicture){0};
}

ClassicPicture classic_picture(const ClassicScreens *screens, ClassicPictureKind kind, int place)
{
    int first = screens->numbering->first[kind];
    if (!first || place < 0 || place >= shapes[kind].count)
        return (ClassicPicture){0};
    ClassicPicture picture = classic_picture_in_chunk(screens, first + place);
    bool fits = (!shapes[kind].width || picture.width == shapes[kind].width) &&
                (!shapes[kind].height || picture.height == shapes[kind].height);
    return fits ? picture : (ClassicPicture){0};
}

bool classic_title_picture(Image *out, const ClassicScreens *screens)
{
    Error ignored;
    if (!screens || !classic_picture(screens, PICTURE_TITLE, 0).width ||
        !image_create(out, CLASSIC_WIDTH, CLASSIC_HEIGHT, &ignored))
        return false;
    for (int part = 0, y = 0; part < shapes[PICTURE_TITLE].count; part++) {
        ClassicPicture picture = classic_picture(screens, PICTURE_TITLE, part);
        for (int row = 0; row < picture.height && y < CLASSIC_HEIGHT; row++, y++)
            for (int x = 0; x < CLASSIC_WIDTH; x++)
                image_row(*out, y)[x] =
                    0xFF000000U | screens->title_palette[picture.indices[row * CLASSIC_WIDTH + x]];
    }
    return true;
}

ClassicPicture classic_glyph(const ClassicScreens *screens, uint8_t character)
{
    Bytes font = buffer_bytes(&screens->font);
    Reader header = reader_at(font, 0);
    Reader offsets = reader_at(font, FONT_OFFSETS_AT + 2 * (size_t)character);
    Reader widths = reader_at(font, FONT_WIDTHS_AT + (size_t)character);
    int height = read_u16(&header);
    size_t offset = read_u16(&offsets);
    int width = read_u8(&widths);
    if (width == 0 || !bytes_contain(font, offset, (size_t)width * (size_t)height))
        return (ClassicPicture){0};
    return (ClassicPicture){width, height, screens->font.data + offset};
}

bool classic_missile_is_syringe(const char *name)
{
    return strcmp(name, "needle") == 0;
}
