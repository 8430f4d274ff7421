#include "assets/classic_audio.h"

#include <stdio.h>
#include <string.h>

enum {
    MENU_SONG = 14, // not the title's own, which is a real party's anthem
    TALLY_SONG = 16,
};

bool classic_audio_open(ClassicAudio *out, const ClassicFiles *files, const ClassicProfile *profile,
                        Error *error)
{
    *out = (ClassicAudio){.body_path = files->paths[CLASSIC_AUDIOT], .profile = profile};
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

Name classic_audio_song_name(int song)
{
    Name name;
    snprintf(name.text, sizeof name.text, "classic-%d", song);
    return name;
}

Name classic_audio_level_music(const ClassicAudio *audio, int level_number)
{
    return classic_audio_song_name(audio->profile ? audio->profile->level(level_number, true).song
                                                  : 0);
}

static int song_number(const ClassicAudio *audio, const char *name)
{
    static const char folder[] = "music/";
    if (strncmp(name, folder, sizeof folder - 1) != 0)
        return -1;
    name += sizeof folder - 1;
    for (int song = 0; song < audio->archive.song_count; song++)
        if (strcmp(name, classic_audio_song_name(song).text) == 0)
            return song;
    if (strcmp(name, "tally") == 0)
        return TALLY_SONG;
    if (audio->profile && strcmp(name, "victory") == 0)
        return audio->profile->victory_song;
    if (audio->profile && strcmp(name, "scores") == 0)
        return audio->profile->scores_song;
    return strcmp(name, "title") == 0 ? MENU_SONG : -1;
}

// A changed engine may number its effects in any way.
int classic_audio_effect(const ClassicAudio *audio, const char *name)
{
    for (int i = 0; i < CLASSIC_RELEASE_COUNT; i++)
        if (classic_releases[i].profile == audio->profile &&
            classic_releases[i].effect_count == audio->archive.effect_count)
            return classic_sound(audio->profile, name).effect;
    return CLASSIC_NONE;
}

bool classic_audio_score(Buffer *score, const ClassicAudio *audio, const char *name, Error *error)
{
    const AudioArchive *archive = &audio->archive;
    int effect = classic_audio_effect(audio, name);
    return (effect >= 0 ? audio_archive_effect(score, archive, effect, error)
                        : audio_archive_song(score, archive, song_number(audio, name), error)) ||
           error_prefix(error, "%s: ", audio->body_path.text);
}
