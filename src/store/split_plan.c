#include "store/split_plan.h"

#include <inttypes.h>
#include <string.h>

#include "core/text/text.h"
#include "store/lss.h"

static uint64_t hash_of_name(LssName name)
{
    return hash_bytes(bytes_of_text(name.text));
}

static Path export_note_path(const char *home, const Course *course)
{
    char name[96];
    text_format(name, sizeof name, "%016" PRIx64 "-%d-%" PRIx32 ".exported", course->content,
                course->difficulty, course->rules);
    return path_join(records_folder(home).text, name);
}

static void list_best(Buffer *out, const Records *records, Category category)
{
    const Best *best = &records->bests[category];
    buffer_print(out, "%s\n", lss_category_name(&records->course, category).text);
    for (const Split *split = best->splits; split < best->splits + best->split_count; split++)
        buffer_print(out, "%s\n", lss_segment_name(&split->name, split->exit).text);
}

static void list_usual_route(Buffer *out, const CourseMap *map, Category category)
{
    buffer_print(out, "%s\n", lss_category_name(&map->course, category).text);
    int number = map->course.level_number;
    for (int count = 0; number && count < LEVEL_SET_MAX_LEVELS; count++) {
        const CourseLevel *level = &map->levels[number];
        Outcome exit = course_usual_exit(level);
        buffer_print(out, "%s\n", lss_segment_name(&level->name, exit).text);
        number = course_usual_next(level);
    }
}

static uint64_t hash_next_line(const char **text)
{
    size_t length = strcspn(*text, "\n");
    uint64_t hash = hash_bytes((Bytes){(const uint8_t *)*text, length});
    *text += length + ((*text)[length] == '\n');
    return hash;
}

// Returns whether the category's name is one that the game gives to this course.
static bool read_list(SplitPlan *plan, const Buffer *lines, const Course *course)
{
    const char *text = lines->data ? (const char *)lines->data : "";
    uint64_t heading = hash_next_line(&text);
    for (plan->count = 0; *text && plan->count < COUNT_OF(plan->segments);)
        plan->segments[plan->count++] = hash_next_line(&text);
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        if (heading == hash_of_name(lss_category_name(course, category))) {
            plan->category = category;
            return true;
        }
    }
    return false;
}

static bool starts_as_course(const SplitPlan *plan, const CourseMap *map)
{
    const Name *first = &map->levels[map->course.level_number].name;
    return plan->count > 0 &&
           (plan->segments[0] == hash_of_name(lss_segment_name(first, OUTCOME_EXIT)) ||
            plan->segments[0] == hash_of_name(lss_segment_name(first, OUTCOME_SECRET_EXIT)));
}

static bool is_headed_as_export(const Buffer *lines)
{
    const char *text = (const char *)lines->data;
    const char *mark = strstr(text, LSS_DIFFICULTY_WORDS);
    return mark && mark < text + strcspn(text, "\n");
}

static void guess(SplitPlan *out, const char *home, const CourseMap *map, const Records *records)
{
    Buffer lines;
    Error ignored; // then nothing has been exported
    file_read(&lines, export_note_path(home, &map->course).text, &ignored);
    if (!read_list(out, &lines, &map->course)) {
        lines.size = 0;
        if (records->bests[out->category].tics)
            list_best(&lines, records, out->category);
        else
            list_usual_route(&lines, map, out->category);
        read_list(out, &lines, &map->course);
    }
    buffer_free(&lines);
}

void split_plan_make(SplitPlan *out, const OpenSplits *open, const char *home, const CourseMap *map,
                     const Records *records, Category category)
{
    *out = (SplitPlan){.category = category};
    bool is_of_course = read_list(out, &open->lines, &map->course);
    if (open->lines.size > 0 && !is_of_course && is_headed_as_export(&open->lines)) {
        out->count = 0;
    } else if (!starts_as_course(out, map)) { // the runner has named them, or they are unknown
        guess(out, home, map, records);
        out->count = open->count && open->count != out->count ? 0 : out->count;
    }
}

int split_plan_follow(SplitPlan *plan, const Scorecard *card)
{
    const Leg *leg = scorecard_leg(card);
    if (plan->count == 0 || !(card->open_categories >> plan->category & 1))
        return SPLIT_GIVE_UP;
    // The last segment ends LiveSplit's run, so it is for the end of ours and nothing else.
    int last = plan->count - 1;
    uint64_t name = hash_of_name(lss_segment_name(&leg->name, leg->exit));
    for (int at = card->finished ? last : plan->next; at < last + card->finished; at++) {
        if (plan->segments[at] == name) {
            int skipped = at - plan->next;
            plan->next = at + 1;
            return skipped;
        }
    }
    return card->finished ? SPLIT_GIVE_UP : SPLIT_NOTHING;
}

static bool write_in_folder(const char *path, Buffer *content, Error *error)
{
    bool done = (!content->failed || error_no_memory(error)) &&
                folder_make(path_folder(path).text, error) &&
                file_write(path, buffer_bytes(content), error);
    buffer_free(content);
    return done;
}

bool splits_export(Path *out, const char *home, const Records *records, Category category,
                   Error *error)
{
    static const char *const endings[CATEGORY_COUNT] = {"any", "100", "pacifist", "knife"};
    const Best *best = &records->bests[category];
    char stem[sizeof(Name) + 32];
    if (best->replay.text[0])
        text_copy(stem, sizeof stem, name_of_file(best->replay.text).text);
    else
        text_format(stem, sizeof stem, "run-%" PRId64, best->time);
    // LiveSplit keeps a runner's history in the file, so an earlier export is never replaced.
    FileStatus taken;
    Path folder = path_join(home, "splits");
    text_format(out->text, sizeof out->text, "%s/%s-%s.lss", folder.text, stem, endings[category]);
    for (int number = 2; file_status(&taken, out->text); number++)
        text_format(out->text, sizeof out->text, "%s/%s-%s-%d.lss", folder.text, stem,
                    endings[category], number);
    Buffer content = {0};
    History history = history_load(home, records);
    lss_write(&content, records, &history, category);
    history_free(&history);
    if (!write_in_folder(out->text, &content, error))
        return false;
    list_best(&content, records, category);
    return write_in_folder(export_note_path(home, &records->course).text, &content, error);
}
