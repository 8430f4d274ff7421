#include "view/sound_cues.h"

#include <math.h>
#include <stdio.h>

#include "sim/ray.h"
#include "view/effects.h"
#include "view/presence.h"

#define FULL_LOUDNESS_TILES 2.5F
#define SILENT_TILES 48.0F
#define THROUGH_A_WALL 0.55F // of the loudness
#define DOOR_AS_WALLS 0.7F
#define MOST_WALLS 2.5F // sound finds a way round more

typedef enum {
    NAMED_PLAIN,
    NAMED_BY_WEAPON,
    NAMED_BY_ITEM,
    NAMED_BY_ENEMY,
    NAMED_BY_MISSILE,
    NAMED_BY_MATERIAL
} Naming;

static const struct {
    const char *word;
    Naming naming;
    bool placed;
    bool varies;
} cues[EVENT_TYPE_COUNT] = {
    [EVENT_PLAYER_ATTACKS] = {"", NAMED_BY_WEAPON, .varies = true},
    [EVENT_PLAYER_MISSES] = {.word = "hit-wall", .varies = true},
    [EVENT_RUNS_DRY] = {.word = "dry-fire"},
    [EVENT_PLAYER_HURT] = {.word = "player-hurt", .varies = true},
    [EVENT_PLAYER_DIES] = {.word = "player-death"},
    [EVENT_PICKUP] = {.word = "pickup", .naming = NAMED_BY_ITEM},
    [EVENT_EXTRA_LIFE] = {.word = "pickup-life"},
    [EVENT_USE_NOTHING] = {.word = "use-nothing"},
    [EVENT_DOOR_OPENS] = {"door-open", .placed = true},
    [EVENT_DOOR_CLOSES] = {"door-close", .placed = true},
    [EVENT_DOOR_LOCKED] = {"door-locked", .placed = true},
    [EVENT_PUSHWALL_MOVES] = {"pushwall", .placed = true},
    [EVENT_SWITCH_THROWN] = {.word = "switch"},
    [EVENT_VICTORY] = {.word = "victory"},
    [EVENT_ENEMY_ALERTED] = {"alert", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_ATTACKS] = {"attack", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_HIT] = {"hit-flesh", .placed = true, .varies = true},
    [EVENT_ENEMY_HURT] = {"pain", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_CRIES] = {"death", NAMED_BY_ENEMY, .placed = true},
    [EVENT_MISSILE_LAUNCHED] = {"", NAMED_BY_MISSILE, .placed = true, .varies = true},
    [EVENT_MISSILE_LANDS] = {"explosion", .placed = true},
    [EVENT_BULLET_STRIKES] = {"", NAMED_BY_MATERIAL, .placed = true, .varies = true},
    [EVENT_RICOCHET] = {"ricochet", .placed = true, .varies = true},
    [EVENT_PROJECTILE_FIRED] = {"dart", .placed = true, .varies = true},
    [EVENT_PROJECTILE_BOUNCES] = {"grenade-bounce", .placed = true, .varies = true},
    [EVENT_PROJECTILE_SHATTERS] = {"hit-wall", .placed = true, .varies = true},
    [EVENT_BLAST] = {"blast", .placed = true, .varies = true},
    [EVENT_PARRY] = {.word = "parry"},
    [EVENT_SHOT_DOWN] = {"shot-down", .placed = true},
    [EVENT_WALL_BREAKS] = {"wall-crumble", .placed = true, .varies = true},
    [EVENT_TIME_SLOWS] = {.word = "slow-start"},
    [EVENT_TIME_RESUMES] = {.word = "slow-end"},
};

static const char *const pickup_words[ITEM_KIND_COUNT] = {
    [ITEM_DOG_FOOD] = "food",   [ITEM_MEAL] = "food",      [ITEM_GORE] = "gore",
    [ITEM_BLOOD_POOL] = "gore", [ITEM_CLIP] = "ammo",      [ITEM_USED_CLIP] = "ammo",
    [ITEM_GOLD_KEY] = "key",    [ITEM_SILVER_KEY] = "key", [ITEM_LIFE_ORB] = "life",
};

static const char *const strike_sounds[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = "hit-wall", [MATERIAL_WOOD] = "hit-wood", [MATERIAL_STEEL] = "hit-steel"};

static bool is_silent(const Event *event)
{
    return !cues[event->type].word ||
           (event->type == EVENT_PLAYER_MISSES && event->subject == WEAPON_KNIFE) ||
           (event->type == EVENT_MISSILE_LANDS && !actor_defs[event->subject].bursts_into);
}

static void name_sound(SoundCue *cue, const Event *event)
{
    const char *word = cues[event->type].word;
    int subject = event->subject;
    bool second_cry = event->type == EVENT_ENEMY_CRIES && event->amount % 2;
    switch (cues[event->type].naming) {
    case NAMED_BY_ITEM:
        snprintf(cue->name, sizeof cue->name, "%s-%s", word,
                 pickup_words[subject] ? pickup_words[subject] : item_names[subject]);
        return;
    case NAMED_BY_ENEMY:
        snprintf(cue->name, sizeof cue->name, "%s-%s%s", enemy_names[subject], word,
                 second_cry ? "-2" : "");
        return;
    case NAMED_BY_WEAPON:
        word = weapon_defs[subject].name;
        break;
    case NAMED_BY_MISSILE:
        word = missile_names[subject];
        break;
    case NAMED_BY_MATERIAL:
        word = strike_sounds[subject];
        break;
    case NAMED_PLAIN:
        break;
    }
    snprintf(cue->name, sizeof cue->name, "%s", word);
}

float sound_varied_rate(Random *random)
{
    return random_real(random, 0.97F, 1.03F);
}

bool sound_cue_of(const Event *event, Random *random, SoundCue *out)
{
    if (is_silent(event))
        return false;
    *out = (SoundCue){.placed = cues[event->type].placed,
                      .position = event->position,
                      .rate = cues[event->type].varies ? sound_varied_rate(random) : 1};
    name_sound(out, event);
    return true;
}

static bool can_be_subject(Naming naming, int subject, const bool *enemies)
{
    switch (naming) {
    case NAMED_BY_WEAPON:
        return subject < WEAPON_COUNT;
    case NAMED_BY_ITEM:
        return subject < ITEM_KIND_COUNT && item_defs[subject].pickup;
    case NAMED_BY_ENEMY:
        return enemies[subject];
    case NAMED_BY_MISSILE:
        return actor_kind_is_missile(subject) && actor_defs[subject].speed > 0;
    case NAMED_BY_MATERIAL:
        return subject < MATERIAL_COUNT;
    default:
        return subject == 0;
    }
}

static_assert((int)ITEM_KIND_COUNT <= (int)ACTOR_KIND_LIMIT, "every subject is tried");

void sound_cues_list(const Level *level, void (*visit)(void *context, const char *name),
                     void *context)
{
    bool enemies[ACTOR_KIND_LIMIT] = {false};
    for (int kind = 0; !level && kind < ENEMY_KIND_COUNT; kind++)
        enemies[kind] = true;
    for (int i = 0; level && i < level->thing_count; i++) {
        int kind = level->things[i].kind;
        if (level->things[i].type != THING_ENEMY)
            continue;
        enemies[kind] = true;
        enemies[actor_defs[kind].releases] |= actor_defs[kind].releases != 0;
    }
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        if (enemies[kind] && presence_sound(kind))
            visit(context, presence_sound(kind));
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int subject = 0; cues[type].word && subject < ACTOR_KIND_LIMIT; subject++) {
            for (int choice = 0; choice < 2 && can_be_subject(cues[type].naming, subject, enemies);
                 choice++) {
                SoundCue cue;
                name_sound(&cue, &(Event){.type = type, .subject = subject, .amount = choice});
                visit(context, cue.name);
            }
        }
    }
}

Hearing sound_hearing(const Player *listener, Point source)
{
    Vec2 offset = tiles_of(point_subtract(source, listener->position));
    float angle = radians_of(listener->angle);
    float distance = hypotf(offset.x, offset.y);
    float spread = fmaxf(distance, 1); // a sound at arm's length is in both ears
    float ahead = (offset.x * cosf(angle) - offset.y * sinf(angle)) / spread;
    float aside = (offset.x * sinf(angle) + offset.y * cosf(angle)) / spread;
    float farness = fminf(distance / SILENT_TILES, 1);
    return (Hearing){
        .loudness =
            (1 - farness) * powf(FULL_LOUDNESS_TILES / fmaxf(distance, FULL_LOUDNESS_TILES), 0.6F),
        .pan = 0.85F * aside,
        .dullness = fminf(1.4F * farness + 0.3F * fmaxf(-ahead, 0), 1),
    };
}

// A door or wall that makes the sound is not in its way.
static float walls_between(const World *world, Point source)
{
    Point way = point_subtract(source, world->player.position);
    Ray ray = {world->player.position, way, point_length(way), .layers = LAYERS_OPAQUE};
    float walls = 0;
    while (walls < MOST_WALLS) {
        RayHit hit = ray_cast(world, &ray);
        if (hit.layer == LAYER_NONE || point_equals(hit.tile, tile_of(source)))
            break;
        walls += hit.layer == LAYER_DOORS ? DOOR_AS_WALLS : 1;
        if (!ray_pass_box(&ray, &hit))
            break;
    }
    return fminf(walls, MOST_WALLS);
}

Hearing sound_hearing_in(const World *world, Point source)
{
    Hearing hearing = sound_hearing(&world->player, source);
    float clear = powf(THROUGH_A_WALL, walls_between(world, source));
    hearing.loudness *= clear;
    hearing.dullness = 1 - (1 - hearing.dullness) * clear * clear;
    return hearing;
}
