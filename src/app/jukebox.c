#include "app/jukebox.h"

#include <string.h>

enum { STEADY_SECONDS = 5 };

void jukebox_use_assets(Jukebox *jukebox, Assets *assets)
{
    Mixer *mixer = speaker_lock(jukebox->speaker);
    if (mixer)
        mixer_stop_all(mixer);
    speaker_unlock(jukebox->speaker);
    soundscape_free(&jukebox->soundscape);
    jukebox->soundscape = (Soundscape){.assets = assets, .decode = speaker_decode};
    jukebox_play_music(jukebox, "");
}

// Squared, as the ear is not even.
static float gain_of(const Settings *settings, Setting setting)
{
    float part = (float)(settings->values[setting] * settings->values[SETTING_VOLUME]) / 10000;
    return part * part;
}

void jukebox_set_volumes(Jukebox *jukebox, const Settings *settings)
{
    speaker_set_volumes(jukebox->speaker, gain_of(settings, SETTING_EFFECTS_VOLUME),
                        gain_of(settings, SETTING_MUSIC_VOLUME));
}

const char *jukebox_follow_devices(Jukebox *jukebox, bool removed, double now)
{
    if (!removed && !jukebox->device_lost)
        return NULL;
    bool keeps_failing = removed && now < jukebox->steady_at;
    jukebox->device_lost = keeps_failing || !speaker_reconnect(jukebox->speaker);
    if (jukebox->device_lost)
        return removed ? "The sound device has gone; playing in silence" : NULL;
    jukebox->steady_at = now + STEADY_SECONDS;
    return removed ? "The sound device has gone; using another" : "The sound is back";
}

bool jukebox_try_classic_music(Jukebox *jukebox, const char *name)
{
    Adlib *song = jukebox->speaker && name[0]
                      ? soundscape_open_song(&jukebox->soundscape, name, speaker_rate())
                      : NULL;
    if (!song)
        return false;
    jukebox->music = name_of(name);
    speaker_play_song(jukebox->speaker, song);
    return true;
}

void jukebox_play_music(Jukebox *jukebox, const char *name)
{
    if (!jukebox->speaker || strcmp(name, jukebox->music.text) == 0 ||
        jukebox_try_classic_music(jukebox, name))
        return;
    Assets *assets = jukebox->soundscape.assets;
    Path path = path_join("music", name);
    Buffer file = {0};
    Error error;
    jukebox->music = name_of(name);
    if (name[0] && !assets_sound(assets, path.text, &file))
        assets_warn(assets, "there is no music named \"%s\"", name);
    if (!speaker_play_music(jukebox->speaker, file, &error))
        assets_warn(assets, "%s cannot be played: %s", path.text, error.text);
}

void jukebox_play(Jukebox *jukebox, const char *name)
{
    if (!jukebox->speaker)
        return;
    soundscape_load(&jukebox->soundscape, name);
    soundscape_play(&jukebox->soundscape, speaker_lock(jukebox->speaker), name);
    speaker_unlock(jukebox->speaker);
}

void jukebox_start_level(Jukebox *jukebox, const Level *level, int level_number)
{
    if (!jukebox->speaker)
        return;
    soundscape_load_level(&jukebox->soundscape, level);
    jukebox_play_music(jukebox,
                       soundscape_level_music(&jukebox->soundscape, level, level_number).text);
}

void jukebox_step(Jukebox *jukebox, const World *world, const Events *events)
{
    Mixer *mixer = speaker_lock(jukebox->speaker);
    if (mixer)
        soundscape_step(&jukebox->soundscape, mixer, world, events);
    speaker_unlock(jukebox->speaker);
}
