#include "view/soundscape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/budget.h"
#include "view/effects.h"
#include "view/own_files.h"
#include "view/pace.h"

#define STRIDE_TILES 2.33F     // half a swing of the weapon in hand
#define LEAP_TILES 1.5F        // more in one step is a teleport or a load
#define AMBIENCE_OVERLAP 0.45F // of its length
#define HUSH_SECONDS 4.5F

enum { MOST_ALIKE = 2 }; // of one kind of event in a step: nine pellets need not take nine voices

static const NamedSound *find(const Soundscape *soundscape, const char *name)
{
    for (int i = 0; i < soundscape->sound_count; i++)
        if (strcmp(soundscape->sounds[i].name.text, name) == 0)
            return &soundscape->sounds[i];
    return NULL;
}

// The files have been chosen to fit, but by the lengths that they state, which need not be true.
static bool decode_within_budget(Soundscape *soundscape, Sound *out, Bytes file, Error *error)
{
    if (!soundscape->decode(out, file, error))
        return false;
    size_t bytes = (size_t)out->count * sizeof *out->samples;
    if (soundscape->bytes + bytes > BUDGET_SOUNDS_MIB * MEBIBYTE) {
        sound_free(out);
        return error_set(error, "the effects together pass the budget of %d MiB",
                         BUDGET_SOUNDS_MIB);
    }
    soundscape->bytes += bytes;
    return true;
}

static void load_samples(Soundscape *soundscape, NamedSound *named)
{
    Assets *assets = soundscape->assets;
    Path path = path_join("sounds", named->name.text);
    Buffer file;
    Error error;
    bool synthesised = assets_score(assets, path.text, &file) &&
                       sound_of_score(&named->sound, buffer_bytes(&file));
    buffer_free(&file);
    named->waits = !synthesised && !soundscape->decode;
    if (!synthesised && !named->waits && assets_sound(assets, path.text, &file) &&
        !decode_within_budget(soundscape, &named->sound, buffer_bytes(&file), &error))
        assets_warn(assets, "%s cannot be played: %s", path.text, error.text);
    buffer_free(&file);
}

void soundscape_load(Soundscape *soundscape, const char *name)
{
    NamedSound *sounds =
        find(soundscape, name)
            ? NULL
            : array_grow(soundscape->sounds, soundscape->sound_count, sizeof *sounds);
    if (!sounds)
        return;
    soundscape->sounds = sounds;
    if (soundscape->sound_count == 0)
        own_files_choose_sounds(soundscape->assets, content_base());
    Path relative;
    bool is_own = assets_own_name(soundscape->assets, path_join("sounds", name).text, &relative);
    sounds[soundscape->sound_count] = (NamedSound){.name = name_of(name), .is_own = is_own};
    load_samples(soundscape, &sounds[soundscape->sound_count++]);
}

void soundscape_load_waiting(Soundscape *soundscape)
{
    for (int i = 0; i < soundscape->sound_count; i++)
        if (soundscape->sounds[i].waits)
            load_samples(soundscape, &soundscape->sounds[i]);
}

static void load_by_name(void *soundscape, const char *name)
{
    soundscape_load(soundscape, name);
}

static void load_script(Soundscape *soundscape, const Script *script)
{
    word_list_free(&soundscape->texts);
    for (int32_t text = 1; text <= script->texts.count; text++)
        if (!word_list_add(&soundscape->texts, script_text(script, text), MATCH_EXACTLY))
            return;
    for (int i = 0; i < script->trigger_count; i++)
        if (script->triggers[i].action == DO_SOUND)
            soundscape_load(soundscape, script_text(script, script->triggers[i].text));
}

static const char *text_of_trigger(const Soundscape *soundscape, const World *world, int trigger)
{
    int32_t text = world_triggers(world)[trigger].text;
    return text && text <= soundscape->texts.count ? soundscape->texts.words[text - 1] : "";
}

const char *soundscape_chosen_music(const Soundscape *soundscape, const World *world)
{
    return world->script.music ? text_of_trigger(soundscape, world, world->script.music - 1) : NULL;
}

void soundscape_load_level(Soundscape *soundscape, const Level *level)
{
    Usage usage = {0};
    level_add_usage(&usage, level, -1);
    usage_add_arsenal(&usage, level->content);
    if (level->content != content_base())
        own_files_choose_sounds(soundscape->assets, level->content);
    sound_cues_list(own_files_of(soundscape->assets), level->content, &usage, load_by_name,
                    soundscape);
    load_script(soundscape, &level->script);
    surroundings_free(&soundscape->surroundings);
    if (!assets_have_classic_art(soundscape->assets))
        surroundings_study(&soundscape->surroundings, level);
}

Name soundscape_level_music(Soundscape *soundscape, const Level *level, int level_number)
{
    assets_use_level(soundscape->assets, level);
    return assets_level_music(soundscape->assets, level, level_number, adlib_is_built_in());
}

Adlib *soundscape_open_song(Soundscape *soundscape, const char *name, int rate)
{
    Buffer score;
    assets_score(soundscape->assets, path_join("music", name).text, &score);
    Adlib *song = adlib_open(buffer_bytes(&score), ADLIB_SONG, rate);
    buffer_free(&score);
    return song;
}

void soundscape_free(Soundscape *soundscape)
{
    for (int i = 0; i < soundscape->sound_count; i++)
        sound_free(&soundscape->sounds[i].sound);
    free(soundscape->sounds);
    surroundings_free(&soundscape->surroundings);
    word_list_free(&soundscape->texts);
    soundscape->sounds = NULL;
    soundscape->sound_count = 0;
    soundscape->bytes = 0;
}

static Hearing hearing_of(const Soundscape *soundscape, const World *world, SoundSource source)
{
    if (source.actor)
        return presences_hearing(&soundscape->presences, world, source.actor);
    Hearing hearing = source.placed ? sound_hearing_in(world, source.position) : HEARING_CLOSE;
    hearing.loudness *= 1 - source.softness;
    return source.carries ? sound_carried(hearing) : hearing;
}

// The player's own sounds need no world.
static void start(Soundscape *soundscape, Mixer *mixer, const World *world, const char *name,
                  float rate, SoundSource source)
{
    const NamedSound *named = find(soundscape, name);
    int voice =
        named ? mixer_play(mixer, named->sound, rate, hearing_of(soundscape, world, source)) : -1;
    if (voice >= 0)
        soundscape->sources[voice] = source;
}

void soundscape_play(Soundscape *soundscape, Mixer *mixer, const char *name)
{
    mixer->speed = 1;
    mixer->echo.room.enclosure = 0;
    start(soundscape, mixer, NULL, name, 1, (SoundSource){0});
}

// The same answer as the map's folder gave when the level was loaded, but with no search for a
// file.
static bool has_loaded(void *soundscape, const char *name)
{
    return find(soundscape, path_name(name)) != NULL;
}

static bool has_loaded_own(void *soundscape, const char *name)
{
    const NamedSound *named = find(soundscape, path_name(name));
    return named && named->is_own;
}

static void play_footsteps(Soundscape *soundscape, Mixer *mixer, const World *world)
{
    Point position = world->player.position;
    Vec2 way = tiles_of(point_subtract(position, soundscape->last_position));
    float moved = hypotf(way.x, way.y);
    soundscape->last_position = position;
    soundscape->stride += moved < LEAP_TILES ? moved : 0;
    if (soundscape->stride >= STRIDE_TILES) {
        soundscape->stride = 0;
        soundscape->on_left_foot = !soundscape->on_left_foot;
        start(soundscape, mixer, world, surroundings_footstep(&soundscape->surroundings, position),
              sound_varied_rate(&soundscape->random) * (soundscape->on_left_foot ? 0.92F : 1.04F),
              (SoundSource){.softness = 0.3F});
    }
    soundscape->walkers.of_footsteps = true;
    presences_step(&soundscape->walkers, world, &soundscape->random);
    for (int i = 0; i < soundscape->walkers.count; i++) {
        const Presence *walker = &soundscape->walkers.list[i];
        if (walker->sounds)
            start(soundscape, mixer, world,
                  surroundings_footstep(&soundscape->surroundings, walker->position),
                  0.8F * sound_varied_rate(&soundscape->random),
                  (SoundSource){true, .position = walker->position,
                                .softness = 1 - sqrtf(walker->nearness)});
    }
}

// Overlapping swells instead of a loop: one place fades into the next, and a pause falls silent.
static void play_ambience(Soundscape *soundscape, Mixer *mixer, const World *world)
{
    soundscape->ambience_seconds -= mixer->speed * (float)world->step_tics / TICS_PER_SECOND;
    if (soundscape->ambience_seconds > 0 || mixer->hush_seconds > 0)
        return;
    const NamedSound *named = find(soundscape, OWN_AMBIENCE);
    bool is_own = named && named->is_own;
    if (!is_own)
        named = find(soundscape,
                     surroundings_ambience(&soundscape->surroundings, world->player.position));
    if (!named || named->sound.count == 0)
        return;
    float rate = is_own ? 1 : random_real(&soundscape->random, 0.85F, 1.15F);
    float seconds = (float)named->sound.count / (float)named->sound.rate / rate;
    soundscape->ambience_seconds = fmaxf(seconds * (is_own ? 1 : 1 - AMBIENCE_OVERLAP), 1);
    start(soundscape, mixer, world, named->name.text, rate, (SoundSource){0});
}

static void play_surroundings(Soundscape *soundscape, Mixer *mixer, const World *world)
{
    bool is_heard = soundscape->surroundings.tiles && !soundscape->no_ambience;
    mixer->echo.room = is_heard ? room_around_player(world) : (Room){0};
    if (is_heard && world->outcome == OUTCOME_NONE) {
        play_footsteps(soundscape, mixer, world);
        play_ambience(soundscape, mixer, world);
    }
}

static bool ends_a_boss(const World *world, const Event *event)
{
    return event->type == EVENT_ENEMY_KILLED && actor_def(world->content, event->subject)->wins;
}

void soundscape_step(Soundscape *soundscape, Mixer *mixer, const World *world, const Events *events)
{
    // The full slowing would leave nothing but rumble.
    mixer->speed = sqrtf(world_pace(world));
    presences_step(&soundscape->presences, world, &soundscape->random);
    for (int voice = 0; voice < MIXER_VOICES; voice++)
        if (mixer_is_playing(mixer, voice))
            mixer_move(mixer, voice, hearing_of(soundscape, world, soundscape->sources[voice]));

    OwnFiles files = {has_loaded_own, soundscape, has_loaded};
    int heard[EVENT_TYPE_COUNT] = {0};
    for (int i = 0; i < events->count; i++) {
        SoundCue cue;
        if (heard[events->list[i].type]++ < MOST_ALIKE &&
            sound_cue_of(files, world->content, &events->list[i], &soundscape->random, &cue))
            start(soundscape, mixer, world, cue.name.text, cue.rate,
                  (SoundSource){cue.placed, cue.carries, .position = cue.position});
        if (soundscape->surroundings.tiles && ends_a_boss(world, &events->list[i]))
            mixer->hush_seconds = HUSH_SECONDS;
        if (events->list[i].type == EVENT_SOUND)
            start(soundscape, mixer, world,
                  text_of_trigger(soundscape, world, events->list[i].subject), 1, (SoundSource){0});
    }
    for (int i = 0; i < soundscape->presences.count; i++) {
        const Presence *presence = &soundscape->presences.list[i];
        if (presence->sounds)
            start(soundscape, mixer, world,
                  sound_of_idling(files, world->content, presence->kind).text,
                  sound_varied_rate(&soundscape->random), (SoundSource){.actor = presence->actor});
    }
    play_surroundings(soundscape, mixer, world);
}
