// A name being typed: one line, with a caret. It starts as a suggestion that typing replaces.
#pragma once
#include "ui/font.h"

typedef struct {
    Name name;
    size_t caret;  // in bytes
    bool selected; // all of it
} TextField;

typedef enum {
    EDIT_NONE,
    EDIT_ERASE_BACK,
    EDIT_ERASE_AHEAD,
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_COUNT
} Edit;

TextField text_field_of(const char *suggestion);

// False, and nothing changes, if there is no room for it.
bool text_field_type(TextField *field, const char *text);
void text_field_edit(TextField *field, Edit edit);

// A long name slides along, to keep the caret in view.
void text_field_draw(const TextField *field, const Font *font, int scale, Rect rect, Image target);
