// Plays replays with no display, and reports what it worked out itself.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "core/text/text.h"
#include "game/run_text.h"
#include "platform/data_folder.h"
#include "play/maps.h"
#include "store/released_maps.h"

typedef struct {
    Path file;
    Playback playback; // has no game if the file could not be opened
    bool in_sync;
    uint32_t place; // PLACE_UNKNOWN unless its maps are bundled with this release or an earlier one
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

static const char *const bundled_paths[] = {
    [PLACE_CAMPAIGN] = CAMPAIGN_FOLDER, [PLACE_RANGE] = RANGE_FILE};

typedef struct {
    LevelSet *sets[COUNT_OF(bundled_paths)]; // by place; NULL where one is missing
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
        out->place = released_place(playback);
        for (uint32_t place = 0; !out->place && place < COUNT_OF(bundled->sets); place++)
            if (bundled->sets[place] && playback_is_of_set(playback, bundled->sets[place]))
                out->place = place;
    } else {
        bool needs_maps =
            !maps && playback->replay.levels && playback->replay.levels->origin.classic;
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

typedef struct {
    char text[4 * sizeof(Name)];
} CourseText;

static bool is_of_one_level(const Playback *playback)
{
    const LevelStore *levels = playback->game->levels;
    return playback->card.goal == GOAL_LEVEL ||
           !level_store_after(levels, level_store_after(levels, 0)) ||
           (playback->card.finished && playback->card.leg_count == 1);
}

// Anyone can give maps any name, so they are also told apart by the levels that were played.
static CourseText maps_text(const Finding *finding)
{
    const Scorecard *card = &finding->playback.card;
    const Origin *origin = &finding->playback.game->levels->origin;
    if (finding->place)
        return finding->place == PLACE_RANGE ? (CourseText){"the bundled range"}
                                             : (CourseText){"the bundled campaign"};
    uint64_t hash = 0;
    for (const Leg *leg = card->legs; leg < card->legs + card->leg_count; leg++)
        hash = hash_mix(hash + course_level_hash(leg->course_hash, leg->ballistic));
    CourseText out;
    text_format(out.text, sizeof out.text, "%s \"%s\" [%.8s]",
                origin->classic ? "the classic data" : "the custom maps", origin->name.text,
                hash_text(hash).text);
    return out;
}

static CourseText course_text(const Finding *finding)
{
    const Scorecard *card = &finding->playback.card;
    const Leg *last = scorecard_leg(card);
    bool alone = is_of_one_level(&finding->playback);
    CourseText end = {""};
    if (!alone && card->finished)
        text_format(end.text, sizeof end.text, " to floor %d (%s)", last->level_number,
                    last->name.text);
    else if (!alone)
        end = (CourseText){" to the end"};
    CourseText out;
    text_format(out.text, sizeof out.text, "%s, %sfloor %d (%s)%s%s", maps_text(finding).text,
                alone ? "" : "from ", card->legs[0].level_number, card->legs[0].name.text, end.text,
                card->finished && last->exit == OUTCOME_SECRET_EXIT ? ", by the secret exit"
                : card->finished && last->exit == OUTCOME_VICTORY   ? ", by a victory"
                                                                    : "");
    return out;
}

static Name goal_text(const Playback *playback)
{
    int first = playback->card.legs[0].level_number;
    Name text = name_of(goal_names[is_of_one_level(playback) ? GOAL_LEVEL : GOAL_CAMPAIGN]);
    if (!is_of_one_level(playback) && first != level_store_after(playback->game->levels, 0))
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
           is_finished(finding) ? "finished" : "did not finish", goal_text(playback).text,
           clock_text(game->run_tics).text, game->run_tics);
    printf("  course: %s\n", course_text(finding).text);
    printf("  difficulty %d, %s rules, seed %d, %s\n", game->setup.difficulty,
           rules_name(game->setup.rules), game->setup.seed,
           finding->place ? "the bundled maps" : "not the bundled maps");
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
    add_text_if(run, "course", opened ? course_text(finding).text : NULL);
    json_add_if(run, "difficulty", opened, game->setup.difficulty);
    add_text_if(run, "rules", opened ? rules_name(game->setup.rules) : NULL);
    json_add_if(run, "seed", opened, game->setup.seed);
    json_add_if(run, "step_tics", opened, game->setup.step_tics);
    json_add_if(run, "top_pace", opened, top_pace(playback));
    cJSON_AddNumberToObject(run, "tics", game->run_tics);
    cJSON_AddStringToObject(run, "time", clock_text(game->run_tics).text);
    cJSON_AddBoolToObject(run, "bundled", finding->place != PLACE_UNKNOWN);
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
    Bundled bundled = {0};
    for (int i = PLACE_CAMPAIGN; i < COUNT_OF(bundled.sets); i++)
        bundled.sets[i] = level_set_open(data_path(bundled_paths[i]).text, &ignored);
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
