#include "sculpt/render.h"

#include "sculpt/light.h"
#include "sculpt/trace.h"

#include <stdlib.h>

enum { SAMPLES_IN_PIXEL = SAMPLES_ACROSS * SAMPLES_ACROSS, INNER_LINE_STEPS = 3 };
static const float inner_line_gap = 1.6F;
static const float etching_reach = 3;

// A pixel before it has a colour.
typedef struct {
    const Surface *surface; // NULL if transparent
    const Part *part;
    float depth;
    int step; // of the surface's ramp
} Cell;

typedef struct {
    int width, height;
    Cell *cells;
} Sheet;

static const struct {
    int x, y;
} neighbours[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};

static Cell cell_at(const Sheet *sheet, int x, int y)
{
    bool inside = x >= 0 && x < sheet->width && y >= 0 && y < sheet->height;
    return inside ? sheet->cells[y * sheet->width + x] : (Cell){0};
}

static Cell neighbour_of(const Sheet *sheet, int x, int y, int which)
{
    return cell_at(sheet, x + neighbours[which].x, y + neighbours[which].y);
}

typedef struct {
    const Sample *sample;
    const Surface *surface;
} Vote;

static bool votes_agree(Vote a, Vote b)
{
    return a.surface == b.surface && a.sample->part == b.sample->part;
}

// The commonest surface takes the whole pixel, so colours never mix.
static Vote elect(const Vote *votes, int count)
{
    Vote winner = votes[0];
    float most = 0;
    for (int i = 0; i < count; i++) {
        float support = 0;
        for (int j = 0; j < count; j++)
            if (votes[j].surface == votes[i].surface)
                support += (votes_agree(votes[i], votes[j]) ? 1.01F : 1) *
                           (1 + votes[i].surface->prominence);
        if (support > most) {
            most = support;
            winner = votes[i];
        }
    }
    return winner;
}

static Cell reduce_pixel(const Model *model, const Camera *camera, const Sample *top_left)
{
    Vote votes[SAMPLES_IN_PIXEL];
    int count = 0;
    for (int i = 0; i < SAMPLES_IN_PIXEL; i++) {
        int row = i / SAMPLES_ACROSS * camera->width * SAMPLES_ACROSS;
        const Sample *sample = &top_left[row + i % SAMPLES_ACROSS];
        if (sample->part)
            votes[count++] = (Vote){sample, part_surface(model, sample->part, sample->point)};
    }
    if (count <= SAMPLES_IN_PIXEL / 2)
        return (Cell){0};

    Vote winner = elect(votes, count);
    Vec points[SAMPLES_IN_PIXEL] = {0};
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (votes_agree(votes[i], winner))
            points[kept++] = votes[i].sample->point;

    // Lighting is the costly stage, so it sees only the first, middle and last of the samples.
    Space view = camera_space(camera);
    const Part *seen = winner.sample->part;
    float brightness = 0;
    for (int i = 0; i < 3; i++) {
        Vec point = points[(kept - 1) * i / 2];
        brightness += light_brightness(model, &view, seen, winner.surface, point) / 3;
    }
    float depth = -space_local(&view, points[kept / 2]).z;
    return (Cell){winner.surface, seen, depth, ramp_step(brightness)};
}

static Cell coarse_pixel(const Model *model, const Camera *camera, const Sample *sample)
{
    if (!sample->part)
        return (Cell){0};
    Space view = camera_space(camera);
    const Surface *surface = part_surface(model, sample->part, sample->point);
    float brightness = light_brightness(model, &view, sample->part, surface, sample->point);
    return (Cell){surface, sample->part, -space_local(&view, sample->point).z,
                  ramp_step(brightness)};
}

// A lone pixel one step from three like neighbours is noise, unless it is a highlight.
static int despeckled_step(const Sheet *sheet, int x, int y)
{
    Cell cell = cell_at(sheet, x, y);
    int above = 0, below = 0;
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        Cell other = neighbour_of(sheet, x, y, i);
        if (other.surface != cell.surface)
            continue;
        if (other.step == cell.step)
            return cell.step;
        above += other.step == cell.step + 1;
        below += other.step == cell.step - 1;
    }
    if (above >= 3)
        return cell.step + 1;
    return below >= 3 && cell.step < RAMP_STEPS - 1 ? cell.step - 1 : cell.step;
}

static bool lies_behind_an_edge(const Sheet *sheet, int x, int y)
{
    Cell cell = cell_at(sheet, x, y);
    if (cell.surface->ramp->glows)
        return false;
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        Cell other = neighbour_of(sheet, x, y, i);
        if (other.surface && other.part != cell.part && !other.surface->ramp->glows &&
            other.depth < cell.depth - inner_line_gap)
            return true;
    }
    return false;
}

static Rgba finished_colour(const Sheet *sheet, int x, int y)
{
    Cell cell = cell_at(sheet, x, y);
    if (cell.surface) {
        int darker = lies_behind_an_edge(sheet, x, y) ? INNER_LINE_STEPS : 0;
        return ramp_colour(cell.surface->ramp, despeckled_step(sheet, x, y) - darker);
    }
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        Cell other = neighbour_of(sheet, x, y, i);
        if (other.surface && !other.surface->ramp->glows)
            return ramp_colour(other.surface->ramp, 0);
    }
    return (Rgba){0};
}

static void draw_etching(Canvas *canvas, const Sheet *sheet, const Model *model,
                         const Camera *camera, const Etching *etching)
{
    Vec from = camera_project(camera, etching->from), to = camera_project(camera, etching->to);
    int steps = (int)(greater(fabsf(to.x - from.x), fabsf(to.y - from.y)) + 0.5F);
    Rgba colour = ramp_colour(etching->surface->ramp, ramp_step(etching->brightness));
    for (int i = 0; i <= steps; i++) {
        Vec at = vec_mix(from, to, (float)i / (float)max_int(steps, 1));
        int x = (int)floorf(at.x), y = (int)floorf(at.y);
        Cell cell = cell_at(sheet, x, y);
        if (cell.part == &model->parts[etching->part] && fabsf(cell.depth - at.z) < etching_reach)
            canvas_put(canvas, x, y, colour);
    }
}

Canvas model_render(const Model *model, const Camera *camera)
{
    int width = camera->width, height = camera->height, across = samples_across(camera);
    Sheet sheet = {width, height, art_allocate((size_t)width * height, sizeof(Cell))};
    Sample *samples = trace_samples(model, camera);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            sheet.cells[y * width + x] = (camera->coarse ? coarse_pixel : reduce_pixel)(
                model, camera, &samples[(y * width * across + x) * across]);
    free(samples);

    Canvas canvas = canvas_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            canvas_put(&canvas, x, y, finished_colour(&sheet, x, y));
    for (int i = 0; i < model->etching_count; i++)
        draw_etching(&canvas, &sheet, model, camera, &model->etchings[i]);
    free(sheet.cells);
    return canvas;
}
