#include "formats/episodes.h"

#include <stdlib.h>
#include <string.h>

#include "core/text/phrase.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "formats/level_set.h"
#include "formats/links.h"

typedef struct {
    Pack *pack;
    const LevelList *levels;
    TextPlace fault;
    Error *error;
} Resolver;

static int level_after(const LevelList *levels, int number)
{
    while (++number <= LEVEL_SET_MAX_LEVELS)
        if (levels->has(levels->context, number))
            return number;
    return 0;
}

// "3", or "level 3".
static bool is_numbered(const char *typed, const char *noun, int *out)
{
    Phrase phrase = phrase_of(typed);
    phrase_take(&phrase, noun);
    bool is_number = text_to_int(phrase.word, 0, INT32_MAX, out);
    phrase_advance(&phrase);
    return is_number && phrase.ended;
}

static bool find_level(Resolver *in, const Mention *name, int *out)
{
    const LevelList *levels = in->levels;
    in->fault = name->place;
    if (is_numbered(name->text, "level", out) || is_numbered(name->text, "floor", out))
        return levels->has(levels->context, *out) ||
               error_set(in->error, "there is no level %d", *out);
    if (levels->files->count == 0)
        return error_set(in->error, "\"%s\" is no number, and classic levels have no files to name",
                         name->text);
    return links_find_level(out, levels->files, name->text, in->error);
}

static bool add_episode(Resolver *in, int first)
{
    Pack *pack = in->pack;
    Episode *episodes = array_grow(pack->episodes, pack->episode_count, sizeof *episodes);
    if (!episodes)
        return error_no_memory(in->error);
    pack->episodes = episodes;
    episodes[pack->episode_count++] = (Episode){.first = first};
    return true;
}

static bool add_usual_episodes(Resolver *in)
{
    int length = in->levels->usual_length ? in->levels->usual_length : LEVEL_SET_MAX_LEVELS;
    int first = max_int(level_after(in->levels, 0), 1);
    for (; first; first = level_after(in->levels, (first + length - 1) / length * length))
        if (!add_episode(in, first))
            return false;
    return true;
}

static bool place_episode(Resolver *in, int index)
{
    Episode *episode = &in->pack->episodes[index];
    in->fault = episode->place;
    episode->first = level_after(in->levels, 0);
    if (!episode->first_level.text[0])
        return index == 0 || error_set(in->error, "this episode needs a \"first-level:\", with "
                                                  "a level's number or the name of its map");
    if (!find_level(in, &episode->first_level, &episode->first))
        return false;
    return index == 0 || episode->first > episode[-1].first ||
           error_set(in->error,
                     "this is level %d, and the episode above starts at level %d; list episodes "
                     "in the order of their levels, which is that of the files' names",
                     episode->first, episode[-1].first);
}

static bool place_episodes(Resolver *in)
{
    Pack *pack = in->pack;
    for (int i = 0; i < pack->episode_count; i++)
        if (!place_episode(in, i))
            return false;
    if (pack->episode_count == 0 && !add_usual_episodes(in))
        return false;
    for (int number = 0; (number = level_after(in->levels, number));)
        pack->episodes[episode_of_level(pack, number) - 1].last = number;
    for (int i = 0; i < pack->episode_count; i++)
        if (!pack->episodes[i].name.text[0])
            text_format(pack->episodes[i].name.text, sizeof(Name), "Episode %d", i + 1);
    return true;
}

// One that is not named is the one above the page. With none there, the page is the whole pack's.
static bool find_episode(Resolver *in, StoryPage *page)
{
    const Pack *pack = in->pack;
    const char *typed = page->subject.text;
    in->fault = page->subject.place;
    if (!typed[0] && !page->number)
        page->number = page->time == PAGE_OPENING ? 1 : pack->episode_count;
    if (!typed[0])
        return true;
    Spelling spelling = {.typed = typed};
    for (page->number = 1; page->number <= pack->episode_count; page->number++) {
        if (word_is(typed, pack_episode(pack, page->number)->name.text))
            return true;
        spelling_offer(&spelling, pack_episode(pack, page->number)->name.text);
    }
    if (!is_numbered(typed, "episode", &page->number))
        return spelling_refuse(&spelling, "an episode's name or number", in->error);
    return (page->number >= 1 && page->number <= pack->episode_count) ||
           error_set(in->error, "there is no episode %d", page->number);
}

static bool place_page(Resolver *in, StoryPage *page)
{
    if (page->time == PAGE_BEFORE || page->time == PAGE_AFTER)
        return find_level(in, &page->subject, &page->number);
    if (page->time != PAGE_CREDITS)
        return find_episode(in, page);
    page->number = 0;
    if (!page->title.text[0])
        page->title = name_of("Credits");
    return true;
}

bool episodes_resolve(Pack *pack, const LevelList *levels, LevelNotes *notes, Error *error)
{
    Resolver in = {pack, levels, .error = error};
    bool done = place_episodes(&in);
    for (int i = 0; done && i < pack->page_count; i++)
        done = place_page(&in, &pack->pages[i]);
    for (int i = 0; done && i < pack->secret_count; i++)
        done = find_level(&in, &pack->secrets[i].level, &pack->secrets[i].number);
    return done || pack_fail(pack, in.fault, notes, error);
}

static bool page_concerns(const StoryPage *page, const Pack *pack, int number)
{
    int episode = episode_of_level(pack, number);
    if (page->time == PAGE_OPENING)
        return page->number == episode && pack_episode(pack, episode)->first == number;
    if (page->time == PAGE_ENDING)
        return page->number == episode && pack_episode(pack, episode)->last == number;
    return page->time != PAGE_CREDITS && page->number == number;
}

void episodes_narrow(Pack *pack, int number)
{
    int kept = 0;
    for (int i = 0; i < pack->page_count; i++) {
        if (page_concerns(&pack->pages[i], pack, number)) {
            pack->pages[kept] = pack->pages[i];
            pack->pages[kept++].number = 1;
        } else {
            buffer_free(&pack->pages[i].words);
        }
    }
    pack->page_count = kept;
    int own = number ? episode_of_level(pack, number) - 1 : -1;
    for (int i = 0; i < pack->episode_count; i++)
        if (i != own)
            buffer_free(&pack->episodes[i].kit);
    pack->episodes[0] = pack->episodes[max_int(own, 0)];
    pack->episodes[0].first = pack->episodes[0].last = pack->episode_count = 1;
    pack->secret_count = 0;
}

// A link to the start of another episode can only mean that this one is over.
static void keep_link_within(int *link, const Pack *pack, int own, LevelNotes *notes)
{
    int other = *link > 0 ? episode_of_level(pack, *link) : own;
    const Episode *episode = pack_episode(pack, other);
    if (other != own && *link == episode->first)
        *link = LEVEL_NEXT_NONE;
    else if (other != own && *link <= episode->last && !pack_level_is_secret(pack, *link))
        notes_warn(notes, NO_TILE, (TextPlace){0},
                   "an exit leads out of this episode, to level %d in \"%s\"; if that is not "
                   "meant, change \"next\" or \"secret-next\"",
                   *link, episode->name.text);
}

void episode_shape_level(Level *level, const Pack *pack, int number, LevelNotes *notes)
{
    Progression *progression = &level->progression;
    int own = episode_of_level(pack, number);
    const Episode *episode = pack_episode(pack, own);
    PackSwitch pistol_starts =
        episode->pistol_starts ? episode->pistol_starts : pack->pistol_starts;
    progression->pistol_start |= pistol_starts == SWITCH_ON;
    if (!episode->place.line) // the pack names none, so the levels' own links are all there is
        return;
    // The set's last level ends the game as it is, and keeps its hash.
    if (progression->next == LEVEL_NEXT_IN_ORDER && number == episode->last &&
        own < pack->episode_count)
        progression->next = LEVEL_NEXT_NONE;
    keep_link_within(&progression->next, pack, own, notes);
    keep_link_within(&progression->secret_next, pack, own, notes);
    keep_link_within(&progression->jump_next, pack, own, notes);
    for (int i = 0; i < level->script.trigger_count; i++)
        keep_link_within(&level->script.triggers[i].next_level, pack, own, notes);
}

int episode_of_level(const Pack *pack, int number)
{
    int episode = pack->episode_count;
    while (episode > 1 && pack_episode(pack, episode)->first > number)
        episode--;
    return episode;
}

bool pack_level_is_secret(const Pack *pack, int number)
{
    for (int i = 0; i < pack->secret_count; i++)
        if (pack->secrets[i].number == number)
            return true;
    return false;
}

int pack_find_page(const Pack *pack, PageTime time, int number, int from)
{
    for (int i = from; i < pack->page_count; i++)
        if (pack->pages[i].time == time && pack->pages[i].number == number)
            return i;
    return -1;
}
