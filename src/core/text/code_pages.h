// The code pages of DOS, in which Windows writes the names in a zip without saying which it used.
#pragma once
#include "core/file.h"

typedef enum {
    PAGE_850,
    PAGE_866,
    PAGE_437,
    PAGE_852,
    PAGE_737,
    PAGE_775,
    PAGE_857,
    CODE_PAGE_COUNT
} CodePage;

// To UTF-8. What does not fit is left out.
Path code_page_decode(CodePage page, const char *text);

// Whether any page reads the text as that UTF-8 path. A backslash counts as '/'.
bool code_page_could_spell(const char *text, const char *path);

// Starts zeroed. In Latin words an accent has plain letters beside it; a Cyrillic word has none.
typedef struct {
    int64_t beside_plain, beside_other;
} CodePageVotes;

void code_page_vote(CodePageVotes *votes, const char *text);
CodePage code_page_likeliest(const CodePageVotes *votes);
