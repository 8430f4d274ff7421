// Verifies whatever runners sent, and ranks it.
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/run_files.h"
#include "core/text/text.h"
#include "game/run_text.h"
#include "store/leaderboard.h"
#include "store/tas.h"

// The list of rejected files names each beside its reason.
static const char *without_path(const char *message, const char *path)
{
    size_t length = strlen(path);
    return strncmp(message, path, length) == 0 && strncmp(message + length, ": ", 2) == 0
               ? message + length + 2
               : message;
}

static bool enter(Leaderboard *all, const char *path, const TrustedMaps *maps, Error *error)
{
    Buffer file;
    Verification found;
    if (text_ends_any_case(path, TAS_EXTENSION))
        return leaderboard_reject(all, path, "it is a run as text, so it is tool-assisted", error);
    if (!file_read(&file, path, &found.fault))
        return leaderboard_reject(all, path, without_path(found.fault.text, path), error);
    verification_run(&found, buffer_bytes(&file), maps);
    bool done = leaderboard_add(all, path, &found, error);
    playback_close(&found.playback);
    buffer_free(&file);
    return done;
}

static void print_board(const Board *board, bool opens_contest)
{
    const BoardRun *like = board->like;
    if (opens_contest)
        printf("%s\n%s (difficulty %d), %s rules%s%s\n", like->course,
               difficulty_labels[like->setup.difficulty], like->setup.difficulty,
               rules_name(like->setup.rules), like->note[0] ? "; " : "", like->note);
    printf("\n  %s\n", category_names[board->category]);
    for (int i = 0, place = 0; i < board->count; i++) {
        const BoardRun *run = board->runs[i];
        place = board_place(board, i, place);
        printf("  %4d %10s  %-20s  %s", place, clock_text(run->tics).text,
               run->runner.text[0] ? run->runner.text : "-", run->file);
        if (run->pauses > 0)
            printf("  (%s)", count_text(run->pauses, "pause").text);
        printf("\n");
    }
}

static void print_text(const Leaderboard *all)
{
    for (int i = 0; i < all->board_count; i++) {
        print_board(&all->boards[i], i == 0 || all->boards[i].like != all->boards[i - 1].like);
        if (i + 1 == all->board_count || all->boards[i].like != all->boards[i + 1].like)
            printf("\n");
    }
    if (all->rejected_count > 0)
        printf("Rejected\n\n");
    for (int i = 0; i < all->run_count; i++)
        if (all->runs[i].why)
            printf("  %s: %s\n", all->runs[i].file, all->runs[i].why);
    if (all->rejected_count > 0)
        printf("\n");
}

static void add_run(cJSON *object, const BoardRun *run, int place)
{
    cJSON_AddNumberToObject(object, "place", place);
    cJSON_AddStringToObject(object, "file", run->file);
    cJSON_AddNumberToObject(object, "tics", run->tics);
    cJSON_AddStringToObject(object, "time", clock_text(run->tics).text);
    cJSON_AddStringToObject(object, "runner", run->runner.text);
    cJSON_AddNumberToObject(object, "seed", run->setup.seed);
    cJSON_AddStringToObject(object, "version", run->version.text);
    json_add_parts(object, "warnings", run->warnings, '\n');
}

static void add_board(cJSON *object, const Board *board)
{
    const BoardRun *like = board->like;
    char course[2 * sizeof(CourseText)];
    bool is_noted = board->has_namesake && like->note[0];
    text_format(course, sizeof course, "%s%s%s", like->course, is_noted ? "; " : "",
                is_noted ? like->note : "");
    cJSON_AddStringToObject(object, "course", course);
    cJSON_AddNumberToObject(object, "difficulty", like->setup.difficulty);
    cJSON_AddStringToObject(object, "rules", rules_name(like->setup.rules));
    cJSON_AddStringToObject(object, "category", category_names[board->category]);
    json_add_parts(object, "modifiers", like->modifiers.text, ',');
    cJSON *runs = cJSON_AddArrayToObject(object, "runs");
    for (int i = 0, place = 0; i < board->count; i++) {
        place = board_place(board, i, place);
        add_run(json_add_object(runs), board->runs[i], place);
    }
}

static bool print_json(const Leaderboard *all, Error *error)
{
    cJSON *root = cJSON_CreateObject();
    cJSON *boards = cJSON_AddArrayToObject(root, "boards");
    cJSON *rejected = cJSON_AddArrayToObject(root, "rejected");
    for (int i = 0; i < all->board_count; i++)
        add_board(json_add_object(boards), &all->boards[i]);
    for (int i = 0; i < all->run_count; i++) {
        cJSON *object = all->runs[i].why ? json_add_object(rejected) : NULL;
        if (object) {
            cJSON_AddStringToObject(object, "file", all->runs[i].file);
            cJSON_AddStringToObject(object, "why", all->runs[i].why);
        }
    }
    bool done = json_print(root, error);
    cJSON_Delete(root);
    return done;
}

static bool write_page(const Leaderboard *all, const char *path, Error *error)
{
    Buffer page = {0};
    leaderboard_write_page(&page, all);
    bool done = page.failed ? error_no_memory(error) : file_write(path, buffer_bytes(&page), error);
    buffer_free(&page);
    return done;
}

// A mistyped folder would otherwise be one rejected file, and an empty page would replace the last.
static bool operands_exist(const Options *options, Error *error)
{
    FileStatus status;
    for (int i = 0; i < options->operand_count; i++)
        if (!file_status(&status, options->operands[i]))
            return error_set(error, "%s: there is no such file or folder", options->operands[i]);
    return true;
}

Status command_board(const Options *options, Error *error)
{
    const char *page = option_text(options, OPTION_OUTPUT);
    TrustedMaps maps;
    Listing files = {0};
    Leaderboard all = {0};
    bool done = trusted_maps_open(&maps, options, error) && operands_exist(options, error) &&
                run_files_list(&files, options, true, error);
    for (int i = 0; done && i < files.count; i++)
        if (!page || !paths_lead_alike(files.names[i], page)) // it may lie among the runs
            done = enter(&all, files.names[i], &maps, error);
    done = done && leaderboard_rank(&all, error) && (!page || write_page(&all, page, error));
    if (done && option_given(options, OPTION_JSON)) {
        done = print_json(&all, error);
    } else if (done) {
        if (!page)
            print_text(&all);
        printf("%s ranked, and %s rejected\n",
               count_text(all.run_count - all.rejected_count, "run").text,
               count_text(all.rejected_count, "file").text);
    }
    leaderboard_free(&all);
    listing_free(&files);
    trusted_maps_close(&maps);
    return status_of(done);
}
