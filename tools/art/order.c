#include "order.h"

#include "core/file.h"
#include "core/text/text.h"
#include "palette_png.h"

#include <stdio.h>

bool order_wants(const Order *order, const char *name)
{
    for (int i = 0; i < order->prefix_count; i++)
        if (text_starts_any_case(name, order->prefixes[i]))
            return true;
    return order->prefix_count == 0;
}

bool order_deliver(Order *order, const char *name, Canvas picture, Error *error)
{
    char file_name[256];
    snprintf(file_name, sizeof file_name, "%s.png", name);
    Path path = path_join(order->folder, file_name);
    bool saved = folder_make(path_folder(path.text).text, error) &&
                 (order->with_palette ? palette_png_save : canvas_save)(&picture, path.text, error);
    canvas_free(&picture);
    order->delivered += saved;
    return saved;
}
