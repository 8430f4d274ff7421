// Pictures and music that a level names and nothing has.
#include <string.h>

#include "check/check.h"
#include "core/text.h"
#include "level/classic_codes.h"
#include "level/spelling.h"

static void report_missing(Report *report, Assets *assets, const char *folder, const char *name,
                           Point tile, TextPlace place)
{
    Listing names;
    Spelling spelling = {.typed = name};
    assets_list(assets, folder, &names);
    spelling_offer_all(&spelling, (const char *const *)names.names, names.count);
    Problem *problem = report_warn(
        report, tile, "there is no \"%s\" among the %s; %s \"%s\"%s add %s/%s.%s beside the map",
        name, folder, spelling_is_slip(&spelling) ? "did you mean" : "the nearest is",
        spelling.nearest ? spelling.nearest : "",
        spelling_is_slip(&spelling) ? "? If not," : ", or", folder, name,
        strcmp(folder, "music") == 0 ? "ogg" : "png");
    if (problem)
        problem->place = place;
    listing_free(&names);
}

// Only the map's own pictures are decoded. In play "stone-x" would show as "stone", but that is
// meant only for the numbered walls of converted classic maps.
static bool has_texture(Assets *assets, const Listing *stock, const Level *level, TextureId id)
{
    const char *name = level->textures[id].text;
    Buffer file = {0};
    Image picture = {0};
    Path own;
    buffer_print(&file, "textures/%s.png", name);
    bool found = level_cutout(level, id) ||
                 (!file.failed && assets_own_file(assets, (char *)file.data, &own));
    if (found)
        assets_picture(assets, path_join("textures", name).text, &picture); // for its warnings
    image_free(&picture);
    buffer_free(&file);
    for (int i = 0; i < stock->count; i++)
        found |= text_equals_any_case(stock->names[i], name);
    return found || classic_wall_code(name);
}

static void check_textures(Report *report, const Level *level, const LevelNotes *notes,
                           Assets *assets, bool *has_sky)
{
    int first_use[LEVEL_MAX_TEXTURES + 1] = {0}; // the tile plus 1; the sky comes last
    for (int i = level->width * level->height; i > 0; i--) {
        const Tile *tile = &level->tiles[i - 1];
        first_use[tile->kind == TILE_FLOOR ? tile->floor : tile->texture] = i;
        first_use[tile->floor] = i;
        first_use[min_int(tile->ceiling, LEVEL_MAX_TEXTURES)] = i;
    }
    *has_sky = first_use[LEVEL_MAX_TEXTURES];
    Listing stock;
    assets_list(assets, "textures", &stock);
    for (int id = 0; id < level->texture_count; id++) {
        const char *name = level->textures[id].text;
        if (first_use[id] && !has_texture(assets, &stock, level, (TextureId)id))
            report_missing(report, assets, "textures", name, level_point(level, first_use[id] - 1),
                           id < notes->texture_count ? notes->textures[id] : (TextPlace){0});
    }
    listing_free(&stock);
}

// Whatever was wrong with a file that is there, such as its size.
static void report_asset_warnings(Report *report, Assets *assets)
{
    for (const char *line = assets_new_warnings(assets); *line; line += strcspn(line, "\n") + 1) {
        line += strlen("warning: ");
        report_warn(report, NO_TILE, "%.*s", (int)strcspn(line, "\n"), line);
    }
}

void check_art(Report *report, const Level *level, const LevelNotes *notes, Assets *assets)
{
    bool has_sky = false;
    assets_use_level(assets, level);
    check_textures(report, level, notes, assets, &has_sky);

    const char *sky = level->atmosphere.sky.text;
    const char *music = level->atmosphere.music.text;
    Image picture = {0};
    Buffer sound = {0};
    if (has_sky && sky[0] && !assets_picture(assets, path_join("skies", sky).text, &picture))
        report_missing(report, assets, "skies", sky, NO_TILE, notes->sky);
    if (music[0] && !assets_sound(assets, path_join("music", music).text, &sound))
        report_missing(report, assets, "music", music, NO_TILE, notes->music);
    image_free(&picture);
    buffer_free(&sound);
    report_asset_warnings(report, assets);
}
