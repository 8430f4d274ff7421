#include "store/playback.h"

#include "game/game_fields.h"
#include "game/level_hashes.h"
#include "game/run_text.h"
#include "sim/world_fields.h"

// The first release took blank slots for levels.
static bool lists_same_levels(const LevelStore *levels, const LevelSet *set)
{
    const ClassicSlot *slots = level_set_classic(set)->archive.slots;
    bool as_now = true;
    bool with_blanks = true;
    for (int number = 1; number <= LEVEL_SET_MAX_LEVELS; number++) {
        bool listed = levels->slots[number].exists;
        as_now &= listed == level_set_has(set, number);
        with_blanks &= listed == (number <= CLASSIC_SLOT_COUNT && slots[number - 1].used);
    }
    return as_now || with_blanks;
}

static bool start_game(Playback *playback, Error *error)
{
    Replay *replay = &playback->replay;
    LevelStore *levels = replay->levels;
    bool resumed = replay->state.data;
    Game *game = resumed ? game_unpack(levels, buffer_bytes(&replay->state), error)
                         : game_open(levels, replay->start.level_number, replay->setup, error);
    if (!game)
        return false;
    playback->game = game;
    replay->levels = NULL;

    game->aids |=
        replay->claim.aids | (game->setup.god_mode || game->world->god_mode ? AID_GOD : 0);
    uint32_t start_midway =
        AID_AT | AID_RELOAD | AID_GOD | AID_INSPECT | AID_TAKEOVER | AID_RESTART | AID_DIFFICULTY;
    if (resumed && !(game->aids & start_midway))
        game->aids |= AID_SAVES; // whatever the file says, it did not start from the beginning
    return !levels->origin.classic || replay->start.goal == GOAL_LEVEL ||
           lists_same_levels(levels, levels->set) ||
           error_set(error, "the classic data is different: %s has other levels than \"%s\" had",
                     level_set_path(levels->set), levels->origin.name.text);
}

bool playback_open(Playback *out, Bytes file, const LevelSet *set, size_t seek_bytes, Error *error)
{
    *out = (Playback){.mismatch_tic = -1};
    if (!replay_parse(&out->replay, file, set, error) || !start_game(out, error) ||
        !timeline_start(&out->timeline, out->game, seek_bytes, error))
        return false;
    out->timeline.commands = out->replay.commands;
    out->timeline.count = out->replay.count;
    out->replay.commands = NULL;
    return scorecard_start(&out->card, out->game, out->replay.start.goal, error);
}

bool playback_load(Playback *out, const char *path, const LevelSet *set, Error *error)
{
    *out = (Playback){.mismatch_tic = -1};
    Buffer file;
    bool done =
        file_read(&file, path, error) && (playback_open(out, buffer_bytes(&file), set, 0, error) ||
                                          error_prefix(error, "%s: ", path));
    buffer_free(&file);
    return done;
}

void playback_close(Playback *playback)
{
    scorecard_free(&playback->card);
    timeline_free(&playback->timeline);
    game_free(playback->game);
    replay_free(&playback->replay);
    *playback = (Playback){0};
}

static bool mismatch(Playback *playback, const char *cause, Error *error)
{
    playback->mismatch_tic = playback->game->run_tics;
    return error_set(error, "out of sync at tic %d (%s): %s", playback->mismatch_tic,
                     clock_text(playback->mismatch_tic).text, cause);
}

static bool check_hashes(Playback *playback, bool one_is_due, Error *error)
{
    const Replay *replay = &playback->replay;
    for (; playback->next_checkpoint < replay->checkpoint_count; playback->next_checkpoint++) {
        Checkpoint checkpoint = replay->checkpoints[playback->next_checkpoint];
        if (checkpoint.position != playback->timeline.position)
            break;
        if (checkpoint.hash != world_hash(playback->game->world, replay->start.edition))
            return mismatch(playback, "the world is not the one that was recorded", error);
        one_is_due = false;
    }
    return !one_is_due || mismatch(playback, "the file has no hash for this moment", error);
}

bool playback_check_step(Playback *playback, Error *error)
{
    Game *game = playback->game;
    if (playback->card.finished || game->state == GAME_OVER || game->state == GAME_WON)
        return mismatch(playback, "the run has ended, but its commands go on", error);
    Events events;
    int32_t second = game->run_tics / TICS_PER_SECOND;
    if (!timeline_advance(&playback->timeline, game, &events, error) ||
        !scorecard_follow(&playback->card, game, &events, error))
        return false;
    const StoredLevel *slot = &game->levels->slots[game->level_number];
    if (!slot->held || slot->hash != scorecard_leg(&playback->card)->hash)
        return mismatch(playback, "the level is not the one that was recorded", error);
    return check_hashes(
        playback, game->run_tics / TICS_PER_SECOND != second || game->state != GAME_PLAYING, error);
}

bool playback_check(Playback *playback, Error *error)
{
    const Replay *replay = &playback->replay;
    while (!playback_at_end(playback))
        if (!playback_check_step(playback, error))
            return false;
    if (!check_hashes(playback, false, error))
        return false;
    if (playback->next_checkpoint < replay->checkpoint_count)
        return mismatch(playback, "the commands have ended, but the hashes go on", error);
    int32_t tics = playback->game->run_tics;
    if (replay->count > 0 && replay->claim.tics != tics)
        return error_set(error, "the file claims a time of %s, but its commands take %s",
                         clock_text(replay->claim.tics).text, clock_text(tics).text);
    return !replay->torn ||
           error_set(error, "the file is damaged: it is cut short, and is sound only up to %s",
                     clock_text(tics).text);
}

// `own` is the set's level store, which says where the leg's exit would lead there.
static bool leg_is_of_set(const Playback *playback, const LevelStore *own, int index)
{
    const Scorecard *card = &playback->card;
    const Leg *leg = &card->legs[index];
    Level played = {0};
    Level theirs = {0};
    Error ignored;
    bool same = level_store_load(&played, playback->game->levels, leg->level_number, &ignored) &&
                level_set_load(&theirs, own->set, leg->level_number, &ignored) &&
                level_exact_hash(&played) == level_exact_hash(&theirs);
    // A level can retune a weapon that is carried into it, and that it does not place itself.
    if (same && card->goal == GOAL_CAMPAIGN)
        same = level_arsenal_hash(&played) == level_arsenal_hash(&theirs);
    Progression links = progression_with(theirs.progression, leg->next_level);
    bool is_last = index == card->leg_count - 1;
    if (same && card->goal == GOAL_CAMPAIGN && (!is_last || card->finished))
        same = game_level_after(own, playback->game->setup.rules, leg->level_number, &links,
                                leg->exit) == (is_last ? 0 : leg[1].level_number);
    level_free(&played);
    level_free(&theirs);
    return same;
}

bool playback_is_of_set(const Playback *playback, const LevelSet *set)
{
    LevelStore *own = level_store_of_set(set);
    bool same = own != NULL;
    for (int i = 0; same && i < playback->card.leg_count; i++)
        same = leg_is_of_set(playback, own, i);
    level_store_free(own);
    return same;
}
