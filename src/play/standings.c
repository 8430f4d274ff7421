#include "play/standings.h"

#include <stdlib.h>

static void add_openings(Standings *standings, const Records *records)
{
    for (Outcome exit = OUTCOME_EXIT; exit < (Outcome)OUTCOME_COUNT; exit++) {
        Opening opening = {.course = records->course};
        opening.course.content = records->first_course;
        opening.course.end = (LevelExit){0, exit};
        for (int category = 0; category < CATEGORY_COUNT; category++)
            opening.tics[category] = best_segment_tics(
                &records->bests[category], (LevelExit){records->course.level_number, exit});
        Opening *list =
            opening.tics[CATEGORY_ANY]
                ? array_grow(standings->openings, standings->opening_count, sizeof *list)
                : NULL;
        if (list) {
            standings->openings = list;
            list[standings->opening_count++] = opening;
        }
    }
}

static void read_openings(Standings *standings)
{
    Path folder = records_folder(standings->folder.home);
    Listing names;
    Error ignored; // the records page says what is wrong
    if (!folder_list(&names, folder.text, &ignored))
        return;
    for (int i = 0; i < names.count; i++) {
        Course course;
        if (records_name_parse(&course, names.names[i]) && course.rules == standings->rules &&
            records_read(standings->records, path_join(folder.text, names.names[i]).text,
                         &ignored) &&
            standings->records->course.goal == GOAL_CAMPAIGN && standings->records->first_course)
            add_openings(standings, standings->records);
    }
    listing_free(&names);
}

bool standings_open(Standings *out, const Host *host, const LevelSet *set, Rules rules,
                    ModifierSet modifiers, Error *error)
{
    *out = (Standings){{host->home, set},
                       rules,
                       modifiers_of(modifiers),
                       .map = malloc(sizeof *out->map),
                       .records = malloc(sizeof *out->records)};
    if (!out->map || !out->records)
        return error_no_memory(error);
    read_openings(out);
    return medals_read(&out->medals, path_join(host->data, MEDALS_FILE).text, error);
}

void standings_close(Standings *standings)
{
    medals_free(&standings->medals);
    game_free(standings->game);
    free(standings->openings);
    free(standings->map);
    free(standings->records);
    *standings = (Standings){0};
}

static void load_bests(Standing *standing, Standings *standings, LevelExit end)
{
    Error ignored; // the records page says what is wrong
    records_load(standings->records, standings->folder, standings->map, end, &ignored);
    const Course *course = &standings->records->course;
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        int32_t *best = &standing->tics[category];
        *best = standings->records->bests[category].tics;
        for (int i = 0; i < standings->opening_count; i++) {
            const Opening *opening = &standings->openings[i];
            int32_t tics = opening->tics[category];
            if (opening->course.content == course->content &&
                opening->course.difficulty == course->difficulty &&
                opening->course.end.exit == course->end.exit && tics && (!*best || tics < *best))
                *best = tics;
        }
    }
}

static bool has_best(Standings *standings, LevelExit end)
{
    Standing standing;
    load_bests(&standing, standings, end);
    return standing.tics[CATEGORY_ANY] > 0;
}

static bool go_to(Standings *standings, int level_number, int difficulty)
{
    Setup setup = {standings->rules, difficulty, .step_tics = 1};
    Error ignored; // starting the run gives the reason
    if (standings->game)
        return game_restart(standings->game, level_number, setup, &ignored);
    standings->game = game_start_modified(standings->folder.set, level_number, setup,
                                          &standings->modifiers, &ignored);
    return standings->game != NULL;
}

Standing standings_look_up(Standings *standings, int level_number, RunGoal goal, int difficulty)
{
    CourseMap *map = standings->map;
    Standing standing = {.name = name_of("Cannot be played")};
    if (!map || !standings->records || !go_to(standings, level_number, difficulty))
        return standing;
    course_map_of(map, standings->game, goal);
    standing =
        (Standing){true, map->course.name, .medals = medals_find(&standings->medals, &map->course)};
    LevelExit usual = standing.medals ? standing.medals->course.end : map->ends[0];
    LevelExit end = usual;
    for (int i = 0; map->end_count > 1 && i < map->end_count && !has_best(standings, end); i++)
        if (!level_exits_equal(map->ends[i], usual) && has_best(standings, map->ends[i]))
            end = map->ends[i];
    load_bests(&standing, standings, end);
    standing.medal = medal_earned(standing.medals, end, standing.tics[CATEGORY_ANY]);
    return standing;
}
