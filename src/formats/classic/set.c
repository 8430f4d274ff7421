#include "formats/classic/set.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/classic/oddities.h"
#include "formats/pack_sections.h"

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

static void follow_identity(ClassicSet *set)
{
    const ClassicProfile *profile = set->identity.profile;
    set->reading = (ClassicReading){
        profile, .registered = !text_equals_any_case(set->files.extension, ".WL1"),
        .codes = &set->codes, .wall_count = set->identity.wall_count,
        .in_order = profile->level_count && set->census.last_level > profile->level_count};
}

ClassicSet *classic_set_open(const char *path, Error *error)
{
    ClassicSet *set = calloc(1, sizeof *set);
    if (!(set ? read_maps(set, path, error) : error_no_memory(error))) {
        classic_set_close(set);
        return NULL;
    }
    set->identity = classic_identify(&set->files, &set->census);
    follow_identity(set);
    return set;
}

// Before the definitions, as it may name the game that they lie over. Any other fault in the file
// is left for the reading of the whole.
static bool read_codes(ClassicSet *set, Bytes file, TextPlace *fault, Error *error)
{
    Buffer text;
    Pack sections = {0};
    bool has_codes = plain_text_decode(&text, file, error) &&
                     pack_sections_take(&sections, (char *)text.data, fault, error) &&
                     sections.codes.size > 0;
    bool done =
        !has_codes || code_table_read(&set->codes, (char *)sections.codes.data, fault, error);
    buffer_free(&text);
    pack_free(&sections);
    if (set->codes.game) {
        set->identity.profile = set->codes.game;
        set->identity.evidence = EVIDENCE_STATED;
    }
    if (set->codes.states_sprites)
        set->identity.release = set->codes.sprites;
    follow_identity(set);
    return done;
}

static bool parse_pack(ClassicSet *set, Pack *out, Bytes file, LevelNotes *notes, Error *error)
{
    TextPlace fault = {0};
    *out = (Pack){.file = set->files.paths[CLASSIC_PACK]};
    if (read_codes(set, file, &fault, error)) {
        if (!pack_parse_over(out, set->reading.profile->content(), file,
                             set->files.paths[CLASSIC_PACK].text, notes, error))
            return false;
        if (code_table_check(&set->codes, out->content, &fault, error))
            return true;
    }
    pack_fail(out, fault, notes, error);
    pack_free(out);
    return false;
}

bool classic_set_read_pack(ClassicSet *set, Pack *out, LevelNotes *notes, Error *error)
{
    *out = (Pack){.content = set->reading.profile->content()};
    if (!out->content || !classic_files_have(&set->files, CLASSIC_PACK))
        return out->content || error_no_memory(error);
    Buffer file;
    bool done = classic_files_read(&file, &set->files, CLASSIC_PACK, error) &&
                parse_pack(set, out, buffer_bytes(&file), notes, error);
    buffer_free(&file);
    return done;
}

void classic_set_close(ClassicSet *set)
{
    if (set) {
        buffer_free(&set->maps);
        classic_census_free(&set->census);
        code_table_free(&set->codes);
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
    bool done = code_table_build_level(out, &planes, number, reading, error);
    if (notes)
        classic_note_level(notes, &planes, reading);
    classic_planes_free(&planes);
    if (done)
        out->name = set->archive.slots[number - 1].name;
    return done;
}

bool classic_set_load(Level *out, LevelNotes *notes, const ClassicSet *set, int number,
                      const Content *content, Error *error)
{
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
    ClassicLevel level = set->reading.profile->level(number, set->reading.registered);
    if (set->reading.in_order) {
        level.floor = number;
        level.progression = (Progression){0};
    }
    return level;
}

// As in "Wolf1 Map1", which most fan sets keep.
static bool is_editors_name(const char *name)
{
    static const char start[] = "wolf";
    return !name[0] ||
           (text_starts_any_case(name, start) && strspn(name + sizeof start - 1, "0123456789") > 0);
}

Name classic_set_level_title(const ClassicSet *set, int number)
{
    ClassicLevel level = classic_set_level(set, number);
    const char *name = set->archive.slots[number - 1].name.text;
    const char *joint = is_editors_name(name) ? "" : ": ";
    Name title;
    if (level.episode)
        text_format(title.text, sizeof title.text, "Episode %d, floor %d%s%s", level.episode,
                    level.floor, joint, joint[0] ? name : "");
    else
        text_format(title.text, sizeof title.text, "Floor %d%s%s", level.floor, joint,
                    joint[0] ? name : "");
    return title;
}
