#include "story/lighting.h"

#include "story/tint.h"

static const float rim_strength = 1.1F, tint_strength = 0.85F;

// What reaches a point, and what glances off it toward the eye.
typedef struct {
    Vec diffuse, glare;
} Lit;

static float exposure(const Stage *stage, Vec point, Vec to_light, float distance)
{
    float share = 1;
    for (int i = 0; i < stage->model_count && share > 0; i++)
        share = lesser(share, light_exposure(stage->models[i], point, to_light, distance));
    return share;
}

static void add_light(Lit *lit, const Stage *stage, const StoryLight *light, const Surface *surface,
                      Skin skin, Vec point)
{
    Vec offset = vec_sub(stage_point(stage, light->place), point);
    Vec to_light = vec_unit(offset), to_eye = vec_unit(vec_scale(point, -1));
    float distance = vec_length(offset), facing = vec_dot(skin.facet, to_light);
    float strength = light->strength * (light->reach > 0 ? eased(light->reach, 0, distance) : 1);
    if (facing <= 0 || strength <= 0)
        return;
    if (light->casts_shadows)
        strength *= exposure(stage, vec_along(point, skin.normal, 1.5F), to_light, distance);

    float glint = powf(greater(vec_dot(skin.facet, vec_unit(vec_add(to_light, to_eye))), 0),
                       2 * surface->sharpness);
    float edge = 1 - fabsf(vec_dot(skin.facet, to_eye));
    float rim = rim_strength * edge * edge * facing * within_unit(0.3F - vec_dot(to_light, to_eye));
    Vec tint = tint_of(colour_of(light->colour));
    lit->diffuse = vec_along(lit->diffuse, tint, strength * facing * (0.5F + 0.5F * skin.openness));
    lit->glare = vec_along(lit->glare, tint, strength * (0.7F * surface->gloss * glint + rim));
}

static float strongest(Vec tint)
{
    return greater(greater(tint.x, tint.y), greater(tint.z, 0.001F));
}

// Large forms need twice a sprite's steps.
static Vec half_step(const Ramp *ramp, float brightness)
{
    int halves = (int)(within_unit(brightness) * 2 * (RAMP_STEPS - 1) + 0.5F);
    return tint_of(
        colour_mix(ramp_colour(ramp, halves / 2), ramp_colour(ramp, (halves + 1) / 2), 0.5F));
}

Rgba lighting_colour(const Stage *stage, const Surface *surface, Skin skin, Vec point)
{
    const Illustration *picture = stage->illustration;
    if (surface->ramp->glows)
        return ramp_colour(surface->ramp,
                           ramp_step(0.1F + 0.8F * skin.facet.z * skin.facet.z + skin.tone));

    Lit lit = {.diffuse = vec_scale(tint_of(colour_of(picture->ambient)),
                                    skin.openness * (0.8F + 0.3F * skin.facet.y))};
    for (int i = 0; i < STORY_MAX_LIGHTS && picture->lights[i].strength > 0; i++)
        add_light(&lit, stage, &picture->lights[i], surface, skin, point);

    float level = strongest(lit.diffuse), glare = strongest(lit.glare);
    Vec hue = vec_mix(vec(1, 1, 1), vec_scale(lit.diffuse, 1 / level), tint_strength);
    Vec tint = half_step(surface->ramp, level + skin.tone * lesser(0.35F + level, 1));
    tint = vec(tint.x * hue.x, tint.y * hue.y, tint.z * hue.z);
    float shine = floorf(lesser(glare, 1) * within_unit(1 + skin.tone) * 6 + 0.3F) / 6;
    Rgba colour = tint_brightened(tint_colour(tint), vec_scale(lit.glare, shine / glare));
    float haze = (-point.z - picture->haze_from) / (picture->haze_to - picture->haze_from);
    return colour_mix(colour, colour_of(picture->haze), within_unit(haze));
}
