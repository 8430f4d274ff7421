#include "platform/background.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Background {
    SDL_Thread *thread;
    void (*work)(void *context);
    void *context;
    atomic_bool done;
};

static int run(void *argument)
{
    Background *background = argument;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    background->work(background->context);
    background->done = true;
    return 0;
}

Background *background_start(void (*work)(void *context), void *context)
{
    Background *background = malloc(sizeof *background);
    if (!background)
        return NULL;
    *background = (Background){.work = work, .context = context};
    background->thread = SDL_CreateThread(run, "background", background);
    if (background->thread)
        return background;
    free(background);
    return NULL;
}

bool background_is_done(const Background *background)
{
    return background->done;
}

void background_finish(Background *background)
{
    if (background)
        SDL_WaitThread(background->thread, NULL);
    free(background);
}
