#include "formats/phrases/map_keys.h"

#include <string.h>

#include "core/text/text.h"
#include "formats/level_set.h"
#include "formats/phrases/quantities.h"
#include "formats/phrases/synonyms.h"

enum { FORMAT_VERSION = 1 };

typedef enum {
    KEY_FORMAT,
    KEY_TITLE,
    KEY_ABOUT, // for people to read
    KEY_TIME,
    KEY_LEVEL,
    KEY_ASSET,
    KEY_TEXTURE,
    KEY_COLOUR,
    KEY_TILES,
    KEY_WIND,
    KEY_LOCK,
    KEY_SWITCH,
} KeyType;

static const struct {
    const char *name;
    KeyType type;
    size_t offset; // in a LevelBuilder
} keys[] = {
    {"format", KEY_FORMAT, 0},
    {"name", KEY_TITLE, offsetof(LevelBuilder, level.name)},
    {"author", KEY_ABOUT, 0},
    {"version", KEY_ABOUT, 0},
    {"date", KEY_ABOUT, 0},
    {"description", KEY_ABOUT, 0},
    {"notes", KEY_ABOUT, 0},
    {"credits", KEY_ABOUT, 0},
    {"licence", KEY_ABOUT, 0},
    {"email", KEY_ABOUT, 0},
    {"website", KEY_ABOUT, 0},
    {"par", KEY_TIME, offsetof(LevelBuilder, level.progression.par_seconds)},
    {"next", KEY_LEVEL, offsetof(LevelBuilder, level.progression.next)},
    {"secret-next", KEY_LEVEL, offsetof(LevelBuilder, level.progression.secret_next)},
    {"jump-next", KEY_LEVEL, offsetof(LevelBuilder, level.progression.jump_next)},
    {"exit-wins", KEY_SWITCH, offsetof(LevelBuilder, level.progression.exit_wins)},
    {"start-key", KEY_LOCK, offsetof(LevelBuilder, level.progression.start_key)},
    {"flat-bonus", KEY_SWITCH, offsetof(LevelBuilder, level.progression.flat_bonus)},
    {"rare-cries", KEY_SWITCH, offsetof(LevelBuilder, level.progression.rare_cries)},
    {"pistol-start", KEY_SWITCH, offsetof(LevelBuilder, level.progression.pistol_start)},
    {"music", KEY_ASSET, offsetof(LevelBuilder, level.atmosphere.music)},
    {"sky", KEY_ASSET, offsetof(LevelBuilder, level.atmosphere.sky)},
    {"wall", KEY_TEXTURE, offsetof(LevelBuilder, defaults.texture)},
    {"floor", KEY_TEXTURE, offsetof(LevelBuilder, defaults.floor)},
    {"ceiling", KEY_TEXTURE, offsetof(LevelBuilder, defaults.ceiling)},
    {"ambient", KEY_COLOUR, offsetof(LevelBuilder, level.atmosphere.ambient)},
    {"daylight", KEY_COLOUR, offsetof(LevelBuilder, level.atmosphere.daylight)},
    {"fog", KEY_COLOUR, offsetof(LevelBuilder, level.atmosphere.fog)},
    {"fog-distance", KEY_TILES, offsetof(LevelBuilder, level.atmosphere.fog_tiles)},
    {"flat-floor", KEY_COLOUR, offsetof(LevelBuilder, level.atmosphere.flat_floor)},
    {"flat-ceiling", KEY_COLOUR, offsetof(LevelBuilder, level.atmosphere.flat_ceiling)},
    {"wind", KEY_WIND, offsetof(LevelBuilder, level.atmosphere.wind)},
};

int map_key_count(void)
{
    return COUNT_OF(keys);
}

const char *map_key_name(int key)
{
    return keys[key].name;
}

int map_key_find(const char *name)
{
    name = synonym_meaning(&key_synonyms, name);
    for (int key = 0; key < COUNT_OF(keys); key++)
        if (word_is(name, keys[key].name))
            return key;
    return -1;
}

void map_key_offer_names(Spelling *spelling)
{
    for (int key = 0; key < COUNT_OF(keys); key++)
        spelling_offer(spelling, keys[key].name);
}

bool map_key_is_text(int key)
{
    return keys[key].type == KEY_TITLE || keys[key].type == KEY_ABOUT;
}

bool map_key_is_about(int key)
{
    return keys[key].type == KEY_ABOUT;
}

static bool read_title(Name *out, Phrase *value, Error *error)
{
    if (value->ended)
        return true;
    Phrase start = *value;
    Buffer text = {0};
    phrase_rest(value, true, &text);
    bool done = !text.failed || error_no_memory(error);
    if (text.size >= NAME_SIZE) {
        *value = start;
        done = error_set(error, "the name is longer than the limit of %d bytes", NAME_SIZE - 1);
    }
    if (done) {
        *out = name_of((char *)text.data);
        text_make_printable(out->text);
    }
    buffer_free(&text);
    return done;
}

// A key that is given again goes on from where it stopped, as a long description does.
static bool read_about(LevelBuilder *builder, int key, Phrase *value, Error *error)
{
    KeyText *entry = notes_key(builder->notes, key);
    Buffer text = {0};
    phrase_rest(value, true, &text);
    bool failed = text.failed;
    if (entry && !failed && text.size > 0) {
        for (const char *space = "\t\r\n"; *space; space++)
            text_replace((char *)text.data, *space, ' ');
        text_make_printable((char *)text.data);
        buffer_print(&entry->text, "%s%s", entry->text.size > 0 ? " " : "", (char *)text.data);
        failed = entry->text.failed;
    }
    buffer_free(&text);
    return !failed || error_no_memory(error);
}

// A file's name is left in the notes, for whoever knows the map's folder.
static bool read_link(LevelBuilder *builder, int key, int *out, Phrase *value, Error *error)
{
    KeyText *entry = notes_key(builder->notes, key);
    Phrase start = *value;
    Buffer typed = {0};
    phrase_rest(value, false, &typed);
    const char *text = typed.failed ? "" : (char *)typed.data;
    bool done = !typed.failed || error_no_memory(error);
    *out = word_is(text, "none") ? LEVEL_NEXT_NONE : LEVEL_NEXT_IN_ORDER;
    if (entry)
        buffer_free(&entry->text);
    if (done && text[strspn(text, "+-0123456789")] == '\0' && !strchr(text + (*text != 0), '-')) {
        *value = start;
        done = phrase_int(value, "a level", 1, LEVEL_SET_MAX_LEVELS, out, error);
    } else if (done && entry && *out != LEVEL_NEXT_NONE && !word_is(text, "in-order")) {
        text_make_printable((char *)typed.data);
        entry->text = typed;
        return true;
    }
    buffer_free(&typed);
    return done;
}

bool map_key_read_switch(bool *out, Phrase *value, Error *error)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    int choice = 0;
    if (!phrase_choice(value, words, COUNT_OF(words), "yes or no", &choice, error))
        return false;
    *out = choice % 2 == 0;
    return true;
}

static bool read_lock(int *out, const Content *content, Phrase *value, Error *error)
{
    const char *names[MOST_LOCKS + 1] = {[LOCK_NONE] = "none"};
    int count = content_count(content, DEF_LOCK);
    for (int lock = LOCK_NONE + 1; lock < count; lock++)
        names[lock] = content_name(content, DEF_LOCK, lock);
    return phrase_choice(value, names, count, "a lock", out, error);
}

static bool read_value(LevelBuilder *builder, int key, Phrase *value, Error *error)
{
    void *field = (char *)builder + keys[key].offset;
    Name name = {{0}};
    int version = 0;
    switch (keys[key].type) {
    case KEY_FORMAT:
        return phrase_int(value, "the format", 1, FORMAT_VERSION, &version, error) ||
               error_prefix(error, "this map may need a newer Ironkeep: ");
    case KEY_TITLE:
        return read_title(field, value, error);
    case KEY_ABOUT:
        return read_about(builder, key, value, error);
    case KEY_TIME:
        return time_read(field, value, builder->notes, error);
    case KEY_LEVEL:
        return read_link(builder, key, field, value, error);
    case KEY_ASSET:
        *(Name *)field = name;
        return phrase_take(value, "none") || phrase_asset(value, field, error);
    case KEY_TEXTURE:
        if (field == &builder->defaults.ceiling && phrase_take(value, "sky")) {
            builder->defaults.ceiling = TEXTURE_SKY;
            return true;
        }
        return phrase_asset(value, &name, error) &&
               level_texture(&builder->level, name.text, field, error);
    case KEY_COLOUR:
        if (field == &builder->level.atmosphere.fog && phrase_take(value, "none")) {
            builder->level.atmosphere.fog_tiles = 0;
            return true;
        }
        return phrase_colour(value, field, error);
    case KEY_TILES:
        *(int *)field = 0;
        return phrase_take(value, "none") ||
               phrase_tiles(value, "the distance in tiles", 0, LEVEL_MAX_SIDE, field, error);
    case KEY_WIND:
        return wind_read(field, value, error);
    case KEY_LOCK:
        return read_lock(field, builder->level.content, value, error);
    default:
        return map_key_read_switch(field, value, error);
    }
}

bool map_key_read(LevelBuilder *builder, int key, Phrase *value, Error *error)
{
    if (!read_value(builder, key, value, error))
        return false;
    return value->ended || error_set(error, "\"%s\" is left over after the value of \"%s\"",
                                     value->word, keys[key].name);
}

void map_key_write_text(Buffer *out, int key, const char *text)
{
    bool plain = text[0] && !strchr(" =:#/", text[0]) && !text_ends_any_case(text, " ") &&
                 !phrase_of(text).quoted && !strpbrk(text, "\";");
    if (plain && (map_key_is_text(key) || !strpbrk(text, "#/")))
        buffer_print(out, "%s", text);
    else
        phrase_write_quoted(out, text);
}

static void write_value(Buffer *out, const LevelBuilder *builder, int key)
{
    const void *field = (const char *)builder + keys[key].offset;
    const char *text = field;
    const int *number = field;
    const TextureId *texture = field;
    switch (keys[key].type) {
    case KEY_FORMAT:
    case KEY_ABOUT:
        return;
    case KEY_TITLE:
        map_key_write_text(out, key, text);
        return;
    case KEY_TIME:
        buffer_print(out, "%d:%02d", *number / 60, *number % 60);
        return;
    case KEY_LEVEL:
    case KEY_TILES:
        buffer_print(out, *number < 0 ? "none" : "%d", *number);
        return;
    case KEY_ASSET:
        phrase_write_asset(out, *text ? text : "none", word_is(text, "none"));
        return;
    case KEY_TEXTURE:
        text = *texture == TEXTURE_SKY ? "sky" : builder->level.textures[*texture].text;
        phrase_write_asset(out, text, *texture != TEXTURE_SKY && word_is(text, "sky"));
        return;
    case KEY_COLOUR:
        buffer_print(out, "#%06X", *(const Colour *)field);
        return;
    case KEY_WIND:
        wind_write(out, *(const Point *)field);
        return;
    case KEY_LOCK:
        buffer_print(out, "%s",
                     *number ? content_name(builder->level.content, DEF_LOCK, *number) : "none");
        return;
    default:
        buffer_print(out, *(const bool *)field ? "yes" : "no");
    }
}

void map_key_write(Buffer *out, const Level *level, const Tile *defaults, int key)
{
    LevelBuilder blank;
    Error ignored;
    Buffer value = {0};
    Buffer unstated = {0};
    out->failed |= !builder_create(&blank, 1, 1, &ignored);
    write_value(&value, &(LevelBuilder){.level = *level, .defaults = *defaults}, key);
    if (!out->failed && keys[key].type != KEY_TITLE) // a map with no name takes its file's
        write_value(&unstated, &blank, key);
    out->failed |= value.failed || unstated.failed;
    if (value.size > 0 &&
        (value.size != unstated.size || memcmp(value.data, unstated.data, value.size) != 0))
        buffer_append(out, value.data, value.size);
    buffer_free(&value);
    buffer_free(&unstated);
    builder_free(&blank);
}
