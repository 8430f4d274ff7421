#include "ui/text_field.h"

#include <string.h>

#include "core/text/text.h"
#include "ui/widgets.h"

TextField text_field_of(const char *suggestion)
{
    TextField field = {.selected = true};
    text_format(field.name.text, sizeof field.name.text, "%s", suggestion);
    field.caret = strlen(field.name.text);
    return field;
}

// Puts the text in place of some bytes, and the caret after it.
static bool replace(TextField *field, size_t from, size_t to, const char *text)
{
    char *name = field->name.text;
    size_t length = strlen(text);
    size_t tail = strlen(name + to) + 1;
    if (from + length + tail > sizeof field->name.text)
        return false;
    memmove(name + from + length, name + to, tail);
    for (field->caret = from; *text; text++)
        name[field->caret++] = *text;
    field->selected = false;
    return true;
}

bool text_field_type(TextField *field, const char *text)
{
    return replace(field, field->selected ? 0 : field->caret, field->caret, text);
}

static size_t character_before(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const char *text, size_t at)
{
    const char *cursor = text + at;
    text_next(&cursor);
    return (size_t)(cursor - text);
}

void text_field_edit(TextField *field, Edit edit)
{
    const char *name = field->name.text;
    size_t before = character_before(name, field->caret);
    size_t after = character_after(name, field->caret);
    const size_t places[EDIT_COUNT] = {
        [EDIT_LEFT] = before, [EDIT_RIGHT] = after, [EDIT_HOME] = 0, [EDIT_END] = strlen(name)};
    if (edit == EDIT_ERASE_BACK)
        replace(field, before, field->caret, "");
    else if (edit == EDIT_ERASE_AHEAD)
        replace(field, field->caret, after, "");
    else if (edit != EDIT_NONE)
        replace(field, places[edit], places[edit], "");
}

void text_field_draw(const TextField *field, const Font *font, int scale, Rect rect, Image target)
{
    TextStyle style = text_style(font, scale, INK_BRIGHT, ALIGN_LEFT);
    const char *name = field->name.text;
    int room = rect.width - 18 * scale;
    int dots = text_width(style, "...") + scale;
    char shown[sizeof(Name) + 3];
    int caret_x = 0;
    size_t first = 0;
    for (;; first = character_after(name, first)) {
        text_format(shown, sizeof shown, "%s%.*s", first ? "..." : "", (int)(field->caret - first),
                    name + first);
        caret_x = text_width(style, shown);
        if (first >= field->caret || caret_x <= room - (name[field->caret] ? dots : 0))
            break;
    }
    text_format(shown, sizeof shown, "%s%s", first ? "..." : "", name + first);
    Rect text = {rect.x + 8 * scale, rect.y + 4 * scale, min_int(text_width(style, shown), room),
                 FONT_HEIGHT * scale};
    paint_well(target, rect, scale);
    if (field->selected)
        paint_rect(target, rect_inset(text, -scale), 0xFF3C4668);
    paint_text_within(target, style, text.x, text.y, room, shown);
    caret_x += name[field->caret] ? 0 : 2 * scale;
    paint_rect(target, (Rect){text.x + caret_x, text.y, scale, text.height},
               with_alpha(INK_GOLD, 255));
}
