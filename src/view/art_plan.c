#include "view/art_plan.h"

enum { CLOSE_UP_FACTOR = 4 }; // for what fills the view

int art_plan_side(const ArtPlan *plan, const ArtNeed *need)
{
    return plan->most_side * (need->uses & USE_FILLS_VIEW ? CLOSE_UP_FACTOR : 1);
}

static Image planned_size(const ArtPlan *plan, const ArtNeed *need)
{
    return image_shrunk(picture_outline(need->info), art_plan_side(plan, need));
}

uint64_t art_plan_key(const ArtPlan *plan, const ArtNeed *need)
{
    Image size = planned_size(plan, need);
    uint64_t key = key_with(need->info.key, (uint64_t)size.width << 32 | (uint64_t)size.height);
    return key_with(key, need->uses & USE_FLAT ? (uint64_t)plan->flat_size_log2 : 0);
}

size_t art_plan_cost(const ArtPlan *plan, const ArtNeed *need, Image picture)
{
    size_t frames = (size_t)image_frame_count(picture);
    Image frame = {.width = picture.width / (int)frames, .height = picture.height};
    if (need->form == FORM_SKY)
        return (size_t)picture.width * (size_t)picture.height * sizeof *picture.pixels;
    if (need->form == FORM_STRIP)
        return frames * (sizeof(SpriteTexture) + sprite_texture_bytes(frame));
    size_t walls =
        !!(need->uses & USE_WALL) + !!(need->uses & USE_TALL_FOOT) + !!(need->uses & USE_UPPER);
    size_t flats = !!(need->uses & USE_FLOOR) + !!(need->uses & USE_CEILING);
    return frames * (sizeof(SurfaceFrame) + flats * flat_texture_bytes(plan->flat_size_log2) +
                     2 * walls * wall_texture_bytes(frame) +
                     (need->uses & USE_GRATE ? sprite_texture_bytes(frame) : 0));
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static ArtPlan plan_at(int most_side, const ArtNeeds *needs, const Art *art)
{
    ArtPlan plan = {most_side, FLAT_MIN_LOG2, .bytes = art->bytes + art->stage_bytes,
                    .new_bytes = art->stage_bytes};
    const ArtNeed *end = END_OF(needs->list, needs->count);
    for (const ArtNeed *need = needs->list; need < end; need++)
        if (need->uses & USE_FLAT)
            plan.flat_size_log2 =
                max_int(plan.flat_size_log2, texture_size_log2(planned_size(&plan, need)));
    for (const ArtNeed *need = needs->list; need < end; need++) {
        size_t cost = need->is_repeat ? 0 : art_plan_cost(&plan, need, planned_size(&plan, need));
        plan.bytes += cost;
        plan.decoding_bytes = larger(plan.decoding_bytes, need->info.decoding_bytes);
        if (shared_is_in_use(art_plan_key(&plan, need)))
            continue;
        plan.new_bytes += cost;
        plan.new_decoding_bytes = larger(plan.new_decoding_bytes, need->info.decoding_bytes);
    }
    return plan;
}

static bool fits_alone(const ArtPlan *plan)
{
    return plan->bytes <= BUDGET_LEVEL_MIB * MEBIBYTE &&
           plan->bytes + plan->decoding_bytes <= BUDGET_PICTURES_MIB * MEBIBYTE;
}

static bool fits_now(const ArtPlan *plan)
{
    return budget_bytes_in_use() + plan->new_bytes + plan->new_decoding_bytes <=
           BUDGET_PICTURES_MIB * MEBIBYTE;
}

bool art_plan_is_roomy(const ArtPlan *plan)
{
    return fits_now(plan) && budget_bytes_in_use() + plan->new_bytes <= BUDGET_LEVEL_MIB * MEBIBYTE;
}

static void say_why_not(Error *out, const ArtPlan *plan)
{
    size_t whole = mebibytes_of(plan->bytes);
    if (whole > BUDGET_LEVEL_MIB)
        error_format(out, "%zu MiB, and the budget for a level is %d MiB", whole, BUDGET_LEVEL_MIB);
    else if (!fits_alone(plan))
        error_format(out, "%zu MiB and %zu more to decode, and the budget for pictures is %d MiB",
                     whole, mebibytes_of(plan->decoding_bytes), BUDGET_PICTURES_MIB);
    else
        error_format(out, "%zu MiB, and %zu of the %d MiB budget for pictures are in use",
                     mebibytes_of(plan->new_bytes + plan->new_decoding_bytes),
                     mebibytes_of(budget_bytes_in_use()), BUDGET_PICTURES_MIB);
}

bool art_plan(ArtPlan *out, const ArtNeeds *needs, const Art *art, bool alone, Error *warning,
              Error *error)
{
    *warning = (Error){""};
    for (int side = IMAGE_MAX_SIDE; side >= ART_LEAST_SIDE; side /= 2) {
        *out = plan_at(side, needs, art);
        if (fits_alone(out) && (alone || fits_now(out))) {
            if (warning->text[0])
                error_prepend(warning,
                              "pictures of over %d pixels a side are drawn at that size, as at "
                              "twice that the level would take ",
                              side);
            return true;
        }
        say_why_not(warning, out);
    }
    *error = *warning;
    return error_prefix(error,
                        "the level has too many pictures: even at %d pixels a side they take ",
                        ART_LEAST_SIDE);
}
