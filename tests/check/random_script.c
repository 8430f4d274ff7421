#include "check/random_script.h"

#include "core/fixed.h"

typedef struct {
    Random *random;
    ScriptKind kind;
    char grid[SCRIPTED_HEIGHT][SCRIPTED_WIDTH + 1];
    bool is_taken[SCRIPTED_HEIGHT][SCRIPTED_WIDTH];
    Buffer places;
} Draft;

#define ONE_OF(draft, ...)                                                                         \
    one_of(draft, (const char *const[]){__VA_ARGS__},                                              \
           COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *one_of(Draft *draft, const char *const *choices, int count)
{
    return choices[random_between(draft->random, 0, count - 1)];
}

static Point free_floor(Draft *draft, int last_x)
{
    for (;;) {
        int x = random_between(draft->random, 1, last_x);
        int y = random_between(draft->random, 1, SCRIPTED_HEIGHT - 2);
        if (draft->grid[y][x] == '.' && !draft->is_taken[y][x]) {
            draft->is_taken[y][x] = true;
            return (Point){x, y};
        }
    }
}

static void begin_place(Draft *draft, Point at, const char *phrase)
{
    buffer_print(&draft->places, "\n%d,%d = %s", at.x, at.y, phrase);
}

static void add_gate(Draft *draft, Point at)
{
    draft->is_taken[at.y][at.x] = true;
    begin_place(draft, at,
                ONE_OF(draft, "door", "door", "door barred", "door barred", "door gold", "wall"));
    const char *name = ONE_OF(draft, "a", "b", "c");
    buffer_print(&draft->places, ", named %s", name);
    // Most have a switch before them, so that few maps are stuck at the first.
    Point lever = {at.x - 1, at.y < 3 ? SCRIPTED_HEIGHT - 1 : 0};
    if (at.x % 4 != 0 || random_one_in(draft->random, 3))
        return;
    draft->is_taken[lever.y][lever.x] = true;
    begin_place(draft, lever, "switch, when used remove ");
    buffer_print(&draft->places, "%s", name);
    if (draft->kind == SCRIPT_EVERYTHING && random_one_in(draft->random, 3))
        buffer_print(&draft->places, ", when used close %s after %s seconds", name,
                     ONE_OF(draft, "0.1", "3", "5"));
}

static void add_action(Draft *draft, const char *event)
{
    const char *gate = ONE_OF(draft, "a", "b", "c");
    const char *action =
        ONE_OF(draft, "open", "open", "open", "remove", "close", "close", "", "", "");
    bool is_timed = draft->kind == SCRIPT_EVERYTHING && random_one_in(draft->random, 4);
    const char *again = random_one_in(draft->random, 4) ? " every time" : "";
    if (*action)
        buffer_print(&draft->places, ", when %s %s %s%s", event, action, gate, again);
    else
        buffer_print(&draft->places, ", when %s %s", event,
                     ONE_OF(draft, "teleport t", "teleport t", "teleport u", "teleport u",
                            "spawn s", "spawn s", "remove m", "remove s", "end", "toggle h"));
    if (is_timed && *action == 'o')
        buffer_print(&draft->places, ", when %s close %s%s", event, gate, again);
    if (is_timed)
        buffer_print(&draft->places, " after %s seconds", ONE_OF(draft, "0.1", "1", "2", "5"));
}

static void add_actions(Draft *draft, const char *event)
{
    for (int i = random_one_in(draft->random, 3) ? 2 : 1; i > 0; i--)
        add_action(draft, event);
}

static void add_switch(Draft *draft)
{
    int x = random_between(draft->random, 1, SCRIPTED_WIDTH - 2);
    int y = random_one_in(draft->random, 2) ? 0 : SCRIPTED_HEIGHT - 1;
    if (draft->is_taken[y][x])
        return;
    draft->is_taken[y][x] = true;
    begin_place(draft, (Point){x, y}, "switch");
    if (random_one_in(draft->random, 3))
        buffer_print(&draft->places, ", named bells");
    else
        add_actions(draft, "used");
}

static void add_plate(Draft *draft)
{
    Point at = free_floor(draft, SCRIPTED_WIDTH - 2);
    int end = at.y;
    while (draft->grid[end + 1][at.x] == '.' && !draft->is_taken[end + 1][at.x] &&
           random_one_in(draft->random, 2))
        draft->is_taken[++end][at.x] = true;
    buffer_print(&draft->places, "\n%d,%d..%d,%d = floor", at.x, at.y, at.x, end);
    add_actions(draft, "entered");
}

static void add_thing(Draft *draft)
{
    static const struct {
        const char *name, *event;
    } things[] = {{"gold-key", "taken"}, {"gold-key", "taken"}, {"chest", "taken"},
                  {"foe", "killed"},     {"foe", "killed"},     {"pillar", "used"}};
    int choice = random_between(draft->random, 0, COUNT_OF(things) - 1);
    bool is_furniture = *things[choice].event == 'u';
    begin_place(draft, free_floor(draft, SCRIPTED_WIDTH - 2), things[choice].name);
    buffer_print(&draft->places, "%s",
                 is_furniture && draft->kind == SCRIPT_PLAIN
                     ? ", named m"
                     : ONE_OF(draft, "", "", ", named m", ", named s, absent"));
    if (random_one_in(draft->random, 2))
        add_actions(draft, things[choice].event);
}

static void add_arrival(Draft *draft, const char *name, const char *other)
{
    begin_place(draft, free_floor(draft, SCRIPTED_WIDTH - 2), "named ");
    buffer_print(&draft->places, "%s", name);
    if (random_one_in(draft->random, 4))
        buffer_print(&draft->places, ", when entered teleport %s", other);
}

static void add_walls(Draft *draft)
{
    for (int y = 0; y < SCRIPTED_HEIGHT; y++)
        for (int x = 0; x < SCRIPTED_WIDTH; x++)
            draft->grid[y][x] = x % 4 == 0 || y % (SCRIPTED_HEIGHT - 1) == 0 ? '#' : '.';
    for (int left = 0; left < SCRIPTED_WIDTH - 1; left += 4) {
        if (left > 0)
            add_gate(draft, (Point){left, 1 + 4 * random_between(draft->random, 0, 1)});
        if (!random_one_in(draft->random, 3))
            continue;
        for (int x = left + 1; x < left + 4; x++)
            draft->grid[3][x] = '#';
        add_gate(draft, (Point){left + 2, 3});
    }
}

static void add_the_rest(Draft *draft)
{
    for (int i = random_between(draft->random, 0, 2); i > 0; i--) {
        Point at = free_floor(draft, SCRIPTED_WIDTH - 2);
        draft->grid[at.y][at.x] = *ONE_OF(draft, "K", "S", "N", "U", "|");
    }
    if (random_one_in(draft->random, 3))
        draft->grid[2 + 2 * random_between(draft->random, 0, 1)][8] = *ONE_OF(draft, "Z", "S", "|");
    if (random_one_in(draft->random, 4)) {
        begin_place(draft, free_floor(draft, SCRIPTED_WIDTH - 2),
                    ONE_OF(draft, "hurts 10", "hurts 100"));
        buffer_print(&draft->places, ", named h");
    }
}

Buffer random_gated_map(Random *random, ScriptKind kind)
{
    Draft draft = {.random = random, .kind = kind};
    add_walls(&draft);
    Point start = free_floor(&draft, 3);
    add_arrival(&draft, "t", "u");
    add_arrival(&draft, "u", "t");
    for (int i = random_between(random, 1, 3); i > 0; i--)
        add_switch(&draft);
    for (int i = random_between(random, 1, 2); i > 0; i--)
        add_plate(&draft);
    for (int i = random_between(random, 1, 3); i > 0; i--)
        add_thing(&draft);
    begin_place(&draft, (Point){0, 0}, "wall");
    add_action(&draft,
               ONE_OF(&draft, "all bells used", "all bells used", "all s killed", "all m taken"));
    if (kind == SCRIPT_EVERYTHING)
        add_the_rest(&draft);
    draft.grid[start.y][start.x] = '>';
    draft.grid[1 + 4 * random_between(random, 0, 1)][SCRIPTED_WIDTH - 1] = 'X';
    Buffer text = {0};
    buffer_print(&text, "[enemy foe]\nlike: guard\nattack: none\ndrops: none\n%s\n",
                 kind == SCRIPT_PLAIN ? "health: 9000\n" : "health: 8\nspeed: 0\n");
    for (int y = 0; y < SCRIPTED_HEIGHT; y++)
        buffer_print(&text, "%s\n", draft.grid[y]);
    buffer_print(&text, "%s\n", (char *)draft.places.data);
    buffer_free(&draft.places);
    return text;
}
