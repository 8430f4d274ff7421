#include "formats/pack_keys.h"

#include <string.h>

#include "content/keys.h"
#include "core/text/compose.h"
#include "core/text/text.h"
#include "formats/level_set.h"
#include "formats/phrases/map_keys.h"
#include "formats/phrases/synonyms.h"

typedef enum {
    AS_NAME,
    AS_DESCRIPTION,
    AS_REMARK, // for people who read the file
    AS_ASSET,
    AS_SWITCH,
    AS_LEVEL,
    AS_SECRETS,
    AS_KIT,
} ValueForm;

struct PackKey {
    const char *name;
    ValueForm form;
    size_t offset;
};

static const PackKey pack_keys[] = {
    {"title", AS_NAME, offsetof(Pack, title)},
    {"author", AS_NAME, offsetof(Pack, author)},
    {"version", AS_NAME, offsetof(Pack, version)},
    {"description", AS_DESCRIPTION, offsetof(Pack, description)},
    {"picture", AS_ASSET, offsetof(Pack, picture)},
    {"music", AS_ASSET, offsetof(Pack, music)},
    {"pistol-start", AS_SWITCH, offsetof(Pack, pistol_starts)},
    {"secret-levels", AS_SECRETS, 0},
    {"date", AS_REMARK, 0},
    {"notes", AS_REMARK, 0},
    {"credits", AS_REMARK, 0},
    {"licence", AS_REMARK, 0},
    {"email", AS_REMARK, 0},
    {"website", AS_REMARK, 0},
};

static const PackKey episode_keys[] = {
    {"name", AS_NAME, offsetof(Episode, name)},
    {"description", AS_DESCRIPTION, offsetof(Episode, description)},
    {"first-level", AS_LEVEL, offsetof(Episode, first_level)},
    {"picture", AS_ASSET, offsetof(Episode, picture)},
    {"pistol-start", AS_SWITCH, offsetof(Episode, pistol_starts)},
    {"secret-levels", AS_SECRETS, 0},
    {"starts-with", AS_KIT, offsetof(Episode, kit)},
    {"health", AS_KIT, offsetof(Episode, kit)},
    {"lives", AS_KIT, offsetof(Episode, kit)},
};

static const PackKey page_keys[] = {
    {"title", AS_NAME, offsetof(StoryPage, title)},
    {"picture", AS_ASSET, offsetof(StoryPage, picture)},
    {"music", AS_ASSET, offsetof(StoryPage, music)},
};

static_assert(COUNT_OF(pack_keys) <= COUNT_OF(((KeyedRecord *)0)->given_on), "a key needs a line");

static const struct {
    const PackKey *keys;
    int count;
    const char *what;
} owners[] = {
    [KEYS_OF_PACK] = {pack_keys, COUNT_OF(pack_keys), "a key of a pack"},
    [KEYS_OF_EPISODE] = {episode_keys, COUNT_OF(episode_keys), "a key of an episode"},
    [KEYS_OF_PAGE] = {page_keys, COUNT_OF(page_keys), "a key of a page"},
};

// Besides those of a map's keys.
static const Synonym other_names[] = {
    {"image", "picture"},
    {"background", "picture"},
    {"title-picture", "picture"},
    {"title-image", "picture"},
    {"title-music", "music"},
    {"pistol-starts", "pistol-start"},
    {"secret", "secret-levels"},
    {"secret-level", "secret-levels"},
    {"secret-floors", "secret-levels"},
    {"secret-maps", "secret-levels"},
    {"first", "first-level"},
    {"first-map", "first-level"},
    {"first-floor", "first-level"},
    {"start", "first-level"},
    {"starts-at", "first-level"},
    {"level", "first-level"},
    {"map", "first-level"},
    {"kit", "starts-with"},
    {"starting-kit", "starts-with"},
};

static const char *meaning_of(const char *typed)
{
    static const Synonyms own = {other_names, COUNT_OF(other_names)};
    return synonym_meaning(&own, synonym_meaning(&key_synonyms, typed));
}

const PackKey *pack_key_find(KeyOwner owner, const char *typed)
{
    const char *meaning = meaning_of(typed);
    for (int i = 0; i < owners[owner].count; i++)
        if (word_is(meaning, meaning_of(owners[owner].keys[i].name)))
            return &owners[owner].keys[i];
    return NULL;
}

Spelling pack_key_nearest(KeyOwner owner, const char *typed)
{
    Spelling spelling = {.typed = typed};
    for (int i = 0; i < owners[owner].count; i++)
        spelling_offer(&spelling, owners[owner].keys[i].name);
    return spelling;
}

static bool refuse_key(KeyOwner owner, const char *typed, Error *error)
{
    if (owner != KEYS_OF_PACK && pack_key_find(KEYS_OF_PACK, typed))
        return error_set(error, "\"%s\" is a key of the whole pack; move it above every heading",
                         typed);
    if (owner == KEYS_OF_PACK && key_find(DEF_PLAYER, meaning_of(typed)))
        return error_set(error, "\"%s\" belongs under [player], or under an [episode]", typed);
    if (owner == KEYS_OF_PACK && pack_key_find(KEYS_OF_EPISODE, typed))
        return error_set(error, "\"%s\" belongs under a heading such as [episode The Moat]", typed);
    Spelling spelling = pack_key_nearest(owner, typed);
    return spelling_refuse(&spelling, owners[owner].what, error);
}

// After what is there already, as a description may be given over several lines.
static bool add_text(char *out, size_t size, Phrase *value, bool is_prose, Error *error)
{
    Buffer text = {0};
    if (out[0])
        buffer_print(&text, "%s ", out);
    phrase_rest(value, is_prose, &text);
    bool done = !text.failed || error_no_memory(error);
    if (text.size >= size)
        done = error_set(error, "it is longer than the limit of %zu bytes", size - 1);
    if (done) {
        text_copy(out, size, (const char *)text.data);
        text_replace(out, '\t', ' ');
        text_make_printable(out);
        text_compose(out);
    }
    buffer_free(&text);
    return done;
}

static bool read_asset(Mention *out, Phrase *value, Error *error)
{
    Name name;
    if (!phrase_asset(value, &name, error))
        return false;
    text_copy(out->text, sizeof out->text, name.text);
    return value->ended ||
           error_set(error, "it takes one name, so put a name with spaces in double quotes; if "
                            "this is part of a page's words, put \"text:\" on a line above it");
}

static bool read_switch(PackSwitch *out, Phrase *value, Error *error)
{
    bool is_on = false;
    if (!map_key_read_switch(&is_on, value, error))
        return false;
    *out = is_on ? SWITCH_ON : SWITCH_OFF;
    return value->ended || error_set(error, "it takes only yes or no");
}

static bool read_secrets(Pack *pack, const Line *line, Error *error)
{
    char *rest = NULL;
    line->value[strcspn(line->value, ";")] = '\0';
    for (char *part = strtok_r(line->value, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
        Phrase value = phrase_of(part);
        SecretLevel secret = {.level.place = line_place(line, value.start)};
        if (value.ended)
            continue;
        if (pack->secret_count == LEVEL_SET_MAX_LEVELS)
            return error_set(error, "there are more than the limit of %d", LEVEL_SET_MAX_LEVELS);
        SecretLevel *secrets = array_grow(pack->secrets, pack->secret_count, sizeof *secrets);
        if (!secrets)
            return error_no_memory(error);
        pack->secrets = secrets;
        if (!add_text(secret.level.text, sizeof secret.level.text, &value, false, error))
            return false;
        secrets[pack->secret_count++] = secret;
    }
    return true;
}

// The value keeps its line and column, so that the reader of definitions can name a fault's place.
static bool add_to_kit(Buffer *kit, const PackKey *key, const Line *line, Error *error)
{
    if (kit->size == 0)
        buffer_print(kit, "[player]");
    int lines = 1;
    for (size_t i = 0; i < kit->size; i++)
        lines += kit->data[i] == '\n';
    for (; lines < line->number; lines++)
        buffer_u8(kit, '\n');
    buffer_print(kit, "%*s:%s", line_place(line, line->value).column - 2, key->name, line->value);
    return !kit->failed || error_no_memory(error);
}

static bool read_value(Pack *pack, void *field, const PackKey *key, const Line *line, Error *error)
{
    Phrase value = phrase_of(line->value);
    Mention *mention = field;
    if (key->form == AS_ASSET || key->form == AS_LEVEL)
        mention->place = line_place(line, line->value);
    switch (key->form) {
    case AS_NAME:
        *(Name *)field = (Name){""};
        return add_text(field, sizeof(Name), &value, true, error);
    case AS_DESCRIPTION:
        return add_text(field, PACK_DESCRIPTION_SIZE, &value, true, error);
    case AS_ASSET:
        return read_asset(mention, &value, error);
    case AS_SWITCH:
        return read_switch(field, &value, error);
    case AS_LEVEL:
        return add_text(mention->text, sizeof mention->text, &value, false, error);
    case AS_SECRETS:
        return read_secrets(pack, line, error);
    case AS_KIT:
        return add_to_kit(field, key, line, error);
    case AS_REMARK:
        break;
    }
    return true;
}

bool pack_line_is_comment(const char *text)
{
    return text[0] == '#' || text[0] == ';' || strncmp(text, "//", 2) == 0;
}

bool pack_keys_read(Pack *pack, KeyedRecord *record, Line *line, TextPlace *fault, Error *error)
{
    *fault = line_place(line, line->text);
    if (pack_line_is_comment(line->text))
        return true;
    line_divide(line);
    if (!line->value)
        return error_set(error, "this is no \"key: value\"; if it is a remark, start it with ';'");
    const PackKey *key = pack_key_find(record->owner, line->text);
    if (!key)
        return refuse_key(record->owner, line->text, error);
    int *given_on = &record->given_on[key - owners[record->owner].keys];
    bool adds = key->form == AS_DESCRIPTION || key->form == AS_REMARK || key->form == AS_SECRETS;
    if (*given_on && !adds)
        return error_set(error, "\"%s\" was given on line %d already; remove one of them",
                         key->name, *given_on);
    *given_on = line->number;
    *fault = line_place(line, line->value);
    return read_value(pack, (uint8_t *)record->record + key->offset, key, line, error) ||
           error_prefix(error, "%s: ", key->name);
}
