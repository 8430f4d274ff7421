// The options: a page for each section of the settings' table.
#include <ctype.h>
#include <stdio.h>

#include "screens/screens.h"

static void list_setting(App *app, Setting setting, Menu *menu)
{
    const SettingDef *def = &setting_defs[setting];
    int value = app_setting(app, setting);
    char text[48];
    snprintf(text, sizeof text, "%s%s", setting_text(setting, value).text,
             def->unit && (value || !def->if_zero) ? def->unit : "");
    text[0] = (char)toupper(text[0]);
    int position = setting_position_of(setting, value);
    int wanted = (def->choices ? menu_choice : menu_slider)(menu, def->label, text, position,
                                                            setting_last_position(setting));
    menu_help(menu, "%s", def->help);
    if (wanted != position)
        app_change_setting(app, setting, setting_value_at(setting, wanted));
    else if (value != def->initial && menu_row_erased(menu, "Default"))
        app_change_setting(app, setting, def->initial);
}

static void name_runner(App *app, const char *name)
{
    app->settings.runner = name_of(name);
}

static void list_runner(App *app, Menu *menu)
{
    Name *runner = &app->settings.runner;
    if (menu_entry(menu, "Your name", runner->text[0] ? runner->text : "none"))
        show_naming(app, (Question){"Your name", "Done", .accept = name_runner}, runner->text);
    menu_help(menu,
              "It goes into your replays, and so onto any leaderboard that you send them to.");
    if (runner->text[0] && menu_row_erased(menu, "Remove"))
        name_runner(app, "");
}

static void list_section(App *app, void *state, Menu *menu)
{
    SettingSection section = *(SettingSection *)state;
    menu_title(menu, "%s", section_defs[section].label);
    menu->page.width = 440;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_defs[setting].section == section && setting_defs[setting].label)
            list_setting(app, setting, menu);
    if (section == SECTION_SPEEDRUN)
        list_runner(app, menu);
}

static void store(App *app, void *state)
{
    (void)state;
    app_store_settings(app);
}

static bool has_page(SettingSection section)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting_defs[setting].section == section && setting_defs[setting].label)
            return true;
    return false;
}

static void list_sections(App *app, void *state, Menu *menu)
{
    (void)state;
    static const ScreenKind page = {sizeof(SettingSection), .menu = list_section, .close = store};
    menu_title(menu, "Options");
    if (menu_button(menu, "Controls"))
        show_controls(app);
    for (SettingSection section = 0; section < SECTION_COUNT; section++) {
        bool chosen = has_page(section) && menu_button(menu, section_defs[section].label);
        Screen *screen = chosen ? screen_push(app, &page) : NULL;
        if (screen)
            *(SettingSection *)screen->state = section;
    }
}

void show_options(App *app)
{
    static const ScreenKind kind = {.menu = list_sections};
    screen_push(app, &kind);
}
