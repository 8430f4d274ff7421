// Plays replays with no display, and reports what it worked out itself.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/run_files.h"
#include "core/text/text.h"
#include "game/run_text.h"

typedef struct {
    char text[17];
} HashText;

static const char *const goal_names[] = {[GOAL_CAMPAIGN] = "campaign", [GOAL_LEVEL] = "level"};

static HashText hash_text(uint64_t hash)
{
    HashText out;
    snprintf(out.text, sizeof out.text, "%016" PRIx64, hash);
    return out;
}

static void examine(Verification *out, const char *path, const Options *options,
                    const TrustedMaps *maps)
{
    *out = (Verification){.playback.mismatch_tic = -1};
    Buffer file;
    if (!run_file_read(&file, path, option_text(options, OPTION_MAPS), &out->fault))
        return;
    verification_run(out, buffer_bytes(&file), maps);
    error_prepend(&out->fault, "%s: %s", path, out->needs_maps ? "--maps is needed: " : "");
    buffer_free(&file);
}

static unsigned categories_of(const Verification *finding)
{
    return finding->in_sync ? scorecard_categories(&finding->playback.card) : 0;
}

static Name goal_text(const Playback *playback)
{
    int first = playback->card.legs[0].level_number;
    Name text = name_of(goal_names[replay_is_of_one_level(playback) ? GOAL_LEVEL : GOAL_CAMPAIGN]);
    if (!replay_is_of_one_level(playback) && first != level_store_after(playback->game->levels, 0))
        text_format(text.text, sizeof text.text, "campaign from floor %d", first);
    return text;
}

static void print_leg(const Leg *leg)
{
    printf("  %3d %-24s %10s  kills %d/%d, secrets %d/%d, treasure %d/%d, deaths %d  %s  %s\n",
           leg->level_number, leg->name.text, clock_text(leg->end_tics - leg->start_tics).text,
           leg->found.kills, leg->total.kills, leg->found.secrets, leg->total.secrets,
           leg->found.treasure, leg->total.treasure, leg->deaths, hash_text(leg->hash).text,
           leg->finished ? exit_names[leg->exit] : "unfinished");
}

static void print_particulars(const Playback *playback)
{
    const RunStart *start = &playback->replay.start;
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        if (miss_text(&playback->card, category).text[0])
            printf("  not %s: %s\n", category_names[category],
                   miss_text(&playback->card, category).text);
    if (playback->game->levels->modifiers.text[0])
        printf("  modifiers: %s\n", playback->game->levels->modifiers.names.text);
    printf("  recorded by release %s%s%s\n", start->version.text,
           start->runner.text[0] ? "; runner: " : "", start->runner.text);
}

static void print_warnings(const Verification *finding)
{
    Buffer warnings = {0};
    char *rest = NULL;
    verification_warn(&warnings, finding);
    for (char *line = warnings.size ? strtok_r((char *)warnings.data, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest))
        printf("  warning: %s\n", line);
    buffer_free(&warnings);
}

static void print_finding(const char *file, const Verification *finding)
{
    const Playback *playback = &finding->playback;
    const Game *game = playback->game;
    if (!finding->in_sync) {
        printf("%s: rejected\n", file);
        return;
    }
    const RunProgress *claim = &playback->replay.claim;
    Name categories = names_of_bits(categories_of(finding), category_names, CATEGORY_COUNT);
    Name aids = names_of_bits(game->aids, aid_names, AID_COUNT);
    printf("%s: in sync; %s the %s; %s (%s)\n", file,
           verification_is_finished(finding) ? "finished" : "did not finish",
           goal_text(playback).text, clock_text(game->run_tics).text,
           count_text(game->run_tics, "tic").text);
    printf("  course: %s\n", verification_course_text(finding).text);
    printf("  difficulty %d, %s rules, seed %d, %s\n", game->setup.difficulty,
           rules_name(game->setup.rules), game->setup.seed,
           finding->place ? "the bundled maps" : "not the bundled maps");
    printf("  categories: %s; aids: %s\n", categories.text[0] ? categories.text : "none",
           game->aids ? aids.text : "none");
    print_particulars(playback);
    for (int i = 0; i < playback->card.leg_count; i++)
        print_leg(&playback->card.legs[i]);
    if (claim->real.real_ms > 0)
        printf("  claimed, not provable: %.2f s of real time, %.2f s of it in %d pauses\n",
               (double)claim->real.real_ms / 1000, (double)claim->real.paused_ms / 1000,
               claim->real.pauses);
    print_warnings(finding);
}

static void add_names(cJSON *run, const char *key, unsigned bits, const char *const *names,
                      int count)
{
    cJSON *list = cJSON_AddArrayToObject(run, key);
    for (int i = 0; list && i < count; i++)
        if (bits >> i & 1)
            cJSON_AddItemToArray(list, cJSON_CreateString(names[i]));
}

static void add_text_if(cJSON *object, const char *key, const char *text)
{
    if (text)
        cJSON_AddStringToObject(object, key, text);
    else
        cJSON_AddNullToObject(object, key);
}

static void add_tally(cJSON *object, Tally tally)
{
    cJSON_AddNumberToObject(object, "kills", tally.kills);
    cJSON_AddNumberToObject(object, "secrets", tally.secrets);
    cJSON_AddNumberToObject(object, "treasure", tally.treasure);
}

static void add_leg(cJSON *object, const Leg *leg)
{
    cJSON_AddNumberToObject(object, "level", leg->level_number);
    cJSON_AddStringToObject(object, "name", leg->name.text);
    cJSON_AddStringToObject(object, "hash", hash_text(leg->hash).text);
    cJSON_AddBoolToObject(object, "finished", leg->finished);
    add_text_if(object, "exit", exit_names[leg->exit]);
    cJSON_AddNumberToObject(object, "tics", leg->end_tics - leg->start_tics);
    cJSON_AddNumberToObject(object, "deaths", leg->deaths);
    add_tally(object, leg->found);
    add_tally(cJSON_AddObjectToObject(object, "total"), leg->total);
}

static void add_claims(cJSON *object, const RunProgress *claim)
{
    cJSON_AddNumberToObject(object, "real_ms", (double)claim->real.real_ms);
    cJSON_AddNumberToObject(object, "paused_ms", (double)claim->real.paused_ms);
    cJSON_AddNumberToObject(object, "pauses", claim->real.pauses);
}

static void add_particulars(cJSON *run, const Verification *finding)
{
    const Playback *playback = &finding->playback;
    const Game *game = playback->game;
    Buffer warnings = {0};
    if (finding->in_sync)
        verification_warn(&warnings, finding);
    add_text_if(run, "runner", game ? playback->replay.start.runner.text : NULL);
    add_text_if(run, "version", game ? playback->replay.start.version.text : NULL);
    json_add_parts(run, "modifiers", game ? game->levels->modifiers.names.text : "", ',');
    json_add_parts(run, "warnings", (const char *)warnings.data, '\n');
    cJSON *missed = cJSON_AddObjectToObject(run, "missed");
    for (Category category = 0; finding->in_sync && category < CATEGORY_COUNT; category++)
        if (miss_text(&playback->card, category).text[0])
            cJSON_AddStringToObject(missed, category_names[category],
                                    miss_text(&playback->card, category).text);
    buffer_free(&warnings);
}

static void add_finding(cJSON *run, const char *file, const Verification *finding)
{
    static const Game no_game;
    const Playback *playback = &finding->playback;
    bool opened = playback->game != NULL;
    const Game *game = opened ? playback->game : &no_game;
    cJSON_AddStringToObject(run, "file", file);
    cJSON_AddBoolToObject(run, "in_sync", finding->in_sync);
    cJSON_AddBoolToObject(run, "finished", verification_is_finished(finding));
    add_text_if(run, "error", finding->in_sync ? NULL : finding->fault.text);
    json_add_if(run, "first_mismatch_tic", playback->mismatch_tic >= 0, playback->mismatch_tic);
    add_text_if(run, "goal", opened ? goal_names[playback->card.goal] : NULL);
    add_text_if(run, "course", opened ? verification_course_text(finding).text : NULL);
    json_add_if(run, "difficulty", opened, game->setup.difficulty);
    add_text_if(run, "rules", opened ? rules_name(game->setup.rules) : NULL);
    json_add_if(run, "seed", opened, game->setup.seed);
    json_add_if(run, "step_tics", opened, game->setup.step_tics);
    json_add_if(run, "top_pace", opened, replay_top_pace(playback));
    cJSON_AddNumberToObject(run, "tics", game->run_tics);
    cJSON_AddStringToObject(run, "time", clock_text(game->run_tics).text);
    cJSON_AddBoolToObject(run, "bundled", finding->place != PLACE_UNKNOWN);
    add_names(run, "categories", categories_of(finding), category_names, CATEGORY_COUNT);
    add_names(run, "aids", game->aids, aid_names, AID_COUNT);
    add_particulars(run, finding);
    cJSON *levels = cJSON_AddArrayToObject(run, "levels");
    for (int i = 0; i < playback->card.leg_count; i++)
        add_leg(json_add_object(levels), &playback->card.legs[i]);
    add_claims(cJSON_AddObjectToObject(run, "claimed"), &playback->replay.claim);
}

Status command_verify(const Options *options, Error *error)
{
    TrustedMaps maps;
    Listing files = {0};
    bool listed =
        trusted_maps_open(&maps, options, error) && run_files_list(&files, options, false, error);
    cJSON *root = listed && option_given(options, OPTION_JSON) ? cJSON_CreateObject() : NULL;
    cJSON *runs = cJSON_AddArrayToObject(root, "runs");

    bool all_in_sync = listed;
    for (int i = 0; listed && i < files.count; i++) {
        Verification finding;
        examine(&finding, files.names[i], options, &maps);
        text_make_printable(files.names[i]);
        text_make_printable(finding.fault.text);
        if (root)
            add_finding(json_add_object(runs), files.names[i], &finding);
        else
            print_finding(files.names[i], &finding);
        if (!finding.in_sync)
            fprintf(stderr, "ironkeep: %s\n", finding.fault.text);
        all_in_sync &= finding.in_sync;
        playback_close(&finding.playback);
    }
    bool printed = !root || json_print(root, error);
    cJSON_Delete(root);
    listing_free(&files);
    trusted_maps_close(&maps);
    return status_of(printed && all_in_sync);
}
