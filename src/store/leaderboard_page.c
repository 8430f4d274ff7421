// The leaderboard as HTML. All that came from a file goes through write_text.
#include <ctype.h>
#include <string.h>

#include "core/portable.h"
#include "core/text/xml_text.h"
#include "game/run_text.h"
#include "store/leaderboard.h"

enum { SHOWN_AT_FIRST = 10 };

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'\">\n"
    "<title>Ironkeep leaderboard</title>\n<style>\n"
    "body { max-width: 60rem; margin: 0 auto; padding: 1rem; background: #14151c; color: #f0eadc;\n"
    "  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }\n"
    "h1, h2, a, summary { color: #f4c850 }\n"
    "h1 { margin-bottom: 0 }\n"
    "h2 { margin: 2.5rem 0 0; padding-top: 1rem; border-top: 1px solid #474c5e; font-size: 1.2rem "
    "}\n"
    "h3 { margin: 1.2rem 0 .3rem; font-size: 1rem }\n"
    "p { margin: .2rem 0 }\n"
    "summary { margin: .4rem 0; cursor: pointer }\n"
    "table { width: 100%; border-collapse: collapse; table-layout: fixed }\n"
    "th, td { padding: .3rem .5rem; text-align: left; vertical-align: top; overflow: hidden }\n"
    "h2, li { overflow: hidden }\n"
    "ul { padding: 0; list-style: none }\n"
    "li { padding: .15rem 0 }\n"
    "tbody tr:nth-child(odd) { background: #1e202b }\n"
    "th, small, .dim { color: #a8a49c; font-weight: normal }\n"
    "small { display: block }\n"
    ".place, .time, .gap { text-align: right; font-variant-numeric: tabular-nums;\n"
    "  white-space: nowrap }\n"
    ".place { width: 2.4rem } .time { width: 5.2rem } .gap { width: 4.6rem }\n"
    ".date { width: 6rem } .seed { width: 2.5rem }\n"
    ".first .place, .first .time { color: #f4c850; font-weight: bold }\n"
    "@media (max-width: 40rem) { .gap, .date, .seed { display: none } }\n"
    "</style>\n<h1>Ironkeep leaderboard</h1>\n";

// Isolated, so that no right-to-left name turns the words round it.
static void write_text(Buffer *out, const char *text)
{
    buffer_print(out, "<bdi>");
    xml_write_text(out, text);
    buffer_print(out, "</bdi>");
}

static void write_course(Buffer *out, const BoardRun *like)
{
    buffer_print(out, "%c", toupper((unsigned char)like->course[0])); // of our own "the"
    xml_write_text(out, like->course + 1);
}

static void write_terms(Buffer *out, const BoardRun *like)
{
    buffer_print(out, "%s, %s rules", difficulty_labels[like->setup.difficulty],
                 rules_name(like->setup.rules));
    if (like->note[0])
        buffer_print(out, " (%s)", like->note);
}

static void write_row(Buffer *out, const Board *board, int index, int place)
{
    const BoardRun *run = board->runs[index];
    char date[32] = "";
    if (run->time)
        time_format(date, sizeof date, "%Y-%m-%d", run->time);
    buffer_print(out, "<tr%s><td class=place>%d<td>", place == 1 ? " class=first" : "", place);
    if (run->runner.text[0])
        write_text(out, run->runner.text);
    else
        buffer_print(out, "<i class=dim>no name</i>");
    buffer_print(out, "<small>");
    write_text(out, run->file);
    buffer_print(out, "</small>");
    if (run->pauses > 0)
        buffer_print(out, "<small>%s</small>", count_text(run->pauses, "pause").text);
    buffer_print(out,
                 "<td class=time>%s<td class=\"gap dim\">%s<td class=\"date dim\">%s"
                 "<td class=\"seed dim\">%d\n",
                 clock_text(run->tics).text,
                 place == 1 ? "" : clock_difference_text(run->tics, board->runs[0]->tics).text,
                 date, run->setup.seed);
}

static void write_board(Buffer *out, const Board *board)
{
    buffer_print(out,
                 "<h3>%s</h3>\n<table><thead><tr><th class=place>#<th>Runner<th class=time>Time"
                 "<th class=gap>Behind<th class=date>Date<th class=seed>Seed<tbody>\n",
                 category_names[board->category]);
    for (int i = 0, place = 0; i < board->count; i++) {
        if (i == SHOWN_AT_FIRST)
            buffer_print(out, "</table>\n<details><summary>%d more</summary>\n<table>\n",
                         board->count - i);
        place = board_place(board, i, place);
        write_row(out, board, i, place);
    }
    buffer_print(out, "</table>%s\n", board->count > SHOWN_AT_FIRST ? "</details>" : "");
}

static bool opens_contest(const Leaderboard *all, int index)
{
    return index == 0 || all->boards[index].like != all->boards[index - 1].like;
}

static void write_contents(Buffer *out, const Leaderboard *all)
{
    buffer_print(out,
                 "<p class=dim>%s ranked, and %s rejected. Every time was found by playing the "
                 "run again; names, dates and pauses are as the files claim.\n<ul>\n",
                 count_text(all->run_count - all->rejected_count, "run").text,
                 count_text(all->rejected_count, "file").text);
    for (int i = 0; i < all->board_count; i++) {
        if (!opens_contest(all, i))
            continue;
        buffer_print(out, "<li><a href=\"#board%d\">", i);
        write_course(out, all->boards[i].like);
        buffer_print(out, "</a><small>");
        write_terms(out, all->boards[i].like);
        buffer_print(out, ": %s</small>\n", count_text(all->boards[i].count, "run").text);
    }
    if (all->rejected_count > 0)
        buffer_print(out, "<li><a href=\"#rejected\">Rejected files</a>\n");
    buffer_print(out, "</ul>\n");
}

static void write_rejected(Buffer *out, const Leaderboard *all)
{
    buffer_print(out, "<h2 id=rejected>Rejected files</h2>\n<table>\n");
    for (const BoardRun *run = all->runs; run != END_OF(all->runs, all->run_count); run++) {
        if (!run->why)
            continue;
        buffer_print(out, "<tr><td>");
        write_text(out, run->file);
        buffer_print(out, "<small>");
        write_text(out, run->why);
        buffer_print(out, "</small>\n");
    }
    buffer_print(out, "</table>\n");
}

void leaderboard_write_page(Buffer *out, const Leaderboard *all)
{
    buffer_append(out, head, strlen(head));
    write_contents(out, all);
    for (int i = 0; i < all->board_count; i++) {
        if (opens_contest(all, i)) {
            buffer_print(out, "<h2 id=board%d>", i);
            write_course(out, all->boards[i].like);
            buffer_print(out, "</h2>\n<p class=dim>");
            write_terms(out, all->boards[i].like);
            buffer_print(out, "\n");
        }
        write_board(out, &all->boards[i]);
    }
    if (all->rejected_count > 0)
        write_rejected(out, all);
    buffer_print(out, "</html>\n");
}
