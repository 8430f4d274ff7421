#include "random_script.h"

#define ANY(random, words) (words)[random_between(random, 0, COUNT_OF(words) - 1)]

static const char *const names[] = {"a", "B", "gate", "\"after\"", "\"two words\"", "\"7\""};

static void add_trigger(Buffer *map, Random *random)
{
    static const char *const events[] = {
        "used",  "used",   "entered", "entered",        "entered",
        "taken", "killed", "started", "hurt below 50%", "hurt below 100%",
    };
    static const char *const of_all[] = {"used", "taken", "killed"};
    static const char *const on_names[] = {"open", "close",    "spawn",   "spawn",    "remove",
                                           "wake", "teleport", "turn-on", "turn-off", "toggle"};
    static const char *const others[] = {"say \"Hark, a \\\"bell\\\"; <&>\"", "sound bell",
                                         "music depths", "music none", "music \"none\""};
    static const char *const ends[] = {"end", "end 3", "end none"};
    static const char *const delays[] = {"0.1 seconds", "1 second", "3 tics", "2.5 seconds"};
    buffer_print(map, ", when ");
    bool waits_for_all = random_one_in(random, 5);
    if (waits_for_all)
        buffer_print(map, "all %s ", ANY(random, names));
    buffer_print(map, "%s ", waits_for_all ? ANY(random, of_all) : ANY(random, events));
    if (random_one_in(random, 60)) {
        buffer_print(map, "%s", ANY(random, ends));
    } else if (random_one_in(random, 6)) {
        buffer_print(map, "%s", ANY(random, others));
    } else {
        buffer_print(map, "%s ", ANY(random, on_names));
        buffer_print(map, "%s", ANY(random, names));
    }
    if (random_one_in(random, 3))
        buffer_print(map, " after %s", ANY(random, delays));
    if (random_one_in(random, 3))
        buffer_print(map, " every time");
}

static void add_phrase(Buffer *map, Random *random)
{
    static const char *const subjects[] = {
        "floor",
        "floor",
        "floor",
        "turn north",
        "light",
        "hurts",
        "hurts 9, off",
        "wall",
        "wall height 0.3",
        "switch",
        "switch bell",
        "door",
        "door barred",
        "door gold",
        "grate",
        "pushwall",
        "cracked",
        "guard",
        "guard absent",
        "guard patrol absent",
        "dog, absent",
        "officer difficulty 2+, clip",
        "juggernaut absent uncounted",
        "dummy",
        "red-wraith absent",
        "dead-guard",
        "gold-key",
        "crown absent",
        "chest uncounted",
        "pillar",
        "pillar absent",
        "powder-keg",
        "crate, powder-keg absent",
        "floor-lamp, off",
        "door, ceiling-lamp, guard",
    };
    buffer_print(map, "%s", ANY(random, subjects));
    for (int left = random_between(random, 0, 2); left > 0; left--)
        buffer_print(map, ", named %s", ANY(random, names));
    for (int left = random_between(random, 0, 3); left > 0; left--)
        add_trigger(map, random);
    buffer_print(map, "\n");
}

Buffer random_scripted_map(Random *random, int longest_side)
{
    static const char tiles[] = "..................###DDgakS|xy";
    Buffer map = {0};
    int width = random_between(random, 3, longest_side);
    int height = random_between(random, 3, longest_side);
    buffer_print(&map, "[legend]\nx = ");
    add_phrase(&map, random);
    buffer_print(&map, "y = ");
    add_phrase(&map, random);
    buffer_print(&map, "[map]\n");
    for (int i = 0; i < width * height; i++)
        buffer_print(&map, "%c%s", tiles[random_between(random, 0, COUNT_OF(tiles) - 2)],
                     (i + 1) % width ? "" : "\n");
    buffer_print(&map, "[places]\n");
    for (int left = random_between(random, 1, width * height / 3); left > 0; left--) {
        int x = random_between(random, 0, width - 1);
        int y = random_between(random, 0, height - 1);
        buffer_print(&map, "%d,%d", x, y);
        if (random_one_in(random, 5))
            buffer_print(&map, "..%d,%d", min_int(x + 2, width - 1), min_int(y + 1, height - 1));
        buffer_print(&map, " = ");
        add_phrase(&map, random);
    }
    buffer_print(&map, "%d,%d = floor, start east\n", width / 2, height / 2);
    return map;
}
