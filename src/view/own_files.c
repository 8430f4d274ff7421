#include "view/own_files.h"

#include <string.h>

#include "core/hash.h"
#include "view/sound_cues.h"

typedef struct {
    Listing *names;
    bool failed;
} Names;

static void add_once(Names *names, const char *name)
{
    for (int i = 0; i < names->names->count; i++)
        if (strcmp(names->names->names[i], name) == 0)
            return;
    names->failed |= !names_add(names->names, name);
}

static void add_sound(void *context, const char *name)
{
    Names *names = context;
    names->failed |= !names_add(names->names, path_join("sounds", name).text);
}

// With none found, the search goes through every name that could serve.
static bool add_name_sought(void *names, const char *name)
{
    add_sound(names, path_name(name));
    return false;
}

static void add_all_of_ours(Names *names, const Assets *assets, const char *folder)
{
    Listing ours;
    assets_list(assets, folder, &ours);
    for (int i = 0; i < ours.count; i++)
        add_once(names, path_join(folder, ours.names[i]).text);
    listing_free(&ours);
}

// Some that the game asks for are none of ours, such as a dog's pain.
bool own_files_add_sound_names(Listing *names, const Assets *assets, const Content *content)
{
    Names all = {names, false};
    add_all_of_ours(&all, assets, "sounds");
    sound_cues_list((OwnFiles){add_name_sought, .context = &all}, content, NULL, add_sound, &all);
    return !all.failed;
}

static bool has_every_file(void *context, const char *name)
{
    (void)name;
    return *(const bool *)context;
}

// The first name that is sought, and the one that it states.
static void add_picture(Names *names, const Content *content, DefType type, int kind,
                        const char *pose)
{
    bool answers[] = {true, false};
    KindAsset first = looks_picture((OwnFiles){has_every_file, .context = &answers[0]}, content,
                                    type, kind, pose);
    KindAsset last = looks_picture((OwnFiles){has_every_file, .context = &answers[1]}, content,
                                   type, kind, pose);
    names->failed |= !names_add(names->names, first.name.text);
    if (strcmp(first.name.text, last.wanted.text) != 0)
        names->failed |= !names_add(names->names, last.wanted.text);
}

bool own_files_add_picture_names(Listing *names, const Content *content)
{
    Names all = {names, false};
    for (DefType type = 0; type < DEF_PLAYER; type++) {
        for (int kind = 0; kind < content_count(content, type); kind++) {
            if (!content_has(content, type, kind))
                continue;
            if (type != DEF_ENEMY)
                add_picture(&all, content, type, kind, "");
            for (Pose pose = 0; type == DEF_ENEMY && pose < POSE_COUNT; pose++)
                if (actor_has_pose(actor_def(content, kind), pose))
                    add_picture(&all, content, type, kind, pose_names[pose]);
        }
    }
    return !all.failed;
}

void own_files_choose_sounds(Assets *assets, const Content *content)
{
    Listing all = {0};
    Listing own = {0};
    Names found = {&own, !own_files_add_sound_names(&all, assets, content)};
    uint64_t key = hash_bytes(bytes_of_text(__func__));
    for (int i = 0; i < all.count; i++) {
        Path relative;
        if (assets_own_name(assets, all.names[i], &relative))
            add_once(&found, all.names[i]);
    }
    for (int i = 0; i < own.count; i++)
        key = key_with(key, hash_bytes(bytes_of_text(own.names[i])));
    if (!found.failed && assets_first_time(assets, key))
        assets_choose_sounds(assets, &own);
    listing_free(&all);
    listing_free(&own);
}

static void add_if_own(Names *files, const Assets *assets, const char *name)
{
    Path relative;
    if (assets_own_name(assets, name, &relative))
        add_once(files, relative.text);
}

static void add_texture_if_own(Names *files, Assets *assets, const char *name)
{
    Path relative;
    if (assets_own_texture(assets, name, &relative))
        add_once(files, relative.text);
}

static void add_pictures(Names *files, Assets *assets, const Level *level)
{
    Art art;
    ArtNeeds needs;
    files->failed |= !art_needs_list(&needs, &art, assets, level, ART_SETTING_FULLEST);
    if (!files->failed)
        art_needs_add_ghost(&needs, &art, assets);
    for (int i = 0; i < needs.count; i++) {
        const ArtNeed *need = &needs.list[i];
        if (need->form == FORM_SURFACE)
            add_texture_if_own(files, assets, need->name);
        else
            add_if_own(files, assets, need->name);
        if (need->uses & USE_SWITCH)
            add_texture_if_own(files, assets, RAIL_TEXTURE);
        if (need->overlay)
            add_if_own(files, assets, need->overlay);
    }
    for (int i = 0; i < level->cutout_count; i++)
        if (!level->cutouts[i].file.text[0])
            add_texture_if_own(files, assets, level->cutouts[i].named.text);
    files->failed |= needs.failed;
    art_needs_free(&needs);
    art_free(&art);
}

static void add_icons(Names *files, Assets *assets, const Content *content, DefType type)
{
    for (int kind = 0; kind < content_count(content, type); kind++)
        if (content_has(content, type, kind))
            add_if_own(files, assets,
                       looks_picture(own_files_of(assets), content, type, kind, "").name.text);
}

Path trigger_asset(const Script *script, const Trigger *trigger)
{
    return path_join(trigger->action == DO_SOUND ? "sounds" : "music",
                     script_text(script, trigger->text));
}

bool own_files_list(Listing *out, Assets *assets, const Level *level, Error *error)
{
    *out = (Listing){0};
    Names files = {out, false};
    assets_use_level(assets, level);
    add_pictures(&files, assets, level);
    add_icons(&files, assets, level->content, DEF_LOCK);
    add_icons(&files, assets, level->content, DEF_AMMUNITION);

    Listing others = {0};
    Names names = {&others, !own_files_add_sound_names(&others, assets, level->content)};
    add_all_of_ours(&names, assets, "ui");
    add_once(&names, "music/" TITLE_MUSIC);
    add_once(&names, path_join("skies", level->atmosphere.sky.text).text);
    add_once(&names, path_join("music", level->atmosphere.music.text).text);
    for (int i = 0; i < level->script.trigger_count; i++) {
        const Trigger *trigger = &level->script.triggers[i];
        if (trigger->text && (trigger->action == DO_SOUND || trigger->action == DO_MUSIC))
            add_once(&names, trigger_asset(&level->script, trigger).text);
    }
    for (int i = 0; i < others.count; i++)
        add_if_own(&files, assets, others.names[i]);
    listing_free(&others);
    return !(files.failed || names.failed) || error_no_memory(error);
}
