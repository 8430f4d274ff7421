// Measures the pictures that a level needs, and names those of the wrong shape.
#include "assets/recolour.h"
#include "core/hash.h"
#include "core/text/text.h"
#include "view/art_needs.h"

static void check_shape(Assets *assets, const ArtNeed *need)
{
    Image size = picture_outline(need->info);
    int count = image_frame_count(size);
    Path relative;
    Path path;
    bool is_square = size.width == count * size.height;
    if ((is_square && (!need->frames[0] || count == need->frames[0] || count == need->frames[1])) ||
        !assets_own_name(assets, need->name, &relative) ||
        !assets_own_file(assets, relative.text, &path))
        return;
    int frames = need->frames[0] ? need->frames[0] : 1;
    Buffer wanted = {0};
    buffer_print(&wanted, "%d, as %d x %d", frames, frames * size.height, size.height);
    if (need->frames[1])
        buffer_print(&wanted, ", or %d", need->frames[1]);
    const char *text = wanted.failed ? "" : (const char *)wanted.data;
    if (is_square)
        assets_warn(assets, "%s: it has %d square frame%s; give it %s", path.text, count,
                    count == 1 ? "" : "s", text);
    else
        assets_warn(assets,
                    "%s: it is %d x %d, so it is drawn out of shape; make it a row of square "
                    "frames: %s%s",
                    path.text, size.width, size.height, text, need->frames[0] ? "" : ", or more");
    buffer_free(&wanted);
}

// The frames are as many as the first part's, and as large as the largest's.
static void add_part(ArtNeed *need, bool found, PictureInfo part, bool sets_size)
{
    if (!found)
        part = (PictureInfo){.width = PLACEHOLDER_SIDE, .height = PLACEHOLDER_SIDE};
    PictureInfo *info = &need->info;
    info->key = key_with(info->key, part.key);
    if (part.decoding_bytes > info->decoding_bytes)
        info->decoding_bytes = part.decoding_bytes;
    if (!sets_size || part.height <= info->height)
        return;
    info->width = info->height ? info->width / info->height * part.height : part.width;
    info->height = part.height;
}

static Path sprite_stand_in(const char *name)
{
    const Content *base = content_base();
    const PlayerDef *player = player_def(base);
    if (text_starts_any_case(name, "actors/"))
        return path_join(path_join("actors", content_name(base, DEF_ENEMY, player->ghost)).text,
                         path_name(name));
    if (text_starts_any_case(name, "weapons/"))
        return path_join("weapons", content_name(base, DEF_WEAPON, player->kit.in_hand));
    return text_starts_any_case(name, "skies/")
               ? path_of("skies/dusk")
               : path_join("items", content_name(base, DEF_ITEM, 1));
}

// Walls of different names mostly stay different, so that rooms can still be told apart.
static const char *surface_stand_in(const ArtNeed *need)
{
    static const char *const walls[] = {"stone", "brick",     "wood", "dungeon",
                                        "cave",  "sandstone", "tile", "marble"};
    static const struct {
        unsigned use;
        const char *name;
    } by_use[] = {
        {USE_DOOR, "door"}, {USE_SWITCH, "lift-switch"},    {USE_GRATE, "grate"},
        {USE_WALL, NULL},   {USE_FLOOR, "floor-flagstone"}, {USE_CEILING, "ceiling-stone"}};
    int row = 0;
    while (row < COUNT_OF(by_use) && !(need->uses & by_use[row].use))
        row++;
    return row < COUNT_OF(by_use) && by_use[row].name
               ? by_use[row].name
               : walls[hash_bytes(bytes_of_text(need->name)) % COUNT_OF(walls)];
}

static bool find_picture(const ArtNeed *need, Assets *assets, PictureInfo *out)
{
    return need->form == FORM_SURFACE ? assets_measure_wall(assets, need->name, out)
                                      : assets_measure_picture(assets, need->name, out);
}

static void measure(ArtNeed *need, Assets *assets)
{
    PictureInfo part = {0};
    bool found = find_picture(need, assets, &part);
    if (!found && assets_take_stand_in(assets)) {
        Path other = need->form == FORM_SURFACE ? path_of(surface_stand_in(need))
                                                : sprite_stand_in(need->name);
        text_copy(need->name, sizeof need->name, other.text);
        found = find_picture(need, assets, &part);
    }
    need->info =
        (PictureInfo){.key = recolour_key(key_with(need->form, need->uses), &need->recolour)};
    need->is_missing = !found;
    add_part(need, found, part, true);
    if (found && need->form == FORM_STRIP)
        check_shape(assets, need);
    if (need->uses & USE_RAILED) {
        found = assets_measure_wall(assets, RAIL_TEXTURE, &part);
        add_part(need, found, part, true);
    }
    if (need->overlay) {
        found = assets_measure_picture(assets, need->overlay, &part);
        add_part(need, found, part, false);
    }
}

void art_needs_measure(ArtNeeds *needs, Assets *assets)
{
    for (int i = 0; i < needs->count; i++) {
        ArtNeed *need = &needs->list[i];
        measure(need, assets);
        for (int earlier = 0; earlier < i && !need->is_repeat; earlier++)
            need->is_repeat = needs->list[earlier].info.key == need->info.key;
    }
}
