#include "game/course.h"

#include <string.h>

#include "game/level_hashes.h"

static const Field course_fields[] = {
    ANY_64_BITS_FIELD(Course, content),
    TEXT_FIELD(Course, name.text),
    RANGE_FIELD(Course, goal, 0, GOAL_LEVEL),
    RANGE_FIELD(Course, level_number, 1, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Course, difficulty, 0, DIFFICULTY_COUNT - 1),
    RANGE_FIELD(Course, rules, 0, UINT32_MAX),
    RANGE_FIELD(Course, end.level_number, 0, LEVEL_SET_MAX_LEVELS),
    RANGE_FIELD(Course, end.exit, 0, OUTCOME_COUNT - 1),
    TEXT_FIELD(Course, modifiers.text),
};

const Layout course_layout = LAYOUT("course", Course, course_fields);

const char *const exit_names[OUTCOME_COUNT] = {[OUTCOME_EXIT] = "exit",
                                               [OUTCOME_SECRET_EXIT] = "secret-exit",
                                               [OUTCOME_VICTORY] = "victory",
                                               [OUTCOME_JUMP] = "jump"};

static const Outcome exits_usual_first[] = {OUTCOME_EXIT, OUTCOME_VICTORY, OUTCOME_SECRET_EXIT,
                                            OUTCOME_JUMP};

static unsigned exits_of_tiles(const Level *level)
{
    unsigned exits = 0;
    bool has_secret_lift = false;
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];
        exits |= (unsigned)(tile->kind == TILE_EXIT) << OUTCOME_EXIT |
                 (unsigned)(tile->kind == TILE_SECRET_EXIT) << OUTCOME_SECRET_EXIT |
                 (unsigned)(tile->marker == MARKER_VICTORY) << OUTCOME_VICTORY;
        has_secret_lift |= tile->area == AREA_SECRET_LIFT;
    }
    if (level->progression.exit_wins)
        return exits ? 1U << OUTCOME_VICTORY : 0;
    return has_secret_lift && exits >> OUTCOME_EXIT & 1 ? exits | 1U << OUTCOME_SECRET_EXIT : exits;
}

static bool trigger_leads_to(const CourseLevel *level, int number)
{
    return level->triggered[number / 8] >> number % 8 & 1;
}

static int led_to(const CourseMap *map, int next_level)
{
    return next_level == LEVEL_NEXT_NONE ? 0 : map->led_to[next_level];
}

// Returns whether the level has something ballistic that can be carried out of it.
static bool survey(CourseLevel *out, const Level *level, int difficulty)
{
    bool arms = content_is_always_ballistic(level->content);
    out->ballistic |= arms;
    out->name = level->name;
    out->hash = level_course_hash(level, difficulty);
    out->arsenal = level_arsenal_hash(level);
    out->exits = exits_of_tiles(level);
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        out->exits |= (unsigned)(trigger->action == DO_END && !trigger->next_level) << OUTCOME_EXIT;
    }
    for (int i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if (!thing_appears(thing, difficulty))
            continue;
        const Content *content = level->content;
        bool is_enemy = thing->type == THING_ENEMY;
        bool ballistic = is_enemy ? enemy_brings_ballistics(content, thing->kind)
                                  : item_is_ballistic(item_def(content, thing->kind));
        out->ballistic |= ballistic;
        out->exits |= (unsigned)(is_enemy && enemy_wins_by_dying(content, thing->kind))
                      << OUTCOME_VICTORY;
    }
    Usage usage = {0};
    level_add_usage(&usage, level, difficulty);
    for (int kind = 0; kind < content_count(level->content, DEF_ITEM); kind++) {
        const ItemDef *item = item_def(level->content, kind);
        arms |=
            usage_has(&usage, DEF_ITEM, kind) && item_is_pickup(item) && item_is_ballistic(item);
        out->exits |= (unsigned)(usage_has(&usage, DEF_ITEM, kind) && item->jumps) << OUTCOME_JUMP;
    }
    return arms;
}

typedef struct {
    CourseMap *map;
    const Game *game;
    int queue[LEVEL_SET_MAX_LEVELS], queued;
    bool comes_back; // to the first level
    bool arms[LEVEL_SET_MAX_LEVELS + 1], passed_on[LEVEL_SET_MAX_LEVELS + 1];
} Search;

static void reach(Search *search, int number)
{
    search->comes_back |= search->queued > 0 && number == search->queue[0];
    if (!search->map->levels[number].reached)
        search->queue[search->queued++] = number;
    search->map->levels[number].reached = true;
}

static void add_end(CourseMap *map, LevelExit end)
{
    bool is_new = map->end_count < COURSE_MOST_ENDS;
    for (int i = 0; i < map->end_count; i++)
        is_new &= !level_exits_equal(map->ends[i], end);
    if (is_new)
        map->ends[map->end_count++] = end;
}

static void visit_triggers(Search *search, int number, const Script *script)
{
    CourseMap *map = search->map;
    CourseLevel *here = &map->levels[number];
    for (int i = 0; i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        if (trigger->action != DO_END || !trigger->next_level)
            continue;
        if (trigger->next_level > 0 && map->course.goal == GOAL_CAMPAIGN)
            map->led_to[trigger->next_level] =
                (int16_t)level_store_after(search->game->levels, trigger->next_level - 1);
        int next = led_to(map, trigger->next_level);
        here->triggered[next / 8] |= (uint8_t)(1 << next % 8);
        here->triggered_hash = hash_mix(here->triggered_hash + (uint64_t)next + 1);
        here->exits |= 1U << OUTCOME_EXIT;
        if (next)
            reach(search, next);
        else
            add_end(map, (LevelExit){number, OUTCOME_EXIT});
    }
}

static void visit(Search *search, int number, const Level *level)
{
    CourseMap *map = search->map;
    CourseLevel *here = &map->levels[number];
    search->arms[number] = survey(here, level, map->course.difficulty);
    for (int i = 0; i < COUNT_OF(exits_usual_first); i++) {
        Outcome exit = exits_usual_first[i];
        if (!(here->exits >> exit & 1))
            continue;
        if (map->course.goal == GOAL_CAMPAIGN)
            here->next[exit] = game_level_after(search->game->levels, map->course.rules, number,
                                                &level->progression, exit);
        if (here->next[exit])
            reach(search, here->next[exit]);
        else
            add_end(map, (LevelExit){number, exit});
    }
    visit_triggers(search, number, &level->script);
}

// A level that cannot be read leads nowhere. The player is told on getting there.
static void load_and_visit(Search *search, int number)
{
    LevelStore *levels = search->game->levels;
    Level level;
    Error ignored;
    if (!level_store_load(&level, levels, number, &ignored)) {
        search->map->is_partial = true;
        return;
    }
    if (!levels->slots[number].held && level_store_has_room(levels))
        level_store_hold(levels, number, &level, &ignored);
    visit(search, number, &level);
    level_free(&level);
}

static void carry_arms_on(Search *search, int number)
{
    CourseLevel *levels = search->map->levels;
    if (search->passed_on[number])
        return;
    search->passed_on[number] = true;
    for (Outcome exit = 0; exit < (Outcome)OUTCOME_COUNT; exit++) {
        int next = levels[number].next[exit];
        if (next) {
            levels[next].ballistic = true;
            carry_arms_on(search, next);
        }
    }
    for (int next = 1; levels[number].triggered_hash && next <= LEVEL_SET_MAX_LEVELS; next++) {
        if (trigger_leads_to(&levels[number], next)) {
            levels[next].ballistic = true;
            carry_arms_on(search, next);
        }
    }
}

uint64_t course_level_hash(CourseHash parts, bool ballistic)
{
    return hash_mix(parts.layout) + (ballistic ? parts.ballistics : 0);
}

static uint64_t hash_of_level(const CourseLevel *level)
{
    return course_level_hash(level->hash, level->ballistic);
}

static uint64_t hash_of_campaign(const Search *search)
{
    uint64_t hash = 0;
    for (int i = 0; i < search->queued; i++) {
        const CourseLevel *level = &search->map->levels[search->queue[i]];
        hash = hash_mix(hash + (uint64_t)search->queue[i]) ^ hash_of_level(level);
        for (int exit = 0; exit < COUNT_OF(exits_usual_first); exit++)
            if (exits_usual_first[exit] <= OUTCOME_VICTORY || level->next[exits_usual_first[exit]])
                hash = hash_mix(hash + (uint64_t)level->next[exits_usual_first[exit]]);
        hash += level->triggered_hash;
    }
    return hash;
}

// The lowest level that a trigger leads to, or 0.
static int first_led_to(const CourseLevel *level)
{
    for (int next = 1; level->triggered_hash && next <= LEVEL_SET_MAX_LEVELS; next++)
        if (trigger_leads_to(level, next))
            return next;
    return 0;
}

static bool leads_on(const CourseLevel *level)
{
    return level->next[OUTCOME_EXIT] || level->next[OUTCOME_SECRET_EXIT] ||
           level->next[OUTCOME_VICTORY] || level->next[OUTCOME_JUMP] || first_led_to(level);
}

static Name campaign_name(const Game *game)
{
    const Pack *pack = game_pack_file(game);
    const Episode *episode = pack && pack->episode_count > 1
                                 ? pack_episode(pack, episode_of_level(pack, game->level_number))
                                 : NULL;
    return episode && episode->place.line ? episode->name : game->levels->origin.name;
}

void course_map_of(CourseMap *out, const Game *game, RunGoal goal)
{
    memset(out, 0, sizeof *out);
    int first = game->level_number;
    Course *course = &out->course;
    *course = (Course){.goal = goal,
                       .level_number = first,
                       .difficulty = game->setup.difficulty,
                       .rules = game->setup.rules};
    out->first_level_hash = level_hash(&game->level);
    Search search = {.map = out, .game = game};
    reach(&search, first);
    visit(&search, first, &game->level);
    for (int i = 1; i < search.queued; i++)
        load_and_visit(&search, search.queue[i]);
    for (int i = 0; i < search.queued; i++)
        if (search.arms[search.queue[i]])
            carry_arms_on(&search, search.queue[i]);

    bool alone = !leads_on(&out->levels[first]);
    course->goal = alone ? GOAL_LEVEL : GOAL_CAMPAIGN;
    course->name = alone ? game->level.name : campaign_name(game);
    course->content = alone ? hash_of_level(&out->levels[first]) : hash_of_campaign(&search);
    uint64_t modifiers = modifiers_hash(&game->levels->modifiers);
    course->content += modifiers;
    out->first_course = search.comes_back ? 0 : hash_of_level(&out->levels[first]) + modifiers;
    course->modifiers = game->levels->modifiers.names;
    if (out->end_count == 0)
        out->ends[out->end_count++] = (LevelExit){first, OUTCOME_EXIT};
    for (int i = 0; alone && i < out->end_count; i++)
        out->ends[i].level_number = 0; // it is the same course under any number
}

LevelExit course_end_of(const Course *course, const Scorecard *card)
{
    const Leg *last = scorecard_leg(card);
    return (LevelExit){course->goal == GOAL_LEVEL ? 0 : last->level_number, last->exit};
}

bool course_admits(const CourseMap *map, const Scorecard *card)
{
    int number = map->course.level_number;
    for (const Leg *leg = card->legs; leg < card->legs + card->leg_count; leg++) {
        const CourseLevel *level = &map->levels[number];
        if (!level->reached ||
            hash_of_level(level) != course_level_hash(leg->course_hash, level->ballistic) ||
            (map->course.goal == GOAL_CAMPAIGN && leg->level_number != number))
            return false;
        number = leg->next_level ? led_to(map, leg->next_level) : level->next[leg->exit];
    }
    return card->finished && number == 0;
}

int course_usual_next(const CourseLevel *level)
{
    int next = level->next[course_usual_exit(level)];
    return next ? next : first_led_to(level);
}

Outcome course_usual_exit(const CourseLevel *level)
{
    for (int i = 0; i < COUNT_OF(exits_usual_first); i++)
        if (level->exits >> exits_usual_first[i] & 1)
            return exits_usual_first[i];
    return OUTCOME_NONE;
}
