#include "formats/text/map_lines.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

enum { MAX_LINES = 2 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

typedef struct {
    TextLines *out;
    int layer;
    bool in_grid, has_rows;
    bool slash_is_tile; // so a row may start with two
} Splitter;

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static bool starts_legend(const char *text)
{
    text_next(&text);
    text += strspn(text, " \t");
    return *text == '=' || *text == ':';
}

static bool legend_has_slash(const char *text)
{
    for (const char *at = text; (at = strchr(at, '/')); at++)
        if ((at == text || at[-1] == '\n') && starts_legend(at))
            return true;
    return false;
}

// Above the grid, "# Some words" is the comment that habit makes people type.
static bool is_comment(const Splitter *splitter, const char *text)
{
    if (text[0] == ';')
        return true;
    if (strncmp(text, "//", 2) == 0)
        return !splitter->slash_is_tile || text[strspn(text, "/")] == ' ';
    if (text[0] != '#' || starts_legend(text))
        return false;
    if (text[strcspn(text, "=:;")] == ':' || text[strcspn(text, "=:;")] == '=')
        return text[strspn(text, "#")] == ' ' || is_letter(text[1]); // no row holds those
    if (splitter->has_rows)
        return false;
    const char *words = text + strspn(text, "#");
    return words - text <= 2 && words[0] == ' ' && is_letter(words[1]) && !strchr(words, '#');
}

static const char *const headings[] = {"layer", "map", "legend", "places"};

static bool open_section(Splitter *splitter, int heading, Error *error)
{
    if (heading == 0 && splitter->out->layer_count == TEXT_MAX_LAYERS)
        return error_set(error, "the map has more layers than the limit of %d", TEXT_MAX_LAYERS);
    splitter->layer = heading == 0 ? splitter->out->layer_count++ : 0;
    splitter->in_grid = heading <= 1;
    return true;
}

static bool read_heading(Splitter *splitter, char *text, Error *error)
{
    if (!strchr(text, ']'))
        return error_set(error, "this heading has no closing ]");
    const char *rest = strchr(text, ']') + 1;
    rest += strspn(rest, " \t:]");
    if (*rest && !phrase_of(rest).ended)
        return error_set(error, "\"%s\" follows the heading; put it on a line of its own", rest);
    char *word = text + 1 + strspn(text + 1, " \t");
    word[strcspn(word, " \t:]")] = '\0';
    int heading = word_find(word, headings, COUNT_OF(headings));
    if (heading >= 0)
        return open_section(splitter, heading, error);
    Spelling spelling = {.typed = word};
    spelling_offer_all(&spelling, headings, COUNT_OF(headings));
    spelling_offer_all(&spelling, def_type_names, DEF_TYPE_COUNT);
    return spelling_refuse(&spelling, "a heading", error);
}

static void classify(Line *line)
{
    bool is_legend = starts_legend(line->text);
    line_divide(line);
    if (!line->value)
        line->kind = LINE_ROW;
    else if (is_legend)
        line->kind = LINE_LEGEND;
    else
        line->kind = strchr("0123456789(", line->text[0]) ? LINE_PLACE : LINE_KEY;
}

static bool add_line(Splitter *splitter, Line line, Error *error)
{
    TextLines *out = splitter->out;
    bool is_rule = strspn(line.text, "=") >= 3 && !line.text[strspn(line.text, "= \t")];
    if (!is_rule && strchr("=:", line.text[0]))
        return error_set(error, "a line cannot start with '%c'; no grid may use = : ; or [",
                         line.text[0]);
    if (!splitter->has_rows && strnlen(line.text, 5) == 5 && line.text[1] == ';' &&
        line.text[2] == line.text[0] && line.text[3] == ';')
        return error_set(error, "a ';' starts a comment; type the tiles with nothing between them");
    if (out->count == MAX_LINES)
        return error_set(error, "the map has more lines than the limit of %d", MAX_LINES);
    Line *lines = array_grow(out->lines, out->count, sizeof *lines);
    if (!lines)
        return error_no_memory(error);
    classify(&line);
    line.kind = is_rule ? LINE_RULE : line.kind;
    int heading = line.kind == LINE_KEY ? word_find(line.text, headings, COUNT_OF(headings)) : -1;
    out->lines = lines;
    if (heading >= 0 && phrase_of(line.value).ended) // "Legend:"
        return open_section(splitter, heading, error);
    line.layer = (uint8_t)splitter->layer;
    line.in_grid = splitter->in_grid;
    splitter->has_rows |= line.kind == LINE_ROW;
    lines[out->count++] = line;
    return true;
}

bool text_lines_split(TextLines *out, char *text, TextPlace *fault, Error *error)
{
    *out = (TextLines){.layer_count = 1};
    Splitter splitter = {.out = out, .slash_is_tile = legend_has_slash(text)};
    if (text_starts_any_case(text, "{\\rtf")) {
        *fault = (TextPlace){1, 1};
        return error_set(error,
                         "this is rich text, as a word processor saves it; save it as plain text");
    }
    for (Line line = {0}; line_next(&line, &text);) {
        if (is_comment(&splitter, line.text))
            continue;
        if (line.text[0] == '[' ? !read_heading(&splitter, line.text, error)
                                : !add_line(&splitter, line, error)) {
            *fault = line_place(&line, line.text);
            return false;
        }
    }
    return true;
}

void text_lines_free(TextLines *lines)
{
    free(lines->lines);
    *lines = (TextLines){0};
}
