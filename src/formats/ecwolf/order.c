#include "formats/ecwolf/order.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/ecwolf/names.h"

enum { USUAL_SLOTS = 60, USUAL_EPISODE = 10, NO_MAP = -1 };

typedef struct {
    EcwolfOrder *order;
    EcwolfFiles *files;
    EcwolfLevel *described; // by map
    int *numbers;           // by map: its level's, or 0 until it has one
    bool *starts_episode;   // by map
    int count;
} Orderer;

static int find_map(const EcwolfFiles *files, const char *name)
{
    for (int map = 0; map < files->map_count; map++)
        if (text_equals_any_case(files->maps[map].name.text, name))
            return map;
    return NO_MAP;
}

static Name slot_name(int slot)
{
    Name name;
    text_format(name.text, sizeof name.text, "MAP%02d", slot);
    return name;
}

static int slot_of(const char *name)
{
    int slot = 0;
    return text_starts_any_case(name, "MAP") &&
                   text_to_int(name + strlen("MAP"), 1, USUAL_SLOTS, &slot) &&
                   text_equals_any_case(name, slot_name(slot).text)
               ? slot
               : 0;
}

static const ClassicProfile *profile_of(EcwolfFiles *files, const MapEntry *entry)
{
    const char *translator =
        entry->translator.text[0] ? entry->translator.text : files->info.translator.text;
    if (text_equals_any_case(translator, "xlat/spear.txt"))
        return &classic_spear;
    if (!translator[0])
        translator = "xlat/wolf3d.txt";
    if (files->has_own_translator || !text_equals_any_case(translator, "xlat/wolf3d.txt"))
        lacks_add(&files->lacks, LACK_TRANSLATOR, "%s", translator);
    return &classic_wolfenstein;
}

// A link to a map that the set lacks is left unsaid, as in a classic set with gaps.
static void take_from_slot(EcwolfLevel *level, const EcwolfFiles *files)
{
    ClassicLevel usual = level->profile->level(level->slot, true);
    const int links[] = {usual.progression.next ? usual.progression.next : level->slot + 1,
                         usual.progression.secret_next};
    for (int i = 0; i < COUNT_OF(links); i++)
        if (find_map(files, slot_name(links[i]).text) != NO_MAP)
            level->entry.links[i] = slot_name(links[i]);
    level->entry.par_seconds = usual.progression.par_seconds;
    level->entry.has_flat_bonus = usual.progression.flat_bonus;
    level->entry.floor_number = usual.floor;
    level->entry.music = name_of(ecwolf_song_name(usual.song));
}

static void describe(EcwolfLevel *level, EcwolfFiles *files, int map)
{
    const char *name = files->maps[map].name.text;
    const MapEntry *entry = mapinfo_find(&files->info, name);
    *level = (EcwolfLevel){map, entry ? 0 : slot_of(name), .profile = &classic_wolfenstein};
    if (entry)
        level->entry = *entry;
    if (!files->maps[map].is_text)
        level->profile = profile_of(files, &level->entry);
    if (level->slot)
        take_from_slot(level, files);
    if (!level->entry.level_number)
        level->entry.level_number = slot_of(name);
}

static void place_chain(Orderer *in, int map)
{
    for (bool is_first = true;
         map != NO_MAP && !in->numbers[map] && (is_first || !in->starts_episode[map]);
         is_first = false) {
        in->order->levels[in->count] = in->described[map];
        in->numbers[map] = ++in->count;
        map = find_map(in->files, in->described[map].entry.links[LINK_NEXT].text);
    }
}

static void place_with_branches(Orderer *in, int map)
{
    int next = in->count;
    for (place_chain(in, map); next < in->count; next++) {
        for (MapLink link = LINK_SECRET; link < LINK_COUNT; link++) {
            int branch = find_map(in->files, in->order->levels[next].entry.links[link].text);
            if (branch != NO_MAP && !in->starts_episode[branch])
                place_chain(in, branch);
        }
    }
}

// The standard ones come first, unless they were cleared.
static EpisodeEntry episode_entry(const MapInfo *info, int index)
{
    if (index >= 0)
        return info->episodes[index];
    return (EpisodeEntry){.map = slot_name(1 + USUAL_SLOTS + index * USUAL_EPISODE)};
}

static void place_episodes(Orderer *in)
{
    EcwolfOrder *order = in->order;
    const MapInfo *info = &in->files->info;
    int first = info->clears_episodes ? 0 : -USUAL_SLOTS / USUAL_EPISODE;
    for (int i = first; i < info->episode_count; i++) {
        int map = find_map(in->files, episode_entry(info, i).map.text);
        if (map != NO_MAP)
            in->starts_episode[map] = true;
    }
    for (int i = first; i < info->episode_count && order->episode_count < MAPINFO_MOST_EPISODES;
         i++) {
        EpisodeEntry entry = episode_entry(info, i);
        int map = find_map(in->files, entry.map.text);
        if (map == NO_MAP && i >= 0)
            lacks_add(&in->files->lacks, LACK_MAP, "%s", entry.map.text);
        if (map == NO_MAP)
            continue;
        if (!in->numbers[map])
            order->episodes[order->episode_count++].first = in->count + 1;
        place_with_branches(in, map);
        for (int episode = 0; episode < order->episode_count; episode++)
            if (order->episodes[episode].first == in->numbers[map])
                order->episodes[episode].title = entry.title;
    }
}

// Where `next` is not said, it is the next level of the episode.
static int resolve_link(const Orderer *in, int number, MapLink link)
{
    const char *name = in->order->levels[number - 1].entry.links[link].text;
    bool is_last = number == in->count || in->starts_episode[in->order->levels[number].map];
    if (!name[0])
        return link == LINK_VICTORY || (link == LINK_NEXT && is_last) ? LEVEL_NEXT_NONE
                                                                      : LEVEL_NEXT_IN_ORDER;
    int map = find_map(in->files, name);
    if (map == NO_MAP && !text_equals_any_case(name, MAPINFO_END))
        lacks_add(&in->files->lacks, LACK_MAP, "%s", name);
    return map == NO_MAP ? LEVEL_NEXT_NONE : in->numbers[map];
}

static void put_in_order(Orderer *in)
{
    EcwolfOrder *order = in->order;
    const MapInfo *info = &in->files->info;
    for (int map = 0; map < in->files->map_count; map++)
        describe(&in->described[map], in->files, map);
    place_episodes(in);
    for (int i = 0; i < info->map_count; i++)
        place_with_branches(in, find_map(in->files, info->maps[i].name.text));
    for (int map = 0; map < in->files->map_count; map++)
        place_with_branches(in, map);
    for (int number = 1, floor = 1; number <= in->count; number++, floor++) {
        EcwolfLevel *level = &order->levels[number - 1];
        floor = in->starts_episode[level->map] ? 1 : floor;
        level->floor = level->entry.floor_number ? level->entry.floor_number : floor;
        order->level_numbers[number - 1] = level->entry.level_number;
        for (MapLink link = 0; link < LINK_COUNT; link++)
            level->links[link] = resolve_link(in, number, link);
    }
}

bool ecwolf_order_work_out(EcwolfOrder *out, EcwolfFiles *files, Error *error)
{
    size_t count = (size_t)files->map_count;
    *out = (EcwolfOrder){calloc(count, sizeof(EcwolfLevel)),
                         .level_numbers = calloc(count, sizeof(int))};
    Orderer in = {out, files, calloc(count, sizeof(EcwolfLevel)), calloc(count, sizeof(int)),
                  .starts_episode = calloc(count, sizeof(bool))};
    bool done =
        out->levels && out->level_numbers && in.described && in.numbers && in.starts_episode;
    if (done)
        put_in_order(&in);
    free(in.described);
    free(in.numbers);
    free(in.starts_episode);
    return done || error_no_memory(error);
}

void ecwolf_order_free(EcwolfOrder *order)
{
    free(order->levels);
    free(order->level_numbers);
}
