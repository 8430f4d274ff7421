#include "ui/classic/canvas.h"

#include <string.h>

enum { TALL_HEIGHT = CLASSIC_HEIGHT * 6 / 5 };

static Rect clipped(Rect rect)
{
    int x = max_int(rect.x, 0);
    int y = max_int(rect.y, 0);
    return (Rect){x, y, min_int(rect.x + rect.width, CLASSIC_WIDTH) - x,
                  min_int(rect.y + rect.height, CLASSIC_HEIGHT) - y};
}

void canvas_fill(Canvas *canvas, Rect rect, uint8_t colour)
{
    rect = clipped(rect);
    for (int y = rect.y; y < rect.y + rect.height && rect.width > 0; y++)
        memset(&canvas->rows[y][rect.x], colour, (size_t)rect.width);
}

void canvas_picture(Canvas *canvas, int x, int y, ClassicPicture picture)
{
    Rect box = clipped((Rect){x, y, picture.width, picture.height});
    for (int row = box.y; row < box.y + box.height && box.width > 0; row++)
        memcpy(&canvas->rows[row][box.x], &picture.indices[(row - y) * picture.width + box.x - x],
               (size_t)box.width);
}

int canvas_text(Canvas *canvas, int x, int y, uint8_t colour, Bytes text)
{
    int left = x;
    for (size_t i = 0; i < text.size; i++) {
        ClassicPicture glyph = classic_glyph(canvas->screens, text.data[i]);
        Rect box = clipped((Rect){x, y, glyph.width, glyph.height});
        for (int row = box.y; row < box.y + box.height; row++)
            for (int column = box.x; column < box.x + box.width; column++)
                if (glyph.indices[(row - y) * glyph.width + column - x])
                    canvas->rows[row][column] = colour;
        x += glyph.width;
    }
    return x - left;
}

int canvas_text_width(const ClassicScreens *screens, Bytes text)
{
    int width = 0;
    for (size_t i = 0; i < text.size; i++)
        width += classic_glyph(screens, text.data[i]).width;
    return width;
}

void canvas_show(const Canvas *canvas, int top, int height, const Colour *palette, Rect rect,
                 Image target)
{
    int64_t step = ((int64_t)CLASSIC_WIDTH << 32) / max_int(rect.width, 1);
    for (int y = 0, last_source = -1; y < rect.height; y++) {
        int source = top + (2 * y + 1) * height / (2 * rect.height);
        uint32_t *row = image_row(target, rect.y + y) + rect.x;
        if (source == last_source)
            memcpy(row, row - target.pitch, (size_t)rect.width * sizeof *row);
        else
            for (int x = 0; x < rect.width; x++)
                row[x] = 0xFF000000U | palette[canvas->rows[source][(x * step + step / 2) >> 32]];
        last_source = source;
    }
}

Rect canvas_fit(Rect room, bool tall)
{
    int high = tall ? TALL_HEIGHT : CLASSIC_HEIGHT;
    int width = min_int(room.width, room.height * CLASSIC_WIDTH / high);
    int height = min_int(room.height, room.width * high / CLASSIC_WIDTH);
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}
