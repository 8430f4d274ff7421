// Light and fog on a vector of texels. Part of kernel.c.
#pragma once
#include "render/lanes.h"

ALWAYS_INLINE Pixels apply_shade(Pixels texels, Gains gains, Pixels haze)
{
    static_assert(TEXEL_GLOWS == 1U << 31, "a texel is its own mask");
    return choose((Mask)texels, texels, multiply_add(texels, gains, haze));
}

ALWAYS_INLINE Gains gains_splat(Gain gain)
{
    Words words = words_repeat(&gain);
    return (Gains){words, words};
}
