#include <string.h>

#include "core/text/spelling.h"
#include "core/text/text.h"
#include "formats/phrases/phrase_writer.h"
#include "formats/phrases/spec_reader.h"
#include "formats/tiled/document.h"
#include "formats/tiled/trigger_words.h"
#include "formats/tiled/writer.h"

static const char *const fixtures[] = {
    "start north", "start east", "start south", "start west", "door",        "door gold",
    "door silver", "door lift",  "door sealed", "exit",       "secret-exit", "pushwall",
    "grate",       "victory",    "sky",         "light",      "cracked",     "placard",
};

static const char *const trigger_fixtures[] = {"switch", "switch bell", "door barred",
                                               "hurts",  "off",         TRIGGER_CLASS};

static void finish_phrase(PhraseTable *palette, Buffer *phrase)
{
    phrase->failed |= phrase->failed || phrase_table_add(palette, (char *)phrase->data) < 0;
    phrase->size = 0;
}

// The noun that a picture's name suggests; empty if a fixture or a lock's door already shows it.
static const char *use_of_picture(const Content *content, const char *name)
{
    static const struct {
        const char *start, *noun;
    } uses[] = {{"floor-", "floor"}, {"ceiling-", "ceiling"}, {"door-frame", ""},
                {"door-lift", ""},   {"door-", "door"},       {"door", ""},
                {"lift-switch", ""}, {"exit-", "exit"}};
    static const char *const grates[] = {"bars", "ice-bars", "railing"};
    bool is_locked = text_starts_any_case(name, "door-") &&
                     content_find(content, DEF_LOCK, name + strlen("door-")) != NO_KIND;
    if (is_locked || text_ends_any_case(name, "-thrown") || strcmp(name, "grate") == 0)
        return "";
    for (int i = 0; i < COUNT_OF(uses); i++)
        if (text_starts_any_case(name, uses[i].start))
            return uses[i].noun;
    return word_find(name, grates, COUNT_OF(grates)) >= 0 ? "grate" : "wall";
}

static void add_pictures(PhraseTable *palette, Buffer *phrase, const Content *content,
                         const Listing *textures, const char *noun)
{
    for (int i = 0; i < textures->count; i++) {
        Name name = name_of(textures->names[i]);
        if (strcmp(use_of_picture(content, name.text), noun) != 0)
            continue;
        buffer_print(phrase, "%s ", noun);
        phrase_write_asset(phrase, name.text, spec_has_keyword(content, name.text));
        finish_phrase(palette, phrase);
    }
}

static void add_things(PhraseTable *palette, Buffer *phrase, const Content *content)
{
    for (int kind = 0; kind < content_count(content, DEF_ENEMY); kind++) {
        if (!content_has(content, DEF_ENEMY, kind))
            continue;
        Thing thing = default_thing(content, THING_ENEMY, kind);
        bool is_aimed = thing.direction == DIRECTION_UNSTATED;
        int variants = !is_aimed ? 1 : enemy_is_target(actor_def(content, kind)) ? 4 : 8;
        for (int variant = 0; variant < variants; variant++) {
            thing.direction = is_aimed ? wrap_int(NORTH - 2 * variant, 8) : thing.direction;
            thing.patrols = variant >= 4;
            phrase_of_thing(phrase, content, &thing);
            finish_phrase(palette, phrase);
        }
    }
    for (int kind = 0; kind < content_count(content, DEF_ITEM); kind++) {
        buffer_print(phrase, "%s", content_name(content, DEF_ITEM, kind));
        finish_phrase(palette, phrase);
    }
}

bool palette_add_kit(PhraseTable *palette, const Content *content, const Listing *textures,
                     Error *error)
{
    static const char *const nouns[] = {"wall", "grate", "floor", "ceiling", "door", "exit"};
    static const double heights[] = {0.25, 0.4, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8};
    Buffer phrase = {0};
    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        buffer_print(&phrase, "%s", fixtures[i]);
        finish_phrase(palette, &phrase);
    }
    for (int lock = content_count(content_base(), DEF_LOCK);
         lock < content_count(content, DEF_LOCK); lock++) {
        buffer_print(&phrase, "door %s", content_name(content, DEF_LOCK, lock));
        finish_phrase(palette, &phrase);
    }
    for (int i = 0; i < COUNT_OF(nouns); i++)
        add_pictures(palette, &phrase, content, textures, nouns[i]);
    for (Direction direction = EAST; direction < NO_DIRECTION; direction++) {
        buffer_print(&phrase, "turn %s", direction_names[direction]);
        finish_phrase(palette, &phrase);
    }
    add_things(palette, &phrase, content);
    for (int i = 0; i < COUNT_OF(heights); i++) {
        buffer_print(&phrase, "height %g", heights[i]);
        finish_phrase(palette, &phrase);
    }
    for (int i = 0; i < COUNT_OF(trigger_fixtures); i++) {
        buffer_print(&phrase, "%s", trigger_fixtures[i]);
        finish_phrase(palette, &phrase);
    }
    bool done = !phrase.failed || error_no_memory(error);
    buffer_free(&phrase);
    return done;
}

// With only its number and its class, and the field of a placard or trigger.
static bool is_as_written(const cJSON *tile)
{
    static const char *const members[] = {"id", "type", "class", "line", "properties"};
    int count = COUNT_OF(members) - (strcmp(node_class(tile), "placard") != 0 &&
                                     strcmp(node_class(tile), TRIGGER_CLASS) != 0);
    for (const cJSON *member = tile->child; member; member = member->next)
        if (!member->string || word_find(member->string, members, count) < 0)
            return false;
    return true;
}

bool palette_keep_tiles(PhraseTable *palette, const char *path, bool drops_edits, Error *error)
{
    Buffer file;
    TextPlace fault;
    if (!path_is_file(path))
        return true;
    if (!file_read_start(&file, path, FILE_MAX_BYTES, error))
        return false;
    cJSON *tileset = tiled_document_parse(buffer_bytes(&file), &fault, error);
    bool done = tileset && (strcmp(node_text(tileset, "name"), "ironkeep") == 0 ||
                            error_set(error, "it is not a tileset that the game wrote"));
    NODE_FOR_EACH (tile, tileset, "tiles")
        done = done && (((drops_edits || is_as_written(tile)) &&
                         phrase_table_add(palette, node_class(tile)) == node_int(tile, "id", -1)) ||
                        error_set(error, "its tile %d has been edited", node_int(tile, "id", -1)));
    cJSON_Delete(tileset);
    buffer_free(&file);
    return done || error_prefix(error, "%s: ", path);
}

Point palette_sheet_size(const PhraseTable *palette)
{
    int columns = palette->count <= PALETTE_MAX_TILES / 4 ? PALETTE_COLUMNS : 4 * PALETTE_COLUMNS;
    return (Point){columns, max_int(1, (palette->count + columns - 1) / columns)};
}
