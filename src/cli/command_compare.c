// Says where the time went between two runs.
#include <stdio.h>

#include "cli/commands.h"
#include "cli/run_files.h"
#include "game/run_text.h"
#include "store/comparison.h"

static bool load(Ghost *out, const char *path, const Options *options, Error *error)
{
    const char *maps = option_text(options, OPTION_MAPS);
    Buffer file;
    if (!run_file_read(&file, path, maps, error))
        return false;
    LevelSet *set = maps ? level_set_open(maps, error) : NULL;
    bool done = (set || !maps) && (ghost_load(out, buffer_bytes(&file), set, error) ||
                                   error_prefix(error, "%s: ", path));
    level_set_close(set);
    buffer_free(&file);
    return done;
}

static void print_times(const int32_t *tics)
{
    for (int i = 0; i < 2; i++)
        printf(" %10s", tics[i] ? clock_text(tics[i]).text : "-");
    printf(" %10s\n", clock_difference_text(tics[0], tics[1]).text);
}

static void print_comparison(const Comparison *comparison)
{
    printf("%-44s %10s %10s %10s\n", "", "first", "second", "gap");
    for (int i = 0; i < comparison->count; i++) {
        const ComparedLevel *level = &comparison->levels[i];
        printf("%3d %-40s", level->level_number, level->name.text);
        print_times(level->tics);
        for (int at = 0; at < level->passage_count; at++)
            printf("      %-60s %10s\n", passage_text(&level->passages[at]).text,
                   clock_difference_text(level->passages[at].lost, 0).text);
    }
    printf("%-44s", "    In all");
    print_times(comparison->tics);
}

Status command_compare(const Options *options, Error *error)
{
    Ghost runs[2] = {0};
    Comparison comparison = {0};
    bool done = load(&runs[0], options->operands[0], options, error) &&
                load(&runs[1], options->operands[1], options, error) &&
                comparison_make(&comparison, &runs[0], &runs[1], error);
    if (done)
        print_comparison(&comparison);
    comparison_free(&comparison);
    ghost_free(&runs[0]);
    ghost_free(&runs[1]);
    return status_of(done);
}
