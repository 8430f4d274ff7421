#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/convert.h"
#include "content/writer.h"
#include "core/output.h"
#include "core/text/text.h"
#include "core/tree.h"
#include "formats/map_file.h"
#include "formats/pack_writer.h"
#include "play/map_messages.h"

typedef struct {
    const LevelSet *set;
    Assets *assets;
    const char *folder;
    bool force;
    bool is_dry_run;
    Listing maps; // their new names
    Error *error;
} Conversion;

// A classic level has no file of its own: it gets its number, and the plain letters of its name.
static Path name_of_map(const LevelSet *set, int number, const Level *level)
{
    Path name = path_of(path_name(level_set_file(set, number).text));
    char *end = name.text;
    if (level_set_has_map_files(set)) {
        char *dot = strrchr(name.text, '.');
        end = dot ? dot : name.text + strlen(name.text);
    } else {
        end += sprintf(end, "%02d-", level_set_rank(set, number));
        for (const uint8_t *at = (const uint8_t *)level->name.text; *at; at++)
            if (*at < 0x80 && isalnum(*at))
                *end++ = (char)tolower(*at);
            else if (end[-1] != '-')
                *end++ = '-';
        end -= end[-1] == '-';
    }
    text_copy(end, sizeof name.text - (size_t)(end - name.text), ".map");
    return name;
}

// With the gaps closed, it leads where it did: past any level that is missing.
static void renumber_link(int *link, const LevelSet *set)
{
    int next = *link > 0 ? level_set_after(set, *link - 1) : 0;
    if (*link > 0)
        *link = next ? level_set_rank(set, next) : LEVEL_NEXT_NONE;
}

static void renumber_links(Progression *links, const LevelSet *set)
{
    if (links->secret_next > 0 && !level_set_has(set, links->secret_next))
        links->secret_next = LEVEL_NEXT_IN_ORDER;
    renumber_link(&links->next, set);
    renumber_link(&links->secret_next, set);
    renumber_link(&links->jump_next, set);
}

static bool adds_no_definitions(const Level *level, const LevelSet *set, int number)
{
    const Pack *pack = level_set_pack(set);
    Error ignored;
    const Content *shared = pack_episode_content(
        pack, pack_episode(pack, episode_of_level(pack, number)), &(TextPlace){0}, &ignored);
    Buffer texts[2] = {{0}};
    content_write(&texts[0], level->content);
    if (shared)
        content_write(&texts[1], shared);
    bool same = texts[0].size == texts[1].size &&
                (!texts[0].size || memcmp(texts[0].data, texts[1].data, texts[0].size) == 0);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    content_release(shared);
    return same;
}

static bool has_name(const Listing *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (text_equals_any_case(names->names[i], name))
            return true;
    return false;
}

static bool claim_name(Conversion *in, const Path *name)
{
    Path path = path_join(in->folder, name->text);
    if (has_name(&in->maps, name->text))
        return error_set(in->error, "%s: two levels would have this name; rename one", path.text);
    return (listing_add(&in->maps, name->text) || error_no_memory(in->error)) &&
           output_may_replace(path.text, OUTPUT_MAP, in->force, in->error);
}

static bool convert_one(Conversion *in, int number)
{
    Level level = {0};
    LevelNotes notes;
    bool done = level_set_load_noted(&level, &notes, in->set, number, in->error);
    Path name = done ? name_of_map(in->set, number, &level) : path_of("");
    if (done && in->is_dry_run) {
        done = claim_name(in, &name);
    } else if (done) {
        print_map_warnings(in->set, number);
        renumber_links(&level.progression, in->set);
        notes.pack_has_definitions = adds_no_definitions(&level, in->set, number);
        done = convert_level(&level, &notes, in->assets, path_join(in->folder, name.text).text,
                             in->error);
    }
    level_free(&level);
    notes_free(&notes);
    return done;
}

static bool place_pack_file(const Conversion *in)
{
    const Pack *pack = level_set_pack(in->set);
    Path path = path_join(in->folder, PACK_FILE_NAME);
    Buffer text = {0};
    bool done = true;
    if (!level_set_has_map_files(in->set) || level_set_is_single_map(in->set))
        pack_write_text(&text, in->set);
    else if (pack->file.text[0])
        done = tree_read(&text, pack->file.text, in->error);
    done = done && (!text.failed || error_no_memory(in->error));
    if (done && text.size > 0 && in->is_dry_run)
        done = output_may_replace(path.text, OUTPUT_MAP, in->force, in->error);
    else if (done && text.size > 0)
        done = file_write(path.text, buffer_bytes(&text), in->error);
    buffer_free(&text);
    return done;
}

// All but what the new maps and pack.txt take the place of.
static bool place_other_files(const Conversion *in)
{
    const Path *pack_file = &level_set_pack(in->set)->file;
    Path from = level_set_folder(in->set);
    Listing files = {0};
    bool done = !pack_file->text[0] || !level_set_has_map_files(in->set) ||
                pack_list_files(&files, from.text, in->error);
    Path inner = path_join(path_resolved(in->folder).text, "");
    for (int i = 0; done && i < files.count; i++) {
        Path path = path_join(from.text, files.names[i]);
        bool is_replaced = !strchr(files.names[i], '/') &&
                           (map_file_kind(path.text) != MAP_FILE_NONE ||
                            strcmp(files.names[i], path_name(pack_file->text)) == 0);
        Buffer content = {0};
        done = is_replaced || (inner.text[0] && tree_lies_under(path.text, in->folder)) ||
               (tree_read(&content, path.text, in->error) &&
                convert_place_file(path_join(in->folder, files.names[i]).text,
                                   buffer_bytes(&content), in->is_dry_run, in->error));
        buffer_free(&content);
    }
    listing_free(&files);
    return done;
}

static bool check_for_other_maps(const Conversion *in)
{
    Listing there = {0};
    bool done = !path_is_folder(in->folder) || folder_list(&there, in->folder, in->error);
    for (int i = 0; done && i < there.count; i++)
        if (map_file_has_ending(there.names[i]) && !has_name(&in->maps, there.names[i]))
            done = error_set(in->error,
                             "%s: \"%s\" is there already, and would become one of the levels; "
                             "convert into another folder",
                             in->folder, there.names[i]);
    listing_free(&there);
    return done;
}

static bool convert_all(Conversion *in)
{
    bool done = true;
    for (int number = 0; done && (number = level_set_after(in->set, number));)
        done = convert_one(in, number);
    return done && place_pack_file(in) && place_other_files(in);
}

bool convert_set(const LevelSet *set, Assets *assets, const char *folder, bool force, Error *error)
{
    Conversion in = {set, assets, folder, force, .is_dry_run = true, .error = error};
    bool done = convert_all(&in) && check_for_other_maps(&in) && folder_make(folder, error);
    in.is_dry_run = false;
    done = done && convert_all(&in);
    listing_free(&in.maps);
    return done;
}
