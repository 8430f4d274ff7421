#include "signs.h"

#include "../ui/glyphs.h"
#include "emblems.h"
#include "finishes.h"
#include "layers.h"
#include "tints.h"

static void write_glyph(Relief *relief, const Glyph *glyph, int left, const Lettering *lettering)
{
    int size = lettering->scale * SPOTS_PER_PIXEL;
    int top = (int)lettering->top_middle.y * SPOTS_PER_PIXEL - GLYPH_CAPITAL_TOP * size;
    for (int y = 0; y < GLYPH_HEIGHT * size; y++) {
        for (int x = 0; x < GLYPH_WIDTH * size; x++) {
            if (!(glyph->rows[y / size] >> x / size & 1))
                continue;
            Spot *spot = relief_spot(relief, left * SPOTS_PER_PIXEL + x, top + y);
            spot->ramp = lettering->ramp;
            spot->tone = lettering->tone;
        }
    }
}

static int advance_of(const Glyph *glyph)
{
    return max_int(glyph_width(glyph), 3) + 1;
}

void sign_write(Relief *relief, const char *text, Lettering lettering)
{
    int width = -1;
    for (const char *letter = text; *letter; letter++) {
        Glyph glyph = glyph_drawn((uint32_t)*letter);
        width += advance_of(&glyph);
    }
    int left = (int)lettering.top_middle.x - width * lettering.scale / 2;
    for (const char *letter = text; *letter; letter++) {
        Glyph glyph = glyph_drawn((uint32_t)*letter);
        write_glyph(relief, &glyph, left, &lettering);
        left += advance_of(&glyph) * lettering.scale;
    }
}

// An enamel plate with a painted border and a screw in each corner.
static void draw_plate(Relief *relief, Point half, const Ramp *ground, const Ramp *border)
{
    const Mark marks[] = {
        {ROUNDED(-half.x, -half.y, half.x, half.y, 3), .ramp = ground, .tone = 0.14F, .level = 2.5F,
         .rise = 1, .bevel = 1.2F, .edged = true, .finish = finish_painted},
        {ROUNDED(3 - half.x, 3 - half.y, half.x - 3, half.y - 3, 2), .ramp = border, .band = 2},
        {DISC(half.x - 5, 5 - half.y, 2.4F), .ramp = &tint_steel, .dome = 1.6F, .times = 2,
         .step = {0, 2 * half.y - 10}, .mirror = true},
    };
    DRAW(relief, marks, .origin = {64, 56});
    emblem_rust(relief, (Point){64 + half.x - 5, 54 + half.y}, 15);
    emblem_rust(relief, (Point){64 - half.x + 5, 54 + half.y}, 9);
}

void sign_keep_out(Relief *relief)
{
    draw_plate(relief, (Point){46, 31}, &tint_paper, &tint_crimson);
    sign_write(relief, "KEEP", (Lettering){{64, 34}, 2, &tint_crimson, 0});
    sign_write(relief, "OUT", (Lettering){{64, 58}, 2, &tint_crimson, 0});
}

void sign_obey(Relief *relief)
{
    draw_plate(relief, (Point){45, 38}, &tint_crimson, &tint_paper);
    emblem_mask(relief, &ramp_mask, 1, (Placing){.origin = {64, 43}, .scale = 0.72F});
    sign_write(relief, "OBEY", (Lettering){{64, 64}, 2, &tint_paper, 0.35F});
}

static const Mark lightning[] = {
    {POLYGON(0, -20, 22, 16, -22, 16), .ramp = &tint_sable, .tone = -0.3F},
    {POLYGON(3, -11, -6, 4, -1, 4, -3, 14, 7, -1, 1, -1), .ramp = &tint_hazard, .tone = 0.25F},
};

void sign_danger(Relief *relief)
{
    draw_plate(relief, (Point){38, 35}, &tint_hazard, &tint_sable);
    DRAW(relief, lightning, .origin = {64, 49});
    sign_write(relief, "DANGER", (Lettering){{64, 70}, 1, &tint_sable, -0.3F});
}

static const Mark no_flame[] = {
    {POLYGON(1, -13, 4, -5, 7, -8, 9, 2, 6, 10, 0, 12, -6, 10, -9, 3, -6, -5, -3, -2),
     .ramp = &ramp_leather, .tone = 0.2F},
    {STROKE(0, 0, 0.5F, 0, 7, 3.6F), .ramp = &tint_hazard, .tone = 0.3F},
    {DISC(0, 0, 19), .ramp = &tint_crimson, .tone = 0.14F, .band = 4},
    {STROKE(-12, -12, 1.8F, 12, 12, 1.8F), .ramp = &tint_crimson, .tone = 0.14F},
};

void sign_no_flame(Relief *relief)
{
    draw_plate(relief, (Point){59, 46}, &tint_paper, &tint_crimson);
    DRAW(relief, no_flame, .origin = {88, 42});
    sign_write(relief, "NO", (Lettering){{42, 34}, 2, &tint_crimson, 0});
    sign_write(relief, "FLAME", (Lettering){{64, 71}, 2, &tint_crimson, 0});
}

static const Mark poster[] = {
    {POLYGON(-36, 15, 35, 14, 36, 98, 26, 111, -35, 112), .ramp = &tint_paper, .tone = 0.08F,
     .level = 1, .ragged = 0.8F, .edged = true, .finish = finish_adzed},
    {BOX(-31, 20, 31, 76), .ramp = &tint_crimson, .tone = 0.02F},
    {POLYGON(36, 98, 26, 111, 24, 100), .ramp = &tint_paper, .tone = 0.3F, .rise = 1.5F,
     .edged = true},
    {DISC(32, 18, 1.6F), .ramp = &tint_iron, .dome = 1.2F, .mirror = true},
};

void sign_poster(Relief *relief)
{
    const Mark rays = {POLYGON(0, 0, -6, -50, 6, -50), .tone = 0.16F, .only = &tint_crimson,
                       .spin = 12};
    DRAW(relief, poster, ON_WALL);
    mark_draw(relief, &rays, (Placing){.origin = {64, 48}});
    emblem_mask(relief, &ramp_mask, 0.4F, (Placing){.origin = {64, 48}});
    sign_write(relief, "WEAR IT", (Lettering){{64, 81}, 1, &tint_sable, -0.3F});
    sign_write(relief, "AND EAT", (Lettering){{62, 95}, 1, &tint_sable, -0.3F});
}

static const Mark target[] = {
    {BOX(-52, -56, -32, 56), .ramp = &tint_wood_worn, .level = 2.5F, .rise = 1, .bevel = 1.2F,
     .edged = true, .finish = finish_grain_down, .times = 5, .step = {21, 0}},
    {BOX(-55, -52, 55, -44), .ramp = &tint_iron, .level = 4, .rise = 0.8F, .bevel = 1,
     .edged = true, .finish = finish_forged, .times = 2, .step = {0, 96}},
    {DISC(-42, -48, 2.2F), .ramp = &tint_steel, .dome = 1.6F, .times = 5, .step = {21, 0}},
    {DISC(-42, 48, 2.2F), .ramp = &tint_steel, .dome = 1.6F, .times = 5, .step = {21, 0}},
    {DISC(0, 0, 43), .ramp = &tint_paper, .tone = 0.24F, .level = 5, .dome = 1.5F, .bevel = 3,
     .edged = true, .finish = finish_painted},
    {DISC(0, 0, 39), .ramp = &tint_sable, .tone = -0.1F, .band = 2},
    {DISC(0, 0, 32), .ramp = &tint_crimson, .tone = 0.18F, .band = 8},
    {DISC(0, 0, 17), .ramp = &tint_crimson, .tone = 0.18F},
    {DISC(0, 0, 7), .ramp = &tint_hazard, .tone = 0.25F},
    {BOX(-0.5F, -39, 0.5F, -18), .ramp = &tint_sable, .tone = -0.1F, .spin = 4},
};

static const Mark bullet_hole[] = {
    {DISC(0.6F, 0.6F, 2.8F), .ramp = &tint_wood_pale, .tone = 0.2F, .ragged = 1},
    {DISC(0, 0, 1.7F), .ramp = &tint_sable, .tone = -0.5F},
};

void sign_target(Relief *relief)
{
    static const Point hits[] = {{74, 55}, {52, 73}, {86, 78}, {43, 44}, {69, 92}, {106, 30}};
    DRAW(relief, target, ON_MIDDLE);
    for (int i = 0; i < COUNT_OF(hits); i++)
        DRAW(relief, bullet_hole, .origin = hits[i]);
}
