#include "store/verification.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/level_hashes.h"
#include "game/run_text.h"
#include "store/released_maps.h"

static uint64_t hash_of_route(const Playback *playback)
{
    const Scorecard *card = &playback->card;
    uint64_t hash = 0;
    for (const Leg *leg = card->legs; leg < card->legs + card->leg_count; leg++)
        hash = hash_mix(hash + course_level_hash(leg->course_hash, leg->ballistic) + leg->exit +
                        (leg->ballistic ? leg->arsenal : 0));
    return hash + modifiers_hash(&playback->game->levels->modifiers);
}

// A level can retune a weapon that is carried into it, and that it does not place itself.
static uint64_t carried_arsenal(const CourseMap *map, int number)
{
    const CourseLevel *level = &map->levels[number];
    return map->course.goal == GOAL_CAMPAIGN && level->ballistic ? level->arsenal : 0;
}

static uint64_t hash_of_course(const CourseMap *map, const Scorecard *card)
{
    LevelExit end = course_end_of(&map->course, card);
    uint64_t hash = hash_mix(map->course.content + (uint64_t)end.level_number) + end.exit;
    for (int number = 1; number <= LEVEL_SET_MAX_LEVELS; number++)
        hash += carried_arsenal(map, number) * (2 * (uint64_t)number + 1);
    return hash_mix(hash);
}

static bool map_from_trusted(CourseMap *map, const Playback *playback, const LevelSet *set)
{
    const Scorecard *card = &playback->card;
    Error ignored; // then it is not of that set
    Game *game = set ? game_start_modified(set, card->legs[0].level_number, playback->game->setup,
                                           &playback->game->levels->modifiers, &ignored)
                     : NULL;
    bool same = game && level_course_hash(&game->level, game->setup.difficulty).layout ==
                            card->legs[0].course_hash.layout;
    if (same)
        course_map_of(map, game, card->goal);
    game_free(game);
    same = same && !map->is_partial && course_admits(map, card);
    for (const Leg *leg = card->legs; same && leg < card->legs + card->leg_count; leg++)
        same = map->course.goal == GOAL_LEVEL || !map->levels[leg->level_number].ballistic ||
               leg->arsenal == carried_arsenal(map, leg->level_number);
    return same;
}

static bool map_from_file(CourseMap *map, const Playback *playback)
{
    const Scorecard *card = &playback->card;
    Error ignored; // it has been opened once already
    Game *game = game_open(playback->game->levels, card->legs[0].level_number,
                           playback->game->setup, &ignored);
    if (!game)
        return false;
    course_map_of(map, game, card->goal);
    game->levels = NULL;
    game_free(game);
    return !map->is_partial && course_admits(map, card);
}

// A run that lacks a level of its course is never matched with another stranger's file, which could
// hold a secret floor of its own making.
static void find_course(Verification *found, const TrustedMaps *maps, int released, CourseMap *map)
{
    const Playback *playback = &found->playback;
    const Scorecard *card = &playback->card;
    const LevelSet *sets[] = {maps->bundled[PLACE_CAMPAIGN], maps->bundled[PLACE_RANGE],
                              maps->given};
    bool is_trusted = false;
    for (int i = 0; i < COUNT_OF(sets) && !is_trusted; i++)
        is_trusted = map_from_trusted(map, playback, sets[i]);
    if (!is_trusted && released) {
        const Leg *last = scorecard_leg(card);
        found->proof = PROOF_EARLIER;
        found->course =
            hash_mix(hash_mix(hash_mix((uint64_t)released) + (uint64_t)card->legs[0].level_number) +
                     (uint64_t)last->level_number * OUTCOME_COUNT + last->exit) +
            modifiers_hash(&playback->game->levels->modifiers);
    } else if (is_trusted || map_from_file(map, playback)) {
        found->proof = PROOF_WHOLE;
        found->course = hash_of_course(map, card);
    }
}

static void identify(Verification *found, const TrustedMaps *maps)
{
    const Playback *playback = &found->playback;
    int released = released_set_number(playback);
    found->place = released ? released_place(playback) : PLACE_UNKNOWN;
    for (uint32_t place = 0; !found->place && place < COUNT_OF(maps->bundled); place++)
        if (maps->bundled[place] && playback_is_of_set(playback, maps->bundled[place]))
            found->place = place;
    found->course = hash_of_route(playback);
    CourseMap *map = verification_is_finished(found) ? malloc(sizeof *map) : NULL;
    if (map)
        find_course(found, maps, released, map);
    free(map);
}

void verification_run(Verification *out, Bytes file, const TrustedMaps *maps)
{
    *out = (Verification){0};
    Playback *playback = &out->playback;
    if (playback_open(playback, file, maps->given, 0, &out->fault)) {
        out->in_sync = playback_check(playback, &out->fault);
        identify(out, maps);
        return;
    }
    const Replay *replay = &playback->replay;
    out->needs_maps =
        !maps->given && replay->levels && replay->levels->origin.classic && replay->count > 0;
    playback_close(playback);
    playback->mismatch_tic = -1;
}

int replay_top_pace(const Playback *playback)
{
    int top = 0;
    for (int i = 0; i < playback->timeline.count; i++) {
        Command command = playback->timeline.commands[i];
        top = max_int(top, max_int(abs(command.forward), abs(command.sideways)));
    }
    return top;
}

static bool replay_has_own_controls(const Playback *playback)
{
    return playback->game->setup.step_tics == 1 && replay_top_pace(playback) <= PACE_RUN;
}

bool replay_is_of_one_level(const Playback *playback)
{
    const LevelStore *levels = playback->game->levels;
    return playback->card.goal == GOAL_LEVEL ||
           !level_store_after(levels, level_store_after(levels, 0)) ||
           (playback->card.finished && playback->card.leg_count == 1);
}

// Anyone can give maps any name, so they are also told apart by the course's hash.
static CourseText maps_text(const Verification *found)
{
    const Origin *origin = &found->playback.game->levels->origin;
    if (found->place)
        return found->place == PLACE_RANGE ? (CourseText){"the bundled range"}
                                           : (CourseText){"the bundled campaign"};
    CourseText out;
    text_format(out.text, sizeof out.text, "%s \"%s\" [%08" PRIx32 "]",
                origin->classic ? "the classic data" : "the custom maps", origin->name.text,
                (uint32_t)(found->course >> 32));
    return out;
}

CourseText verification_course_text(const Verification *found)
{
    const Scorecard *card = &found->playback.card;
    const Leg *last = scorecard_leg(card);
    bool alone = replay_is_of_one_level(&found->playback);
    CourseText end = {""};
    if (!alone && card->finished)
        text_format(end.text, sizeof end.text, " to floor %d (%s)", last->level_number,
                    last->name.text);
    else if (!alone)
        end = (CourseText){" to the end"};
    CourseText out;
    text_format(out.text, sizeof out.text, "%s, %sfloor %d (%s)%s%s", maps_text(found).text,
                alone ? "" : "from ", card->legs[0].level_number, card->legs[0].name.text, end.text,
                card->finished && last->exit == OUTCOME_SECRET_EXIT ? ", by the secret exit"
                : card->finished && last->exit == OUTCOME_VICTORY   ? ", by a victory"
                                                                    : "");
    return out;
}

static void warn_of_clock(Buffer *out, const Playback *playback)
{
    const RunProgress *claim = &playback->replay.claim;
    int64_t game_ms = (int64_t)playback->game->run_tics * 1000 / TICS_PER_SECOND;
    if (claim->real.pauses > 0)
        buffer_print(out, "it had %s, of %s in all\n", count_text(claim->real.pauses, "pause").text,
                     real_time_text(claim->real.paused_ms).text);
    if (!playback->game->aids && claim->real.real_ms > 0 && claim->real.real_ms < game_ms - 1000)
        buffer_print(out, "it claims less real time than its steps take\n");
    if (!claim->last)
        buffer_print(out, "the recording was never closed, as after a crash\n");
}

void verification_warn(Buffer *out, const Verification *found)
{
    const Playback *playback = &found->playback;
    const Game *game = playback->game;
    if (!replay_has_own_controls(playback))
        buffer_print(out,
                     "not made by this game's controls: steps of %d tics, and a pace of up to %d\n",
                     game->setup.step_tics, replay_top_pace(playback));
    warn_of_clock(out, playback);
    if (!modifiers_are_current(&game->levels->modifiers))
        buffer_print(out, "its modifiers are not what this release means by their names\n");
    if (strcmp(rules_name(game->setup.rules), "custom") == 0)
        buffer_print(out, "its rules are those of no release\n");
    if (found->proof == PROOF_EARLIER)
        buffer_print(out, "it is on an earlier release's maps, which have changed since\n");
    if (found->proof == PROOF_ROUTE && verification_is_finished(found) && !game->aids)
        buffer_print(out, "it lacks a floor of its course, so only --maps can rank it against "
                          "runs by other routes\n");
}
