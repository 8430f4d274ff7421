// The limits of a person at the controls: a turn gathers speed and is never instant, the aim
// wavers, and a button must be let go before it can be pressed again.
#include <stdlib.h>

#include "bot/mind.h"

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
    memory->turn = clamp_int(wanted, -BOT_MOST_TURN, BOT_MOST_TURN);
    return memory->turn;
}

static void walk(Bot *bot, Intent intent, Command *command)
{
    Point here = bot_position(bot), wanted = {0, 0}, *stride = &bot->memory.stride;
    if (intent.moves) {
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

Command hands_carry_out(Bot *bot, Intent intent)
{
    const Player *player = &bot->world->player;
    Command command = {.turn = turn_toward(bot, intent.heading), .weapons = intent.weapons};
    walk(bot, intent, &command);
    bool can_fire = player->stage == STAGE_AT_REST
                        ? !(player->buttons_held & BUTTON_FIRE)
                        : weapon_defs[player->inventory.weapon].automatic;
    if (intent.fires && can_fire)
        command.buttons |= BUTTON_FIRE;
    if (intent.uses && !(player->buttons_held & BUTTON_USE))
        command.buttons |= BUTTON_USE;
    return command;
}
