// Draws a tour of a level as the game would, and times a copy of the frame between views: the copy
// says how fast this machine's memory is, so the ratio means the same on another.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/bench.h"
#include "platform/system.h"

enum { TILES_PER_STOP = 16, MOST_STOPS = 256, HEADINGS = 8 };

typedef struct {
    Point stops[MOST_STOPS];
    int views;
    double draw_ms[MOST_STOPS * HEADINGS];
    double copy_ms[MOST_STOPS * HEADINGS];
    Image copy;
} Tour;

// Every 16th floor tile in reading order, or fewer of them in a very large level.
static void plan_tour(Tour *tour, const Level *level)
{
    int floors = 0;
    for (int i = 0; i < level->width * level->height; i++)
        floors += level->tiles[i].kind == TILE_FLOOR;
    int spacing = max_int(TILES_PER_STOP, (floors + MOST_STOPS - 1) / MOST_STOPS);
    int stops = 0;
    for (int i = 0, passed = 0; i < level->width * level->height; i++)
        if (level->tiles[i].kind == TILE_FLOOR && passed++ % spacing == 0)
            tour->stops[stops++] = level_point(level, i);
    tour->views = stops * HEADINGS;
}

static bool draw_tour(Tour *tour, Bench *bench, Error *error)
{
    static const Events no_events;
    World *world = bench->offscreen.game->world;
    size_t size = (size_t)bench->frame.width * (size_t)bench->frame.height * sizeof(uint32_t);
    for (int i = 0; i < tour->views; i++) {
        if (!world_place_player(world, centre_of(tour->stops[i / HEADINGS]),
                                i % HEADINGS * (FULL_TURN / HEADINGS), error))
            return false;
        view_step(bench->offscreen.view, world, &no_events);
        double start = system_seconds();
        if (!bench_draw(bench, 0, error))
            return false;
        double drawn = system_seconds();
        memcpy(tour->copy.pixels, bench->frame.pixels, size);
        tour->copy_ms[i] = (system_seconds() - drawn) * 1000;
        tour->draw_ms[i] = (drawn - start) * 1000;
    }
    return true;
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void report(Tour *tour, const Bench *bench, bool json)
{
    int threads = bench->workers.worker_count;
    qsort(tour->draw_ms, (size_t)tour->views, sizeof(double), compare_times);
    qsort(tour->copy_ms, (size_t)tour->views, sizeof(double), compare_times);
    double median = tour->draw_ms[tour->views / 2];
    double p99 = tour->draw_ms[tour->views * 99 / 100];
    double copy = tour->copy_ms[tour->views / 2];
    if (json) {
        printf("{\"views\": %d, \"median_ms\": %.6f, \"p99_ms\": %.6f, \"copy_ms\": %.6f, "
               "\"width\": %d, \"height\": %d, \"threads\": %d, \"kernel\": \"%s\"}\n",
               tour->views, median, p99, copy, bench->frame.width, bench->frame.height, threads,
               renderer_kernel_name(bench->renderer));
        return;
    }
    printf("%d views at %d x %d, %d thread%s, %s kernel\n", tour->views, bench->frame.width,
           bench->frame.height, threads, threads == 1 ? "" : "s",
           renderer_kernel_name(bench->renderer));
    printf("median  %7.3f ms  %5.2f frame copies\n", median, median / copy);
    printf("p99     %7.3f ms  %5.2f medians\n", p99, p99 / median);
    printf("copy    %7.3f ms\n", copy);
}

bool bench_tour(Bench *bench, bool json, Error *error)
{
    Tour tour = {0};
    plan_tour(&tour, &bench->offscreen.game->level);
    if (tour.views == 0)
        return error_set(error, "%s: the level has no floor to stand on",
                         level_set_path(bench->offscreen.set));
    bool done = image_create(&tour.copy, bench->frame.width, bench->frame.height, error);
    for (int round = 0; round < 2 && done; round++) // the first warms the caches
        done = draw_tour(&tour, bench, error);
    if (done)
        report(&tour, bench, json);
    image_free(&tour.copy);
    return done;
}
