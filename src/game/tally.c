#include "game/tally.h"

enum {
    MOST_SECONDS = 99 * 60,
    POINTS_PER_SECOND = 500,
    POINTS_FOR_ALL = 10000,
    FLAT_BONUS = 15000
};

static int percent(int found, int total)
{
    return total ? 100 * found / total : 0;
}

static int earned_bonus(const LevelResult *result)
{
    const Ratios *ratios = &result->ratios;
    int complete = (ratios->kills >= 100) + (ratios->secrets >= 100) + (ratios->treasure >= 100);
    int under_par = clamp_int(result->par_seconds - result->seconds, 0, MOST_SECONDS);
    return POINTS_PER_SECOND * under_par + POINTS_FOR_ALL * complete;
}

LevelResult tally_level(const World *world, const Progression *progression)
{
    LevelResult result = {
        .tics = world->clock_tics,
        .seconds = min_int(world->clock_tics / TICS_PER_SECOND, MOST_SECONDS),
        .par_seconds = progression->par_seconds,
        .ratios = {percent(world->found.kills, world->total.kills),
                   percent(world->found.secrets, world->total.secrets),
                   percent(world->found.treasure, world->total.treasure)},
        .in_summary = !progression->flat_bonus,
    };
    if (world->outcome != OUTCOME_VICTORY)
        result.bonus = progression->flat_bonus ? FLAT_BONUS : earned_bonus(&result);
    return result;
}

Summary tally_summary(const LevelResult *results, int count, int floors)
{
    Summary summary = {0};
    int played = 0;
    for (int i = 0; i < count; i++) {
        if (!results[i].in_summary)
            continue;
        played++;
        summary.seconds += results[i].seconds;
        summary.ratios.kills += results[i].ratios.kills;
        summary.ratios.secrets += results[i].ratios.secrets;
        summary.ratios.treasure += results[i].ratios.treasure;
    }
    int divisor = max_int(max_int(floors, played), 1);
    summary.ratios.kills /= divisor;
    summary.ratios.secrets /= divisor;
    summary.ratios.treasure /= divisor;
    return summary;
}
