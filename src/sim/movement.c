// The player's turning and walking. The sideways and forward strides are separate and are not
// normalised, which is what makes strafe-running fast; a blocked stride slides along the wall.
#include "sim/script.h"

enum {
    UNITS_PER_PACE = 150,
    UNITS_PER_BACKWARD_PACE = 100,
    RUNNING_UNITS = 6000,
    LONGEST_STRIDE = 2 * PLAYER_RADIUS - 1,
};

static bool is_free(const Sim *sim, Point position)
{
    TileBox box = tiles_within(position, PLAYER_RADIUS);
    for (int y = box.low.y - 1; y <= box.high.y + 1; y++) {
        for (int x = box.low.x - 1; x <= box.high.x + 1; x++) {
            Point tile = {x, y};
            uint32_t occupant = world_cell(sim->world, tile)->occupant;
            if (occupant >= OCCUPANT_ACTOR) {
                const Actor *actor = actor_in_cell(sim, tile);
                if (actor && actor->shootable &&
                    point_distance(actor->position, position) <= TILE_UNITS)
                    return false;
            } else if (occupant != OCCUPANT_NONE && box_contains(box, tile) &&
                       !pushwall_lets_player_stand(sim, tile, position)) {
                return false;
            }
        }
    }
    return true;
}

// Rounds toward zero, with a sine that cannot quite reach one.
static int32_t stride_part(int32_t length, int32_t sine)
{
    return (int32_t)((int64_t)length * clamp_int(sine, -65535, 65535) / 65536);
}

static void stride(Sim *sim, int32_t length, int32_t angle)
{
    Player *player = sim->player;
    player->idle_tics = 0;
    Point from = player->position;
    length = min_int(length, LONGEST_STRIDE);
    Point whole = {stride_part(length, fixed_cos(angle)), -stride_part(length, fixed_sin(angle))};
    const Point tries[] = {whole, {whole.x, 0}, {0, whole.y}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Point position = point_add(player->position, tries[i]);
        if (is_free(sim, position)) {
            player->position = position;
            break;
        }
    }
    const Cell *cell = world_cell(sim->world, tile_of(player->position));
    if (cell->area != AREA_NONE)
        player->area = cell->area;
    if (cell->marker == MARKER_VICTORY)
        sim_win(sim);
    if (world_is_scripted(sim->world))
        script_note_stride(sim, from);
}

static int32_t stride_length(const Sim *sim, int pace, int units_per_pace)
{
    return min_int(pace < 0 ? -pace : pace, PACE_LIMIT) * units_per_pace * sim->tics;
}

void player_move(Sim *sim, Command command)
{
    Player *player = sim->player;
    player->angle = wrap_int(player->angle + command.turn % FULL_TURN, FULL_TURN);

    bool backward = command.forward < 0;
    int32_t across = stride_length(sim, command.sideways, UNITS_PER_PACE);
    int32_t along =
        stride_length(sim, command.forward, backward ? UNITS_PER_BACKWARD_PACE : UNITS_PER_PACE);
    player->running = across + along >= RUNNING_UNITS;
    player->charging = command.forward > PACE_WALK;

    // Bullet time slows the player's feet half as much as it does the world.
    int32_t pace = FULL_PACE - sim->world->bullet_time.slowness / 2;
    across = across * pace / FULL_PACE;
    along = along * pace / FULL_PACE;
    if (across)
        stride(sim, across, player->angle + (command.sideways < 0 ? QUARTER_TURN : -QUARTER_TURN));
    if (along)
        stride(sim, along, player->angle + (backward ? HALF_TURN : 0));
}
