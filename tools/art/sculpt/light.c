#include "sculpt/light.h"

#include "core/random.h"
#include "sculpt/trace.h"

typedef struct {
    Vec from; // right, up, toward the viewer
    float strength;
} Light;

static const Light key_light = {{-0.543F, 0.641F, 0.543F}, 0.62F};
static const Light fill_light = {{0.755F, -0.108F, 0.647F}, 0.16F};
static const Light rim_light = {{0.831F, 0.342F, -0.440F}, 0.34F};
static const float ambient = 0.17F;
static const float shadow_depth = 0.65F;

// Four probes at the corners of a tetrahedron give the slope of the distance field.
static Vec normal_at(const Model *model, const Part *part, Vec point)
{
    static const Vec corners[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};
    Vec sum = {0};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        float distance = part_distance(model, part, vec_along(point, corners[i], 0.15F));
        sum = vec_along(sum, corners[i], distance);
    }
    return vec_unit(sum);
}

// Snaps to one of a few directions, which turn with the part.
static Vec faceted(const Part *part, Vec normal, float facets)
{
    const Space *space = &part->space;
    Vec own = vec(vec_dot(normal, space->right), vec_dot(normal, space->up),
                  vec_dot(normal, space->front));
    own = vec(floorf(own.x * facets) + 0.5F, floorf(own.y * facets) + 0.5F,
              floorf(own.z * facets) + 0.5F);
    return vec_unit(space_direction(space, own));
}

// The distance to the nearest solid part, or `limit` if that is less.
static float clearance(const Model *model, Vec point, float limit)
{
    for (const Part *other = model->parts; other < model->parts + model->part_count; other++) {
        Vec offset = vec_sub(point, other->bounds.centre);
        float reach = other->bounds.radius + limit;
        if (vec_dot(offset, offset) < reach * reach && !other->surface->ramp->glows)
            limit = lesser(limit, part_distance(model, other, point));
    }
    return limit;
}

// 1 in the open, falling in creases.
static float openness(const Model *model, Vec point, Vec normal)
{
    static const float probes[] = {0.7F, 1.9F, 3.1F, 4.3F};
    float blocked = 0;
    for (int i = 0; i < COUNT_OF(probes); i++) {
        float room = clearance(model, vec_along(point, normal, probes[i]), probes[i]);
        blocked += limited(1 - room / probes[i], 0, 1);
    }
    return limited(1.08F - blocked * 0.3F, 0, 1);
}

// A near miss makes the soft edge.
float light_exposure(const Model *model, Vec point, Vec to_light, float distance)
{
    const float hardness = 7;
    float light = 1;
    for (const Part *other = model->parts; other < model->parts + model->part_count; other++) {
        float along, leave;
        if (other->surface->ramp->glows ||
            !ray_crosses(point, to_light, other->bounds, &along, &leave))
            continue;
        along = greater(along, 1);
        while (along < lesser(leave, distance)) {
            float gap = part_distance(model, other, vec_along(point, to_light, along));
            if (gap <= 0)
                return 0;
            light = lesser(light, hardness * gap / along);
            along += greater(gap * 0.7F, 0.4F);
        }
    }
    return light;
}

static float lattice_value(int x, int y, int z)
{
    Random random = {(uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 | (uint16_t)z};
    return random_real(&random, -1, 1);
}

static float grain_at(const Part *part, const Surface *surface, Vec point)
{
    if (surface->grain == 0)
        return 0;
    Vec p = space_local(&part->space, point), size = surface->grain_size;
    p = vec(p.x / size.x, p.y / size.y, p.z / size.z);
    float sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        int x = (int)floorf(p.x) + corner % 2, y = (int)floorf(p.y) + corner / 2 % 2;
        int z = (int)floorf(p.z) + corner / 4;
        sum += lattice_value(x, y, z) * (1 - fabsf(p.x - (float)x)) * (1 - fabsf(p.y - (float)y)) *
               (1 - fabsf(p.z - (float)z));
    }
    return sum * surface->grain;
}

static float lit_by(Light light, Vec facing)
{
    return light.strength * greater(vec_dot(facing, light.from), 0);
}

// What polished metal shows: a bright sky, a dark band at the horizon and a dim floor.
static float reflection(Vec facing)
{
    float height = 0.25F + 2 * facing.z * facing.y - 0.5F * facing.z * facing.x;
    float sky = limited(0.45F + height * 0.5F, 0, 0.95F);
    float horizon = limited(1 - fabsf(height + 0.25F) / 0.3F, 0, 1);
    return greater(sky, 0.42F) - 0.32F * horizon;
}

static float lamplight(const Model *model, Vec point, Vec normal)
{
    float sum = 0;
    for (const Lamp *each = model->lamps; each < model->lamps + model->lamp_count; each++) {
        Vec offset = vec_sub(each->position, point);
        float nearness = greater(1 - vec_length(offset) / each->reach, 0);
        sum += each->strength * nearness * greater(vec_dot(normal, vec_unit(offset)), 0);
    }
    return sum;
}

Skin light_skin(const Model *model, const Part *part, const Surface *surface, Vec point)
{
    Vec normal = normal_at(model, part, point);
    return (Skin){normal, surface->facets > 0 ? faceted(part, normal, surface->facets) : normal,
                  surface->tone + part_tone(model, part, point) + grain_at(part, surface, point),
                  surface->ramp->glows ? 1 : openness(model, point, normal)};
}

float light_brightness(const Model *model, const Space *view, const Part *part,
                       const Surface *surface, Vec point)
{
    Skin skin = light_skin(model, part, surface, point);
    Vec normal = skin.normal, facing = space_local(view, skin.facet);
    float tone = skin.tone;
    if (surface->ramp->glows)
        return 0.1F + 0.8F * facing.z * facing.z + tone;

    float open = skin.openness, sun = 1;
    if (!surface->unshadowed && lit_by(key_light, facing) > 0) {
        Vec to_light = space_direction(view, key_light.from);
        Vec above = vec_along(point, normal, 0.4F);
        sun -= shadow_depth * (1 - light_exposure(model, above, to_light, INFINITY));
    }
    float brightness = (ambient + lit_by(fill_light, facing) + lit_by(rim_light, facing)) * open +
                       lit_by(key_light, facing) * sun * (0.5F + 0.5F * open);
    brightness += (reflection(facing) * open - brightness) * surface->mirror;

    Vec halfway = vec_unit(vec_add(key_light.from, vec(0, 0, 1)));
    float glint = powf(greater(vec_dot(facing, halfway), 0), surface->sharpness);
    return brightness + surface->gloss * glint * sun * sun + lamplight(model, point, normal) + tone;
}
