#include "formats/ecwolf/set.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "formats/ecwolf/levels.h"
#include "formats/ecwolf/names.h"

static bool read_map(Level *out, const EcwolfMap *map, int slot, const MapPlan *plan,
                     TextPlace *fault, Error *error)
{
    if (!map->is_text) {
        PlanesFile file;
        PlanesMap planes;
        return planes_file_open(&file, buffer_bytes(&map->bytes), error) &&
               planes_file_next(&file, &planes, error) &&
               ecwolf_level_of_planes(out, &planes, max_int(slot, 1), plan, error);
    }
    Textmap text;
    if (!textmap_parse(&text, buffer_bytes(&map->bytes), plan->lacks, fault, error))
        return false;
    *fault = (TextPlace){0};
    bool done = ecwolf_level_of_textmap(out, &text, plan, error);
    textmap_free(&text);
    return done;
}

static bool has_exit(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (tile_is_exit(&level->tiles[i]))
            return true;
    for (int i = 0; i < level->script.trigger_count; i++)
        if (level->script.triggers[i].action == DO_END && !level->script.triggers[i].next_level)
            return true;
    return false;
}

static bool has_victory(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (level->tiles[i].marker == MARKER_VICTORY)
            return true;
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        const ActorDef *def =
            thing->type == THING_ENEMY ? actor_def(level->content, thing->kind) : NULL;
        if (def && (def->wins ||
                    (def->becomes != NO_KIND && actor_def(level->content, def->becomes)->wins)))
            return true;
    }
    return false;
}

// Here a victory follows a `next` that is stated, and otherwise ends the game. So the next level in
// order is best left unstated.
static int next_of(const Level *level, int number, const MapPlan *plan)
{
    int next = plan->links[LINK_NEXT] == number + 1 ? LEVEL_NEXT_IN_ORDER : plan->links[LINK_NEXT];
    int after_victory = plan->links[LINK_VICTORY];
    if (!has_victory(level) ||
        after_victory == (next == LEVEL_NEXT_IN_ORDER ? LEVEL_NEXT_NONE : next))
        return next;
    if (!has_exit(level) || (next == LEVEL_NEXT_IN_ORDER && after_victory == number + 1))
        return after_victory;
    lacks_add(plan->lacks, LACK_VICTORY_LINK, "victorynext");
    return next;
}

static void give_music(Level *level, const MapPlan *plan)
{
    const char *song = plan->entry->music.text;
    int number = ecwolf_song_number(song);
    if (number >= 0)
        level->atmosphere.music = name_of(ecwolf_song_name(number));
    else if (song[0])
        lacks_add(plan->lacks, LACK_ART, "%s", song);
}

static bool load(Level *out, LevelNotes *notes, Lacks *lacks, const EcwolfSet *set, int number,
                 Error *error)
{
    const EcwolfLevel *level = &set->order.levels[number - 1];
    const EcwolfMap *map = &set->files.maps[level->map];
    const MapEntry *entry = &level->entry;
    MapPlan plan = {
        entry, level->profile, .numbers = set->order.level_numbers, set->files.map_count,
        lacks, notes};
    memcpy(plan.links, level->links, sizeof plan.links);
    TextPlace fault = {0};
    if (!read_map(out, map, level->slot, &plan, &fault, error)) {
        if (text_ends_any_case(map->file, ".wad"))
            error_prepend(error, "in the %s of %s, ", map->is_text ? "TEXTMAP" : "PLANES",
                          map->name.text);
        return notes_fail(notes, map->file, fault, error);
    }
    if (entry->title.text[0] || !out->name.text[0])
        out->name = entry->title.text[0] ? entry->title : map->name;
    out->progression = (Progression){.par_seconds = entry->par_seconds,
                                     .next = next_of(out, number, &plan),
                                     .secret_next = plan.links[LINK_SECRET],
                                     .flat_bonus = entry->has_flat_bonus};
    give_music(out, &plan);
    return true;
}

bool ecwolf_set_load(Level *out, LevelNotes *notes, const EcwolfSet *set, int number, Error *error)
{
    return load(out, notes, NULL, set, number, error);
}

EcwolfSet *ecwolf_set_open(const char *path, Error *error)
{
    EcwolfSet *set = calloc(1, sizeof *set);
    if (!(set ? ecwolf_files_read(&set->files, path, error) &&
                    ecwolf_order_work_out(&set->order, &set->files, error)
              : error_no_memory(error))) {
        ecwolf_set_close(set);
        return NULL;
    }
    Lacks *lacks = &set->files.lacks;
    for (int number = 1; number <= set->files.map_count; number++) {
        Level level;
        Error told_later;
        if (set->files.map_count > 1)
            lacks->map = set->files.maps[set->order.levels[number - 1].map].name;
        if (load(&level, NULL, lacks, set, number, &told_later))
            level_free(&level);
    }
    return set;
}

void ecwolf_set_close(EcwolfSet *set)
{
    if (set) {
        ecwolf_files_free(&set->files);
        ecwolf_order_free(&set->order);
    }
    free(set);
}

bool ecwolf_set_read_pack(const EcwolfSet *set, Pack *out, Error *error)
{
    *out = (Pack){.content = content_base()};
    for (int i = 0; i < set->order.episode_count; i++) {
        Episode *episodes = array_grow(out->episodes, out->episode_count, sizeof *episodes);
        if (!episodes) {
            pack_free(out);
            return error_no_memory(error);
        }
        out->episodes = episodes;
        Episode *episode = &episodes[out->episode_count++];
        *episode = (Episode){.name = set->order.episodes[i].title};
        text_format(episode->first_level.text, sizeof episode->first_level.text, "%d",
                    set->order.episodes[i].first);
    }
    return true;
}

Path ecwolf_set_file(const EcwolfSet *set, int number)
{
    bool is_loose =
        number >= 1 && number <= set->files.map_count && path_is_folder(set->files.path.text);
    return is_loose ? path_of(set->files.maps[set->order.levels[number - 1].map].file)
                    : set->files.path;
}

void ecwolf_note_set(LevelNotes *notice, const EcwolfSet *set)
{
    if (set->files.passed_over)
        notes_warn(notice, NO_TILE, (TextPlace){0},
                   "there are %d pk3 files here and %s was chosen; open another to play that",
                   set->files.passed_over + 1, name_of(path_name(set->files.path.text)).text);
    Buffer line = {0};
    for (Lack lack = 0; lack < LACK_COUNT; lack++, line.size = 0)
        if (lacks_describe(&set->files.lacks, lack, &line) && !line.failed)
            notes_warn(notice, NO_TILE, (TextPlace){0}, "%s", (const char *)line.data);
    buffer_free(&line);
}
