#include "play/map_messages.h"

#include "core/text/text.h"

void write_map_place(Buffer *out, const LevelNotes *notes, Point tile, TextPlace place)
{
    Path file = notes->file;
    text_make_printable(file.text);
    if (place.line == 0) // what concerns a whole text map is put at its grid
        place = notes_place_of(notes, tile.x >= 0 ? tile : (Point){0, 0});
    buffer_print(out, "%s", file.text);
    if (notes->level_number)
        buffer_print(out, ": level %d", notes->level_number);
    if (place.line)
        buffer_print(out, ":%d:%d", place.line, place.column);
    else if (tile.x >= 0)
        buffer_print(out, ": tile %d,%d", tile.x + notes->origin.x, tile.y + notes->origin.y);
    buffer_print(out, ": ");
}

void print_map_message(FILE *stream, const LevelNotes *notes, Point tile, TextPlace place,
                       const char *severity, const char *text)
{
    Buffer where = {0};
    write_map_place(&where, notes, tile, place);
    fprintf(stream, "%s%s: %s\n", where.failed ? "" : (char *)where.data, severity, text);
    buffer_free(&where);
}

void print_set_notice(FILE *stream, const LevelSet *set)
{
    const LevelNotes *notice = level_set_notice(set);
    for (int i = 0; i < notice->warning_count; i++)
        print_map_message(stream, notice, NO_TILE, (TextPlace){0}, "warning",
                          notice->warnings[i].text);
}

void print_map_warnings(const LevelSet *set, int number)
{
    Level level;
    LevelNotes notes = {0};
    Error ignored;
    if (set && level_set_load_noted(&level, &notes, set, number, &ignored))
        level_free(&level);
    for (int i = 0; i < notes.warning_count; i++) {
        const Note *note = &notes.warnings[i];
        print_map_message(stderr, &notes, note->tile, note->place, "warning", note->text);
    }
    notes_free(&notes);
}

void print_asset_warnings(Assets *assets)
{
    fputs(assets_new_warnings(assets), stderr);
}
