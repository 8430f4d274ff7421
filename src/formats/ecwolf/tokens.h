// The words, numbers, quoted texts and marks that ECWolf's TEXTMAP and MAPINFO are made of. Line
// breaks and comments mean nothing, and words are alike in any letter case.
#pragma once
#include "core/error.h"
#include "core/text/lines.h"

enum { TOKEN_SIZE = 256 };

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_TEXT,
    TOKEN_MARK,
    TOKEN_UNCLOSED, // a text or a comment that runs to the end
} TokenKind;

typedef struct {
    TokenKind kind;
    char text[TOKEN_SIZE]; // printable, without quotes or escapes, and cut short if need be
    double number;         // 1 for the word "true"
    TextPlace place;
} Token;

typedef struct {
    Token token; // the next one to be taken
    const char *rest;
    TextPlace rest_place;
} Tokens;

// The text must outlive them.
Tokens tokens_of(const char *text);
void tokens_advance(Tokens *in);

// Each takes the next token only if it is that.
bool tokens_take_mark(Tokens *in, char mark);
bool tokens_take_word(Tokens *in, const char *word);

// These fail with an error that says what stands there instead. Its place is that of in->token.
bool tokens_expect_mark(Tokens *in, char mark, Error *error);
bool tokens_expect_word(Tokens *in, Token *out, Error *error);
bool tokens_expect_value(Tokens *in, Token *out, Error *error); // a word, a number or a text
bool tokens_refuse(const Tokens *in, const char *wanted, Error *error);

// From just inside a block, to just past its end.
bool tokens_skip_block(Tokens *in, Error *error);

bool token_is(const Token *token, const char *word);

// Rounded down, and kept within a range in which sums cannot overflow.
int token_int(const Token *token);
