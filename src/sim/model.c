#include "sim/model.h"

#include "sim/sim.h"

enum {
    MODEL_AREA = 1,
    DOOR_KINDS = 4,             // each axis, shut and open; every door tile shows one of these
    ENDLESS_HEALTH = INT16_MAX, // so that harm can be measured
    PATIENCE_TICS = 12 * TICS_PER_SECOND, // a fight is given up after so long with no hit
};

// A world has room for what its level holds, so this one holds all that a model can.
static bool furnish(Level *level, Error *error)
{
    for (int i = 0; i < level->width * level->height; i++)
        level->tiles[i] = (Tile){.kind = i < DOOR_KINDS ? TILE_DOOR : TILE_FLOOR,
                                 .axis = (uint8_t)(i % 2),
                                 .area = i < DOOR_KINDS ? AREA_NONE : MODEL_AREA};
    level->has_start = true;
    level->start = (Point){0, 1};
    Thing enemy = {.tile = {1, 1}, .type = THING_ENEMY}; // on no difficulty
    for (int i = 0; i < 2 * MODEL_MOST_ENEMIES; i++)     // as many again for what they launch
        if (!level_add_thing(level, enemy, error))
            return false;
    return true;
}

World *model_create(const Content *content, Rules rules, Point wind, bool has_sky, Error *error)
{
    Level level;
    if (!level_create(&level, MODEL_MOST_SIDE, MODEL_MOST_SIDE, error))
        return NULL;
    level_use_content(&level, content);
    Setup setup = {.rules = rules, .step_tics = 1};
    World *model = furnish(&level, error)
                       ? world_create(&level, setup, inventory_of_new_game(content), error)
                       : NULL;
    level_free(&level);
    if (!model)
        return NULL;
    model->wind = wind;
    model->has_sky = has_sky;
    Sim sim = sim_open(model, NULL);
    sim.doors[2].opening = sim.doors[3].opening = DOOR_FULLY_OPEN;
    return model;
}

void model_begin(World *model, Point size, int difficulty)
{
    assert(size.x <= MODEL_MOST_SIDE && size.y <= MODEL_MOST_SIDE);
    model->width = size.x;
    model->height = size.y;
    model->cells.count = model->materials.count = size.x * size.y;
    model->actors.count = model->projectiles.count = model->items.count = 0;
    model->difficulty = difficulty;
    model->last_actor_id = model->step = model->random_cursor = 0;
    model->clock_tics = 0;
    model->outcome = OUTCOME_NONE;
    model->won = model->god_mode = false;
    model->player = (Player){.area = MODEL_AREA, .inventory = {.health = ENDLESS_HEALTH}};
}

void model_lay(World *model, Point at, ModelTile tile)
{
    Sim sim = sim_open(model, NULL);
    *sim_cell(&sim, at) = (Cell){.structure = (uint8_t)tile.structure,
                                 .index = (uint16_t)(tile.made_of.axis + 2 * tile.open),
                                 .area = MODEL_AREA,
                                 .occupant = tile.blocks ? OCCUPANT_SOLID : OCCUPANT_NONE};
    *sim_material(&sim, at) = tile.made_of;
}

bool model_add_enemy(World *model, int kind, Point at, int hit_points)
{
    Sim sim = sim_open(model, NULL);
    if (model->actors.count == MODEL_MOST_ENEMIES)
        return false;
    Actor *actor = actor_create(&sim, kind, at);
    actor_start(model->content, actor, SEQUENCE_STAND);
    actor->hit_points = (int16_t)hit_points;
    actor->alerted = !enemy_fights(actor_def(model->content, kind));
    sim_cell(&sim, at)->occupant = OCCUPANT_ACTOR + actor->id;
    return true;
}

void model_place_player(World *model, Point position, int32_t angle)
{
    model->player.position = position;
    model->player.angle = angle;
}

static void arm(const Content *content, Inventory *inventory, int weapon, int rounds)
{
    inventory->best_weapon = RANKED_WEAPONS - 1;
    inventory->arsenal = UINT64_MAX;
    inventory->weapon = inventory->chosen_weapon = (uint8_t)weapon;
    inventory->rounds[weapon_def(content, weapon)->ammunition] =
        (int16_t)min_int(rounds, MOST_ROUNDS);
}

static bool find_event(Event *out, const Events *events, EventType type)
{
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type == type) {
            *out = events->list[i];
            return true;
        }
    }
    return false;
}

int model_fire(World *model, int weapon, Event *blast)
{
    Events events;
    events.count = 0;
    Sim sim = sim_open(model, &events);
    arm(model->content, &model->player.inventory, weapon, 1);
    int tics = 0;
    model->step++;
    if (model->actors.count > 0) // one in the sights takes the shot
        sight_pass(&sim);
    weapon_start_attack(&sim);
    for (; model->player.stage < STAGE_RECOIL; tics++)
        weapon_advance_attack(&sim, false);
    if (find_event(blast, &events, EVENT_ITEM_BREAKS))
        return tics;
    for (; model->projectiles.count > 0; tics++) {
        events.count = 0;
        projectiles_step(&sim);
        projectiles_drop_spent(&sim);
        if (find_event(blast, &events, EVENT_BLAST))
            return tics;
    }
    return 0;
}

int model_blast(World *model, int kind, Point position, Events *events)
{
    Sim sim = sim_open(model, events);
    events->count = 0;
    blast(&sim, &(Projectile){.kind = (uint16_t)kind, .position = position});
    return ENDLESS_HEALTH - model->player.inventory.health;
}

// The first enemy, in the last form that it has taken so far.
static const Actor *foe_of(const World *model)
{
    const Actor *foe = world_actors(model);
    for (const Actor *next = foe + 1; next < world_actors(model) + model->actors.count; next++)
        if (!foe->shootable && next->kind == actor_def(model->content, foe->kind)->becomes &&
            next->sequence != SEQUENCE_STAND)
            foe = next;
    return foe;
}

bool model_fight_is_won(const World *model)
{
    const Actor *foe = foe_of(model);
    const ActorDef *def = actor_def(model->content, foe->kind);
    return !foe->shootable && (def->wins || def->becomes == NO_KIND);
}

int model_fight(World *model, int weapon, int rounds, int *steps)
{
    Events events;
    Player *player = &model->player;
    int fired = 0;
    model->god_mode = true;
    player->stage = STAGE_AT_REST;
    for (int idle = 0; idle < PATIENCE_TICS && fired < rounds && !model_fight_is_won(model);
         idle++, ++*steps) {
        const Actor *foe = foe_of(model);
        int32_t health = foe->hit_points;
        arm(model->content, &player->inventory, weapon, rounds - fired);
        bool fires = foe->shootable && foe->in_view && has_line_of_sight(model, foe) &&
                     player->stage == STAGE_AT_REST && !player->buttons_held;
        world_step(model,
                   (Command){.turn = fixed_bearing(player->position, foe->position) - player->angle,
                             .buttons = fires ? BUTTON_FIRE : 0},
                   &events);
        for (int i = 0; i < events.count; i++) {
            if (events.list[i].type == EVENT_BLAST)
                return -1;
            fired += events.list[i].type == EVENT_PLAYER_ATTACKS;
        }
        idle = foe->hit_points < health ? 0 : idle;
    }
    return fired;
}
