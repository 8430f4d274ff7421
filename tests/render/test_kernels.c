// Every kernel and every number of threads must give the reference's pixels.
#include "support/support.h"

#include <string.h>

#include "platform/workers.h"
#include "render/scenes.h"

enum { SETS = 45, SCENES_PER_SET = 8, MOST_THREADS = 3, UNTOUCHED = 0x5A5A5A5A };

// The target has a margin, so that a stray write shows and its rows are not aligned.
static void compare(Renderer *renderer, const Set *set, const Scene *scene, uint64_t seed,
                    Image expected)
{
    Image whole = blank_image(scene->width + 3, scene->height + 2);
    memset(whole.pixels, UNTOUCHED & 0xFF,
           (size_t)whole.width * (size_t)whole.height * sizeof *whole.pixels);
    draw_scene(renderer, set, scene, seed, image_window(whole, 1, 1, scene->width, scene->height));
    for (int y = -1; y <= scene->height; y++) {
        for (int x = -1; x <= scene->width + 1; x++) {
            bool inside = x >= 0 && x < scene->width && y >= 0 && y < scene->height;
            uint32_t wanted = inside ? image_row(expected, y)[x] : UNTOUCHED;
            uint32_t found = image_row(whole, y + 1)[x + 1];
            if (found != wanted)
                fail_msg("%s, scene %d, %d x %d: pixel %d,%d is %08X, not %08X",
                         renderer_kernel_name(renderer), (int)seed, scene->width, scene->height, x,
                         y, found, wanted);
        }
    }
    image_free(&whole);
}

static void compare_all(Renderer *const *renderers, const Set *set, const Scene *scene,
                        uint64_t seed)
{
    Image expected = blank_image(scene->width, scene->height);
    require(renderer_use_kernel(renderers[0], KERNEL_REFERENCE));
    draw_scene(renderers[0], set, scene, seed, expected);
    for (Kernel kernel = KERNEL_PORTABLE; kernel < KERNEL_COUNT; kernel++)
        for (int i = 0; i < MOST_THREADS; i++)
            if ((i == 0 || i == 1 + (int)(seed % 2)) && renderer_use_kernel(renderers[i], kernel))
                compare(renderers[i], set, scene, seed, expected);
    image_free(&expected);
}

TEST(every_kernel_gives_the_pixels_of_the_reference)
{
    Workers workers[MOST_THREADS];
    Renderer *renderers[MOST_THREADS];
    for (int i = 0; i < MOST_THREADS; i++) {
        workers[i] = workers_start(i + 1);
        assert_int_equal(workers[i].worker_count, i + 1);
        require(renderers[i] = renderer_create(&workers[i]));
    }
    for (uint64_t seed = 0; seed < SETS; seed++) {
        Random random = {seed};
        Set set;
        set_create(&set, &random);
        if (seed % 3 > 0)
            set_raise(&set, &random);
        for (int i = 0; i < SCENES_PER_SET; i++) {
            Scene scene = random_scene(&set, &random);
            compare_all(renderers, &set, &scene, seed * SCENES_PER_SET + (uint64_t)i);
        }
        set_free(&set);
    }
    for (int i = 0; i < MOST_THREADS; i++) {
        renderer_free(renderers[i]);
        workers_stop(&workers[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_pixels_of_the_reference),
    };
    return RUN_TESTS(tests);
}
