#include "plan/glyphs.h"

#include <math.h>
#include <stdlib.h>

#include "assets/looks.h"
#include "assets/recolour.h"
#include "check/traits.h"
#include "content/content.h"

#define INK_UNLOCKED 0xFF48C8C8U

void glyphs_free(Glyphs *glyphs)
{
    for (int i = 0; i < LEVEL_MAX_TEXTURES; i++)
        image_free(&glyphs->textures[i]);
    for (int type = 0; type < COUNT_OF(glyphs->sprites); type++) {
        for (int kind = 0; kind < glyphs->sprite_counts[type]; kind++)
            image_free(&glyphs->sprites[type][kind]);
        free(glyphs->sprites[type]);
    }
}

static uint32_t lock_colour(const Glyphs *glyphs, int lock)
{
    return lock == LOCK_NONE ? INK_UNLOCKED
                             : with_alpha(looks_lock_colour(glyphs->level->content, lock), 255);
}

void paint_disc(Image target, float x, float y, float diameter, uint32_t colour)
{
    paint_line(target, x, y, x, y, diameter, colour);
}

uint32_t area_colour(int32_t area)
{
    uint32_t colour = 0xFF;
    for (int channel = 0; channel < 3; channel++) {
        float turn = (float)(area % 1000) * 0.381966F + (float)channel / 3; // the golden angle
        colour = colour << 8 | (uint32_t)(150 + 95 * cosf(turn * 2 * (float)M_PI));
    }
    return colour;
}

static Rect square_at(const Glyphs *glyphs, Point corner)
{
    return (Rect){corner.x, corner.y, glyphs->side, glyphs->side};
}

// A line between two places in the square, which runs from -1 to 1 each way; turned so that x
// points in the direction.
static void stroke(Image target, const Glyphs *glyphs, Point corner, Direction direction,
                   const float line[4], float thickness, uint32_t colour)
{
    float half = (float)glyphs->side / 2;
    float cosine = cosf((float)direction * (float)M_PI / 4) * half;
    float sine = -sinf((float)direction * (float)M_PI / 4) * half;
    float x = (float)corner.x + half;
    float y = (float)corner.y + half;
    paint_line(target, x + line[0] * cosine - line[1] * sine, y + line[0] * sine + line[1] * cosine,
               x + line[2] * cosine - line[3] * sine, y + line[2] * sine + line[3] * cosine,
               fmaxf(1, thickness * half), colour);
}

static void dot(Image target, const Glyphs *glyphs, Point corner, float diameter, uint32_t colour)
{
    stroke(target, glyphs, corner, EAST, (float[4]){0}, diameter, colour);
}

static void chevron(Image target, const Glyphs *glyphs, Point corner, Direction direction,
                    float tip, float size, float thickness, uint32_t colour)
{
    stroke(target, glyphs, corner, direction, (float[]){tip - size, -size, tip, 0}, thickness,
           colour);
    stroke(target, glyphs, corner, direction, (float[]){tip - size, size, tip, 0}, thickness,
           colour);
}

// A lock's door may borrow another's picture.
static bool load_texture(Image *out, const Glyphs *glyphs, const char *name)
{
    const Content *content = glyphs->level->content;
    int lock = looks_lock_of_texture(content, name);
    if (lock == LOCK_NONE)
        return assets_texture(glyphs->assets, name, out);
    KindAsset door = looks_door(own_files_of(glyphs->assets), content, lock);
    if (!assets_texture(glyphs->assets, path_name(door.name.text), out))
        return false;
    recolour_image(*out, &door.recolour);
    return true;
}

void glyph_texture(Image target, Glyphs *glyphs, Point corner, TextureId texture, uint32_t tint)
{
    Image *small = &glyphs->textures[texture];
    Image full;
    Error ignored;
    if (!small->pixels && image_create(small, glyphs->side, glyphs->side, &ignored)) {
        paint_rect(*small, square_at(glyphs, (Point){0, 0}), 0xFF80808C);
        if (load_texture(&full, glyphs, glyphs->level->textures[texture].text))
            image_resample(*small, image_frame(full, 0));
        image_free(&full);
    }
    paint_image(target, square_at(glyphs, corner), *small, tint);
}

static void glyph_gate(Image target, const Glyphs *glyphs, Point corner, const Tile *tile)
{
    Direction along = tile->axis == AXIS_EAST_WEST ? NORTH : EAST;
    const float slab[] = {-0.8F, 0, 0.8F, 0};
    if (tile->kind == TILE_DOOR) {
        stroke(target, glyphs, corner, along, slab, 0.75F, INK_DARK);
        stroke(target, glyphs, corner, along, slab, 0.5F, lock_colour(glyphs, tile->lock));
        return;
    }
    stroke(target, glyphs, corner, along, slab, 0.15F, INK_FAINT);
    for (int bar = 0; bar < 4; bar++) {
        float at = -0.75F + 0.5F * (float)bar;
        stroke(target, glyphs, corner, along, (float[]){at, 0, at, 0}, 0.32F, INK_TEXT);
    }
}

void glyph_crack(Image target, const Glyphs *glyphs, Point corner)
{
    static const float lines[][4] = {{0.2F, -0.8F, -0.25F, -0.25F},
                                     {-0.25F, -0.25F, 0.25F, 0.15F},
                                     {0.25F, 0.15F, -0.15F, 0.8F},
                                     {-0.25F, -0.25F, -0.75F, -0.1F},
                                     {0.25F, 0.15F, 0.75F, 0.3F}};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < COUNT_OF(lines); i++)
            stroke(target, glyphs, corner, EAST, lines[i], pass ? 0.16F : 0.36F,
                   pass ? INK_BLAST : INK_DARK);
    paint_frame(target, square_at(glyphs, corner), max_int(1, glyphs->side / 12), INK_BLAST);
}

void glyph_structure(Image target, Glyphs *glyphs, Point corner, const Tile *tile)
{
    if (tile_is_gate(tile)) {
        glyph_gate(target, glyphs, corner, tile);
    } else if (tile_is_low_wall(tile)) {
        glyph_texture(target, glyphs, corner, tile->texture, 0x90FFFFFF);
        paint_frame(target, rect_inset(square_at(glyphs, corner), glyphs->side / 5), 1, 0xC0F0F0E8);
    } else if (tile->kind != TILE_FLOOR) {
        glyph_texture(target, glyphs, corner, tile->texture, UINT32_MAX);
        if (tile->kind == TILE_CRACKED)
            glyph_crack(target, glyphs, corner);
        if (tile_is_exit(tile))
            paint_frame(target, square_at(glyphs, corner), max_int(1, glyphs->side / 7),
                        tile->kind == TILE_EXIT ? INK_EXIT : INK_PATROL);
    }
}

void glyph_height(Image target, const Font *font, Point corner, int height)
{
    TextStyle style = {font, 1, INK_HEIGHT, ALIGN_LEFT, true};
    paint_text(target, style, corner.x + 2, corner.y, "%g", (double)height / STOREY);
}

void glyph_marker(Image target, const Glyphs *glyphs, Point corner, int marker)
{
    if (marker == MARKER_PUSHWALL) {
        paint_rect(target, square_at(glyphs, corner), with_alpha(INK_SECRET, 70));
        paint_frame(target, square_at(glyphs, corner), max_int(1, glyphs->side / 9), INK_SECRET);
    } else if (marker == MARKER_VICTORY) {
        for (Direction ray = EAST; ray < WEST; ray++)
            stroke(target, glyphs, corner, ray, (float[]){-0.7F, 0, 0.7F, 0}, 0.2F, INK_EXIT);
    } else if (marker >= MARKER_TURN) {
        Direction direction = (Direction)(marker - MARKER_TURN);
        stroke(target, glyphs, corner, direction, (float[]){-0.5F, 0, 0.5F, 0}, 0.16F, INK_PATROL);
        chevron(target, glyphs, corner, direction, 0.55F, 0.35F, 0.16F, INK_PATROL);
    }
}

static Image without_margins(Image picture)
{
    Point low = {picture.width, picture.height};
    Point high = {0, 0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            if (image_row(picture, y)[x] >> 31) {
                low = (Point){min_int(low.x, x), min_int(low.y, y)};
                high = (Point){max_int(high.x, x), max_int(high.y, y)};
            }
        }
    }
    return low.x > high.x
               ? picture
               : image_window(picture, low.x, low.y, high.x - low.x + 1, high.y - low.y + 1);
}

// An enemy shows the first of these poses that it has; a corpse, the end of its death.
static bool load_sprite(Image *out, int *frame, const Glyphs *glyphs, const Thing *thing)
{
    static const char *const poses[] = {"stand", "walk", "death"};
    const Content *content = glyphs->level->content;
    bool is_item = thing->type == THING_ITEM;
    bool is_corpse = !is_item && enemy_is_scenery(actor_def(content, thing->kind)) &&
                     !actor_has_sequence(actor_def(content, thing->kind), SEQUENCE_STAND);
    KindAsset chosen = {0};
    for (int i = is_corpse ? COUNT_OF(poses) - 1 : 0; i < COUNT_OF(poses) && !out->pixels; i++) {
        chosen = looks_picture(own_files_of(glyphs->assets), content, thing_def_type(thing),
                               thing->kind, is_item ? "" : poses[i]);
        assets_picture(glyphs->assets, chosen.name.text, out);
    }
    if (!out->pixels)
        return false;
    *frame = is_corpse ? image_frame_count(*out) - 1 : 0;
    recolour_image(image_frame(*out, *frame), &chosen.recolour);
    return true;
}

static Image sprite_of(Glyphs *glyphs, const Thing *thing)
{
    const Content *content = glyphs->level->content;
    if (!glyphs->sprites[thing->type]) {
        int count = content_count(content, thing_def_type(thing));
        glyphs->sprites[thing->type] = calloc((size_t)count, sizeof(Image));
        if (!glyphs->sprites[thing->type])
            return (Image){0};
        glyphs->sprite_counts[thing->type] = count;
    }
    Image *small = &glyphs->sprites[thing->type][thing->kind];
    Image strip = {0};
    Error ignored;
    int frame = 0;
    if (!small->pixels && image_create(small, glyphs->side, glyphs->side, &ignored) &&
        load_sprite(&strip, &frame, glyphs, thing)) {
        Image sprite = without_margins(image_frame(strip, frame));
        int longest = max_int(1, max_int(sprite.width, sprite.height) * 9 / 8);
        int width = max_int(1, sprite.width * glyphs->side / longest);
        int height = max_int(1, sprite.height * glyphs->side / longest);
        image_resample(image_window(*small, (glyphs->side - width) / 2, (glyphs->side - height) / 2,
                                    width, height),
                       sprite);
    }
    image_free(&strip);
    return *small;
}

// What rings an item that opens a way or changes a fight; 0 for the rest.
static uint32_t item_ring(const Glyphs *glyphs, const ItemDef *def)
{
    const Content *content = glyphs->level->content;
    const WeaponDef *gift = def->gives == NO_KIND ? NULL : weapon_def(content, def->gives);
    if (def->unlocks != LOCK_NONE)
        return lock_colour(glyphs, def->unlocks);
    if (item_explodes(def) ||
        (gift && weapon_is_launcher(gift) && projectile_def(content, gift->projectile)->blast))
        return INK_BLAST;
    return gift ? INK_WEAPON : 0;
}

static void glyph_item(Image target, Glyphs *glyphs, Point corner, const Thing *item)
{
    const ItemDef *def = item_def(glyphs->level->content, item->kind);
    bool is_faint = !item_is_pickup(def) && !def->blocks;
    if (item_ring(glyphs, def)) {
        dot(target, glyphs, corner, 2, item_ring(glyphs, def));
        dot(target, glyphs, corner, 1.65F, def->unlocks != LOCK_NONE ? INK_DARK : 0xFF98A0B0);
    } else if (def->blocks) {
        dot(target, glyphs, corner, 1.8F, with_alpha(INK_DARK, 130));
    }
    paint_image(target, square_at(glyphs, corner), sprite_of(glyphs, item),
                is_faint ? 0xC0FFFFFF : UINT32_MAX);
}

static void glyph_enemy(Image target, Glyphs *glyphs, Point corner, const Thing *enemy)
{
    const ActorDef *def = actor_def(glyphs->level->content, enemy->kind);
    int key = thing_key(glyphs->level->content, enemy);
    if (key != LOCK_NONE)
        dot(target, glyphs, corner, 2, lock_colour(glyphs, key));
    if (enemy_fights(def)) {
        uint32_t ring = enemy->deaf ? INK_TEXT : INK_ENEMY;
        dot(target, glyphs, corner, 1.75F, enemy->patrols ? INK_PATROL : ring);
        dot(target, glyphs, corner, 1.45F, 0xFF882820);
    } else if (enemy_is_target(def)) {
        dot(target, glyphs, corner, 1.75F, INK_FAINT);
        dot(target, glyphs, corner, 1.45F, INK_DARK);
    }
    paint_image(target, square_at(glyphs, corner), sprite_of(glyphs, enemy), UINT32_MAX);
    if (!enemy_is_scenery(def) && enemy->direction < NO_DIRECTION) {
        chevron(target, glyphs, corner, enemy->direction, 0.88F, 0.26F, 0.26F, INK_DARK);
        chevron(target, glyphs, corner, enemy->direction, 0.88F, 0.26F, 0.14F, INK_TEXT);
    }
}

void glyph_thing(Image target, Glyphs *glyphs, Point corner, const Thing *thing)
{
    (thing->type == THING_ITEM ? glyph_item : glyph_enemy)(target, glyphs, corner, thing);
}

void glyph_start(Image target, const Glyphs *glyphs, Point corner, Direction direction)
{
    dot(target, glyphs, corner, 2, INK_DARK);
    dot(target, glyphs, corner, 1.75F, INK_START);
    stroke(target, glyphs, corner, direction, (float[]){-0.5F, 0, 0.4F, 0}, 0.24F, INK_DARK);
    chevron(target, glyphs, corner, direction, 0.55F, 0.42F, 0.24F, INK_DARK);
}

void glyph_light(Image target, const Glyphs *glyphs, Point corner, Colour colour)
{
    for (int ring = 4; ring > 0; ring--)
        dot(target, glyphs, corner, 0.45F * (float)ring, with_alpha(colour, ring == 1 ? 255 : 50));
}

void glyph_placard(Image target, const Glyphs *glyphs, Point corner, bool shares_tile)
{
    int side = shares_tile ? glyphs->side / 2 : glyphs->side;
    Rect sheet = {corner.x + side / 8, corner.y + side / 5, side - side / 4, side - 2 * (side / 5)};
    paint_rect(target, sheet, INK_PAPER);
    paint_frame(target, sheet, max_int(1, side / 20), INK_DARK);
    for (int row = 1; row <= 2 && side >= 12; row++)
        paint_rect(target,
                   (Rect){sheet.x + side / 6, sheet.y + row * sheet.height / 3 - side / 32,
                          sheet.width - (1 + row) * (side / 6), max_int(1, side / 14)},
                   INK_DARK);
}

void glyph_wind(Image target, const Glyphs *glyphs, Point corner, Point wind)
{
    long eighths = lround(atan2(-wind.y, wind.x) * 4 / M_PI);
    Direction direction = (Direction)wrap_int((int)eighths, NO_DIRECTION);
    stroke(target, glyphs, corner, direction, (float[]){-0.85F, 0, 0.8F, 0}, 0.16F, INK_TEXT);
    chevron(target, glyphs, corner, direction, 0.85F, 0.35F, 0.16F, INK_TEXT);
    for (int side = -1; side <= 1; side += 2)
        stroke(target, glyphs, corner, direction,
               (float[]){-0.65F, 0.45F * (float)side, 0, 0.45F * (float)side}, 0.14F, INK_FAINT);
}
