#include "formats/text/comments.h"

#include <stdlib.h>
#include <string.h>

#include "content/paragraphs.h"
#include "core/text/plain_text.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/phrase_table.h"
#include "formats/text/reader.h"
#include "formats/text/stray_lines.h"

// Splitting cuts a text up, so its comments are read from a whole copy.
typedef struct {
    Buffer whole, cut;
    TextLines lines;
    int rows[TEXT_MAX_LAYERS]; // of each layer, that have been named so far
} Text;

typedef struct {
    Text old, new;
    PhraseTable subjects; // of the old lines that have comments
    int *first;           // by subject: the first such line, or -1 once they are all written
    int *next;            // by old line: the next of the same subject, or -1
    bool *waiting;        // by old line: it has comments that are not yet written
    Buffer out;
} Carrier;

// What is left of a definition's lines is their comments, which then go with the next line.
static void blank_definitions(char *whole, const char *cut)
{
    for (char *end; *whole; cut += end - whole, whole = end) {
        end = whole + strcspn(whole, "\n");
        char ending = *end;
        *end = '\0';
        if (cut + strspn(cut, " ") == cut + (end - whole) && whole[strspn(whole, " \t")] != '#') {
            Phrase words = phrase_of(whole);
            while (!words.ended)
                phrase_advance(&words);
            memset(whole, ' ', (size_t)(words.start - whole));
        }
        *end = ending;
        end += ending != '\0';
    }
}

static bool text_open(Text *text, Bytes content, bool is_source, Error *error)
{
    TextPlace fault;
    if (!plain_text_decode(&text->whole, content, error))
        return false;
    buffer_append(&text->cut, text->whole.data, text->whole.size);
    if (text->cut.failed || !content_base())
        return error_no_memory(error);
    Paragraphs definitions;
    bool done =
        paragraphs_take(&definitions, (char *)text->cut.data, &text_map_source, &fault, error);
    paragraphs_free(&definitions);
    if (is_source)
        blank_definitions((char *)text->whole.data, (char *)text->cut.data);
    return done && text_lines_split(&text->lines, (char *)text->cut.data, &fault, error) &&
           stray_lines_sort_out(&text->lines, content_base(), NULL, &fault, error);
}

static void text_close(Text *text)
{
    buffer_free(&text->whole);
    buffer_free(&text->cut);
    text_lines_free(&text->lines);
}

static const char *uncut(const Text *text, const char *at)
{
    return (const char *)text->whole.data + (at - (const char *)text->cut.data);
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

// Where the comment that ends the line starts, or else the line's end.
static const char *comment_on(const Text *text, const Line *line)
{
    if (line->kind == LINE_ROW || line->kind == LINE_TITLE) {
        const char *row = uncut(text, line->text);
        return row + strcspn(row, ";\n");
    }
    int key = line->kind == LINE_KEY ? map_key_find(line->text) : -1;
    Phrase phrase = phrase_of(line->value);
    Buffer value = {0};
    if (key >= 0)
        phrase_rest(&phrase, map_key_is_text(key), &value);
    buffer_free(&value);
    while (!phrase.ended)
        phrase_advance(&phrase);
    return uncut(text, phrase.start);
}

// With ';' for its mark, as only that is a comment everywhere.
static void write_comment(Buffer *out, const char *comment)
{
    const char *words = comment + (*comment == ';' ? 1 : strspn(comment, "#/"));
    buffer_print(out, ";%.*s", (int)(line_end(words) - words), words);
}

// Those between a line and the one before it. Past the last line, those that end the text.
static void write_comments_above(Buffer *out, const Text *text, int index)
{
    const char *whole = (const char *)text->whole.data;
    const Line *lines = text->lines.lines;
    const char *at = index > 0 ? line_end(uncut(text, lines[index - 1].start)) : whole;
    const char *end =
        index < text->lines.count ? uncut(text, lines[index].start) : whole + text->whole.size;
    while ((at += strspn(at, " \t\n")) < end) {
        const char *comment = strchr("#/", *at) ? at : at + strcspn(at, ";#/\n"); // after a heading
        if (comment < line_end(at)) {
            write_comment(out, comment);
            buffer_u8(out, '\n');
        }
        at = line_end(at);
    }
}

// What the line is about, in words that its rewritten form has too. Call it for each in order.
static void write_subject(Buffer *out, Text *text, const Line *line)
{
    out->size = 0;
    if (line->kind == LINE_ROW) {
        buffer_print(out, "row %d", text->rows[line->layer]++);
    } else if (line->kind == LINE_KEY || line->kind == LINE_TITLE) {
        buffer_print(out, "key %d", map_key_find(line->kind == LINE_KEY ? line->text : "name"));
    } else if (line->kind == LINE_PLACE) {
        buffer_print(out, "place %s %s", line->text, phrase_of(line->value).word);
    } else {
        buffer_print(out, "legend");
        for (Phrase phrase = phrase_of(line->value); !phrase.ended; phrase_advance(&phrase))
            buffer_print(out, " %s", phrase.word);
    }
}

static bool has_comments(const Text *text, int index, Buffer *scratch)
{
    const char *comment = comment_on(text, &text->lines.lines[index]);
    scratch->size = 0;
    if (index > 0) // those above the first line head the file
        write_comments_above(scratch, text, index);
    return scratch->size > 0 || comment < line_end(comment);
}

static bool index_comments(Carrier *carrier)
{
    Text *old = &carrier->old;
    size_t count = (size_t)old->lines.count + 1;
    carrier->first = calloc(count, sizeof *carrier->first);
    carrier->next = calloc(count, sizeof *carrier->next);
    carrier->waiting = calloc(count, sizeof *carrier->waiting);
    int *last = calloc(count, sizeof *last); // by subject
    Buffer words = {0};
    bool done = carrier->first && carrier->next && carrier->waiting && last;
    for (int i = 0; done && i < old->lines.count; i++) {
        carrier->waiting[i] = has_comments(old, i, &words);
        write_subject(&words, old, &old->lines.lines[i]);
        done = !words.failed;
        if (!done || !carrier->waiting[i])
            continue;
        int known = carrier->subjects.count;
        int subject = phrase_table_add(&carrier->subjects, (char *)words.data);
        done = subject >= 0;
        if (done) {
            *(subject == known ? &carrier->first[subject] : &carrier->next[last[subject]]) = i;
            carrier->next[i] = -1;
            last[subject] = i;
        }
    }
    free(last);
    buffer_free(&words);
    return done;
}

// Writes the new line with the comments of the old ones that start at `first`.
static void write_line(Carrier *carrier, const char *line, int first)
{
    const Text *old = &carrier->old;
    for (int i = first; i >= 0; i = carrier->next[i])
        if (i > 0)
            write_comments_above(&carrier->out, old, i);
    buffer_append(&carrier->out, line, (size_t)(line_end(line) - line));
    for (int i = first; i >= 0; i = carrier->next[i]) {
        const char *comment = comment_on(old, &old->lines.lines[i]);
        carrier->waiting[i] = false;
        if (comment < line_end(comment)) {
            buffer_u8(&carrier->out, ' ');
            write_comment(&carrier->out, comment);
        }
    }
}

static void write_new_lines(Carrier *carrier)
{
    Text *new = &carrier->new;
    const char *written = (const char *)new->whole.data;
    Buffer words = {0};
    for (int i = 0; i < new->lines.count && !words.failed; i++) {
        write_subject(&words, new, &new->lines.lines[i]);
        int subject = words.failed ? -1 : phrase_table_find(&carrier->subjects, (char *)words.data);
        if (subject < 0)
            continue;
        const char *line = uncut(new, new->lines.lines[i].start);
        buffer_append(&carrier->out, written, (size_t)(line - written));
        write_line(carrier, line, carrier->first[subject]);
        carrier->first[subject] = -1;
        written = line_end(line);
    }
    buffer_append(&carrier->out, written, strlen(written));
    carrier->out.failed |= words.failed;
    buffer_free(&words);
}

static void write_leftovers(Carrier *carrier)
{
    const Text *old = &carrier->old;
    Buffer rest = {0};
    for (int i = 0; i < old->lines.count; i++) {
        const char *line = uncut(old, old->lines.lines[i].text);
        if (carrier->waiting[i] && i > 0)
            write_comments_above(&rest, old, i);
        if (carrier->waiting[i])
            buffer_print(&rest, "; was: %.*s\n", (int)(line_end(line) - line), line);
    }
    write_comments_above(&rest, old, old->lines.count);
    if (rest.size > 0)
        buffer_print(&carrier->out, "\n%s", (char *)rest.data);
    carrier->out.failed |= rest.failed;
    buffer_free(&rest);
}

bool text_comments_carry(Buffer *map, Bytes source, Error *error)
{
    Carrier carrier = {0};
    bool done = text_open(&carrier.old, source, true, error) &&
                text_open(&carrier.new, buffer_bytes(map), false, error) &&
                (index_comments(&carrier) || error_no_memory(error));
    if (done) {
        write_comments_above(&carrier.out, &carrier.old, 0);
        write_new_lines(&carrier);
        write_leftovers(&carrier);
        buffer_free(map);
        *map = carrier.out;
        done = !map->failed || error_no_memory(error);
    }
    text_close(&carrier.old);
    text_close(&carrier.new);
    phrase_table_free(&carrier.subjects);
    free(carrier.first);
    free(carrier.next);
    free(carrier.waiting);
    return done;
}

bool text_comments_exist(Bytes source)
{
    Text text = {0};
    Buffer ends = {0};
    Error ignored;
    bool exist = false;
    if (text_open(&text, source, true, &ignored)) {
        write_comments_above(&ends, &text, 0);
        write_comments_above(&ends, &text, text.lines.count);
        exist = ends.size > 0;
        for (int i = 0; i < text.lines.count && !exist; i++)
            exist = has_comments(&text, i, &ends);
    }
    buffer_free(&ends);
    text_close(&text);
    return exist;
}
