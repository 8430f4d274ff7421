#include <stdio.h>
#include <string.h>

#include "game/game_fields.h"
#include "game/level_fields.h"
#include "sim/arena.h"
#include "sim/world_fields.h"
#include "store/known_maps.h"
#include "store/play.h"
#include "store/save_list.h"
#include "support/kinds.h"

static Path saved(const Game *game, const Path *folder, const char *name, int64_t time)
{
    Error error;
    Path path = path_join(folder->text, name);
    require_ok(save_write(path.text, game,
                          (SaveLabel){name, time, .picture = bytes_of_text("picture")}, &error),
               error);
    return path;
}

static Game *loaded(const Path *path, const LevelSet *set)
{
    Error error;
    Game *game = save_load(path->text, set, &error);
    require_ok(game, error);
    return game;
}

// What a save holds, without the file, which would make thousands of them slow.
static Game *repacked(Game *game)
{
    Error error;
    Buffer tables = {0};
    require_ok(level_store_hold(game->levels, game->level_number, &game->level, &error), error);
    require_ok(game_pack(&tables, game, &error), error);
    level_store_hold_all(game->levels, 1);
    game->levels->set = NULL;
    Game *copy = game_unpack(game->levels, buffer_bytes(&tables), &error);
    require_ok(copy, error);
    game->levels = NULL;
    game_free(game);
    buffer_free(&tables);
    return copy;
}

typedef struct {
    int doors, pushwalls, projectiles, deaths, exits;
} Moments;

static void count_moment(Moments *moments, const Game *game)
{
    const World *world = game->world;
    for (int i = 0; i < world->doors.count; i++)
        moments->doors += world_doors(world)[i].state % 2;
    for (int i = 0; i < world->actors.count; i++)
        moments->projectiles += world_actors(world)[i].sequence == SEQUENCE_FLIGHT;
    moments->pushwalls += world->pushwall.progress > 0;
    moments->deaths += game->state == GAME_DIED;
    moments->exits += game->state == GAME_LEVEL_DONE;
}

TEST(a_game_reloaded_after_every_step_goes_on_like_an_unbroken_one)
{
    Moments moments = {0};
    Path folder = scratch_folder();
    for (int seed = 0; seed < 6; seed++) {
        Game *unbroken = trial_game(1 + seed % 2, trial_setup(seed));
        Game *broken = trial_game(1 + seed % 2, trial_setup(seed));
        Wander bot = {.random = {seed}};
        for (int step = 0; step < 1500 && ready_to_step(unbroken); step++) {
            Command command = wander_command(&bot, unbroken->world);
            require(ready_to_step(broken));
            game_step(unbroken, command, NULL);
            game_step(broken, command, NULL);
            count_moment(&moments, unbroken);
            if (step % 500 == 499) {
                Path path = saved(broken, &folder, "slot.iksave", 0);
                game_free(broken);
                broken = loaded(&path, NULL);
            } else {
                broken = repacked(broken);
            }
            assert_same_game(unbroken, broken);
        }
        game_free(unbroken);
        game_free(broken);
    }
    assert_true(moments.doors > 0 && moments.pushwalls > 0 && moments.projectiles > 0);
    assert_true(moments.deaths > 0 && moments.exits > 0);
}

// With an open border, doors in no frame, and anything standing anywhere.
static Level lawless_level(Random *random)
{
    enum { SIDE = 7 };
    static const uint8_t kinds[] = {TILE_WALL, TILE_WALL, TILE_DOOR, TILE_DOOR, TILE_GRATE};
    Level level;
    Error error;
    require_ok(level_create(&level, SIDE, SIDE, &error), error);
    level.has_start = true;
    for (int i = 1; i < SIDE * SIDE; i++) {
        Tile *tile = &level.tiles[i];
        if (random_one_in(random, 4))
            tile->kind = kinds[random_between(random, 0, COUNT_OF(kinds) - 1)];
        tile->axis = (uint8_t)random_between(random, 0, 1);
        if (random_one_in(random, 3))
            tile->marker = random_one_in(random, 2)
                               ? MARKER_PUSHWALL
                               : (uint8_t)random_between(random, MARKER_TURN, MARKER_COUNT - 1);
        Thing thing = {level_point(&level, i), THING_ENEMY,
                       .kind = (uint8_t)random_between(random, 0, BASE_ENEMIES - 1),
                       .difficulties = EVERY_DIFFICULTY};
        thing.direction = (uint8_t)random_between(random, 0, NO_DIRECTION);
        thing.patrols = random_one_in(random, 2);
        if (random_one_in(random, 10))
            require_ok(level_add_thing(&level, thing, &error), error);
    }
    return level;
}

TEST(no_world_that_play_can_reach_is_refused)
{
    for (int seed = 0; seed < 300; seed++) {
        Error error;
        Wander bot = {.random = {seed}};
        Level level = lawless_level(&bot.random);
        Setup setup = {trial_setup(seed).rules, 0, 4, seed % 256, .god_mode = true};
        World *world = world_create(&level, setup, inventory_of_new_game(content_base()), &error);
        require_ok(world, error);
        World *loaded = world_clone(world);
        for (int step = 0; step < 1500 && world->outcome == OUTCOME_NONE; step++) {
            world->player.inventory.rounds[RANKED_AMMUNITION] = 99;
            world->player.inventory.weapon = WEAPON("chaingun");
            world_step(world, wander_command(&bot, world), NULL);
            require_ok(world_check(world, &level, &error), error);
        }
        Buffer tables = {0};
        require(loaded);
        world_write(&tables, world, loaded);
        require_ok(world_read(loaded, buffer_bytes(&tables), &level, &error), error);
        assert_memory_equal(world, loaded, world_size(world));
        buffer_free(&tables);
        world_free(loaded);
        world_free(world);
        level_free(&level);
    }
}

TEST(a_world_saved_amid_grenades_darts_and_bullet_time_goes_on_exactly)
{
    int in_flight = 0;
    int slowed = 0;
    for (int seed = 0; seed < 60; seed++) {
        Error error;
        Wander bot = {.random = {seed}};
        Level level = random_ballistic_level(&bot.random, 12);
        Setup setup = {RULES_MODERN, 3, 1, seed, .god_mode = true};
        World *world = world_of_level(&level, setup);
        World *fresh = world_of_level(&level, setup);
        World *twin = world_of_level(&level, setup);
        arm_fully(world);
        for (int step = 0; step < 1200; step++) {
            if (step % 50 == 0) {
                Buffer tables = {0};
                world_write(&tables, world, fresh);
                world_copy(twin, fresh);
                require_ok(world_read(twin, buffer_bytes(&tables), &level, &error), error);
                buffer_free(&tables);
                in_flight += world->projectiles.count > 0;
                slowed += world->bullet_time.slowness > 0;
            }
            Command command = wander_armed(&bot, world);
            world_step(world, command, NULL);
            world_step(twin, command, NULL);
            require(memcmp(world, twin, world_size(world)) == 0);
        }
        world_free(twin);
        world_free(fresh);
        world_free(world);
        level_free(&level);
    }
    assert_true(in_flight > 100 && slowed > 100);
}

TEST(a_save_outlives_an_edit_to_its_maps)
{
    Error error;
    Path folder = scratch_folder();
    scratch_file(&folder, "1.map", bytes_of_text("#>X\n"));
    scratch_file(&folder, "2.map", bytes_of_text("name: Old\n#>..gX\n"));
    LevelSet *set = level_set_open(folder.text, &error);
    Game *game = game_start(set, 1, trial_setup(1), &error);
    require_ok(game, error);
    Path path = saved(game, &folder, "slot.iksave", 0);
    game_free(game);

    scratch_file(&folder, "1.map", bytes_of_text("not a map ="));
    scratch_file(&folder, "2.map", bytes_of_text("name: New\n#>X\n"));
    game = loaded(&path, set);
    game_step(game, (Command){.buttons = BUTTON_USE}, NULL);
    require(ready_to_step(game));
    assert_string_equal(game->level.name.text, "Old");
    assert_int_equal(game->aids, AID_SAVES);
    game_free(game);
    level_set_close(set);
}

TEST(a_classic_save_names_its_levels_and_finds_them_again)
{
    Error error;
    Path home = scratch_folder();
    LevelSet *set = level_set_open(shared_path("classic/shareware").text, &error);
    LevelSet *other = level_set_open(shared_path("classic/arena").text, &error);
    require_ok(set && other, error);
    Game *game = game_start(set, 2, trial_setup(3), &error);
    require_ok(game, error);
    Path path = saved(game, &home, "slot.iksave", 0);
    for (int number = 0; (number = level_store_after(game->levels, number));)
        assert_int_equal(game->levels->slots[number].packed.size, 0);

    assert_null(save_load(path.text, NULL, &error));
    assert_mentions(error.text, "slot.iksave: the classic data is missing");
    assert_null(save_load(path.text, other, &error));
    assert_mentions(error.text, "the classic data is different");

    SaveInfo info;
    require_ok(known_maps_add(home.text, set, &error) && known_maps_add(home.text, other, &error) &&
                   save_peek(&info, NULL, path.text, &error),
               error);
    LevelSet *found =
        known_maps_open(home.text, &info.origin, info.level_number, info.level_hash, "", &error);
    Game *copy = loaded(&path, found);
    assert_same_game(game, copy);
    game_free(copy);
    game_free(game);
    level_set_close(found);
    level_set_close(other);
    level_set_close(set);
}

TEST(saves_are_listed_newest_first_with_the_damaged_ones_named)
{
    Error error;
    Path folder = scratch_folder();
    Game *game = trial_game(2, trial_setup(2));
    saved(game, &folder, "old.iksave", 100);
    Path path = saved(game, &folder, "né w.iksave", 200);
    scratch_file(&folder, "bad.iksave", bytes_of_text("IKSAVE"));
    scratch_file(&folder, "notes.txt", bytes_of_text("x"));

    SaveList list = {0};
    require_ok(save_list_add(&list, folder.text, SAVES_CAREFULLY, &error), error);
    require(list.count == 3);
    assert_string_equal(list.entries[0].info.name.text, "né w.iksave");
    assert_string_equal(list.entries[0].info.level_name.text, "The Arsenal");
    assert_int_equal(list.entries[1].info.time, 100);
    assert_true(list.entries[2].damaged && !list.entries[1].damaged);
    Buffer picture;
    require_ok(save_peek(&list.entries[0].info, &picture, path.text, &error), error);
    assert_string_equal((char *)picture.data, "picture");
    buffer_free(&picture);
    save_list_free(&list);
    game_free(game);
}

static void assert_refused(const Path *path, Bytes content)
{
    Error error;
    FILE *file = fopen(path->text, "wb");
    require(file && fwrite(content.data, 1, content.size, file) == content.size && !fclose(file));
    assert_null(save_load(path->text, NULL, &error));
    assert_mentions(error.text, path->text);
    assert_mentions(error.text, "damaged");
}

TEST(a_save_with_any_byte_changed_or_missing_is_refused_by_name)
{
    Path folder = scratch_folder();
    Game *game = trial_game(1, trial_setup(1));
    Path path = saved(game, &folder, "slot.iksave", 0);
    Buffer file = contents_of(path.text);
    for (size_t i = 0; i < file.size; i++) {
        file.data[i] ^= 1 << i % 8;
        assert_refused(&path, buffer_bytes(&file));
        file.data[i] ^= 1 << i % 8;
        if (i % 7 == 0)
            assert_refused(&path, (Bytes){file.data, i});
    }
    buffer_free(&file);
    game_free(game);
}

// The checksums are no defence against a forger. Under the sanitisers this also watches each index.
TEST(a_forged_world_is_refused_or_stays_sound)
{
    int refused = 0;
    int accepted = 0;
    Random random = {1};
    for (int seed = 0; seed < 12; seed++) {
        Setup setup = trial_setup(seed);
        setup.god_mode = true;
        Game *game = trial_game(1 + seed % 2, setup);
        Wander bot = {.random = {seed}};
        for (int trial = 0; trial < 200 && ready_to_step(game); trial++) {
            Error error;
            for (int step = 0; step < 5; step++)
                game_step(game, wander_command(&bot, game->world), NULL);
            World *world = forged_world(game, &random);
            bool sound = world != NULL;
            for (int step = 0; sound && step < 150; step++)
                world_step(world, wander_command(&bot, world), NULL);
            require_ok(!sound || world_check(world, &game->level, &error), error);
            accepted += sound;
            refused += !sound;
            world_free(world);
        }
        game_free(game);
    }
    assert_true(refused > 200 && accepted > 200);
}

TEST(a_dummy_that_is_forged_to_wake_has_no_chase_to_start)
{
    World *world = armed_world("#>.U#\n", WEAPON("rifle"));
    Actor *dummy = actor_of(world, 0);
    dummy->alerted = false;
    fire(world);
    assert_true(dummy->alerted);
    assert_int_not_equal(dummy->sequence, SEQUENCE_CHASE);
    world_free(world);
}

TEST(a_forged_level_is_refused_or_can_be_played)
{
    Game *game = trial_game(2, trial_setup(1));
    Buffer tables = {0};
    level_pack(&tables, &game->level);
    Random random = {2};
    int refused = 0;
    for (size_t i = 0; i < 2 * tables.size; i++) {
        Error error;
        Level level;
        uint8_t *byte = &tables.data[i / 2];
        uint8_t change = (uint8_t)(i % 2 ? 2 : random_between(&random, 1, 255));
        *byte ^= change;
        bool sound = level_unpack(&level, buffer_bytes(&tables), &error);
        *byte ^= change;
        refused += !sound;
        World *world = sound ? world_create(&level, game->setup, game->entry, &error) : NULL;
        Wander bot = {.random = {i}};
        for (int step = 0; world && step < 50; step++)
            world_step(world, wander_command(&bot, world), NULL);
        require_ok(!world || world_check(world, &level, &error), error);
        world_free(world);
        level_free(&level);
    }
    assert_true(refused > 0 && refused < 2 * (int)tables.size);
    buffer_free(&tables);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_reloaded_after_every_step_goes_on_like_an_unbroken_one),
        cmocka_unit_test(no_world_that_play_can_reach_is_refused),
        cmocka_unit_test(a_world_saved_amid_grenades_darts_and_bullet_time_goes_on_exactly),
        cmocka_unit_test(a_save_outlives_an_edit_to_its_maps),
        cmocka_unit_test(a_classic_save_names_its_levels_and_finds_them_again),
        cmocka_unit_test(saves_are_listed_newest_first_with_the_damaged_ones_named),
        cmocka_unit_test(a_save_with_any_byte_changed_or_missing_is_refused_by_name),
        cmocka_unit_test(a_forged_world_is_refused_or_stays_sound),
        cmocka_unit_test(a_dummy_that_is_forged_to_wake_has_no_chase_to_start),
        cmocka_unit_test(a_forged_level_is_refused_or_can_be_played),
    };
    return RUN_TESTS(tests);
}
