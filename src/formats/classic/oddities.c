#include "formats/classic/oddities.h"

#include "core/text/text.h"
#include "formats/classic/codes.h"

enum {
    MOST_TOLD_SINGLY = 4, // a level with more unknown codes gets one warning for all
    MOST_LISTED = 12,
    LAST_ITEM_OF_ANY_GAME = 74,
};

static CodeRole role_of(int plane, int code)
{
    if (plane == PLANE_OBJECTS)
        return ROLE_OBJECT;
    return code_is_wall(code) ? ROLE_WALL : ROLE_FLOOR;
}

static bool is_known(const ClassicReading *reading, int plane, int code)
{
    Thing thing;
    if (code_table_find(reading->codes, plane, code))
        return true;
    if (plane == PLANE_OBJECTS)
        return code == 0 || code_is_start(code) || classic_thing(reading->profile, code, &thing) ||
               (code >= CODE_FIRST_TURN && code <= CODE_VICTORY);
    if (code_is_wall(code))
        return code <= CODE_LAST_USUAL_WALL || code == CODE_DEAD_SWITCH ||
               (code < CODE_FIRST_DOOR && code <= reading->wall_count);
    return code != 0 && code <= CODE_LAST_USUAL_AREA;
}

typedef struct {
    int plane, code;
    Point tile;
} Unknown;

static void note_singly(LevelNotes *notes, const Unknown *unknown)
{
    static const char *const fates[ROLE_COUNT] = {"taken for a wall", "taken for floor",
                                                  "left out"};
    notes_warn(notes, unknown->tile, (TextPlace){0},
               "unknown %s code %d is %s, here and wherever else it is used; [codes] in a "
               "pack.txt can give it a meaning",
               unknown->plane == PLANE_WALLS ? "wall" : "object", unknown->code,
               fates[role_of(unknown->plane, unknown->code)]);
}

static void note_together(LevelNotes *notes, const Unknown *listed, int count)
{
    Buffer list = {0};
    for (int i = 0; i < min_int(count, MOST_LISTED); i++)
        buffer_print(&list, "%s%s %d", i ? ", " : "",
                     code_role_names[role_of(listed[i].plane, listed[i].code)], listed[i].code);
    if (!list.failed)
        notes_warn(notes, listed->tile, (TextPlace){0},
                   "%d unknown codes are left out, or taken for plain wall or floor: %s%s", count,
                   (char *)list.data, count > MOST_LISTED ? " and more" : "");
    buffer_free(&list);
}

static void note_starts(LevelNotes *notes, const ClassicPlanes *planes)
{
    Point start = NO_TILE;
    for (int i = 0; i < planes->width * planes->height; i++) {
        Point at = {i % planes->width, i / planes->width};
        if (!code_is_start(planes->objects[i]))
            continue;
        if (start.x >= 0)
            notes_warn_of_ignored_start(notes, start, at);
        start = at;
    }
}

void classic_note_level(LevelNotes *notes, const ClassicPlanes *planes,
                        const ClassicReading *reading)
{
    uint8_t seen[PLANE_COUNT][CLASSIC_CODE_COUNT / 8] = {{0}};
    Unknown listed[MOST_LISTED];
    int count = 0;
    for (int i = 0; i < PLANE_COUNT * planes->width * planes->height; i++) {
        int plane = i % PLANE_COUNT;
        int tile = i / PLANE_COUNT;
        int code = plane == PLANE_WALLS ? planes->walls[tile] : planes->objects[tile];
        if (seen[plane][code / 8] >> code % 8 & 1)
            continue;
        seen[plane][code / 8] |= (uint8_t)(1 << code % 8);
        if (!is_known(reading, plane, code) && count++ < MOST_LISTED)
            listed[count - 1] =
                (Unknown){plane, code, {tile % planes->width, tile / planes->width}};
    }
    if (count > MOST_TOLD_SINGLY)
        note_together(notes, listed, count);
    for (int i = 0; i < count && count <= MOST_TOLD_SINGLY; i++)
        note_singly(notes, &listed[i]);
    note_starts(notes, planes);
}

// Editors leave 0 where nothing has been drawn, so that is no sign of another engine.
static bool lacks_meaning(const ClassicSet *set, int plane, int code)
{
    return code != 0 && classic_census_tiles(&set->census, plane, code) > 0 &&
           !is_known(&set->reading, plane, code);
}

static void note_codes(LevelNotes *notes, const ClassicSet *set)
{
    int codes[PLANE_COUNT] = {0};
    unsigned long tiles = 0;
    int highest = 0;
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        for (int code = 0; code < set->census.code_ends[plane]; code++) {
            if (!lacks_meaning(set, plane, code))
                continue;
            codes[plane]++;
            tiles += classic_census_tiles(&set->census, plane, code);
            highest = max_int(highest, code);
        }
    }
    // One stray item is a slip, and shareware 1.0 itself has one.
    if (tiles == 0 || (tiles == 1 && codes[PLANE_OBJECTS] && highest <= LAST_ITEM_OF_ANY_GAME))
        return;
    int count = codes[PLANE_WALLS] + codes[PLANE_OBJECTS];
    notes_warn(notes, NO_TILE, (TextPlace){0},
               "these maps seem made for a changed engine: %d of their codes, on %lu %s, %s "
               "nothing in %s, so %s; [codes] in a pack.txt can give them meanings, and \"ironkeep "
               "check MAPS --codes\" prints one to fill in",
               count, tiles, tiles == 1 ? "tile" : "tiles", count == 1 ? "means" : "mean",
               set->reading.profile->title,
               codes[PLANE_OBJECTS] ? "a level may lack enemies, items or its way on"
                                    : "those are plain wall or floor");
}

static void note_choice_of_game(LevelNotes *notes, const ClassicSet *set)
{
    const ClassicIdentity *identity = &set->identity;
    const ClassicProfile *by_name = classic_profile_of_extension(set->files.extension);
    bool overrules =
        identity->evidence == EVIDENCE_CODES && by_name && by_name != identity->profile;
    if (overrules || identity->evidence == EVIDENCE_GUESS)
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "it is read as %s, going only by the codes in its maps; if that is wrong, say "
                   "\"game = %s\" under [codes] in a pack.txt",
                   identity->profile->title,
                   classic_profiles[identity->profile->game == CLASSIC_WOLFENSTEIN]->word);
}

void classic_note_set(LevelNotes *notes, const ClassicSet *set)
{
    const ClassicIdentity *identity = &set->identity;
    note_codes(notes, set);
    if (identity->sprite_count > 0 && !identity->release && !set->codes.states_sprites)
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "its %d sprites are numbered in a way that only its own engine knows, so the "
                   "enemies, items, weapons and sounds are Ironkeep's; the walls are its own",
                   identity->sprite_count);
    if (set->reading.in_order)
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "it has more levels than the %d of %s, so they are played in order, with no "
                   "secret ones",
                   identity->profile->level_count, identity->profile->title);
    if (classic_files_have(&set->files, CLASSIC_GAMEDICT))
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "%s is another engine's and is not read, so the order of levels, their colours "
                   "and their music are those of %s",
                   path_name(set->files.paths[CLASSIC_GAMEDICT].text), identity->profile->title);
    note_choice_of_game(notes, set);
    if (set->files.set_count > 1)
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "there are %d sets of maps here, and %s was chosen; name another's MAPHEAD file "
                   "to use that",
                   set->files.set_count, path_name(set->files.paths[CLASSIC_MAPHEAD].text));
}

void classic_write_codes_stub(Buffer *out, const ClassicSet *set)
{
    const ClassicCensus *census = &set->census;
    buffer_print(out,
                 "; For the " PACK_FILE_NAME " beside the maps. Put a phrase in place of each ?, "
                 "as in\n; \"guard north\", \"door gold\" or \"nothing\". A line with a ? changes "
                 "nothing.\n[codes]\ngame = %s\n",
                 set->reading.profile->word);
    for (int plane = PLANE_OBJECTS; plane >= PLANE_WALLS; plane--) {
        for (int code = 0; code < census->code_ends[plane]; code++) {
            const CodeUse *use = &census->uses[plane][code];
            if (lacks_meaning(set, plane, code))
                buffer_print(out, "%s %d = ? ; %lu %s, first on level %d at %d,%d\n",
                             code_role_names[role_of(plane, code)], code, (unsigned long)use->tiles,
                             use->tiles == 1 ? "tile" : "tiles", use->level, use->x, use->y);
        }
    }
}
