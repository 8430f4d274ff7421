#include "app/controls.h"

#include <string.h>

#define MOUSE_DEGREES_PER_COUNT 0.08F
#define KEY_DEGREES_PER_SECOND 170.0F

static const struct {
    const char *input;
    int action;
} default_bindings[] = {
    {"W", ACTION_FORWARD},
    {"Up", ACTION_FORWARD},
    {"S", ACTION_BACKWARD},
    {"Down", ACTION_BACKWARD},
    {"A", ACTION_STEP_LEFT},
    {"D", ACTION_STEP_RIGHT},
    {"Left", ACTION_TURN_LEFT},
    {"Right", ACTION_TURN_RIGHT},
    {"Left Shift", ACTION_WALK},
    {"Right Shift", ACTION_WALK},
    {"Mouse Left", ACTION_FIRE},
    {"Left Ctrl", ACTION_FIRE},
    {"Right Ctrl", ACTION_FIRE},
    {"E", ACTION_USE},
    {"Space", ACTION_USE},
    {"Mouse Right", ACTION_USE},
    {"Return", ACTION_USE},
    {"Wheel Down", ACTION_NEXT_WEAPON},
    {"Wheel Up", ACTION_PREVIOUS_WEAPON},
    {"1", ACTION_WEAPON + WEAPON_KNIFE},
    {"2", ACTION_WEAPON + WEAPON_PISTOL},
    {"3", ACTION_WEAPON + WEAPON_MACHINE_GUN},
    {"4", ACTION_WEAPON + WEAPON_CHAINGUN},
    {"Escape", ACTION_PAUSE},
    {"Q", ACTION_QUIT},
};

void controls_start(Controls *out)
{
    *out = (Controls){0};
    for (int i = 0; i < COUNT_OF(default_bindings); i++)
        out->bindings[input_named(default_bindings[i].input)] = (uint8_t)default_bindings[i].action;
}

Action controls_handle(Controls *controls, const InputEvent *event)
{
    if (event->type == INPUT_MOUSE_MOVED)
        controls->pending_turn -= (float)event->dx * MOUSE_DEGREES_PER_COUNT * DEGREE;
    if (event->type != INPUT_PRESSED && event->type != INPUT_RELEASED)
        return ACTION_NONE;

    Action action = controls->bindings[event->input];
    bool pressed = event->type == INPUT_PRESSED;
    bool down = pressed && !event->momentary;
    controls->holds[action] += down - controls->down[event->input];
    controls->down[event->input] = down;
    controls->tapped[action] |= pressed;
    return pressed ? action : ACTION_NONE;
}

static int is_on(const Controls *controls, Action action)
{
    return controls->holds[action] > 0 || controls->tapped[action];
}

void controls_pass_time(Controls *controls, double seconds)
{
    int way = (controls->holds[ACTION_TURN_LEFT] > 0) - (controls->holds[ACTION_TURN_RIGHT] > 0);
    float speed = KEY_DEGREES_PER_SECOND * (controls->holds[ACTION_WALK] ? 0.5F : 1);
    controls->pending_turn += (float)(way * seconds * speed * DEGREE);
}

void controls_discard(Controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
    controls->pending_turn = 0;
}

static uint8_t wanted_weapons(const Controls *controls, const Inventory *inventory)
{
    unsigned wanted = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        wanted |= (unsigned)is_on(controls, ACTION_WEAPON + weapon) << weapon;
    int cycle = controls->tapped[ACTION_NEXT_WEAPON] - controls->tapped[ACTION_PREVIOUS_WEAPON];
    if (cycle)
        wanted |= 1U << wrap_int(inventory->weapon + cycle, inventory->best_weapon + 1);
    return (uint8_t)wanted;
}

Command controls_take_command(Controls *controls, const Inventory *inventory)
{
    int pace = is_on(controls, ACTION_WALK) ? PACE_WALK : PACE_RUN;
    Command command = {
        .turn = (int32_t)controls->pending_turn,
        .forward =
            (int8_t)(pace * (is_on(controls, ACTION_FORWARD) - is_on(controls, ACTION_BACKWARD))),
        .sideways = (int8_t)(pace * (is_on(controls, ACTION_STEP_RIGHT) -
                                     is_on(controls, ACTION_STEP_LEFT))),
        .buttons = (uint8_t)(is_on(controls, ACTION_FIRE) * BUTTON_FIRE |
                             is_on(controls, ACTION_USE) * BUTTON_USE),
        .weapons = wanted_weapons(controls, inventory),
    };
    controls->pending_turn -= (float)command.turn;
    memset(controls->tapped, 0, sizeof controls->tapped);
    return command;
}
