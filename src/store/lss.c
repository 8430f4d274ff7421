#include "store/lss.h"

#include <time.h>

#include "core/text/text.h"
#include "core/text/xml_text.h"
#include "game/run_text.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

// Rounded up, so that no reader's rounding down shows a hundredth less than the game did.
ClockText lss_time_text(int32_t tics)
{
    ClockText out;
    int seconds = tics / TICS_PER_SECOND;
    int fraction = (tics % TICS_PER_SECOND * 10000000 + TICS_PER_SECOND - 1) / TICS_PER_SECOND;
    text_format(out.text, sizeof out.text, "%02d:%02d:%02d.%07d", seconds / 3600, seconds / 60 % 60,
                seconds % 60, fraction);
    return out;
}

LssName lss_category_name(const Course *course, Category category)
{
    LssName name;
    text_format(name.text, sizeof name.text, "%s, %s" LSS_DIFFICULTY_WORDS "%d, %s%s%s",
                course->name.text, category_names[category], course->difficulty,
                rules_name(course->rules), course->modifiers.text[0] ? ", " : "",
                course->modifiers.text);
    return name;
}

LssName lss_segment_name(const Name *level, Outcome exit)
{
    LssName name;
    text_format(name.text, sizeof name.text, "%s%s", level->text,
                exit == OUTCOME_SECRET_EXIT ? " (secret exit)" : "");
    return name;
}

// Both clocks; 0 is one that is not known.
typedef struct {
    int32_t tics;
    int64_t real_ms;
} Times;

typedef struct {
    Buffer *out;
    const Records *records;
    const History *history;
    Category category;
} Export;

static void write_times(Buffer *out, const char *indent, Times times)
{
    int seconds = (int)(times.real_ms / 1000);
    char days[16] = ""; // .NET's hours stop at 23
    if (seconds >= SECONDS_A_DAY)
        text_format(days, sizeof days, "%d.", seconds / SECONDS_A_DAY);
    if (times.real_ms > 0)
        buffer_print(out, "%s<RealTime>%s%02d:%02d:%02d.%03d0000</RealTime>\n", indent, days,
                     seconds / 3600 % 24, seconds / 60 % 60, seconds % 60,
                     (int)(times.real_ms % 1000));
    if (times.tics > 0)
        buffer_print(out, "%s<GameTime>%s</GameTime>\n", indent, lss_time_text(times.tics).text);
}

// LiveSplit's dates are in UTC.
static Name date_text(int64_t seconds)
{
    Name out = {"01/01/1970 00:00:00"};
    time_t time = (time_t)seconds;
    const struct tm *parts = gmtime(&time);
    if (parts && parts->tm_year < 10000 - 1900)
        strftime(out.text, sizeof out.text, "%m/%d/%Y %H:%M:%S", parts);
    return out;
}

// One that finished outside the category was reset, as far as these splits go.
static void write_attempts(const Export *export)
{
    const History *history = export->history;
    buffer_print(export->out, "  <AttemptHistory>\n");
    for (int i = 0; i < history->count; i++) {
        const PastAttempt *attempt = &history->attempts[i];
        buffer_print(export->out,
                     "    <Attempt id=\"%d\" started=\"%s\" isStartedSynced=\"False\" ended=\"%s\" "
                     "isEndedSynced=\"False\">\n",
                     i + 1, date_text(attempt->time).text,
                     date_text(attempt->time + attempt->real_ms / 1000).text);
        if (history_counts(history, attempt, export->category))
            write_times(export->out, "      ", (Times){attempt->tics, attempt->real_ms});
        buffer_print(export->out, "    </Attempt>\n");
    }
    buffer_print(export->out, "  </AttemptHistory>\n");
}

// An attempt's split in that place, if it came the best run's way and was still in the category.
static const PastSplit *split_on_route(const Export *export, const PastAttempt *attempt, int index)
{
    const Best *best = &export->records->bests[export->category];
    bool is_one_level = export->records->course.goal == GOAL_LEVEL;
    if (index >= attempt->split_count)
        return NULL;
    const PastSplit *splits = &export->history->splits[attempt->first_split];
    for (int i = 0; i <= index; i++)
        if (splits[i].way.exit != best->splits[i].exit ||
            (!is_one_level && splits[i].way.level_number != best->splits[i].level_number))
            return NULL;
    return splits[index].categories >> export->category & 1 ? &splits[index] : NULL;
}

static Times segment_times(const PastSplit *split, int index)
{
    if (index == 0)
        return (Times){split->tics, split->real_ms};
    return (Times){split->tics - split[-1].tics,
                   split[-1].real_ms ? split->real_ms - split[-1].real_ms : 0};
}

static void write_bests(const Export *export, int index)
{
    const Best *best = &export->records->bests[export->category];
    Times split = {best->splits[index].tics, index == best->split_count - 1 ? best->real_ms : 0};
    Times gold = {best_gold_tics(best, index), 0};
    for (int i = 0; i < export->history->count; i++) {
        const PastAttempt *attempt = &export->history->attempts[i];
        const PastSplit *past = split_on_route(export, attempt, index);
        int64_t real_ms = past ? segment_times(past, index).real_ms : 0;
        if (real_ms > 0 && (!gold.real_ms || real_ms < gold.real_ms))
            gold.real_ms = real_ms;
        if (past && attempt->time == best->time && attempt->tics == best->tics)
            split.real_ms = past->real_ms;
    }
    buffer_print(export->out, "      <SplitTimes>\n        <SplitTime name=\"Personal Best\">\n");
    write_times(export->out, "          ", split);
    buffer_print(export->out,
                 "        </SplitTime>\n      </SplitTimes>\n      <BestSegmentTime>\n");
    write_times(export->out, "        ", gold);
    buffer_print(export->out, "      </BestSegmentTime>\n");
}

static void write_segment(const Export *export, int index)
{
    Buffer *out = export->out;
    const Split *split = &export->records->bests[export->category].splits[index];
    buffer_print(out, "    <Segment>\n      <Name>");
    xml_write_text(out, lss_segment_name(&split->name, split->exit).text);
    buffer_print(out, "</Name>\n      <Icon />\n");
    write_bests(export, index);
    buffer_print(out, "      <SegmentHistory>\n");
    for (int i = 0; i < export->history->count; i++) {
        const PastSplit *past = split_on_route(export, &export->history->attempts[i], index);
        if (!past)
            continue;
        buffer_print(out, "        <Time id=\"%d\">\n", i + 1);
        write_times(out, "          ", segment_times(past, index));
        buffer_print(out, "        </Time>\n");
    }
    buffer_print(out, "      </SegmentHistory>\n    </Segment>\n");
}

void lss_write(Buffer *out, const Records *records, const History *history, Category category)
{
    Export export = {out, records, history, category};
    buffer_print(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<Run version=\"1.7.0\">\n"
                      "  <GameIcon />\n"
                      "  <GameName>Ironkeep</GameName>\n"
                      "  <CategoryName>");
    xml_write_text(out, lss_category_name(&records->course, category).text);
    buffer_print(out,
                 "</CategoryName>\n"
                 "  <Metadata>\n"
                 "    <Run id=\"\" />\n"
                 "    <Platform usesEmulator=\"False\" />\n"
                 "    <Region />\n"
                 "    <Variables />\n"
                 "  </Metadata>\n"
                 "  <Offset>00:00:00</Offset>\n"
                 "  <AttemptCount>%d</AttemptCount>\n",
                 max_int(records->attempts, history->count));
    write_attempts(&export);
    buffer_print(out, "  <Segments>\n");
    for (int i = 0; i < records->bests[category].split_count; i++)
        write_segment(&export, i);
    buffer_print(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}
