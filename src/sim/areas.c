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
    sim->links_changed = true;
}

static int32_t group_of(int32_t *groups, int32_t area)
{
    while (groups[area] != area) {
        groups[area] = groups[groups[area]];
        area = groups[area];
    }
    return area;
}

// A union-find over just the linked areas, so a chain of open doors costs no more than its length.
void areas_reconnect(Sim *sim)
{
    const Link *end = sim->links + sim->world->links.count;
    int32_t *groups = sim->area_groups;
    int32_t home = sim->player->area;
    memset(sim->connected, 0, (size_t)sim->world->connected.count * sizeof *sim->connected);
    if (home == AREA_NONE)
        return;

    groups[home] = home;
    for (const Link *link = sim->links; link < end; link++) {
        groups[link->low_area] = link->low_area;
        groups[link->high_area] = link->high_area;
    }
    for (const Link *link = sim->links; link < end; link++) {
        int32_t low = group_of(groups, link->low_area);
        groups[group_of(groups, link->high_area)] = low;
    }
    sim->connected[home] = true;
    for (const Link *link = sim->links; link < end; link++)
        if (group_of(groups, link->low_area) == group_of(groups, home))
            sim->connected[link->low_area] = sim->connected[link->high_area] = true;
}
