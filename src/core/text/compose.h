// macOS stores "é" in a file's name as "e" and then an accent. Typed text has one character for it.
#pragma once

// Joins each letter and its marks, in place, for Latin, Greek, Cyrillic, kana and Hangul.
void text_compose(char *text);
