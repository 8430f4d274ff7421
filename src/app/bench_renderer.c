// Draws a tour of a level as the game would, and times a copy of the frame between views: the copy
// says how fast this machine's memory is, so the ratio means the same on another.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/bench.h"
#include "app/startup.h"
#include "platform/system.h"
#include "platform/workers.h"

#define TOUR_FOV_DEGREES 72.4F

enum { TOUR_DIFFICULTY = 3, TILES_PER_STOP = 16, MOST_STOPS = 256, HEADINGS = 8 };

typedef struct {
    Point stops[MOST_STOPS];
    int views;
    double draw_ms[MOST_STOPS * HEADINGS];
    double copy_ms[MOST_STOPS * HEADINGS];
    Image frame, copy;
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

static bool draw_tour(Tour *tour, const Still *still, Renderer *renderer, ViewOptions options,
                      Error *error)
{
    static const Events no_events;
    World *world = still->game->world;
    size_t size = (size_t)tour->frame.width * (size_t)tour->frame.height * sizeof(uint32_t);
    for (int i = 0; i < tour->views; i++) {
        if (!world_place_player(world, centre_of(tour->stops[i / HEADINGS]),
                                i % HEADINGS * (FULL_TURN / HEADINGS), error))
            return false;
        view_step(still->view, world, &no_events);
        double start = system_seconds();
        if (!view_draw(still->view, renderer, world, options, tour->frame))
            return error_no_memory(error);
        double drawn = system_seconds();
        memcpy(tour->copy.pixels, tour->frame.pixels, size);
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

static void report(Tour *tour, const Renderer *renderer, int threads, bool json)
{
    qsort(tour->draw_ms, (size_t)tour->views, sizeof(double), compare_times);
    qsort(tour->copy_ms, (size_t)tour->views, sizeof(double), compare_times);
    double median = tour->draw_ms[tour->views / 2];
    double p99 = tour->draw_ms[tour->views * 99 / 100];
    double copy = tour->copy_ms[tour->views / 2];
    if (json) {
        printf("{\"views\": %d, \"median_ms\": %.6f, \"p99_ms\": %.6f, \"copy_ms\": %.6f, "
               "\"width\": %d, \"height\": %d, \"threads\": %d, \"kernel\": \"%s\"}\n",
               tour->views, median, p99, copy, tour->frame.width, tour->frame.height, threads,
               renderer_kernel_name(renderer));
        return;
    }
    printf("%d views at %d x %d, %d thread%s, %s kernel\n", tour->views, tour->frame.width,
           tour->frame.height, threads, threads == 1 ? "" : "s", renderer_kernel_name(renderer));
    printf("median  %7.3f ms  %5.2f frame copies\n", median, median / copy);
    printf("p99     %7.3f ms  %5.2f medians\n", p99, p99 / median);
    printf("copy    %7.3f ms\n", copy);
}

static bool run_tour(Tour *tour, const Still *still, const Options *options, Error *error)
{
    plan_tour(tour, &still->game->level);
    if (tour->views == 0)
        return error_set(error, "%s: the level has no floor to stand on",
                         level_set_path(still->set));
    Workers workers = workers_start(option_int(options, OPTION_THREADS, 1));
    Renderer *renderer = renderer_create(&workers);
    ViewOptions view_options = {.fov_degrees = startup_fov(options, TOUR_FOV_DEGREES)};
    bool done = renderer || error_no_memory(error);
    if (done && option_given(options, OPTION_KERNEL) &&
        !renderer_use_kernel(renderer, (Kernel)option_int(options, OPTION_KERNEL, 0)))
        done = error_set(error, "this machine cannot run the %s kernel",
                         option_text(options, OPTION_KERNEL));

    // Once to warm the caches and touch the memory, and once to be timed.
    for (int round = 0; round < 2 && done; round++)
        done = draw_tour(tour, still, renderer, view_options, error);
    if (done)
        report(tour, renderer, workers.worker_count, option_given(options, OPTION_JSON));
    renderer_free(renderer);
    workers_stop(&workers);
    return done;
}

bool bench_renderer(const Options *options, Error *error)
{
    Tour tour = {0};
    Still still;
    bool done = still_open(&still, options, TOUR_DIFFICULTY, error) &&
                startup_create_image(&tour.frame, options, 1920, 1080, error) &&
                image_create(&tour.copy, tour.frame.width, tour.frame.height, error) &&
                run_tour(&tour, &still, options, error);
    image_free(&tour.frame);
    image_free(&tour.copy);
    still_close(&still);
    return done;
}
