#include "store/leaderboard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "game/run_text.h"

static char *printable_copy(const char *text)
{
    char *copy = strdup(text);
    if (copy)
        text_make_printable(copy);
    return copy;
}

static BoardRun *add_run(Leaderboard *all, const char *file)
{
    BoardRun *runs = array_grow(all->runs, all->run_count, sizeof *runs);
    if (!runs)
        return NULL;
    all->runs = runs;
    runs[all->run_count] = (BoardRun){.file = printable_copy(file)};
    return runs[all->run_count].file ? &runs[all->run_count++] : NULL;
}

static bool reject(Leaderboard *all, BoardRun *run, const char *why, Error *error)
{
    all->rejected_count++;
    return (run && (run->why = printable_copy(why))) || error_no_memory(error);
}

bool leaderboard_reject(Leaderboard *all, const char *file, const char *why, Error *error)
{
    return reject(all, add_run(all, file), why, error);
}

static bool can_be_ranked(const Verification *found, Error *why)
{
    const Game *game = found->playback.game;
    if (!found->in_sync)
        return error_set(why, "%s%s", found->needs_maps ? "--maps is needed: " : "",
                         found->fault.text);
    Name aids = names_of_bits(game->aids, aid_names, AID_COUNT);
    if (game->aids)
        return error_set(why, "it had an aid: %s", aids.text[0] ? aids.text : "a later release's");
    return found->playback.card.finished ||
           error_set(why, "it did not finish: it stops at %s on floor %d",
                     clock_text(game->run_tics).text, game->level_number);
}

static uint64_t hash_of_inputs(const Playback *playback)
{
    const Command *commands = playback->timeline.commands;
    return hash_bytes((Bytes){(const uint8_t *)commands,
                              (size_t)playback->timeline.count * sizeof *commands}) +
           (uint64_t)playback->game->setup.seed;
}

static char *course_words(const Verification *found)
{
    const Playback *playback = &found->playback;
    const Modifiers *modifiers = &playback->game->levels->modifiers;
    Buffer out = {0};
    buffer_print(&out, "%s", verification_course_text(found).text);
    if (modifiers->text[0])
        buffer_print(&out, ", with %s", modifiers->names.text);
    if (!modifiers_are_current(modifiers))
        buffer_print(&out, " [%08" PRIx32 "]", (uint32_t)modifiers_hash(modifiers));
    if (playback->game->setup.step_tics != 1)
        buffer_print(&out, ", in steps of %d tics", playback->game->setup.step_tics);
    if (replay_top_pace(playback) > PACE_RUN)
        buffer_print(&out, ", faster than this game's controls");
    return (char *)out.data;
}

static char *note_words(const Verification *found)
{
    static const char *const proofs[] = {[PROOF_ROUTE] = "this route only",
                                         [PROOF_WHOLE] = "",
                                         [PROOF_EARLIER] = "an earlier release's maps"};
    Rules rules = found->playback.game->setup.rules;
    Buffer out = {0};
    buffer_print(&out, "%s", proofs[found->proof]);
    if (rules != RULES_CLASSIC && rules != RULES_MODERN)
        buffer_print(&out, "%s%s rules %" PRIx32, out.size ? ", " : "",
                     strcmp(rules_name(rules), "custom") == 0 ? "custom" : "earlier", rules);
    char *copy = out.failed ? NULL : strdup(out.size ? (char *)out.data : "");
    buffer_free(&out);
    return copy;
}

bool leaderboard_add(Leaderboard *all, const char *file, const Verification *found, Error *error)
{
    Error why;
    if (!can_be_ranked(found, &why))
        return leaderboard_reject(all, file, why.text, error);
    BoardRun *run = add_run(all, file);
    if (!run)
        return error_no_memory(error);
    const Playback *playback = &found->playback;
    const Game *game = playback->game;
    Buffer warnings = {0};
    verification_warn(&warnings, found);
    uint64_t controls =
        (uint64_t)game->setup.step_tics * 2 + (replay_top_pace(playback) > PACE_RUN);
    *run = (BoardRun){
        .file = run->file,
        .course = course_words(found),
        .note = note_words(found),
        .warnings = (char *)warnings.data,
        .runner = playback->replay.start.runner,
        .version = playback->replay.start.version,
        .modifiers = game->levels->modifiers.names,
        .tics = game->run_tics,
        .time = playback->replay.start.time,
        .pauses = playback->replay.claim.real.pauses,
        .setup = game->setup,
        .first_level = playback->card.legs[0].level_number,
        .is_bundled = found->place != PLACE_UNKNOWN,
        .categories = scorecard_categories(&playback->card),
        .contest = hash_mix(hash_mix(found->course + game->setup.rules) +
                            controls * DIFFICULTY_COUNT + (uint64_t)game->setup.difficulty),
        .inputs = hash_of_inputs(playback),
    };
    return (run->course && run->note && !warnings.failed) || error_no_memory(error);
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

// The first of the comparisons that decides.
#define IN_ORDER(...)                                                                              \
    first_decisive((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static int first_decisive(const int *orders, int count)
{
    for (int i = 0; i < count; i++)
        if (orders[i])
            return orders[i];
    return 0;
}

// A copy's name is usually the longer.
static int compare_age(const BoardRun *a, const BoardRun *b)
{
    return IN_ORDER(compare(a->time, b->time),
                    compare((int64_t)strlen(a->file), (int64_t)strlen(b->file)), (a > b) - (a < b));
}

static int by_inputs(const void *left, const void *right)
{
    const BoardRun *a = *(const BoardRun *const *)left;
    const BoardRun *b = *(const BoardRun *const *)right;
    return IN_ORDER(compare((int64_t)a->contest, (int64_t)b->contest),
                    compare((int64_t)a->inputs, (int64_t)b->inputs), compare_age(a, b));
}

static int by_words(const void *left, const void *right)
{
    const BoardRun *a = *(const BoardRun *const *)left;
    const BoardRun *b = *(const BoardRun *const *)right;
    return IN_ORDER(compare((int64_t)a->contest, (int64_t)b->contest), strcmp(a->course, b->course),
                    compare_age(a, b));
}

static int by_time(const void *left, const void *right)
{
    const BoardRun *a = *(const BoardRun *const *)left;
    const BoardRun *b = *(const BoardRun *const *)right;
    return IN_ORDER(compare(a->tics, b->tics), compare_age(a, b));
}

static int compare_titles(const BoardRun *a, const BoardRun *b)
{
    return IN_ORDER(b->is_bundled - a->is_bundled,
                    a->is_bundled ? compare(a->first_level, b->first_level) : 0,
                    strcmp(a->course, b->course), compare(a->setup.difficulty, b->setup.difficulty),
                    strcmp(rules_name(b->setup.rules), rules_name(a->setup.rules)));
}

static int by_title(const void *left, const void *right)
{
    const Board *a = left;
    const Board *b = right;
    return IN_ORDER(compare_titles(a->like, b->like), strcmp(a->like->note, b->like->note),
                    compare((int64_t)a->like->contest, (int64_t)b->like->contest),
                    compare(a->category, b->category));
}

// Leaves the rest in the list.
static bool reject_duplicates(Leaderboard *all, BoardRun **list, int *count, Error *error)
{
    qsort((void *)list, (size_t)*count, sizeof(BoardRun *), by_inputs);
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        const BoardRun *first = kept ? list[kept - 1] : NULL;
        if (!first || first->contest != list[i]->contest || first->inputs != list[i]->inputs) {
            list[kept++] = list[i];
            continue;
        }
        Error why;
        error_format(&why, "it is a duplicate of %s", first->file);
        if (!reject(all, list[i], why.text, error))
            return false;
    }
    *count = kept;
    return true;
}

// Names are only what files say, so no single file gets to give the board its title.
static const BoardRun *commonest_words(BoardRun *const *runs, int count)
{
    const BoardRun *commonest = runs[0];
    for (int first = 0, end = 0, most = 0; first < count; first = end) {
        while (end < count && strcmp(runs[end]->course, runs[first]->course) == 0)
            end++;
        if (end - first > most || (end - first == most && runs[first]->is_bundled)) {
            commonest = runs[first];
            most = end - first;
        }
    }
    return commonest;
}

static bool add_boards(Leaderboard *all, BoardRun **runs, int count, Error *error)
{
    const BoardRun *like = commonest_words(runs, count);
    qsort((void *)runs, (size_t)count, sizeof(BoardRun *), by_time);
    for (Category category = 0; category < CATEGORY_COUNT; category++) {
        Board board = {like, .category = category};
        Board *boards = array_grow(all->boards, all->board_count, sizeof *boards);
        all->boards = boards ? boards : all->boards;
        board.runs = boards ? (const BoardRun **)calloc((size_t)count, sizeof(BoardRun *)) : NULL;
        if (!board.runs)
            return error_no_memory(error);
        for (int i = 0; i < count; i++)
            if (runs[i]->categories >> category & 1)
                board.runs[board.count++] = runs[i];
        if (board.count > 0)
            boards[all->board_count++] = board;
        else
            free((void *)board.runs);
    }
    return true;
}

static void order_boards(Leaderboard *all)
{
    Board *boards = all->boards;
    if (all->board_count > 0)
        qsort(boards, (size_t)all->board_count, sizeof *boards, by_title);
    for (int first = 0, end = 0; first < all->board_count; first = end) {
        while (end < all->board_count && compare_titles(boards[first].like, boards[end].like) == 0)
            end++;
        for (int i = first; i < end; i++)
            boards[i].has_namesake = boards[first].like != boards[end - 1].like;
    }
}

bool leaderboard_rank(Leaderboard *all, Error *error)
{
    BoardRun **list = (BoardRun **)calloc((size_t)all->run_count + 1, sizeof(BoardRun *));
    if (!list)
        return error_no_memory(error);
    int count = 0;
    for (int i = 0; i < all->run_count; i++)
        if (!all->runs[i].why)
            list[count++] = &all->runs[i];
    bool done = reject_duplicates(all, list, &count, error);
    qsort((void *)list, (size_t)count, sizeof(BoardRun *), by_words);
    for (int first = 0, end = 1; done && first < count; first = end++) {
        while (end < count && list[end]->contest == list[first]->contest)
            end++;
        done = add_boards(all, list + first, end - first, error);
    }
    free((void *)list);
    order_boards(all);
    return done;
}

void leaderboard_free(Leaderboard *all)
{
    for (int i = 0; i < all->run_count; i++) {
        BoardRun *run = &all->runs[i];
        free(run->file);
        free(run->why);
        free(run->course);
        free(run->note);
        free(run->warnings);
    }
    for (int i = 0; i < all->board_count; i++)
        free((void *)all->boards[i].runs);
    free(all->runs);
    free(all->boards);
    *all = (Leaderboard){0};
}
