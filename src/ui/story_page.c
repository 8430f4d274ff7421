#include "ui/story_page.h"

#include <math.h>
#include <string.h>

#include "ui/menu_paint.h"

#define NIGHT 0x07060E

// In the menus' own pixels.
enum {
    MARGIN = 20,
    FOOT_HEIGHT = 52,
    TITLE_HEIGHT = 46,
    PARAGRAPH_GAP = 7,
    WIDE_COLUMN = 540,
    PLAIN_COLUMN = 420,
    SIDE_COLUMN = 330,
    FRAMED_WIDTH = 220,
    FRAMED_GAP = 26,
    MOST_WORDS_HEIGHT = 240,
    SHADE_RAMP = 70,
};

typedef struct {
    TextStyle style;
    Rect column; // for the title and the words
    size_t length;
} Block;

void story_art_free(StoryArt *art)
{
    image_free(&art->picture);
    image_free(&art->fitted);
}

// Enlarged, its pixels stay square; shrunk, they are averaged, once for each size.
static void paint_fitted(Image target, Rect rect, StoryArt *art)
{
    Error ignored;
    bool shrinks = rect.width < art->picture.width;
    if (shrinks && (art->fitted.width != rect.width || art->fitted.height != rect.height)) {
        image_free(&art->fitted);
        if (image_create(&art->fitted, rect.width, rect.height, &ignored))
            image_resample(art->fitted, art->picture);
    }
    paint_image(target, rect, shrinks && art->fitted.pixels ? art->fitted : art->picture,
                UINT32_MAX);
}

static Rect scaled_within(Rect room, Image picture, double zoom)
{
    int width = max_int((int)ceil(picture.width * zoom), 1);
    int height = max_int((int)ceil(picture.height * zoom), 1);
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

void story_draw_framed(Image target, Rect room, int scale, StoryArt *art)
{
    Image picture = art->picture;
    room = rect_inset(room, 4 * scale);
    if (!picture.pixels || room.width < 1 || room.height < 1)
        return;
    double zoom = fmin((double)room.width / picture.width, (double)room.height / picture.height);
    Rect rect = scaled_within(room, picture, zoom >= 2 ? floor(zoom) : zoom);
    paint_rect(target, rect_inset(rect, -4 * scale), IRON_DARK);
    paint_rect(target, rect_inset(rect, -3 * scale), 0xFFB88628);
    paint_bevel(target, rect_inset(rect, -3 * scale), scale, 0xFFFFE08A, 0xFF6E4A12);
    paint_rect(target, rect_inset(rect, -scale), 0xFF12131C);
    paint_fitted(target, rect, art);
}

// Takes as many lines as fit the height. A paragraph is split only if that would not waste much.
static int fit_words(Block *block, const char *words, int most_height)
{
    int scale = block->style.scale;
    int height = 0;
    int whole_height = 0;
    const char *after_whole = NULL;
    const char *at = words;
    while (*at && (height + LINE_HEIGHT * scale <= most_height || at == words)) {
        int length = text_break_line(block->style, block->column.width, at, &at);
        height += length ? LINE_HEIGHT * scale : PARAGRAPH_GAP * scale;
        if (length && *at == '\n') {
            after_whole = at + 1;
            whole_height = height;
        }
    }
    bool backs_up = *at && after_whole && whole_height >= most_height * 2 / 5;
    block->length = (size_t)((backs_up ? after_whole : at) - words);
    return backs_up ? whole_height : height;
}

static uint32_t faded(uint32_t ink, double seconds, double starts_at)
{
    return with_alpha(ink, (int)(255 * fmin((seconds - starts_at) / (STORY_FADE_SECONDS / 3), 1)));
}

static int anchor_of(const Block *block)
{
    return block->column.x + block->column.width * (int)block->style.align / 2;
}

static void paint_heading(Image target, const Block *block, const char *title)
{
    int scale = block->style.scale;
    Rect column = block->column;
    TextStyle style = text_style(block->style.font, 2 * scale, INK_GOLD, block->style.align);
    if (text_width(style, title) > column.width)
        style.scale = scale;
    paint_text_within(target, style, anchor_of(block), column.y + 30 * scale - 15 * style.scale,
                      column.width, title);
    int rule_y = column.y + (TITLE_HEIGHT - 10) * scale;
    int inset = style.align == ALIGN_CENTRE ? column.width / 6 : 0;
    paint_band(target, (Rect){column.x + inset, rule_y, column.width - 2 * inset, scale}, scale,
               with_alpha(INK_GOLD, 190));
    for (int way = -1; way <= 1; way += 2)
        paint_arrow(target, column.x + column.width / 2, rule_y, way, scale,
                    with_alpha(INK_GOLD, 255));
}

static void paint_block(Image target, const Block *block, const StorySheet *sheet)
{
    TextStyle style = block->style;
    int y = block->column.y;
    if (sheet->title[0]) {
        paint_heading(target, block, sheet->title);
        y += TITLE_HEIGHT * style.scale;
    }
    for (const char *at = sheet->words, *next; at < sheet->words + block->length; at = next) {
        int length = text_break_line(style, block->column.width, at, &next);
        bool heads = sheet->is_list && length > 0 && at[length - 1] == ':';
        double part = (double)(at - sheet->words) / (double)block->length;
        style.colour =
            faded(heads ? INK_GOLD : INK_PLAIN, sheet->seconds, part * STORY_FADE_SECONDS * 2 / 3);
        paint_text(target, style, anchor_of(block), y, "%.*s", length - heads, at);
        y += (length ? LINE_HEIGHT : PARAGRAPH_GAP) * style.scale;
    }
}

// The block's column gets its height, and its top for the middle of the room.
static Block lay_out(TextStyle style, const StorySheet *sheet, Rect room, int most_height)
{
    Block block = {style, .column = room};
    int title = sheet->title[0] ? TITLE_HEIGHT * style.scale : 0;
    block.column.height =
        title + fit_words(&block, sheet->words, min_int(most_height, room.height - title));
    block.column.y += (room.height - block.column.height) / 2;
    return block;
}

static Rect centred(Rect room, int most_width)
{
    int width = min_int(room.width, most_width);
    return (Rect){room.x + (room.width - width) / 2, room.y, width, room.height};
}

static void shade_from(Image target, int top, int ramp)
{
    for (int y = 0; y < ramp; y++) {
        double part = (double)y / ramp;
        paint_rect(target, (Rect){0, top - ramp + y, target.width, 1},
                   with_alpha(NIGHT, (int)(205 * part * part * (3 - 2 * part))));
    }
    paint_rect(target, (Rect){0, top, target.width, target.height}, with_alpha(NIGHT, 205));
}

static Block draw_over_picture(Image target, TextStyle style, const StorySheet *sheet,
                               StoryArt *art, Rect room)
{
    int scale = style.scale;
    Rect screen = {0, 0, target.width, target.height};
    double zoom = fmax((double)target.width / art->picture.width,
                       (double)target.height / art->picture.height);
    paint_rect(target, screen, with_alpha(NIGHT, 255));
    paint_fitted(target, scaled_within(screen, art->picture, zoom), art);
    Block block = lay_out(style, sheet, centred(room, WIDE_COLUMN * scale),
                          min_int(target.height * 3 / 10, MOST_WORDS_HEIGHT * scale));
    block.column.y = room.y + room.height - block.column.height;
    shade_from(target, block.column.y + 24 * scale, SHADE_RAMP * scale);
    return block;
}

static Block draw_beside_picture(Image target, TextStyle style, const StorySheet *sheet,
                                 StoryArt *art, Rect room)
{
    int scale = style.scale;
    room = centred(room, (FRAMED_WIDTH + FRAMED_GAP + SIDE_COLUMN) * scale);
    Rect frame = room;
    frame.width = room.width * FRAMED_WIDTH / (FRAMED_WIDTH + FRAMED_GAP + SIDE_COLUMN);
    story_draw_framed(target, frame, scale, art);
    room.x += frame.width + FRAMED_GAP * scale;
    room.width -= frame.width + FRAMED_GAP * scale;
    style.align = ALIGN_LEFT;
    return lay_out(style, sheet, room, MOST_WORDS_HEIGHT * scale);
}

// A small one, such as an item's, would be mere blocks if it filled the screen.
static bool fills_screen(Image picture)
{
    return picture.width >= 240 && picture.width * 10 >= picture.height * 13 &&
           picture.width <= picture.height * 3;
}

size_t story_draw(Image target, const Font *font, const StorySheet *sheet, StoryArt *art,
                  Image backdrop)
{
    int scale = menu_scale(target);
    TextStyle style = text_style(font, scale, INK_PLAIN, ALIGN_CENTRE);
    Rect screen = {0, 0, target.width, target.height};
    Rect room = rect_inset(screen, MARGIN * scale);
    room.height -= (FOOT_HEIGHT - MARGIN) * scale;
    Block block;
    if (fills_screen(art->picture)) {
        block = draw_over_picture(target, style, sheet, art, room);
    } else {
        paint_backdrop(target, backdrop);
        paint_rect(target, screen, with_alpha(NIGHT, 212));
        paint_frame(target, rect_inset(screen, 6 * scale), scale, with_alpha(INK_GOLD, 110));
        paint_frame(target, rect_inset(screen, 9 * scale), scale, with_alpha(INK_GOLD, 45));
        block = art->picture.pixels ? draw_beside_picture(target, style, sheet, art, room)
                                    : lay_out(style, sheet, centred(room, PLAIN_COLUMN * scale),
                                              MOST_WORDS_HEIGHT * scale);
    }
    paint_block(target, &block, sheet);
    return block.length + strspn(sheet->words + block.length, "\n");
}
