#include "platform/shop_places.h"

#include <cJSON.h>
#include <string.h>

#include "core/portable.h"

static bool is_gog_id(const char *id)
{
    for (int i = 0; id && gog_ids[i]; i++)
        if (strcmp(id, gog_ids[i]) == 0)
            return true;
    return false;
}

static void add_heroic(Listing *found, const char *settings)
{
    Buffer file;
    Error ignored;
    if (!file_read(&file, path_join(settings, "gog_store/installed.json").text, &ignored))
        return;
    cJSON *list = cJSON_Parse((const char *)file.data);
    const cJSON *games = cJSON_GetObjectItem(list, "installed");
    for (const cJSON *game = games ? games->child : NULL; game; game = game->next) {
        const char *folder = cJSON_GetStringValue(cJSON_GetObjectItem(game, "install_path"));
        if (folder && is_gog_id(cJSON_GetStringValue(cJSON_GetObjectItem(game, "appName"))))
            shop_add_game(found, folder);
    }
    cJSON_Delete(list);
    buffer_free(&file);
}

void shop_search_system(Listing *found)
{
    static const struct {
        ShopVisit *add;
        const char *under_home;
    } places[] = {
        {shop_add_steam, ".steam/steam"},
        {shop_add_steam, ".steam/root"},
        {shop_add_steam, ".local/share/Steam"},
        {shop_add_steam, ".steam/debian-installation"},
        {shop_add_steam, ".var/app/com.valvesoftware.Steam/.local/share/Steam"},
        {shop_add_steam, "snap/steam/common/.local/share/Steam"},
        {shop_add_games_in, "GOG Games"},
        {shop_add_games_in, "Games/Heroic"},
        {shop_add_games_in, ".wine/drive_c/GOG Games"},
        {add_heroic, ".config/heroic"},
        {add_heroic, ".var/app/com.heroicgameslauncher.hgl/config/heroic"},
    };
    const char *home = user_folder();
    for (int i = 0; home && *home && i < COUNT_OF(places); i++)
        places[i].add(found, path_join(home, places[i].under_home).text);
}
