#include "shell/audio_player.h"

#include <string.h>

enum { STEADY_SECONDS = 5, RETRY_SECONDS = 2, SERVER_RESTART_SECONDS = 10 };

bool audio_player_open(AudioPlayer *audio, Error *error)
{
    audio->speaker = speaker_open(error);
    audio->device_lost = !speaker_has_device(audio->speaker);
    return !audio->device_lost;
}

bool audio_player_open_recorder(AudioPlayer *audio, Assets *assets, Error *error)
{
    audio->speaker = speaker_open_recorder(error);
    audio_player_use_assets(audio, assets);
    return audio->speaker != NULL;
}

void audio_player_close(AudioPlayer *audio)
{
    speaker_close(audio->speaker);
    soundscape_free(&audio->soundscape);
    *audio = (AudioPlayer){0};
}

// Sounds that are asked for while there is no device wait for one.
static Soundscape *soundscape_for_loading(AudioPlayer *audio)
{
    audio->soundscape.decode = speaker_has_device(audio->speaker) ? speaker_decode : NULL;
    return &audio->soundscape;
}

void audio_player_forget_effects(AudioPlayer *audio)
{
    Mixer *mixer = speaker_lock(audio->speaker);
    if (mixer)
        mixer_stop_all(mixer);
    speaker_unlock(audio->speaker);
    soundscape_free(&audio->soundscape);
}

void audio_player_use_assets(AudioPlayer *audio, Assets *assets)
{
    audio_player_forget_effects(audio);
    audio->soundscape =
        (Soundscape){.assets = assets, .no_ambience = audio->soundscape.no_ambience};
    audio_player_play_music(audio, "");
}

// Squared, as the ear is not even.
static float gain_of(const Settings *settings, Setting setting)
{
    float part = (float)(settings->values[setting] * settings->values[SETTING_VOLUME]) / 10000;
    return part * part;
}

void audio_player_set_volumes(AudioPlayer *audio, const Settings *settings)
{
    audio->soundscape.no_ambience = !settings->values[SETTING_AMBIENCE];
    speaker_set_volumes(audio->speaker, gain_of(settings, SETTING_EFFECTS_VOLUME),
                        gain_of(settings, SETTING_MUSIC_VOLUME));
}

const char *audio_player_watch_device(AudioPlayer *audio, double now)
{
    bool just_lost = !audio->device_lost && !speaker_has_device(audio->speaker);
    if (!just_lost && (!audio->device_lost || now < audio->next_try))
        return NULL;
    audio->lost_at = just_lost ? now : audio->lost_at;
    bool keeps_failing = just_lost && now < audio->steady_at;
    bool may_return = audio->lost_at > 0 && now < audio->lost_at + SERVER_RESTART_SECONDS;
    audio->next_try = now + (keeps_failing ? STEADY_SECONDS : RETRY_SECONDS);
    audio->device_lost = keeps_failing || !speaker_reconnect(audio->speaker, may_return);
    if (audio->device_lost)
        return just_lost ? "The sound device has gone; playing in silence" : NULL;
    audio->steady_at = now + STEADY_SECONDS;
    soundscape_load_waiting(soundscape_for_loading(audio));
    return just_lost ? "The sound device has gone; using another" : "The sound is back";
}

bool audio_player_try_classic_music(AudioPlayer *audio, const char *name)
{
    Adlib *song = audio->speaker && name[0]
                      ? soundscape_open_song(&audio->soundscape, name, SPEAKER_RATE)
                      : NULL;
    if (!song)
        return false;
    audio->music = name_of(name);
    speaker_play_song(audio->speaker, song);
    return true;
}

void audio_player_play_music(AudioPlayer *audio, const char *name)
{
    if (!audio->speaker || strcmp(name, audio->music.text) == 0 ||
        audio_player_try_classic_music(audio, name))
        return;
    Assets *assets = audio->soundscape.assets;
    Path file = {""};
    Error error;
    audio->music = name_of(name);
    if (name[0] && !assets_music(assets, name, &file) &&
        !assets_explain_missing(assets, path_join("music", name).text))
        assets_warn(assets, "there is no music named \"%s\"", name);
    if (!speaker_play_music(audio->speaker, file.text, &error))
        assets_warn(assets, "%s cannot be played: %s; %s", file.text, error.text, MUSIC_WANTED);
}

void audio_player_play(AudioPlayer *audio, const char *name)
{
    if (!audio->speaker)
        return;
    soundscape_load(soundscape_for_loading(audio), name);
    soundscape_play(&audio->soundscape, speaker_lock(audio->speaker), name);
    speaker_unlock(audio->speaker);
}

static void play_music_of(AudioPlayer *audio, const World *world)
{
    const char *chosen = soundscape_chosen_music(&audio->soundscape, world);
    audio->music_trigger = world->script.music;
    audio_player_play_music(audio, chosen ? chosen : audio->level_music.text);
}

void audio_player_start_level(AudioPlayer *audio, const Game *game)
{
    if (!audio->speaker)
        return;
    soundscape_load_level(soundscape_for_loading(audio), &game->level);
    audio->level_music =
        soundscape_level_music(&audio->soundscape, &game->level, game->level_number);
    play_music_of(audio, game->world);
}

void audio_player_step(AudioPlayer *audio, const World *world, const Events *events)
{
    if (audio->music_trigger != world->script.music)
        play_music_of(audio, world);
    Mixer *mixer = speaker_lock(audio->speaker);
    if (mixer && !audio->device_lost)
        soundscape_step(&audio->soundscape, mixer, world, events);
    speaker_unlock(audio->speaker);
}
