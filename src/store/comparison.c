#include "store/comparison.h"

#include <stdlib.h>

#include "core/text/text.h"
#include "game/run_text.h"

enum {
    MOST_SAMPLES = 1500,
    PART_TICS = 2 * TICS_PER_SECOND,
    LEAST_LOSS = TICS_PER_SECOND / 10, // that is worth telling of
};

typedef enum { FROM_BOTH, FROM_FIRST, FROM_SECOND } Advance;

// One run's way through one level, looked at every `stride` tics and at its end.
typedef struct {
    const Ghost *ghost;
    const Leg *leg;
    int stride, count;
} Route;

static int32_t leg_tics(const Leg *leg)
{
    return leg->end_tics - leg->start_tics;
}

static Route route_of(const Ghost *ghost, const Leg *leg, int stride)
{
    return (Route){ghost, leg, stride, (leg_tics(leg) + stride - 1) / stride + 1};
}

static int32_t sample_tics(const Route *route, int index)
{
    return min_int(index * route->stride, leg_tics(route->leg));
}

static Point sample_position(const Route *route, int index)
{
    const Ghost *ghost = route->ghost;
    int32_t tics = route->leg->start_tics - ghost->card.legs[0].start_tics +
                   max_int(sample_tics(route, index), 1);
    return ghost->poses[clamp_int((tics - 1) / ghost->step_tics, 0, ghost->pose_count - 1)]
        .position;
}

// Dynamic time warping: for each pair of samples, the step that leads there by the closest pairs.
static void warp(uint8_t *advances, const Route *a, const Route *b)
{
    int64_t costs[2][MOST_SAMPLES + 2] = {{0}};
    for (int i = 0; i < a->count; i++) {
        int64_t *row = costs[i % 2];
        const int64_t *above = costs[1 - i % 2];
        Point here = sample_position(a, i);
        for (int j = 0; j < b->count; j++) {
            const int64_t ways[] = {[FROM_BOTH] = i && j   ? above[j - 1]
                                                  : i || j ? INT64_MAX
                                                           : 0,
                                    [FROM_FIRST] = i ? above[j] : INT64_MAX,
                                    [FROM_SECOND] = j ? row[j - 1] : INT64_MAX};
            Advance best = ways[FROM_FIRST] < ways[FROM_BOTH] ? FROM_FIRST : FROM_BOTH;
            best = ways[FROM_SECOND] < ways[best] ? FROM_SECOND : best;
            Point there = sample_position(b, j);
            row[j] = ways[best] + abs(here.x - there.x) + abs(here.y - there.y);
            advances[i * b->count + j] = (uint8_t)best;
        }
    }
}

// For each sample of the first, its clock less the second's as that left the same place.
static bool find_gaps(int32_t *gaps, const Route *a, const Route *b)
{
    uint8_t *advances = calloc((size_t)a->count, (size_t)b->count);
    if (!advances)
        return false;
    warp(advances, a, b);
    for (int i = a->count - 1, j = b->count - 1, done = a->count; i >= 0 && j >= 0;) {
        if (i < done)
            gaps[i] = sample_tics(a, i) - sample_tics(b, j);
        done = i;
        Advance advance = advances[i * b->count + j];
        i -= advance != FROM_SECOND;
        j -= advance != FROM_FIRST;
    }
    gaps[0] = 0;
    free(advances);
    return true;
}

// It takes the place of the least, if there is no room.
static void offer(ComparedLevel *level, const Route *route, const int32_t *gaps, int from, int to)
{
    Passage passage = {level->start + sample_tics(route, from),
                       level->start + sample_tics(route, to), gaps[to] - gaps[from],
                       tile_of(sample_position(route, (from + to) / 2))};
    Passage *list = level->passages;
    int least = 0;
    for (int i = 1; i < level->passage_count; i++)
        least = abs(list[i].lost) < abs(list[least].lost) ? i : least;
    bool is_full = level->passage_count == COMPARISON_PASSAGES;
    if (abs(passage.lost) < LEAST_LOSS || (is_full && abs(passage.lost) <= abs(list[least].lost)))
        return;
    level->passage_count -= is_full;
    for (int i = least; is_full && i < level->passage_count; i++)
        list[i] = list[i + 1];
    list[level->passage_count++] = passage;
}

static int drift(int32_t lost)
{
    return (lost >= LEAST_LOSS) - (lost <= -LEAST_LOSS);
}

// A passage is a row of parts in which the gap goes the same way.
static void find_passages(ComparedLevel *level, const Route *route, const int32_t *gaps)
{
    int part = max_int(PART_TICS / route->stride, 1);
    int last = route->count - 1;
    for (int from = 0, to = 0; from < last; from = to) {
        to = min_int(from + part, last);
        int way = drift(gaps[to] - gaps[from]);
        while (way && to < last && drift(gaps[min_int(to + part, last)] - gaps[to]) == way)
            to = min_int(to + part, last);
        offer(level, route, gaps, from, to);
    }
}

typedef struct {
    Comparison *out;
    const Ghost *first, *second;
    int32_t gap; // as the level is entered
} Comparer;

// Either leg may be NULL.
static bool add_level(Comparer *comparer, const Leg *own, const Leg *other)
{
    Comparison *out = comparer->out;
    const Leg *named = own ? own : other;
    ComparedLevel *level = &out->levels[out->count++];
    *level = (ComparedLevel){named->level_number, named->name, own ? own->start_tics : 0,
                             .tics = {own ? leg_tics(own) : 0, other ? leg_tics(other) : 0}};
    int32_t gaps[MOST_SAMPLES + 2] = {0};
    int stride = max_int(level->tics[0], level->tics[1]) / MOST_SAMPLES + 1;
    if (own && other && level->tics[0] && level->tics[1]) {
        Route a = route_of(comparer->first, own, stride);
        Route b = route_of(comparer->second, other, stride);
        if (!find_gaps(gaps, &a, &b))
            return false;
        find_passages(level, &a, gaps);
    }
    for (int i = 0; own && i < COMPARISON_POINTS; i++) {
        int64_t into =
            (int64_t)out->tics[0] * i / (COMPARISON_POINTS - 1) + out->start - level->start;
        if (into >= 0 && into <= level->tics[0])
            out->gaps[i] =
                comparer->gap + (other ? gaps[(into + stride - 1) / stride] : (int32_t)into);
    }
    comparer->gap += level->tics[0] - level->tics[1];
    return true;
}

static int32_t run_tics(const Scorecard *card)
{
    return scorecard_leg(card)->end_tics - card->legs[0].start_tics;
}

bool comparison_make(Comparison *out, const Ghost *first, const Ghost *second, Error *error)
{
    const Scorecard *a = &first->card;
    const Scorecard *b = &second->card;
    *out = (Comparison){calloc((size_t)a->leg_count + (size_t)b->leg_count, sizeof *out->levels),
                        .start = a->legs[0].start_tics, .tics = {run_tics(a), run_tics(b)}};
    Comparer comparer = {out, first, second, 0};
    bool done = out->levels != NULL;
    int next = 0;
    for (const Leg *leg = a->legs; done && leg < a->legs + a->leg_count; leg++) {
        int match = next;
        while (match < b->leg_count && b->legs[match].course_hash.layout != leg->course_hash.layout)
            match++;
        for (; match < b->leg_count && next < match; next++)
            add_level(&comparer, NULL, &b->legs[next]);
        done = add_level(&comparer, leg, match < b->leg_count ? &b->legs[next++] : NULL);
    }
    bool have_met = next > 0;
    for (; done && next < b->leg_count; next++)
        add_level(&comparer, NULL, &b->legs[next]);
    return (done || error_no_memory(error)) &&
           (have_met ||
            error_set(error, "the two runs have no floor in common, on one difficulty"));
}

void comparison_free(Comparison *comparison)
{
    free(comparison->levels);
    *comparison = (Comparison){0};
}

Name passage_text(const Passage *passage)
{
    Name out;
    text_format(out.text, sizeof out.text, "%s to %s, near %d,%d", clock_text(passage->from).text,
                clock_text(passage->to).text, passage->tile.x, passage->tile.y);
    return out;
}
