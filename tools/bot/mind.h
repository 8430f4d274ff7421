// The inside of the bot: what it keeps between steps, and what its parts ask of each other.
// The senses say what is there, a fight or an errand turns that into an intent, and the hands turn
// the intent into a command.
#pragma once
#include "bot/bot.h"
#include "bot/geometry.h"
#include "bot/route.h"
#include "core/random.h"

enum { CONTACTS_MOST = 32, SHUNNED_MOST = 16 };

typedef struct {
    bool moves;
    Point destination;
    int pace;
    int32_t heading; // to look along
    bool fires, uses;
    uint8_t weapons; // as in a Command
} Intent;

// An enemy or a missile that has been noticed.
typedef struct {
    uint32_t id;
    uint32_t first_step, last_step;
    const Actor *actor; // in this step's world
    bool in_sight;
} Contact;

typedef enum {
    ERRAND_NONE,
    ERRAND_WALK,  // onto the tile
    ERRAND_USE,   // the subject, from the tile
    ERRAND_WATCH, // likewise
} ErrandKind;

typedef struct {
    ErrandKind kind;
    Point tile;
    Point subject; // a tile
    bool urgent;   // worth running for under fire
} Errand;

typedef struct {
    Point tile;
    uint32_t until_step;
} Shunned;

struct Bot {
    Manner manner;
    Random random;
    Route route;
    const World *world; // during a call

    // What follows is forgotten when it starts afresh.
    struct Memory {
        uint32_t next_step;
        Contact contacts[CONTACTS_MOST];
        int contact_count;

        Errand errand;
        uint32_t plan_step;     // when to think again
        uint32_t progress_step; // when it last got anywhere
        Point progress_position;
        Shunned shunned[SHUNNED_MOST]; // errands that came to nothing
        int shunned_count;

        uint32_t target_id;
        uint32_t target_step; // when it last had one in sight
        Direction footwork;
        uint32_t footwork_step; // when to choose again
        bool hiding;

        int32_t turn, last_heading, tremor;
        Point stride; // paces east and south
    } memory;
};

static inline Point bot_position(const Bot *bot)
{
    return bot->world->player.position;
}

static inline const Inventory *bot_inventory(const Bot *bot)
{
    return &bot->world->player.inventory;
}

// senses.c
void senses_update(Bot *bot);
bool contact_has_registered(const Bot *bot, const Contact *contact);
bool actor_is_wraith(const Actor *actor);
bool actor_is_boss(const Actor *actor);

// errands.c: chooses what is most worth doing, and lays the route there
void errand_plan(Bot *bot);
void errand_abandon(Bot *bot);

// travel.c
Intent travel_on_errand(Bot *bot);
Intent travel_along_route(Bot *bot);

// fight.c: false if there is nothing to fight or dodge
bool fight(Bot *bot, Intent *intent);

// footwork.c: where to step in a fight. The target may be NULL.
void footwork_step(Bot *bot, const Actor *target, int32_t range, Intent *intent);
bool footwork_take_cover(Bot *bot, const Actor *from, Intent *intent);
bool footwork_must_dodge(const Bot *bot);

// arms.c
bool arms_have_a_gun(const Bot *bot);
int32_t arms_reach(const Bot *bot, const Actor *target);
int32_t arms_best_range(const Bot *bot, const Actor *target);
void arms_attack(Bot *bot, const Actor *target, Intent *intent);

// hands.c
Command hands_carry_out(Bot *bot, Intent intent);
