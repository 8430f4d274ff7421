#include "store/lss.h"

#include "core/text/text.h"
#include "core/text/xml_text.h"
#include "game/run_text.h"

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
    text_format(name.text, sizeof name.text, "%s, %s" LSS_DIFFICULTY_WORDS "%d, %s",
                course->name.text, category_names[category], course->difficulty,
                rules_name(course->rules));
    return name;
}

LssName lss_segment_name(const Name *level, Outcome exit)
{
    LssName name;
    text_format(name.text, sizeof name.text, "%s%s", level->text,
                exit == OUTCOME_SECRET_EXIT ? " (secret exit)" : "");
    return name;
}

static void write_segment(Buffer *out, const Best *best, int index)
{
    const Split *split = &best->splits[index];
    buffer_print(out, "    <Segment>\n      <Name>");
    xml_write_text(out, lss_segment_name(&split->name, split->exit).text);
    buffer_print(out,
                 "</Name>\n"
                 "      <Icon />\n"
                 "      <SplitTimes>\n"
                 "        <SplitTime name=\"Personal Best\">\n"
                 "          <GameTime>%s</GameTime>\n"
                 "        </SplitTime>\n"
                 "      </SplitTimes>\n"
                 "      <BestSegmentTime>\n"
                 "        <GameTime>%s</GameTime>\n"
                 "      </BestSegmentTime>\n"
                 "      <SegmentHistory />\n"
                 "    </Segment>\n",
                 lss_time_text(split->tics).text, lss_time_text(best_gold_tics(best, index)).text);
}

void lss_write(Buffer *out, const Records *records, Category category)
{
    const Best *best = &records->bests[category];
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
                 "  <AttemptCount>%d</AttemptCount>\n"
                 "  <AttemptHistory />\n"
                 "  <Segments>\n",
                 records->attempts);
    for (int i = 0; i < best->split_count; i++)
        write_segment(out, best, i);
    buffer_print(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}
