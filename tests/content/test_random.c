// Whatever content loads is written and read back as itself, and plays, saves and replays in sync.
// Its values are drawn from the table of keys, mostly at their limits.
#include <string.h>

#include "content/bestiary.h"
#include "content/reader.h"
#include "content/typed.h"
#include "content/values.h"
#include "content/writer.h"
#include "core/text/text.h"
#include "sim/world_fields.h"
#include "store/recorder.h"
#include "store/save.h"
#include "store/track.h"

enum { PACKS = 16, PARAGRAPHS = 14, ROLES = 3, TRIES = 9, STEPS = 900 };

#define PICK(random, list) (list)[random_between(random, 0, COUNT_OF(list) - 1)]

static const char *any_name(Random *random, const Content *content, DefType type)
{
    int count = content_count(content, type);
    for (;;) { // the pack's own are the last
        int kind =
            random_between(random, random_one_in(random, 3) ? max_int(count - 3, 0) : 0, count - 1);
        if (content_has(content, type, kind))
            return content_name(content, type, kind);
    }
}

static void add_sequence(Buffer *out, Random *random)
{
    static const char *const cues[] = {"",
                                       "",
                                       "",
                                       "rest",
                                       "shoot",
                                       "bite",
                                       "launch",
                                       "fire",
                                       "cry",
                                       "trail",
                                       "lurch",
                                       "strike",
                                       "snipe",
                                       "aim",
                                       "charge",
                                       "ring",
                                       "raise",
                                       "possess",
                                       "hide",
                                       "daze",
                                       "perish",
                                       "explode",
                                       "fire 48 over 360 degrees",
                                       "fire 5 over 90 degrees with a gap 90 degrees left"};
    static const int tics[] = {1, 1, 2, 7, 20, 30000};
    const char *cue = PICK(random, cues);
    for (int left = random_between(random, 1, 4); left > 0; left--) {
        buffer_print(out, "%d", random_between(random, 1, 32));
        if (left > 1 || !random_one_in(random, 6))
            buffer_print(out, " for %d", PICK(random, tics));
        buffer_print(out, " %s%s", random_one_in(random, 2) ? cue : "", left > 1 ? ", " : "");
    }
}

static void add_number(Buffer *out, Random *random, const Key *key)
{
    int numbers[] = {key->low, key->low + 1, key->high, key->low + (key->high - key->low) / 100, 0};
    numbers[4] = random_between(random, key->low, key->high);
    measure_write(out, PICK(random, numbers), value_measure(key->type));
}

static void add_value(Buffer *out, Random *random, const Content *content, const Key *key)
{
    static const char *const anything[] = {"none", "x2", "x0.5", "x30"};
    static const char *const words[] = {"red",     "#102030 blue", "\u00E9", "\"a \\\" ; b,\"",
                                        "a b, 1c", "0.1 2 1"};
    if (random_one_in(random, 6)) {
        buffer_print(out, "%s", PICK(random, anything));
    } else if (key->type == VALUE_FLAG) {
        buffer_print(out, random_one_in(random, 3) ? "no" : "yes");
    } else if (key->type == VALUE_CHOICE) {
        buffer_print(out, "%s", key->words[random_between(random, 0, key->high)]);
    } else if (key->type == VALUE_KIND) {
        buffer_print(out, "%s", any_name(random, content, key->of));
    } else if (key->type == VALUE_SEQUENCE) {
        add_sequence(out, random);
    } else if (key->type == VALUE_ROUNDS || key->type == VALUE_KIT) {
        add_number(out, random, key);
        buffer_print(out, " %s", any_name(random, content, DEF_AMMUNITION));
        if (key->type == VALUE_KIT)
            buffer_print(out, ", %s", any_name(random, content, DEF_WEAPON));
    } else if (key->high > 0 && key->type != VALUE_GLOW) {
        add_number(out, random, key);
    } else {
        buffer_print(out, "%s", PICK(random, words));
    }
}

// Keeps what has been added to the text since `size`, unless it is refused.
static bool keep_if_sound(Buffer *text, size_t size, const Content **content)
{
    Error error;
    const Content *grown = try_content((char *)text->data, &error);
    if (grown) {
        content_release(*content);
        *content = grown;
    } else {
        text->data[text->size = size] = '\0';
    }
    return grown != NULL;
}

static void add_keys(Buffer *text, Random *random, const Content **content, DefType type)
{
    for (int i = 0; i < TRIES; i++) {
        const Key *key =
            &type_specs[type].keys[random_between(random, 0, type_specs[type].key_count - 1)];
        size_t size = text->size;
        buffer_print(text, "%s: ", key->name);
        add_value(text, random, *content, key);
        buffer_print(text, "\n");
        keep_if_sound(text, size, content);
    }
}

// Few keys of a role are sound alone, so these start from one of the bestiary's.
static void add_role(Buffer *text, Random *random, const Content **content, int number)
{
    int kind = NO_KIND;
    while (!content_has(content_bestiary(), DEF_ENEMY, kind) || kind_is_in_base(DEF_ENEMY, kind))
        kind = random_between(random, 0, content_count(content_bestiary(), DEF_ENEMY));
    size_t size = text->size;
    buffer_print(text, "[enemy role%d]\nlike: %s\n", number,
                 content_name(content_bestiary(), DEF_ENEMY, kind));
    require(keep_if_sound(text, size, content));
    add_keys(text, random, content, DEF_ENEMY);
}

static void add_paragraph(Buffer *text, Random *random, const Content **content, int number)
{
    static const DefType more_often[] = {DEF_ENEMY, DEF_ENEMY, DEF_WEAPON, DEF_PROJECTILE};
    DefType type = random_one_in(random, 2)
                       ? PICK(random, more_often)
                       : (DefType)random_between(random, 0, DEF_TYPE_COUNT - 1);
    const char *model = any_name(random, *content, type);
    size_t size = text->size;
    if (type == DEF_PLAYER || random_one_in(random, 2))
        buffer_print(text, "[%s %s]\n", def_type_names[type], type == DEF_PLAYER ? "" : model);
    else
        buffer_print(text, "[%s new%d]\nlike: %s\n", def_type_names[type], number, model);
    if (keep_if_sound(text, size, content))
        add_keys(text, random, content, type);
}

static void assert_reads_back(const Content *content)
{
    Error error;
    Buffer text = written(content);
    const Content *stored = content_read_stored(content_base(), (char *)text.data, &error);
    require_ok(stored, error);
    const Content *typed = content_of((char *)text.data); // as a converted map has it
    assert_same_content(content, stored);
    assert_same_content(content, typed);
    content_release(stored);
    content_release(typed);
    buffer_free(&text);
}

static Buffer map_of(const Content *content, Random *random)
{
    Buffer map = {0};
    buffer_print(&map, "wind: east 2\n###########\n#.........#\n#..#...#..#\n#....>....#\n"
                       "#..|...-..#\n#.........#\n###########\n1,1..4,5 = ceiling sky\n");
    for (int i = 0; i < 6; i++) {
        char role[16];
        text_format(role, sizeof role, "role%d", i);
        buffer_print(&map, "%d,%d = %s%s\n", 1 + i % 3 * 4, 1 + i / 3 * 4,
                     content_find(content, DEF_ENEMY, role) != NO_KIND
                         ? role
                         : any_name(random, content, DEF_ENEMY),
                     random_one_in(random, 3) ? " patrol" : "");
        buffer_print(&map, "%d,%d = %s\n", 2 + i % 3 * 3, 2 + i / 3 * 2,
                     any_name(random, content, DEF_ITEM));
    }
    for (int weapon = RANKED_WEAPONS; weapon < content_count(content, DEF_WEAPON); weapon++)
        if (!item_def(content,
                      content_find(content, DEF_ITEM, content_name(content, DEF_WEAPON, weapon)))
                 ->blocks)
            buffer_print(&map, "5,3 = %s\n", content_name(content, DEF_WEAPON, weapon));
    return map;
}

static void assert_saves(const Game *game, const Path *folder)
{
    Error error;
    Path path = path_join(folder->text, "game" SAVE_EXTENSION);
    require_ok(save_write(path.text, game, (SaveLabel){.name = ""}, &error), error);
    Game *loaded = save_load(path.text, NULL, &error);
    require_ok(loaded, error);
    assert_same_content(game->world->content, loaded->world->content);
    assert_int_equal(world_size(loaded->world), world_size(game->world));
    assert_memory_equal(&loaded->world->player, &game->world->player,
                        world_size(game->world) - offsetof(World, player));
    game_free(loaded);
}

static void assert_world_loads(const Game *game)
{
    Error error;
    Buffer tables = {0};
    World *fresh = world_create(&game->level, game->setup, game->entry, &error);
    require_ok(fresh, error);
    world_write(&tables, game->world, fresh);
    require_ok(world_read(fresh, buffer_bytes(&tables), &game->level, &error), error);
    buffer_free(&tables);
    world_free(fresh);
}

static void assert_plays(const Path *folder, int seed)
{
    Error error;
    Recorder recorder;
    Wander wander = {.random = {(uint64_t)seed}};
    Setup setup = trial_setup(seed);
    setup.step_tics = seed % 5 ? 1 : 4;
    setup.god_mode = seed % 2;
    LevelSet *set = level_set_open(folder->text, &error);
    Game *game = set ? game_start(set, 1, setup, &error) : NULL;
    require_ok(game && recorder_start(&recorder, game, GOAL_CAMPAIGN, 0, &error), error);
    for (int step = 0; step < STEPS && ready_to_step(game); step++) {
        Command command = wander_command(&wander, game->world);
        command.weapons = random_one_in(&wander.random, 30) ? 1U << step % WEAPON_SLOTS : 0;
        command.buttons ^= random_one_in(&wander.random, 8) ? BUTTON_FIRE : 0;
        game_step(game, command, NULL);
        require_ok(recorder_step(&recorder, game, command, &error), error);
        if (step % 25 == 0)
            assert_world_loads(game);
    }
    recorder_close(&recorder, game);
    assert_saves(game, folder);
    Playback playback;
    require_ok(playback_open(&playback, buffer_bytes(&recorder.out.bytes), NULL, 0, &error) &&
                   playback_check(&playback, &error),
               error);
    playback_close(&playback);
    buffer_free(&recorder.out.bytes);
    game_free(game);
    level_set_close(set);
}

TEST(any_sound_content_is_stored_and_played_faithfully)
{
    Path folder = scratch_folder();
    size_t typed_bytes = 0;
    for (int seed = 0; seed < PACKS; seed++) {
        Random random = {(uint64_t)seed};
        const Content *content = content_base();
        Buffer text = {0};
        for (int i = 0; i < ROLES * (seed % 2); i++)
            add_role(&text, &random, &content, i);
        for (int i = 0; i < PARAGRAPHS; i++)
            add_paragraph(&text, &random, &content, i);
        assert_reads_back(content);
        Buffer map = map_of(content, &random);
        scratch_file(&folder, PACK_FILE_NAME, buffer_bytes(&text));
        scratch_file(&folder, "1.map", buffer_bytes(&map));
        assert_plays(&folder, seed);
        typed_bytes += text.size;
        buffer_free(&map);
        buffer_free(&text);
        content_release(content);
    }
    assert_true(typed_bytes > (size_t)PACKS * PARAGRAPHS * 50); // or too little was kept
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sound_content_is_stored_and_played_faithfully),
    };
    return RUN_TESTS(tests);
}
