#include "formats/phrases/spec_reader.h"

#include <string.h>

#include "content/names.h"
#include "formats/phrases/nouns.h"
#include "formats/phrases/quantities.h"
#include "formats/phrases/synonyms.h"
#include "formats/phrases/thing_words.h"
#include "formats/phrases/trigger_reader.h"

const char *const axis_names[2] = {"east-west", "north-south"};
const char *const tile_kind_names[TILE_KIND_COUNT] = {"floor", "wall",  "exit",    "secret-exit",
                                                      "door",  "grate", "cracked", "switch"};

const char *const part_names[PART_COUNT] = {"east-face", "north-face", "west-face", "south-face",
                                            "upper",     "top",        "outside"};

static const char *const structure_words[] = {"texture", "material", "axis",    "lock",
                                              "lift",    "sky",      "lamp",    "wall",
                                              "cracked", "secret",   "elevator"};

typedef struct {
    TileSpec *spec;
    Phrase *phrase;
    Level *level;
    Error *error;
    const char *origin; // of the whole phrase
} Clause;

static bool has_ended(const Clause *in)
{
    return phrase_pauses(in->phrase) || trigger_clause_begins(in->phrase);
}

static bool read_texture(Clause *in, TextureId *out)
{
    Name name;
    return phrase_asset(in->phrase, &name, in->error) &&
           level_texture(in->level, name.text, out, in->error);
}

static bool read_choice(Clause *in, const char *const *words, int count, const char *what,
                        uint8_t *out)
{
    int choice = 0;
    if (!phrase_choice(in->phrase, words, count, what, &choice, in->error))
        return false;
    *out = (uint8_t)choice;
    return true;
}

static bool stands_on_lock(const Clause *in)
{
    Phrase ahead = *in->phrase;
    return phrase_take(&ahead, "none") ||
           kind_take(DEF_LOCK, in->level->content, &ahead) != NO_KIND;
}

static bool read_material(Clause *in)
{
    in->spec->states |= STATES_MATERIAL;
    return read_choice(in, material_names, MATERIAL_COUNT, "a material", &in->spec->tile.material);
}

static bool read_height(Clause *in)
{
    int height = STOREY;
    if (!height_read(&height, in->phrase, in->error))
        return false;
    in->spec->states |= STATES_HEIGHT;
    in->spec->tile.raised = (int16_t)(height - STOREY);
    return true;
}

// "wall brick height 3" needs no comma, though a picture may still be called "height".
static bool takes_height(Clause *in)
{
    Phrase ahead = *in->phrase;
    double ignored;
    return phrase_take(&ahead, "height") && !phrase_pauses(&ahead) &&
           decimal_parse(ahead.word, &ignored) && phrase_take(in->phrase, "height");
}

static bool read_part(Clause *in, TilePart part)
{
    TextureId picture = 0;
    if (!read_texture(in, &picture))
        return false;
    in->spec->states |= STATES_PARTS;
    in->spec->tile.parts[part] = (uint16_t)(picture + 1);
    return true;
}

// A later "lock" wins, as a later facing does.
static bool read_lock(Clause *in, bool overrules)
{
    const Content *content = in->level->content;
    Phrase after = *in->phrase;
    int before = in->spec->tile.lock;
    int lock = LOCK_NONE;
    if (!phrase_take(&after, "none") && !kind_read(&lock, DEF_LOCK, content, &after, in->error))
        return false;
    if (before != LOCK_NONE && !overrules && lock != before)
        return error_set(in->error, "a door has one lock, and this one is already %s",
                         content_name(content, DEF_LOCK, before));
    in->spec->tile.lock = (uint8_t)lock;
    *in->phrase = after;
    phrase_take(in->phrase, "key");
    return true;
}

static bool read_structure_word(Clause *in)
{
    TileSpec *spec = in->spec;
    Tile *tile = &spec->tile;
    bool is_door = tile->kind == TILE_DOOR;
    if (phrase_take(in->phrase, "material"))
        return read_material(in);
    if (takes_height(in))
        return read_height(in);
    if (is_door && !in->phrase->quoted && word_is(in->phrase->word, "barred"))
        return trigger_clause_read(spec, in->phrase, in->origin, &in->level->script, in->error);
    if (tile->kind == TILE_SWITCH && phrase_take(in->phrase, "bell")) {
        tile->bell = true;
        return true;
    }
    if (tile->kind == TILE_CRACKED && phrase_take(in->phrase, "wall"))
        return true;
    if (tile->kind == TILE_WALL && phrase_take(in->phrase, "cracked")) {
        tile->kind = TILE_CRACKED;
        return true;
    }
    Phrase ahead = *in->phrase;
    if (!tile_is_wall(tile) &&
        (phrase_take(in->phrase, "axis") || phrase_take_name(&ahead, axis_names, 2) >= 0)) {
        spec->states |= STATES_AXIS;
        return read_choice(in, axis_names, 2, "an axis", &tile->axis);
    }
    bool says_lock = is_door && phrase_take(in->phrase, "lock");
    if (says_lock || (is_door && stands_on_lock(in)))
        return read_lock(in, says_lock);

    // Any other word is a picture, so a misspelt lock must be caught before it is taken for one.
    Spelling spelling = {.typed = in->phrase->word};
    spelling_offer(&spelling, "material");
    spelling_offer_all(&spelling, axis_names, tile_is_wall(tile) ? 0 : 2);
    if (tile->kind == TILE_SWITCH)
        spelling_offer(&spelling, "bell");
    if (is_door)
        content_offer_names(in->level->content, DEF_LOCK, &spelling);
    bool named = phrase_take(in->phrase, "texture") || in->phrase->quoted;
    if (!named && spelling_is_slip(&spelling))
        return spelling_refuse(&spelling, "a word for this tile", in->error);
    if (spec->states & STATES_TEXTURE && !named)
        return error_set(in->error,
                         "\"%s\" would be a second picture; is a comma missing before it?",
                         in->phrase->word);
    spec->states |= STATES_TEXTURE;
    if (is_door && !named && phrase_take(in->phrase, "lift"))
        return level_texture(in->level, "door-lift", &tile->texture, in->error);
    return read_texture(in, &tile->texture);
}

static bool read_structure(Clause *in, TileKind kind)
{
    in->spec->states |= STATES_KIND;
    in->spec->tile.kind = kind;
    while (!has_ended(in))
        if (!read_structure_word(in))
            return false;
    return true;
}

static bool mark(Clause *in, int marker)
{
    in->spec->states |= STATES_MARKER;
    in->spec->tile.marker = (uint8_t)marker;
    return true;
}

static bool read_pushable(Clause *in)
{
    return mark(in, MARKER_PUSHWALL);
}

static bool read_pushwall(Clause *in)
{
    return read_pushable(in) && read_structure(in, TILE_WALL);
}

static bool read_victory(Clause *in)
{
    return mark(in, MARKER_VICTORY);
}

// A later one wins, so that a Tiled object's property can overrule its tile's class.
static bool read_facing(Clause *in, uint8_t *out)
{
    phrase_take(in->phrase, "facing");
    do {
        int direction = 0;
        if (!direction_read(&direction, NO_DIRECTION, in->phrase, in->error))
            return false;
        *out = (uint8_t)direction;
    } while (phrase_take(in->phrase, "facing"));
    return true;
}

static bool read_turn(Clause *in)
{
    uint8_t direction = 0;
    return read_facing(in, &direction) && mark(in, MARKER_TURN + direction);
}

static bool read_start(Clause *in)
{
    in->spec->has_start = true;
    in->spec->start_direction = DIRECTION_UNSTATED;
    return has_ended(in) || read_facing(in, &in->spec->start_direction);
}

static bool read_floor(Clause *in)
{
    if (takes_height(in))
        return read_height(in) && read_floor(in);
    if (has_ended(in))
        return read_structure(in, TILE_FLOOR);
    phrase_take(in->phrase, "texture");
    in->spec->states |= STATES_FLOOR;
    return read_texture(in, &in->spec->tile.floor);
}

static bool read_sky(Clause *in)
{
    in->spec->states |= STATES_CEILING;
    in->spec->tile.ceiling = TEXTURE_SKY;
    return true;
}

static bool read_ceiling(Clause *in)
{
    if (takes_height(in))
        return read_height(in);
    phrase_take(in->phrase, "texture");
    return read_sky(in) &&
           (phrase_take(in->phrase, "sky") || read_texture(in, &in->spec->tile.ceiling));
}

static bool read_area(Clause *in)
{
    static const char *const words[] = {"secret-lift", "none", "borrowed"};
    static_assert(AREA_SECRET_LIFT == 0 && AREA_NONE == -1 && AREA_BORROWED == -2, "as in words");
    int value = 0;
    bool is_word = in->phrase->word[0] >= 'A';
    if (is_word ? !phrase_choice(in->phrase, words, COUNT_OF(words), "an area", &value, in->error)
                : !phrase_int(in->phrase, "an area", 0, LEVEL_MAX_AREA, &value, in->error))
        return false;
    in->spec->states |= STATES_AREA;
    in->spec->tile.area = is_word ? -value : value;
    return true;
}

static bool read_light(Clause *in)
{
    static const char *const words[] = {"colour", "radius", "flicker"};
    static const char *const flicker_words[] = {"flicker", "flickers", "flickering"};
    Phrase *phrase = in->phrase;
    Light *light = &in->spec->light;
    if (in->spec->has_light)
        return error_set(in->error, "a line can hold only one light");
    in->spec->has_light = true;
    *light = (Light){.colour = 0xFFD8A0, .radius_tiles = 5};
    for (bool done = true; !has_ended(in) && !word_is(phrase->word, "off");) {
        int radius = light->radius_tiles;
        Colour colour = 0;
        if (phrase_take_any(phrase, flicker_words, COUNT_OF(flicker_words)))
            light->flickers = true;
        else if (phrase_take(phrase, "colour") || phrase_take(phrase, "color") ||
                 phrase->word[0] == '#' || colour_parse(phrase->word, &colour))
            done = phrase_colour(phrase, &light->colour, in->error);
        else if (phrase_take(phrase, "radius") || phrase->word[0] <= '9')
            done = phrase_tiles(phrase, "a radius", 1, LIGHT_MAX_RADIUS_TILES, &radius, in->error);
        else
            done = phrase_choice(phrase, words, COUNT_OF(words), "a colour or a word for a light",
                                 &radius, in->error);
        if (!done)
            return false;
        light->radius_tiles = (uint8_t)radius;
    }
    return true;
}

// A later text wins, as a later facing does.
static bool read_placard(Clause *in)
{
    if (in->spec->has_placard)
        return error_set(in->error, "a line can hold only one placard");
    in->spec->has_placard = true;
    for (bool first = true; !has_ended(in); first = false) {
        if (!phrase_take(in->phrase, "text") && !first)
            return error_set(in->error, "the placard's text has ended before this; type \\\" for a "
                                        "quotation mark inside it");
        if (!phrase_sentence(in->phrase, in->spec->placard.text, LEVEL_PLACARD_SIZE, in->error))
            return false;
    }
    return true;
}

static bool read_thing(Clause *in, ThingClass type, int kind)
{
    if (in->spec->thing_count == SPEC_MAX_THINGS)
        return error_set(in->error, "a line can hold at most %d things", SPEC_MAX_THINGS);
    Thing *thing = &in->spec->things[in->spec->thing_count++];
    *thing = default_thing(in->level->content, type, kind);
    return thing_words_read(thing, in->level->content, in->phrase, in->error);
}

// Besides the kinds of tile, enemy and item.
static const struct {
    const char *noun;
    bool (*read)(Clause *);
} clauses[] = {
    {"floor", read_floor},       {"ceiling", read_ceiling},   {"sky", read_sky},
    {"pushwall", read_pushwall}, {"pushable", read_pushable}, {"victory", read_victory},
    {"turn", read_turn},         {"start", read_start},       {"light", read_light},
    {"area", read_area},         {"material", read_material}, {"placard", read_placard},
    {"height", read_height},
};

void spec_offer_nouns(const Content *content, Spelling *spelling)
{
    spelling_offer_all(spelling, tile_kind_names, COUNT_OF(tile_kind_names));
    spelling_offer_all(spelling, part_names, PART_COUNT);
    content_offer_names(content, DEF_ENEMY, spelling);
    content_offer_names(content, DEF_ITEM, spelling);
    for (int i = 0; i < COUNT_OF(clauses); i++)
        spelling_offer(spelling, clauses[i].noun);
    trigger_words_offer(spelling);
}

static bool is_own_noun(const char *word)
{
    for (int i = 0; i < COUNT_OF(clauses); i++)
        if (word_is(word, clauses[i].noun))
            return true;
    return word_find(word, tile_kind_names, COUNT_OF(tile_kind_names)) >= 0 ||
           word_find(word, part_names, PART_COUNT) >= 0 || trigger_words_have(word);
}

bool spec_has_noun(const Content *content, const char *word)
{
    return is_own_noun(word) || content_find(content, DEF_ENEMY, word) != NO_KIND ||
           content_find(content, DEF_ITEM, word) != NO_KIND;
}

bool spec_reserves(const char *word)
{
    return is_own_noun(word) || thing_words_have(word) ||
           word_find(word, structure_words, COUNT_OF(structure_words)) >= 0 ||
           word_find(word, axis_names, COUNT_OF(axis_names)) >= 0;
}

bool spec_has_synonym(const Content *content, const char *word)
{
    return synonym_meaning(&noun_synonyms, word) != word ||
           content_find_other_name(content, DEF_ENEMY, word) != NO_KIND ||
           content_find_other_name(content, DEF_ITEM, word) != NO_KIND;
}

bool spec_has_keyword(const Content *content, const char *word)
{
    Spelling spelling = {.typed = word};
    spelling_offer_all(&spelling, structure_words, COUNT_OF(structure_words));
    spelling_offer_all(&spelling, axis_names, COUNT_OF(axis_names));
    spelling_offer(&spelling, "none");
    spelling_offer(&spelling, "bell");
    content_offer_names(content, DEF_LOCK, &spelling);
    return spelling_is_slip(&spelling) || trigger_words_have(word);
}

static bool read_own_clause(Clause *in)
{
    // "floor floor-lamp" is a picture and "floor lamp" an item, so things are tried first.
    int kind = kind_take(DEF_ITEM, in->level->content, in->phrase);
    if (kind >= 0)
        return read_thing(in, THING_ITEM, kind);
    kind = kind_take(DEF_ENEMY, in->level->content, in->phrase);
    if (kind >= 0)
        return read_thing(in, THING_ENEMY, kind);
    for (int i = 0; i < COUNT_OF(clauses); i++)
        if (phrase_take(in->phrase, clauses[i].noun))
            return clauses[i].read(in);
    kind = phrase_take_name(in->phrase, tile_kind_names, COUNT_OF(tile_kind_names));
    if (kind >= 0)
        return read_structure(in, (TileKind)kind);
    kind = phrase_take_name(in->phrase, part_names, PART_COUNT);
    if (kind >= 0)
        return read_part(in, (TilePart)kind);
    if (!in->phrase->quoted && trigger_words_have(in->phrase->word))
        return trigger_clause_read(in->spec, in->phrase, in->origin, &in->level->script, in->error);
    return noun_refuse(in->level->content, in->phrase, in->error);
}

static bool read_clause(Clause *in)
{
    const char *opening = noun_translate(in->level->content, in->phrase);
    if (!opening)
        return read_own_clause(in);
    Phrase meaning = phrase_of(opening);
    return read_own_clause(&(Clause){in->spec, &meaning, in->level, in->error, opening}) &&
           read_structure(in, in->spec->tile.kind);
}

bool spec_read(TileSpec *out, Phrase *phrase, Level *level, Error *error)
{
    *out = (TileSpec){0};
    Clause in = {out, phrase, level, error, phrase->start};
    if (phrase->ended)
        return error_set(error, "something is missing here, such as \"wall brick\" or \"guard\"");
    while (!phrase->ended)
        if (!phrase_take(phrase, ",") && !read_clause(&in))
            return false;
    return true;
}
