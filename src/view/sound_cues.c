#include "view/sound_cues.h"

#include <math.h>

#include "core/text/text.h"
#include "sim/ray.h"
#include "view/effects.h"
#include "view/surroundings.h"

#define FULL_LOUDNESS_TILES 2.5F
#define SILENT_TILES 48.0F
#define CARRIED_LOUDNESS 0.3F
#define CARRIED_DULLNESS 0.7F
#define THROUGH_A_WALL 0.55F // of the loudness
#define DOOR_AS_WALLS 0.7F
#define MOST_WALLS 2.5F // sound finds a way round more

// A draw from so many is fair to any number of alerts.
enum { MOST_ALERTS = 4, ALERT_DRAWS = 12 };

typedef enum {
    NAMED_PLAIN,
    NAMED_BY_WEAPON,
    NAMED_BY_ITEM,
    NAMED_BY_ENEMY,
    NAMED_BY_MISSILE,
    NAMED_BY_BURST, // what a missile bursts into
    NAMED_BY_PROJECTILE,
    NAMED_BY_MATERIAL
} Naming;

static const DefType subject_types[] = {
    [NAMED_BY_WEAPON] = DEF_WEAPON, [NAMED_BY_ITEM] = DEF_ITEM,
    [NAMED_BY_ENEMY] = DEF_ENEMY,   [NAMED_BY_MISSILE] = DEF_MISSILE,
    [NAMED_BY_BURST] = DEF_MISSILE, [NAMED_BY_PROJECTILE] = DEF_PROJECTILE,
};

static const struct {
    const char *word; // the name or, of a definition's sound, its ending
    Naming naming;
    bool placed;
    bool varies;
    bool carries;
    const char *otherwise; // for a kind that has no such sound
} cues[EVENT_TYPE_COUNT] = {
    [EVENT_PLAYER_ATTACKS] = {"", NAMED_BY_WEAPON, .varies = true},
    [EVENT_PLAYER_MISSES] = {.word = "hit-wall", .varies = true},
    [EVENT_RUNS_DRY] = {.word = "dry-fire"},
    [EVENT_PLAYER_HURT] = {.word = "player-hurt", .varies = true},
    [EVENT_PLAYER_DIES] = {.word = "player-death"},
    [EVENT_PICKUP] = {.word = "", .naming = NAMED_BY_ITEM},
    [EVENT_EXTRA_LIFE] = {.word = "pickup-life"},
    [EVENT_USE_NOTHING] = {.word = "use-nothing"},
    [EVENT_DOOR_OPENS] = {"door-open", .placed = true},
    [EVENT_DOOR_CLOSES] = {"door-close", .placed = true},
    [EVENT_DOOR_LOCKED] = {"door-locked", .placed = true},
    [EVENT_PUSHWALL_MOVES] = {"pushwall", .placed = true},
    [EVENT_PUSHWALL_BLOCKED] = {"door-locked", .placed = true},
    [EVENT_SWITCH_THROWN] = {.word = "switch"},
    [EVENT_VICTORY] = {.word = "victory"},
    [EVENT_ENEMY_ALERTED] = {"alert", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_ATTACKS] = {"attack", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_HIT] = {"hit-flesh", .placed = true, .varies = true},
    [EVENT_ENEMY_HURT] = {"pain", NAMED_BY_ENEMY, .placed = true, .varies = true},
    [EVENT_ENEMY_CRIES] = {"death", NAMED_BY_ENEMY, .placed = true},
    [EVENT_ENEMY_PANTS] = {"pant", NAMED_BY_ENEMY, .placed = true},
    [EVENT_MISSILE_LAUNCHED] = {"", NAMED_BY_MISSILE, .placed = true, .varies = true},
    [EVENT_MISSILE_LANDS] = {"", NAMED_BY_BURST, .placed = true},
    [EVENT_BULLET_STRIKES] = {"", NAMED_BY_MATERIAL, .placed = true, .varies = true},
    [EVENT_RICOCHET] = {"ricochet", .placed = true, .varies = true},
    [EVENT_PROJECTILE_FIRED] = {"", NAMED_BY_PROJECTILE, .placed = true, .varies = true},
    [EVENT_PROJECTILE_BOUNCES] = {"bounce", NAMED_BY_PROJECTILE, .placed = true, .varies = true},
    [EVENT_PROJECTILE_SHATTERS] = {"burst", NAMED_BY_PROJECTILE, true, true,
                                   .otherwise = "hit-wall"},
    [EVENT_BLAST] = {"blast", .placed = true, .varies = true},
    [EVENT_PARRY] = {.word = "parry"},
    [EVENT_SHOT_DOWN] = {"shot-down", .placed = true},
    [EVENT_WALL_BREAKS] = {"wall-crumble", .placed = true, .varies = true},
    [EVENT_ITEM_BREAKS] = {"", NAMED_BY_ITEM, .placed = true, .varies = true},
    [EVENT_TIME_SLOWS] = {.word = "slow-start"},
    [EVENT_TIME_RESUMES] = {.word = "slow-end"},
    [EVENT_LEVER_MOVED] = {"lever", .placed = true},
    [EVENT_BELL_RUNG] = {"bell", .placed = true},
    [EVENT_DOOR_BARRED] = {"door-barred", .placed = true},
    [EVENT_GATE_OPENS] = {"gate-open", .placed = true, .carries = true},
    [EVENT_GATE_CLOSES] = {"gate-close", .placed = true, .carries = true},
    [EVENT_SPAWN] = {"spawn", .placed = true, .varies = true},
    [EVENT_VANISH] = {"vanish", .placed = true, .varies = true},
    [EVENT_WALL_REMOVED] = {"wall-crumble", .placed = true, .varies = true, .carries = true},
    [EVENT_TELEPORT] = {.word = "teleport"},
    [EVENT_TURNED_ON] = {"turn-on", .placed = true},
    [EVENT_TURNED_OFF] = {"turn-off", .placed = true},
    [EVENT_FLOOR_HURTS] = {.word = "floor-hurts", .varies = true},
    [EVENT_ENEMY_WARNS] = {"warn", NAMED_BY_ENEMY, true, .carries = true, .otherwise = "warn"},
    [EVENT_SHIELD_BLOCKS] = {"block", NAMED_BY_ENEMY, true, true, .otherwise = "hit-steel"},
    [EVENT_ENEMY_CRASHES] = {"crash", NAMED_BY_ENEMY, true, true, .otherwise = "stagger"},
    [EVENT_ENEMY_RAISES] = {"raise", NAMED_BY_ENEMY, true, .otherwise = "spawn"},
    [EVENT_ENEMY_LEAPS] = {"leap", NAMED_BY_ENEMY, true, .otherwise = "vanish"},
};

static const char *const strike_sounds[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = "hit-wall", [MATERIAL_WOOD] = "hit-wood", [MATERIAL_STEEL] = "hit-steel"};

static bool is_silent(const Content *content, const Event *event)
{
    switch (event->type) {
    case EVENT_PLAYER_MISSES:
        return weapon_def(content, event->subject)->firing == FIRING_STAB;
    case EVENT_PICKUP:
        return !item_is_pickup(item_def(content, event->subject));
    case EVENT_ITEM_BREAKS:
        return !item_def(content, event->subject)->breaks;
    case EVENT_ENEMY_ALERTED:
        return actor_def(content, event->subject)->silent;
    case EVENT_ENEMY_PANTS:
        return !actor_has_cue(actor_def(content, event->subject), CUE_PANT);
    case EVENT_ENEMY_WARNS:
        return !actor_def(content, event->subject)->warns;
    case EVENT_MISSILE_LAUNCHED:
        return actor_def(content, event->subject)->speed == 0;
    case EVENT_MISSILE_LANDS:
        return actor_def(content, event->subject)->bursts_into == NO_KIND;
    case EVENT_PROJECTILE_BOUNCES:
        return projectile_def(content, event->subject)->loft == 0;
    default:
        return !cues[event->type].word;
    }
}

// One that has a cry of its own never borrows a second from another.
static KindAsset second_cry(OwnFiles files, const Content *content, int kind, KindAsset first)
{
    KindAsset second = looks_sound(files, content, DEF_ENEMY, kind, "death-2");
    bool exists = second.is_own || (looks_are_ours(DEF_ENEMY, second.source) &&
                                    actor_def(content_base(), second.source)->two_cries);
    return exists && (second.source == first.source || !first.is_own) ? second : first;
}

// Past the second, a cry that nothing has is one of the first two.
static KindAsset chosen_cry(OwnFiles files, const Content *content, const Event *event,
                            KindAsset first)
{
    int choice = event->amount % max_int(actor_def(content, event->subject)->cries, 2);
    if (choice >= 2) {
        char ending[DEFINITION_NAME_SIZE];
        text_format(ending, sizeof ending, "death-%d", choice + 1);
        KindAsset later = looks_sound(files, content, DEF_ENEMY, event->subject, ending);
        if (later.is_own || own_files_game_has(files, later.name.text))
            return later;
    }
    return choice % 2 ? second_cry(files, content, event->subject, first) : first;
}

static bool exists(OwnFiles files, const KindAsset *sound)
{
    return sound->is_own || own_files_game_has(files, sound->name.text);
}

// Such as "guard-alert-2". False unless it is in the same voice as the first.
static bool find_numbered(OwnFiles files, const Content *content, const Event *event, int number,
                          const KindAsset *first, KindAsset *out)
{
    char ending[DEFINITION_NAME_SIZE];
    text_format(ending, sizeof ending, "%s-%d", cues[event->type].word, number);
    *out = looks_sound(files, content, DEF_ENEMY, event->subject, ending);
    if (out->is_own)
        return out->source == first->source || out->source == event->subject;
    return out->source == first->source && !first->is_own && exists(files, out);
}

static KindAsset chosen_alert(OwnFiles files, const Content *content, const Event *event,
                              KindAsset first)
{
    KindAsset alerts[MOST_ALERTS] = {first};
    int count = 1;
    while (count < MOST_ALERTS &&
           find_numbered(files, content, event, count + 1, &first, &alerts[count]))
        count++;
    return alerts[event->amount % count];
}

static bool tells_of_an_attack(EventType type)
{
    return type == EVENT_ENEMY_WARNS || type == EVENT_ENEMY_ATTACKS;
}

static Name name_sound(OwnFiles files, const Content *content, const Event *event)
{
    Naming naming = cues[event->type].naming;
    const char *word = cues[event->type].word;
    if (naming == NAMED_PLAIN || naming == NAMED_BY_MATERIAL)
        return name_of(naming == NAMED_PLAIN ? word : strike_sounds[event->subject]);
    int kind = event->subject;
    if (event->type == EVENT_ITEM_BREAKS && !item_def(content, kind)->sound[0])
        return name_of(item_def(content, kind)->material == MATERIAL_STONE
                           ? "wall-crumble"
                           : strike_sounds[item_def(content, kind)->material]);
    if (naming == NAMED_BY_BURST)
        kind = actor_def(content, kind)->bursts_into;
    KindAsset sound = looks_sound(files, content, subject_types[naming], kind, word);
    if (event->type == EVENT_ENEMY_CRIES)
        sound = chosen_cry(files, content, event, sound);
    if (event->type == EVENT_ENEMY_ALERTED)
        sound = chosen_alert(files, content, event, sound);
    KindAsset second;
    if (tells_of_an_attack(event->type) && event->amount == 1 &&
        find_numbered(files, content, event, 2, &sound, &second))
        sound = second;
    if (cues[event->type].otherwise && !exists(files, &sound))
        return name_of(cues[event->type].otherwise);
    return name_of(path_name(sound.name.text));
}

Name sound_of_idling(OwnFiles files, const Content *content, int enemy)
{
    const char *ending = actor_def(content, enemy)->idle_sound;
    return name_of(path_name(looks_sound(files, content, DEF_ENEMY, enemy, ending).name.text));
}

float sound_varied_rate(Random *random)
{
    return random_real(random, 0.97F, 1.03F);
}

bool sound_cue_of(OwnFiles files, const Content *content, const Event *event, Random *random,
                  SoundCue *out)
{
    if (is_silent(content, event))
        return false;
    Event drawn = *event;
    if (event->type == EVENT_ENEMY_ALERTED)
        drawn.amount = random_between(random, 0, ALERT_DRAWS - 1);
    *out = (SoundCue){.name = name_sound(files, content, &drawn),
                      .placed = cues[event->type].placed,
                      .carries = cues[event->type].carries,
                      .position = event->position,
                      .rate = cues[event->type].varies ? sound_varied_rate(random) : 1};
    return true;
}

static int subject_limit(const Content *content, Naming naming)
{
    if (naming == NAMED_PLAIN || naming == NAMED_BY_MATERIAL)
        return naming == NAMED_PLAIN ? 1 : MATERIAL_COUNT;
    return content_count(content, subject_types[naming]);
}

static bool is_in_use(const Content *content, const Usage *usage, DefType type, int kind)
{
    return usage ? usage_has(usage, type, kind) : content_has(content, type, kind);
}

static bool can_be_heard(const Content *content, const Usage *usage, const Event *event)
{
    Naming naming = cues[event->type].naming;
    if (naming == NAMED_PLAIN || naming == NAMED_BY_MATERIAL)
        return cues[event->type].word != NULL;
    return is_in_use(content, usage, subject_types[naming], event->subject) &&
           !is_silent(content, event);
}

void sound_cues_list(OwnFiles files, const Content *content, const Usage *usage,
                     void (*visit)(void *context, const char *name), void *context)
{
    surroundings_list(visit, context);
    for (int kind = 0; kind < content_count(content, DEF_ENEMY); kind++)
        if (is_in_use(content, usage, DEF_ENEMY, kind) && actor_def(content, kind)->idle_sound[0])
            visit(context, sound_of_idling(files, content, kind).text);
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int subject = 0; subject < subject_limit(content, cues[type].naming); subject++) {
            Event event = {.type = type, .subject = subject};
            int choices = can_be_heard(content, usage, &event);
            if (choices && type == EVENT_ENEMY_CRIES)
                choices = max_int(actor_def(content, subject)->cries, 2);
            if (choices && type == EVENT_ENEMY_ALERTED)
                choices = MOST_ALERTS;
            if (choices && tells_of_an_attack(type))
                choices += actor_has_sequence(actor_def(content, subject), SEQUENCE_SECOND_ATTACK);
            for (; event.amount < choices; event.amount++)
                visit(context, name_sound(files, content, &event).text);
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

Hearing sound_carried(Hearing hearing)
{
    hearing.loudness = fmaxf(hearing.loudness, CARRIED_LOUDNESS);
    hearing.dullness = fminf(hearing.dullness, CARRIED_DULLNESS);
    return hearing;
}
