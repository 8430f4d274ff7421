#include "play/saves.h"

#include <string.h>
#include <time.h>

#include "core/portable.h"
#include "play/final_score.h"
#include "store/known_maps.h"

static bool starts_at_home(const char *path)
{
    return path[0] == '~' && strchr("/\\", path[1]) && user_folder();
}

Path saves_folder(const Play *play)
{
    const char *chosen = play->host.settings->saves_folder.text;
    if (starts_at_home(chosen))
        return path_join(user_folder(), chosen + strspn(chosen + 1, "/\\") + 1);
    bool absolute = path_root_length(path_of(chosen).text) > 0 || (chosen[0] && chosen[1] == ':');
    return absolute ? path_of(chosen) : path_join(play->host.home, chosen[0] ? chosen : "saves");
}

bool saves_list(SaveList *list, const Play *play, bool backups, SaveListing how, Error *error)
{
    const char *chosen = play->host.settings->saves_folder.text;
    // The first release took "~" for a folder's name, and saved there.
    const Path folders[] = {saves_folder(play), path_join(play->host.home, chosen)};
    bool done = true;
    for (int i = 0; i < (starts_at_home(chosen) ? 2 : 1); i++)
        done &= save_list_add(list, path_join(folders[i].text, backups ? SLOTS_BACKUPS : "").text,
                              how, error);
    return done;
}

// Empty on failure: a save is still good without it.
static Buffer take_picture(const Play *play)
{
    Image picture;
    Buffer file = {0};
    Error ignored;
    if (!play->host.draw_game ||
        !image_create(&picture, SAVE_PICTURE_WIDTH, SAVE_PICTURE_HEIGHT, &ignored))
        return file;
    play->host.draw_game(play->host.context, picture);
    image_encode_png(&file, picture, false, &ignored);
    image_free(&picture);
    return file;
}

bool saves_write(Play *play, const char *path, const char *name)
{
    const Game *game = play->game;
    bool was_overfull = game->levels->overfull;
    Buffer picture = take_picture(play);
    Error error;
    SaveList list = {0};
    saves_list(&list, play, false, SAVES_QUICKLY, &error); // or else writing says what is wrong
    int64_t now = time(NULL);
    SaveLabel label = {name, now, save_list_next_order(&list, now), buffer_bytes(&picture)};
    bool done = slot_write(path, game, label, &error);
    save_list_free(&list);
    buffer_free(&picture);
    if (!done) {
        error_prepend(&error, "The game was not saved. ");
        host_report(&play->host, error.text);
        return false;
    }
    play->saved_at_tics = game->run_tics;
    if (game->levels->overfull && !was_overfull)
        host_report(&play->host,
                    "These maps are past a save's limit of 32 million tiles or 32 MiB, so it "
                    "holds only the next floors. Keep the maps to play the rest.");
    return true;
}

static bool is_of(const SaveInfo *info, const Identity *identity, const LevelSet *set)
{
    Claim claim = identity_claims(identity, &info->origin);
    return claim == CLAIM_SURE ||
           (claim == CLAIM_BY_NAME && set_has_level(set, info->level_number, info->level_hash));
}

bool saves_is_of_maps(const Play *play, const SaveInfo *info)
{
    return info->origin.classic == play->maps.identity.origin.classic &&
           is_of(info, &play->maps.identity, play->maps.set);
}

static LevelSet *open_maps_of(const Play *play, const SaveInfo *info, Error *error)
{
    Path campaign = path_join(play->host.data, CAMPAIGN_FOLDER);
    bool is_likely_in_use = info->origin.classic || saves_is_of_maps(play, info);
    if (info->origin.place == PLACE_CAMPAIGN)
        return level_set_open(campaign.text, error);
    if (is_likely_in_use && !info->origin.classic)
        return level_set_open(level_set_path(play->maps.set), error);
    return known_maps_open(play->host.home, &info->origin, info->level_number, info->level_hash,
                           is_likely_in_use ? level_set_path(play->maps.set) : campaign.text,
                           error);
}

// A branch is named after the save that it grew from, so loading that again comes back to it.
static uint64_t playthrough_from(const Play *play, const char *path, const SaveInfo *info)
{
    SaveList list = {0};
    Error ignored;
    saves_list(&list, play, false, SAVES_QUICKLY, &ignored);
    bool is_listed = false;
    for (int i = 0; i < list.count; i++)
        is_listed |= strcmp(list.entries[i].path, path) == 0;
    uint64_t playthrough = info->playthrough;
    for (bool branches = !is_listed || !playthrough;; branches = true) {
        if (branches)
            playthrough = hash_mix(playthrough + (uint64_t)info->order + info->level_hash) | 1;
        int newest = 0;
        while (newest < list.count && list.entries[newest].info.playthrough != playthrough)
            newest++;
        if (newest == list.count || list.entries[newest].info.level_number == info->level_number)
            break;
    }
    save_list_free(&list);
    return playthrough;
}

bool saves_open(OpenSave *out, const Play *play, const char *path, Error *error)
{
    SaveInfo *info = &out->info;
    LevelSet *set = save_peek(info, NULL, path, error) ? open_maps_of(play, info, error) : NULL;
    if (!set)
        return false;
    bool same_maps = maps_are_at(&play->maps, level_set_path(set));
    out->game = save_load(path, same_maps ? play->maps.set : set, error);
    if (!out->game || same_maps)
        level_set_close(set);
    if (!out->game)
        return false;
    uint64_t playthrough = playthrough_from(play, path, info);
    out->game->levels->playthrough = playthrough;
    out->path = path_of(path);
    out->other_maps = same_maps ? NULL : set;
    out->leaves_playthrough = play->game && play->game->levels->playthrough != playthrough;
    return true;
}

void saves_resume(Play *play, const OpenSave *save, bool stays_timed)
{
    if (saves_is_of_maps(play, &save->info)) { // which may have moved or been edited since
        save->game->levels->origin = play->maps.identity.origin;
        save->game->levels->set_is_origin = true;
    }
    if (stays_timed && save->leaves_playthrough) // or practice would write over that game's saves
        save->game->levels->playthrough = unique_number();
    play_begin_loaded(play, save->game, stays_timed);
    if (slot_kind(save->path.text) == SLOT_QUICK)
        play->quick_save_loaded = save->path;
}

Path saves_slot(const Play *play, SlotKind kind)
{
    return slot_for_game(saves_folder(play).text, kind, play->game);
}

typedef struct {
    uint64_t playthrough; // or 0 for any
    bool of_any_maps;
    bool only_quick;
} Search;

static bool find(const Play *play, Search search, Path *out, SaveInfo *info)
{
    // The game's own maps may have gone, and then the maps in use are only standing in for them.
    const Game *game = play->game;
    Identity identity =
        game ? identity_of(play->host.home, &game->levels->origin) : play->maps.identity;
    SaveList list = {0};
    Error ignored; // the list of saves says what is wrong
    bool found = false;
    saves_list(&list, play, false, SAVES_QUICKLY, &ignored);
    for (int i = 0; i < list.count && !found; i++) {
        const SaveEntry *entry = &list.entries[i];
        bool wanted = !entry->damaged &&
                      (!search.only_quick || slot_kind(entry->path) == SLOT_QUICK) &&
                      (search.playthrough
                           ? entry->info.playthrough == search.playthrough
                           : search.of_any_maps || is_of(&entry->info, &identity, play->maps.set));
        *out = path_of(entry->path);
        found = wanted && save_peek(info, NULL, entry->path, &ignored);
    }
    save_list_free(&list);
    return found;
}

bool saves_find_newest(const Play *play, bool of_any_maps, Path *out, SaveInfo *info)
{
    const Game *game = play->game;
    return (game && find(play, (Search){.playthrough = game->levels->playthrough}, out, info)) ||
           find(play, (Search){.of_any_maps = of_any_maps}, out, info);
}

void saves_quick_save(Play *play)
{
    if (maps_are_training(&play->maps))
        host_tell(&play->host, "Training keeps no saves");
    else if (play->game->state == GAME_PLAYING &&
             saves_write(play, saves_slot(play, SLOT_QUICK).text, "Quick save"))
        host_tell(&play->host, "Quick save written");
}

bool saves_find_quick(const Play *play, Path *out)
{
    SaveInfo info;
    *out = saves_slot(play, SLOT_QUICK);
    if (!path_is_file(out->text))
        *out = play->quick_save_loaded;
    return path_is_file(out->text) || find(play, (Search){.only_quick = true}, out, &info);
}

static bool skips_automatic_saves(const Play *play)
{
    return play->run.timed || maps_are_training(&play->maps) ||
           play->game->aids & (AID_AT | AID_GOD) || play->next_game.reload;
}

void saves_autosave(Play *play)
{
    bool is_new = play->start == START_NEW_GAME || play->start == START_NEXT_LEVEL ||
                  play->start == START_REPLAYED;
    if (is_new && !skips_automatic_saves(play))
        saves_write(play, saves_slot(play, SLOT_AUTO).text, "Autosave");
}

bool saves_leave(Play *play)
{
    const Game *game = play->game;
    if (!game || skips_automatic_saves(play))
        return true;
    if (game->state == GAME_OVER || game->state == GAME_WON) {
        FinalScore final = final_score_of(play);
        final_score_enter(&final, play);
        return true;
    }
    return game->run_tics == play->saved_at_tics ||
           saves_write(play, saves_slot(play, SLOT_LEFT).text, "Where you left off");
}

void saves_give_up(Play *play)
{
    play->saved_at_tics = play->game->run_tics;
}
