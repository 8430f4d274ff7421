#include "game/scorecard.h"

#include <stdlib.h>

#include "game/level_hashes.h"

const char *const category_names[CATEGORY_COUNT + 1] = {"any%", "100%", "pacifist", "knife only"};
const char *const aid_names[AID_COUNT] = {"saves",   "rewind",        "god",      "at",
                                          "reload",  "inspect",       "takeover", "slow-motion",
                                          "overlay", "tool-assisted", "restart",  "difficulty"};

static bool open_leg(Scorecard *card, const Game *game, int32_t start_tics, Error *error)
{
    Leg *legs = array_grow(card->legs, card->leg_count, sizeof *legs);
    if (!legs)
        return error_no_memory(error);
    card->legs = legs;
    card->earlier_deaths += card->leg_count ? legs[card->leg_count - 1].deaths : 0;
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
        .next_level = game->world->script.next_level,
        .course_hash = level_course_hash(&game->level, game->setup.difficulty),
        .arsenal = level_arsenal_hash(&game->level),
        .ballistic = game->world->ballistic,
    };
    return true;
}

bool scorecard_start(Scorecard *out, const Game *game, RunGoal goal, Error *error)
{
    *out = (Scorecard){.goal = goal,
                       .open_categories = (1U << CATEGORY_COUNT) - 1,
                       .earlier_deaths = game->deaths};
    return open_leg(out, game, game->run_tics, error);
}

void scorecard_free(Scorecard *card)
{
    free(card->legs);
    *card = (Scorecard){0};
}

static void rule_out(Scorecard *card, Category category, const Game *game, const char *culprit)
{
    if (card->open_categories >> category & 1)
        card->misses[category] =
            (Miss){card->leg_count - 1, game->run_tics, name_in_sentence(culprit)};
    card->open_categories &= ~(1U << category);
}

static void judge_event(Scorecard *card, const Game *game, const Event *event)
{
    const Content *content = game->world->content;
    if (event->type == EVENT_ENEMY_HIT && enemy_fights(actor_def(content, event->subject)))
        rule_out(card, CATEGORY_PACIFIST, game, content_name(content, DEF_ENEMY, event->subject));
    if (event->type == EVENT_PLAYER_ATTACKS &&
        weapon_def(content, event->subject)->firing != FIRING_STAB)
        rule_out(card, CATEGORY_BLADE, game, content_name(content, DEF_WEAPON, event->subject));
}

// The tally alone cannot tell: under the classic rules, each stage of a boss counts as a kill.
static bool has_enemy_left(const World *world)
{
    for (int i = 0; i < world->actors.count; i++) {
        const Actor *actor = &world_actors(world)[i];
        const ActorDef *def = actor_def(world->content, actor->kind);
        if (enemy_fights(def) && world_counts_thing(world, actor->thing) &&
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
        judge_event(card, game, &events->list[i]);

    Leg *leg = &card->legs[card->leg_count - 1];
    leg->end_tics = game->run_tics;
    leg->found = game->world->found;
    leg->total = game->world->total;
    leg->deaths = game->deaths - card->earlier_deaths;
    leg->finished = game->state == GAME_LEVEL_DONE || game->state == GAME_WON;
    leg->exit = leg->finished ? (Outcome)game->world->outcome : OUTCOME_NONE;
    leg->next_level = game->world->script.next_level;
    if (leg->finished && !has_everything(game->world))
        rule_out(card, CATEGORY_EVERYTHING, game, "");
    leg->open_categories = card->open_categories;
    card->finished = card->goal == GOAL_LEVEL ? leg->finished : game->state == GAME_WON;
    return true;
}

void scorecard_go_back(Scorecard *card, const Game *game)
{
    Error none; // only a new leg can fail
    for (Category category = 0; category < CATEGORY_COUNT; category++)
        if (card->misses[category].tics > game->run_tics)
            card->open_categories |= 1U << category;
    card->legs[card->leg_count - 1].finished = false;
    scorecard_follow(card, game, NULL, &none);
}
