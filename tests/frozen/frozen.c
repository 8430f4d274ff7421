#include "frozen/frozen.h"

#include <stdio.h>
#include <string.h>

int frozen_format = 1;

Path frozen_path(const char *relative)
{
    char folder[32];
    snprintf(folder, sizeof folder, "tests/data/format-%d", frozen_format);
    return path_join(source_path(folder).text, relative);
}

Buffer frozen_contents(const char *relative)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, frozen_path(relative).text, &error), error);
    return file;
}

void frozen_walk(const char *folder, void (*visit)(const char *relative))
{
    Error error;
    Listing names;
    require_ok(folder_list(&names, frozen_path(folder).text, &error), error);
    for (int i = 0; i < names.count; i++) {
        Path relative = *folder ? path_join(folder, names.names[i]) : path_of(names.names[i]);
        if (path_is_folder(frozen_path(relative.text).text))
            frozen_walk(relative.text, visit);
        else
            visit(relative.text);
    }
    listing_free(&names);
}

int frozen_lines(const char *list, void (*visit)(char *line))
{
    Buffer text = frozen_contents(list);
    int count = 0;
    for (char *line = (char *)text.data, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        if (*line && *line != ';') {
            visit(line);
            count++;
        }
    }
    buffer_free(&text);
    return count;
}

static Path home;

static void copy_to_home(const char *relative)
{
    Buffer file = frozen_contents(relative);
    scratch_file(&home, relative + strlen("home/"), buffer_bytes(&file));
    buffer_free(&file);
}

Path frozen_copy_home(void)
{
    home = scratch_folder();
    frozen_walk("home", copy_to_home);
    return home;
}

LevelSet *frozen_set_for(const char *relative)
{
    static LevelSet *classic;
    Error error;
    if (!strstr(relative, "guardroom"))
        return NULL;
    if (!classic)
        require_ok(classic = level_set_open(frozen_path("maps/classic").text, &error), error);
    return classic;
}

bool frozen_game_goes_on(Game *game)
{
    Error error;
    bool pauses = game->state == GAME_DIED || game->state == GAME_LEVEL_DONE;
    require_ok(!pauses || game_continue(game, &error), error);
    return game->state == GAME_PLAYING;
}
