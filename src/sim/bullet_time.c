// Bullet time. The player has a turn in every step, and the rest of the world only in some, so all
// its rules stay as they are. The view draws it moving smoothly between those steps.
#include "sim/sim.h"

enum { EASING_PER_TIC = 12, KILL_GIVES_TICS = TICS_PER_SECOND };

void bullet_time_follow_button(Sim *sim, bool down)
{
    BulletTime *time = &sim->world->bullet_time;
    Inventory *inventory = &sim->player->inventory;
    if (!inventory->slows_time)
        return;
    bool was_on = time->on;
    time->on = (time->on != (down && !time->button_held)) && inventory->slow_tics > 0;
    time->button_held = down;
    if (time->on != was_on)
        sim_emit(sim, time->on ? EVENT_TIME_SLOWS : EVENT_TIME_RESUMES, sim->player->position, 0,
                 0);
    if (time->on)
        inventory->slow_tics = max_int(inventory->slow_tics - sim->tics, 0);
    int change = (time->on ? EASING_PER_TIC : -EASING_PER_TIC) * sim->tics;
    // The last of the easing lasts until nothing is owed, or the picture would jerk back.
    int least = min_int(time->owed, EASING_PER_TIC);
    time->slowness = clamp_int(time->slowness + change, least, MOST_SLOWNESS);
}

bool bullet_time_lets_world_move(Sim *sim)
{
    BulletTime *time = &sim->world->bullet_time;
    time->owed += FULL_PACE - time->slowness;
    time->stood_still = time->owed < FULL_PACE;
    time->owed %= FULL_PACE;
    return !time->stood_still;
}

void bullet_time_reward_kill(Sim *sim)
{
    Inventory *inventory = &sim->player->inventory;
    if (inventory->slows_time)
        inventory->slow_tics = min_int(inventory->slow_tics + KILL_GIVES_TICS, MOST_SLOW_TICS);
}
