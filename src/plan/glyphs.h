// Tiles, things and markers as seen from above, each in a square of any size. The floor plan and
// Tiled's tileset are both drawn with these.
#pragma once
#include "assets/assets.h"
#include "ui/font.h"

#define INK_DARK 0xFF10141CU
#define INK_TEXT 0xFFE8E4D8U
#define INK_FAINT 0xFF8791A5U
#define INK_START 0xFF58E07CU
#define INK_EXIT 0xFF58E07CU
#define INK_SECRET 0xFFE070FFU
#define INK_ENEMY 0xFFE8483CU
#define INK_PATROL 0xFF60C8FFU
#define INK_ERROR 0xFFFF5A50U
#define INK_WARNING 0xFFFF9C38U
#define INK_ROUTE 0xFFFFD040U
#define INK_HEIGHT 0xFFFFD870U
#define INK_BLAST 0xFFFF7020U
#define INK_WEAPON 0xFF70A8E8U
#define INK_PAPER 0xFFE8D8A8U

// Holds the pictures at the squares' size, each made when first needed. Starts with the first three
// set and the rest zeroed. The level may change, but not its content.
typedef struct {
    Assets *assets;
    const Level *level;
    int side;
    Image textures[LEVEL_MAX_TEXTURES];
    Image *sprites[2]; // by ThingClass, then by kind
    int sprite_counts[2];
} Glyphs;

void glyphs_free(Glyphs *glyphs);

// `corner` is the square's top left, in pixels.
void glyph_texture(Image target, Glyphs *glyphs, Point corner, TextureId texture, uint32_t tint);
void glyph_structure(Image target, Glyphs *glyphs, Point corner, const Tile *tile);
void glyph_height(Image target, const Font *font, Point corner, int height);
void glyph_marker(Image target, const Glyphs *glyphs, Point corner, int marker);
void glyph_thing(Image target, Glyphs *glyphs, Point corner, const Thing *thing);
void glyph_start(Image target, const Glyphs *glyphs, Point corner, Direction direction);
void glyph_light(Image target, const Glyphs *glyphs, Point corner, Colour colour);
void glyph_crack(Image target, const Glyphs *glyphs, Point corner);
void glyph_placard(Image target, const Glyphs *glyphs, Point corner, bool shares_tile);
void glyph_wind(Image target, const Glyphs *glyphs, Point corner, Point wind);

// Neighbouring numbers get unlike colours.
uint32_t area_colour(int32_t area);

void paint_disc(Image target, float x, float y, float diameter, uint32_t colour);
