// Follows a campaign's links, to find levels that nothing leads to and rings that never end.
// Levels are mostly met in the order that they are checked in; one that is needed sooner is
// checked twice.
#include "check/check.h"

// A level that cannot be read has an error of its own, and is taken to lead to the next.
void links_note(Campaign *campaign, int number, const Level *level, const Report *report)
{
    Links *links = &campaign->links[number];
    unsigned endings = report->endings ? report->endings : 1U << ENDING_EXIT;
    links->known = true;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        links->next[ending] =
            endings >> ending & 1 ? campaign_next(campaign, number, level, ending) : NO_LINK;
    int *leaps = links->next + ENDING_COUNT;
    for (int i = campaign_leaps(leaps, campaign, number, level); ENDING_COUNT + i < MOST_LINKS; i++)
        leaps[i] = NO_LINK;
}

static const Links *links_of(Campaign *campaign, int number, Error *error)
{
    if (campaign->links[number].known)
        return &campaign->links[number];
    Level level = {0};
    Report report = {0};
    Error unreadable;
    bool loaded = level_set_load(&level, campaign->set, number, &unreadable);
    if (!loaded)
        level = (Level){0};
    bool done =
        !loaded || check_level_of(&report, &level, campaign->rules, campaign, number, error);
    links_note(campaign, number, &level, &report);
    report_free(&report);
    level_free(&level);
    return done ? &campaign->links[number] : NULL;
}

// The first level that has been reached and not followed; 0 if there is none.
static int frontier(const Campaign *campaign)
{
    for (int number = 1; number <= LEVEL_SET_MAX_LEVELS; number++)
        if (campaign->links[number].reached && !campaign->links[number].followed)
            return number;
    return 0;
}

static bool seek(Campaign *campaign, int sought, Error *error)
{
    const Pack *pack = level_set_pack(campaign->set);
    for (int i = 0; i < pack->episode_count; i++)
        campaign->links[pack->episodes[i].first].reached = true;
    for (int number; !campaign->links[sought].reached && (number = frontier(campaign));) {
        const Links *links = links_of(campaign, number, error);
        if (!links)
            return false;
        campaign->links[number].followed = true;
        for (int link = 0; link < MOST_LINKS; link++)
            if (links->next[link] > 0)
                campaign->links[links->next[link]].reached = true;
    }
    return true;
}

// Whether play comes back to the level, and can never come to an end from it.
static bool find_ring(bool *is_ring, Campaign *campaign, int first, Error *error)
{
    bool met[LEVEL_SET_MAX_LEVELS + 1] = {false};
    int queue[LEVEL_SET_MAX_LEVELS + 2] = {first};
    for (int head = 0, count = 1; head < count && !met[LINK_TO_THE_END]; head++) {
        const Links *links = links_of(campaign, queue[head], error);
        if (!links)
            return false;
        for (int link = 0; link < MOST_LINKS; link++) {
            int next = links->next[link];
            if (next != NO_LINK && !met[next]) {
                met[next] = true;
                queue[count++] = next;
            }
        }
    }
    *is_ring = met[first] && !met[LINK_TO_THE_END];
    return true;
}

static void report_unreached(Report *report, const Campaign *campaign, int number)
{
    const Links *before = &campaign->links[number - 1];
    if (before->reached && before->next[ENDING_VICTORY] == LINK_TO_THE_END)
        report_warn(report, NO_TILE,
                    "level %d cannot be reached, as the victory on level %d ends the campaign; "
                    "to go on, give that level \"next: %d\"",
                    number, number - 1, number);
    else
        report_warn(report, NO_TILE,
                    "level %d cannot be reached, as no exit that a player can get to leads to it; "
                    "name it in another level's \"next\" or \"secret-next\", or move it out",
                    number);
}

bool check_links(Report *report, Campaign *campaign, int number, Error *error)
{
    const Links *links = &campaign->links[number];
    if (!seek(campaign, number, error))
        return false;
    if (!links->reached)
        report_unreached(report, campaign, number);
    int back = 0; // every ring has a link that does not lead forward
    for (int link = 0; link < MOST_LINKS && !back; link++)
        back = links->next[link] > 0 && links->next[link] <= number ? links->next[link] : 0;
    bool is_ring = false;
    if (back && links->reached && !find_ring(&is_ring, campaign, number, error))
        return false;
    if (is_ring)
        report_warn(report, NO_TILE,
                    "the campaign never ends: level %d leads back to level %d, and play loops for "
                    "ever; give the last level \"next: none\", or an exit that leads on",
                    number, back);
    return true;
}
