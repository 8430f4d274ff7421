#include "sculpt/cracks.h"

#include "core/random.h"

static Vec cell_middle(int x, int y, int z)
{
    Random random = {(uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 | (uint16_t)z};
    Vec middle = vec((float)x, (float)y, (float)z);
    middle.x += random_real(&random, 0.1F, 0.9F);
    middle.y += random_real(&random, 0.1F, 0.9F);
    middle.z += random_real(&random, 0.1F, 0.9F);
    return middle;
}

// A crack runs wherever the two nearest middles are equally far.
float cracks_distance(Vec point)
{
    int x = (int)floorf(point.x), y = (int)floorf(point.y), z = (int)floorf(point.z);
    float nearest = 9, second = 9;
    for (int i = 0; i < 27; i++) {
        Vec middle = cell_middle(x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1);
        float distance = vec_length(vec_sub(middle, point));
        second = lesser(second, greater(nearest, distance));
        nearest = lesser(nearest, distance);
    }
    return second - nearest;
}
