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

uint8_t tally_lacks(const World *world)
{
    const Tally *total = &world->total;
    return (total->kills ? 0 : LACKS_KILLS) | (total->secrets ? 0 : LACKS_SECRETS) |
           (total->treasure ? 0 : LACKS_TREASURE);
}

bool tally_pays_bonus(const World *world)
{
    return world->outcome != OUTCOME_JUMP &&
           (world->outcome != OUTCOME_VICTORY || rules_have(world->rules, MEND_VICTORY_BONUS));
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
        .in_summary = !progression->flat_bonus && world->outcome != OUTCOME_JUMP,
        .lacks = tally_lacks(world),
    };
    bool flat = progression->flat_bonus || world->outcome == OUTCOME_VICTORY;
    if (tally_pays_bonus(world))
        result.bonus = flat ? FLAT_BONUS : earned_bonus(&result);
    return result;
}

static int levels_lacking(const LevelResult *results, int count, unsigned what)
{
    int levels = 0;
    for (int i = 0; i < count; i++)
        levels += results[i].in_summary && results[i].lacks & what;
    return levels;
}

Summary tally_summary(const LevelResult *results, int count, int floors)
{
    Summary summary = {0};
    for (int i = 0; i < count; i++) {
        if (!results[i].in_summary)
            continue;
        summary.levels++;
        summary.seconds += results[i].seconds;
        summary.ratios.kills += results[i].ratios.kills;
        summary.ratios.secrets += results[i].ratios.secrets;
        summary.ratios.treasure += results[i].ratios.treasure;
    }
    int *const sums[] = {&summary.ratios.kills, &summary.ratios.secrets, &summary.ratios.treasure};
    for (int i = 0; i < COUNT_OF(sums); i++) {
        int lacking = levels_lacking(results, count, 1U << i);
        *sums[i] /= max_int(max_int(floors, summary.levels) - lacking, 1);
        summary.lacks |= lacking == summary.levels ? 1U << i : 0;
    }
    return summary;
}
