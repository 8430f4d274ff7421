#include "plan/tile_sheet.h"

#include "formats/phrases/spec_reader.h"
#include "formats/tiled/trigger_words.h"
#include "level/defaults.h"
#include "plan/glyphs.h"
#include "plan/trigger_glyphs.h"

enum { SIDE = PALETTE_TILE_PIXELS };

static const Rect whole = {0, 0, SIDE, SIDE};
static const Point origin = {0, 0};

static void draw_label(Image target, const Font *font, const char *label)
{
    TextStyle style = {font, 1, INK_TEXT, ALIGN_CENTRE, true};
    paint_rect(target, (Rect){0, SIDE - FONT_HEIGHT, SIDE, FONT_HEIGHT}, with_alpha(INK_DARK, 170));
    paint_text(target, style, SIDE / 2, SIDE - FONT_HEIGHT, "%s", label);
}

static void draw_surface(Image target, Glyphs *glyphs, const Font *font, const TileSpec *spec)
{
    const Tile *tile = &spec->tile;
    if (spec->states & STATES_FLOOR) {
        glyph_texture(target, glyphs, origin, tile->floor, 0xFFA0A0A0); // so that walls stand out
    } else if (spec->states & STATES_CEILING) {
        if (tile->ceiling == TEXTURE_SKY)
            paint_rect(target, whole, 0x705080E0);
        else
            glyph_texture(target, glyphs, origin, tile->ceiling, UINT32_MAX);
        draw_label(target, font, tile->ceiling == TEXTURE_SKY ? "sky" : "ceiling");
    } else if (spec->states & STATES_AREA) {
        TextStyle style = {font, 2, INK_TEXT, ALIGN_CENTRE, true};
        paint_rect(target, whole, with_alpha(area_colour(tile->area), 120));
        paint_text(target, style, SIDE / 2, SIDE / 2 - FONT_HEIGHT, tile->area < 0 ? "-" : "%d",
                   tile->area);
    } else if (spec->states == STATES_HEIGHT) {
        TextStyle style = {font, 1, INK_TEXT, ALIGN_CENTRE, true};
        paint_rect(target, whole, with_alpha(0xE0A030, 40 + (STOREY + tile->raised) / 5));
        paint_text(target, style, SIDE / 2, (SIDE - FONT_HEIGHT) / 2, "h %g",
                   (double)(STOREY + tile->raised) / STOREY);
    }
    for (int part = PART_COUNT - 1; spec->states == STATES_PARTS && part >= 0; part--) {
        if (tile->parts[part]) {
            glyph_texture(target, glyphs, origin, (TextureId)(tile->parts[part] - 1), UINT32_MAX);
            draw_label(target, font, part_names[part]);
        }
    }
}

// Seen face on, as that is how a mapper knows a door. With no picture, a pushwall or a cracked
// wall is only its mark.
static void draw_structure(Image target, Glyphs *glyphs, const Font *font, const TileSpec *spec)
{
    const Tile *tile = &spec->tile;
    if (tile_is_gate(tile))
        glyph_texture(target, glyphs, origin, tile->texture, UINT32_MAX);
    else if (tile_is_exit(tile) || spec->states & STATES_TEXTURE)
        glyph_structure(target, glyphs, origin, tile);
    else if (tile->kind == TILE_CRACKED)
        glyph_crack(target, glyphs, origin);
    glyph_fitting(target, glyphs, origin, tile);
    glyph_marker(target, glyphs, origin, tile->marker);
    if (tile->marker == MARKER_PUSHWALL || tile->kind == TILE_SECRET_EXIT)
        draw_label(target, font, tile->marker == MARKER_PUSHWALL ? "push" : "secret");
    else if (tile->kind == TILE_DOOR || tile->kind == TILE_EXIT || tile->kind == TILE_CRACKED)
        draw_label(target, font,
                   tile->lock ? content_name(glyphs->level->content, DEF_LOCK, tile->lock)
                              : tile_kind_names[tile->kind]);
}

static void draw_spec(Image target, Glyphs *glyphs, const Font *font, const TileSpec *spec)
{
    draw_surface(target, glyphs, font, spec);
    draw_structure(target, glyphs, font, spec);
    if (spec->tile.harm)
        glyph_harm(target, glyphs, origin, spec->tile.off);
    if (spec->name_count > 0)
        paint_frame(target, rect_inset(whole, 4), 3, INK_TRIGGER);
    if (spec->name_count > 0 || spec->tile.off || spec->tile.harm)
        draw_label(target, font,
                   spec->name_count ? TRIGGER_CLASS : (spec->tile.off ? "off" : "hurts"));
    if (spec->has_light)
        glyph_light(target, glyphs, origin, spec->light.colour);
    if (spec->has_placard)
        glyph_placard(target, glyphs, origin, false);
    if (spec->has_start)
        glyph_start(target, glyphs, origin, (Direction)spec->start_direction);
    if (spec->thing_count > 0)
        glyph_thing(target, glyphs, origin, &spec->things[0]);
}

// Painting keeps no alpha, but it shows in the difference between drawing on black and on white.
static void draw_with_alpha(Image target, Glyphs *glyphs, const Font *font, const TileSpec *spec)
{
    uint32_t pixels[2][SIDE * SIDE];
    for (int i = 0; i < 2; i++) {
        Image ground = {pixels[i], SIDE, SIDE, SIDE};
        for (int at = 0; at < SIDE * SIDE; at++)
            pixels[i][at] = i ? UINT32_MAX : 0xFF000000;
        draw_spec(ground, glyphs, font, spec);
    }
    for (int at = 0; at < SIDE * SIDE; at++) {
        int alpha = 255 - (int)(pixels[1][at] & 0xFF) + (int)(pixels[0][at] & 0xFF);
        uint32_t colour = 0;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8)
            colour |= (uint32_t)min_int(255, (int)(pixels[0][at] >> shift & 0xFF) * 255 / alpha)
                      << shift;
        image_row(target, at / SIDE)[at % SIDE] = with_alpha(colour, alpha);
    }
}

static bool draw_tile(Image target, Glyphs *glyphs, const Font *font, const Content *content,
                      const char *text, Error *error)
{
    Level names; // a level of its own, as a palette may name more textures than one can hold
    TileSpec spec;
    Phrase phrase = phrase_of(word_is(text, TRIGGER_CLASS) ? "named x" : text);
    if (!level_create(&names, 1, 1, error))
        return false;
    level_use_content(&names, content);
    bool done = spec_read(&spec, &phrase, &names, error);
    Name texture = done && !(spec.states & STATES_TEXTURE)
                       ? default_texture_name(content, &spec.tile)
                       : (Name){0};
    done = done &&
           (!texture.text[0] || level_texture(&names, texture.text, &spec.tile.texture, error));
    glyphs->level = &names;
    if (done)
        draw_with_alpha(target, glyphs, font, &spec);
    glyphs->level = NULL;
    for (int id = 0; id < names.texture_count; id++)
        image_free(&glyphs->textures[id]);
    level_free(&names);
    return done;
}

bool tile_sheet_write(const char *path, const PhraseTable *palette, const Content *content,
                      Assets *assets, Error *error)
{
    Point size = palette_sheet_size(palette);
    Glyphs glyphs = {.assets = assets, .side = SIDE};
    Font font = {0};
    Image sheet = {0};
    bool done = font_load(&font, assets, error) &&
                image_create(&sheet, size.x * SIDE, size.y * SIDE, error);
    for (int id = 0; done && id < palette->count; id++)
        done = draw_tile(image_window(sheet, id % size.x * SIDE, id / size.x * SIDE, SIDE, SIDE),
                         &glyphs, &font, content, palette->phrases[id], error);
    done = done && image_write_png(path, sheet, true, error);
    glyphs_free(&glyphs);
    image_free(&sheet);
    font_free(&font);
    return done;
}
