#include "formats/ecwolf/mapinfo.h"

#include <stdlib.h>

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "formats/ecwolf/tokens.h"

enum { MOST_FILES = 64, USUAL_FLAT_BONUS = 15000, MOST_PAR_SECONDS = 99 * 60 };

typedef struct {
    MapInfo *info;
    Tokens in;
    MapInfoFiles files;
    Lacks *lacks;
    Error *error;
    bool is_placed; // the error is an included file's, and says where
} Parser;

// A key has any number of values, of which the first two are kept.
typedef struct {
    Token key, values[2];
} Setting;

typedef void SettingUse(Parser *parser, void *subject, const Setting *setting);

static bool read_setting(Parser *parser, Setting *out)
{
    Tokens *in = &parser->in;
    *out = (Setting){0};
    if (!tokens_expect_word(in, &out->key, parser->error))
        return false;
    if (tokens_take_mark(in, '{'))
        return tokens_skip_block(in, parser->error);
    Token further;
    for (int count = 0; tokens_take_mark(in, count ? ',' : '='); count = min_int(count + 1, 2))
        if (!tokens_expect_value(in, count < 2 ? &out->values[count] : &further, parser->error))
            return false;
    tokens_take_mark(in, ';');
    return true;
}

static bool read_block(Parser *parser, SettingUse *use, void *subject)
{
    if (!tokens_expect_mark(&parser->in, '{', parser->error))
        return false;
    while (!tokens_take_mark(&parser->in, '}')) {
        Setting setting;
        if (!read_setting(parser, &setting))
            return false;
        use(parser, subject, &setting);
    }
    return true;
}

static void add_death_action(Parser *parser, MapEntry *map, const Setting *setting)
{
    if (map->action_count == MAPINFO_MOST_ACTIONS) {
        lacks_add(parser->lacks, LACK_SPECIAL, "more than %d of specialaction",
                  MAPINFO_MOST_ACTIONS);
        return;
    }
    DeathAction *action = &map->actions[map->action_count++];
    text_copy(action->class_name, sizeof action->class_name, setting->values[0].text);
    text_copy(action->special, sizeof action->special, setting->values[1].text);
}

static void use_for_map(Parser *parser, void *subject, const Setting *setting)
{
    static const char *const link_keys[LINK_COUNT] = {"next", "secretnext", "victorynext"};
    MapEntry *map = subject;
    const Token *key = &setting->key;
    const Token *value = &setting->values[0];
    const struct {
        const char *key;
        Name *name;
    } names[] = {{"music", &map->music},
                 {"defaultfloor", &map->floor},
                 {"defaultceiling", &map->ceiling},
                 {"translator", &map->translator}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (token_is(key, names[i].key))
            *names[i].name = name_of(value->text);
    bool ends = token_is(value, "EndSequence") || token_is(value, "EndDemo");
    for (MapLink link = 0; link < LINK_COUNT; link++)
        if (token_is(key, link_keys[link]))
            map->links[link] = name_of(ends ? MAPINFO_END : value->text);
    if (token_is(key, "par"))
        map->par_seconds = clamp_int(token_int(value), 0, MOST_PAR_SECONDS);
    else if (token_is(key, "levelnum"))
        map->level_number = token_int(value);
    else if (token_is(key, "floornumber"))
        text_to_int(value->text, 1, 999, &map->floor_number);
    else if (token_is(key, "levelbonus"))
        map->has_flat_bonus = token_int(value) >= 0;
    else if (token_is(key, "specialaction"))
        add_death_action(parser, map, setting);
    if (token_is(key, "nointermission") || (token_is(key, "levelbonus") && map->has_flat_bonus &&
                                            token_int(value) != USUAL_FLAT_BONUS))
        lacks_add(parser->lacks, LACK_TALLY, "%s", key->text);
}

static void use_for_episode(Parser *parser, void *subject, const Setting *setting)
{
    (void)parser;
    if (token_is(&setting->key, "name"))
        ((EpisodeEntry *)subject)->title = name_of(setting->values[0].text);
}

static void use_for_game(Parser *parser, void *subject, const Setting *setting)
{
    (void)subject;
    if (token_is(&setting->key, "translator"))
        parser->info->translator = name_of(setting->values[0].text);
    else if (token_is(&setting->key, "playerclasses"))
        lacks_add(parser->lacks, LACK_PLAYER, "playerclasses");
}

MapEntry *mapinfo_find(const MapInfo *info, const char *map)
{
    for (int i = 0; i < info->map_count; i++)
        if (text_equals_any_case(info->maps[i].name.text, map))
            return &info->maps[i];
    return NULL;
}

// A title that is looked up in LANGUAGE is left to the map's own.
static bool read_map(Parser *parser)
{
    MapInfo *info = parser->info;
    Tokens *in = &parser->in;
    Token name;
    Token title = {0};
    if (!tokens_expect_value(in, &name, parser->error))
        return false;
    bool is_looked_up = tokens_take_word(in, "lookup");
    if (in->token.kind == TOKEN_TEXT)
        tokens_expect_value(in, &title, parser->error);
    MapEntry *map = mapinfo_find(info, name_of(name.text).text);
    if (!map && info->map_count == MAPINFO_MOST_MAPS)
        return error_set(parser->error, "there are more maps than the limit of %d",
                         MAPINFO_MOST_MAPS);
    if (!map) {
        MapEntry *maps = array_grow(info->maps, info->map_count, sizeof *maps);
        if (!maps)
            return error_no_memory(parser->error);
        info->maps = maps;
        map = &maps[info->map_count++];
    }
    *map = info->defaults;
    map->name = name_of(name.text);
    map->title = name_of(is_looked_up ? "" : title.text);
    return read_block(parser, use_for_map, map);
}

static bool read_episode(Parser *parser)
{
    MapInfo *info = parser->info;
    Token map;
    if (info->episode_count == MAPINFO_MOST_EPISODES)
        return error_set(parser->error, "there are more episodes than the limit of %d",
                         MAPINFO_MOST_EPISODES);
    if (!tokens_expect_value(&parser->in, &map, parser->error))
        return false;
    EpisodeEntry *episode = &info->episodes[info->episode_count++];
    *episode = (EpisodeEntry){.map = name_of(map.text)};
    return read_block(parser, use_for_episode, episode);
}

static bool read_included(Parser *parser)
{
    Token path;
    Buffer file = {0};
    if (parser->info->files_read >= MOST_FILES)
        return error_set(parser->error, "more than %d files are included; does one include itself?",
                         MOST_FILES);
    bool done = tokens_expect_value(&parser->in, &path, parser->error) &&
                parser->files.read(parser->files.context, path.text, &file, parser->error);
    parser->is_placed = done && !mapinfo_read(parser->info, buffer_bytes(&file), path.text,
                                              parser->files, parser->lacks, parser->error);
    buffer_free(&file);
    return done && !parser->is_placed;
}

// Such as "cluster 1 { ... }".
static bool skip_other(Parser *parser)
{
    Tokens *in = &parser->in;
    Token word;
    Token label;
    if (!tokens_expect_word(in, &word, parser->error))
        return false;
    if (token_is(&word, "skill") || token_is(&word, "clearskills"))
        lacks_add(parser->lacks, LACK_PLAYER, "skill");
    if (token_is(&word, "clearskills"))
        return true;
    return (in->token.kind == TOKEN_MARK || tokens_expect_value(in, &label, parser->error)) &&
           tokens_expect_mark(in, '{', parser->error) && tokens_skip_block(in, parser->error);
}

static bool read_statement(Parser *parser)
{
    MapInfo *info = parser->info;
    Tokens *in = &parser->in;
    if (tokens_take_word(in, "map"))
        return read_map(parser);
    if (tokens_take_word(in, "episode"))
        return read_episode(parser);
    if (tokens_take_word(in, "include"))
        return read_included(parser);
    if (tokens_take_word(in, "gameinfo"))
        return read_block(parser, use_for_game, NULL);
    if (tokens_take_word(in, "adddefaultmap"))
        return read_block(parser, use_for_map, &info->defaults);
    if (tokens_take_word(in, "defaultmap")) {
        info->defaults = (MapEntry){0};
        return read_block(parser, use_for_map, &info->defaults);
    }
    if (!tokens_take_word(in, "clearepisodes"))
        return skip_other(parser);
    info->clears_episodes = true;
    info->episode_count = 0;
    return true;
}

bool mapinfo_read(MapInfo *info, Bytes file, const char *name, MapInfoFiles files, Lacks *lacks,
                  Error *error)
{
    Buffer text = {0};
    info->files_read++;
    if (!plain_text_decode(&text, file, error))
        return error_prefix(error, "%s: ", name);
    Parser parser = {info, tokens_of((const char *)text.data), files, lacks, error, false};
    bool done = true;
    while (done && parser.in.token.kind != TOKEN_END)
        done = read_statement(&parser);
    buffer_free(&text);
    return done || (!parser.is_placed && notes_fail(NULL, name, parser.in.token.place, error));
}

void mapinfo_free(MapInfo *info)
{
    free(info->maps);
    info->maps = NULL;
    info->map_count = 0;
}
