#include "platform/shop_places.h"

#include <stdlib.h>
#include <string.h>

#include "core/folder_index.h"
#include "core/text/text.h"

enum { MOST_FILE_BYTES = 1 << 20, MOST_FOLDERS = 64 };

const char *const steam_ids[] = {"2270", "9000", NULL};
const char *const gog_ids[] = {"1441705046", "1441705126", "1778420505",
                               "1778410505", "1441705226", NULL};

static const char *const usual_names[] = {"Wolfenstein 3D", "Spear of Destiny"};

static void add_once(Listing *list, const char *text)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], text) == 0)
            return;
    char **names =
        list->count < MOST_FOLDERS ? array_grow(list->names, list->count, sizeof *names) : NULL;
    if (!names)
        return;
    list->names = names;
    names[list->count] = strdup(text);
    list->count += names[list->count] != NULL;
}

static void add_folder(Listing *list, const char *folder)
{
    if (path_root_length(path_of(folder).text) > 0 && path_is_folder(folder))
        add_once(list, path_resolved(folder).text);
}

void shop_add_game(Listing *found, const char *folder)
{
    add_folder(found, folder);
}

// In any letter case. Empty if it is not there.
static Path find(const char *folder, const char *name)
{
    Path path;
    FolderIndex *index = folder[0] ? folder_index_open() : NULL;
    bool is_there = index && folder_index_find(&path, index, folder, name);
    folder_index_close(index);
    return is_there ? path : path_of("");
}

void shop_add_games_in(Listing *found, const char *parent)
{
    for (int i = 0; i < COUNT_OF(usual_names); i++)
        add_folder(found, find(parent, usual_names[i]).text);
}

// From after the opening quote to after the closing one. What does not fit is left out.
static const char *read_quoted(Path *out, const char *at)
{
    size_t length = 0;
    for (; *at && *at != '"'; at++) {
        at += at[0] == '\\' && (at[1] == '\\' || at[1] == '"');
        if (length + 1 < sizeof out->text)
            out->text[length++] = *at;
    }
    out->text[length] = '\0';
    return at + (*at == '"');
}

void shop_read_values(const char *text, const char *key, ShopVisit *visit, Listing *found)
{
    Path name;
    Path value;
    bool has_name = false;
    for (const char *at = text; *at;) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (*at != '"') {
            has_name &= *at != '{' && *at != '}';
            at++;
        } else if (!has_name) {
            at = read_quoted(&name, at + 1);
            has_name = true;
        } else {
            at = read_quoted(&value, at + 1);
            has_name = false;
            if (key ? text_equals_any_case(name.text, key)
                    : text_to_int(name.text, 0, INT32_MAX, &(int){0}))
                visit(found, value.text);
        }
    }
}

static void read_file(const Path *path, const char *key, ShopVisit *visit, Listing *found)
{
    Buffer file;
    Error ignored;
    if (file_read_start(&file, path->text, MOST_FILE_BYTES, &ignored))
        shop_read_values((const char *)file.data, key, visit, found);
    buffer_free(&file);
}

static void add_library(Listing *found, const char *library)
{
    Path apps = find(library, "steamapps");
    Path common = find(apps.text, "common");
    Listing names = {0};
    for (int i = 0; steam_ids[i]; i++) {
        char name[32];
        text_format(name, sizeof name, "appmanifest_%s.acf", steam_ids[i]);
        Path manifest = find(apps.text, name);
        read_file(&manifest, "installdir", add_once, &names);
    }
    for (int i = 0; i < names.count; i++)
        if (names.names[i][0])
            add_folder(found, find(common.text, names.names[i]).text);
    listing_free(&names);
    shop_add_games_in(found, common.text);
}

void shop_add_steam(Listing *found, const char *root)
{
    static const char *const folders[] = {"steamapps", "config"};
    Listing libraries = {0};
    add_folder(&libraries, root);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Path list = find(find(root, folders[i]).text, "libraryfolders.vdf");
        read_file(&list, "path", add_folder, &libraries);
        read_file(&list, NULL, add_folder, &libraries); // as Steam formerly wrote it
    }
    for (int i = 0; i < libraries.count; i++)
        add_library(found, libraries.names[i]);
    listing_free(&libraries);
}

void shop_folders(Listing *out)
{
    *out = (Listing){0};
    shop_search_system(out);
}
