#include "store/records.h"

// Or segment_count, if it has none.
static int segment_index(const Best *best, LevelExit way)
{
    int at = 0;
    while (at < best->segment_count && !level_exits_equal(split_way(&best->segments[at]), way))
        at++;
    return at;
}

void best_add_segment(Best *best, const Split *segment)
{
    int at = segment_index(best, split_way(segment));
    if (at < RECORDS_MOST_SPLITS &&
        (at == best->segment_count || segment->tics < best->segments[at].tics)) {
        best->segments[at] = *segment;
        best->segment_count = max_int(best->segment_count, at + 1);
    }
}

// A course of one level is the same under any number.
static Split split_of(const Records *records, const Leg *leg, int32_t tics)
{
    const Course *course = &records->course;
    return (Split){course->goal == GOAL_LEVEL ? course->level_number : leg->level_number, leg->name,
                   tics, leg->exit};
}

void records_add_segment(Records *records, const Leg *leg)
{
    Split segment = split_of(records, leg, leg->end_tics - leg->start_tics);
    for (int category = 0; category < CATEGORY_COUNT; category++)
        if (leg->open_categories >> category & 1)
            best_add_segment(&records->bests[category], &segment);
}

void records_merge(Records *records, const Records *other)
{
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        Best *best = &records->bests[category];
        Best rival = other->bests[category];
        bool is_named = rival.time == best->time && rival.replay.text[0];
        if (rival.tics &&
            (!best->tics || rival.tics < best->tics || (rival.tics == best->tics && is_named))) {
            Best beaten = *best;
            *best = rival;
            rival = beaten;
        }
        for (int i = 0; i < rival.segment_count; i++)
            best_add_segment(best, &rival.segments[i]);
    }
}

// Where there are more levels than splits, the last split is of all that remain.
static void take_splits(Best *best, const Records *records, const Scorecard *card)
{
    best->split_count = min_int(card->leg_count, RECORDS_MOST_SPLITS);
    for (int i = 0; i < best->split_count; i++)
        best->splits[i] = split_of(records, &card->legs[i], card->legs[i].end_tics);
    Split *last = &best->splits[best->split_count - 1];
    if (card->leg_count > best->split_count) {
        *last = split_of(records, scorecard_leg(card), best->tics);
        last->exit = OUTCOME_NONE;
    }
}

unsigned records_add_run(Records *records, const Scorecard *card, RealTime real, int64_t time,
                         const char *replay)
{
    int32_t tics = scorecard_leg(card)->end_tics;
    unsigned beaten = 0;
    for (int i = 0; i < card->leg_count; i++)
        records_add_segment(records, &card->legs[i]);
    for (int category = 0; category < CATEGORY_COUNT; category++) {
        Best *best = &records->bests[category];
        if (!(scorecard_categories(card) >> category & 1) || (best->tics && best->tics <= tics))
            continue;
        beaten |= 1U << category;
        best->tics = tics;
        best->real_ms = real.real_ms;
        best->paused_ms = real.paused_ms;
        best->pauses = real.pauses;
        best->time = time;
        best->replay = name_of(replay);
        take_splits(best, records, card);
    }
    return beaten;
}

int32_t best_segment_tics(const Best *best, LevelExit way)
{
    int at = segment_index(best, way);
    return at < best->segment_count ? best->segments[at].tics : 0;
}

int32_t best_gold_tics(const Best *best, int split_index)
{
    const Split *split = &best->splits[split_index];
    int32_t own = max_int(split->tics - (split_index ? split[-1].tics : 0), 0);
    // Without an exit, a segment may be of another way out.
    int32_t gold = split->exit ? best_segment_tics(best, split_way(split)) : 0;
    return gold ? min_int(gold, own) : own;
}

int32_t best_possible_tics(const Best *best)
{
    int32_t sum = 0;
    for (int i = 0; i < best->split_count; i++)
        sum += best_gold_tics(best, i);
    return sum;
}

int best_split_index(const Best *best, const Scorecard *card, int leg_index)
{
    const Leg *leg = &card->legs[leg_index];
    int earlier_visits = 0;
    for (int i = 0; i < leg_index; i++)
        earlier_visits += card->legs[i].level_number == leg->level_number;
    for (int i = 0; i < best->split_count; i++)
        if (best->splits[i].level_number == leg->level_number && earlier_visits-- == 0)
            return !leg->finished || leg->exit == best->splits[i].exit ? i : -1;
    return -1;
}
