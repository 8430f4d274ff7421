#include "content/reader.h"

#include <stdlib.h>
#include <string.h>

#include "content/bestiary.h"
#include "content/builder.h"
#include "content/draft.h"
#include "content/map_words.h"
#include "content/names.h"
#include "content/soundness.h"

typedef enum { PARAGRAPH_WAITING, PARAGRAPH_STARTED, PARAGRAPH_DONE } Progress;

enum { NO_PARAGRAPH = -1 };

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
    Job jobs[MOST_KINDS];                         // by paragraph
    uint16_t numbers[DEF_TYPE_COUNT][MOST_KINDS]; // of each kind's paragraph, plus 1; or 0
    TextPlace *fault;
    Error *error;
} Reading;

static bool fail_at(const Reading *in, int number, const char *key)
{
    *in->fault = paragraph_place(&in->paragraphs.list[number], key);
    return false;
}

static int paragraph_of(const Reading *in, DefType type, int kind)
{
    return kind == NO_KIND ? NO_PARAGRAPH : in->numbers[type][kind] - 1;
}

static bool was_under(const Reading *in, DefType type, int kind)
{
    return in->under && content_has(in->under, type, kind);
}

// Every name gets its number first, so that a value can name one that is defined further on.
static bool declare(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    DefType type = paragraph->type;
    int kind = content_find(in->content, type, paragraph->name);
    if (kind == NO_KIND &&
        (in->source.is_stored ||
         map_word_is_free(in->content, type, paragraph->name, &in->source, in->error)))
        kind = content_add(in->content, type, paragraph->name, in->error);
    if (kind == NO_KIND)
        return fail_at(in, number, "");
    int earlier = paragraph_of(in, type, kind);
    if (earlier != NO_PARAGRAPH) {
        error_format(in->error, "\"%s\" was defined on line %d already; put its keys together",
                     paragraph->name, in->paragraphs.list[earlier].place.line);
        return fail_at(in, number, "");
    }
    in->numbers[type][kind] = (uint16_t)(number + 1);
    in->jobs[number] = (Job){kind, NO_KIND, PARAGRAPH_WAITING, NO_PARAGRAPH};
    return true;
}

// A weapon's name places its pickup, so an item of that name gets a paragraph if there is none.
static bool declare_pickup(Reading *in, int number)
{
    Paragraph weapon = in->paragraphs.list[number];
    if (weapon.type != DEF_WEAPON || in->source.is_stored ||
        content_find(in->content, DEF_ITEM, weapon.name) != NO_KIND)
        return true;
    if (!paragraphs_add(&in->paragraphs, DEF_ITEM, weapon.name, weapon.place, in->error))
        return fail_at(in, number, "");
    return declare(in, in->paragraphs.count - 1);
}

// The weapon whose pickup a paragraph defines, or NO_KIND. "like: none" starts from nothing.
static int weapon_of_pickup(const Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    const Job *job = &in->jobs[number];
    if (paragraph->type != DEF_ITEM || in->source.is_stored || was_under(in, DEF_ITEM, job->kind) ||
        (paragraph_entry(paragraph, like_key.name) && job->like == NO_KIND))
        return NO_KIND;
    return content_find(in->content, DEF_WEAPON, paragraph->name);
}

// The pickup of the weapon that it looks like or, if that has none, the first of any weapon.
static int model_pickup(const Reading *in, int weapon)
{
    int other = weapon_def(in->content, weapon)->head.looks_like;
    int kind = other == NO_KIND ? NO_KIND
                                : content_find(in->content, DEF_ITEM,
                                               content_name(in->content, DEF_WEAPON, other));
    for (int first = 0; kind == NO_KIND; first++)
        kind = item_def(content_base(), first)->gives == NO_KIND ? NO_KIND : first;
    return kind;
}

static void fill_pickup(Content *content, int kind, int weapon)
{
    const WeaponDef *def = weapon_def(content, weapon);
    ItemDef *pickup = (ItemDef *)content_edit(content, DEF_ITEM, kind);
    pickup->gives = weapon;
    pickup->rounds = def->firing == FIRING_STAB
                         ? (Rounds){0}
                         : (Rounds){max_int(pickup->rounds.count, 1), def->ammunition};
    if (def->head.recolour.count)
        pickup->head.recolour = def->head.recolour;
}

static bool read_like(Reading *in, int number)
{
    const Paragraph *paragraph = &in->paragraphs.list[number];
    const Entry *entry = paragraph_entry(paragraph, like_key.name);
    Job *job = &in->jobs[number];
    if (!entry) {
        int weapon = weapon_of_pickup(in, number);
        job->like = weapon == NO_KIND ? NO_KIND : model_pickup(in, weapon);
        return true;
    }
    Phrase phrase = phrase_of(entry->line.value);
    if (!(phrase_take(&phrase, "none") ||
          kind_read(&job->like, paragraph->type, in->content, &phrase, in->error)) ||
        !(phrase.ended || error_set(in->error, "it can be like only one kind"))) {
        *in->fault = entry_place(entry, phrase.start);
        return error_prefix(in->error, "like: ");
    }
    if (job->like == job->kind && was_under(in, paragraph->type, job->kind))
        job->like = NO_KIND; // as it would be anyway
    return true;
}

static bool apply(Reading *in, int number)
{
    Job *job = &in->jobs[number];
    Draft draft = {in->content, &in->paragraphs.list[number], job->kind, in->fault, in->error};
    job->progress = PARAGRAPH_DONE;
    if (job->like != NO_KIND) // each of the base's has all its own pictures and sounds
        definition_copy(in->content, draft.paragraph->type, job->kind, job->like,
                        in->under != NULL);
    int weapon = weapon_of_pickup(in, number);
    if (weapon != NO_KIND)
        fill_pickup(in->content, job->kind, weapon);
    return draft_read(&draft) && (in->source.is_stored || draft_complete(&draft));
}

// Follows `like` to a kind that is finished, then works back.
static bool apply_with_models(Reading *in, int number)
{
    const Paragraph *list = in->paragraphs.list;
    int last = NO_PARAGRAPH;
    for (int at = number; at != NO_PARAGRAPH && in->jobs[at].progress != PARAGRAPH_DONE;) {
        Job *job = &in->jobs[at];
        if (job->progress == PARAGRAPH_STARTED) {
            error_format(in->error, "like: this goes round in a circle, from \"%s\" back to \"%s\"",
                         list[last].name, list[at].name);
            return fail_at(in, last, like_key.name);
        }
        job->progress = PARAGRAPH_STARTED;
        job->waited_for_by = last;
        last = at;
        at = paragraph_of(in, list[at].type, job->like);
    }
    for (; last != NO_PARAGRAPH; last = in->jobs[last].waited_for_by)
        if (!apply(in, last))
            return false;
    return true;
}

// With DEF_TYPE_COUNT, for the paragraphs of every type.
static bool for_each(Reading *in, DefType type, bool (*step)(Reading *in, int number))
{
    for (int i = 0; i < in->paragraphs.count; i++)
        if ((type == DEF_TYPE_COUNT || in->paragraphs.list[i].type == type) && !step(in, i))
            return false;
    return true;
}

static bool check_soundness(const Reading *in)
{
    Unsoundness found;
    if (content_is_sound(in->content, &found, in->error))
        return true;
    int number = paragraph_of(in, found.type, found.kind);
    if (number == NO_PARAGRAPH)
        number = paragraph_of(in, found.other_type, found.other_kind);
    return in->paragraphs.count > 0 && fail_at(in, max_int(number, 0), found.key);
}

static bool read_paragraphs(Reading *in)
{
    // A thrower may copy what it throws, and a pickup takes after its weapon.
    static const DefType order[] = {DEF_PROJECTILE, DEF_MISSILE,    DEF_ENEMY, DEF_WEAPON,
                                    DEF_ITEM,       DEF_AMMUNITION, DEF_LOCK,  DEF_PLAYER};
    static_assert(COUNT_OF(order) == DEF_TYPE_COUNT, "a new type needs a place");
    if (!for_each(in, DEF_TYPE_COUNT, declare) || !for_each(in, DEF_WEAPON, declare_pickup))
        return false;
    for (int i = 0; i < COUNT_OF(order); i++)
        if (!for_each(in, order[i], read_like) || !for_each(in, order[i], apply_with_models))
            return false;
    return check_soundness(in) &&
           map_words_settle(in->content, &in->paragraphs, &in->source, in->fault, in->error);
}

static bool defines(const Paragraphs *paragraphs, DefType type, const char *name)
{
    for (int i = 0; i < paragraphs->count; i++)
        if (paragraphs->list[i].type == type && strcmp(paragraphs->list[i].name, name) == 0)
            return true;
    return false;
}

// The bestiary's kind that a value names, if nothing else has that name; or NO_KIND. A paragraph
// that is like its own name changes ours.
static int kind_to_add(const Reading *in, const Paragraph *paragraph, const Entry *entry,
                       DefType type)
{
    Phrase phrase = phrase_of(entry->line.value);
    Phrase known = phrase;
    if (kind_take(type, in->under, &known) >= 0 || !content_bestiary())
        return NO_KIND;
    int kind = kind_take(type, content_bestiary(), &phrase);
    if (kind < 0 || !bestiary_can_add(in->under, type, kind))
        return NO_KIND;
    const char *name = content_name(content_bestiary(), type, kind);
    bool is_own = entry->key == &like_key && strcmp(paragraph->name, name) == 0;
    return is_own || !defines(&in->paragraphs, type, name) ? kind : NO_KIND;
}

static bool lay_under(Reading *in, const Content *content)
{
    content_release(in->under);
    in->under = content;
    return content != NULL;
}

// What the text asks for of ours goes under it.
static bool add_ours(Reading *in)
{
    if (in->source.is_stored || in->source.is_bestiary)
        return true;
    *in->fault = in->paragraphs.boss_attacks;
    if (in->fault->line && !lay_under(in, bestiary_add_boss_attacks(in->under, in->error)))
        return false;
    Usage wanted = {0};
    bool wants = false;
    for (int i = 0; i < in->paragraphs.count; i++) {
        const Paragraph *paragraph = &in->paragraphs.list[i];
        for (int nth = 0; nth < paragraph->entry_count; nth++) {
            const Entry *entry = &paragraph->entries[nth];
            DefType type = entry->key == &like_key ? paragraph->type : entry->key->of;
            int kind =
                entry->key->type == VALUE_KIND ? kind_to_add(in, paragraph, entry, type) : NO_KIND;
            if (kind != NO_KIND)
                usage_mark(&wanted, type, kind);
            wants |= kind != NO_KIND;
        }
    }
    return !wants || lay_under(in, bestiary_add(in->under, &wanted, in->error));
}

static const Content *read_content(Reading *in, char *text)
{
    if (!paragraphs_take(&in->paragraphs, text, &in->source, in->fault, in->error) || !add_ours(in))
        return NULL;
    if (in->paragraphs.count == 0 && in->under)
        return content_hold(in->under);
    in->content = content_copy(in->under);
    if (in->content ? read_paragraphs(in) : error_no_memory(in->error))
        return in->content;
    content_release(in->content);
    return NULL;
}

const Content *content_read(const Content *under, char *text, ContentSource source,
                            TextPlace *fault, Error *error)
{
    *fault = (TextPlace){0};
    Reading *in = calloc(1, sizeof *in);
    if (!in) {
        error_no_memory(error);
        return NULL;
    }
    in->under = content_hold(under);
    in->source = source;
    in->fault = fault;
    in->error = error;
    const Content *content = read_content(in, text);
    paragraphs_free(&in->paragraphs);
    content_release(in->under);
    free(in);
    return content;
}

static bool holds_only_comments(char *text, TextPlace *fault, Error *error)
{
    for (Line line = {0}; line_next(&line, &text);) {
        *fault = line_place(&line, line.text);
        if (line.text[0] != ';')
            return error_set(error, "this is no definition; a later release may read it");
    }
    return true;
}

const Content *content_read_stored(const Content *under, const char *text, Error *error)
{
    Buffer copy = {0};
    TextPlace fault = {0};
    buffer_print(&copy, "%s\n", text);
    if (copy.failed) {
        error_no_memory(error);
        return NULL;
    }
    char *rest = (char *)copy.data;
    const Content *content =
        content_read(under, rest, (ContentSource){.is_stored = true}, &fault, error);
    bool done = content && holds_only_comments(rest, &fault, error);
    buffer_free(&copy);
    if (done)
        return content;
    content_release(content);
    error_prepend(error, "definitions:%d:%d: ", fault.line, fault.column);
    return NULL;
}
