// The limits of a person at the controls: a turn gathers speed and is never instant, the aim
// wavers, and a button must be let go before it can be pressed again.
#include <stdlib.h>

#include "bot/internal.h"

enum {
    TURN_GAIN_PERCENT = 16,
    TURN_ACCELERATION = DEGREE * 3 / 4, // in a tic
    TRACKABLE = 3 * DEGREE, // a heading that moves less in a tic is followed, not chased
    TREMOR = DEGREE,
    PACE_CHANGE = 14, // in a tic
    UNITS_PER_SLOWING_PACE = 500,
};

static int32_t turn_toward(Bot *bot, int32_t heading)
{
    struct Memory *memory = &bot->memory;
    memory->tremor =
        clamp_int(memory->tremor + random_between(&bot->random, -24, 24), -TREMOR, TREMOR);
    int32_t error = turn_between(bot->world->player.angle, heading + memory->tremor);
    int32_t drift = turn_between(memory->last_heading, heading);
    bool tracks = memory->target_step == bot->world->step && abs(drift) < TRACKABLE;
    int32_t wanted = error * TURN_GAIN_PERCENT / 100 + (tracks ? drift : 0);
    wanted = clamp_int(wanted, memory->turn - TURN_ACCELERATION, memory->turn + TURN_ACCELERATION);
    memory->last_heading = heading;
    return clamp_int(wanted, -BOT_MOST_TURN, BOT_MOST_TURN);
}

static void walk(Bot *bot, Intent intent, Command *command)
{
    Point here = bot_position(bot), wanted = {0, 0}, *stride = &bot->memory.stride;
    if (intent.moves && !intent.keeps_still) {
        int pace =
            min_int(intent.pace, length_between(here, intent.destination) / UNITS_PER_SLOWING_PACE);
        wanted = point_along(wanted, heading_between(here, intent.destination), pace);
    }
    stride->x = clamp_int(wanted.x, stride->x - PACE_CHANGE, stride->x + PACE_CHANGE);
    stride->y = clamp_int(wanted.y, stride->y - PACE_CHANGE, stride->y + PACE_CHANGE);

    Offset paces = offset_along(*stride, bot->world->player.angle + command->turn);
    int forward = paces.ahead < 0 ? paces.ahead * 3 / 2 : paces.ahead; // backward paces are short
    command->forward = (int8_t)clamp_int(forward, -PACE_RUN, PACE_RUN);
    command->sideways = (int8_t)clamp_int(paces.right, -PACE_RUN, PACE_RUN);
}

Command controls_carry_out(Bot *bot, Intent intent)
{
    const Player *player = &bot->world->player;
    bot->memory.turn = intent.keeps_still ? 0 : turn_toward(bot, intent.heading);
    Command command = {.turn = bot->memory.turn, .weapons = intent.weapons};
    walk(bot, intent, &command);
    bool holds = weapon_is_for_holding(bot_weapon(bot, player->inventory.weapon));
    bool at_rest = player->stage == STAGE_AT_REST, held = player->buttons_held & BUTTON_FIRE;
    // A fresh press during an attack would be kept for the next weapon, whatever that is.
    if (intent.fires && (at_rest ? !held : held && holds)) {
        command.buttons |= BUTTON_FIRE;
        bot->memory.attacks[player->inventory.weapon] += at_rest;
    }
    const BulletTime *time = &bot->world->bullet_time;
    if (intent.slows_time != time->on && !time->button_held)
        command.buttons |= BUTTON_SLOW;
    if (intent.uses && !(player->buttons_held & BUTTON_USE))
        command.buttons |= BUTTON_USE;
    return command;
}
