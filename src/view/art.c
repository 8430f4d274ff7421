#include "view/art.h"

#include <stdlib.h>
#include <string.h>

#include "view/aim.h"
#include "view/art_making.h"
#include "view/own_files.h"

ArtSetting art_setting(const World *world, Look look)
{
    return (ArtSetting){look, world->ballistic, !rules_have(world->rules, MEND_ANY_SIDE_SWITCHES)};
}

static bool hold(Art *art, Shared *shared, Error *error)
{
    Shared **held = array_grow(art->held, art->held_count, sizeof(Shared *));
    if (!held) {
        shared_release(shared);
        return error_no_memory(error);
    }
    art->held = held;
    held[art->held_count++] = shared;
    return true;
}

static bool put_in_place(Art *art, ArtNeed *need, Shared *shared, Error *error)
{
    static const size_t sizes[] = {[FORM_STRIP] = sizeof(Strip),
                                   [FORM_SKY] = sizeof(Image),
                                   [FORM_SURFACE] = sizeof(SurfaceArt)};
    if (!hold(art, shared, error))
        return false;
    memcpy(need->place, shared_value(shared), sizes[need->form]);
    need->place = NULL;
    return true;
}

// What the last level has left is taken or freed before anything new is made.
static bool meet_needs(Art *art, ArtNeeds *needs, const ArtPlan *plan, Assets *assets, Error *error)
{
    for (int i = 0; i < needs->count; i++) {
        ArtNeed *need = &needs->list[i];
        Shared *shared = shared_take(art_plan_key(plan, need));
        if (need->is_missing)
            art_warn_of_missing(assets, art_need_wanted(need).text);
        if (shared && !put_in_place(art, need, shared, error))
            return false;
    }
    budget_free_unused();
    for (int i = 0; i < needs->count; i++) {
        ArtNeed *need = &needs->list[i];
        if (!need->place)
            continue;
        Shared *shared = shared_take(art_plan_key(plan, need));
        if (!shared)
            shared = (need->form == FORM_SURFACE ? surface_art_make
                                                 : sprite_art_make)(need, plan, assets, error);
        if (!shared || !put_in_place(art, need, shared, error))
            return false;
    }
    return true;
}

static bool load_needs(Art *art, ArtNeeds *needs, ArtPlan *plan, Assets *assets,
                       const char *level_name, Error *error)
{
    Error warning;
    art_needs_measure(needs, assets);
    bool done = art_plan(plan, needs, art, false, &warning, error);
    if (done && warning.text[0])
        assets_warn(assets, "%s: %s", level_name, warning.text);
    done = done && meet_needs(art, needs, plan, assets, error);
    art->bytes = done ? plan->bytes - art->stage_bytes : art->bytes;
    assets_finish_loading(assets);
    return done || error_prefix(error, "%s: ", level_name);
}

bool art_load(Art *out, Assets *assets, const Level *level, ArtSetting setting, Error *error)
{
    ArtNeeds needs;
    ArtPlan plan = {0};
    Image rings;
    assets_use_level(assets, level);
    own_files_warn_of_strays(assets, level->content);
    bool done =
        (art_needs_list(&needs, out, assets, level, setting) || error_no_memory(error)) &&
        load_needs(out, &needs, &plan, assets, level->name.text, error) &&
        ((aim_make_rings(&rings) && strip_create(&out->rings, rings)) || error_no_memory(error));
    out->flat_size_log2 = plan.flat_size_log2;
    art_needs_free(&needs);
    return done;
}

bool art_pay_for_stage(Art *art, size_t more_bytes, Error *error)
{
    size_t bytes = art->stage_bytes + more_bytes;
    Shared *payment = shared_create(0, 0, bytes, NULL, error);
    art->bytes += bytes;
    art->stage_bytes = 0;
    return payment ? hold(art, payment, error) : error_prefix(error, "the level's light: ");
}

bool art_load_ghost(Art *art, Assets *assets)
{
    ArtNeeds needs = {0};
    ArtPlan plan;
    Error error;
    art_needs_add_ghost(&needs, art, assets);
    bool done = (!needs.failed || error_no_memory(&error)) &&
                (needs.count == 0 || load_needs(art, &needs, &plan, assets, "the ghost", &error));
    if (!done)
        assets_warn(assets, "%s", error.text);
    art_needs_free(&needs);
    return done;
}

bool art_has_room(Assets *assets, const Level *level, ArtSetting setting)
{
    Art art;
    ArtNeeds needs;
    ArtPlan plan;
    Error ignored;
    assets_use_level(assets, level);
    bool listed = art_needs_list(&needs, &art, assets, level, setting);
    art_needs_measure(&needs, assets);
    bool has_room = listed && art_plan(&plan, &needs, &art, true, &ignored, &ignored) &&
                    art_plan_is_roomy(&plan);
    art_needs_free(&needs);
    art_free(&art);
    return has_room;
}

void art_free(Art *art)
{
    for (int i = 0; i < art->held_count; i++)
        shared_release(art->held[i]);
    free(art->held);
    free(art->actors);
    free(art->items);
    free(art->unlit_items);
    free(art->weapons);
    free(art->projectiles);
    content_release(art->content);
    free(art->surfaces);
    strip_free(&art->rings);
    *art = (Art){0};
}
