#include "game/scorecard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        .exit = game->state == GAME_LEVEL_DONE ? (Outcome)game->world->outcome : OUTCOME_NONE,
        .course_hash = level_course_hash(&game->level, game->setup.difficulty),
        .ballistic = game->world->ballistic,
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

static unsigned categories_ruled_out(const Content *content, const Event *event)
{
    if (event->type == EVENT_ENEMY_HIT)
        return enemy_fights(actor_def(content, event->subject)) ? 1U << CATEGORY_PACIFIST : 0;
    bool fires = event->type == EVENT_PLAYER_ATTACKS &&
                 weapon_def(content, event->subject)->firing != FIRING_STAB;
    return fires ? 1U << CATEGORY_BLADE : 0;
}

// The tally alone cannot tell: under the classic rules, each stage of a boss counts as a kill.
static bool has_enemy_left(const World *world)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        const ActorDef *def = actor_def(world->content, actor->kind);
        if (enemy_fights(def) &&
            (actor->shootable ||
             (def->becomes != NO_KIND && actor_phase(world->content, actor)->tics != ENDLESS)))
            return true;
    }
    return false;
}

static bool has_everything(const World *world)
{
    return world->found.kills >= world->total.kills &&
           world->found.secrets >= world->total.secrets &&
           world->found.treasure >= world->total.treasure && !has_enemy_left(world);
}

bool scorecard_follow(Scorecard *card, const Game *game, const Events *events, Error *error)
{
    if (scorecard_leg(card)->finished &&
        !open_leg(card, game, scorecard_leg(card)->end_tics, error))
        return false;
    for (int i = 0; events && i < events->count; i++)
        card->open_categories &= ~categories_ruled_out(game->world->content, &events->list[i]);

    Leg *leg = &card->legs[card->leg_count - 1];
    leg->end_tics = game->run_tics;
    leg->found = game->world->found;
    leg->total = game->world->total;
    leg->deaths += game->state == GAME_DIED || game->state == GAME_OVER;
    leg->finished = game->state == GAME_LEVEL_DONE || game->state == GAME_WON;
    leg->exit = leg->finished ? (Outcome)game->world->outcome : OUTCOME_NONE;
    if (leg->finished && !has_everything(game->world))
        card->open_categories &= ~(1U << CATEGORY_EVERYTHING);
    leg->open_categories = card->open_categories;
    card->finished = card->goal == GOAL_LEVEL ? leg->finished : game->state == GAME_WON;
    return true;
}

static int64_t shown_hundredths(int32_t tics)
{
    return (int64_t)tics * 100 / TICS_PER_SECOND;
}

static ClockText format_clock(const char *sign, int64_t all_hundredths, bool always_minutes)
{
    ClockText out;
    int seconds = (int)(all_hundredths / 100);
    int hundredths = (int)(all_hundredths % 100);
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
    return format_clock("", shown_hundredths(tics), true);
}

ClockText real_time_text(int64_t milliseconds)
{
    return format_clock("", milliseconds / 10, true);
}

ClockText clock_difference_text(int32_t tics, int32_t against)
{
    int64_t difference = shown_hundredths(tics) - shown_hundredths(against);
    return format_clock(difference < 0 ? "-" : "+", llabs(difference), false);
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
