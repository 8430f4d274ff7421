#include "assets/classic_audio.h"

#include <stdio.h>
#include <string.h>

#include "assets/classic_sounds.h"

enum {
    FLOORS = 10,
    SONGS = 27,
    MENU_SONG = 14, // not the title's own, which is a real party's anthem
    TALLY_SONG = 16,
    STOCK_EFFECTS = 87, // files with fewer are from versions that may number them differently
};

static const uint8_t level_songs[][FLOORS] = {
    {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},     {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},
    {6, 20, 22, 21, 6, 20, 22, 21, 19, 26}, {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},
    {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},     {6, 20, 22, 21, 6, 20, 22, 21, 19, 15},
};

bool classic_audio_open(ClassicAudio *out, const ClassicFiles *files, Error *error)
{
    *out = (ClassicAudio){.body_path = files->paths[CLASSIC_AUDIOT]};
    if (!classic_files_have(files, CLASSIC_AUDIOHED) && !classic_files_have(files, CLASSIC_AUDIOT))
        return true;
    if (!classic_files_read(&out->head, files, CLASSIC_AUDIOHED, error) ||
        !classic_files_read(&out->body, files, CLASSIC_AUDIOT, error))
        return false;
    return audio_archive_read(&out->archive, buffer_bytes(&out->head), buffer_bytes(&out->body),
                              error) ||
           error_prefix(error, "%s, the index of %s: ", files->paths[CLASSIC_AUDIOHED].text,
                        path_name(out->body_path.text));
}

void classic_audio_free(ClassicAudio *audio)
{
    buffer_free(&audio->head);
    buffer_free(&audio->body);
    *audio = (ClassicAudio){0};
}

static Name song_name(int song)
{
    Name name;
    snprintf(name.text, sizeof name.text, "classic-%d", song);
    return name;
}

Name classic_audio_level_music(int level_number)
{
    int slot = wrap_int(level_number - 1, FLOORS * COUNT_OF(level_songs));
    return song_name(level_songs[slot / FLOORS][slot % FLOORS]);
}

static int song_number(const char *name)
{
    static const char folder[] = "music/";
    if (strncmp(name, folder, sizeof folder - 1) != 0)
        return -1;
    name += sizeof folder - 1;
    for (int song = 0; song < SONGS; song++)
        if (strcmp(name, song_name(song).text) == 0)
            return song;
    if (strcmp(name, "tally") == 0)
        return TALLY_SONG;
    return strcmp(name, "title") == 0 ? MENU_SONG : -1;
}

bool classic_audio_score(Buffer *score, const ClassicAudio *audio, const char *name, Error *error)
{
    const AudioArchive *archive = &audio->archive;
    int effect = archive->effect_count >= STOCK_EFFECTS ? classic_sound_named(name).effect : -1;
    return (effect >= 0 ? audio_archive_effect(score, archive, effect, error)
                        : audio_archive_song(score, archive, song_number(name), error)) ||
           error_prefix(error, "%s: ", audio->body_path.text);
}
