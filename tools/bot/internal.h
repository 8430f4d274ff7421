// The inside of the bot: what it keeps between steps, and what its parts ask of each other.
// The senses say what is there, a fight or a task turns that into an intent, and the controls turn
// the intent into a command.
#pragma once
#include "bot/bot.h"
#include "bot/geometry.h"
#include "bot/guide.h"
#include "bot/router.h"
#include "bot/weapon_rating.h"
#include "core/random.h"
#include "sim/roles.h"

enum { CONTACTS_MOST = 32, ABANDONED_MOST = 16 };

typedef struct {
    bool moves;
    Point destination;
    int pace;
    int32_t heading;  // to look along
    bool keeps_still; // neither walks nor turns
    bool fires, uses, slows_time;
    bool uses_subject; // of its task
    uint8_t weapons;   // as in a Command
} Intent;

// An enemy or a missile that has been noticed.
typedef struct {
    uint32_t id;
    uint32_t first_step, last_step;
    const Actor *actor; // in this step's world
    bool in_sight;
    Point tile; // where it was in the last step
} Contact;

typedef enum {
    TASK_NONE,
    TASK_WALK,  // onto the tile
    TASK_USE,   // the subject, from the tile
    TASK_WATCH, // likewise
    TASK_SHOOT, // likewise
    TASK_ENTER, // likewise
    TASK_TAKE,  // what lies there, likewise
} TaskKind;

typedef struct {
    TaskKind kind;
    Point tile;
    Point subject; // a tile
    Point aim;
    int weapon;
    bool urgent; // worth running for under fire
} Task;

// The nearest task that has been offered so far.
typedef struct {
    Bot *bot;
    Task task;
    int32_t cost;
} Choice;

typedef struct {
    Point tile;
    uint32_t until_step;
} Abandoned;

struct Bot {
    Manner manner;
    Random random;
    Router router;
    Guide *guide; // NULL unless the level is scripted
    WeaponRating ratings[MOST_WEAPONS];
    const World *world; // during a call

    // What follows is forgotten when it starts afresh.
    struct Memory {
        uint32_t next_step;
        Contact contacts[CONTACTS_MOST];
        int contact_count;

        Task task;
        bool off_trail;         // a fight has taken it elsewhere
        uint32_t plan_step;     // when to think again
        uint32_t progress_step; // when it last got anywhere
        Point progress_position;
        Abandoned abandoned[ABANDONED_MOST]; // tasks that came to nothing
        int abandoned_count;

        Point last_tile, used; // in the last step
        int32_t firings;       // as the world had them then

        uint32_t target_id;
        uint32_t target_step;    // when it last had one in sight
        int stalled_tics;        // with a target but no shot
        int bided_tics;          // holding its fire
        uint32_t ceasefire_step; // until which it takes none
        Direction footwork;
        uint32_t footwork_step; // when to choose again
        bool hiding;

        int attacks[MOST_WEAPONS]; // that it has begun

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

static inline int bot_weapon_count(const Bot *bot)
{
    return content_count(bot->world->content, DEF_WEAPON);
}

static inline const WeaponDef *bot_weapon(const Bot *bot, int weapon)
{
    return weapon_def(bot->world->content, weapon);
}

static inline bool bot_weapon_explodes(const Bot *bot, int weapon)
{
    return weapon_is_explosive(bot->world->content, bot_weapon(bot, weapon));
}

static inline bool bot_answers(const Bot *bot)
{
    return bot->manner != MANNER_STANDING;
}

// answers.c: to enemies with roles
int answer_urgency(const Bot *bot, const Actor *actor); // as if it were so many tiles nearer
bool answer_is_to_chase(const Bot *bot, const Actor *actor);
bool answer_holds_fire(const Bot *bot, const Actor *target);
int32_t answer_range(const Bot *bot, const Actor *target, int32_t usual);
int answer_charge_for(const Bot *bot, Point at, const Actor *target);
void find_answers(Choice *choice); // a lever that drops a shield, or a runner to catch

// reflexes.c: each is false if it is not called for
bool reflex_parry(Bot *bot, const Actor *target, Intent *intent);
bool reflex_find_gap(Bot *bot, Intent *intent);

// senses.c
void senses_update(Bot *bot);
bool contact_has_registered(const Bot *bot, const Contact *contact);
bool actor_is_drifter(const World *world, const Actor *actor);
bool actor_is_boss(const World *world, const Actor *actor);
bool actor_is_foe(const World *world, const Actor *actor); // alive, and able to fight
bool actor_is_worth_killing(const World *world,
                            const Actor *actor); // or a target that wins or drops
uint32_t reaction_tics(const Bot *bot);

// tasks.c: chooses what is most worth doing, and lays the route there
void task_plan(Bot *bot);
void task_offer(Choice *choice, Task task);
void task_abandon(Bot *bot);
void offer_view_of(Choice *choice, Point position); // for one that cannot be walked up to
void find_keys(Choice *choice);
void find_secrets(Choice *choice);

// errands.c: the guide's next move, at any time or only if it is against the clock
void find_errand(Choice *choice);
void find_race(Choice *choice);
bool errand_is_to_kill(const Bot *bot, const Actor *actor);
void errands_observe(Bot *bot); // in each step

// supplies.c and demolition.c: more kinds of task
void find_supplies(Choice *choice);
void find_cracked_walls(Choice *choice);
void find_kegs(Choice *choice);               // for when one may be in the way
void find_breakables(Choice *choice);         // likewise
void find_target(Choice *choice, Point tile); // a keg or a cracked wall

// hazards.c: how bad a place is for things that can only be kept away from
int hazard_at(const Bot *bot, Point at);
bool hazard_is_pressing(const Bot *bot);

// travel.c
bool way_is_open(const Bot *bot, Point to,
                 int32_t radius); // clear, and past no tile that is shunned
Intent travel_on_task(Bot *bot);
Intent travel_along_route(Bot *bot);

// fight.c: false if there is nothing to fight or dodge
bool fight(Bot *bot, Intent *intent);

// footwork.c: where to step in a fight. The target may be NULL.
void footwork_step(Bot *bot, const Actor *target, int32_t range, Intent *intent);
bool footwork_take_cover(Bot *bot, const Actor *from, Intent *intent);

// weapon_choice.c: the weapon for the job
void weapons_rate(Bot *bot, const Content *content);
bool weapons_can_choose(const Bot *bot, int weapon);
bool weapons_have_a_gun(const Bot *bot);
bool weapons_can_engage(const Bot *bot, const Actor *target);
int weapons_choose(const Bot *bot, const Actor *target);
int32_t weapons_best_range(const Bot *bot, const Actor *target);
uint8_t weapons_key_for(const Bot *bot, int weapon); // to press in this step, as in a Command

// trigger.c: aims, and fires once that would hit and do the bot no harm
void trigger_attack(Bot *bot, const Actor *target, Intent *intent);
void trigger_fire_at(Bot *bot, int weapon, Point aim, Intent *intent);
void trigger_follow_through(const Bot *bot, Intent *intent);
bool line_of_fire_is_clear(const World *world, const WeaponDef *def, Point from, Point to);
bool tile_has_keg(const World *world,
                  Point tile); // any item that explodes or breaks when it is shot
bool keg_is_near(const World *world, Point at, int32_t within);

// controls.c
Command controls_carry_out(Bot *bot, Intent intent);
