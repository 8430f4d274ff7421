// Open doors link areas. Those that can be reached from the player's are connected: noise carries
// there, and the enemies in them get turns.
#include <string.h>

#include "sim/sim.h"

void areas_link(Sim *sim, int32_t first, int32_t second, int change)
{
    if (first == AREA_NONE || second == AREA_NONE)
        return;
    Section *links = &sim->world->links;
    Link link = {min_int(first, second), max_int(first, second), 0};
    int at = 0;
    while (at < links->count &&
           (sim->links[at].low_area != link.low_area || sim->links[at].high_area != link.high_area))
        at++;
    if (at == links->count && at < links->capacity)
        sim->links[links->count++] = link;
    if (at < links->count && (sim->links[at].count += change) == 0) {
        sim->links[at] = sim->links[--links->count];
        sim->links[links->count] = (Link){0};
    }
    areas_reconnect(sim);
}

void areas_reconnect(Sim *sim)
{
    bool *connected = sim->connected;
    memset(connected, 0, (size_t)sim->world->connected.count * sizeof *connected);
    if (sim->player->area != AREA_NONE)
        connected[sim->player->area] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < sim->world->links.count; i++) {
            const Link *link = &sim->links[i];
            if (connected[link->low_area] != connected[link->high_area])
                grew = connected[link->low_area] = connected[link->high_area] = true;
        }
    }
}
