// Where the ring lies, and its colour. tests/sim/test_targeting.c holds targets against real shots.
#include "support/support.h"

#include "sim/arena.h"
#include "support/kinds.h"
#include "view/aim.h"
#include "view/effects.h"

static AimRing ring_from(World *world, double x, double y, int degrees)
{
    stand_at(world, x, y, degrees);
    play(world, IDLE, 1);
    Vec2 eye = tiles_of(ray_from_eye(&world->player, 0, 0).origin);
    return aim_ring(world, (Camera){eye.x, eye.y, radians_of(world->player.angle), .fov = 1});
}

TEST(the_ring_goes_to_the_enemy_that_a_classic_gun_would_hit)
{
    World *world = world_of("...........\n>......U...\n...........\n", RULES_CLASSIC);
    for (int degrees = 0; degrees <= 5; degrees += 5) {
        AimRing ring = ring_from(world, 0.5, 1.5, degrees);
        assert_true(ring.red);
        assert_int_equal(ring.hit.layer, LAYER_ENEMIES);
    }
    AimRing ring = ring_from(world, 0.5, 1.5, 12);
    assert_false(ring.red);
    assert_int_equal(ring.hit.layer, LAYER_WALLS);
    world_free(world);
}

TEST(cover_turns_it_pale_only_for_a_weapon_that_cover_stops)
{
    for (int shotgun = 0; shotgun < 2; shotgun++) {
        World *world = armed_world(">..C..U\n", shotgun ? WEAPON("shotgun") : WEAPON("pistol"));
        AimRing ring = ring_from(world, 0.5, 0.5, 0);
        assert_int_equal(ring.hit.layer, LAYER_COVER);
        assert_int_equal(ring.red, !shotgun);
        world_free(world);
    }
}

TEST(it_is_pale_on_an_enemy_out_of_reach)
{
    World *world = armed_world(">...U\n", WEAPON("knife"));
    AimRing ring = ring_from(world, 0.5, 0.5, 0);
    assert_int_equal(ring.hit.layer, LAYER_ENEMIES);
    assert_false(ring.red);
    assert_true(ring_from(world, 3.3, 0.5, 0).red);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_goes_to_the_enemy_that_a_classic_gun_would_hit),
        cmocka_unit_test(cover_turns_it_pale_only_for_a_weapon_that_cover_stops),
        cmocka_unit_test(it_is_pale_on_an_enemy_out_of_reach),
    };
    return RUN_TESTS(tests);
}
