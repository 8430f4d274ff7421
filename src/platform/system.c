#include "platform/system.h"

#include <SDL.h>

double system_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void system_sleep_until(double moment)
{
    const double oversleep = 0.0003;
    double whole_milliseconds = (moment - system_seconds() - oversleep) * 1000;
    if (whole_milliseconds >= 1)
        SDL_Delay((Uint32)whole_milliseconds);
    while (system_seconds() < moment - oversleep)
        SDL_Delay(0);
    while (system_seconds() < moment)
        continue;
}

int system_core_count(void)
{
    return SDL_GetCPUCount();
}

Path system_program_folder(void)
{
    char *base = SDL_GetBasePath();
    Path folder = path_of(base ? base : "");
    SDL_free(base);
    return folder;
}

Path system_player_folder(const char *name)
{
    char *found = SDL_GetPrefPath("", name);
    Path folder = path_of(found ? found : "");
    SDL_free(found);
    return folder;
}
