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
    } else if (maps_are_at(&maps, path_join(data, ARENAS_FOLDER).text)) {
        maps.kind = MAPS_ARENAS;
    }
    maps.identity = identity_of(home, &origin);
    return maps;
}

// A friend sends the two together. Only maps that have the run's very first level will do.
static Path maps_beside(const Replay *replay, const char *path)
{
    static const char *const endings[] = {"", ".map", ".tmx", ".tmj", ".ikpack", ".zip", NULL};
    const char *name = replay->levels->origin.name.text;
    int number = replay->start.level_number;
    Path folder = path_folder(path);
    for (int i = 0; i < COUNT_OF(endings) && strcmp(path_name(name), name) == 0; i++) {
        Path candidate = folder;
        Error ignored; // there need be none
        if (endings[i])
            text_format(candidate.text, sizeof candidate.text, "%s%s",
                        path_join(folder.text, name).text, endings[i]);
        LevelSet *set = name[0] == '.' ? NULL : level_set_open(candidate.text, &ignored);
        bool fits = set && set_has_level(set, number, replay->levels->slots[number].hash);
        level_set_close(set);
        if (fits)
            return candidate;
    }
    return path_of("");
}

LevelSet *maps_open_for_replay(Bytes file, const char *path, const char *home, const char *data,
                               Error *error)
{
    Replay replay;
    LevelSet *set = NULL;
    if (replay_parse(&replay, file, NULL, error)) {
        int number = replay.start.level_number;
        Path beside = path ? maps_beside(&replay, path) : path_of("");
        Path otherwise = beside.text[0] ? beside : path_join(data, CAMPAIGN_FOLDER);
        set = known_maps_open(home, &replay.levels->origin, number,
                              replay.levels->slots[number].hash, otherwise.text, error);
    }
    replay_free(&replay);
    return set;
}
