#include "play/fixture.h"

#include <stdlib.h>

#include "core/text/text.h"

static void keep_message(void *context, const char *text, bool is_fault)
{
    Fixture *fixture = context;
    text_copy(fixture->message, sizeof fixture->message, text);
    fixture->faults += is_fault;
}

Fixture *fixture_open(const char *first_floor)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    require(fixture);
    fixture->home = scratch_folder();
    fixture->maps = scratch_folder();
    fixture->data = source_path(".");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        fixture->settings.values[setting] = setting_defs[setting].initial;
    fixture->play.host = (Host){fixture->home.text, fixture->data.text, &fixture->settings, fixture,
                                .show_message = keep_message};
    fixture->play.next_game.seed = (Optional){true, 7};
    scratch_file(&fixture->maps, "1.map", bytes_of_text(first_floor));
    scratch_file(&fixture->maps, "2.map", bytes_of_text(SECOND_FLOOR));
    Error error;
    LevelSet *set = level_set_open(fixture->maps.text, &error);
    require_ok(set, error);
    play_use_maps(&fixture->play, set);
    return fixture;
}

void fixture_close(Fixture *fixture)
{
    play_use_maps(&fixture->play, NULL);
    assert_string_equal(fixture->faults ? fixture->message : "", "");
    free(fixture);
}

static Game *create_game(Fixture *fixture)
{
    Error error;
    Game *game = play_create_game(&fixture->play, 0, 3, &error);
    require_ok(game, error);
    return game;
}

void fixture_new_game(Fixture *fixture)
{
    play_begin(&fixture->play, create_game(fixture));
}

void fixture_speedrun(Fixture *fixture, RunGoal goal)
{
    play_begin_speedrun(&fixture->play, create_game(fixture), &(Speedrun){goal, .set_seed = true});
}

void fixture_step(Fixture *fixture, Command command, int steps)
{
    for (int i = 0; i < steps; i++) {
        Events events;
        fixture->now += 1.0 / TICS_PER_SECOND;
        play_step(&fixture->play, command, (StepTime){fixture->now, fixture->now}, &events);
        play_tick(&fixture->play, false, fixture->now);
    }
}

void fixture_finish_floor(Fixture *fixture, int wait)
{
    fixture_step(fixture, (Command){0}, wait);
    fixture_step(fixture, (Command){.forward = PACE_RUN}, 49);
    fixture_step(fixture, (Command){.buttons = BUTTON_USE}, 1);
    require(fixture->play.game->state == GAME_LEVEL_DONE || fixture->play.game->state == GAME_WON);
}

void fixture_go_on(Fixture *fixture)
{
    Error error;
    require_ok(play_go_on(&fixture->play, &error), error);
}

void fixture_load(Fixture *fixture, const char *path)
{
    OpenSave save;
    Error error;
    require_ok(saves_open(&save, &fixture->play, path, &error), error);
    if (save.other_maps)
        play_use_maps(&fixture->play, save.other_maps);
    saves_resume(&fixture->play, &save, false);
}
