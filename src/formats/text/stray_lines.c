#include "formats/text/stray_lines.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/spec_reader.h"
#include "formats/text/row_shape.h"

typedef struct {
    TextLines *lines;
    Alphabet alphabet;
    LevelNotes *notes;
    TextPlace *fault;
    Error *error;
    const Content *content;
} Sorter;

static const char digits[] = "0123456789";

static bool is_map_row(const Line *line)
{
    return line->kind == LINE_ROW && line->layer == 0;
}

// Where a heading announces a grid, tiles may happen to spell one word.
static bool is_surely_row(const Line *line)
{
    return line->in_grid && !strchr(line->text, ' ');
}

static bool is_right_under(const Line *line, const Line *above)
{
    return above && line->number == above->number + 1;
}

static bool line_up(const Line *a, const Line *b)
{
    return a->indent == b->indent && row_length(a->text) == row_length(b->text);
}

static bool fail_at(const Sorter *sorter, const Line *line, const char *at)
{
    *sorter->fault = line_place(line, at);
    return false;
}

// Once the grid has begun, "# Some words" is a comment only where it stands apart from the rows.
static bool is_remark(const Sorter *sorter, const Line *line, const Line *last_row)
{
    const char *words = line->text + strspn(line->text, "#");
    if (words == line->text || is_surely_row(line) || is_right_under(line, last_row) ||
        strchr(words, '#'))
        return false;
    if (*words != ' ' && last_row && line_up(line, last_row))
        return false;
    size_t length = strlen(words);
    bool ends_in_wall = length > 0 && row_is_closed(&sorter->alphabet, words + length - 1);
    bool has_row_below =
        line + 1 < sorter->lines->lines + sorter->lines->count && line[1].kind == LINE_ROW;
    return !(ends_in_wall && (has_row_below || (last_row && line_up(line, last_row)))) &&
           row_is_words(&sorter->alphabet, words + strspn(words, " \t"));
}

// A word processor makes one character of three dots. In UTF-8 it is as long as they are.
static void restore_dots(char *text)
{
    while ((text = strstr(text, "\u2026")))
        memset(text, '.', 3);
}

static void mark_fences_and_remarks(const Sorter *sorter)
{
    const TextLines *lines = sorter->lines;
    bool defines_ellipsis = false;
    for (int i = 0; i < lines->count; i++)
        defines_ellipsis |=
            lines->lines[i].kind == LINE_LEGEND && strcmp(lines->lines[i].text, "\u2026") == 0;
    const Line *last_row = NULL;
    for (int i = 0; i < lines->count; i++) {
        Line *line = &lines->lines[i];
        if (line->kind == LINE_PLACE || (line->kind == LINE_ROW && !defines_ellipsis))
            restore_dots(line->text);
        if (line->kind != LINE_ROW)
            continue;
        bool is_fence = strncmp(line->text, "```", 3) == 0 && !sorter->alphabet.defined['`'];
        if (is_fence || is_remark(sorter, line, last_row))
            line->kind = LINE_RULE;
        else
            last_row = line;
    }
}

static void mark_title(const Sorter *sorter)
{
    const TextLines *lines = sorter->lines;
    int first = 0;
    while (first < lines->count && lines->lines[first].kind == LINE_RULE)
        first++;
    if (first + 1 >= lines->count)
        return;
    Line *title = &lines->lines[first];
    Line *rule = title + 1;
    bool has_rule = rule->kind == LINE_RULE
                        ? rule->text[0] == '\0' // all '='
                        : is_map_row(rule) && row_is_rule(&sorter->alphabet, rule->text);
    if (is_map_row(title) && !title->in_grid && has_rule && is_right_under(rule, title) &&
        row_is_words(&sorter->alphabet, title->text)) {
        title->kind = LINE_TITLE;
        title->value = title->text;
        rule->kind = LINE_RULE;
    }
}

// The outermost row of the map that is not shaped like a rule, from the top or from the bottom.
static const Line *edge_row(const Sorter *sorter, int step)
{
    const TextLines *lines = sorter->lines;
    for (int i = step > 0 ? 0 : lines->count - 1; i >= 0 && i < lines->count; i += step)
        if (is_map_row(&lines->lines[i]) && !row_is_rule(&sorter->alphabet, lines->lines[i].text))
            return &lines->lines[i];
    return NULL;
}

// Dashes are grates, so those that line up with the grid are a row unless they underline something
// and lie outside its walls.
static void mark_rules(const Sorter *sorter, int step)
{
    const TextLines *lines = sorter->lines;
    const Line *edge = edge_row(sorter, step);
    if (!edge)
        return;
    bool closed = row_is_closed(&sorter->alphabet, edge->text);
    bool parted = false; // from the grid, by a line of another kind
    for (int i = (int)(edge - lines->lines) - step; i >= 0 && i < lines->count; i -= step) {
        Line *line = &lines->lines[i];
        const Line *above = i > 0 ? line - 1 : NULL;
        parted |= !is_map_row(line);
        if (!is_map_row(line))
            continue;
        bool underlines = is_right_under(line, above) && above->kind == LINE_KEY;
        bool touches = abs(line->number - line[step].number) == 1 && is_map_row(&line[step]);
        if (parted || (line_up(line, edge) ? underlines && closed : closed || !touches)) {
            line->kind = LINE_RULE;
        } else if (underlines && !line_up(line, edge)) {
            line->kind = LINE_RULE;
            notes_warn(sorter->notes, NO_TILE, line_place(line, line->text),
                       "this is taken for a rule under a title; if it is a row, leave a blank "
                       "line above it");
        }
    }
}

static void drop_rules(TextLines *lines)
{
    int kept = 0;
    for (int i = 0; i < lines->count; i++)
        if (lines->lines[i].kind != LINE_RULE)
            lines->lines[kept++] = lines->lines[i];
    lines->count = kept;
}

// The number that a line starts with, unless that is a place's or a legend's; else -1.
static long own_number(const Line *line)
{
    size_t length = strspn(line->text, digits);
    bool is_other = line->kind == LINE_LEGEND ? line->value[0] != '#'
                                              : line->text[length] == ',' || line->layer > 0;
    return length == 0 || length > 6 || is_other ? -1 : strtol(line->text, NULL, 10);
}

static bool check_numbering(const Sorter *sorter)
{
    const TextLines *lines = sorter->lines;
    const Line *counted = NULL;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->lines[i];
        long number = own_number(line);
        if (is_map_row(line) && strspn(line->text, digits) == 0)
            return true;
        if (!counted && number >= 0 && i + 2 < lines->count && own_number(line + 1) == number + 1 &&
            own_number(line + 2) == number + 2)
            counted = line;
    }
    if (!counted)
        return true;
    error_format(sorter->error, "these lines are numbered, but in a grid digits are tiles; take "
                                "the numbers out");
    return fail_at(sorter, counted, counted->text);
}

// "3,4 guard" or "w - wall": where the '=' belongs, or NULL.
static const char *missing_equals(const Content *content, const char *text)
{
    size_t length = strcspn(text, " \t");
    size_t gap = strspn(text + length, " \t->");
    bool is_place = strchr(digits, text[0]) && strspn(text, "0123456789,.") == length;
    if ((length != 1 && !is_place) || gap == 0 || strchr(text + 1, '#'))
        return NULL;
    Phrase phrase = phrase_of(text + length + gap);
    return spec_has_noun(content, phrase.word) ? text + length : NULL;
}

static bool starts_with_key(const char *text)
{
    char first_word[32];
    text_copy(first_word, sizeof first_word, text);
    first_word[strcspn(first_word, " \t")] = '\0';
    int key = map_key_find(first_word);
    // "by" and "note" are short enough to be tiles.
    return key >= 0 && (!map_key_is_about(key) || word_is(first_word, "author"));
}

static bool is_point(const char *text)
{
    const char *comma = text + strspn(text, digits);
    return comma > text && *comma == ',' && comma[1] && !comma[1 + strspn(comma + 1, digits)];
}

static bool is_ruler(const Sorter *sorter, const char *text)
{
    return text[strspn(text, "0123456789 ")] == '\0' && strstr(text, "123") &&
           !sorter->alphabet.defined['2'];
}

static bool check_row(const Sorter *sorter, const Line *row, bool lies_outside)
{
    const Alphabet *alphabet = &sorter->alphabet;
    const char *at = missing_equals(sorter->content, row->text);
    if (!at && lies_outside && is_point(row->text))
        at = row->text + strlen(row->text);
    if (at)
        error_format(sorter->error, "an '=' is missing here");
    else if (starts_with_key(at = row->text))
        error_format(sorter->error, "a ':' is missing after \"%.*s\"", (int)strcspn(at, " \t"), at);
    else if (row->layer == 0 && (at = row_remark(alphabet, row->text)))
        error_format(sorter->error,
                     "\"%s\" would be read as tiles; if it is a remark, put a ';' "
                     "before it, and if not, end the row with a wall",
                     at);
    else if (lies_outside && is_ruler(sorter, at = row->text))
        error_format(sorter->error, "these numbers would be read as tiles; if they count the "
                                    "columns, put a ';' before them");
    else if (lies_outside && row_is_words(alphabet, at = row->text))
        error_format(sorter->error,
                     "\"%s\" would be read as a row of tiles; put \"name:\" before a "
                     "title and ';' before a remark, or a wall in a row",
                     at);
    else
        return true;
    return fail_at(sorter, row, at);
}

static bool could_be_stray(const Sorter *sorter, const Line *row)
{
    return row_is_words(&sorter->alphabet, row->text) ||
           row_is_rule(&sorter->alphabet, row->text) ||
           row->text[strspn(row->text, "0123456789 ")] == '\0' || is_point(row->text);
}

// Whether the row is cut off from the grid's edge by walls, or by a line that is no row.
static bool is_cut_off(const Sorter *sorter, const Line *row, const Line *edge)
{
    return abs(row->number - edge->number) > abs((int)(row - edge)) ||
           !is_map_row(row < edge ? edge - 1 : edge + 1) ||
           row_is_closed(&sorter->alphabet, edge->text);
}

static bool check_rows(const Sorter *sorter)
{
    const TextLines *lines = sorter->lines;
    const Line *top = NULL;
    const Line *bottom = NULL;
    for (int i = 0; i < lines->count; i++) {
        if (is_map_row(&lines->lines[i]) && !could_be_stray(sorter, &lines->lines[i])) {
            bottom = &lines->lines[i];
            top = top ? top : bottom;
        }
    }
    for (int i = 0; i < lines->count; i++) {
        const Line *row = &lines->lines[i];
        if (row->kind != LINE_ROW || is_surely_row(row))
            continue;
        bool lies_outside = top && row->layer == 0 && (row < top || row > bottom) &&
                            is_cut_off(sorter, row, row < top ? top : bottom);
        if (!check_row(sorter, row, lies_outside))
            return false;
    }
    return true;
}

// "# > . X", or "#,>,.,X" from a spreadsheet. Both are valid, but twice as wide as they look.
static void warn_of_spacing(const Sorter *sorter)
{
    const Line *first = edge_row(sorter, 1);
    if (!first || strlen(first->text) < 5 || !strchr(" ,", first->text[1]) ||
        first == edge_row(sorter, -1))
        return;
    char gap = first->text[1];
    for (int i = 0; i < sorter->lines->count; i++) {
        const Line *row = &sorter->lines->lines[i];
        for (size_t at = 1; is_map_row(row) && row->text[at - 1] && row->text[at]; at += 2)
            if (row->text[at] != gap)
                return;
    }
    notes_warn(sorter->notes, NO_TILE, line_place(first, first->text + 1),
               "every other column is a %s, and each is a tile; take them out if they only part "
               "the characters",
               gap == ' ' ? "space" : "comma");
}

// Editors disagree on a tab's width, so such rows may not line up here as they did there.
static void warn_of_mixed_indents(const Sorter *sorter)
{
    const Line *first = edge_row(sorter, 1);
    for (int i = 0; first && i < sorter->lines->count; i++) {
        const Line *row = &sorter->lines->lines[i];
        if (is_map_row(row) && row->indent != first->indent && row->indent > 0 &&
            first->indent > 0 && (row->start[0] == '\t') != (first->start[0] == '\t')) {
            notes_warn(sorter->notes, NO_TILE, line_place(row, row->text),
                       "some rows are indented by tabs and some by spaces, and a tab counts as 8 "
                       "columns; use one kind");
            return;
        }
    }
}

bool stray_lines_sort_out(TextLines *lines, const Content *content, LevelNotes *notes,
                          TextPlace *fault, Error *error)
{
    Sorter sorter = {lines, alphabet_of(lines), notes, fault, error, content};
    mark_fences_and_remarks(&sorter);
    mark_title(&sorter);
    mark_rules(&sorter, 1);
    mark_rules(&sorter, -1);
    drop_rules(lines);
    warn_of_spacing(&sorter);
    warn_of_mixed_indents(&sorter);
    return check_numbering(&sorter) && check_rows(&sorter);
}
