#include "check/script/telling.h"

#include "core/text/text.h"
#include "formats/phrases/spec_reader.h"

const char *tell_what_is_at(const Terrain *terrain, int tile)
{
    const Thing *thing = wiring_thing(terrain, tile, NULL);
    TileKind kind = level_tile(terrain->level, terrain_point(terrain, tile))->kind;
    if (kind != TILE_FLOOR)
        return tile_kind_names[kind];
    return thing ? thing_name(terrain->content, thing) : "tile";
}

static const char *what_is_taken(const Terrain *terrain, int tile)
{
    for (const Thing *thing = NULL; (thing = wiring_thing(terrain, tile, thing));)
        if (thing_can_have_event(terrain->content, thing, WHEN_TAKEN, 0))
            return thing_name(terrain->content, thing);
    return "dropped key";
}

Telling tell_move(const Terrain *terrain, const Move *move)
{
    static const char *const deeds[WHEN_COUNT] = {
        [WHEN_USED] = "use", [WHEN_TAKEN] = "take", [WHEN_KILLED] = "kill", [WHEN_HURT] = "wound"};
    static const char *const others[MOVE_KIND_COUNT] = {
        [MOVE_PUSH] = "push the wall at", [MOVE_RUN] = "run to", [MOVE_WAIT] = "wait at"};
    Telling told;
    Point at = terrain_point(terrain, move->target);
    Point door = terrain_point(terrain, move->door);
    if (move->kind != MOVE_DEED)
        text_format(told.text, sizeof told.text, "%s %d,%d",
                    others[move->kind] ? others[move->kind] : "attack what is at", at.x, at.y);
    else if (move->event == WHEN_ENTERED && move->door)
        text_format(told.text, sizeof told.text, "touch %d,%d from the doorway at %d,%d", at.x,
                    at.y, door.x, door.y);
    else if (move->event == WHEN_ENTERED)
        text_format(told.text, sizeof told.text, "step onto %d,%d", at.x, at.y);
    else
        text_format(told.text, sizeof told.text, "%s the %s at %d,%d", deeds[move->event],
                    move->event == WHEN_USED ? tell_what_is_at(terrain, move->target)
                    : move->event == WHEN_TAKEN
                        ? what_is_taken(terrain, move->target)
                        : thing_name(terrain->content, &terrain->level->things[move->thing]),
                    at.x, at.y);
    return told;
}

Telling tell_trigger(const Level *level, const Trigger *trigger)
{
    Telling told;
    const char *target = script_name(&level->script, trigger->target);
    text_format(told.text, sizeof told.text, "when %s%s%s%s %s%s%s", trigger->all ? "all " : "",
                script_name(&level->script, trigger->all), trigger->all ? " " : "",
                trigger_event_names[trigger->event], trigger_action_name(trigger),
                *target ? " " : "", target);
    return told;
}
