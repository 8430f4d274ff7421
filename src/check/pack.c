#include "check/pack.h"

#include "assets/illustration.h"
#include "core/text/text.h"
#include "ui/font_sheet.h"

static void put_at(Problem *problem, TextPlace place)
{
    if (problem)
        problem->place = place;
}

static void check_picture(Report *report, Assets *assets, const Mention *name)
{
    if (name->text[0] && !assets_have_illustration(assets, name->text))
        put_at(report_warn(report, NO_TILE,
                           "there is no picture \"%s\" that can be used; save it as a PNG file, "
                           "%s.png, beside this file or in story/",
                           name->text, name->text),
               name->place);
}

static void check_music(Report *report, Assets *assets, const Mention *name)
{
    Path file;
    if (name->text[0] && !assets_music(assets, name->text, &file))
        put_at(report_warn(report, NO_TILE,
                           "there is no music \"%s\" that can be used; save it as music/%s.ogg",
                           name->text, name->text),
               name->place);
}

static void check_letters(Report *report, const char *text, TextPlace place)
{
    for (const char *at = text, *next = text; *at; at = next) {
        uint32_t letter = text_next(&next);
        if (letter != '\n' && font_cell_of(letter) < 0) {
            put_at(report_warn(report, NO_TILE,
                               "the font has no \"%.*s\" (U+%04X), which shows as a box; it has "
                               "Latin, Greek and Cyrillic letters, so draw others in a picture",
                               (int)(next - at), at, letter),
                   place);
            return;
        }
    }
}

static void check_page(Report *report, Assets *assets, const StoryPage *page)
{
    check_picture(report, assets, &page->picture);
    check_music(report, assets, &page->music);
    check_letters(report, page->title.text, page->place);
    if (page->words.size > 0)
        check_letters(report, (const char *)page->words.data, page->place);
    else if (!page->picture.text[0] && (!page->title.text[0] || page->time == PAGE_CREDITS))
        put_at(report_warn(report, NO_TILE,
                           "the page on line %d is empty; type its words under the heading",
                           page->place.line),
               page->place);
}

void check_pack(Report *report, const Pack *pack, Assets *assets)
{
    check_picture(report, assets, &pack->picture);
    check_music(report, assets, &pack->music);
    check_letters(report, pack->title.text, (TextPlace){0});
    for (int i = 0; i < pack->episode_count; i++) {
        const Episode *episode = &pack->episodes[i];
        check_picture(report, assets, &episode->picture);
        check_letters(report, episode->name.text, episode->place);
        check_letters(report, episode->description, episode->place);
    }
    for (int i = 0; i < pack->page_count; i++)
        check_page(report, assets, &pack->pages[i]);
    report_finish(report);
}
