#include "check/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

enum { MOST_OF_A_KIND = 8 };

static Problem *append(Report *report, const Problem *problem)
{
    Problem *problems = array_grow(report->problems, report->problem_count, sizeof *problems);
    if (!problems) {
        report->out_of_memory = true;
        return NULL;
    }
    report->problems = problems;
    problems[report->problem_count] = *problem;
    return &problems[report->problem_count++];
}

Problem *report_add(Report *report, Severity severity, Point tile, const char *format, ...)
{
    Problem problem = {.severity = severity, .tile = tile, .kind = format};
    problem.difficulties = report->difficulties ? report->difficulties : EVERY_DIFFICULTY;
    va_list values;
    va_start(values, format);
    text_format_list(problem.text, sizeof problem.text, format, values);
    va_end(values);
    text_make_printable(problem.text);

    Problem *last = NULL;
    int listed = 0;
    for (int i = 0; i < report->problem_count; i++) {
        Problem *other = &report->problems[i];
        if (other->kind != format)
            continue;
        if (point_equals(other->tile, tile) && strcmp(other->text, problem.text) == 0) {
            other->difficulties |= problem.difficulties;
            return NULL;
        }
        if (other->difficulties & problem.difficulties) {
            last = other;
            listed++;
        }
    }
    if (listed < MOST_OF_A_KIND)
        return append(report, &problem);
    // Each difficulty meets the same ones again, so only the first to get here counts them.
    last->counted_on = last->counted_on ? last->counted_on : problem.difficulties;
    last->others += last->counted_on == problem.difficulties;
    return NULL;
}

void report_add_note(Report *report, Severity severity, const Note *note)
{
    Problem problem = {.severity = severity,
                       .tile = note->tile,
                       .place = note->place,
                       .difficulties = EVERY_DIFFICULTY};
    text_copy(problem.text, sizeof problem.text, note->text);
    append(report, &problem);
}

static int compare_problems(const void *left, const void *right)
{
    const Problem *a = left;
    const Problem *b = right;
    const int orders[] = {(int)b->severity - (int)a->severity, a->tile.y - b->tile.y,
                          a->tile.x - b->tile.x, a->place.line - b->place.line,
                          a->difficulties - b->difficulties};
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return strcmp(a->text, b->text);
}

static void add_remarks(Problem *problem)
{
    Buffer text = {0};
    int mask = problem->difficulties;
    buffer_print(&text, "%s", problem->text);
    if (mask != EVERY_DIFFICULTY) {
        buffer_print(&text, mask & (mask - 1) ? " (difficulties" : " (difficulty");
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            if (mask >> difficulty & 1)
                buffer_print(&text, mask >> (difficulty + 1) ? " %d," : " %d)", difficulty);
    }
    if (problem->others > 0)
        buffer_print(&text, " (and %d more like it)", problem->others);
    if (!text.failed)
        text_copy(problem->text, sizeof problem->text, (char *)text.data);
    buffer_free(&text);
}

void report_finish(Report *report)
{
    if (report->problem_count > 1)
        qsort(report->problems, (size_t)report->problem_count, sizeof(Problem), compare_problems);
    for (int i = 0; i < report->problem_count; i++)
        add_remarks(&report->problems[i]);
}

int report_count(const Report *report, Severity severity)
{
    int count = 0;
    for (int i = 0; i < report->problem_count; i++)
        count += report->problems[i].severity == severity;
    return count;
}

void report_free(Report *report)
{
    free(report->problems);
    *report = (Report){0};
}
