// UTF-8 strings. Letter case is ignored for ASCII only, whatever the locale.
#pragma once
#include <stdarg.h>

#include "core/base.h"

enum { TEXT_REPLACEMENT = 0xFFFD };

// Returns the character at *cursor and steps over it; a bad byte is TEXT_REPLACEMENT. At the
// terminator it returns 0 and stays.
uint32_t text_next(const char **cursor);

// Writes one character, of up to four bytes, and returns how many. It adds no terminator.
int text_put(char *out, uint32_t character);

// Turns control characters and bad bytes into '?', so a name from a file cannot steer a terminal.
void text_make_printable(char *text);

void text_replace(char *text, char from, char to);

// Copies as many whole characters as fit, and always terminates.
void text_copy(char *out, size_t size, const char *text);

// Like snprintf, but what does not fit is cut between characters and ends in "...".
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_format_list(char *out, size_t size, const char *format, va_list values) PRINTF_LIKE(3, 0);

int text_compare_any_case(const char *a, const char *b);
bool text_equals_any_case(const char *a, const char *b);
bool text_starts_any_case(const char *text, const char *start);
bool text_ends_any_case(const char *text, const char *end);

// A whole string of decimal digits, perhaps signed, that lies from low to high.
bool text_to_int(const char *text, int low, int high, int *out);
