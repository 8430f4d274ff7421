#include "check/advice.h"

#include <string.h>

#include "core/text/text.h"

enum { WORTHWHILE_HEALING = MAX_HEALTH / 10 };

typedef bool ItemTest(const Content *content, const ItemDef *def, int detail);

Words advice_plural(const char *name)
{
    Words words;
    int stem = (int)strlen(name) - 1;
    if (stem > 0 && name[stem] == 'y' && !strchr("aeiou", name[stem - 1]))
        text_format(words.text, sizeof words.text, "%.*sies", stem, name);
    else
        text_format(words.text, sizeof words.text, "%s%s", name, name[stem] == 's' ? "" : "s");
    return words;
}

Words advice_name(const Content *content, int item, const char *otherwise)
{
    Words words;
    text_copy(words.text, sizeof words.text,
              item == NO_KIND ? otherwise : content_name(content, DEF_ITEM, item));
    return words;
}

static int find_item(const Content *content, int after, ItemTest *is_wanted, int detail)
{
    for (int kind = after + 1; kind < content_count(content, DEF_ITEM); kind++)
        if (content_has(content, DEF_ITEM, kind) &&
            is_wanted(content, item_def(content, kind), detail))
            return kind;
    return NO_KIND;
}

static Words either(const Content *content, ItemTest *is_wanted, const char *otherwise)
{
    int first = find_item(content, NO_KIND, is_wanted, 0);
    int second = find_item(content, first, is_wanted, 0);
    Words words = advice_name(content, first, otherwise);
    if (second != NO_KIND)
        text_format(words.text, sizeof words.text, "%s or %s",
                    content_name(content, DEF_ITEM, first),
                    content_name(content, DEF_ITEM, second));
    return words;
}

static bool loads(const Content *content, const ItemDef *def, int ammunition)
{
    (void)content;
    return item_is_ammunition(def) && def->rounds.ammunition == ammunition;
}

static bool unlocks(const Content *content, const ItemDef *def, int lock)
{
    (void)content;
    return def->unlocks == lock;
}

static bool explodes(const Content *content, const ItemDef *def, int detail)
{
    (void)content, (void)detail;
    return item_explodes(def);
}

static bool gives_launcher(const Content *content, const ItemDef *def, int detail)
{
    (void)detail;
    return def->gives != NO_KIND && weapon_blasts(content, def->gives);
}

static bool loads_launcher(const Content *content, const ItemDef *def, int detail)
{
    (void)detail;
    for (int weapon = 0; weapon < content_count(content, DEF_WEAPON); weapon++)
        if (weapon_blasts(content, weapon) &&
            loads(content, def, weapon_def(content, weapon)->ammunition))
            return true;
    return false;
}

static bool heals(const Content *content, const ItemDef *def, int detail)
{
    (void)content, (void)detail;
    return def->heals >= WORTHWHILE_HEALING;
}

int advice_pickup(const Content *content, int ammunition)
{
    return find_item(content, NO_KIND, loads, ammunition);
}

Words advice_shot(const Content *content, const Loadout *loadout)
{
    int gun = loadout_next(loadout, NO_KIND);
    while (gun != NO_KIND && weapon_delivery(content, gun) != DELIVERY_LINE)
        gun = loadout_next(loadout, gun);
    int pickup =
        gun == NO_KIND ? NO_KIND : advice_pickup(content, weapon_def(content, gun)->ammunition);
    Words words;
    text_format(words.text, sizeof words.text, "a %s",
                advice_name(content, pickup, "loaded gun").text);
    return words;
}

Words advice_gap(const Terrain *terrain, int tile)
{
    Direction toward = EAST;
    while (!terrain->ground[terrain_toward(terrain, tile, toward)].still)
        toward++;
    const Thing *target = terrain_enemy(terrain, terrain_toward(terrain, tile, toward));
    Words words;
    text_format(words.text, sizeof words.text, "gap between %s",
                advice_plural(thing_name(terrain->content, target)).text);
    return words;
}

Words advice_key(const Content *content, int lock)
{
    return advice_name(content, find_item(content, NO_KIND, unlocks, lock), "key");
}

Words advice_explosive(const Content *content)
{
    return advice_name(content, find_item(content, NO_KIND, explodes, 0), "thing that explodes");
}

Words advice_launchers(const Content *content)
{
    return either(content, gives_launcher, "weapon with a blast");
}

Words advice_launcher_rounds(const Content *content)
{
    return either(content, loads_launcher, "rounds with a blast");
}

Words advice_healing(const Content *content)
{
    return either(content, heals, "thing that heals");
}

const char *advice_shorter_search(const Terrain *terrain)
{
    return terrain->wiring ? "fewer triggers that shut a way for good, or fewer pushwalls that can "
                             "meet, would let it finish"
                           : "fewer pushwalls that can meet or block a way, or more rounds for the "
                             "explosives and "
                             "cracked walls, would let it finish";
}
