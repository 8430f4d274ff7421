#include "order.h"

#include "core/file.h"
#include "core/text/text.h"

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
    bool saved = canvas_save(&picture, path.text, error);
    canvas_free(&picture);
    order->delivered += saved;
    return saved;
}
