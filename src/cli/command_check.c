#include <stdio.h>

#include "check/check.h"
#include "check/pack.h"
#include "cli/commands.h"
#include "cli/from_options.h"
#include "cli/json.h"
#include "core/text/text.h"
#include "formats/classic/oddities.h"
#include "platform/data_folder.h"
#include "play/map_messages.h"

static const char *const severity_names[] = {"warning", "error"};
static const char *const goal_names[GOAL_COUNT] = {"kills", "secrets", "treasure"};

static void print_prospects(const Prospects *prospects, int difficulty)
{
    printf("  difficulty %d:", difficulty);
    for (int goal = 0; goal < GOAL_COUNT; goal++)
        printf(" %s %s%d of %d,", goal_names[goal], prospects->is_most[goal] ? "" : "at least ",
               prospects->most[goal], prospects->total[goal]);
    printf(" rounds needed %d of %d\n", prospects->rounds_needed, prospects->rounds);
}

static void print_problems(const LevelNotes *notes, const Report *report)
{
    for (int i = 0; i < report->problem_count; i++) {
        const Problem *problem = &report->problems[i];
        print_map_message(stdout, notes, problem->tile, problem->place,
                          severity_names[problem->severity], problem->text);
    }
}

static void print_level(const CheckedLevel *checked, int number)
{
    static const char *const verdicts[] = {[VERDICT_NO] = "cannot be finished",
                                           [VERDICT_YES] = "can be finished",
                                           [VERDICT_UNKNOWN] = "not known if it can be finished"};
    const Report *report = &checked->report;
    const Level *level = &checked->level;
    print_problems(&checked->notes, report);
    if (!level->tiles)
        return;
    printf("level %d, \"%s\", %d x %d: %s\n", number, level->name.text, level->width, level->height,
           verdicts[report->finishes]);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (report->prospects[difficulty].finishes == VERDICT_YES)
            print_prospects(&report->prospects[difficulty], difficulty);
}

static void add_verdict(cJSON *object, const char *key, Verdict verdict)
{
    if (verdict == VERDICT_UNKNOWN)
        cJSON_AddNullToObject(object, key);
    else
        cJSON_AddBoolToObject(object, key, verdict == VERDICT_YES);
}

static void add_problem(cJSON *object, const LevelNotes *notes, const Problem *problem)
{
    TextPlace place = problem->place.line ? problem->place : notes_place_of(notes, problem->tile);
    cJSON_AddStringToObject(object, "severity", severity_names[problem->severity]);
    json_add_if(object, "x", problem->tile.x >= 0, problem->tile.x);
    json_add_if(object, "y", problem->tile.x >= 0, problem->tile.y);
    json_add_if(object, "line", place.line > 0, place.line);
    json_add_if(object, "column", place.line > 0, place.column);
    cJSON_AddStringToObject(object, "message", problem->text);
}

static void add_problems(cJSON *object, const LevelNotes *notes, const Report *report)
{
    cJSON *problems = cJSON_AddArrayToObject(object, "problems");
    for (int i = 0; i < report->problem_count; i++)
        add_problem(json_add_object(problems), notes, &report->problems[i]);
}

static void add_prospects(cJSON *object, const Prospects *prospects)
{
    add_verdict(object, "completable", prospects->finishes);
    if (prospects->finishes == VERDICT_UNKNOWN)
        cJSON_AddStringToObject(object, "reason", prospects->reason);
    if (prospects->finishes != VERDICT_YES)
        return;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        cJSON *counts = cJSON_AddObjectToObject(object, goal_names[goal]);
        cJSON_AddNumberToObject(counts, "most", prospects->most[goal]);
        cJSON_AddNumberToObject(counts, "total", prospects->total[goal]);
        add_verdict(counts, "all", prospects->all[goal]);
    }
    cJSON_AddNumberToObject(object, "rounds", prospects->rounds);
    cJSON_AddNumberToObject(object, "rounds_needed", prospects->rounds_needed);
    cJSON_AddNumberToObject(object, "health", prospects->health);
    cJSON_AddNumberToObject(object, "health_needed", prospects->health_needed);
}

static void add_level(cJSON *object, const CheckedLevel *checked, int number, int episode)
{
    const Report *report = &checked->report;
    Path file = checked->notes.file;
    Name name = checked->level.name;
    text_make_printable(file.text);
    text_make_printable(name.text);
    int enemies[DIFFICULTY_COUNT];
    int treasure = 0;
    const char *reason = "";
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        enemies[difficulty] = report->prospects[difficulty].total[GOAL_KILLS];
        reason = reason[0] ? reason : report->prospects[difficulty].reason;
        treasure = max_int(treasure, report->prospects[difficulty].total[GOAL_TREASURE]);
    }
    cJSON_AddNumberToObject(object, "level", number);
    cJSON_AddNumberToObject(object, "episode", episode);
    cJSON_AddStringToObject(object, "name", name.text);
    cJSON_AddStringToObject(object, "file", file.text);
    cJSON_AddNumberToObject(object, "width", checked->level.width);
    cJSON_AddNumberToObject(object, "height", checked->level.height);
    cJSON_AddNumberToObject(object, "doors", report->doors);
    cJSON_AddNumberToObject(object, "reachable_tiles", report->reachable_tiles);
    cJSON_AddNumberToObject(object, "secrets", report->prospects[0].total[GOAL_SECRETS]);
    cJSON_AddNumberToObject(object, "treasure", treasure);
    cJSON_AddItemToObject(object, "enemies", cJSON_CreateIntArray(enemies, DIFFICULTY_COUNT));
    add_verdict(object, "completable", report->finishes);
    if (report->finishes == VERDICT_UNKNOWN)
        cJSON_AddStringToObject(object, "reason", reason);
    cJSON *difficulties = cJSON_AddArrayToObject(object, "difficulties");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        add_prospects(json_add_object(difficulties), &report->prospects[difficulty]);
    add_problems(object, &checked->notes, report);
}

// One level at a time, so that a set of any size takes no more memory than its largest level.
static bool print_json(const CheckedLevel *checked, const Pack *pack, int number, bool is_first,
                       Error *error)
{
    cJSON *object = cJSON_CreateObject();
    add_level(object, checked, number, episode_of_level(pack, number));
    fputs(is_first ? "" : ",", stdout);
    bool done = json_print(object, error);
    cJSON_Delete(object);
    return done;
}

static void add_text(cJSON *object, const char *key, const char *text)
{
    cJSON_AddItemToObject(object, key, text[0] ? cJSON_CreateString(text) : cJSON_CreateNull());
}

// In JSON this opens the whole, up to its list of levels.
static bool print_pack(const Pack *pack, const Report *report, bool as_json, Error *error)
{
    LevelNotes notes = {.file = pack->file};
    if (!as_json) {
        print_problems(&notes, report);
        return true;
    }
    text_make_printable(notes.file.text);
    cJSON *object = cJSON_CreateObject();
    add_text(object, "title", pack->title.text);
    add_text(object, "author", pack->author.text);
    add_text(object, "version", pack->version.text);
    add_text(object, "file", notes.file.text);
    cJSON *episodes = cJSON_AddArrayToObject(object, "episodes");
    for (int i = 0; i < pack->episode_count; i++) {
        cJSON *episode = json_add_object(episodes);
        add_text(episode, "name", pack->episodes[i].name.text);
        cJSON_AddNumberToObject(episode, "first", pack->episodes[i].first);
        cJSON_AddNumberToObject(episode, "last", pack->episodes[i].last);
    }
    add_problems(object, &notes, report);
    fputs("{\"pack\": ", stdout);
    bool done = json_print(object, error);
    fputs(", \"levels\": [\n", stdout);
    cJSON_Delete(object);
    return done;
}

// No level can be read without it, so its one fault is all that there is to say.
static void print_unreadable_pack(const LevelNotes *notes, bool as_json)
{
    Report report = {0};
    Error ignored; // the command fails with the fault itself
    report_add_note(&report, SEVERITY_ERROR, &notes->fault);
    print_pack(&(Pack){.file = notes->file}, &report, as_json, &ignored);
    fputs(as_json ? "]}\n" : "", stdout);
    report_free(&report);
}

static bool check_levels(const Options *options, Campaign *campaign, Assets *assets, int *errors,
                         Error *error)
{
    const LevelSet *set = campaign->set;
    bool as_json = option_given(options, OPTION_JSON);
    int only = option_int(options, OPTION_LEVEL, 0);
    if (only && !level_set_has(set, only))
        return error_set(error, "%s: there is no level %d", level_set_path(set), only);
    int first = only ? only : level_set_after(set, 0);
    Report of_pack = {0};
    const LevelNotes *notice = level_set_notice(set);
    for (int i = 0; as_json && i < notice->warning_count; i++)
        report_add_note(&of_pack, SEVERITY_WARNING, &notice->warnings[i]);
    if (!as_json)
        print_set_notice(stdout, set);
    check_pack(&of_pack, level_set_pack(set), assets);
    bool done = print_pack(level_set_pack(set), &of_pack, as_json, error);
    report_free(&of_pack);
    for (int number = first; done && number; number = only ? 0 : level_set_after(set, number)) {
        CheckedLevel checked;
        done = only ? check_set_level(&checked, set, number, campaign->rules, assets, error)
                    : check_next_level(&checked, campaign, number, assets, error);
        if (done && as_json)
            done = print_json(&checked, level_set_pack(set), number, number == first, error);
        else if (done)
            print_level(&checked, number);
        *errors += report_count(&checked.report, SEVERITY_ERROR);
        checked_level_free(&checked);
    }
    fputs(as_json && done ? "]}\n" : "", stdout);
    return done;
}

static bool print_codes_stub(const char *path, Error *error)
{
    LevelSet *set = level_set_open(path, error);
    bool done = set && (level_set_classic(set) ||
                        error_set(error, "%s: only classic maps have codes", path));
    Buffer stub = {0};
    if (done)
        classic_write_codes_stub(&stub, level_set_classic(set));
    done = done && (!stub.failed || error_no_memory(error));
    if (done)
        fputs((char *)stub.data, stdout);
    buffer_free(&stub);
    level_set_close(set);
    return done;
}

LevelSet *open_set_to_check(const Options *options, Error *error)
{
    LevelNotes notes = {0};
    LevelSet *set = level_set_open_noted(options->operands[0], &notes, error);
    if (notes.fault.text[0])
        print_unreadable_pack(&notes, option_given(options, OPTION_JSON));
    return set;
}

bool check_whole_set(const LevelSet *set, const Options *options, Error *error)
{
    Assets *assets = data_open_assets(set, error);
    Campaign *campaign = assets ? campaign_open(set, options_rules(set, options), error) : NULL;
    int errors = 0;
    bool done = campaign && check_levels(options, campaign, assets, &errors, error);
    if (done && errors > 0)
        done = error_set(error, "%s: %d %s", level_set_path(set), errors,
                         errors == 1 ? "error" : "errors");
    campaign_close(campaign);
    assets_close(assets);
    return done;
}

Status command_check(const Options *options, Error *error)
{
    if (option_given(options, OPTION_CODES))
        return status_of(print_codes_stub(options->operands[0], error));
    LevelSet *set = open_set_to_check(options, error);
    bool done = set && check_whole_set(set, options, error);
    level_set_close(set);
    return status_of(done);
}
