#include "support/support.h"

#include <string.h>

#include "formats/levels.h"
#include "sim/arena.h"
#include "support/kinds.h"
#include "view/figures.h"
#include "view/plain_walls.h"
#include "view/viewing.h"

typedef struct {
    Level level;
    Assets *assets;
    World *world;
    Art art;
} Fight;

static void open_fight(Fight *fight, const char *map)
{
    Error error;
    fight->level = level_from_text(map);
    require_ok(fight->assets = assets_open(source_path("assets").text, NULL, &error), error);
    fight->world = world_of_level(&fight->level, (Setup){RULES_MODERN, .step_tics = 1});
    require_ok(art_load(&fight->art, fight->assets, &fight->level, ART_SETTING_FULLEST, &error),
               error);
}

static void close_fight(Fight *fight)
{
    art_free(&fight->art);
    world_free(fight->world);
    assets_close(fight->assets);
    level_free(&fight->level);
}

static bool dies_as(const Fight *fight, int index, Fall fall, Pose pose)
{
    Actor actor = *actor_of(fight->world, index);
    actor.sequence = SEQUENCE_DEATH;
    actor.phase = 1;
    actor.fall = (uint8_t)fall;
    Strip strip = fight->art.actors[actor.kind][pose];
    const SpriteTexture *picture = actor_picture(&fight->art, &actor, (Vec2){1, 1}, (Vec2){0, 0});
    for (int i = 0; i < strip.count; i++)
        if (picture == &strip.frames[i])
            return true;
    return false;
}

TEST(a_death_answers_the_blow_where_the_art_has_one_for_it)
{
    Fight fight;
    open_fight(&fight, "T = tyrant\n>.g.T\n");
    assert_true(dies_as(&fight, 0, FALL_PLAIN, POSE_DEATH));
    assert_true(dies_as(&fight, 0, FALL_FORWARD, POSE_DEATH_BACK));
    assert_true(dies_as(&fight, 0, FALL_THROWN, POSE_DEATH_BLAST));
    assert_true(dies_as(&fight, 1, FALL_THROWN, POSE_DEATH)); // in a phase that says "standing"
    close_fight(&fight);
}

static float slide_of(Fight *fight, int index, BlowKind blow)
{
    static Effects effects;
    const Actor *actor = actor_of(fight->world, index);
    Event kill = {EVENT_ENEMY_KILLED,
                  actor->position,
                  actor->kind,
                  (int)blow,
                  .origin = fight->world->player.position,
                  .actor = actor->id};
    effects_step(&effects, fight->world, &(Events){{kill}, 1}, &fight->art);
    effects.now += TICS_PER_SECOND;
    Sprite sprite = {0};
    effects_move_body(&effects, actor->id, 0, &sprite);
    assert_float_equal(sprite.middle, 0, 1e-6);
    return sprite.position.x;
}

TEST(a_body_slides_away_from_the_blow_but_not_into_a_wall)
{
    Fight fight;
    open_fight(&fight, ">.g..g#\n");
    float shot = slide_of(&fight, 0, BLOW_SHOT);
    assert_true(shot > 0 && slide_of(&fight, 0, BLOW_BLAST) > 3 * shot);
    assert_true(slide_of(&fight, 1, BLOW_BLAST) < 0.15F);
    close_fight(&fight);
}

static Name sound_of(Fight *fight, int index, EventType type, int amount, Random *random)
{
    SoundCue cue;
    Event event = {type, .subject = actor_of(fight->world, index)->kind, .amount = amount};
    assert_true(
        sound_cue_of(own_files_of(fight->assets), fight->world->content, &event, random, &cue));
    return cue.name;
}

TEST(each_attack_has_its_warning_and_each_voice_three_alerts)
{
    Fight fight;
    Random random = {1};
    open_fight(&fight, "R = riveter\nS = shieldman\n>.R.S.g\n");
    assert_string_equal(sound_of(&fight, 0, EVENT_ENEMY_WARNS, 0, &random).text, "riveter-warn");
    assert_string_equal(sound_of(&fight, 0, EVENT_ENEMY_WARNS, 1, &random).text, "riveter-warn-2");
    assert_string_equal(sound_of(&fight, 0, EVENT_ENEMY_ATTACKS, 1, &random).text,
                        "riveter-attack");
    assert_string_equal(sound_of(&fight, 1, EVENT_SHIELD_BLOCKS, 0, &random).text,
                        "shieldman-block");
    assert_string_equal(sound_of(&fight, 0, EVENT_SHIELD_BLOCKS, 0, &random).text, "hit-steel");
    static const char *const alerts[] = {"guard-alert", "guard-alert-2", "guard-alert-3"};
    int counts[COUNT_OF(alerts)] = {0};
    for (int i = 0; i < 60; i++) {
        Name name = sound_of(&fight, 2, EVENT_ENEMY_ALERTED, 0, &random);
        for (int k = 0; k < COUNT_OF(alerts); k++)
            counts[k] += strcmp(name.text, alerts[k]) == 0;
    }
    assert_true(counts[0] && counts[1] && counts[2] && counts[0] + counts[1] + counts[2] == 60);
    close_fight(&fight);
}

static int count_pure_red(Image frame)
{
    int count = 0;
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            uint32_t pixel = image_row(frame, y)[x];
            count += channel_of(pixel, 0) > 200 && channel_of(pixel, 1) < 50;
        }
    }
    return count;
}

TEST(a_line_of_aim_is_drawn_even_just_after_a_load)
{
    Path folder = scratch_folder();
    Path map = scratch_file(&folder, "line.map", bytes_of_text("S = sharpshooter west\n>.....S\n"));
    Viewing viewing = viewing_open(map.text, 1, LOOK_FULL, 320, 200);
    Actor *actor = actor_of(viewing.game->world, 0);
    ViewOptions options = {.no_flashes = true};
    int before = count_pure_red(viewing_draw(&viewing, options));
    actor->sequence = SEQUENCE_ATTACK;
    actor->phase = 0;
    assert_true(count_pure_red(viewing_draw(&viewing, options)) > before + 20);
    viewing_close(&viewing);
}

TEST(black_glass_is_a_wall_and_stained_glass_a_window)
{
    assert_false(picture_is_feature("black-glass"));
    assert_true(picture_is_feature("stained-glass"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_answers_the_blow_where_the_art_has_one_for_it),
        cmocka_unit_test(a_body_slides_away_from_the_blow_but_not_into_a_wall),
        cmocka_unit_test(each_attack_has_its_warning_and_each_voice_three_alerts),
        cmocka_unit_test(a_line_of_aim_is_drawn_even_just_after_a_load),
        cmocka_unit_test(black_glass_is_a_wall_and_stained_glass_a_window),
    };
    return RUN_TESTS(tests);
}
