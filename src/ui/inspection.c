#include "ui/inspection.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/text/text.h"
#include "formats/phrases/trigger_writer.h"
#include "sim/odds.h"
#include "sim/solids.h"
#include "ui/hud.h"
#include "view/effects.h"

#define OUTLINE_INK 0xE0F4C850U

enum { PADDING = 5, FROM_POINTER = 18 };

static void add_line(Inspection *out, const char *format, ...) PRINTF_LIKE(2, 3);
static void add_line(Inspection *out, const char *format, ...)
{
    if (out->count == INSPECTION_LINES)
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(out->lines[out->count++], sizeof out->lines[0], format, values);
    va_end(values);
}

static const char *threat_without_gun(const ActorDef *def)
{
    if (enemy_hurts_by_touch(def))
        return "It hurts by touch, and cannot be hurt";
    if (actor_has_cue(def, CUE_BITE))
        return "Chance to bite you: 70%, within 2 tiles";
    if (actor_has_cue(def, CUE_LAUNCH) || actor_has_cue(def, CUE_FIRE))
        return "What it throws hits unless you dodge";
    return "It never attacks";
}

static void describe_threat(Inspection *out, const World *world, const Actor *actor)
{
    const ActorDef *def = actor_def(world->content, actor->kind);
    Odds odds = odds_of_enemy(world, actor);
    if (!actor_has_cue(def, CUE_SHOOT))
        add_line(out, "%s", threat_without_gun(def));
    else if (odds.hits == 0)
        add_line(out, "Chance to hit you: none from there");
    else
        add_line(out, "Chance to hit you: %d%%, for up to %d",
                 (odds.hits * 100 + ODDS_DRAWS / 2) / ODDS_DRAWS, odds.max_damage);
}

static void describe_enemy(Inspection *out, const World *world, const Actor *actor)
{
    static const char *const doings[SEQUENCE_COUNT] = {[SEQUENCE_STAND] = "Standing",
                                                       [SEQUENCE_TIRED] = "Resting",
                                                       [SEQUENCE_PATROL] = "Patrolling",
                                                       [SEQUENCE_CHASE] = "Chasing",
                                                       [SEQUENCE_PAIN] = "Flinching",
                                                       [SEQUENCE_ATTACK] = "Attacking",
                                                       [SEQUENCE_SECOND_ATTACK] = "Attacking",
                                                       [SEQUENCE_CHARGE] = "Charging",
                                                       [SEQUENCE_DAZED] = "Dazed"};
    const char *doing = doings[actor->sequence] ? doings[actor->sequence] : "Down";
    const ActorDef *def = actor_def(world->content, actor->kind);
    add_line(out, "%s", name_for_reading(def->head.name).text);
    if (actor->shootable)
        add_line(out, "%d of %d hit points", actor->hit_points, def->health[world->difficulty]);
    add_line(out, "%s, facing %s", doing,
             actor->direction == NO_DIRECTION ? "all round" : direction_names[actor->direction]);
    if (actor->shootable && enemy_fights(def))
        add_line(out, "%s%s", actor->alerted ? "Alerted" : "Unaware: takes double damage",
                 actor->deaf ? "; deaf" : "");
    describe_threat(out, world, actor);
}

static void describe_door(Inspection *out, const Content *content, const Door *door)
{
    static const char *const states[] = {"Shut", "Opening", "Open", "Closing"};
    bool is_locked = door->lock != LOCK_NONE;
    add_line(out, "%s (%d%%), %s%s", states[door->state], door->opening * 100 / DOOR_FULLY_OPEN,
             is_locked ? name_in_sentence(content_name(content, DEF_LOCK, door->lock)).text : "no",
             !is_locked || lock_has_key(content, door->lock) ? " lock" : "");
    if (door->control != DOOR_FREE)
        add_line(out, door->control == DOOR_BARRED ? "Barred" : "Held open by a trigger");
}

// By the first weapon that fires true bullets, if any does.
static void describe_material(Inspection *out, const Content *content, Material material)
{
    Name gun = name_of("");
    for (int weapon = content_count(content, DEF_WEAPON) - 1; weapon >= 0; weapon--)
        if (weapon_def(content, weapon)->firing == FIRING_BULLET)
            gun = name_in_sentence(content_name(content, DEF_WEAPON, weapon));
    Name name = name_for_reading(material_names[material]);
    if (material == MATERIAL_STONE || !gun.text[0])
        add_line(out, "%s: stops bullets", name.text);
    else
        add_line(out, "%s: the %s %s", name.text, gun.text,
                 material == MATERIAL_WOOD ? "pierces it" : "ricochets");
}

// Nothing on a flat level.
static void describe_height(Inspection *out, const TileMaterial *made_of)
{
    if (made_of->top)
        add_line(out, "Height: %g", (double)made_of->top / STOREY);
    else if (made_of->ceiling && made_of->ceiling != HEIGHT_OPEN_SKY)
        add_line(out, "Ceiling height: %g", (double)made_of->ceiling / STOREY);
}

static void describe_tile(Inspection *out, const World *world, const Level *level, const Pick *pick)
{
    static const char *const structures[STRUCTURE_COUNT] = {
        [STRUCTURE_OPEN] = "Floor",
        [STRUCTURE_WALL] = "Wall",
        [STRUCTURE_SWITCH] = "Exit",
        [STRUCTURE_SECRET_SWITCH] = "Secret exit",
        [STRUCTURE_THROWN_SWITCH] = "Exit",
        [STRUCTURE_DOOR] = "Door",
        [STRUCTURE_MOVING_WALL] = "Moving wall",
        [STRUCTURE_CRACKED_WALL] = "Cracked wall",
    };
    const RayHit *hit = &pick->hit;
    const Cell *cell = world_cell(world, hit->tile);
    const TileMaterial *made_of = world_material(world, hit->tile);
    bool is_wall = made_of->low_wall ||
                   (cell->structure != STRUCTURE_OPEN && cell->structure != STRUCTURE_DOOR);
    const char *title =
        cell->marker == MARKER_PUSHWALL ? "Secret wall" : structures[cell->structure];
    if (pick->kind == PICK_CEILING)
        title = (made_of->ceiling ? made_of->ceiling == HEIGHT_OPEN_SKY : made_of->sky) ? "Sky"
                                                                                        : "Ceiling";
    else if (made_of->low_wall)
        title = "Low wall";
    else if (hit->layer == LAYER_WALLS && !is_wall)
        title = "Wall overhead";
    else if (hit->layer & (LAYER_COVER | LAYER_EXPLOSIVES))
        title = content_name(world->content, DEF_ITEM, made_of->cover);
    add_line(out, "%s", name_for_reading(hit->layer == LAYER_GRATES ? "grate" : title).text);
    if (cell->structure == STRUCTURE_DOOR)
        describe_door(out, world->content, &world_doors(world)[cell->index]);
    describe_height(out, made_of);
    if (made_of->low_wall)
        add_line(out, "Stops walking, but not sight or shots");
    else if (pick->kind == PICK_HIT && !(hit->layer & (LAYER_EXPLOSIVES | LAYER_GRATES)))
        describe_material(out, world->content, hit->material);
    if (hit->layer == LAYER_WALLS && is_wall && world_contains(world, hit->tile) &&
        cell->structure != STRUCTURE_MOVING_WALL)
        add_line(out, "Picture: %s", level->textures[cell->index].text);
    if (cell->area != AREA_NONE) {
        const bool *connected = world_section(world, world->connected);
        add_line(out, "Area %d: %s", cell->area,
                 connected[cell->area] ? "your shots are heard here" : "out of earshot");
    }
    for (int i = 0; pick->kind == PICK_FLOOR && i < world->items.count; i++) {
        const Item *item = &world_items(world)[i];
        if (item->present && point_equals((Point){item->x, item->y}, hit->tile))
            add_line(out, "Here: %s", content_name(world->content, DEF_ITEM, item->kind));
    }
}

// What has been picked: a tile and all that the level puts on it, or one enemy.
typedef struct {
    Point tile;
    int thing; // or -1
} Holder;

static bool holds_trigger(const Level *level, Holder holder, int number)
{
    const Thing *thing = holder.thing < 0 ? NULL : &level->things[holder.thing];
    return thing ? number >= thing->first_trigger &&
                       number < thing->first_trigger + thing->trigger_count
                 : trigger_covers(&level->script.triggers[number], holder.tile);
}

static void describe_trigger(Inspection *out, const World *world, const Script *script, int number)
{
    static const char *const phases[] = {
        [TRIGGER_READY] = "Ready", [TRIGGER_WAITING] = "Waiting", [TRIGGER_SPENT] = "Spent"};
    enum { LONGEST = 56 };
    Buffer words = {0};
    char shown[LONGEST];
    phrase_of_trigger(&words, script, &script->triggers[number]);
    text_format(shown, sizeof shown, "%s", words.failed ? "" : (char *)words.data);
    add_line(out, "%s: %s", phases[world_trigger_states(world)[number].phase], shown);
    buffer_free(&words);
}

static void describe_script(Inspection *out, const World *world, const Level *level, Holder holder)
{
    const Script *script = &level->script;
    const TileState *state = world_tile_state(world, holder.tile);
    if (holder.thing < 0 && state->form != SWITCH_NONE && !state->removed)
        add_line(out, state->thrown ? "A switch, thrown" : "A switch, not thrown");
    if (holder.thing < 0 && state->harm)
        add_line(out, "Hurts: %d twice a second", state->harm);
    if (holder.thing < 0 && state->off)
        add_line(out, "Turned off");
    for (int i = 0; i < script->label_count; i++) {
        const Label *label = &script->labels[i];
        if (holder.thing < 0 ? point_equals(label_tile(level, label), holder.tile)
                             : label->of_thing && label->index == holder.thing)
            add_line(out, "%s %s",
                     label->of_thing && holder.thing < 0 ? "A thing here is named" : "Named",
                     script_name(script, label->name));
    }
    for (int i = 0; i < world->triggers.count && out->count < INSPECTION_LINES; i++)
        if (holds_trigger(level, holder, i))
            describe_trigger(out, world, script, i);
}

Inspection inspection_of(const World *world, const Level *level, const Pick *pick)
{
    Inspection out = {0};
    const RayHit *hit = &pick->hit;
    if (hit->layer & (LAYER_ENEMIES | LAYER_DRIFTERS))
        describe_enemy(&out, world, &world_actors(world)[hit->index]);
    else if (hit->layer & LAYERS_INCOMING)
        add_line(&out, "The enemy's projectile");
    else
        describe_tile(&out, world, level, pick);
    bool is_enemy = hit->layer & (LAYER_ENEMIES | LAYER_DRIFTERS);
    int thing = is_enemy ? world_actors(world)[hit->index].thing - 1 : -1;
    if (thing >= 0 || !(is_enemy || hit->layer & LAYERS_INCOMING))
        describe_script(&out, world, level, (Holder){hit->tile, thing});
    out.count = min_int(out.count, INSPECTION_LINES - 1);
    add_line(&out, "Tile %d,%d, %.1f tiles away", hit->tile.x, hit->tile.y,
             in_tiles(point_length(point_subtract(hit->point, world->player.position))));
    return out;
}

typedef struct {
    Vec2 position;
    float height;
} Corner;

static void draw_outline(Camera camera, const Corner corners[4], int scale, Image target)
{
    float half = (float)target.width / 2;
    float middle = (float)target.height / 2;
    for (int i = 0; i < 4; i++) {
        Corner next = corners[(i + 1) % 4];
        Vec2 from;
        Vec2 to;
        if (aim_project(camera, corners[i].position, corners[i].height, &from) &&
            aim_project(camera, next.position, next.height, &to))
            paint_line(target, half * (1 + from.x), middle - half * from.y, half * (1 + to.x),
                       middle - half * to.y, (float)scale, OUTLINE_INK);
    }
}

// The two ends of what stands there, as it is seen: a box's face, or a body's width.
static void find_ends(const World *world, Camera camera, const Pick *pick, Vec2 ends[2])
{
    const RayHit *hit = &pick->hit;
    if (hit->layer & (LAYER_ENEMIES | LAYER_DRIFTERS | LAYERS_INCOMING)) {
        bool pooled = hit->layer == LAYER_PROJECTILES;
        Vec2 centre = tiles_of(pooled ? world_projectiles(world)[hit->index].position
                                      : world_actors(world)[hit->index].position);
        float radius =
            in_tiles(pooled ? INCOMING_RADIUS
                            : actor_radius(world->content, &world_actors(world)[hit->index]));
        Vec2 reach = {radius * sinf(camera.angle), radius * cosf(camera.angle)};
        ends[0] = (Vec2){centre.x - reach.x, centre.y - reach.y};
        ends[1] = (Vec2){centre.x + reach.x, centre.y + reach.y};
        return;
    }
    Box box = hit->layer == LAYER_WALLS ? solid_at_height(world, hit->tile, pick->height)
                                        : solid_in_tile(world, hit->tile);
    bool faces_along_x = direction_steps[hit->face].x;
    ends[0] = tiles_of(faces_along_x ? (Point){hit->point.x, box.low.y}
                                     : (Point){box.low.x, hit->point.y});
    ends[1] = tiles_of(faces_along_x ? (Point){hit->point.x, box.high.y}
                                     : (Point){box.high.x, hit->point.y});
}

// The storey of a wall that holds a height, or as much of it as there is.
static void find_storey(float *low, float *high, const TileMaterial *made_of, float height)
{
    float top = (float)made_of->top / STOREY;
    float ceiling = made_of->ceiling ? (float)made_of->ceiling / STOREY : 1;
    *low = height > top && height >= ceiling ? fmaxf(floorf(height), ceiling) : floorf(height);
    *high = height <= top ? fminf(floorf(height) + 1, top) : floorf(height) + 1;
}

static void outline_pick(const World *world, Camera camera, const Pick *pick, int scale,
                         Image target)
{
    bool is_top = pick->hit.layer == LAYER_WALLS && pick->hit.face == NO_DIRECTION;
    if (pick->kind == PICK_HIT && !is_top) {
        Vec2 ends[2];
        find_ends(world, camera, pick, ends);
        float low = 0;
        float high = 1;
        if (pick->hit.layer == LAYER_WALLS)
            find_storey(&low, &high, world_material(world, pick->hit.tile), in_tiles(pick->height));
        draw_outline(camera,
                     (Corner[]){{ends[0], low}, {ends[1], low}, {ends[1], high}, {ends[0], high}},
                     scale, target);
        return;
    }
    float x = (float)pick->hit.tile.x;
    float y = (float)pick->hit.tile.y;
    float up = in_tiles(pick->height);
    draw_outline(camera,
                 (Corner[]){{{x, y}, up}, {{x + 1, y}, up}, {{x + 1, y + 1}, up}, {{x, y + 1}, up}},
                 scale, target);
}

// Beside the pointer, on whichever side has more room.
static void draw_card(const Inspection *inspection, Point pointer, const Font *font, Image target)
{
    int scale = ui_scale(target);
    TextStyle style = text_style(font, scale, INK_GOLD, ALIGN_LEFT);
    Rect words = {.height = inspection->count * LINE_HEIGHT * scale};
    for (int i = 0; i < inspection->count; i++)
        words.width = max_int(words.width, text_width(style, inspection->lines[i]));
    int gap = FROM_POINTER * scale;
    words.x =
        2 * pointer.x < target.width ? pointer.x + 2 * gap : pointer.x - 2 * gap - words.width;
    words.x = max_int(min_int(words.x, target.width - words.width - gap), gap);
    words.y = max_int(min_int(pointer.y + gap, target.height - words.height - gap), gap);
    paint_rect(target, rect_inset(words, -PADDING * scale), 0xE0101218);
    paint_frame(target, rect_inset(words, -PADDING * scale), scale, OUTLINE_INK);
    for (int i = 0; i < inspection->count; i++) {
        paint_text(target, style, words.x, words.y + i * LINE_HEIGHT * scale, "%s",
                   inspection->lines[i]);
        style.colour = with_alpha(INK_PLAIN, 255);
    }
}

void inspection_draw(const World *world, const Level *level, Camera camera, Vec2 pointer,
                     const Font *font, Image target)
{
    float aspect = (float)target.height / (float)target.width;
    Pick pick = aim_pick(world, camera, (Vec2){2 * pointer.x - 1, (1 - 2 * pointer.y) * aspect});
    Inspection inspection = inspection_of(world, level, &pick);
    outline_pick(world, camera, &pick, ui_scale(target), target);
    draw_card(
        &inspection,
        (Point){(int)(pointer.x * (float)target.width), (int)(pointer.y * (float)target.height)},
        font, target);
}
