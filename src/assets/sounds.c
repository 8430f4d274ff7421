// Effects and music by name.
#include <stdlib.h>

#include "assets/classic_pack.h"
#include "assets/sound_file.h"
#include "assets/sources.h"
#include "core/hash.h"
#include "core/tree.h"
#include "formats/ecwolf/names.h"

enum { MUSIC_HEADER_BYTES = 16384 };

static uint64_t left_out_mark(const char *name)
{
    return key_with(hash_bytes(bytes_of_text("left out")), hash_bytes(bytes_of_text(name)));
}

static bool read_sound(Assets *assets, Source source, const char *name, Path *path, Buffer *out)
{
    Error error;
    if (!sources_find(assets, source, name, path))
        return false;
    if (tree_read(out, path->text, &error) &&
        (sound_file_check(buffer_bytes(out), &error) || error_prefix(&error, "%s: ", path->text)))
        return true;
    assets_warn(assets, "%s", error.text);
    buffer_free(out);
    return false;
}

bool assets_sound(Assets *assets, const char *name, Buffer *file)
{
    Path path;
    *file = (Buffer){0};
    return (!sources_has_mark(assets, left_out_mark(name)) &&
            read_sound(assets, FROM_MAP, name, &path, file)) ||
           classic_pack_sound(&assets->vswap, name, file) ||
           read_sound(assets, FROM_GAME, name, &path, file);
}

typedef struct {
    int index;
    double seconds;
} Length;

static int compare_lengths(const void *first, const void *second)
{
    const Length *a = first;
    const Length *b = second;
    return a->seconds != b->seconds ? (a->seconds > b->seconds ? 1 : -1) : a->index - b->index;
}

void assets_choose_sounds(Assets *assets, const Listing *names)
{
    Length *lengths = calloc((size_t)names->count + 1, sizeof *lengths);
    if (!lengths)
        return;
    int count = 0;
    Path path;
    for (int i = 0; i < names->count; i++) {
        Buffer file = {0};
        if (read_sound(assets, FROM_MAP, names->names[i], &path, &file))
            lengths[count++] = (Length){i, sound_file_seconds(buffer_bytes(&file))};
        buffer_free(&file);
    }
    qsort(lengths, (size_t)count, sizeof *lengths, compare_lengths);
    double total = 0;
    for (const Length *length = lengths; length < lengths + count; length++) {
        const char *name = names->names[length->index];
        total += length->seconds;
        if (total > OWN_SOUNDS_MAX_SECONDS && assets_first_time(assets, left_out_mark(name)) &&
            sources_find(assets, FROM_MAP, name, &path))
            assets_warn(assets,
                        "%s: it is not used, as its %.0f seconds take the map's effects past their "
                        "budget of %d seconds together; shorten the longest",
                        path.text, length->seconds, OWN_SOUNDS_MAX_SECONDS);
    }
    free(lengths);
}

static bool find_music(Assets *assets, Source source, const char *name, Path *out)
{
    Buffer start;
    Error error;
    if (!sources_find(assets, source, name, out))
        return false;
    bool good =
        tree_read_start(&start, out->text, MUSIC_HEADER_BYTES, &error) &&
        (music_file_check(buffer_bytes(&start), &error) || error_prefix(&error, "%s: ", out->text));
    buffer_free(&start);
    if (!good)
        assets_warn(assets, "%s", error.text);
    return good;
}

bool assets_music(Assets *assets, const char *name, Path *out)
{
    Path asset = path_join("music", name);
    if (find_music(assets, FROM_MAP, asset.text, out) ||
        find_music(assets, FROM_GAME, asset.text, out))
        return true;
    out->text[0] = '\0';
    int song = ecwolf_song_number(name);
    return song >= 0 && assets_music(assets, ecwolf_song_stand_in(song), out);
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
    int named = ecwolf_song_number(level->atmosphere.music.text);
    Name song = named >= 0 && assets->audio.profile == &classic_wolfenstein
                    ? classic_audio_song_name(named)
                    : classic_audio_level_music(&assets->audio, level_number);
    Buffer score = {0};
    bool has_song = scores_play && assets_score(assets, path_join("music", song.text).text, &score);
    buffer_free(&score);
    return has_song ? song : level->atmosphere.music;
}
