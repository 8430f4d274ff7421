#include "formats/classic/set.h"

#include <stdlib.h>

#include "core/text/text.h"

static bool read_maps(ClassicSet *set, const char *path, Error *error)
{
    const ClassicFiles *files = &set->files;
    const char *name = files->paths[CLASSIC_GAMEMAPS].text;
    Buffer head = {0};
    bool done =
        classic_files_find(&set->files, path, error) &&
        classic_files_read(&head, files, CLASSIC_MAPHEAD, error) &&
        classic_files_read(&set->maps, files, CLASSIC_GAMEMAPS, error) &&
        classic_archive_read(&set->archive, buffer_bytes(&head), files->paths[CLASSIC_MAPHEAD].text,
                             buffer_bytes(&set->maps), name, error) &&
        classic_census_take(&set->census, &set->archive, error);
    buffer_free(&head);
    return done && (set->census.level_count > 0 ||
                    error_set(error, "%s: every slot is blank, so there is no level", name));
}

ClassicSet *classic_set_open(const char *path, Error *error)
{
    ClassicSet *set = calloc(1, sizeof *set);
    if (!(set ? read_maps(set, path, error) : error_no_memory(error))) {
        classic_set_close(set);
        return NULL;
    }
    set->identity = classic_identify(&set->files, &set->census);
    set->reading = (ClassicReading){
        set->identity.profile, .registered = !text_equals_any_case(set->files.extension, ".WL1")};
    return set;
}

bool classic_set_read_pack(ClassicSet *set, Pack *out, LevelNotes *notes, Error *error)
{
    const ClassicFiles *files = &set->files;
    const Content *under = set->reading.profile->content();
    *out = (Pack){.content = under};
    if (!under || !classic_files_have(files, CLASSIC_PACK))
        return under || error_no_memory(error);
    Buffer file;
    bool done = classic_files_read(&file, files, CLASSIC_PACK, error) &&
                pack_parse_over(out, under, buffer_bytes(&file), files->paths[CLASSIC_PACK].text,
                                notes, error);
    buffer_free(&file);
    return done;
}

void classic_set_close(ClassicSet *set)
{
    if (set) {
        buffer_free(&set->maps);
        classic_census_free(&set->census);
    }
    free(set);
}

bool classic_set_has(const ClassicSet *set, int number)
{
    return number >= 1 && number <= CLASSIC_SLOT_COUNT && set->census.is_level[number - 1];
}

static bool load(Level *out, LevelNotes *notes, const ClassicSet *set, int number,
                 const ClassicReading *reading, Error *error)
{
    ClassicPlanes planes;
    if (!classic_planes_decode(&planes, &set->archive, number - 1, error))
        return false;
    bool done = classic_level_build(out, &planes, number, reading, error);
    classic_level_note_oddities(notes, &planes, reading->profile);
    classic_planes_free(&planes);
    if (done)
        out->name = set->archive.slots[number - 1].name;
    return done;
}

bool classic_set_load(Level *out, LevelNotes *notes, const ClassicSet *set, int number,
                      const Content *content, Error *error)
{
    if (set->files.set_count > 1)
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "there are %d sets of maps here and this one was chosen; name another's "
                   "MAPHEAD file to use that",
                   set->files.set_count);
    ClassicReading reading = set->reading;
    reading.content = content;
    return load(out, notes, set, number, &reading, error);
}

bool classic_set_load_plainly(Level *out, const ClassicSet *set, int number, Error *error)
{
    if (number < 1 || number > CLASSIC_SLOT_COUNT || !set->archive.slots[number - 1].used)
        return error_set(error, "there is no level %d", number);
    ClassicReading plain = {&classic_wolfenstein, .registered = set->reading.registered};
    return load(out, NULL, set, number, &plain, error);
}

ClassicLevel classic_set_level(const ClassicSet *set, int number)
{
    return set->reading.profile->level(number, set->reading.registered);
}
