#include "game/scorecard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/level_fields.h"

const char *const category_names[CATEGORY_COUNT + 1] = {"any%", "100%", "pacifist", "knife only"};
const char *const aid_names[AID_COUNT] = {"saves", "rewind", "god", "at", "reload", "inspect"};

static bool open_leg(Scorecard *card, const Game *game, int32_t start_tics, Error *error)
{
    Leg *legs = array_grow(card->legs, card->leg_count, sizeof *legs);
    if (!legs)
        return error_no_memory(error);
    card->legs = legs;
    legs[card->leg_count++] = (Leg){
        .level_number = game->level_number,
        .name = game->level.name,
        .hash = level_hash(&game->level),
        .start_tics = start_tics,
        .end_tics = start_tics,
        .found = game->world->found,
        .total = game->world->total,
        .finished = game->state == GAME_LEVEL_DONE,
    };
    return true;
}

bool scorecard_start(Scorecard *out, const Game *game, RunGoal goal, Error *error)
{
    *out = (Scorecard){.goal = goal, .open_categories = (1U << CATEGORY_COUNT) - 1};
    return open_leg(out, game, game->run_tics, error);
}

void scorecard_free(Scorecard *card)
{
    free(card->legs);
    *card = (Scorecard){0};
}

static unsigned categories_ruled_out(const Event *event)
{
    if (event->type == EVENT_ENEMY_HIT)
        return 1U << CATEGORY_PACIFIST;
    bool fires = event->type == EVENT_PLAYER_ATTACKS && event->subject != WEAPON_KNIFE;
    return fires ? 1U << CATEGORY_KNIFE : 0;
}

static bool has_everything(const Leg *leg)
{
    return leg->found.kills >= leg->total.kills && leg->found.secrets >= leg->total.secrets &&
           leg->found.treasure >= leg->total.treasure;
}

bool scorecard_follow(Scorecard *card, const Game *game, const Events *events, Error *error)
{
    if (scorecard_leg(card)->finished &&
        !open_leg(card, game, scorecard_leg(card)->end_tics, error))
        return false;
    for (int i = 0; events && i < events->count; i++)
        card->open_categories &= ~categories_ruled_out(&events->list[i]);

    Leg *leg = &card->legs[card->leg_count - 1];
    leg->end_tics = game->run_tics;
    leg->found = game->world->found;
    leg->total = game->world->total;
    leg->deaths += game->state == GAME_DIED || game->state == GAME_OVER;
    leg->finished = game->state == GAME_LEVEL_DONE || game->state == GAME_WON;
    if (leg->finished && !has_everything(leg))
        card->open_categories &= ~(1U << CATEGORY_EVERYTHING);
    card->finished = card->goal == GOAL_LEVEL ? leg->finished : game->state == GAME_WON;
    return true;
}

static ClockText format_clock(const char *sign, int32_t tics, bool always_minutes)
{
    ClockText out;
    int seconds = tics / TICS_PER_SECOND;
    int hundredths = tics % TICS_PER_SECOND * 100 / TICS_PER_SECOND;
    if (seconds >= 3600)
        snprintf(out.text, sizeof out.text, "%s%d:%02d:%02d.%02d", sign, seconds / 3600,
                 seconds / 60 % 60, seconds % 60, hundredths);
    else if (seconds >= 60 || always_minutes)
        snprintf(out.text, sizeof out.text, "%s%d:%02d.%02d", sign, seconds / 60, seconds % 60,
                 hundredths);
    else
        snprintf(out.text, sizeof out.text, "%s%d.%02d", sign, seconds, hundredths);
    return out;
}

ClockText clock_text(int32_t tics)
{
    return format_clock("", tics, true);
}

ClockText clock_difference_text(int32_t tics)
{
    return format_clock(tics < 0 ? "-" : "+", abs(tics), false);
}

Name names_of_bits(unsigned bits, const char *const *names, int count)
{
    Name list = {""};
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        if (bits >> i & 1)
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? ", " : "", names[i]);
    }
    return list;
}

const char *rules_name(Rules rules)
{
    if (rules == RULES_CLASSIC)
        return "classic";
    bool all_up_to_some_mend = (rules & (rules + 1)) == 0;
    return all_up_to_some_mend && rules_have(rules, MEND_KEEP_INVENTORY) ? "modern" : "custom";
}
