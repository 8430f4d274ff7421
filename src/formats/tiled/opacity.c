#include "formats/tiled/opacity.h"
#include "core/tree.h"

#include <stb_image.h>
#include <string.h>

// Past this a tile is taken to have holes, which costs a texture but still looks right.
enum { MOST_PIXELS_READ = 64 << 20, LONGEST_SIDE = 4096, LEAST_OPAQUE_ALPHA = 254 };

static void open_picture(OpacityProbe *probe, const Path *file)
{
    Buffer content;
    Error ignored;
    stbi_image_free(probe->rgba);
    probe->rgba = NULL;
    probe->file = *file;
    if (!tree_read(&content, file->text, &ignored))
        return;
    int size = (int)content.size;
    probe->pixels_read += size / 4;
    if (size > 4 && memcmp(content.data, "\x89PNG", 4) == 0 &&
        stbi_info_from_memory(content.data, size, &probe->width, &probe->height, NULL) &&
        max_int(probe->width, probe->height) <= LONGEST_SIDE) {
        probe->pixels_read += (int64_t)probe->width * probe->height;
        probe->rgba =
            stbi_load_from_memory(content.data, size, &probe->width, &probe->height, NULL, 4);
    }
    buffer_free(&content);
}

bool cutout_is_opaque(const Cutout *cutout, OpacityProbe *probe)
{
    if (probe->pixels_read > MOST_PIXELS_READ)
        return false;
    if (strcmp(probe->file.text, cutout->file.text) != 0)
        open_picture(probe, &cutout->file);
    if (!probe->rgba)
        return true;
    Point corner = cutout_corner(cutout, probe->width);
    int right = cutout->width ? min_int(corner.x + cutout->width, probe->width) : probe->width;
    int bottom = cutout->height ? min_int(corner.y + cutout->height, probe->height) : probe->height;
    for (int y = corner.y; y < bottom; y++) {
        probe->pixels_read += max_int(0, right - corner.x) / 8; // looking is quicker than decoding
        for (int x = corner.x; x < right; x++) {
            const uint8_t *pixel = probe->rgba + 4 * ((ptrdiff_t)y * probe->width + x);
            Colour colour = (Colour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
            if (pixel[3] < LEAST_OPAQUE_ALPHA || (cutout->has_key && colour == cutout->key))
                return false;
        }
    }
    return true;
}

void opacity_probe_free(OpacityProbe *probe)
{
    stbi_image_free(probe->rgba);
    *probe = (OpacityProbe){0};
}
