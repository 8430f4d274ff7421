#include "formats/links.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "core/tree.h"
#include "formats/map_file.h"
#include "formats/phrases/map_keys.h"

static const char *const link_keys[] = {"next", "secret-next", "jump-next"};
static const char digits[] = "0123456789";

static int *link_of(Level *level, int link)
{
    Progression *links = &level->progression;
    int *const all[] = {&links->next, &links->secret_next, &links->jump_next};
    return all[link];
}

static TextPlace place_of(LevelNotes *notes, int link)
{
    const KeyText *entry = notes_key(notes, map_key_find(link_keys[link]));
    return entry ? entry->place : (TextPlace){0};
}

// 0 if the typed name is not the file's; the higher, the more exactly it is.
static int likeness(const char *typed, const char *file)
{
    char stem[sizeof(Path)];
    text_copy(stem, sizeof stem, file);
    stem[stem_length(stem)] = '\0';
    typed += strncmp(typed, "./", 2) == 0 ? 2 : 0;
    if (strcmp(typed, file) == 0)
        return 4;
    if (strcmp(typed, stem) == 0)
        return 3;
    if (word_is(typed, stem) || word_is(typed, file))
        return 2;
    // The map has been converted since.
    return map_file_has_ending(typed) && word_is(name_of_file(typed).text, stem);
}

static bool refuse_name(const Listing *maps, const char *typed, Error *error)
{
    Spelling spelling = {.typed = typed};
    spelling_offer(&spelling, "none");
    Name nearest;
    for (int i = 0; i < maps->count; i++) {
        Name stem = name_of_file(maps->names[i]);
        spelling_offer(&spelling, stem.text);
        if (spelling.nearest == stem.text) {
            nearest = stem;
            spelling.nearest = nearest.text;
        }
    }
    return spelling_refuse(&spelling, "a level's number, or the name of a map in this folder",
                           error);
}

bool links_find_level(int *out, const Listing *maps, const char *typed, Error *error)
{
    int best = 0;
    int rival = 0;
    for (int number = 1; number <= maps->count; number++) {
        int like = likeness(typed, maps->names[number - 1]);
        if (like > best) {
            best = like;
            *out = number;
            rival = 0;
        } else if (like == best) {
            rival = number;
        }
    }
    if (best == 0)
        return refuse_name(maps, typed, error);
    return rival == 0 || error_set(error, "\"%s\" could be \"%s\" or \"%s\"; write the whole name",
                                   typed, maps->names[*out - 1], maps->names[rival - 1]);
}

// The 3 of "3-roof" or of "level03"; -1 for "roof", and for "e1m3", which has two.
static long number_in(const char *name)
{
    const char *first = name + strcspn(name, digits);
    if (!*first || (first != name && strpbrk(first + strspn(first, digits), digits)))
        return -1;
    return strtol(first, NULL, 10);
}

static void compare_with_names(LevelNotes *notes, const Listing *maps, int link, int number)
{
    if (number < 1 || number > maps->count || number_in(maps->names[number - 1]) == number)
        return;
    for (int i = 0; i < maps->count; i++) {
        const char *named = maps->names[i];
        if (number_in(named) != number)
            continue;
        size_t length = stem_length(named);
        notes_warn(notes, NO_TILE, place_of(notes, link),
                   "numbers and names disagree: level %d is \"%s\", and \"%s\" is level %d; link "
                   "by name, as in \"%s: %.*s\"",
                   number, maps->names[number - 1], named, i + 1, link_keys[link],
                   (int)(strspn(named, digits) == length ? strlen(named) : length), named);
        return;
    }
}

// Each name is looked up once, however many triggers give it. With no maps, all but the map's own
// name end the game.
static bool resolve_triggers(Script *script, LevelNotes *notes, const Listing *maps, Error *error)
{
    int *numbers = calloc((size_t)script->texts.count + 1, sizeof *numbers);
    bool done = numbers || error_no_memory(error);
    for (int i = 0; done && i < script->trigger_count; i++) {
        Trigger *trigger = &script->triggers[i];
        const char *typed = script_text(script, trigger->text);
        int *number = &numbers[trigger->text];
        if (trigger->action != DO_END || !trigger->text)
            continue;
        if (!maps)
            *number = likeness(typed, path_name(notes->file.text)) ? 1 : LEVEL_NEXT_NONE;
        else if (!*number && !links_find_level(number, maps, typed, error))
            done = notes_fail(notes, notes->file.text, trigger->place, error);
        trigger->next_level = *number;
    }
    free(numbers);
    return done;
}

bool links_resolve(Level *level, LevelNotes *notes, const Campaign *campaign, Error *error)
{
    for (int link = 0; link < COUNT_OF(link_keys); link++) {
        const char *typed = notes_key_text(notes, map_key_find(link_keys[link]));
        if (!typed)
            compare_with_names(notes, &campaign->maps, link, *link_of(level, link));
        else if (!links_find_level(link_of(level, link), &campaign->maps, typed, error))
            return notes_fail(notes, notes->file.text, place_of(notes, link), error);
    }
    return resolve_triggers(&level->script, notes, &campaign->maps, error);
}

static void warn_if_missing(LevelNotes *notes, const Listing *maps, const char *typed,
                            TextPlace place)
{
    Error why;
    int number = 0;
    if (!links_find_level(&number, maps, typed, &why))
        notes_warn(notes, NO_TILE, place, "%s", why.text);
}

static void look_beside(const Script *script, LevelNotes *notes)
{
    enum { MOST_LOOKED_FOR = 100 };
    Path folder = path_folder(notes->file.text);
    Listing listing;
    Campaign beside = {0};
    Error ignored;
    bool listed = tree_list(&listing, folder.text, &ignored) &&
                  campaign_gather(&beside, folder.text, &listing, &ignored);
    for (int link = 0; listed && link < COUNT_OF(link_keys); link++) {
        const char *typed = notes_key_text(notes, map_key_find(link_keys[link]));
        if (typed)
            warn_if_missing(notes, &beside.maps, typed, place_of(notes, link));
    }
    for (int i = 0, looked = 0; listed && i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        if (trigger->action == DO_END && trigger->text && looked++ < MOST_LOOKED_FOR)
            warn_if_missing(notes, &beside.maps, script_text(script, trigger->text),
                            trigger->place);
    }
    campaign_free(&beside);
}

bool links_resolve_alone(Level *level, LevelNotes *notes, Error *error)
{
    const Script *script = &level->script;
    bool has_names = false;
    for (int link = 0; link < COUNT_OF(link_keys); link++) {
        const char *typed = notes_key_text(notes, map_key_find(link_keys[link]));
        if (!typed)
            continue;
        *link_of(level, link) = likeness(typed, path_name(notes->file.text)) ? 1 : LEVEL_NEXT_NONE;
        has_names = true;
    }
    for (int i = 0; i < script->trigger_count; i++)
        has_names |= script->triggers[i].action == DO_END && script->triggers[i].text;
    if (has_names)
        look_beside(script, notes);
    return resolve_triggers(&level->script, notes, NULL, error);
}
