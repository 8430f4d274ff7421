// A level as its mapper made it. Every map format is read into this one model, and nothing changes
// it afterwards: what moves is in sim/world.h. Pictures and music are named, never numbered.
#pragma once
#include "content/usage.h"
#include "core/file.h"
#include "core/text/name.h"
#include "level/direction.h"
#include "level/script.h"

enum {
    LEVEL_MAX_SIDE = 1024,
    LEVEL_MAX_THINGS = 65000, // and as many doors, lights and decorations
    LEVEL_MAX_TEXTURES = 1024,
    LEVEL_MAX_PLACARDS = 4096,
    LEVEL_MAX_CUTOUTS = 8192,
    LEVEL_MAX_FRAMES = 32, // of one texture
    LEVEL_PLACARD_SIZE = 200,
    EVERY_DIFFICULTY = (1 << DIFFICULTY_COUNT) - 1,
};

typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_EXIT,        // a wall with a switch
    TILE_SECRET_EXIT, // the same, leading to the secret level
    TILE_DOOR,
    TILE_GRATE,   // stops walking and projectiles, but not sight, bullets or sound
    TILE_CRACKED, // a wall that a blast turns to floor; no reader lets it be a pushwall
    TILE_SWITCH,  // a wall that shows whether it has been used; only triggers give it an effect
    TILE_KIND_COUNT
} TileKind;

// Which way a door or grate is faced: an east-west one has walls to its north and south.
typedef enum { AXIS_EAST_WEST, AXIS_NORTH_SOUTH } Axis;

typedef enum {
    MARKER_NONE,
    MARKER_PUSHWALL,
    MARKER_VICTORY,
    MARKER_TURN, // plus a Direction: where patrols that reach this tile go next
    MARKER_COUNT = MARKER_TURN + NO_DIRECTION
} Marker;

// An area is the floor that a noise fills; doors link areas while they are open.
enum {
    AREA_SECRET_LIFT = 0, // an exit switch used from here leads to the secret level
    AREA_NONE = -1,       // walls and doors; floor with none takes a neighbour's at set-up
    AREA_BORROWED = -2,   // the classic deaf tile, which also takes a neighbour's, but sooner
};

// An index into Level.textures.
typedef uint16_t TextureId;
enum { TEXTURE_SKY = UINT16_MAX }; // as a ceiling

// Heights are in hundredths of a storey, which is as high as a tile is wide.
enum {
    STOREY = 100,
    EYE_LEVEL = STOREY / 2,
    HEIGHT_LEAST = STOREY / 4,
    HEIGHT_MOST = 8 * STOREY,
    CEILING_LEAST = STOREY * 3 / 4, // so that it clears the eye
};

// The parts of a tile that can have a picture of their own.
typedef enum {
    PART_EAST_FACE, // the faces are in the order of their Directions
    PART_NORTH_FACE,
    PART_WEST_FACE,
    PART_SOUTH_FACE,
    PART_UPPER,   // all above the first storey, and the wall between two ceilings
    PART_TOP,     // of a wall that is below the eye
    PART_OUTSIDE, // what shows of a building from under the sky
    PART_COUNT
} TilePart;

typedef struct {
    uint8_t kind;      // TileKind
    uint8_t axis;      // Axis, of a door or grate
    uint8_t lock;      // of a door: a kind of lock, or LOCK_NONE
    uint8_t marker;    // Marker
    uint8_t material;  // Material
    uint8_t harm;      // of a floor: the health that it takes twice a second
    bool barred;       // of a door: only a trigger opens it
    bool off;          // its harm and its lights wait for a trigger to turn them on
    TextureId texture; // of anything but floor; a thrown switch shows NAME-thrown
    TextureId floor;   // walls have these two as well, as a pushwall uncovers them
    TextureId ceiling;
    int16_t raised;             // its height less STOREY: a wall's top, or a floor's ceiling
    uint16_t parts[PART_COUNT]; // each a TextureId plus 1, or 0 where the view chooses
    bool bell;                  // a switch that looks and sounds like one
    int32_t area;
} Tile;

typedef enum { THING_ITEM, THING_ENEMY } ThingClass;

typedef struct {
    Point tile;
    uint8_t type;         // ThingClass
    uint16_t kind;        // in the level's content
    uint8_t direction;    // Direction; with NO_DIRECTION an enemy looks all round
    uint8_t difficulties; // bit d is set if it appears on difficulty d
    bool patrols;
    bool deaf;
    bool absent;    // until a trigger spawns it
    bool uncounted; // it is no part of the tally
    uint8_t trigger_count;
    uint16_t first_trigger; // its own follow one another among the level's
} Thing;

// A light with no lamp. Lamps, braziers and torches on walls shine without one.
typedef struct {
    Point tile;
    Colour colour;
    uint8_t radius_tiles; // 1 to LIGHT_MAX_RADIUS_TILES
    bool flickers;
} Light;
enum { LIGHT_MAX_RADIUS_TILES = 12 };

// A line of the mapper's text, shown while the player is on or next to its tile. No rule reads it.
typedef struct {
    Point tile;
    char text[LEVEL_PLACARD_SIZE]; // UTF-8
} Placard;

typedef struct {
    Colour flat_floor, flat_ceiling; // for the classic look
    Colour ambient;                  // the light where no lamp reaches; white shows art as drawn
    Colour daylight;                 // added under open sky
    Colour fog;
    int fog_tiles; // the distance at which half is lost in fog; 0 for none
    Name sky;
    Name music; // empty for none
    Point wind; // units a tic
} Atmosphere;

enum { LEVEL_NEXT_IN_ORDER = 0, LEVEL_NEXT_NONE = -1 };

typedef struct {
    int par_seconds; // 0 for none
    int next;        // a level number, or one of the two values above
    int secret_next; // the same; LEVEL_NEXT_IN_ORDER means wherever `next` leads
    bool flat_bonus; // boss and secret floors give 15000 points in place of the tally's bonuses
    bool rare_cries; // a secret floor of the registered 1992 game, where each death draws once more
    bool pistol_start; // it is entered with a new game's kit, whatever was carried there
    bool exit_wins;    // a switch gives a victory
    int jump_next;     // where an item that jumps leads; as `secret_next`
    int start_key;     // the lock whose key the player is given, unless the level is jumped to
} Progression;

// The swap of x and y comes first.
enum { FLIP_SWAPS_AXES = 1, FLIP_MIRRORS_Y = 2, FLIP_MIRRORS_X = 4 };

enum { CUTOUT_WHOLE_SIDE = 256 };

// A picture cut from a file, as a Tiled mapper's own tiles are. A texture may be made of several,
// which follow one another in the level: frame by frame, and within a frame from the bottom up.
typedef struct {
    TextureId texture;
    Path file;               // empty if it is all of the texture `named`
    Name named;              // of a texture that has no cut-outs
    int x, y, width, height; // in pixels; with no width, the whole picture
    int sheet_index;         // if not -1, x and y depend on the picture's width: see cutout_corner
    int margin, spacing;
    bool has_key;
    Colour key;    // the colour that stands for transparent
    uint8_t flips; // FLIP_ bits
    uint32_t fade; // 0xAARRGGBB: how much of each channel a tint or an opacity takes away
    Point inset;   // how much narrower and lower than the texture it is, of CUTOUT_WHOLE_SIDE
    int frame;
    int milliseconds; // that its frame lasts; 0 if there is only one
} Cutout;

// A texture that stands on the floor and faces the player. No rule reads it.
typedef struct {
    Point position; // in units
    TextureId texture;
    int32_t size; // the side of its square, in units
} Decoration;

// A picture or a tune that the map names by its path, wherever that leads.
typedef struct {
    Path name; // what it stands for among the assets, such as "music/theme.ogg"
    Path file;
} LinkedFile;

typedef struct {
    Name name;
    const Content *content; // what its things and locks are; it is one of the users
    int width, height;
    Tile *tiles;   // in reading order: rows from the north, each from the west
    Thing *things; // in reading order of their tiles, which decides who moves first
    int thing_count;
    Light *lights;
    int light_count;
    Placard *placards; // in reading order
    int placard_count;
    Name *textures;
    int texture_count;
    Cutout *cutouts;
    int cutout_count;
    Decoration *decorations;
    int decoration_count;
    LinkedFile *linked_files;
    int linked_file_count;
    bool has_start; // without one it can be checked and converted, but not played
    Point start;
    Direction start_direction;
    Atmosphere atmosphere;
    Progression progression;
    Script script;
} Level;

// Makes a level of bare stone floor with no areas and the base's content, for a reader to fill in.
// On failure there is nothing to free; after it, level_free is safe at any stage.
bool level_create(Level *out, int width, int height, Error *error);
void level_free(Level *level);

// Before it has any thing or lock that the new content lacks.
void level_use_content(Level *level, const Content *content);

// Adds the definitions that play can meet there: on one difficulty, or with -1 on any.
void level_add_usage(Usage *usage, const Level *level, int difficulty);

// Finds the name among the level's textures, or adds it.
bool level_texture(Level *level, const char *name, TextureId *out, Error *error);
bool level_add_thing(Level *level, Thing thing, Error *error);
bool level_add_light(Level *level, Light light, Error *error);
bool level_add_placard(Level *level, const Placard *placard, Error *error);
bool level_add_decoration(Level *level, Decoration decoration, Error *error);

// Whether it has a trigger, or a tile or thing that is there for one. A barred door is neither.
bool level_is_scripted(const Level *level);

// Whether its triggers are within SCRIPT_MAX_COVERED and SCRIPT_MAX_SOUNDS.
bool level_script_fits(const Level *level, Error *error);

// The highest number that an area has, or 0.
int32_t level_last_area(const Level *level);

// The first of the texture's cut-outs, or NULL; and how many it has.
const Cutout *level_cutout(const Level *level, TextureId texture);
int level_cutout_count(const Level *level, TextureId texture);
Point cutout_corner(const Cutout *cutout, int picture_width);

static inline bool level_contains(const Level *level, Point tile)
{
    return tile.x >= 0 && tile.x < level->width && tile.y >= 0 && tile.y < level->height;
}

static inline bool level_is_border(const Level *level, Point tile)
{
    return tile.x == 0 || tile.y == 0 || tile.x == level->width - 1 || tile.y == level->height - 1;
}

// A tile's place in reading order. It must lie inside.
static inline int level_index(const Level *level, Point tile)
{
    return tile.y * level->width + tile.x;
}

static inline Point level_point(const Level *level, int index)
{
    return (Point){index % level->width, index / level->width};
}

// The index of the next tile that way, or -1 if it lies outside.
static inline int level_neighbour(const Level *level, int index, Direction direction)
{
    Point next = tile_toward(level_point(level, index), direction);
    return level_contains(level, next) ? level_index(level, next) : -1;
}

// The tile must lie inside.
static inline Tile *level_tile(const Level *level, Point tile)
{
    return &level->tiles[level_index(level, tile)];
}

static inline Point label_tile(const Level *level, const Label *label)
{
    return label->of_thing ? level->things[label->index].tile : level_point(level, label->index);
}

static inline bool tile_is_exit(const Tile *tile)
{
    return tile->kind == TILE_EXIT || tile->kind == TILE_SECRET_EXIT;
}

static inline bool tile_is_wall(const Tile *tile)
{
    return tile->kind == TILE_WALL || tile->kind == TILE_CRACKED || tile->kind == TILE_SWITCH ||
           tile_is_exit(tile);
}

// A door or a grate: those that have an axis.
static inline bool tile_is_gate(const Tile *tile)
{
    return tile->kind == TILE_DOOR || tile->kind == TILE_GRATE;
}

static inline DefType thing_def_type(const Thing *thing)
{
    return thing->type == THING_ITEM ? DEF_ITEM : DEF_ENEMY;
}

// Only a plain wall can be less than a storey: not one that opens, moves or holds a switch.
static inline int tile_least_height(const Tile *tile)
{
    if (tile->kind == TILE_FLOOR)
        return CEILING_LEAST;
    return tile->kind == TILE_WALL && tile->marker != MARKER_PUSHWALL ? HEIGHT_LEAST : STOREY;
}

static inline int tile_height(const Tile *tile)
{
    return max_int(STOREY + tile->raised, tile_least_height(tile));
}

static inline bool tile_is_low_wall(const Tile *tile)
{
    return tile->kind == TILE_WALL && tile_height(tile) < EYE_LEVEL;
}

// A wall that stops sight.
static inline bool tile_is_opaque(const Tile *tile)
{
    return tile_is_wall(tile) && !tile_is_low_wall(tile);
}

// It stops walking, but not sight, bullets or sound.
static inline bool tile_is_fence(const Tile *tile)
{
    return tile->kind == TILE_GRATE || tile_is_low_wall(tile);
}

static inline bool thing_appears(const Thing *thing, int difficulty)
{
    return thing->difficulties >> difficulty & 1;
}
