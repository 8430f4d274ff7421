#include "game/wander.h"

static void change_habit(Wander *wander, int step_tics)
{
    Random *random = &wander->random;
    Command *habit = &wander->habit;
    *habit = (Command){0};
    habit->turn = random_between(random, 8, DEGREE) * step_tics;
    habit->turn *= random_one_in(random, 2) ? 1 : -1;
    habit->forward = random_one_in(random, 8) ? -PACE_WALK : PACE_RUN;
    if (random_one_in(random, 3))
        habit->sideways = (int8_t)random_between(random, -PACE_LIMIT, PACE_LIMIT);
    if (random_one_in(random, 3))
        habit->buttons = BUTTON_FIRE;
    if (random_one_in(random, 6))
        habit->weapons = (uint8_t)(1U << random_between(random, 0, RANKED_WEAPONS - 1));
    wander->steps_left = random_between(random, 10, 90) / step_tics;
}

Command wander_command(Wander *wander, const World *world)
{
    if (wander->steps_left-- <= 0)
        change_habit(wander, world->step_tics);
    Command command = wander->habit;
    bool stuck =
        point_distance(wander->last_position, world->player.position) < 2000 * world->step_tics;
    wander->last_position = world->player.position;
    if (stuck)
        command.turn *= 6;
    if (random_one_in(&wander->random, stuck ? 4 : 30))
        command.buttons |= BUTTON_USE;
    return command;
}
