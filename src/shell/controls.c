#include "shell/controls.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOUSE_DEGREES_PER_COUNT 0.08F
#define MOUSE_PACE_PER_COUNT 4.0F
#define WHEEL_TURN_DEGREES 10.0F
#define FULL_PUSH 0.95F // few sticks reach their very edge

static void print_input(Buffer *out, int input)
{
    buffer_print(out, "%s", input_name(input).text);
}

const InputNames platform_input_names = {INPUT_COUNT, input_named, print_input};

static float hundredths(const Controls *controls, Setting setting)
{
    return (float)controls->settings->values[setting] / 100;
}

// The dead zone is round. What lies outside is spread over a square, so that a stick can run
// forward and sideways at once as fast as keys can.
static void move_stick(Controls *controls, const InputEvent *event)
{
    float dead = hundredths(controls, event->input == PAD_LEFT_STICK ? SETTING_LEFT_DEAD_ZONE
                                                                     : SETTING_RIGHT_DEAD_ZONE);
    float push = fminf((hypotf(event->x, event->y) - dead) / (FULL_PUSH - dead), 1);
    float gain = push > 0 ? push / fmaxf(fabsf(event->x), fabsf(event->y)) : 0;
    const float ways[STICK_WAYS] = {-event->x, event->x, -event->y, event->y};
    for (StickWay way = 0; way < STICK_WAYS; way++)
        controls->strengths[event->input + way] = fmaxf(ways[way] * gain, 0);
}

static float strength_among(const Controls *controls, Action action, Input first, Input end)
{
    float strength = 0;
    for (Input input = first; input < end; input++)
        if (actions_have(controls->settings->bindings[input], action) &&
            (action < ACTION_FIRE || !controls->spent[input]))
            strength = fmaxf(strength, controls->strengths[input]);
    return strength;
}

static float push_of(const Controls *controls, Action action)
{
    return controls->tapped[action] ? 1 : strength_among(controls, action, 0, INPUT_COUNT);
}

static int is_on(const Controls *controls, Action action)
{
    return push_of(controls, action) > 0.5F;
}

static void move_mouse(Controls *controls, const InputEvent *event)
{
    float sensitivity = hundredths(controls, SETTING_MOUSE_SENSITIVITY);
    if (is_on(controls, ACTION_STRAFE))
        controls->pending_strafe += (float)event->dx * sensitivity * MOUSE_PACE_PER_COUNT;
    else
        controls->pending_turn -= (float)event->dx * sensitivity * MOUSE_DEGREES_PER_COUNT * DEGREE;
    if (controls->settings->values[SETTING_MOUSE_WALKS])
        controls->pending_walk -= (float)event->dy * sensitivity * MOUSE_PACE_PER_COUNT;
}

// Adds what each press counts for, however many come between two steps.
static void count_press(Controls *controls, Action action, bool momentary, int presses)
{
    controls->pending_cycle +=
        presses * ((action == ACTION_NEXT_WEAPON) - (action == ACTION_PREVIOUS_WEAPON));
    int turns = presses * ((action == ACTION_TURN_LEFT) - (action == ACTION_TURN_RIGHT));
    if (momentary)
        controls->pending_turn += WHEEL_TURN_DEGREES * DEGREE * (float)turns;
}

Action controls_next_action(const Controls *controls, Input input, Action after)
{
    for (Action action = after + 1; action < ACTION_COUNT; action++)
        if (actions_have(controls->settings->bindings[input], action))
            return action;
    return ACTION_NONE;
}

Action controls_handle(Controls *controls, const InputEvent *event)
{
    if (event->type == INPUT_MOUSE_MOVED)
        move_mouse(controls, event);
    if (event->type == INPUT_STICK_MOVED)
        move_stick(controls, event);
    if (event->type != INPUT_PRESSED && event->type != INPUT_RELEASED)
        return ACTION_NONE;

    Input input = event->input;
    bool pressed = event->type == INPUT_PRESSED;
    controls->spent[input] = false;
    if (input < PAD_LEFT_STICK)
        controls->strengths[input] = (float)(pressed && !event->momentary);
    Action first = pressed ? controls_next_action(controls, input, ACTION_NONE) : ACTION_NONE;
    for (Action action = first; action; action = controls_next_action(controls, input, action)) {
        controls->tapped[action] |= input < PAD_LEFT_STICK || action > ACTION_TURN_RIGHT;
        count_press(controls, action, event->momentary, 1);
    }
    return first;
}

void controls_take_back(Controls *controls, Action action)
{
    controls->tapped[action] = false;
    count_press(controls, action, true, -1);
}

bool controls_ask_for_menu(const InputEvent *event, Action action)
{
    bool escape = event->input && event->input == input_named("Escape");
    return escape ? event->type == INPUT_PRESSED : action == ACTION_MENU;
}

static bool is_walking(const Controls *controls)
{
    return is_on(controls, ACTION_PACE) == controls->settings->values[SETTING_ALWAYS_RUN];
}

static float degrees_a_second(const Controls *controls, Action action)
{
    const int *values = controls->settings->values;
    float keys = strength_among(controls, action, 0, PAD_FIRST_BUTTON);
    float pad = strength_among(controls, action, PAD_FIRST_BUTTON, INPUT_COUNT);
    return fmaxf(keys * (float)values[SETTING_KEY_TURN_SPEED],
                 powf(pad, hundredths(controls, SETTING_PAD_CURVE)) *
                     (float)values[SETTING_PAD_TURN_SPEED]);
}

void controls_pass_time(Controls *controls, double seconds)
{
    if (is_on(controls, ACTION_STRAFE))
        return;
    float speed = degrees_a_second(controls, ACTION_TURN_LEFT) -
                  degrees_a_second(controls, ACTION_TURN_RIGHT);
    controls->pending_turn += (float)(speed * (is_walking(controls) ? 0.5 : 1) * seconds * DEGREE);
}

void controls_discard(Controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
    controls->pending_turn = controls->pending_walk = controls->pending_strafe = 0;
    controls->pending_cycle = 0;
    controls->is_cycling = false;
    for (Input input = 0; input < INPUT_COUNT; input++)
        controls->spent[input] = controls->strengths[input] > 0;
}

// What the rules will bring to hand for the keys that were pressed during an attack.
static int weapon_to_come(const World *world)
{
    const Inventory *inventory = &world->player.inventory;
    for (int slot = 1; slot <= WEAPON_SLOTS; slot++) {
        int weapon = inventory_next_in_slot(world->content, inventory, slot, inventory->weapon);
        if (world->player.queued_weapons >> (slot - 1) & 1 && weapon != NO_KIND)
            return weapon;
    }
    return inventory->weapon;
}

static int weapon_beside(const World *world, int from, int way)
{
    const Inventory *inventory = &world->player.inventory;
    int owned[MOST_WEAPONS];
    int count = weapons_in_order(owned, world->content, inventory);
    int place = 0;
    while (place < count && owned[place] != from)
        place++;
    for (int steps = 1; steps < count; steps++) {
        int weapon = owned[wrap_int(place + steps * way, count)];
        if (inventory_can_choose(world->content, inventory, weapon))
            return weapon;
    }
    return from;
}

// The weapon may be of another level's definitions.
static bool can_choose(const World *world, int weapon)
{
    return weapon < content_count(world->content, DEF_WEAPON) &&
           inventory_can_choose(world->content, &world->player.inventory, weapon);
}

// A busy weapon cannot be put away. So cycling counts on from the weapon last asked for, and asks
// until that is in hand. A slot's key takes one step a press, so it is let go between two.
static uint8_t wanted_weapons(Controls *controls, const World *world)
{
    const Player *player = &world->player;
    unsigned keys = 0;
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        keys |= (unsigned)is_on(controls, ACTION_WEAPON + slot) << slot;
    int weapon = weapon_to_come(world);
    controls->is_cycling =
        controls->is_cycling && !keys && can_choose(world, controls->cycled_to) &&
        (controls->cycled_to != player->inventory.weapon || controls->cycled_to != weapon);
    if (!controls->is_cycling && controls->weapon != player->inventory.weapon) {
        controls->last_weapon = controls->weapon;
        controls->weapon = player->inventory.weapon;
    }
    bool swaps = controls->tapped[ACTION_LAST_WEAPON] && can_choose(world, controls->last_weapon);
    if (keys || !(controls->is_cycling || controls->pending_cycle || swaps))
        return (uint8_t)keys;

    int wanted = controls->is_cycling ? controls->cycled_to : weapon;
    if (swaps) // or back again, if the first swap is still waiting for an attack to end
        wanted = wanted == controls->weapon ? controls->last_weapon : controls->weapon;
    for (int left = abs(controls->pending_cycle); left > 0; left--)
        wanted = weapon_beside(world, wanted, controls->pending_cycle > 0 ? 1 : -1);
    controls->is_cycling = true;
    controls->cycled_to = wanted;
    int slot = weapon_def(world->content, wanted)->slot;
    bool is_there = wanted == weapon && wanted == player->inventory.weapon;
    return is_there || player->held_slot == slot ? 0 : (uint8_t)(1U << (slot - 1));
}

static float push_between(const Controls *controls, Action plus, Action minus)
{
    return push_of(controls, plus) - push_of(controls, minus);
}

static int8_t pace_of(const Controls *controls, float push, float extra)
{
    float pace = is_walking(controls) ? PACE_WALK : PACE_RUN;
    float wanted = pace * fminf(fmaxf(push, -1), 1) + extra;
    return (int8_t)lroundf(fminf(fmaxf(wanted, -PACE_RUN), PACE_RUN));
}

Command controls_take_command(Controls *controls, const World *world)
{
    float ahead = push_between(controls, ACTION_FORWARD, ACTION_BACKWARD);
    float aside = push_between(controls, ACTION_STEP_RIGHT, ACTION_STEP_LEFT);
    if (is_on(controls, ACTION_STRAFE))
        aside += push_between(controls, ACTION_TURN_RIGHT, ACTION_TURN_LEFT);
    Command command = {
        .turn = (int32_t)fminf(fmaxf(controls->pending_turn, -HALF_TURN), HALF_TURN),
        .forward = pace_of(controls, ahead, controls->pending_walk),
        .sideways = pace_of(controls, aside, controls->pending_strafe),
        .buttons = (uint8_t)(is_on(controls, ACTION_FIRE) * BUTTON_FIRE |
                             is_on(controls, ACTION_USE) * BUTTON_USE |
                             is_on(controls, ACTION_BULLET_TIME) * BUTTON_SLOW),
        .weapons = wanted_weapons(controls, world),
    };
    controls->pending_turn -= (float)command.turn;
    controls->pending_walk = controls->pending_strafe = 0;
    controls->pending_cycle = 0;
    memset(controls->tapped, 0, sizeof controls->tapped);
    return command;
}

InputName controls_label(const Controls *controls, Action action, bool on_pad)
{
    for (Input input = 1; input < INPUT_COUNT; input++)
        if (actions_have(controls->settings->bindings[input], action) &&
            input_is_on_pad(input) == on_pad)
            return input_label(input);
    return (InputName){""};
}
