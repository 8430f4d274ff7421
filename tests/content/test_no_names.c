// No identifier or string under src names an enemy, item, weapon or projectile of the base, so
// whatever one of those can do, a pack's can too.
#include <ctype.h>
#include <string.h>

#include "content/content.h"
#include "core/bytes.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "support/support.h"

// These hold the 1992 game's tables of codes.
static const char *const exempt[] = {"src/formats/classic/", "src/assets/classic_",
                                     "src/formats/ecwolf/names.c"};

// Names that code uses as plain English.
static const char *const plain_words[] = {
    "table", "tree", "flag", "clip", "general", "smoke", "explosion", "well", "barrel",
};

// The end of a file's path, and words there that are a contract or an example for people.
static const char *const allowed[][2] = {
    {"", "pistol start"},
    {"game/scorecard.c", "knife only"},
    {"store/split_plan.c", "knife"},         // that category, in a file's name
    {"sim/world_fields.c", "has hourglass"}, // a stored field
    {"view/plain_walls.c", "skull"},         // a wall's picture
    {"ui/hud.c", "icon hourglass"},          // a picture
    {"platform/window.c", "dummy"},          // SDL's video driver
    {"phrases/spec_reader.c", "or guard"},
    {"tiled/canvas.c", "as guard north"},
    {"cli/command_odds.c", "trooper or warden"}, // it prints the base's odds
    {"cli/command_odds.c", "pistol machine gun and chaingun"},
};

static void end_word(Buffer *words)
{
    if (words->size == 0 || words->data[words->size - 1] != ' ')
        buffer_u8(words, ' ');
}

// Its letters in lower case, with one space wherever words part. Comments are left out.
static Buffer words_of_code(const char *code)
{
    Buffer words = {0};
    bool in_string = false;
    char before = ' ';
    for (const char *at = code; *at; before = *at++) {
        bool is_letter = isalpha((uint8_t)*at);
        if (!is_letter || (isupper((uint8_t)*at) && islower((uint8_t)before)))
            end_word(&words);
        if (is_letter)
            buffer_u8(&words, (uint8_t)tolower((uint8_t)*at));
        else if (!in_string && strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n") - 1;
        else if (*at == '\\' || strncmp(at, "'\"'", 3) == 0)
            at++;
        else if (*at == '"')
            in_string = !in_string;
    }
    end_word(&words);
    require(words.data && !words.failed);
    return words;
}

static void blank_allowed(char *words, const char *path)
{
    for (int i = 0; i < COUNT_OF(allowed); i++)
        for (char *at;
             text_ends_any_case(path, allowed[i][0]) && (at = strstr(words, allowed[i][1]));)
            memset(at, '-', strlen(allowed[i][1]));
}

static int count_names(const char *path, const char *code)
{
    static const DefType types[] = {DEF_ENEMY, DEF_PROJECTILE, DEF_ITEM, DEF_WEAPON};
    Buffer words = words_of_code(code);
    blank_allowed((char *)words.data, path);
    int count = 0;
    for (int i = 0; i < 2 * COUNT_OF(types); i++) {
        for (int kind = 0; kind < content_count(content_base(), types[i / 2]); kind++) {
            const char *name = content_name(content_base(), types[i / 2], kind);
            if (!name[0] || word_find(name, plain_words, COUNT_OF(plain_words)) >= 0)
                continue;
            char spaced[2 * DEFINITION_NAME_SIZE];
            text_format(spaced, sizeof spaced, " %s%s ", name, i % 2 ? "s" : "");
            text_replace(spaced, '-', ' ');
            const char *found = strstr((char *)words.data, spaced);
            if (found && path[0])
                print_error("%s:%.40s\n", path, found);
            count += found != NULL;
        }
    }
    buffer_free(&words);
    return count;
}

static int count_under(const char *relative)
{
    Error error;
    Path path = source_path(relative);
    int count = 0;
    for (int i = 0; i < COUNT_OF(exempt); i++)
        if (text_starts_any_case(relative, exempt[i]))
            return 0;
    if (path_is_folder(path.text)) {
        Listing listing;
        require_ok(folder_list(&listing, path.text, &error), error);
        for (int i = 0; i < listing.count; i++)
            count += count_under(path_join(relative, listing.names[i]).text);
        listing_free(&listing);
    } else if (text_ends_any_case(relative, ".c") || text_ends_any_case(relative, ".h")) {
        Buffer code;
        require_ok(file_read(&code, path.text, &error), error);
        count = count_names(relative, (char *)code.data);
        buffer_free(&code);
    }
    return count;
}

TEST(the_search_finds_a_name_however_code_spells_it)
{
    assert_int_equal(
        count_names("", "int has_keg; LAYER_DOGS; FirstAid; '\"' \"// \\\"\\nofficer\";"), 4);
    assert_int_equal(count_names("", "int dogged; // a keg\n"), 0);
}

TEST(no_code_names_a_kind)
{
    assert_int_equal(count_under("src"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_a_name_however_code_spells_it),
        cmocka_unit_test(no_code_names_a_kind),
    };
    return RUN_TESTS(tests);
}
