#include "formats/ecwolf/textmap.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/ecwolf/tokens.h"

enum { USUAL_SIDE = 64, USUAL_DEPTH = 64 };

typedef enum { KEY_INT, KEY_FLAG, KEY_NAME } KeyType;

// A list of these ends with a zeroed row.
typedef struct {
    const char *name;
    KeyType type;
    size_t offset, size;
} Key;

#define KEY(name, type, block, member)                                                             \
    {                                                                                              \
        name, type, offsetof(block, member), sizeof(((block *)0)->member)                          \
    }
#define SIDE_SIZE(block, member) (sizeof(((block *)0)->member) / TEXTMAP_SIDES)
#define SIDE_KEY(name, type, block, member, side)                                                  \
    {                                                                                              \
        name, type, offsetof(block, member) + (side)*SIDE_SIZE(block, member),                     \
            SIDE_SIZE(block, member)                                                               \
    }
#define SIDE_KEYS(stem, type, block, member)                                                       \
    SIDE_KEY(stem "east", type, block, member, 0), SIDE_KEY(stem "north", type, block, member, 1), \
        SIDE_KEY(stem "west", type, block, member, 2),                                             \
        SIDE_KEY(stem "south", type, block, member, 3)

static const Key map_keys[] = {
    KEY("namespace", KEY_NAME, Textmap, name_space),
    KEY("name", KEY_NAME, Textmap, name),
    KEY("width", KEY_INT, Textmap, width),
    KEY("height", KEY_INT, Textmap, height),
    {0},
};

static const Key tile_keys[] = {
    SIDE_KEYS("texture", KEY_NAME, TextmapTile, textures),
    SIDE_KEYS("blocking", KEY_FLAG, TextmapTile, blocks),
    KEY("offsetvertical", KEY_FLAG, TextmapTile, is_east_west_door),
    KEY("offsethorizontal", KEY_FLAG, TextmapTile, is_north_south_door),
    {0},
};

static const Key sector_keys[] = {
    KEY("texturefloor", KEY_NAME, TextmapSector, floor),
    KEY("textureceiling", KEY_NAME, TextmapSector, ceiling),
    {0},
};

static const Key thing_keys[] = {
    KEY("type", KEY_NAME, TextmapThing, type),
    KEY("x", KEY_INT, TextmapThing, tile.x),
    KEY("y", KEY_INT, TextmapThing, tile.y),
    KEY("z", KEY_INT, TextmapThing, z),
    KEY("angle", KEY_INT, TextmapThing, angle),
    KEY("ambush", KEY_FLAG, TextmapThing, ambush),
    KEY("patrol", KEY_FLAG, TextmapThing, patrol),
    KEY("skill1", KEY_FLAG, TextmapThing, skills[0]),
    KEY("skill2", KEY_FLAG, TextmapThing, skills[1]),
    KEY("skill3", KEY_FLAG, TextmapThing, skills[2]),
    KEY("skill4", KEY_FLAG, TextmapThing, skills[3]),
    {0},
};

static const Key trigger_keys[] = {
    KEY("action", KEY_NAME, TextmapTrigger, action),
    KEY("x", KEY_INT, TextmapTrigger, tile.x),
    KEY("y", KEY_INT, TextmapTrigger, tile.y),
    KEY("z", KEY_INT, TextmapTrigger, z),
    KEY("arg0", KEY_INT, TextmapTrigger, arguments[0]),
    KEY("arg1", KEY_INT, TextmapTrigger, arguments[1]),
    KEY("arg2", KEY_INT, TextmapTrigger, arguments[2]),
    KEY("arg3", KEY_INT, TextmapTrigger, arguments[3]),
    KEY("arg4", KEY_INT, TextmapTrigger, arguments[4]),
    KEY("playeruse", KEY_FLAG, TextmapTrigger, on_use),
    KEY("playercross", KEY_FLAG, TextmapTrigger, on_cross),
    KEY("repeatable", KEY_FLAG, TextmapTrigger, repeats),
    KEY("secret", KEY_FLAG, TextmapTrigger, is_secret),
    SIDE_KEYS("activate", KEY_FLAG, TextmapTrigger, sides),
    {0},
};

static const Key plane_keys[] = {{"depth", KEY_INT, 0, sizeof(int)}, {0}};

typedef struct {
    Textmap *map;
    Tokens in;
    Lacks *lacks;
    Error *error;
    bool has_cells;
    TextPlace cells_place;
} Parser;

// After the key. One that is not listed is passed over.
static bool read_value(Parser *parser, const Token *name, const Key *keys, void *block)
{
    Tokens *in = &parser->in;
    while (keys->name && !token_is(name, keys->name))
        keys++;
    if (!tokens_expect_mark(in, '=', parser->error))
        return false;
    bool is_flag = in->token.kind == TOKEN_WORD &&
                   (token_is(&in->token, "true") || token_is(&in->token, "false"));
    if (keys->name && keys->type != KEY_NAME && in->token.kind != TOKEN_NUMBER && !is_flag)
        return tokens_refuse(in, keys->type == KEY_INT ? "a number" : "true or false",
                             parser->error);
    Token value;
    if (!tokens_expect_value(in, &value, parser->error))
        return false;
    void *member = (char *)block + keys->offset;
    if (keys->name && keys->type == KEY_INT)
        *(int *)member = token_int(&value);
    else if (keys->name && keys->type == KEY_FLAG)
        *(bool *)member = value.number != 0;
    else if (keys->name && value.kind == TOKEN_NUMBER)
        text_format(member, keys->size, "%d", token_int(&value));
    else if (keys->name)
        text_copy(member, keys->size, value.text);
    return tokens_expect_mark(in, ';', parser->error);
}

static bool read_keys(Parser *parser, const Key *keys, void *block)
{
    Token name;
    while (!tokens_take_mark(&parser->in, '}'))
        if (!tokens_expect_word(&parser->in, &name, parser->error) ||
            !read_value(parser, &name, keys, block))
            return false;
    return true;
}

static bool append(Parser *parser, TextmapBlocks *blocks, const void *block, size_t size, int most)
{
    if (blocks->count == most)
        return error_set(parser->error, "there are more of these than the limit of %d", most);
    char *list = array_grow(blocks->list, blocks->count, size);
    if (!list)
        return error_no_memory(parser->error);
    blocks->list = list;
    memcpy(list + (size_t)blocks->count++ * size, block, size);
    return true;
}

static bool read_listed(Parser *parser, const Key *keys, TextmapBlocks *blocks, void *block,
                        size_t size)
{
    return read_keys(parser, keys, block) &&
           append(parser, blocks, block, size, TEXTMAP_MOST_BLOCKS);
}

static bool read_cell(Parser *parser)
{
    enum { LEAST_NUMBERS = 3 };
    Tokens *in = &parser->in;
    TextmapCell cell = {0};
    int *const numbers[] = {&cell.tile, &cell.sector, &cell.zone, &cell.tag};
    if (!tokens_expect_mark(in, '{', parser->error))
        return false;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (i > 0 && !tokens_take_mark(in, ',')) {
            if (i < LEAST_NUMBERS)
                return tokens_refuse(in, "a comma and the cell's next number", parser->error);
            break;
        }
        if (in->token.kind != TOKEN_NUMBER)
            return tokens_refuse(in, "a number", parser->error);
        *numbers[i] = token_int(&in->token);
        tokens_advance(in);
    }
    return tokens_expect_mark(in, '}', parser->error) &&
           append(parser, &parser->map->cells, &cell, sizeof cell, LEVEL_MAX_SIDE * LEVEL_MAX_SIDE);
}

static bool read_cells(Parser *parser)
{
    if (parser->has_cells) {
        lacks_add(parser->lacks, LACK_PLANES, "a second planemap");
        return tokens_skip_block(&parser->in, parser->error);
    }
    parser->has_cells = true;
    parser->cells_place = parser->in.token.place;
    while (!tokens_take_mark(&parser->in, '}')) {
        if (!read_cell(parser))
            return false;
        tokens_take_mark(&parser->in, ',');
    }
    return true;
}

static bool read_block(Parser *parser, const Token *kind)
{
    Textmap *map = parser->map;
    if (token_is(kind, "tile"))
        return read_listed(parser, tile_keys, &map->tiles,
                           &(TextmapTile){.blocks = {true, true, true, true}}, sizeof(TextmapTile));
    if (token_is(kind, "sector"))
        return read_listed(parser, sector_keys, &map->sectors, &(TextmapSector){.floor = ""},
                           sizeof(TextmapSector));
    if (token_is(kind, "thing"))
        return read_listed(parser, thing_keys, &map->things, &(TextmapThing){.type = ""},
                           sizeof(TextmapThing));
    if (token_is(kind, "trigger"))
        return read_listed(parser, trigger_keys, &map->triggers,
                           &(TextmapTrigger){.sides = {true, true, true, true}},
                           sizeof(TextmapTrigger));
    if (token_is(kind, "planemap"))
        return read_cells(parser);
    if (token_is(kind, "zone") && map->zone_count++ == TEXTMAP_MOST_BLOCKS)
        return error_set(parser->error, "there are more zones than the limit of %d",
                         TEXTMAP_MOST_BLOCKS);
    if (!token_is(kind, "plane"))
        return tokens_skip_block(&parser->in, parser->error);
    int depth = USUAL_DEPTH;
    bool done = read_keys(parser, plane_keys, &depth);
    if (depth != USUAL_DEPTH)
        lacks_add(parser->lacks, LACK_PLANES, "depth %d", depth);
    return done;
}

static bool check_name_space(const Textmap *map, Error *error)
{
    const char *space = map->name_space;
    return !space[0] || text_equals_any_case(space, "Wolf3D") ||
           text_starts_any_case(space, "ECWolf") ||
           error_set(error,
                     "its namespace is \"%s\", not \"Wolf3D\", so it is a map for another "
                     "game, such as Doom",
                     space);
}

static bool read_statement(Parser *parser)
{
    Token name;
    if (!tokens_expect_word(&parser->in, &name, parser->error))
        return false;
    if (tokens_take_mark(&parser->in, '{'))
        return read_block(parser, &name);
    if (!read_value(parser, &name, map_keys, parser->map))
        return false;
    if (check_name_space(parser->map, parser->error))
        return true;
    parser->in.token.place = name.place;
    return false;
}

// A number that no block has means none.
static bool check_cells(Textmap *map, Error *error)
{
    if (min_int(map->width, map->height) < 1 || max_int(map->width, map->height) > LEVEL_MAX_SIDE)
        return error_set(error, "the map is %d x %d tiles; each side must be 1 to %d", map->width,
                         map->height, LEVEL_MAX_SIDE);
    if (map->cells.count != map->width * map->height)
        return error_set(error, "the planemap has %d cells, but a map of %d x %d needs %d",
                         map->cells.count, map->width, map->height, map->width * map->height);
    TextmapCell *cells = map->cells.list;
    for (TextmapCell *cell = cells; cell < cells + map->cells.count; cell++) {
        cell->tile = cell->tile < map->tiles.count ? max_int(cell->tile, -1) : -1;
        cell->sector = cell->sector < map->sectors.count ? max_int(cell->sector, -1) : -1;
        cell->zone = cell->zone < map->zone_count ? max_int(cell->zone, -1) : -1;
    }
    return true;
}

bool textmap_parse(Textmap *out, Bytes file, Lacks *lacks, TextPlace *fault, Error *error)
{
    Buffer text = {0};
    *out = (Textmap){.width = USUAL_SIDE, .height = USUAL_SIDE};
    *fault = (TextPlace){0};
    if (!plain_text_decode(&text, file, error))
        return false;
    Parser parser = {out, tokens_of((const char *)text.data), lacks, .error = error};
    bool done = true;
    while (done && parser.in.token.kind != TOKEN_END)
        done = read_statement(&parser);
    *fault = done ? parser.cells_place : parser.in.token.place;
    buffer_free(&text);
    if (done && check_cells(out, error))
        return true;
    textmap_free(out);
    return false;
}

void textmap_free(Textmap *map)
{
    free(map->tiles.list);
    free(map->sectors.list);
    free(map->cells.list);
    free(map->things.list);
    free(map->triggers.list);
    *map = (Textmap){0};
}

// A map of our own can start with `name = "Cellar"; a comment`, but has no namespace.
bool textmap_is(Bytes start)
{
    Buffer text = {0};
    Error ignored;
    if (!plain_text_decode(&text, start, &ignored))
        return false;
    Textmap map = {0};
    Parser parser = {&map, tokens_of((const char *)text.data), .error = &ignored};
    Token name;
    while (tokens_expect_word(&parser.in, &name, &ignored) &&
           read_value(&parser, &name, map_keys, &map))
        continue;
    buffer_free(&text);
    return map.name_space[0] != '\0';
}
