#include "formats/ecwolf/lacks.h"

#include "core/text/text.h"

static const struct {
    const char *what, *instead;
} sentences[LACK_COUNT] = {
    [LACK_ACTORS] = {"its own enemies and items",
                     "are not read, so the 1992 ones play in their place"},
    [LACK_TRANSLATOR] = {"its own meanings for map codes",
                         "are not read, so walls and things may be wrong"},
    [LACK_LOCKS] = {"its own locks", "are not read, so only gold and silver ones can be opened"},
    [LACK_PLAYER] = {"its own player or difficulties", "are not read"},
    [LACK_MAP] = {"maps that it names but does not hold", "end the game instead"},
    [LACK_THING] = {"things that the 1992 game does not have", "are left out"},
    [LACK_CODE] = {"wall codes that ECWolf does not know", "are floor, as they are there"},
    [LACK_SPECIAL] = {"specials that have no like here", "do nothing"},
    [LACK_PLANES] = {"further or taller storeys", "are left out"},
    [LACK_OPEN_WALL] = {"walls that let one through",
                        "are floor if every side does, or else solid"},
    [LACK_TWO_KEYS] = {"doors that need both keys", "need only the gold one"},
    [LACK_KEYED_SWITCH] = {"switches that need a key", "work without it"},
    [LACK_FAR_PUSH] = {"walls that are pushed from elsewhere", "vanish instead"},
    [LACK_MOTION] = {"doors, pushwalls and teleports with their own way of moving",
                     "move as usual"},
    [LACK_SIDES] = {"triggers that work from some sides only", "work from all"},
    [LACK_VICTORY_LINK] = {"victories that lead elsewhere than the exit", "lead where it does"},
    [LACK_SECRET] = {"secrets that are no pushwall", "are not counted"},
    [LACK_TALLY] = {"its own tallies", "are the usual ones"},
    [LACK_TEXTURE] = {"textures that the 1992 game does not have", "have stand-ins"},
    [LACK_ART] = {"its own pictures, sounds and words", "are not used"},
};

void lacks_add(Lacks *lacks, Lack lack, const char *format, ...)
{
    if (!lacks || lacks->kinds[lack].has_more)
        return;
    Name example;
    va_list values;
    va_start(values, format);
    text_format_list(example.text, sizeof example.text, format, values);
    va_end(values);
    text_make_printable(example.text);
    int count = lacks->kinds[lack].example_count;
    for (int i = 0; i < count; i++)
        if (text_equals_any_case(lacks->kinds[lack].examples[i].text, example.text))
            return;
    if (count == 0)
        lacks->kinds[lack].map = lacks->map;
    if (count == LACK_EXAMPLES)
        lacks->kinds[lack].has_more = true;
    else
        lacks->kinds[lack].examples[lacks->kinds[lack].example_count++] = example;
}

bool lacks_describe(const Lacks *lacks, Lack lack, Buffer *out)
{
    const char *map = lacks->kinds[lack].map.text;
    if (lacks->kinds[lack].example_count == 0)
        return false;
    buffer_print(out, "%s %s (", sentences[lack].what, sentences[lack].instead);
    for (int i = 0; i < lacks->kinds[lack].example_count; i++)
        buffer_print(out, "%s%s", i ? ", " : "", lacks->kinds[lack].examples[i].text);
    buffer_print(out, "%s%s%s)", lacks->kinds[lack].has_more ? " and more" : "",
                 map[0] ? ", first in " : "", map);
    return true;
}
