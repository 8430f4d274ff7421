// What people type around a grid that has the shape of a row and is none: a rule under a title, a
// code fence, a remark, line numbers. Taken for a row, it would shift every place of the map.
#pragma once
#include "formats/text/map_lines.h"

// Drops those that plainly are no rows, and makes an underlined first line a LINE_TITLE. Fails, or
// warns, where a line could be meant either way.
bool stray_lines_sort_out(TextLines *lines, const Content *content, LevelNotes *notes,
                          TextPlace *fault, Error *error);
