#include "store/records.h"

#include "game/level_fields.h"

Course course_of(const Game *game, RunGoal goal)
{
    Shelf *shelf = game->shelf;
    bool alone = shelf_after(shelf, shelf_after(shelf, 0)) == 0;
    Course course = {
        .content = level_hash(&game->level),
        .name = game->level.name,
        .goal = alone ? GOAL_LEVEL : goal,
        .level_number = game->level_number,
        .difficulty = game->setup.difficulty,
        .rules = game->setup.rules,
    };
    if (course.goal == GOAL_LEVEL)
        return course;
    shelf_stock(shelf, game->level_number);
    for (int number = 0; (number = shelf_after(shelf, number));)
        course.content = hash_mix(course.content + (uint64_t)number) ^ shelf->slots[number].hash;
    course.name = shelf->origin.name;
    return course;
}

// Or segment_count, if it has none.
static int segment_index(const Best *best, int level_number)
{
    int at = 0;
    while (at < best->segment_count && best->segments[at].level_number != level_number)
        at++;
    return at;
}

static void offer_segment(Best *best, const Split *segment)
{
    int at = segment_index(best, segment->level_number);
    if (at < RECORDS_MOST_SPLITS &&
        (at == best->segment_count || segment->tics < best->segments[at].tics)) {
        best->segments[at] = *segment;
        best->segment_count = max_int(best->segment_count, at + 1);
    }
}

void records_add_segment(Records *records, const Scorecard *card)
{
    const Leg *leg = scorecard_leg(card);
    Split segment = {leg->level_number, leg->name, leg->end_tics - leg->start_tics};
    for (int category = 0; category < CATEGORY_COUNT; category++)
        if (card->open_categories >> category & 1)
            offer_segment(&records->bests[category], &segment);
}

void records_merge(Records *records, const Records *other)
{
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        Best *best = &records->bests[category];
        Best rival = other->bests[category];
        if (rival.tics && (!best->tics || rival.tics < best->tics)) {
            Best beaten = *best;
            *best = rival;
            rival = beaten;
        }
        for (int i = 0; i < rival.segment_count; i++)
            offer_segment(best, &rival.segments[i]);
    }
}

unsigned records_add_run(Records *records, const Scorecard *card, int64_t real_ms, int64_t time)
{
    int32_t tics = scorecard_leg(card)->end_tics;
    unsigned beaten = 0;
    records->finishes++;
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        Best *best = &records->bests[category];
        if (!(scorecard_categories(card) >> category & 1) || (best->tics && best->tics <= tics))
            continue;
        beaten |= 1U << category;
        best->tics = tics;
        best->real_ms = real_ms;
        best->time = time;
        best->replay = name_of("");
        best->split_count = min_int(card->leg_count, RECORDS_MOST_SPLITS);
        for (int i = 0; i < best->split_count; i++)
            best->splits[i] =
                (Split){card->legs[i].level_number, card->legs[i].name, card->legs[i].end_tics};
    }
    return beaten;
}

int32_t best_segment_tics(const Best *best, int level_number)
{
    int at = segment_index(best, level_number);
    return at < best->segment_count ? best->segments[at].tics : 0;
}

int32_t best_possible_tics(const Best *best)
{
    int32_t sum = 0;
    for (int i = 0; i < best->split_count; i++)
        sum += best_segment_tics(best, best->splits[i].level_number);
    return sum;
}

int32_t best_split_tics(const Best *best, int leg_index, int level_number)
{
    bool same =
        leg_index < best->split_count && best->splits[leg_index].level_number == level_number;
    return same ? best->splits[leg_index].tics : 0;
}
