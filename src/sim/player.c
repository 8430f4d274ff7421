// The player's turn: the buttons and what they use, and being hurt.
#include "sim/combat.h"
#include "sim/script.h"

static Direction facing(const Player *player)
{
    int degrees = player->angle / DEGREE;
    return degrees == 315 ? SOUTH : (Direction)((degrees + 45) / 90 % 4 * 2);
}

static void throw_switch(Sim *sim, Point tile)
{
    Cell *cell = sim_cell(sim, tile);
    bool secret = cell->structure == STRUCTURE_SECRET_SWITCH ||
                  sim_cell(sim, tile_of(sim->player->position))->area == AREA_SECRET_LIFT;
    cell->structure = STRUCTURE_THROWN_SWITCH;
    if (sim->world->exit_wins)
        sim_win(sim);
    else
        sim->world->outcome = secret ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT;
    sim_emit(sim, EVENT_SWITCH_THROWN, centre_of(tile), 0, 0);
}

static void use(Sim *sim, bool fresh)
{
    Direction direction = facing(sim->player);
    Point tile = tile_toward(tile_of(sim->player->position), direction);
    const Cell *cell = world_cell(sim->world, tile);
    bool is_switch =
        cell->structure == STRUCTURE_SWITCH || cell->structure == STRUCTURE_SECRET_SWITCH;
    bool faces_lever =
        direction == EAST || direction == WEST || sim_mends(sim, MEND_ANY_SIDE_SWITCHES);

    bool answered = fresh && world_is_scripted(sim->world) && script_note_use(sim, tile);
    if (cell->marker == MARKER_PUSHWALL)
        pushwall_push(sim, tile, direction, fresh);
    else if (fresh && is_switch && faces_lever)
        throw_switch(sim, tile);
    else if (fresh && cell->structure == STRUCTURE_DOOR)
        door_use(sim, &sim->doors[cell->index]);
    else if (fresh && !answered)
        sim_emit(sim, EVENT_USE_NOTHING, sim->player->position, 0, 0);
}

// A gun that fires for as long as the trigger is held does so from when it comes to hand. A
// launcher does not, as the press was not meant for it.
static bool fires_on(const Sim *sim, Command command)
{
    const WeaponDef *def = weapon_in_hand(sim);
    return command.buttons & BUTTON_FIRE && sim_mends(sim, MEND_HELD_TRIGGER) &&
           (def->automatic || def->repeats) && !weapon_is_launcher(def);
}

static void turn_at_rest(Sim *sim, Command command)
{
    Player *player = sim->player;
    unsigned fresh = (command.buttons & ~player->buttons_held) | player->queued_buttons;
    weapon_choose(sim, command.weapons ? command.weapons : player->queued_weapons);
    if (command.buttons & BUTTON_USE)
        use(sim, fresh & BUTTON_USE);
    if (fresh & BUTTON_FIRE || fires_on(sim, command))
        weapon_start_attack(sim);
    player->buttons_held = command.buttons;
    player->queued_buttons = 0;
    player->queued_weapons = 0;
    player_move(sim, command);
}

static void turn_attacking(Sim *sim, Command command)
{
    Player *player = sim->player;
    if (sim_mends(sim, MEND_QUEUED_PRESSES)) {
        unsigned fresh = command.buttons & ~player->buttons_held;
        player->queued_buttons |= fresh & BUTTON_FIRE;
        player->queued_weapons = command.weapons ? command.weapons : player->queued_weapons;
        if (fresh & BUTTON_USE) { // at once, while the player still faces what it was meant for
            use(sim, true);
            player->buttons_held |= BUTTON_USE;
        }
    }
    player->buttons_held &= command.buttons; // a fresh press counts as up until the attack ends
    player_move(sim, command);
    if (!sim->world->won)
        weapon_advance_attack(sim, player->buttons_held & BUTTON_FIRE);
}

void player_step(Sim *sim, Command command)
{
    face_step(sim);
    // A key that is held takes one step through its slot's weapons, and no more.
    unsigned held = 1U << sim->player->held_slot >> 1;
    if (!(command.weapons & held))
        sim->player->held_slot = 0;
    command.weapons &= ~held;
    if (sim->player->stage == STAGE_AT_REST)
        turn_at_rest(sim, command);
    else
        turn_attacking(sim, command);
}

void player_hurt(Sim *sim, int damage, Point source)
{
    World *world = sim->world;
    Inventory *inventory = &sim->player->inventory;
    if (world->won)
        return;
    int wound = combat_damage_to_player(damage, world->difficulty, world->god_mode);
    int lost = min_int(wound - wound * player_def(sim->content)->spared / 100, inventory->health);
    inventory->health -= lost;
    face_feel_blow(sim, lost);
    if (lost > 0)
        sim_emit(sim, EVENT_PLAYER_HURT, source, 0, lost);
    if (inventory->health == 0 && world->outcome != OUTCOME_DIED) {
        world->outcome = OUTCOME_DIED;
        sim_emit(sim, EVENT_PLAYER_DIES, source, 0, 0);
    }
}
