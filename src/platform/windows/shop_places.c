#include "platform/shop_places.h"

#include "core/text/text.h"
#include "core/windows/wide.h"

// `key` is under "Software". Both shops' programs are 32-bit, and those have a branch of their own.
static void follow(Listing *found, ShopVisit *add, HKEY hive, const char *key, const char *id,
                   const wchar_t *name)
{
    static const char *const branches[] = {"Software", "Software\\WOW6432Node"};
    for (int i = 0; i < COUNT_OF(branches); i++) {
        char whole[256];
        text_format(whole, sizeof whole, "%s\\%s%s", branches[i], key, id);
        Wide value;
        DWORD size = sizeof value.text;
        if (RegGetValueW(hive, wide_of(whole).text, name, RRF_RT_REG_SZ, NULL, value.text, &size) ==
            ERROR_SUCCESS)
            add(found, path_of_wide(value.text).text);
    }
}

void shop_search_system(Listing *found)
{
    // NOLINTBEGIN(performance-no-int-to-ptr): the hives are numbers
    HKEY user = HKEY_CURRENT_USER;
    HKEY machine = HKEY_LOCAL_MACHINE;
    // NOLINTEND(performance-no-int-to-ptr)
    follow(found, shop_add_steam, user, "Valve\\Steam", "", L"SteamPath");
    follow(found, shop_add_steam, machine, "Valve\\Steam", "", L"InstallPath");
    for (int i = 0; steam_ids[i]; i++)
        follow(found, shop_add_game, machine,
               "Microsoft\\Windows\\CurrentVersion\\Uninstall\\Steam App ", steam_ids[i],
               L"InstallLocation");
    for (int i = 0; gog_ids[i]; i++)
        follow(found, shop_add_game, machine, "GOG.com\\Games\\", gog_ids[i], L"Path");
}
