// ironkeep-sound: synthesises the game's effects and music as WAV files, the same on every run.
#include "core/file.h"
#include "core/text/text.h"
#include "effect.h"
#include "scores/scores.h"
#include <stdio.h>

typedef struct {
    const char *folder;
    char **prefixes;
    int prefix_count;
    int written;
} Job;

// A prefix may name the sound alone ("door") or with its folder ("sounds/door").
static bool is_wanted(const Job *job, const char *kind, const char *name)
{
    Path path = path_join(kind, name);
    for (int i = 0; i < job->prefix_count; i++)
        if (text_starts_any_case(name, job->prefixes[i]) ||
            text_starts_any_case(path.text, job->prefixes[i]))
            return true;
    return job->prefix_count == 0;
}

static bool deliver(Job *job, Mix *mix, const char *kind, const char *name, Error *error)
{
    Path folder = path_join(job->folder, kind);
    bool ok = mix_write(*mix, folder.text, name, error);
    mix_free(mix);
    job->written++;
    return ok;
}

static bool make_effect(Job *job, const Effect *effect, Error *error)
{
    Mix mix;
    return !is_wanted(job, "sounds", effect->name) ||
           (effect_render(&mix, effect, error) &&
            deliver(job, &mix, "sounds", effect->name, error));
}

static bool make_takes(Job *job, const Effect *effect, Error *error)
{
    for (int take = 2; effect_is_alert(effect) && take <= ALERT_TAKES; take++) {
        Path name;
        text_format(name.text, sizeof name.text, "%s-%d", effect->name, take);
        Effect other = effect_take(effect, take, name.text);
        if (!make_effect(job, &other, error))
            return false;
    }
    return true;
}

static bool make_effects(Job *job, Error *error)
{
    static const Effect *const tables[] = {weapon_effects, arsenal_effects, world_effects,
                                           pickup_effects, menu_effects,    soldier_effects,
                                           boss_effects,   wraith_effects,  role_effects,
                                           giant_effects,  place_effects,   subject_effects};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const Effect *effect = tables[i]; effect->name; effect++)
            if (!make_effect(job, effect, error) || !make_takes(job, effect, error))
                return false;
    return true;
}

static bool make_music(Job *job, Error *error)
{
    static const Song *const songs[] = {&title_song,     &march_song,   &depths_song,  &forge_song,
                                        &vespers_song,   &tyrant_song,  &river_song,   &tolls_song,
                                        &sluice_song,    &founder_song, &glacier_song, &court_song,
                                        &clockwork_song, &mask_song,    &thaw_song};
    for (int i = 0; i < COUNT_OF(songs); i++) {
        Mix mix;
        const char *name = songs[i]->name;
        if (is_wanted(job, "music", name) &&
            !(song_render(&mix, songs[i], error) && deliver(job, &mix, "music", name, error)))
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        fputs("usage: ironkeep-sound OUT_DIR [NAME_PREFIX...]\n"
              "Writes OUT_DIR/sounds/NAME.wav and OUT_DIR/music/NAME.wav.\n",
              stderr);
        return 2;
    }
    Job job = {.folder = argv[1], .prefixes = argv + 2, .prefix_count = argc - 2};
    Error error;
    if (!make_effects(&job, &error) || !make_music(&job, &error)) {
        fprintf(stderr, "ironkeep-sound: %s\n", error.text);
        return 1;
    }
    if (job.written == 0) {
        fputs("ironkeep-sound: no sound's name starts that way\n", stderr);
        return 1;
    }
    return 0;
}
