#include "game/run_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

const char *const difficulty_labels[DIFFICULTY_COUNT] = {"Squire", "Soldier", "Veteran",
                                                         "Ironclad"};

static int64_t shown_hundredths(int32_t tics)
{
    return (int64_t)tics * 100 / TICS_PER_SECOND;
}

static ClockText format_clock(const char *sign, int64_t all_hundredths, bool always_minutes)
{
    ClockText out;
    int seconds = (int)(all_hundredths / 100);
    int hundredths = (int)(all_hundredths % 100);
    if (seconds >= 3600)
        snprintf(out.text, sizeof out.text, "%s%d:%02d:%02d.%02d", sign, seconds / 3600,
                 seconds / 60 % 60, seconds % 60, hundredths);
    else if (seconds >= 60 || always_minutes)
        snprintf(out.text, sizeof out.text, "%s%d:%02d.%02d", sign, seconds / 60, seconds % 60,
                 hundredths);
    else
        snprintf(out.text, sizeof out.text, "%s%d.%02d", sign, seconds, hundredths);
    return out;
}

ClockText clock_text(int32_t tics)
{
    return format_clock("", shown_hundredths(tics), true);
}

ClockText real_time_text(int64_t milliseconds)
{
    return format_clock("", milliseconds / 10, true);
}

ClockText clock_difference_text(int32_t tics, int32_t against)
{
    int64_t difference = shown_hundredths(tics) - shown_hundredths(against);
    return format_clock(difference < 0 ? "-" : "+", llabs(difference), false);
}

Name names_of_bits(unsigned bits, const char *const *names, int count)
{
    Name list = {""};
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        if (bits >> i & 1)
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? ", " : "", names[i]);
    }
    return list;
}

const char *rules_name(Rules rules)
{
    if (rules == RULES_CLASSIC)
        return "classic";
    bool all_up_to_some_mend = (rules & (rules + 1)) == 0;
    return all_up_to_some_mend && rules_have(rules, MEND_KEEP_INVENTORY) ? "modern" : "custom";
}

Name count_text(int count, const char *noun)
{
    Name out;
    if (count == 0)
        text_format(out.text, sizeof out.text, "no %ss", noun);
    else
        text_format(out.text, sizeof out.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    return out;
}

static Name leavings_text(const Leg *leg)
{
    const Name parts[] = {count_text(leg->total.kills - leg->found.kills, "kill"),
                          count_text(leg->total.secrets - leg->found.secrets, "secret"),
                          count_text(leg->total.treasure - leg->found.treasure, "treasure")};
    const char *const names[] = {parts[0].text, parts[1].text, parts[2].text};
    unsigned left = (leg->found.kills < leg->total.kills) |
                    (leg->found.secrets < leg->total.secrets) << 1 |
                    (leg->found.treasure < leg->total.treasure) << 2;
    return left ? names_of_bits(left, names, COUNT_OF(names)) : name_of("an enemy alive");
}

Name miss_text(const Scorecard *card, Category category)
{
    Name out = {""};
    if (card->open_categories >> category & 1)
        return out;
    const Miss *miss = &card->misses[category];
    const Leg *leg = &card->legs[miss->leg_index];
    char floor[32] = "";
    if (card->leg_count > 1)
        text_format(floor, sizeof floor, " on floor %d", leg->level_number);
    if (category == CATEGORY_EVERYTHING)
        text_format(out.text, sizeof out.text, "left %s%s", leavings_text(leg).text, floor);
    else
        text_format(out.text, sizeof out.text, "%s the %s at %s%s",
                    category == CATEGORY_PACIFIST ? "hit" : "fired", miss->culprit.text,
                    clock_text(miss->tics).text, floor);
    return out;
}
