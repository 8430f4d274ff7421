// What is wrong with a level's pictures and sounds: names that nothing has, files that cannot be
// used as they are, and more than the budget holds.
#include <string.h>

#include "check/check.h"
#include "core/hash.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "formats/classic/codes.h"
#include "view/art_plan.h"
#include "view/own_files.h"

static void report_missing(Report *report, Assets *assets, const char *folder, const char *name,
                           Point tile, TextPlace place)
{
    if (assets_explain_missing(assets, path_join(folder, name).text))
        return;
    static const char *const folders[] = {"textures", "music", "sounds"};
    static const char *const endings[] = {"png", "ogg", "wav"};
    Listing names;
    Spelling spelling = {.typed = name};
    assets_list(assets, folder, &names);
    spelling_offer_all(&spelling, (const char *const *)names.names, names.count);
    Problem *problem = report_warn(
        report, tile, "there is no \"%s\" among the %s; %s \"%s\"%s add %s/%s.%s beside the map",
        name, folder, spelling_is_slip(&spelling) ? "did you mean" : "the nearest is",
        spelling.nearest ? spelling.nearest : "",
        spelling_is_slip(&spelling) ? "? If not," : ", or", folder, name,
        endings[max_int(word_find(folder, folders, COUNT_OF(folders)), 0)]);
    if (problem)
        problem->place = place;
    listing_free(&names);
}

// In play "stone-x" would show as "stone", but that is meant only for the numbered walls of
// converted classic maps.
static bool has_texture(Assets *assets, const Listing *stock, const Level *level, TextureId id)
{
    const char *name = level->textures[id].text;
    Path own;
    bool found =
        level_cutout(level, id) || assets_own_name(assets, path_join("textures", name).text, &own);
    for (int i = 0; i < stock->count; i++)
        found |= text_equals_any_case(stock->names[i], name);
    return found || classic_wall_code(name) || looks_lock_of_texture(level->content, name);
}

static void check_textures(Report *report, const Level *level, const LevelNotes *notes,
                           Assets *assets, bool *has_sky)
{
    int first_use[LEVEL_MAX_TEXTURES + 1] = {0}; // the tile plus 1; the sky comes last
    for (int i = level->width * level->height; i > 0; i--) {
        const Tile *tile = &level->tiles[i - 1];
        first_use[tile->kind == TILE_FLOOR ? tile->floor : tile->texture] = i;
        first_use[tile->floor] = i;
        for (TilePart part = 0; part < PART_COUNT; part++)
            if (tile->parts[part])
                first_use[tile->parts[part] - 1] = i;
        first_use[min_int(tile->ceiling, LEVEL_MAX_TEXTURES)] = i;
    }
    *has_sky = first_use[LEVEL_MAX_TEXTURES];
    Listing stock;
    assets_list(assets, "textures", &stock);
    for (int id = 0; id < level->texture_count; id++) {
        const char *name = level->textures[id].text;
        if (first_use[id] && !has_texture(assets, &stock, level, (TextureId)id))
            report_missing(report, assets, "textures", name, level_point(level, first_use[id] - 1),
                           id < notes->texture_count ? notes->textures[id] : (TextPlace){0});
    }
    listing_free(&stock);
}

// Only decoding shows that a file is damaged. Each is tried once, however many levels use it.
static void try_decoding(Assets *assets, const ArtNeed *need)
{
    Image picture = {0};
    if (!assets_first_time(assets, need->info.key))
        return;
    if (need->form == FORM_SURFACE)
        assets_texture(assets, need->name, &picture);
    else
        assets_picture(assets, need->name, &picture);
    image_free(&picture);
}

static bool is_own(Assets *assets, const Level *level, const ArtNeed *need)
{
    Path own;
    if (need->form == FORM_SURFACE)
        return level->cutout_count > 0 || assets_own_texture(assets, need->name, &own);
    return assets_own_name(assets, need->name, &own);
}

static void check_budget(Report *report, const ArtNeeds *needs, const Art *art)
{
    ArtPlan plan;
    Error warning;
    Error error;
    if (!art_plan(&plan, needs, art, true, &warning, &error))
        report_add(report, SEVERITY_ERROR, NO_TILE, "%s; use fewer, or fewer frames", error.text);
    else if (warning.text[0])
        report_warn(report, NO_TILE, "%s; use fewer or smaller ones", warning.text);
}

// As the level needs them with the arsenal, which a player may bring. Ours alone always fit.
static void check_own_pictures(Report *report, const Level *level, Assets *assets)
{
    Art art;
    ArtNeeds needs;
    report->out_of_memory |= !art_needs_list(&needs, &art, assets, level, ART_SETTING_FULLEST);
    bool has_own = level->content != content_base();
    for (int i = 0; i < needs.count; i++) {
        has_own |= is_own(assets, level, &needs.list[i]);
        assets_warn_if_misplaced(assets, art_need_asset(&needs.list[i]).text);
    }
    if (has_own) {
        art_needs_measure(&needs, assets);
        check_budget(report, &needs, &art);
    }
    for (const ArtNeed *need = needs.list; has_own && need != END_OF(needs.list, needs.count);
         need++) {
        if (is_own(assets, level, need))
            try_decoding(assets, need);
        else if (need->is_missing && need->wanted.text[0])
            art_warn_of_missing(assets, need->wanted.text);
    }
    art_needs_free(&needs);
    art_free(&art);
}

static void check_icon(Assets *assets, const Content *content, DefType type, int kind)
{
    KindAsset icon = looks_picture(own_files_of(assets), content, type, kind, "");
    Image picture;
    if (!assets_picture(assets, icon.name.text, &picture))
        art_warn_of_missing(assets, icon.wanted.text);
    image_free(&picture);
}

static void check_stated_sound(Assets *assets, const Content *content, DefType type, int kind)
{
    KindAsset sound = looks_sound(own_files_of(assets), content, type, kind, "");
    Buffer file;
    if (!assets_sound(assets, sound.name.text, &file) &&
        !assets_explain_missing(assets, sound.name.text))
        assets_warn(assets, "there is no sound named \"%s\"; add %s.wav beside the map",
                    sound.name.text, sound.name.text);
    buffer_free(&file);
}

// A sound that goes by its kind's name may be left out, for silence.
static void check_icons_and_sounds(Assets *assets, const Level *level)
{
    const Content *content = level->content;
    Usage usage = {0};
    level_add_usage(&usage, level, -1);
    for (DefType type = 0; type < DEF_TYPE_COUNT; type++) {
        for (int kind = 0; kind < content_count(content, type); kind++) {
            if (!usage_has(&usage, type, kind))
                continue;
            if (type == DEF_LOCK || type == DEF_AMMUNITION)
                check_icon(assets, content, type, kind);
            if ((type == DEF_ITEM && item_def(content, kind)->sound[0]) ||
                (type == DEF_PROJECTILE && projectile_def(content, kind)->sound[0]))
                check_stated_sound(assets, content, type, kind);
        }
    }
}

static void check_sounds_of_triggers(Report *report, const Script *script, Assets *assets)
{
    WordList tried = {0};
    for (int i = 0; i < script->trigger_count; i++) {
        const Trigger *trigger = &script->triggers[i];
        bool is_sound = trigger->action == DO_SOUND;
        if (!trigger->text || !(is_sound || trigger->action == DO_MUSIC))
            continue;
        const char *name = script_text(script, trigger->text);
        Path asset = trigger_asset(script, trigger);
        Buffer file = {0};
        int before = tried.count;
        if (word_list_add(&tried, asset.text, MATCH_EXACTLY) > before &&
            !(is_sound ? assets_sound(assets, asset.text, &file)
                       : assets_music(assets, name, &asset)))
            report_missing(report, assets, is_sound ? "sounds" : "music", name, trigger->low,
                           trigger->place);
        buffer_free(&file);
    }
    word_list_free(&tried);
}

// What belongs to no one level.
static void check_shared_files(Assets *assets, const Content *content)
{
    if (!assets_first_time(assets, hash_bytes(bytes_of_text(__func__))))
        return;
    own_files_warn_of_strays(assets, content);
    own_files_choose_sounds(assets, content);
    Path file;
    assets_music(assets, TITLE_MUSIC, &file);
    Listing names;
    assets_list(assets, "ui", &names);
    for (int i = 0; i < names.count; i++) {
        Path name = path_join("ui", names.names[i]);
        Image picture = {0};
        if (assets_own_name(assets, name.text, &file))
            assets_picture(assets, name.text, &picture);
        image_free(&picture);
    }
    listing_free(&names);
}

// Whatever was wrong with a file that is there, such as its size.
static void report_asset_warnings(Report *report, Assets *assets)
{
    for (const char *line = assets_new_warnings(assets); *line; line += strcspn(line, "\n") + 1) {
        line += strlen("warning: ");
        report_warn(report, NO_TILE, "%.*s", (int)strcspn(line, "\n"), line);
    }
}

void check_art(Report *report, const Level *level, const LevelNotes *notes, Assets *assets)
{
    bool has_sky = false;
    assets_use_level(assets, level);
    check_textures(report, level, notes, assets, &has_sky);
    check_own_pictures(report, level, assets);
    if (level->content != content_base())
        check_icons_and_sounds(assets, level);
    check_shared_files(assets, level->content);
    check_sounds_of_triggers(report, &level->script, assets);

    const char *sky = level->atmosphere.sky.text;
    const char *music = level->atmosphere.music.text;
    PictureInfo picture;
    Path file;
    if (has_sky && sky[0] &&
        !assets_measure_picture(assets, path_join("skies", sky).text, &picture))
        report_missing(report, assets, "skies", sky, NO_TILE, notes->sky);
    if (music[0] && !assets_music(assets, music, &file))
        report_missing(report, assets, "music", music, NO_TILE, notes->music);
    assets_finish_loading(assets);
    report_asset_warnings(report, assets);
}
