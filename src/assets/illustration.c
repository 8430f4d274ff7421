#include "assets/illustration.h"

enum { MOST_SIDE = 2048 };

static bool find(Assets *assets, const char *name, Path *out)
{
    static const char *const folders[] = {"", "story"};
    PictureInfo info;
    for (int i = 0; name[0] && i < COUNT_OF(folders); i++) {
        *out = path_join(folders[i], name);
        if (assets_measure_picture(assets, out->text, &info))
            return true;
    }
    return false;
}

bool assets_illustration(Assets *assets, const char *name, Image *out)
{
    Path found;
    Error ignored;
    *out = (Image){0};
    return find(assets, name, &found) && assets_picture(assets, found.text, out) &&
           image_shrink(out, MOST_SIDE, &ignored);
}

bool assets_have_illustration(Assets *assets, const char *name)
{
    Path found;
    return find(assets, name, &found);
}
