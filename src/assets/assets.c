#include "assets/assets.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/classic_audio.h"
#include "assets/classic_pack.h"
#include "assets/cutout.h"
#include "assets/sound_file.h"
#include "core/text.h"

enum { TEXTURE_MAX_SIDE = 512, TEXTURE_MAX_FRAMES = 32, EAST_WEST_BRIGHTNESS = 208 /* of 256 */ };

typedef struct {
    Name name;
    Cutout cutout;
} NamedCutout;

struct Assets {
    Path bundled;
    Path own; // the map's folder; empty for classic data
    Buffer vswap_file;
    Vswap vswap;
    ClassicAudio audio;
    Buffer warnings;
    size_t warnings_shown;
    NamedCutout *cutouts; // of the level in use
    int cutout_count;
    CutoutSheet sheet;
};

static bool open_sources(Assets *assets, const LevelSet *set, Error *error)
{
    if (!path_is_folder(assets->bundled.text))
        return error_set(error, "%s: the game's assets are not there", assets->bundled.text);
    if (!set)
        return true;
    const ClassicFiles *files = level_set_classic_files(set);
    if (!files) {
        const char *path = level_set_path(set);
        assets->own = path_is_folder(path) ? path_of(path) : path_folder(path);
        return true;
    }
    if (!classic_audio_open(&assets->audio, files, error))
        return false;
    if (!classic_files_have(files, CLASSIC_VSWAP))
        return true;
    return classic_files_read(&assets->vswap_file, files, CLASSIC_VSWAP, error) &&
           (vswap_read(&assets->vswap, buffer_bytes(&assets->vswap_file), error) ||
            error_prefix(error, "%s: ", files->paths[CLASSIC_VSWAP].text));
}

Assets *assets_open(const char *bundled, const LevelSet *set, Error *error)
{
    Assets *assets = calloc(1, sizeof *assets);
    if (!assets) {
        error_no_memory(error);
        return NULL;
    }
    assets->bundled = path_of(bundled);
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
    free(assets->cutouts);
    image_free(&assets->sheet.picture);
    free(assets);
}

bool assets_refresh(Assets *assets, const LevelSet *set, Error *error)
{
    Assets *fresh = assets_open(assets->bundled.text, set, error);
    if (!fresh)
        return false;
    Assets stale = *assets;
    *assets = *fresh;
    *fresh = stale;
    assets_close(fresh);
    return true;
}

void assets_use_level(Assets *assets, const Level *level)
{
    free(assets->cutouts);
    image_free(&assets->sheet.picture);
    assets->cutouts = calloc((size_t)level->cutout_count + 1, sizeof *assets->cutouts);
    assets->cutout_count = assets->cutouts ? level->cutout_count : 0;
    for (int i = 0; i < assets->cutout_count; i++)
        assets->cutouts[i] =
            (NamedCutout){level->textures[level->cutouts[i].texture], level->cutouts[i]};
}

bool assets_have_classic_art(const Assets *assets)
{
    return assets->vswap.page_count > 0;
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

// A mapper may leave a file beside the map, with no folder for its kind. That never replaces one of
// ours, as a picture of "cave.map" is apt to be called "cave.png".
static bool find_file(const Assets *assets, const Path *folder, const char *relative, Path *out)
{
    const char *slash = strchr(relative, '/');
    return folder->text[0] && (folder_find_inside(out, folder->text, relative) ||
                               (folder == &assets->own && slash &&
                                !folder_find_inside(out, assets->bundled.text, relative) &&
                                folder_find_inside(out, folder->text, slash + 1)));
}

bool assets_own_file(const Assets *assets, const char *relative, Path *out)
{
    return find_file(assets, &assets->own, relative, out);
}

void assets_list(const Assets *assets, const char *folder, Listing *out)
{
    Error ignored;
    folder_list(out, path_join(assets->bundled.text, folder).text, &ignored);
    for (int i = 0; i < out->count; i++)
        out->names[i][strcspn(out->names[i], ".")] = '\0';
}

static bool read_file(Assets *assets, const Path *folder, const char *name, const char *extension,
                      Path *path, Buffer *out)
{
    char relative[sizeof(Path)];
    Error error;
    snprintf(relative, sizeof relative, "%s%s", name, extension);
    if (!find_file(assets, folder, relative, path))
        return false;
    if (file_read(out, path->text, &error))
        return true;
    assets_warn(assets, "%s", error.text);
    return false;
}

static bool check_texture(Image image, Error *error)
{
    int side = image.height;
    if (image_frame_count(image) > TEXTURE_MAX_FRAMES)
        return error_set(error, "it has %d frames; the limit for a texture is %d",
                         image_frame_count(image), TEXTURE_MAX_FRAMES);
    if (side <= TEXTURE_MAX_SIDE && (side & (side - 1)) == 0 && image.width % side == 0)
        return true;
    return error_set(error,
                     "it is %d x %d; a texture is a square, or a row of squares, whose side is a "
                     "power of two up to %d",
                     image.width, image.height, TEXTURE_MAX_SIDE);
}

static bool read_picture(Assets *assets, const Path *folder, const char *name, Image *out)
{
    Path path;
    Buffer file;
    Error error;
    if (!read_file(assets, folder, name, ".png", &path, &file))
        return false;
    bool good = image_decode_png(out, buffer_bytes(&file), &error) &&
                (!text_starts_any_case(name, "textures/") || check_texture(*out, &error));
    buffer_free(&file);
    if (!good) {
        image_free(out);
        assets_warn(assets, "%s: %s", path.text, error.text);
    }
    return good;
}

static bool read_cutout(Assets *assets, const char *name, Image *out)
{
    Error error;
    for (int i = 0; i < assets->cutout_count && text_starts_any_case(name, "textures/"); i++) {
        if (strcmp(assets->cutouts[i].name.text, name + strlen("textures/")) != 0)
            continue;
        if (cutout_load(out, &assets->cutouts[i].cutout, &assets->sheet, TEXTURE_MAX_SIDE, &error))
            return true;
        assets_warn(assets, "%s", error.text);
    }
    return false;
}

bool assets_picture(Assets *assets, const char *name, Image *out)
{
    *out = (Image){0};
    return read_cutout(assets, name, out) || read_picture(assets, &assets->own, name, out) ||
           classic_pack_picture(&assets->vswap, name, out) ||
           read_picture(assets, &assets->bundled, name, out);
}

static bool read_sound(Assets *assets, const Path *folder, const char *name, Buffer *out)
{
    Path path;
    Error error;
    if (!read_file(assets, folder, name, ".ogg", &path, out) &&
        !read_file(assets, folder, name, ".wav", &path, out))
        return false;
    bool streamed = text_starts_any_case(name, "music/");
    if (streamed || sound_file_check(buffer_bytes(out), &error))
        return true;
    assets_warn(assets, "%s: %s", path.text, error.text);
    buffer_free(out);
    return false;
}

bool assets_sound(Assets *assets, const char *name, Buffer *file)
{
    *file = (Buffer){0};
    return read_sound(assets, &assets->own, name, file) ||
           classic_pack_sound(&assets->vswap, name, file) ||
           read_sound(assets, &assets->bundled, name, file);
}

bool assets_score(Assets *assets, const char *name, Buffer *score)
{
    Error error;
    *score = (Buffer){0};
    bool recorded = classic_pack_sound(&assets->vswap, name, score);
    buffer_free(score);
    if (!recorded && !classic_audio_score(score, &assets->audio, name, &error))
        assets_warn(assets, "%s", error.text);
    return score->size > 0;
}

Name assets_level_music(Assets *assets, const Level *level, int level_number, bool scores_play)
{
    Name song = classic_audio_level_music(level_number);
    Buffer score = {0};
    bool has_song = scores_play && assets_score(assets, path_join("music", song.text).text, &score);
    buffer_free(&score);
    return has_song ? song : level->atmosphere.music;
}

static void darken(Image image)
{
    for (int i = 0; i < image.width * image.height; i++) {
        uint32_t pixel = image.pixels[i];
        uint32_t red_blue = (pixel & 0xFF00FF) * EAST_WEST_BRIGHTNESS >> 8 & 0xFF00FF;
        uint32_t green = (pixel & 0xFF00) * EAST_WEST_BRIGHTNESS >> 8 & 0xFF00;
        if (pixel >> 24 != ALPHA_GLOWS)
            image.pixels[i] = (pixel & 0xFF000000U) | red_blue | green;
    }
}

bool assets_wall(Assets *assets, const char *name, bool east_west, Image *out)
{
    *out = (Image){0};
    for (Name shorter = name_of(name);;) {
        if (assets_have_classic_art(assets) &&
            classic_pack_wall(&assets->vswap, shorter.text, east_west, out))
            return true;
        Path path = path_join("textures", shorter.text);
        if (assets_picture(assets, path.text, out))
            break;
        char *dash = strrchr(shorter.text, '-');
        if (!dash)
            return false;
        *dash = '\0';
    }
    if (east_west)
        darken(*out);
    return true;
}

bool assets_texture(Assets *assets, const char *name, Image *out)
{
    return assets_wall(assets, name, false, out);
}
