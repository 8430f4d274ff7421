#include "formats/ecwolf/tokens.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

#define MOST_INT 1e9

static char take_character(Tokens *in)
{
    char character = *in->rest++;
    if (character == '\n')
        in->rest_place = (TextPlace){in->rest_place.line + 1, 1};
    else
        in->rest_place.column += (character & 0xC0) != 0x80;
    return character;
}

// False if a comment is never closed; it is then what comes next.
static bool skip_blanks(Tokens *in)
{
    for (;;) {
        const char *end = in->rest + (*in->rest && (uint8_t)*in->rest <= ' ');
        if (strncmp(in->rest, "//", 2) == 0) {
            end = in->rest + strcspn(in->rest, "\n");
        } else if (strncmp(in->rest, "/*", 2) == 0) {
            for (end += 2; *end && strncmp(end, "*/", 2) != 0;)
                end++;
            if (!*end)
                return false;
            end += 2;
        }
        if (end == in->rest)
            return true;
        while (in->rest < end)
            take_character(in);
    }
}

static void keep(Token *token, size_t *length, char character)
{
    if (*length < sizeof token->text - 1)
        token->text[(*length)++] = character;
    token->text[*length] = '\0';
}

static void read_text(Tokens *in)
{
    size_t length = 0;
    take_character(in);
    while (*in->rest && *in->rest != '"') {
        char character = take_character(in);
        if (character == '\\' && *in->rest && (character = take_character(in)) == 'n')
            character = ' ';
        keep(&in->token, &length, character);
    }
    in->token.kind = *in->rest ? TOKEN_TEXT : TOKEN_UNCLOSED;
    if (*in->rest)
        take_character(in);
}

static bool is_in_word(char character)
{
    return isalnum((uint8_t)character) || character & 0x80 ||
           (character && strchr("_$.+-", character));
}

// A whole number may be in hexadecimal after 0x, or in octal after 0.
static void read_word(Tokens *in)
{
    Token *token = &in->token;
    size_t length = 0;
    while (is_in_word(*in->rest))
        keep(token, &length, take_character(in));
    char *end = token->text;
    if (strchr("+-.0123456789", token->text[0])) {
        token->number = (double)strtoll(token->text, &end, 0);
        if (*end)
            token->number = strtod(token->text, &end);
    }
    token->kind = *end || !isfinite(token->number) ? TOKEN_WORD : TOKEN_NUMBER;
    if (token->kind == TOKEN_WORD)
        token->number = token_is(token, "true");
}

void tokens_advance(Tokens *in)
{
    Token *token = &in->token;
    bool is_closed = skip_blanks(in);
    token->text[0] = '\0';
    token->number = 0;
    token->place = in->rest_place;
    if (!is_closed || !*in->rest) {
        token->kind = is_closed ? TOKEN_END : TOKEN_UNCLOSED;
    } else if (*in->rest == '"') {
        read_text(in);
    } else if (is_in_word(*in->rest)) {
        read_word(in);
    } else {
        token->kind = TOKEN_MARK;
        keep(token, &(size_t){0}, take_character(in));
    }
    text_make_printable(token->text);
}

Tokens tokens_of(const char *text)
{
    Tokens in = {.rest = text, .rest_place = {1, 1}};
    tokens_advance(&in);
    return in;
}

bool token_is(const Token *token, const char *word)
{
    return text_equals_any_case(token->text, word);
}

int token_int(const Token *token)
{
    return (int)floor(fmin(fmax(token->number, -MOST_INT), MOST_INT));
}

bool tokens_take_mark(Tokens *in, char mark)
{
    bool is_next = in->token.kind == TOKEN_MARK && in->token.text[0] == mark;
    if (is_next)
        tokens_advance(in);
    return is_next;
}

bool tokens_take_word(Tokens *in, const char *word)
{
    bool is_next = in->token.kind == TOKEN_WORD && token_is(&in->token, word);
    if (is_next)
        tokens_advance(in);
    return is_next;
}

bool tokens_refuse(const Tokens *in, const char *wanted, Error *error)
{
    if (in->token.kind == TOKEN_UNCLOSED)
        return error_set(error, "the text or comment that starts here is never closed");
    if (in->token.kind == TOKEN_END)
        return error_set(error, "the file ends where %s should be", wanted);
    return error_set(error, "\"%s\" stands where %s should be", in->token.text, wanted);
}

bool tokens_expect_mark(Tokens *in, char mark, Error *error)
{
    return tokens_take_mark(in, mark) || tokens_refuse(in, (char[]){'"', mark, '"', '\0'}, error);
}

bool tokens_expect_word(Tokens *in, Token *out, Error *error)
{
    return in->token.kind == TOKEN_WORD ? tokens_expect_value(in, out, error)
                                        : tokens_refuse(in, "a key", error);
}

bool tokens_expect_value(Tokens *in, Token *out, Error *error)
{
    *out = in->token;
    if (out->kind != TOKEN_WORD && out->kind != TOKEN_NUMBER && out->kind != TOKEN_TEXT)
        return tokens_refuse(in, "a value", error);
    tokens_advance(in);
    return true;
}

bool tokens_skip_block(Tokens *in, Error *error)
{
    for (int depth = 1; depth > 0;) {
        if (in->token.kind == TOKEN_END || in->token.kind == TOKEN_UNCLOSED)
            return tokens_refuse(in, "\"}\"", error);
        if (in->token.kind == TOKEN_MARK)
            depth += (in->token.text[0] == '{') - (in->token.text[0] == '}');
        tokens_advance(in);
    }
    return true;
}
