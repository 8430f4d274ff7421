#include "formats/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "formats/level_set.h"
#include "formats/map_file.h"

size_t stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

// As people count: "2-cellar" comes before "10-roof".
static int compare_counting(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    while (*a && *b) {
        if (strspn(a, "0123456789") && strspn(b, "0123456789")) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size_t a_digits = strspn(a, "0123456789");
            size_t b_digits = strspn(b, "0123456789");
            int order =
                a_digits == b_digits ? strncmp(a, b, a_digits) : (int)a_digits - (int)b_digits;
            if (order != 0)
                return order;
            a += a_digits;
            b += b_digits;
        } else if (text_equals_any_case((char[]){*a, 0}, (char[]){*b, 0})) {
            a++;
            b++;
        } else {
            break;
        }
    }
    int order = text_compare_any_case(a, b);
    return order ? order : strcmp(*(char *const *)left, *(char *const *)right);
}

static bool take_name(Listing *into, char **name)
{
    char **names = array_grow(into->names, into->count, sizeof *names);
    if (!names)
        return false;
    into->names = names;
    names[into->count++] = *name;
    *name = NULL;
    return true;
}

// Whether the file is one of the first `count` maps in another form: "1.json" beside "1.tmx".
static bool is_made_from(const Listing *maps, int count, const char *name)
{
    size_t length = stem_length(name);
    for (int i = 0; i < count; i++)
        if (strncmp(maps->names[i], name, length) == 0 &&
            (stem_length(maps->names[i]) == length || maps->names[i][length] == '\0'))
            return true;
    return false;
}

bool campaign_gather(Campaign *out, const char *folder, Listing *listing, Error *error)
{
    *out = (Campaign){.folder = path_of(folder)};
    Listing *maps = &out->maps;
    bool done = true;
    for (int i = 0; done && i < listing->count; i++) {
        char **name = &listing->names[i];
        if (map_file_has_ending(*name) && !tree_is_folder(path_join(folder, *name).text))
            done = take_name(maps, name);
    }
    int originals = maps->count;
    for (int i = 0; done && i < listing->count && originals <= LEVEL_SET_MAX_LEVELS; i++) {
        char **name = &listing->names[i];
        MapFileKind kind = *name ? map_file_kind(path_join(folder, *name).text) : MAP_FILE_NONE;
        if (kind != MAP_FILE_NONE && !is_made_from(maps, originals, *name))
            done = take_name(kind == MAP_FILE_JSON_XML ? maps : &out->unplayed, name);
    }
    listing_free(listing);
    if (maps->count > 1)
        qsort(maps->names, (size_t)maps->count, sizeof *maps->names, compare_counting);
    return done || error_no_memory(error);
}

void campaign_free(Campaign *campaign)
{
    listing_free(&campaign->maps);
    listing_free(&campaign->unplayed);
}

static void explain_unplayed(const char *name, Error *out)
{
    if (text_ends_any_case(name, ".txt"))
        error_format(out, "\"%s\" is not played; take \".txt\" off its name", name);
    else
        error_format(out, "\"%s\" is not played, as it is Tiled's export for other engines; %s",
                     name, map_file_export_advice);
}

bool campaign_check(const Campaign *campaign, Error *error)
{
    const char *folder = campaign->folder.text;
    int count = campaign->maps.count;
    if (count == 0 && campaign->unplayed.count > 0) {
        explain_unplayed(campaign->unplayed.names[0], error);
        return error_prefix(error, "%s: there is no map here: ", folder);
    }
    if (count == 0)
        return error_set(error, "%s: there is no .map, .tmx, .tmj, MAPHEAD or GAMEMAPS file here",
                         folder);
    return count <= LEVEL_SET_MAX_LEVELS ||
           error_set(error, "%s: there are %d maps; the limit is %d", folder, count,
                     LEVEL_SET_MAX_LEVELS);
}

// What file managers, sync clients and people add to the name of a copy.
static bool marks_a_copy(const char *added)
{
    static const char *const words[] = {"copy",     "kopie",      "copie",  "copia", "kopia", "bak",
                                        "conflict", "conflicted", "backup", "old",   "orig"};
    for (const char *at = added; *at; at++) {
        if (at[0] == '(' && at[1] >= '0' && at[1] <= '9')
            return true;
        for (int i = 0; strchr(" -_.(", at[0]) && i < COUNT_OF(words); i++)
            if (text_starts_any_case(at + 1, words[i]) &&
                !strchr("abcdefghijklmnopqrstuvwxyz", at[1 + strlen(words[i])]))
                return true;
    }
    return false;
}

static bool is_copy(const char *name, const char *original)
{
    size_t length = stem_length(original);
    if (strncmp(name, original, length) != 0 || stem_length(name) < length)
        return text_starts_any_case(name, "copy of ") && strcmp(name + 8, original) == 0;
    if (stem_length(name) == length) // as `convert` leaves them; the later one gets the warning
        return strcmp(name, original) > 0;
    return strchr(" -_.(", name[length]) && marks_a_copy(name + length);
}

void campaign_note_strays(const Campaign *campaign, int number, LevelNotes *notes)
{
    const Listing *maps = &campaign->maps;
    for (int i = 0; i < maps->count; i++) {
        if (is_copy(maps->names[number - 1], maps->names[i])) {
            notes_warn(notes, NO_TILE, (TextPlace){0},
                       "this looks like a copy of \"%s\", but it is played as level %d; move it "
                       "out of the folder, or rename it",
                       maps->names[i], number);
            break;
        }
    }
    for (int i = 0; number == 1 && i < campaign->unplayed.count; i++) {
        Error why;
        explain_unplayed(campaign->unplayed.names[i], &why);
        notes_warn(notes, NO_TILE, (TextPlace){0}, "%s", why.text);
    }
}
