#include <inttypes.h>
#include <string.h>

#include "core/text/base64.h"
#include "game/run_text.h"
#include "store/level_chunks.h"
#include "store/tas.h"

const FileKind tas_levels_kind = {{'I', 'K', 'T', 'A', 'S', 0, '\r', '\n'}, 1, "block of levels"};

// The modern rules grow, so their number of mends is spelt out.
static void write_rules(Buffer *out, Rules rules)
{
    int mends = 0;
    while (rules >> mends)
        mends++;
    buffer_print(out, "rules: %s", rules_name(rules));
    if (rules != RULES_CLASSIC)
        buffer_print(out, " %" PRIu32,
                     strcmp(rules_name(rules), "custom") == 0 ? rules : (uint32_t)mends);
    buffer_print(out, "\n");
}

static void write_header(Buffer *out, const Playback *playback)
{
    const Game *game = playback->game;
    Setup setup = game->setup;
    buffer_print(
        out,
        "; An Ironkeep run. Each input line is a number of %s, then what is held:\n"
        "; forward, back, left or right, with a pace unless it is %d; turn left or turn right,\n"
        "; with degrees for each; fire, use, slow, weapon N; or wait.\n"
        "level: %d\ngoal: %s\ndifficulty: %d\nseed: %d\n",
        setup.step_tics == 1 ? "tics" : "steps", PACE_RUN, game->level_number,
        playback->card.goal == GOAL_LEVEL ? "level" : "campaign", setup.difficulty, setup.seed);
    write_rules(out, setup.rules);
    if (setup.step_tics != 1)
        buffer_print(out, "step-tics: %d\n", setup.step_tics);
    buffer_print(out, "%s%s", setup.god_mode ? "god: yes\n" : "",
                 setup.shareware ? "shareware: yes\n" : "");
    if (game->levels->modifiers.text[0])
        buffer_print(out, "modifiers: %s\n", game->levels->modifiers.names.text);
    buffer_print(out, "aids: %s\n",
                 names_of_bits(game->aids | AID_TOOL, aid_names, AID_COUNT).text);
    if (playback->replay.start.runner.text[0]) {
        buffer_print(out, "runner: ");
        phrase_write_quoted(out, playback->replay.start.runner.text);
        buffer_print(out, "\n");
    }
}

// Comments say what happened and never when, so a tic saved early on changes no later line.
static void write_landmarks(Buffer *out, const World *world, Tally before, unsigned keys)
{
    if (world->found.kills != before.kills)
        buffer_print(out, "  ; kill %d", world->found.kills);
    if (world->found.secrets != before.secrets)
        buffer_print(out, "  ; secret %d", world->found.secrets);
    if (world->found.treasure != before.treasure)
        buffer_print(out, "  ; treasure %d", world->found.treasure);
    if (world->player.inventory.keys != keys)
        buffer_print(out, "  ; a key");
    if (world->outcome != OUTCOME_NONE)
        buffer_print(out, "  ; %s",
                     world->outcome == OUTCOME_DIED ? "death" : exit_names[world->outcome]);
}

static bool write_stretch(Buffer *out, Playback *playback, Error *error)
{
    const Timeline *timeline = &playback->timeline;
    Game *game = playback->game;
    bool goes_on = game->state == GAME_DIED || game->state == GAME_LEVEL_DONE;
    if (goes_on && !playback->card.finished && !game_continue(game, error))
        return false;
    if (goes_on || timeline->position == 0)
        buffer_print(out, "\n; Floor %d: %s\n", game->level_number, game->level.name.text);
    Command command = timeline->commands[timeline->position];
    Tally found = game->world->found;
    unsigned keys = game->world->player.inventory.keys;
    int count = 0;
    do {
        if (!playback_check_step(playback, error))
            return false;
        count++;
    } while (!playback_at_end(playback) && game->state == GAME_PLAYING &&
             memcmp(&timeline->commands[timeline->position], &command, sizeof command) == 0);
    buffer_print(out, "%3d ", count);
    tas_write_command(out, command);
    write_landmarks(out, game->world, found, keys);
    buffer_print(out, "\n");
    return true;
}

static void write_levels(Buffer *out, const Playback *playback)
{
    const LevelStore *levels = playback->game->levels;
    ChunkWriter chunks = chunks_begin(&tas_levels_kind);
    level_store_write_list(&chunks, levels);
    for (int number = 0; (number = level_store_after(levels, number));)
        if (levels->slots[number].held)
            level_store_write_level(&chunks, levels, number);
    if (playback->replay.state.data) {
        Buffer packed = {0};
        buffer_deflate(&packed, buffer_bytes(&playback->replay.state));
        chunk_write_buffer(&chunks, "GAME", &packed);
    }
    buffer_print(
        out, "\n[levels]\n; Not for editing. With all of this taken out, it plays on --maps.\n");
    base64_encode(out, buffer_bytes(&chunks.bytes));
    out->failed |= chunks.bytes.failed;
    buffer_free(&chunks.bytes);
}

bool tas_write(Buffer *out, Playback *playback, Error *error)
{
    write_header(out, playback);
    buffer_print(out, "\n[inputs]\n");
    while (!playback_at_end(playback))
        if (!write_stretch(out, playback, error))
            return false;
    write_levels(out, playback);
    return playback_check(playback, error) && (!out->failed || error_no_memory(error)) &&
           (out->size <= FILE_MAX_BYTES ||
            error_set(error, "as text it would be past the limit of 64 MiB for a file"));
}
