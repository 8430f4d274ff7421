#include <stdlib.h>
#include <string.h>

#include "platform/shop_places.h"
#include "support/support.h"

static Path game_in(const Path *root, const char *folder)
{
    Path file = scratch_file(root, path_join(folder, "VSWAP.WL6").text, bytes_of_text("x"));
    return path_resolved(path_folder(file.text).text);
}

static void assert_found(Listing *found, const Path *games, int count)
{
    assert_int_equal(found->count, count);
    for (int i = 0; i < count; i++)
        assert_string_equal(found->names[i], games[i].text);
    listing_free(found);
}

TEST(steams_libraries_are_followed_in_both_forms_and_any_case)
{
    Path disk = scratch_folder();
    const Path games[] = {game_in(&disk, "Steam/SteamApps/Common/wolfenstein 3d"),
                          game_in(&disk, "Игры/steamapps/common/Renamed"),
                          game_in(&disk, "old/steamapps/common/Spear of Destiny")};
    game_in(&disk, "unlisted/steamapps/common/Wolfenstein 3D");
    game_in(&disk, "Игры/steamapps/common/Another game");
    scratch_file(&disk, "Игры/steamapps/appmanifest_2270.acf",
                 bytes_of_text("\"AppState\"\r\n{\r\n\t\"installdir\"\t\t\"Renamed\"\r\n}\r\n"));
    Buffer list = {0};
    buffer_print(&list,
                 "\xEF\xBB\xBF\"libraryfolders\" {\n"
                 "\"0\" { \"path\" \"%s/Steam\" \"label\" \"a \\\"path\\\" {\" }\n"
                 "// \"path\" \"%s/unlisted\"\n"
                 "\"1\" { \"path\" \"/an absent drive\" \"apps\" { \"2270\" \"123\" } }\n"
                 "\"2\" { \"Path\" \"%s/Игры\" }\n"
                 "\"3\" \"%s/old\"\n}\n",
                 disk.text, disk.text, disk.text, disk.text);
    scratch_file(&disk, "Steam/SteamApps/libraryfolders.vdf", buffer_bytes(&list));
    buffer_free(&list);

    Listing found = {0};
    shop_add_steam(&found, path_join(disk.text, "Steam").text);
    shop_add_steam(&found, path_join(disk.text, "old/../Steam").text);
    shop_add_steam(&found, path_join(disk.text, "absent").text);
    assert_found(&found, games, COUNT_OF(games));
}

static void expect_library(Listing *found, const char *value)
{
    assert_string_equal(value, "D:\\My \"games\"");
    found->count++;
}

TEST(a_value_loses_its_escapes)
{
    Listing found = {0};
    shop_read_values("\"path\" \"D:\\\\My \\\"games\\\"\" \"path\"", "path", expect_library,
                     &found);
    assert_int_equal(found.count, 1);
}

#ifdef _WIN32
#include "core/windows/wide.h"

static HKEY hive;

static void set_value(const char *key, const wchar_t *name, const Path *folder)
{
    Wide value = wide_path(folder->text);
    require(RegSetKeyValueW(hive, wide_of(key).text, name, REG_SZ, value.text,
                            (DWORD)(wcslen(value.text) + 1) * sizeof *value.text) == 0);
}

// In a registry of its own, so that a real copy is neither found nor disturbed.
TEST(this_system_says_where_the_shops_are)
{
    Path disk = scratch_folder();
    const Path games[] = {game_in(&disk, "Steam/steamapps/common/Wolfenstein 3D"),
                          game_in(&disk, "Копьё"), game_in(&disk, "GOG Games/Both")};
    Path steam = path_join(disk.text, "Steam");
    require(RegCreateKeyExW(HKEY_CURRENT_USER, L"Software\\ironkeep-test", 0, NULL,
                            REG_OPTION_NON_VOLATILE, KEY_ALL_ACCESS, NULL, &hive, NULL) == 0);
    set_value("Software\\Valve\\Steam", L"SteamPath", &steam);
    set_value("Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Steam App 9000",
              L"InstallLocation", &games[1]);
    set_value("Software\\WOW6432Node\\GOG.com\\Games\\1778420505", L"Path", &games[2]);
    set_value("Software\\GOG.com\\Games\\1", L"Path", &disk);
    RegOverridePredefKey(HKEY_CURRENT_USER, hive);
    RegOverridePredefKey(HKEY_LOCAL_MACHINE, hive);
    Listing found;
    shop_folders(&found);
    RegOverridePredefKey(HKEY_CURRENT_USER, NULL);
    RegOverridePredefKey(HKEY_LOCAL_MACHINE, NULL);
    RegDeleteTreeW(HKEY_CURRENT_USER, L"Software\\ironkeep-test");
    assert_found(&found, games, COUNT_OF(games));
}
#else
TEST(this_system_says_where_the_shops_are)
{
    Path home = scratch_folder();
    const Path games[] = {game_in(&home, ".local/share/Steam/steamapps/common/Wolfenstein 3D"),
                          game_in(&home, "GOG Games/Spear of Destiny"), game_in(&home, "Both")};
    Buffer list = {0};
    buffer_print(&list,
                 "{\"installed\": [{\"appName\": \"1\", \"install_path\": \"%s\"}, 7,"
                 "{\"appName\": \"1778420505\", \"install_path\": \"%s\"}]}",
                 home.text, games[2].text);
    scratch_file(&home, ".config/heroic/gog_store/installed.json", buffer_bytes(&list));
    buffer_free(&list);
    setenv("HOME", home.text, true);
    Listing found;
    shop_folders(&found);
    assert_found(&found, games, COUNT_OF(games));
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steams_libraries_are_followed_in_both_forms_and_any_case),
        cmocka_unit_test(a_value_loses_its_escapes),
        cmocka_unit_test(this_system_says_where_the_shops_are),
    };
    return RUN_TESTS(tests);
}
