#include "formats/classic/episode_names.h"

static const char *const names[] = {
    "Escape from Wolfenstein", "Operation: Eisenfaust", "Die, Fuhrer, Die!",
    "A Dark Secret",           "Trail of the Madman",   "Confrontation",
};

void classic_name_episodes(Pack *pack, const ClassicSet *set)
{
    if (set->identity.profile != &classic_wolfenstein || !set->identity.release ||
        !classic_files_have(&set->files, CLASSIC_VGAGRAPH))
        return;
    for (int i = 0; i < pack->episode_count; i++) {
        Episode *episode = &pack->episodes[i];
        int place = (episode->first - 1) / classic_wolfenstein.episode_length;
        if (!episode->place.line && place < COUNT_OF(names))
            episode->name = name_of(names[place]);
    }
}
