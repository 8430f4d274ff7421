#include "formats/pack_sections.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/compose.h"
#include "core/text/phrase.h"
#include "core/text/text.h"
#include "formats/pack_keys.h"

typedef struct Section Section;

typedef struct {
    Pack *pack;
    const Section *section; // NULL above the first heading, and under a definition's
    KeyedRecord keys;
    bool in_words; // of a page, so that no more keys can follow
    int last_line;
    int codes_line; // how many line ends Pack.codes has
    TextPlace *fault;
    Error *error;
} Reading;

struct Section {
    const char *word; // that its heading starts with
    bool (*begin)(Reading *in, const Mention *subject);
    bool (*read_line)(Reading *in, Line *line);
    PageTime time;
};

// "2: The Keep" is "The Keep", if it is the second.
static const char *without_number(const char *name, int number)
{
    char *end = NULL;
    bool is_numbered = strtol(name, &end, 10) == number && strchr(" :.-", *end);
    return is_numbered ? end + strspn(end, " :.-") : name;
}

static bool begin_episode(Reading *in, const Mention *subject)
{
    Pack *pack = in->pack;
    const char *name = without_number(subject->text, pack->episode_count + 1);
    if (pack->episode_count == PACK_MOST_EPISODES)
        return error_set(in->error, "there are more episodes than the limit of %d",
                         PACK_MOST_EPISODES);
    if (strlen(name) >= NAME_SIZE)
        return error_set(in->error, "the name is longer than the limit of %d bytes", NAME_SIZE - 1);
    Episode *episodes = array_grow(pack->episodes, pack->episode_count, sizeof *episodes);
    if (!episodes)
        return error_no_memory(in->error);
    pack->episodes = episodes;
    episodes[pack->episode_count] = (Episode){.name = name_of(name), .place = *in->fault};
    in->keys = (KeyedRecord){KEYS_OF_EPISODE, .record = &episodes[pack->episode_count++]};
    return true;
}

static bool read_key(Reading *in, Line *line)
{
    return pack_keys_read(in->pack, &in->keys, line, in->fault, in->error);
}

static bool begin_page(Reading *in, const Mention *subject)
{
    Pack *pack = in->pack;
    PageTime time = in->section->time;
    if ((time == PAGE_BEFORE || time == PAGE_AFTER) && !subject->text[0])
        return error_set(in->error, "the heading needs a level, as in [%s 2-cellar]",
                         in->section->word);
    if (time == PAGE_CREDITS && subject->text[0])
        return error_set(in->error, "[credits] takes no name; give the page a \"title:\"");
    if (pack->page_count == PACK_MOST_PAGES)
        return error_set(in->error, "there are more pages than the limit of %d", PACK_MOST_PAGES);
    StoryPage *pages = array_grow(pack->pages, pack->page_count, sizeof *pages);
    if (!pages)
        return error_no_memory(in->error);
    pack->pages = pages;
    pages[pack->page_count] = (StoryPage){time, *subject, pack->episode_count, .place = *in->fault};
    in->keys = (KeyedRecord){KEYS_OF_PAGE, .record = &pages[pack->page_count++]};
    in->in_words = false;
    return true;
}

// Lines run together, as they were broken only to fit an editor. Credits are a list.
static bool add_words(Reading *in, char *text, int line)
{
    StoryPage *page = in->keys.record;
    Buffer *words = &page->words;
    in->in_words = true;
    text_replace(text, '\t', ' ');
    text_make_printable(text);
    text_compose(text);
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length == 0)
        return true;
    if (words->size > 0 && line > in->last_line + 1)
        buffer_print(words, "\n\n");
    else if (words->size > 0 && words->data[words->size - 1] == '\\')
        words->data[words->size - 1] = '\n';
    else if (words->size > 0)
        buffer_u8(words, page->time == PAGE_CREDITS ? '\n' : ' ');
    buffer_append(words, text, length);
    in->last_line = line;
    if (words->size > PAGE_MOST_BYTES)
        return error_set(in->error, "the page is longer than the limit of %d bytes; start another",
                         PAGE_MOST_BYTES);
    return !words->failed || error_no_memory(in->error);
}

// Keys come first. The words start at "text:", or at the first line that is not meant for a key.
static bool read_page_line(Reading *in, Line *line)
{
    static const char *const text_keys[] = {"text", "words", "story"};
    if (line->text[0] == ';' || (!in->in_words && pack_line_is_comment(line->text))) {
        in->last_line += line->number == in->last_line + 1;
        return true;
    }
    char key[32];
    size_t length = strcspn(line->text, ":=");
    if (!line->text[length] || length >= sizeof key)
        return add_words(in, line->text, line->number);
    text_copy(key, length + 1, line->text);
    char *value = line->text + length + 1;
    if (word_find(key, text_keys, COUNT_OF(text_keys)) >= 0)
        return add_words(in, value + strspn(value, " \t"), line->number);
    Spelling spelling = pack_key_nearest(KEYS_OF_PAGE, key);
    bool is_key = pack_key_find(KEYS_OF_PAGE, key) != NULL;
    if (!in->in_words && (is_key || spelling_is_slip(&spelling)))
        return read_key(in, line);
    Phrase rest = phrase_of(value);
    phrase_advance(&rest);
    if (is_key && rest.ended && ((StoryPage *)in->keys.record)->time != PAGE_CREDITS)
        return error_set(in->error,
                         "\"%s\" would be shown as part of the story; move it above the "
                         "page's words, or start its line with \"text:\"",
                         key);
    return add_words(in, line->text, line->number);
}

static bool begin_codes(Reading *in, const Mention *subject)
{
    return !subject->text[0] || error_set(in->error, "[codes] takes no name");
}

static bool keep_codes_line(Reading *in, Line *line)
{
    Buffer *codes = &in->pack->codes;
    for (; in->codes_line + 1 < line->number; in->codes_line++)
        buffer_u8(codes, '\n');
    buffer_print(codes, "%s", line->start);
    return !codes->failed || error_no_memory(in->error);
}

// A new sort of section is a row here.
static const Section sections[] = {
    {"episode", begin_episode, .read_line = read_key},
    {"opening", begin_page, read_page_line, PAGE_OPENING},
    {"intro", begin_page, read_page_line, PAGE_OPENING},
    {"before", begin_page, read_page_line, PAGE_BEFORE},
    {"after", begin_page, read_page_line, PAGE_AFTER},
    {"ending", begin_page, read_page_line, PAGE_ENDING},
    {"credits", begin_page, read_page_line, PAGE_CREDITS},
    {"codes", begin_codes, .read_line = keep_codes_line},
};

static bool refuse_heading(const char *word, bool says_page, Error *error)
{
    if (says_page)
        return error_set(error, "a page's heading says when it is shown: [opening], [before "
                                "LEVEL], [after LEVEL], [ending] or [credits]");
    Spelling spelling = {.typed = word};
    spelling_offer_all(&spelling, def_type_names, DEF_TYPE_COUNT);
    for (int i = 0; i < COUNT_OF(sections); i++)
        spelling_offer(&spelling, sections[i].word);
    return spelling_refuse(&spelling, "a heading", error);
}

static bool read_subject(Mention *out, Phrase *words, const Line *line, Error *error)
{
    Buffer text = {0};
    *out = (Mention){.place = line_place(line, words->start)};
    phrase_rest(words, true, &text);
    bool done = !text.failed || error_no_memory(error);
    if (done)
        text_copy(out->text, sizeof out->text, (const char *)text.data);
    text_make_printable(out->text);
    buffer_free(&text);
    return done;
}

static bool read_heading(Reading *in, Line *line)
{
    static const char *const page_words[] = {"page", "story"};
    char *close = strchr(line->text, ']');
    if (close)
        *close = '\0';
    Phrase words = phrase_of(line->text + 1);
    in->section = NULL;
    if (word_find(words.word, def_type_names, DEF_TYPE_COUNT) >= 0 || word_is(words.word, "ammo") ||
        word_is(words.word, "use"))
        return true;
    bool says_page = phrase_take_any(&words, page_words, COUNT_OF(page_words));
    for (int i = 0; i < COUNT_OF(sections) && !in->section; i++)
        in->section = phrase_take(&words, sections[i].word) ? &sections[i] : NULL;
    if (!in->section)
        return refuse_heading(words.word, says_page, in->error);
    if (!close)
        return error_set(in->error, "this heading has no closing ]");
    Phrase after = phrase_of(close + 1);
    if (!after.ended)
        return error_set(in->error, "\"%s\" follows the heading; put it on a line of its own",
                         after.start);
    Mention subject;
    return read_subject(&subject, &words, line, in->error) && in->section->begin(in, &subject);
}

bool pack_sections_take(Pack *pack, char *text, TextPlace *fault, Error *error)
{
    char *copy = strdup(text);
    char *rest = copy;
    Reading in = {pack, .fault = fault, .error = error};
    bool done = copy || error_no_memory(error);
    for (Line line = {0}; done && line_next(&line, &rest);) {
        size_t length = strlen(line.start);
        *fault = line_place(&line, line.text);
        if (line.text[0] == '[')
            done = read_heading(&in, &line);
        else if (in.section)
            done = in.section->read_line(&in, &line);
        if (in.section)
            memset(text + (line.start - copy), ' ', length);
    }
    free(copy);
    return done;
}
