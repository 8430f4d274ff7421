// What a set of ECWolf's maps uses that this game does not have. Each kind is kept once, with the
// first place where it was met, so that the whole set can be summed up in a few lines.
#pragma once
#include "core/bytes.h"
#include "core/text/name.h"

// Those that change play come first, as they are told in this order.
typedef enum {
    LACK_ACTORS,
    LACK_TRANSLATOR,
    LACK_LOCKS,
    LACK_PLAYER,
    LACK_MAP,
    LACK_THING,
    LACK_CODE,
    LACK_SPECIAL,
    LACK_PLANES,
    LACK_OPEN_WALL,
    LACK_TWO_KEYS,
    LACK_KEYED_SWITCH,
    LACK_FAR_PUSH,
    LACK_MOTION,
    LACK_SIDES,
    LACK_VICTORY_LINK,
    LACK_SECRET,
    LACK_TALLY,
    LACK_TEXTURE,
    LACK_ART,
    LACK_COUNT
} Lack;

enum { LACK_EXAMPLES = 3 };

// Starts zeroed.
typedef struct {
    Name map; // that is being read; empty for the set as a whole
    struct {
        Name examples[LACK_EXAMPLES];
        int example_count;
        bool has_more;
        Name map;
    } kinds[LACK_COUNT];
} Lacks;

// The example is a name or a place. `lacks` may be NULL.
void lacks_add(Lacks *lacks, Lack lack, const char *format, ...) PRINTF_LIKE(3, 4);

// One sentence, which also says what is done instead. False if that kind was not met.
bool lacks_describe(const Lacks *lacks, Lack lack, Buffer *out);
