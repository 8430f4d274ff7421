// The base is built into the program, so that no edit or loss of a file can change what a stored
// game means.
#include "content/builder.h"
#include "content/reader.h"

static const char text[] = {
#include "content/base_text.inc"
    0};

const Content *content_base(void)
{
    static const Content *base;
    if (!base) {
        Error error;
        base = content_read_stored(NULL, text, &error);
        content_keep(base);
    }
    return base;
}
