#include "platform/music_tap.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MS = 20 };

typedef struct {
    int16_t samples[MUSIC_TAP_FRAMES][2];
    int count;
} Block;

struct MusicTap {
    SDL_sem *arrived;
    Block next; // the sound thread's until `arrived` is posted, and again once the music resumes
    Block current;
    int at;
};

MusicTap *music_tap_open(void)
{
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true); // before 2.0.22 it is no hint
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", true);
    // That driver announces itself as a critical fault.
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);
    MusicTap *tap = calloc(1, sizeof *tap);
    if (tap && (tap->arrived = SDL_CreateSemaphore(0)))
        return tap;
    free(tap);
    return NULL;
}

void music_tap_close(MusicTap *tap)
{
    if (tap)
        SDL_DestroySemaphore(tap->arrived);
    free(tap);
}

// The library's lock is held from the mixing to here, and it is one that a thread can take twice.
void music_tap_receive(void *tap, uint8_t *stream, int size)
{
    if (!Mix_PlayingMusic() || Mix_PausedMusic())
        return;
    Block *next = &((MusicTap *)tap)->next;
    next->count = min_int(size / (int)sizeof *next->samples, MUSIC_TAP_FRAMES);
    memcpy(next->samples, stream, (size_t)next->count * sizeof *next->samples);
    Mix_PauseMusic();
    SDL_SemPost(((MusicTap *)tap)->arrived);
}

void music_tap_empty(MusicTap *tap)
{
    SDL_SemTryWait(tap->arrived);
    tap->at = tap->current.count = 0;
}

static bool take_block(MusicTap *tap)
{
    while (Mix_PlayingMusic()) {
        if (SDL_SemWaitTimeout(tap->arrived, PATIENCE_MS) == 0) {
            tap->current = tap->next;
            tap->at = 0;
            Mix_ResumeMusic();
            return true;
        }
    }
    return false;
}

void music_tap_read(MusicTap *tap, int16_t *stereo, int frames)
{
    const size_t frame_bytes = sizeof *tap->current.samples;
    memset(stereo, 0, (size_t)frames * frame_bytes);
    for (int done = 0; done < frames && (tap->at < tap->current.count || take_block(tap));) {
        int count = min_int(frames - done, tap->current.count - tap->at);
        memcpy(stereo + 2 * done, tap->current.samples[tap->at], (size_t)count * frame_bytes);
        tap->at += count;
        done += count;
    }
}
