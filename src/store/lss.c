#include "store/lss.h"

#include <stdio.h>

#include "core/text.h"

// Rounded up, so that no reader's rounding down shows a hundredth less than the game did.
ClockText lss_time_text(int32_t tics)
{
    ClockText out;
    int seconds = tics / TICS_PER_SECOND;
    int fraction = (tics % TICS_PER_SECOND * 10000000 + TICS_PER_SECOND - 1) / TICS_PER_SECOND;
    snprintf(out.text, sizeof out.text, "%02d:%02d:%02d.%07d", seconds / 3600, seconds / 60 % 60,
             seconds % 60, fraction);
    return out;
}

static void write_text(Buffer *out, const char *text)
{
    for (const char *start = text; *text; start = text) {
        uint32_t character = text_next(&text);
        if (character < ' ' || (character >= TEXT_REPLACEMENT && character <= 0xFFFF))
            buffer_u8(out, '?'); // XML cannot hold it
        else if (character == '<' || character == '>' || character == '&')
            buffer_print(out, "&#%u;", character);
        else
            buffer_append(out, start, (size_t)(text - start));
    }
}

static void write_segment(Buffer *out, const Best *best, const Split *split)
{
    buffer_print(out, "    <Segment>\n      <Name>");
    write_text(out, split->name.text);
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
                 lss_time_text(split->tics).text,
                 lss_time_text(best_segment_tics(best, split->level_number)).text);
}

void lss_write(Buffer *out, const Records *records, Category category)
{
    const Course *course = &records->course;
    const Best *best = &records->bests[category];
    buffer_print(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<Run version=\"1.7.0\">\n"
                      "  <GameIcon />\n"
                      "  <GameName>Ironkeep</GameName>\n"
                      "  <CategoryName>");
    write_text(out, course->name.text);
    buffer_print(out,
                 ", %s, difficulty %d, %s</CategoryName>\n"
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
                 category_names[category], course->difficulty, rules_name(course->rules),
                 records->attempts);
    for (int i = 0; i < best->split_count; i++)
        write_segment(out, best, &best->splits[i]);
    buffer_print(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}
