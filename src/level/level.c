#include "level/level.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

static const Atmosphere default_atmosphere = {
    .flat_floor = 0x717171,
    .flat_ceiling = 0x383838,
    .ambient = 0xB8B8C4,
    .daylight = 0x787068,
    .fog = 0x0C0E16,
    .fog_tiles = 22,
    .sky = {"dusk"},
    .music = {"march"},
};

bool level_create(Level *out, int width, int height, Error *error)
{
    *out = (Level){0};
    if (width < 1 || width > LEVEL_MAX_SIDE || height < 1 || height > LEVEL_MAX_SIDE)
        return error_set(error, "the level is %d x %d tiles; each side must be 1 to %d", width,
                         height, LEVEL_MAX_SIDE);

    Level level = {.width = width, .height = height, .atmosphere = default_atmosphere};
    level.content = content_base();
    Tile bare = {.kind = TILE_FLOOR, .area = AREA_NONE};
    level.tiles = malloc((size_t)width * (size_t)height * sizeof *level.tiles);
    if (!level.content || !level.tiles || !level_texture(&level, "stone", &bare.texture, error) ||
        !level_texture(&level, "floor-flagstone", &bare.floor, error) ||
        !level_texture(&level, "ceiling-stone", &bare.ceiling, error)) {
        level_free(&level);
        return error_no_memory(error);
    }
    for (int i = 0; i < width * height; i++)
        level.tiles[i] = bare;
    *out = level;
    return true;
}

void level_free(Level *level)
{
    content_release(level->content);
    free(level->tiles);
    free(level->things);
    free(level->lights);
    free(level->placards);
    free(level->textures);
    free(level->cutouts);
    free(level->decorations);
    free(level->linked_files);
    script_free(&level->script);
    *level = (Level){0};
}

void level_use_content(Level *level, const Content *content)
{
    content_hold(content);
    content_release(level->content);
    level->content = content;
}

void level_add_usage(Usage *usage, const Level *level, int difficulty)
{
    usage_add_player(usage, level->content);
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (difficulty < 0 || thing_appears(thing, difficulty))
            usage_add(usage, level->content, thing_def_type(thing), thing->kind);
    }
}

bool level_texture(Level *level, const char *name, TextureId *out, Error *error)
{
    if (strlen(name) >= NAME_SIZE)
        return error_set(error, "the texture name \"%s\" is longer than the limit of %d bytes",
                         name, NAME_SIZE - 1);
    int id = 0;
    while (id < level->texture_count && !text_equals_any_case(level->textures[id].text, name))
        id++;
    if (id == LEVEL_MAX_TEXTURES)
        return error_set(error, "the level has more textures than the limit of %d", id);
    if (id == level->texture_count) {
        Name *textures = array_grow(level->textures, id, sizeof *textures);
        if (!textures)
            return error_no_memory(error);
        level->textures = textures;
        textures[level->texture_count++] = name_of(name);
    }
    *out = (TextureId)id;
    return true;
}

bool level_add_thing(Level *level, Thing thing, Error *error)
{
    if (level->thing_count == LEVEL_MAX_THINGS)
        return error_set(error, "the level has more things than the limit of %d", LEVEL_MAX_THINGS);
    Thing *things = array_grow(level->things, level->thing_count, sizeof *things);
    if (!things)
        return error_no_memory(error);
    level->things = things;
    things[level->thing_count++] = thing;
    return true;
}

bool level_add_light(Level *level, Light light, Error *error)
{
    if (level->light_count == LEVEL_MAX_THINGS)
        return error_set(error, "the level has more lights than the limit of %d", LEVEL_MAX_THINGS);
    Light *lights = array_grow(level->lights, level->light_count, sizeof *lights);
    if (!lights)
        return error_no_memory(error);
    level->lights = lights;
    lights[level->light_count++] = light;
    return true;
}

bool level_add_placard(Level *level, const Placard *placard, Error *error)
{
    if (level->placard_count == LEVEL_MAX_PLACARDS)
        return error_set(error, "the level has more placards than the limit of %d",
                         LEVEL_MAX_PLACARDS);
    Placard *placards = array_grow(level->placards, level->placard_count, sizeof *placards);
    if (!placards)
        return error_no_memory(error);
    level->placards = placards;
    placards[level->placard_count++] = *placard;
    return true;
}

bool level_add_decoration(Level *level, Decoration decoration, Error *error)
{
    if (level->decoration_count == LEVEL_MAX_THINGS)
        return error_set(error, "the level has more decorations than the limit of %d",
                         LEVEL_MAX_THINGS);
    Decoration *all = array_grow(level->decorations, level->decoration_count, sizeof *all);
    if (!all)
        return error_no_memory(error);
    level->decorations = all;
    all[level->decoration_count++] = decoration;
    return true;
}

bool level_is_scripted(const Level *level)
{
    bool found = level->script.trigger_count > 0;
    for (int i = 0; i < level->thing_count; i++)
        found |= level->things[i].absent || level->things[i].uncounted;
    for (int i = 0; !found && i < level->width * level->height; i++)
        found = level->tiles[i].harm || level->tiles[i].off || level->tiles[i].kind == TILE_SWITCH;
    return found;
}

static int count_sounds(const Script *script)
{
    uint8_t seen[SCRIPT_MAX_TRIGGERS / 8 + 1] = {0};
    int count = 0;
    for (int i = 0; i < script->trigger_count; i++) {
        int32_t text = script->triggers[i].text;
        if (script->triggers[i].action == DO_SOUND || script->triggers[i].action == DO_MUSIC) {
            count += text && !(seen[text / 8] >> text % 8 & 1);
            seen[text / 8] |= (uint8_t)(1 << text % 8);
        }
    }
    return count;
}

bool level_script_fits(const Level *level, Error *error)
{
    if (count_sounds(&level->script) > SCRIPT_MAX_SOUNDS)
        return error_set(error, "the triggers name more sounds and tunes than the limit of %d",
                         SCRIPT_MAX_SOUNDS);
    int64_t covered = 0;
    for (int i = 0; i < level->script.trigger_count; i++)
        covered += trigger_area(&level->script.triggers[i]);
    for (int i = 0; i < level->thing_count; i++)
        covered += level->things[i].trigger_count;
    return covered <= SCRIPT_MAX_COVERED ||
           error_set(error, "the triggers together cover more tiles than the limit of %d",
                     SCRIPT_MAX_COVERED);
}

int32_t level_last_area(const Level *level)
{
    int32_t last = 0;
    for (int i = 0; i < level->width * level->height; i++)
        last = max_int(last, level->tiles[i].area);
    return last;
}

const Cutout *level_cutout(const Level *level, TextureId texture)
{
    for (int i = 0; i < level->cutout_count; i++)
        if (level->cutouts[i].texture == texture)
            return &level->cutouts[i];
    return NULL;
}

int level_cutout_count(const Level *level, TextureId texture)
{
    int count = 0;
    for (int i = 0; i < level->cutout_count; i++)
        count += level->cutouts[i].texture == texture;
    return count;
}

Point cutout_corner(const Cutout *cutout, int picture_width)
{
    if (cutout->sheet_index < 0)
        return (Point){cutout->x, cutout->y};
    int step = cutout->width + cutout->spacing;
    int columns = max_int(1, (picture_width - cutout->margin + cutout->spacing) / step);
    int row = min_int(cutout->sheet_index / columns, INT16_MAX); // far below any picture already
    return (Point){cutout->margin + cutout->sheet_index % columns * step,
                   cutout->margin + row * (cutout->height + cutout->spacing)};
}
