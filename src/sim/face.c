// The face on the HUD. It is a rule, as it draws from the same random numbers as the fights.
#include "sim/sim.h"

void face_step(Sim *sim)
{
    Player *player = sim->player;
    if (player->face_pause > 0) {
        player->face_pause--;
        return;
    }
    player->face_counter += sim->tics;
    if (player->face_counter > sim_draw(sim)) {
        static const uint8_t glances[] = {0, 1, 2, 1};
        player->face_counter = 0;
        player->face_glance = glances[sim_draw(sim) / 64];
        player->face_mood = MOOD_USUAL;
    }
}

static void pull_face(Player *player, FaceMood mood)
{
    player->face_counter = 0;
    player->face_mood = (uint8_t)mood;
}

void face_feel_blow(Sim *sim, int damage)
{
    int bearable = player_def(sim->content)->winces_above;
    if (bearable && damage > bearable && sim->player->inventory.health > 0)
        pull_face(sim->player, MOOD_WINCING);
}

void face_count_idle_time(Sim *sim)
{
    Player *player = sim->player;
    int patience = player_def(sim->content)->bored_tics;
    if (!patience)
        return;
    player->idle_tics += sim->tics;
    if (player->idle_tics > patience) {
        player->idle_tics = 0;
        pull_face(player, sim_draw(sim) % 2 ? MOOD_YAWNING : MOOD_BORED);
    }
}
