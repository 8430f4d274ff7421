#include <string.h>

#include "game/game_fields.h"
#include "store/level_chunks.h"
#include "store/recorder.h"
#include "store/tas_script.h"

typedef struct {
    TasScript script;
    const char *name;
    LevelStore *levels; // until the game has them
    Buffer state;       // the game that it begins from; empty for a new one
    Game *game;
    Error *error;
} Staging;

static bool fail_at(const Staging *stage, int line)
{
    return line ? error_prefix(stage->error, "%s:%d: ", stage->name, line)
                : error_prefix(stage->error, "%s: ", stage->name);
}

static bool read_carried(Staging *stage)
{
    ChunkReader in;
    Chunk chunk;
    Error *error = stage->error;
    bool done = chunks_open(&in, buffer_bytes(&stage->script.levels), &tas_levels_kind, error);
    while (done && chunks_remain(&in)) {
        done = chunk_read(&chunk, &in, error);
        if (done && chunk_is_for_level_store(&chunk))
            done = level_store_read_chunk(stage->levels, &chunk, error);
        else if (done && chunk_is(&chunk, "GAME") && !stage->state.data)
            done = bytes_inflate(&stage->state, chunk.content, FILE_MAX_BYTES, error);
        else if (done)
            done = chunk_skip(&chunk, error);
    }
    return done || error_prefix(error, "the levels cannot be read: ");
}

// Those that were carried keep the meaning that they had, unless the header now names others.
static bool choose_modifiers(Staging *stage)
{
    const char *names = stage->script.modifiers.text;
    Modifiers *held = &stage->levels->modifiers;
    ModifierSet set = 0;
    if (strcmp(names, held->names.text) == 0)
        return true;
    if (names[0] && strcmp(names, "none") != 0 && !modifier_set_add(&set, names, stage->error))
        return false;
    Modifiers named = modifiers_of(set);
    if (strcmp(named.names.text, held->names.text) == 0)
        return true;
    *held = named;
    return !stage->state.data ||
           error_set(stage->error, "the run begins in mid-game, so this cannot be changed");
}

static bool check_header_against_state(const Staging *stage)
{
    const TasScript *script = &stage->script;
    const Setup *typed = &script->setup;
    const Setup *stored = &stage->game->setup;
    const bool differs[TAS_KEY_COUNT] = {
        [TAS_LEVEL] = script->level_number != stage->game->level_number,
        [TAS_DIFFICULTY] = typed->difficulty != stored->difficulty,
        [TAS_SEED] = typed->seed != stored->seed,
        [TAS_RULES] = typed->rules != stored->rules,
        [TAS_STEP_TICS] = typed->step_tics != stored->step_tics,
        [TAS_GOD] = typed->god_mode != stored->god_mode,
        [TAS_SHAREWARE] = typed->shareware != stored->shareware,
    };
    for (int key = 0; key < TAS_KEY_COUNT; key++) {
        if (differs[key] && script->key_lines[key]) {
            error_format(stage->error, "the run begins in mid-game, so this cannot be changed");
            return fail_at(stage, script->key_lines[key]);
        }
    }
    return true;
}

static bool start_game(Staging *stage, const LevelSet *set)
{
    TasScript *script = &stage->script;
    bool carries = script->levels.size > 0;
    LevelStore *levels = stage->levels =
        carries ? level_store_create(set) : level_store_of_set(set);
    if (!levels)
        return error_no_memory(stage->error);
    if (carries && !read_carried(stage))
        return fail_at(stage, script->levels_line);
    if (!choose_modifiers(stage))
        return fail_at(stage, script->key_lines[TAS_MODIFIERS]);
    if (!script->key_lines[TAS_RULES])
        script->setup.rules = levels->origin.classic ? RULES_CLASSIC : RULES_MODERN;
    int first = script->level_number ? script->level_number : level_store_after(levels, 0);
    stage->game = stage->state.data ? game_unpack(levels, buffer_bytes(&stage->state), stage->error)
                                    : game_open(levels, first, script->setup, stage->error);
    if (!stage->game && levels->origin.classic && !level_set_classic_files(set))
        error_prepend(stage->error, "--maps is needed: ");
    if (!stage->game)
        return fail_at(stage, script->key_lines[TAS_LEVEL]);
    stage->levels = NULL;
    if (stage->state.data && !(stage->game->aids & (AID_AT | AID_RELOAD)) &&
        stage->game->run_tics == 0)
        stage->game->aids |= AID_SAVES; // so that it is stored whole again
    return !stage->state.data || check_header_against_state(stage);
}

static bool has_ended(const Game *game, RunGoal goal)
{
    return game->state == GAME_OVER || game->state == GAME_WON ||
           (game->state == GAME_LEVEL_DONE && goal == GOAL_LEVEL);
}

static bool play(const Staging *stage, Recorder *recorder, Error *warning)
{
    const TasScript *script = &stage->script;
    Game *game = stage->game;
    for (int i = 0; i < script->count; i++) {
        const TasStretch *stretch = &script->stretches[i];
        for (int step = 0; step < stretch->count; step++) {
            if (has_ended(game, script->goal)) {
                error_format(warning, "%s:%d: warning: the run ends here, so the rest is left out",
                             stage->name, stretch->line);
                return true;
            }
            if (game->state != GAME_PLAYING && !game_continue(game, stage->error))
                return fail_at(stage, stretch->line);
            game_step(game, stretch->command, NULL);
            if (!recorder_step(recorder, game, stretch->command, stage->error))
                return fail_at(stage, stretch->line);
        }
    }
    return true;
}

bool tas_to_replay(Buffer *out, Bytes text, const char *name, const LevelSet *set, Error *warning,
                   Error *error)
{
    Staging stage = {.name = name, .error = error};
    Recorder recorder = {0};
    warning->text[0] = '\0';
    bool done = tas_script_read(&stage.script, text, name, error) && start_game(&stage, set);
    if (done) {
        RunLabel label = {stage.script.goal, .runner = stage.script.runner.text};
        stage.game->aids |= stage.script.aids | AID_TOOL;
        done = recorder_start_on(&recorder, stage.game, label, error) &&
               play(&stage, &recorder, warning);
        recorder_close(&recorder, stage.game);
    }
    done = done && (!recorder.out.bytes.failed || error_no_memory(error));
    if (!done)
        recorder_free(&recorder);
    *out = recorder.out.bytes;
    game_free(stage.game);
    level_store_free(stage.levels);
    buffer_free(&stage.state);
    tas_script_free(&stage.script);
    return done;
}
