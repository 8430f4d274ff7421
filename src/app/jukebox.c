#include "app/jukebox.h"

#include <string.h>

enum { STEADY_SECONDS = 5, RETRY_SECONDS = 2, SERVER_RESTART_SECONDS = 10 };

bool jukebox_open(Jukebox *jukebox, Error *error)
{
    jukebox->speaker = speaker_open(error);
    jukebox->device_lost = !speaker_has_device(jukebox->speaker);
    return !jukebox->device_lost;
}

bool jukebox_open_recorder(Jukebox *jukebox, Assets *assets, Error *error)
{
    jukebox->speaker = speaker_open_recorder(error);
    jukebox_use_assets(jukebox, assets);
    return jukebox->speaker != NULL;
}

void jukebox_close(Jukebox *jukebox)
{
    speaker_close(jukebox->speaker);
    soundscape_free(&jukebox->soundscape);
    *jukebox = (Jukebox){0};
}

// Sounds that are asked for while there is no device wait for one.
static Soundscape *soundscape_for_loading(Jukebox *jukebox)
{
    jukebox->soundscape.decode = speaker_has_device(jukebox->speaker) ? speaker_decode : NULL;
    return &jukebox->soundscape;
}

void jukebox_use_assets(Jukebox *jukebox, Assets *assets)
{
    Mixer *mixer = speaker_lock(jukebox->speaker);
    if (mixer)
        mixer_stop_all(mixer);
    speaker_unlock(jukebox->speaker);
    soundscape_free(&jukebox->soundscape);
    jukebox->soundscape = (Soundscape){.assets = assets};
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

const char *jukebox_watch_device(Jukebox *jukebox, double now)
{
    bool just_lost = !jukebox->device_lost && !speaker_has_device(jukebox->speaker);
    if (!just_lost && (!jukebox->device_lost || now < jukebox->next_try))
        return NULL;
    jukebox->lost_at = just_lost ? now : jukebox->lost_at;
    bool keeps_failing = just_lost && now < jukebox->steady_at;
    bool may_return = jukebox->lost_at > 0 && now < jukebox->lost_at + SERVER_RESTART_SECONDS;
    jukebox->next_try = now + (keeps_failing ? STEADY_SECONDS : RETRY_SECONDS);
    jukebox->device_lost = keeps_failing || !speaker_reconnect(jukebox->speaker, may_return);
    if (jukebox->device_lost)
        return just_lost ? "The sound device has gone; playing in silence" : NULL;
    jukebox->steady_at = now + STEADY_SECONDS;
    soundscape_load_waiting(soundscape_for_loading(jukebox));
    return just_lost ? "The sound device has gone; using another" : "The sound is back";
}

bool jukebox_try_classic_music(Jukebox *jukebox, const char *name)
{
    Adlib *song = jukebox->speaker && name[0]
                      ? soundscape_open_song(&jukebox->soundscape, name, SPEAKER_RATE)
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
    Path file = {""};
    Error error;
    jukebox->music = name_of(name);
    if (name[0] && !assets_music(assets, name, &file) &&
        !assets_explain_missing(assets, path_join("music", name).text))
        assets_warn(assets, "there is no music named \"%s\"", name);
    if (!speaker_play_music(jukebox->speaker, file.text, &error))
        assets_warn(assets, "%s cannot be played: %s; %s", file.text, error.text, MUSIC_WANTED);
}

void jukebox_play(Jukebox *jukebox, const char *name)
{
    if (!jukebox->speaker)
        return;
    soundscape_load(soundscape_for_loading(jukebox), name);
    soundscape_play(&jukebox->soundscape, speaker_lock(jukebox->speaker), name);
    speaker_unlock(jukebox->speaker);
}

void jukebox_start_level(Jukebox *jukebox, const Level *level, int level_number)
{
    if (!jukebox->speaker)
        return;
    soundscape_load_level(soundscape_for_loading(jukebox), level);
    jukebox_play_music(jukebox,
                       soundscape_level_music(&jukebox->soundscape, level, level_number).text);
}

void jukebox_step(Jukebox *jukebox, const World *world, const Events *events)
{
    Mixer *mixer = speaker_lock(jukebox->speaker);
    if (mixer && !jukebox->device_lost)
        soundscape_step(&jukebox->soundscape, mixer, world, events);
    speaker_unlock(jukebox->speaker);
}
