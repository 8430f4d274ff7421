// Plays replays with no display, and reports what it worked out itself.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/commands.h"
#include "app/json.h"
#include "app/startup.h"
#include "core/text.h"
#include "store/playback.h"

typedef struct {
    Path file;
    Playback playback; // has no game if the file could not be opened
    bool in_sync, bundled;
    Error fault;
} Finding;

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

static const char *const bundled_paths[] = {CAMPAIGN_FOLDER, RANGE_FILE};

typedef struct {
    LevelSet *sets[COUNT_OF(bundled_paths)]; // NULL where one is missing
} Bundled;

static void examine(Finding *out, const char *path, const LevelSet *maps, const Bundled *bundled)
{
    *out = (Finding){.file = path_of(path), .playback.mismatch_tic = -1};
    text_make_printable(out->file.text);
    Buffer file;
    if (!file_read(&file, path, &out->fault))
        return;
    Playback *playback = &out->playback;
    if (playback_open(playback, buffer_bytes(&file), maps, 0, &out->fault)) {
        out->in_sync = playback_check(playback, &out->fault);
        for (int i = 0; i < COUNT_OF(bundled->sets); i++)
            out->bundled |= bundled->sets[i] && playback_is_of_set(playback, bundled->sets[i]);
    } else {
        bool needs_maps = !maps && playback->replay.shelf && playback->replay.shelf->origin.classic;
        if (needs_maps && playback->replay.count > 0)
            error_prepend(&out->fault, "--maps is needed: ");
        playback_close(playback);
        playback->mismatch_tic = -1;
    }
    error_prepend(&out->fault, "%s: ", path);
    buffer_free(&file);
}

static bool is_finished(const Finding *finding)
{
    return finding->in_sync && finding->playback.card.finished;
}

static unsigned categories_of(const Finding *finding)
{
    return finding->in_sync ? scorecard_categories(&finding->playback.card) : 0;
}

// The game's own controls never go past PACE_RUN, though the 1992 game's could.
static int top_pace(const Playback *playback)
{
    int top = 0;
    for (int i = 0; i < playback->timeline.count; i++) {
        Command command = playback->timeline.commands[i];
        top = max_int(top, max_int(abs(command.forward), abs(command.sideways)));
    }
    return top;
}

static void print_leg(const Leg *leg)
{
    printf("  %3d %-24s %10s  kills %d/%d, secrets %d/%d, treasure %d/%d, deaths %d  %s%s\n",
           leg->level_number, leg->name.text, clock_text(leg->end_tics - leg->start_tics).text,
           leg->found.kills, leg->total.kills, leg->found.secrets, leg->total.secrets,
           leg->found.treasure, leg->total.treasure, leg->deaths, hash_text(leg->hash).text,
           leg->finished ? "" : "  unfinished");
}

static void print_finding(const Finding *finding)
{
    const Playback *playback = &finding->playback;
    const Game *game = playback->game;
    if (!finding->in_sync) {
        printf("%s: rejected\n", finding->file.text);
        return;
    }
    const RunProgress *claim = &playback->replay.claim;
    Name categories = names_of_bits(categories_of(finding), category_names, CATEGORY_COUNT);
    Name aids = names_of_bits(game->aids, aid_names, AID_COUNT);
    printf("%s: in sync; %s the %s; %s (%d tics)\n", finding->file.text,
           is_finished(finding) ? "finished" : "did not finish", goal_names[playback->card.goal],
           clock_text(game->run_tics).text, game->run_tics);
    printf("  difficulty %d, %s rules, seed %d, %s\n", game->setup.difficulty,
           rules_name(game->setup.rules), game->setup.seed,
           finding->bundled ? "the bundled maps" : "not the bundled maps");
    printf("  categories: %s; aids: %s\n", categories.text[0] ? categories.text : "none",
           game->aids ? aids.text : "none");
    for (int i = 0; i < playback->card.leg_count; i++)
        print_leg(&playback->card.legs[i]);
    if (claim->real.real_ms > 0)
        printf("  claimed, not provable: %.2f s of real time, %.2f s of it in %d pauses\n",
               (double)claim->real.real_ms / 1000, (double)claim->real.paused_ms / 1000,
               claim->real.pauses);
    if (game->setup.step_tics != 1 || top_pace(playback) > PACE_RUN)
        printf("  not made by this game's controls: steps of %d tics, and a pace of up to %d\n",
               game->setup.step_tics, top_pace(playback));
    if (!claim->last)
        printf("  the recording was never closed, as after a crash\n");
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

static void add_finding(cJSON *run, Finding *finding)
{
    static const Game no_game;
    const Playback *playback = &finding->playback;
    bool opened = playback->game != NULL;
    const Game *game = opened ? playback->game : &no_game;
    text_make_printable(finding->fault.text);
    cJSON_AddStringToObject(run, "file", finding->file.text);
    cJSON_AddBoolToObject(run, "in_sync", finding->in_sync);
    cJSON_AddBoolToObject(run, "finished", is_finished(finding));
    add_text_if(run, "error", finding->in_sync ? NULL : finding->fault.text);
    json_add_if(run, "first_mismatch_tic", playback->mismatch_tic >= 0, playback->mismatch_tic);
    add_text_if(run, "goal", opened ? goal_names[playback->card.goal] : NULL);
    json_add_if(run, "difficulty", opened, game->setup.difficulty);
    add_text_if(run, "rules", opened ? rules_name(game->setup.rules) : NULL);
    json_add_if(run, "seed", opened, game->setup.seed);
    json_add_if(run, "step_tics", opened, game->setup.step_tics);
    json_add_if(run, "top_pace", opened, top_pace(playback));
    cJSON_AddNumberToObject(run, "tics", game->run_tics);
    cJSON_AddStringToObject(run, "time", clock_text(game->run_tics).text);
    cJSON_AddBoolToObject(run, "bundled", finding->bundled);
    add_names(run, "categories", categories_of(finding), category_names, CATEGORY_COUNT);
    add_names(run, "aids", game->aids, aid_names, AID_COUNT);
    cJSON *levels = cJSON_AddArrayToObject(run, "levels");
    for (int i = 0; i < playback->card.leg_count; i++)
        add_leg(json_add_object(levels), &playback->card.legs[i]);
    add_claims(cJSON_AddObjectToObject(run, "claimed"), &playback->replay.claim);
}

Status command_verify(const Options *options, Error *error)
{
    const char *maps_path = option_text(options, OPTION_MAPS);
    LevelSet *maps = maps_path ? level_set_open(maps_path, error) : NULL;
    if (maps_path && !maps)
        return STATUS_BAD_INPUT;
    Error ignored; // then no map is a bundled one
    Bundled bundled;
    for (int i = 0; i < COUNT_OF(bundled.sets); i++)
        bundled.sets[i] = level_set_open(startup_data_path(bundled_paths[i]).text, &ignored);
    cJSON *root = option_given(options, OPTION_JSON) ? cJSON_CreateObject() : NULL;
    cJSON *runs = cJSON_AddArrayToObject(root, "runs");

    bool all_in_sync = true;
    for (int i = 0; i < options->operand_count; i++) {
        Finding finding;
        examine(&finding, options->operands[i], maps, &bundled);
        if (root)
            add_finding(json_add_object(runs), &finding);
        else
            print_finding(&finding);
        if (!finding.in_sync)
            fprintf(stderr, "ironkeep: %s\n", finding.fault.text);
        all_in_sync &= finding.in_sync;
        playback_close(&finding.playback);
    }
    bool printed = !root || json_print(root, error);
    cJSON_Delete(root);
    for (int i = 0; i < COUNT_OF(bundled.sets); i++)
        level_set_close(bundled.sets[i]);
    level_set_close(maps);
    return status_of(printed && all_in_sync);
}
