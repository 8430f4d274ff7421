#include "content/reader.h"

#include <stdlib.h>
#include <string.h>

#include "content/builder.h"
#include "content/paragraphs.h"
#include "content/soundness.h"
#include "content/values.h"
#include "core/text/text.h"

typedef enum { PARAGRAPH_WAITING, PARAGRAPH_STARTED, PARAGRAPH_DONE } Progress;

// What has been made of a paragraph.
typedef struct {
    int kind;
    int like;
    Progress progress;
    int waited_for_by; // the paragraph that is like this one, while a chain is followed
} Job;

typedef struct {
    Content *content;
    const Content *under; // NULL for the base
    ContentSource source;
    Paragraphs paragraphs;
    Job *jobs;
    uint16_t (*paragraph_of)[MOST_KINDS]; // by type and kind: its number plus 1, or 0
    TextPlace *fault;
    Error *error;
} Reading;

static bool fail_at(Reading *in, TextPlace place)
{
    *in->fault = place;
    return false;
}

static const Entry *find_entry(const Reading *in, const Paragraph *paragraph, const char *key)
{
    const Key *known = key_find(paragraph->type, key);
    const Entry *entry = in->paragraphs.entries + paragraph->first_entry;
    for (int i = 0; i < paragraph->entry_count; i++, entry++)
        if (entry->key &&
            (known ? key_find(paragraph->type, entry->key) == known : word_is(entry->key, key)))
            return entry;
    return NULL;
}

// A map names enemies, items and weapons' pickups alike, so they cannot share a name.
static bool check_new_name(const Reading *in, DefType type, const char *name)
{
    bool is_placed = type == DEF_ENEMY || type == DEF_ITEM || type == DEF_WEAPON;
    if ((is_placed || type == DEF_LOCK) && in->source.is_reserved && in->source.is_reserved(name))
        return error_set(in->error, "\"%s\" has a meaning in maps already; choose another name",
                         name);
    for (DefType other = 0; is_placed && other < DEF_TYPE_COUNT; other++) {
        bool clashes =
            type == DEF_ENEMY ? other == DEF_ITEM || other == DEF_WEAPON : other == DEF_ENEMY;
        if (clashes && content_find(in->content, other, name) != NO_KIND)
            return error_set(in->error, "\"%s\" is a kind of %s already; choose another name", name,
                             def_type_names[other]);
    }
    return true;
}

// Every name gets its number first, so that a value can name one that is defined further on.
static bool declare(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    DefType type = paragraph->type;
    int kind = content_find(in->content, type, paragraph->name);
    if (kind == NO_KIND && check_new_name(in, type, paragraph->name))
        kind = content_add(in->content, type, paragraph->name, in->error);
    if (kind == NO_KIND)
        return fail_at(in, paragraph->place);
    int earlier = in->paragraph_of[type][kind];
    if (earlier) {
        error_format(in->error, "\"%s\" was defined on line %d already; put its keys together",
                     paragraph->name, in->paragraphs.list[earlier - 1].place.line);
        return fail_at(in, paragraph->place);
    }
    in->paragraph_of[type][kind] = (uint16_t)(number + 1);
    in->jobs[number] = (Job){kind, NO_KIND, PARAGRAPH_WAITING, -1};
    return true;
}

static bool read_like(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    const Entry *entry = find_entry(in, paragraph, "like");
    Job *job = &in->jobs[number];
    Phrase phrase = phrase_of(entry ? entry->value : "none");
    if (!entry || (phrase_take(&phrase, "none") && phrase.ended))
        return true;
    if (!kind_read(&job->like, paragraph->type, in->content, &phrase, in->error) ||
        !(phrase.ended || error_set(in->error, "it can be like only one kind"))) {
        error_prepend(in->error, "like: ");
        return fail_at(in, entry_place(entry, phrase.start));
    }
    if (job->like == job->kind && in->under && content_has(in->under, paragraph->type, job->kind))
        job->like = NO_KIND; // as it would be anyway
    return true;
}

static void copy_values(Reading *in, DefType type, int kind, int like)
{
    const TypeSpec *spec = &type_specs[type];
    Definition *definition = content_edit(in->content, type, kind);
    const Definition *model = content_definition(in->content, type, like);
    for (const Key *key = spec->keys; key < spec->keys + spec->key_count; key++)
        if (!key->is_own)
            memcpy((uint8_t *)definition + key->offset, key_value(key, model), key->size);
    if (in->under) // each of the base's has all its own pictures and sounds
        definition->looks_like = like;
}

static bool refuse_key(const Reading *in, DefType type, const char *typed)
{
    const TypeSpec *spec = &type_specs[type];
    Spelling spelling = {.typed = typed};
    spelling_offer(&spelling, "like");
    for (int i = 0; i < spec->key_count; i++)
        spelling_offer(&spelling, spec->keys[i].name);
    char what[32];
    text_format(what, sizeof what, "a key of any %s", def_type_names[type]);
    return spelling_refuse(&spelling, what, in->error);
}

// `entry` is followed by `more` lines that go on from it.
static bool read_value(Reading *in, Definition *definition, const Key *key, const Entry *entry,
                       int more)
{
    Buffer joined = {0};
    for (int i = 0; i <= more; i++) {
        Phrase end = phrase_of(entry[i].value);
        while (i < more && !end.ended)
            phrase_advance(&end);
        buffer_print(
            &joined, "%.*s ",
            (int)(i < more ? (size_t)(end.start - entry[i].value) : strlen(entry[i].value)),
            entry[i].value);
    }
    if (joined.failed)
        return error_no_memory(in->error);
    Phrase phrase = phrase_of((const char *)joined.data);
    bool done = value_read(definition, key, in->content, &phrase, in->error);
    size_t offset = (size_t)(phrase.start - (const char *)joined.data);
    buffer_free(&joined);
    for (; !done; entry++, more--) {
        Phrase end = phrase_of(entry->value);
        while (!end.ended)
            phrase_advance(&end);
        size_t length = (size_t)(end.start - entry->value);
        if (offset <= length || more == 0)
            return fail_at(in,
                           entry_place(entry, entry->value + (offset < length ? offset : length)));
        offset -= length + 1;
    }
    return true;
}

static bool read_entries(Reading *in, const Paragraph *paragraph, Definition *definition)
{
    const Entry *end = in->paragraphs.entries + paragraph->first_entry + paragraph->entry_count;
    for (const Entry *entry = end - paragraph->entry_count, *next; entry < end; entry = next) {
        for (next = entry + 1; next < end && !next->key;)
            next++;
        const Key *key = key_find(paragraph->type, entry->key);
        if (!key && !word_is(entry->key, "like"))
            return refuse_key(in, paragraph->type, entry->key) ||
                   fail_at(in, entry_place(entry, entry->key));
        const Entry *first = find_entry(in, paragraph, entry->key);
        if (first != entry)
            return error_set(in->error, "\"%s\" was given on line %d already; remove one of them",
                             entry->key, first->line) ||
                   fail_at(in, entry_place(entry, entry->key));
        if (key && !read_value(in, definition, key, entry, (int)(next - entry) - 1))
            return false;
    }
    return true;
}

static bool apply(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    Job *job = &in->jobs[number];
    job->progress = PARAGRAPH_DONE;
    if (job->like != NO_KIND)
        copy_values(in, paragraph->type, job->kind, job->like);
    return read_entries(in, paragraph, content_edit(in->content, paragraph->type, job->kind));
}

// Follows `like` to a kind that is settled, then works back.
static bool apply_with_models(Reading *in, int number)
{
    DefType type = in->paragraphs.list[number].type;
    int last = -1;
    for (int at = number; at >= 0 && in->jobs[at].progress != PARAGRAPH_DONE;) {
        Job *job = &in->jobs[at];
        if (job->progress == PARAGRAPH_STARTED) {
            const Paragraph *paragraph = &in->paragraphs.list[last];
            const Entry *entry = find_entry(in, paragraph, "like");
            error_format(in->error, "like: this goes round in a circle, from \"%s\" back to \"%s\"",
                         paragraph->name, in->paragraphs.list[at].name);
            return fail_at(in, entry_place(entry, entry->value));
        }
        job->progress = PARAGRAPH_STARTED;
        job->waited_for_by = last;
        last = at;
        at = job->like == NO_KIND ? -1 : in->paragraph_of[type][job->like] - 1;
    }
    for (; last >= 0; last = in->jobs[last].waited_for_by)
        if (!apply(in, last))
            return false;
    return true;
}

// The pickup of the weapon that it looks like or, failing that, the first of any weapon.
static int model_pickup(const Content *content, int weapon)
{
    for (int steps = 0; steps < MOST_WEAPONS; steps++) {
        weapon = weapon == NO_KIND ? NO_KIND : weapon_def(content, weapon)->head.looks_like;
        for (int kind = 0; kind < content_count(content, DEF_ITEM); kind++) {
            int gives = item_def(content, kind)->gives;
            if (gives != NO_KIND && (gives == weapon || weapon == NO_KIND))
                return kind;
        }
    }
    return NO_KIND;
}

static bool is_new_weapon(const Reading *in, int number)
{
    return in->under && in->paragraphs.list[number].type == DEF_WEAPON &&
           !content_has(in->under, DEF_WEAPON, in->jobs[number].kind);
}

// A new weapon's name places its pickup, so there is an item of that name.
static bool declare_pickup(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    int kind = content_find(in->content, DEF_ITEM, paragraph->name);
    if (kind != NO_KIND && !in->paragraph_of[DEF_ITEM][kind])
        return error_set(in->error, "\"%s\" is a kind of item already; choose another name",
                         paragraph->name) ||
               fail_at(in, paragraph->place);
    return kind != NO_KIND ||
           content_add(in->content, DEF_ITEM, paragraph->name, in->error) != NO_KIND ||
           fail_at(in, paragraph->place);
}

// The item's own paragraph, if it has one, is then read over this.
static void fill_pickup(Reading *in, int weapon)
{
    const WeaponDef *def = weapon_def(in->content, weapon);
    int kind = content_find(in->content, DEF_ITEM, def->head.name);
    int model = model_pickup(in->content, weapon);
    ItemDef *pickup = (ItemDef *)content_edit(in->content, DEF_ITEM, kind);
    if (model != NO_KIND)
        copy_values(in, DEF_ITEM, kind, model);
    pickup->head.recolour = def->head.recolour;
    pickup->gives = weapon;
    pickup->rounds = def->firing == FIRING_STAB
                         ? (Rounds){0}
                         : (Rounds){max_int(pickup->rounds.count, 1), def->ammunition};
}

static bool check_soundness(Reading *in)
{
    Unsoundness found;
    if (content_is_sound(in->content, &found, in->error))
        return true;
    int number = in->paragraph_of[found.type][found.kind];
    if (!number && found.other_kind != NO_KIND)
        number = in->paragraph_of[found.other_type][found.other_kind];
    const Paragraph *paragraph = &in->paragraphs.list[max_int(number, 1) - 1];
    const Entry *entry = find_entry(in, paragraph, found.key);
    return fail_at(in, entry ? entry_place(entry, entry->key) : paragraph->place);
}

static bool read_paragraphs(Reading *in)
{
    int count = in->paragraphs.count;
    bool done = true;
    for (int i = 0; done && i < count; i++)
        done = declare(in, i);
    for (int i = 0; done && i < count; i++)
        done = !is_new_weapon(in, i) || declare_pickup(in, i);
    for (int i = 0; done && i < count; i++)
        done = read_like(in, i);
    for (int i = 0; done && i < count; i++)
        done = in->paragraphs.list[i].type != DEF_WEAPON || apply_with_models(in, i);
    for (int i = 0; done && i < count && !in->source.is_written; i++)
        if (is_new_weapon(in, i))
            fill_pickup(in, in->jobs[i].kind);
    for (int i = 0; done && i < count; i++)
        done = apply_with_models(in, i);
    return done && check_soundness(in);
}

const Content *content_read(const Content *under, char *text, ContentSource source,
                            TextPlace *fault, Error *error)
{
    Reading in = {.under = under, .source = source, .fault = fault, .error = error};
    *fault = (TextPlace){0};
    bool done = paragraphs_take(&in.paragraphs, text, &source, fault, error);
    if (done && in.paragraphs.count == 0 && under) {
        paragraphs_free(&in.paragraphs);
        return content_hold(under);
    }
    if (done) {
        in.content = content_copy(under);
        in.jobs = calloc((size_t)in.paragraphs.count + 1, sizeof *in.jobs);
        in.paragraph_of = calloc(DEF_TYPE_COUNT, sizeof *in.paragraph_of);
        done = in.content && in.jobs && in.paragraph_of ? read_paragraphs(&in)
                                                        : error_no_memory(error);
    }
    free(in.jobs);
    free(in.paragraph_of);
    paragraphs_free(&in.paragraphs);
    if (done)
        return in.content;
    content_release(in.content);
    return NULL;
}

const Content *content_read_alone(const Content *under, const char *text, Error *error)
{
    Buffer copy = {0};
    TextPlace fault = {0};
    buffer_print(&copy, "%s\n", text);
    const Content *content = NULL;
    if (copy.failed)
        error_no_memory(error);
    else
        content = content_read(under, (char *)copy.data, (ContentSource){.is_written = true},
                               &fault, error);
    char *rest = (char *)copy.data;
    for (Line line = {0}; content && line_next(&line, &rest);) {
        if (line.text[0] == ';')
            continue;
        error_format(error, "this is no definition; a later release may read it");
        fault = line_place(&line, line.text);
        content_release(content);
        content = NULL;
    }
    buffer_free(&copy);
    if (!content)
        error_prepend(error, "definitions:%d:%d: ", fault.line, fault.column);
    return content;
}
