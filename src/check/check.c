#include "check/check.h"

#include "check/gunshot.h"
#include "core/text.h"
#include "level/stamp.h"
#include "sim/enemy_defs.h"
#include "sim/item_defs.h"

static void count_totals(Report *report, const Level *level)
{
    int secrets = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        report->doors += tile->kind == TILE_DOOR;
        secrets += tile->marker == MARKER_PUSHWALL && tile->kind != TILE_DOOR;
    }
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int *total = report->prospects[difficulty].total;
        total[GOAL_SECRETS] = secrets;
        for (int i = 0; i < level->thing_count; i++) {
            const Thing *thing = &level->things[i];
            if (thing_appears(thing, difficulty) && thing->type == THING_ENEMY)
                total[GOAL_KILLS] += actor_defs[thing->kind].style != STYLE_NONE;
            else if (thing_appears(thing, difficulty))
                total[GOAL_TREASURE] += item_defs[thing->kind].treasure;
        }
    }
}

static void report_missing_exit(Report *report)
{
    report_add(
        report, SEVERITY_ERROR, NO_TILE,
        "the map has no exit; add a switch (X in a text map, the class \"exit\" in Tiled), a "
        "victory tile or a boss whose death wins");
}

static void report_bad_start(Report *report, const Terrain *terrain)
{
    const Level *level = terrain->level;
    const Thing *furniture = terrain_furniture(terrain, level->start);
    TileKind kind = level_tile(level, level->start)->kind;
    if (!level->has_start)
        report_add(report, SEVERITY_ERROR, NO_TILE,
                   "the map has no start for the player; add one (^ > v or < in a text map, the "
                   "class \"start\" in Tiled)");
    else
        report_add(
            report, SEVERITY_ERROR, level->start,
            "the start is inside this %s, where the player cannot move; move it onto the floor",
            furniture              ? thing_name(furniture)
            : kind == TILE_CRACKED ? "cracked wall"
                                   : tile_kind_names[kind]);
}

static bool check_terrain(Report *report, Terrain *terrain, Findings *findings, Error *error)
{
    if (terrain->exit_count == 0)
        report_missing_exit(report);
    if (!terrain_can_start(terrain)) {
        report_bad_start(report, terrain);
        return true;
    }
    if (!search_with_gunshots(findings, terrain, error))
        return false;
    if (findings->finishes == VERDICT_UNKNOWN)
        report_warn(report, NO_TILE,
                    "the search was cut short, so it is not known whether the exit can be reached; "
                    "fewer pushwalls that can meet or block a way, or kegs out of reach, would let "
                    "it finish");
    else if (findings->finishes == VERDICT_NO && terrain->exit_count > 0)
        explain_dead_end(report, terrain, &findings->best[0]);
    check_layout(report, terrain, &findings->best[GOAL_SECRETS]);
    check_patrols(report, terrain);
    return findings->finishes != VERDICT_YES ||
           check_cracked_walls(report, terrain, findings, error);
}

// This difficulty, and the following ones that have the same things.
static uint8_t difficulties_like(const Level *level, int first)
{
    int mask = EVERY_DIFFICULTY >> first << first;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        mask &= thing_appears(thing, first) ? thing->difficulties : ~thing->difficulties;
    }
    return (uint8_t)mask;
}

static bool check_difficulties(Report *report, const Level *level, Rules rules, int first,
                               uint8_t alike, Error *error)
{
    Terrain terrain;
    Findings findings = {0};
    report->difficulties = alike;
    bool done = terrain_make(&terrain, level, first, rules, error) &&
                check_terrain(report, &terrain, &findings, error);
    for (int difficulty = first; done && difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (!(alike >> difficulty & 1))
            continue;
        report->difficulties = (uint8_t)(1 << difficulty);
        terrain.difficulty = difficulty; // the same ground, but tougher enemies
        report->prospects[difficulty].finishes = findings.finishes;
        if (findings.finishes == VERDICT_YES)
            check_goals(report, &report->prospects[difficulty], &terrain, &findings);
    }
    report->difficulties = 0;
    findings_free(&findings);
    terrain_free(&terrain);
    return done;
}

bool check_level(Report *report, const Level *level, Rules rules, Error *error)
{
    count_totals(report, level);
    report->finishes = VERDICT_YES;
    for (int difficulty = 0, checked = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        uint8_t alike = checked >> difficulty & 1 ? 0 : difficulties_like(level, difficulty);
        checked |= alike;
        if (alike && !check_difficulties(report, level, rules, difficulty, alike, error))
            return false;
        Verdict verdict = report->prospects[difficulty].finishes;
        if (verdict != VERDICT_YES && report->finishes != VERDICT_NO)
            report->finishes = verdict;
    }
    return !report->out_of_memory || error_no_memory(error);
}

static void check_progression(Report *report, const Level *level, const LevelSet *set)
{
    const int numbers[] = {level->progression.next, level->progression.secret_next};
    if (level_set_classic_files(set) || level_set_is_single_map(set))
        return;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i] > 0 && !level_set_has(set, numbers[i]))
            report_warn(report, NO_TILE,
                        "\"%s\" is level %d, which the campaign does not have; add it, or change "
                        "the number",
                        i == 0 ? "next" : "secret-next", numbers[i]);
}

bool check_set_level(CheckedLevel *out, const LevelSet *set, int number, Rules rules,
                     Assets *assets, Error *error)
{
    *out = (CheckedLevel){0};
    Report *report = &out->report;
    if (!level_set_load_noted(&out->level, &out->notes, set, number, &out->unreadable)) {
        Note fault = out->notes.fault;
        if (!fault.text[0]) {
            fault.tile = NO_TILE;
            text_copy(fault.text, sizeof fault.text, out->unreadable.text);
        }
        out->level = (Level){.name = name_of_file(out->notes.file.text)};
        report_add_note(report, SEVERITY_ERROR, &fault);
        return !report->out_of_memory || error_no_memory(error);
    }
    if (!check_level(report, &out->level, rules, error))
        return false;
    check_progression(report, &out->level, set);
    if (assets && !level_set_classic_files(set))
        check_art(report, &out->level, &out->notes, assets);
    for (int i = 0; i < out->notes.warning_count; i++)
        report_add_note(report, SEVERITY_WARNING, &out->notes.warnings[i]);
    report_finish(report);
    return !report->out_of_memory || error_no_memory(error);
}

void checked_level_free(CheckedLevel *checked)
{
    level_free(&checked->level);
    notes_free(&checked->notes);
    report_free(&checked->report);
}
