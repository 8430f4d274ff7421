// [codes] in a pack.txt: what the numbers of a set for a changed engine mean. docs/classic.md is
// the reference.
//
//     game = spear
//     object 278 = elite north
//     wall 102 to 103 = door gold
//
// A meaning is a map's phrase, so a code can place whatever a legend's character can.
#pragma once
#include "core/text/lines.h"
#include "formats/classic/census.h"
#include "formats/classic/reader.h"

enum { CODES_MOST_LINES = 4096 };

// The first word of a line. Walls and floors share the first plane.
typedef enum { ROLE_WALL, ROLE_FLOOR, ROLE_OBJECT, ROLE_COUNT } CodeRole;
extern const char *const code_role_names[ROLE_COUNT];

typedef struct {
    CodeRole role;
    Line line; // its value is the phrase
} CodeMeaning;

// Zeroed, it says nothing.
struct CodeTable {
    const ClassicProfile *game; // NULL unless it is stated
    bool states_sprites;
    const ClassicRelease *sprites; // NULL for ours
    char *text;                    // that the lines lie in
    CodeMeaning *meanings;
    int count;
    uint16_t (*numbers)[CLASSIC_CODE_COUNT]; // by plane and code: an index plus 1, or 0
};

// `section` has the lines under the heading, each on its line of the file. Free the table even
// after a failure, whose place is `fault`.
bool code_table_read(CodeTable *out, const char *section, TextPlace *fault, Error *error);

// Whether every phrase makes sense with these definitions.
bool code_table_check(const CodeTable *table, const Content *content, TextPlace *fault,
                      Error *error);
void code_table_free(CodeTable *table);

// NULL if the code has none. The table may be NULL.
static inline const CodeMeaning *code_table_find(const CodeTable *table, int plane, int code)
{
    int number = table && table->numbers ? table->numbers[plane][code] : 0;
    return number ? &table->meanings[number - 1] : NULL;
}

// As classic_level_build, with the reading's meanings in place of its game's.
bool code_table_build_level(Level *out, const ClassicPlanes *planes, int number,
                            const ClassicReading *reading, Error *error);
