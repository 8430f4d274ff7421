#include "story/story.h"

#include "story/illustration.h"

static const Illustration *const illustrations[] = {
    &story_unmasked, &story_king,    &story_valley, &story_barge, &story_mould,
    &story_glacier,  &story_fitting, &story_face,   &story_thaw,
};

bool story_make(Order *order, Error *error)
{
    bool made = true;
    order->with_palette = true;
    for (int i = 0; made && i < COUNT_OF(illustrations); i++) {
        const Illustration *each = illustrations[i];
        if (order_wants(order, each->name))
            made = order_deliver(order, each->name, illustration_draw(each), error);
    }
    order->with_palette = false;
    return made;
}
