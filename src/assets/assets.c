#include "assets/assets.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/budget.h"
#include "assets/classic_pack.h"
#include "assets/sources.h"
#include "core/hash.h"
#include "core/text/text.h"
#include "core/tree.h"

void assets_use_folder(Assets *assets, const char *folder)
{
    assets->own = path_of(folder);
    assets->zip = tree_hold(folder);
}

static bool open_classic(Assets *assets, const ClassicFiles *files, const ClassicIdentity *identity,
                         Error *error)
{
    assets->classic_files = *files;
    if (!classic_audio_open(&assets->audio, files, identity->profile, error))
        return false;
    if (!classic_files_have(files, CLASSIC_VSWAP))
        return true;
    if (!classic_files_read(&assets->vswap_file, files, CLASSIC_VSWAP, error))
        return false;
    assets->vswap_key = hash_bytes(buffer_bytes(&assets->vswap_file));
    if (!vswap_read(&assets->vswap, buffer_bytes(&assets->vswap_file), error))
        return error_prefix(error, "%s: ", files->paths[CLASSIC_VSWAP].text);
    assets->vswap.palette = identity->profile;
    assets->vswap.release = identity->release;
    assets->vswap.has_own_colours =
        !classic_release_with_sprites(identity->sprite_count) &&
        classic_find_own_palette(assets->vswap.own_colours, files, identity->profile);
    for (int i = 0; assets->vswap.has_own_colours && i < CLASSIC_COLOURS; i++)
        assets->vswap_key = key_with(assets->vswap_key, assets->vswap.own_colours[i]);
    assets->vswap_key = key_with(key_with(assets->vswap_key, identity->profile->game),
                                 identity->release ? (uint64_t)identity->release->sprite_count : 0);
    return true;
}

static bool open_art(Assets *assets, Error *error)
{
    ClassicFiles files;
    if (!classic_files_find(&files, assets->art.text, error) ||
        !classic_files_have(&files, CLASSIC_VSWAP))
        return error_set(
            error, "%s: there is no VSWAP file here; --art needs a whole copy of a classic game",
            assets->art.text);
    ClassicIdentity identity = classic_identify(&files, NULL);
    return open_classic(assets, &files, &identity, error);
}

static bool open_sources(Assets *assets, const LevelSet *set, Error *error)
{
    if (!tree_is_folder(assets->bundled.text))
        return error_set(error, "%s: the game's assets are not there", assets->bundled.text);
    if (!(assets->folders = folder_index_open()))
        return error_no_memory(error);
    const ClassicSet *classic = set ? level_set_classic(set) : NULL;
    if (set && !classic)
        assets_use_folder(assets, level_set_folder(set).text);
    else if (classic && classic_files_have(&classic->files, CLASSIC_PACK) && !classic->files.zipped)
        assets_use_folder(assets, classic->files.folder.text); // for what its pack defines
    if (assets->art.text[0])
        return open_art(assets, error);
    return !classic || open_classic(assets, &classic->files, &classic->identity, error);
}

static void forget_level(Assets *assets)
{
    free(assets->level.cutouts);
    free(assets->level.textures);
    free(assets->level.links);
    assets->level = (LevelSources){0};
    assets_finish_loading(assets);
}

Assets *assets_open(const char *bundled, const LevelSet *set, Error *error)
{
    return assets_open_with_art(bundled, set, NULL, error);
}

Assets *assets_open_with_art(const char *bundled, const LevelSet *set, const char *art,
                             Error *error)
{
    Assets *assets = calloc(1, sizeof *assets);
    if (!assets) {
        error_no_memory(error);
        return NULL;
    }
    assets->bundled = path_of(bundled);
    assets->art = path_of(art ? art : "");
    if (open_sources(assets, set, error))
        return assets;
    assets_close(assets);
    return NULL;
}

void assets_close(Assets *assets)
{
    if (!assets)
        return;
    buffer_free(&assets->vswap_file);
    classic_audio_free(&assets->audio);
    buffer_free(&assets->warnings);
    forget_level(assets);
    folder_index_close(assets->folders);
    tree_close(assets->zip);
    free(assets->marks);
    free(assets);
    budget_free_unused();
}

bool assets_refresh(Assets *assets, const LevelSet *set, Error *error)
{
    Assets *fresh = assets_open_with_art(assets->bundled.text, set, assets->art.text, error);
    if (!fresh)
        return false;
    Assets stale = *assets;
    *assets = *fresh;
    *fresh = stale;
    assets_close(fresh);
    return true;
}

static void *copy_of(const void *array, int count, size_t size)
{
    void *copy = count > 0 ? calloc((size_t)count, size) : NULL;
    return copy ? memcpy(copy, array, (size_t)count * size) : NULL;
}

void assets_use_level(Assets *assets, const Level *level)
{
    forget_level(assets);
    LevelSources *own = &assets->level;
    own->cutouts = copy_of(level->cutouts, level->cutout_count, sizeof *own->cutouts);
    own->textures = copy_of(level->textures, level->texture_count, sizeof *own->textures);
    own->links = copy_of(level->linked_files, level->linked_file_count, sizeof *own->links);
    own->cutout_count = own->cutouts && own->textures ? level->cutout_count : 0;
    own->link_count = own->links ? level->linked_file_count : 0;
}

void assets_finish_loading(Assets *assets)
{
    image_free(&assets->sheet.picture);
}

bool assets_have_classic_art(const Assets *assets)
{
    return assets->vswap.page_count > 0;
}

const ClassicProfile *assets_classic_game(const Assets *assets)
{
    return assets->vswap.release ? assets->vswap.release->profile : NULL;
}

// Our "guard-alert-2" has no place beside the classic "guard-alert".
static bool varies_a_classic_alert(Assets *assets, const char *name)
{
    const char *ending = strstr(name, "-alert-");
    if (!ending)
        return false;
    Path first = path_of(name);
    first.text[min_int((int)(ending - name) + (int)strlen("-alert"), sizeof first.text - 1)] = '\0';
    Buffer sound = {0};
    bool found = classic_pack_sound(&assets->vswap, first.text, &sound) ||
                 classic_audio_effect(&assets->audio, first.text) != CLASSIC_NONE;
    buffer_free(&sound);
    return found;
}

bool assets_are_built_in(Assets *assets, const char *name)
{
    Path path;
    Image picture = {0};
    Buffer sound = {0};
    bool found =
        (sources_find(assets, FROM_GAME, name, &path) && !varies_a_classic_alert(assets, name)) ||
        classic_pack_picture(&assets->vswap, name, &picture) ||
        classic_pack_sound(&assets->vswap, name, &sound) ||
        classic_audio_effect(&assets->audio, name) != CLASSIC_NONE;
    image_free(&picture);
    buffer_free(&sound);
    return found;
}

ClassicScreens *assets_read_classic_screens(Assets *assets)
{
    ClassicScreens *screens = NULL;
    Error error;
    if (assets_have_classic_art(assets) &&
        !classic_screens_read(&screens, &assets->classic_files, assets->vswap.palette, &error))
        assets_warn(assets, "%s; its title, status bar and tally are not used", error.text);
    return screens;
}

void assets_warn(Assets *assets, const char *format, ...)
{
    char line[sizeof(Error)];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    text_make_printable(line);
    if (!assets->warnings.data || !strstr((const char *)assets->warnings.data, line))
        buffer_print(&assets->warnings, "warning: %s\n", line);
}

const char *assets_new_warnings(Assets *assets)
{
    size_t shown = assets->warnings_shown;
    assets->warnings_shown = assets->warnings.size;
    return assets->warnings.data ? (const char *)assets->warnings.data + shown : "";
}

// Where the key is, or would go.
static int mark_place(const Assets *assets, uint64_t key)
{
    int low = 0;
    for (int high = assets->mark_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (assets->marks[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool sources_has_mark(const Assets *assets, uint64_t key)
{
    int at = mark_place(assets, key);
    return at < assets->mark_count && assets->marks[at] == key;
}

bool assets_first_time(Assets *assets, uint64_t key)
{
    if (sources_has_mark(assets, key))
        return false;
    uint64_t *marks = array_grow(assets->marks, assets->mark_count, sizeof *marks);
    if (!marks)
        return true;
    assets->marks = marks;
    int at = mark_place(assets, key);
    memmove(marks + at + 1, marks + at, (size_t)(assets->mark_count++ - at) * sizeof *marks);
    marks[at] = key;
    return true;
}
