#include "levels.h"

#include <string.h>

#include "formats/text/reader.h"

Level level_from_text(const char *text)
{
    Level level;
    Error error;
    require_ok(text_map_parse(&level, bytes_of_text(text), "maps/first.map", NULL, &error), error);
    return level;
}

Level level_from_file(const char *path, int number, LevelNotes *notes)
{
    Level level;
    Error error;
    LevelSet *set = level_set_open(path, &error);
    require_ok(set && level_set_load_noted(&level, notes, set, number, &error), error);
    level_set_close(set);
    return level;
}

const char *picture_name(const Level *level, TextureId id)
{
    return id == TEXTURE_SKY ? "(sky)" : level->textures[id].text;
}

#define assert_same(field) assert_int_equal(a->field, b->field)

static void assert_same_tile(const Level *expected, const Level *found, int index)
{
    const Tile *a = &expected->tiles[index];
    const Tile *b = &found->tiles[index];
    assert_same(kind);
    assert_same(lock);
    assert_same(axis);
    assert_same(marker);
    assert_same(material);
    assert_same(area);
    assert_same(raised);
    assert_same(harm);
    assert_same(barred);
    assert_same(off);
    assert_same(bell);
    for (TilePart part = 0; part < PART_COUNT; part++) {
        assert_int_equal(a->parts[part] > 0, b->parts[part] > 0);
        if (a->parts[part])
            assert_string_equal(picture_name(expected, a->parts[part] - 1),
                                picture_name(found, b->parts[part] - 1));
    }
    if (a->kind != TILE_FLOOR)
        assert_string_equal(picture_name(expected, a->texture), picture_name(found, b->texture));
    assert_string_equal(picture_name(expected, a->floor), picture_name(found, b->floor));
    assert_string_equal(picture_name(expected, a->ceiling), picture_name(found, b->ceiling));
}

static void assert_same_thing(const Thing *a, const Thing *b)
{
    assert_true(point_equals(a->tile, b->tile));
    assert_same(type);
    assert_same(kind);
    assert_same(direction);
    assert_same(difficulties);
    assert_same(patrols);
    assert_same(deaf);
    assert_same(absent);
    assert_same(uncounted);
    assert_same(first_trigger);
    assert_same(trigger_count);
}

static void assert_same_trigger(const Trigger *a, const Trigger *b)
{
    assert_true(point_equals(a->low, b->low) && point_equals(a->high, b->high));
    assert_same(of_things);
    assert_same(event);
    assert_same(percent);
    assert_same(action);
    assert_same(every_time);
    assert_same(all);
    assert_same(target);
    assert_same(text);
    assert_same(next_level);
    assert_same(delay_tics);
}

// Names that no trigger mentions may be numbered in any order.
static void assert_same_script(const Script *a, const Script *b)
{
    assert_same(trigger_count);
    assert_same(label_count);
    assert_same(names.count);
    assert_same(texts.count);
    for (int i = 0; i < a->trigger_count; i++)
        assert_same_trigger(&a->triggers[i], &b->triggers[i]);
    for (int32_t text = 1; text <= a->texts.count; text++)
        assert_string_equal(script_text(a, text), script_text(b, text));
    for (int32_t name = 1; name <= a->names.count; name++) {
        int32_t other = word_list_find(&b->names, script_name(a, name), MATCH_AS_TYPED);
        assert_true(other == name || (other && name > script_last_used_name(a)));
        Labels own = script_labels(a, name);
        Labels others = script_labels(b, other);
        for (; own.first != own.end && others.first != others.end; own.first++, others.first++)
            assert_true(own.first->of_thing == others.first->of_thing &&
                        own.first->index == others.first->index);
        assert_true(own.first == own.end && others.first == others.end);
    }
}

static void assert_same_keys(const Level *a, const Level *b)
{
    assert_string_equal(a->name.text, b->name.text);
    assert_string_equal(a->atmosphere.sky.text, b->atmosphere.sky.text);
    assert_string_equal(a->atmosphere.music.text, b->atmosphere.music.text);
    assert_true(point_equals(a->atmosphere.wind, b->atmosphere.wind));
    assert_same(atmosphere.flat_floor);
    assert_same(atmosphere.flat_ceiling);
    assert_same(atmosphere.ambient);
    assert_same(atmosphere.daylight);
    assert_same(atmosphere.fog);
    assert_same(atmosphere.fog_tiles);
    assert_same(progression.par_seconds);
    assert_same(progression.next);
    assert_same(progression.secret_next);
    assert_same(progression.flat_bonus);
    assert_same(progression.rare_cries);
    assert_same(progression.pistol_start);
}

void assert_same_level(const Level *expected, const Level *found)
{
    const Level *a = expected;
    const Level *b = found;
    assert_same_keys(a, b);
    assert_same_script(&a->script, &b->script);
    assert_same(width);
    assert_same(height);
    assert_same(thing_count);
    assert_same(light_count);
    assert_same(placard_count);
    assert_same(has_start);
    assert_true(!a->has_start ||
                (point_equals(a->start, b->start) && a->start_direction == b->start_direction));
    for (int i = 0; i < a->width * a->height; i++)
        assert_same_tile(a, b, i);
    for (int i = 0; i < a->thing_count; i++)
        assert_same_thing(&a->things[i], &b->things[i]);
    for (int i = 0; i < a->light_count; i++) {
        assert_true(point_equals(a->lights[i].tile, b->lights[i].tile));
        assert_same(lights[i].colour);
        assert_same(lights[i].radius_tiles);
        assert_same(lights[i].flickers);
    }
    for (int i = 0; i < a->placard_count; i++) {
        assert_true(point_equals(a->placards[i].tile, b->placards[i].tile));
        assert_string_equal(a->placards[i].text, b->placards[i].text);
    }
}

void assert_refused(const char *path, const char *part, const char *other_part)
{
    Error error = {"nothing was refused"};
    LevelSet *set = level_set_open(path, &error);
    Level level;
    for (int number = 0; set && (number = level_set_after(set, number)) &&
                         level_set_load(&level, set, number, &error);)
        level_free(&level);
    level_set_close(set);
    assert_mentions(error.text, part);
    assert_mentions(error.text, other_part);
}

bool table_next_row(char **cursor, char *columns[TABLE_MAX_COLUMNS])
{
    if (**cursor == '\0')
        return false;
    char *line = *cursor;
    *cursor += strcspn(line, "\n");
    if (**cursor)
        *(*cursor)++ = '\0';
    for (int i = 0; i < TABLE_MAX_COLUMNS; i++) {
        columns[i] = line;
        line += strcspn(line, "\t");
        if (*line)
            *line++ = '\0';
    }
    return true;
}
