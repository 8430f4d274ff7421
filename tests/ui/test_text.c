// Text on the screen: which letters are drawn, and what becomes of text that does not fit.
#include <string.h>

#include "core/text/text.h"
#include "screens/driver.h"
#include "ui/menu_paint.h"

enum { WIDTH = 640, HEIGHT = 360 };

static uint32_t pixels[2][WIDTH * HEIGHT];

static Image blank(int which)
{
    memset(pixels[which], 0, sizeof pixels[which]);
    return (Image){pixels[which], WIDTH, HEIGHT, WIDTH};
}

static bool pictures_match(void)
{
    return memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0;
}

static bool look_alike(const Font *font, const char *a, const char *b)
{
    TextStyle style = text_style(font, 1, INK_PLAIN, ALIGN_LEFT);
    uint32_t cells[2][FONT_HEIGHT * FONT_HEIGHT] = {0};
    for (int i = 0; i < 2; i++)
        paint_text((Image){cells[i], FONT_HEIGHT, FONT_HEIGHT, FONT_HEIGHT}, style, 0, 0, "%.2s",
                   i ? b : a);
    return memcmp(cells[0], cells[1], sizeof cells[0]) == 0;
}

TEST(each_letter_of_an_alphabet_is_drawn_and_unlike_the_others)
{
    static const char *const alphabets[] = {
        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЂЈЉЊЋЏЃЌЅӘҒҚҢӨҰҮҺ",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕәғқңөұүһ",
        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ",
        "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ",
        "ĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŮŽŐŰĞİŞȘȚąćęłńśźżčďěňřšťůžőűğışșț",
    };
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    const Font *font = &app->hud.font;
    assert_true(look_alike(font, "א", "ع")); // both are boxes
    for (int i = 0; i < COUNT_OF(alphabets); i++) {
        for (const char *letter = alphabets[i]; *letter; letter += 2) {
            assert_false(look_alike(font, letter, "א") || look_alike(font, letter, " "));
            for (const char *other = alphabets[i]; other < letter; other += 2)
                assert_false(look_alike(font, letter, other));
        }
    }
    driver_close(app);
}

TEST(a_paragraph_with_too_little_room_ends_in_dots)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    TextStyle style = text_style(&app->hud.font, 1, INK_PLAIN, ALIGN_LEFT);
    paint_paragraph_within(blank(0), style, 0, 0, 200, 2 * LINE_HEIGHT, "один\nдва\nтри");
    paint_paragraph(blank(1), style, 0, 0, 200, "один\nдва...");
    assert_true(pictures_match());
    driver_close(app);
}

static void assert_cut_openly(const char *text)
{
    assert_true(text_ends_any_case(text, "я..."));
    while (*text)
        assert_int_not_equal(text_next(&text), TEXT_REPLACEMENT);
}

TEST(menus_and_messages_cut_long_text_between_letters_and_say_so)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    Buffer words = {0};
    for (int i = 0; i < 3000; i++)
        buffer_print(&words, "я");
    const char *text = (char *)words.data;
    static Menu menu;
    menu_begin(&menu);
    menu_title(&menu, "%s", text);
    menu_entry(&menu, text, text);
    menu_help(&menu, "%s", text);
    menu_figure(&menu, text, false, "%s", text);
    menu.page.words = text;
    menu_end(&menu);
    hud_say(&app->hud, "%s", text);
    const char *const kept[] = {
        menu.page.title, menu.page.rows[0].label,    menu.page.rows[0].value,
        menu.page.help,  menu.page.figures[0].value, app->hud.messages[0].text};
    for (int i = 0; i < COUNT_OF(kept); i++)
        assert_cut_openly(kept[i]);

    menu_draw(&menu, &app->hud.font, false, blank(0));
    assert_in_range(menu.layout.panel.y, 0, HEIGHT - menu.layout.panel.height);
    for (size_t y = 0; y < HEIGHT; y++)
        for (int x = 0; x < menu.layout.panel.x - 16; x++)
            assert_int_equal(pixels[0][y * WIDTH + (size_t)x], 0);
    buffer_free(&words);
    driver_close(app);
}

static void draw_row(Menu *menu, const Font *font, MenuRowKind kind, const char *value,
                     Image target)
{
    menu_begin(menu);
    menu->page.width = 190;
    menu->page.bare = kind == ROW_BUTTON;
    if (kind == ROW_BUTTON)
        menu_entry(menu, "Continue", value);
    else
        menu_choice(menu, "Floor", value, 0, 1);
    menu_end(menu);
    menu_draw(menu, font, false, target);
}

TEST(a_name_is_cut_only_where_the_screen_has_no_room)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    static Menu menu;
    for (int length = 1; length < MENU_TEXT_SIZE; length += length < 50 ? 1 : 200) {
        for (MenuRowKind kind = ROW_BUTTON; kind <= ROW_CHOICE; kind++) {
            for (int i = 0; i < 2; i++) { // two names that differ in their last letter alone
                char name[MENU_TEXT_SIZE] = "";
                memset(name, 'n', (size_t)length);
                name[length - 1] = i ? 'u' : 'n';
                menu = (Menu){0};
                draw_row(&menu, &app->hud.font, kind, name, blank(i));
            }
            assert_int_equal(pictures_match(), length > 50);
            assert_true(menu.layout.panel.x >= 0 && menu.layout.panel.width <= WIDTH);
        }
    }
    driver_close(app);
}

TEST(a_question_keeps_all_its_words)
{
    Path home = scratch_folder();
    App *app = driver_open(&home, CORRIDOR_MAP);
    char words[600] = "";
    for (size_t i = 0; i < sizeof words - 1; i++)
        words[i] = i % 6 == 5 ? ' ' : 'a';
    show_question(app, (Question){"Sure?", "Yes", .accept = NULL}, words, "");
    driver_settle(app);
    assert_string_equal(screen_top(app)->menu.page.words, words);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_letter_of_an_alphabet_is_drawn_and_unlike_the_others),
        cmocka_unit_test(a_paragraph_with_too_little_room_ends_in_dots),
        cmocka_unit_test(menus_and_messages_cut_long_text_between_letters_and_say_so),
        cmocka_unit_test(a_name_is_cut_only_where_the_screen_has_no_room),
        cmocka_unit_test(a_question_keeps_all_its_words),
    };
    return RUN_TESTS(tests);
}
