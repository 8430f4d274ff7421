#include "play/maps.h"

#include <string.h>

#include "core/text/text.h"
#include "store/known_maps.h"
#include "store/replay.h"

bool maps_are_at(const Maps *maps, const char *path)
{
    return paths_lead_alike(level_set_path(maps->set), path);
}

bool maps_are_a_pack(const Maps *maps)
{
    return maps->kind == MAPS_CUSTOM && level_set_pack(maps->set)->file.text[0] &&
           !level_set_is_single_map(maps->set);
}

const char *maps_title(const Maps *maps)
{
    const char *title = level_set_pack(maps->set)->title.text;
    const char *name = maps->identity.origin.name.text;
    const ClassicSet *classic = level_set_classic(maps->set);
    // What the shops call their folders says nothing.
    bool is_unnamed = strlen(name) <= strlen("m1") || text_equals_any_case(name, "base") ||
                      text_equals_any_case(name, "MAPHEAD");
    if (maps_are_a_pack(maps) && title[0])
        return title;
    return classic && is_unnamed ? classic->identity.profile->title : name;
}

Maps maps_of(LevelSet *set, const char *home, const char *data)
{
    Maps maps = {.set = set};
    Origin origin = origin_of(set);
    if (maps_are_at(&maps, path_join(data, CAMPAIGN_FOLDER).text)) {
        maps.kind = MAPS_CAMPAIGN;
        origin.place = PLACE_CAMPAIGN;
    } else if (maps_are_at(&maps, path_join(data, RANGE_FILE).text)) {
        maps.kind = MAPS_RANGE;
        origin.place = PLACE_RANGE;
    }
    maps.identity = identity_of(home, &origin);
    return maps;
}

LevelSet *maps_open_for_replay(Bytes file, const char *home, const char *data, Error *error)
{
    Replay replay;
    LevelSet *set = NULL;
    if (replay_parse(&replay, file, NULL, error)) {
        int number = replay.start.level_number;
        set =
            known_maps_open(home, &replay.levels->origin, number, replay.levels->slots[number].hash,
                            path_join(data, CAMPAIGN_FOLDER).text, error);
    }
    replay_free(&replay);
    return set;
}
