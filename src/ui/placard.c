#include "ui/placard.h"

enum {
    NARROWEST = 140,
    WIDEST = 340,
    TOP = 63,
    PADDING = 5,
    CORNER_ROOM = 112 /* for the map or the inputs */
};

const Placard *placard_near(const Level *level, const World *world)
{
    const Placard *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int i = 0; i < level->placard_count; i++) {
        const Placard *placard = &level->placards[i];
        int32_t distance = point_distance(centre_of(placard->tile), world->player.position);
        if (point_distance(placard->tile, tile_of(world->player.position)) <= 1 &&
            distance < least) {
            nearest = placard;
            least = distance;
        }
    }
    return nearest;
}

void placard_draw(const Level *level, const World *world, const Hud *hud, int clear_of,
                  Image target)
{
    const Placard *placard = placard_near(level, world);
    if (!placard || world->outcome != OUTCOME_NONE)
        return;
    int scale = hud_scale(hud, target);
    TextStyle style = text_style(&hud->font, scale, INK_PLAIN, ALIGN_CENTRE);
    int left = clear_of + 2 * PADDING * scale;
    int room = target.width - (CORNER_ROOM + PADDING) * scale - left;
    int width = min_int(text_width(style, placard->text),
                        clamp_int(room, NARROWEST * scale, WIDEST * scale));
    Rect words = {max_int(min_int((target.width - width) / 2, left + room - width), left),
                  TOP * scale, width, paragraph_height(style, width, placard->text)};
    paint_rect(target, rect_inset(words, -PADDING * scale), 0xB8141620);
    paint_frame(target, rect_inset(words, -PADDING * scale), scale, with_alpha(INK_GOLD, 110));
    paint_paragraph_within(target, style, words.x + width / 2, words.y, width,
                           target.height - words.y, placard->text);
}
