// The bot's command line.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "bot/stats.h"
#include "core/output.h"
#include "core/text/text.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };
enum { SEED_COUNT = 256, EVERY = -1 };

static const char usage[] =
    "Usage: ironkeep-bot MAPS [OPTION...]\n"
    "Plays each floor from the starting kit, and prints the means of its figures.\n"
    "The status is 1 if a floor was never won.\n"
    "  --level N        only this floor\n"
    "  --difficulty D   only this difficulty, 0 to 3\n"
    "  --campaign       plays the episode on from its first floor, or from --level\n"
    "  --thorough       goes for every enemy, secret and treasure, and any secret exit\n"
    "  --novice         reacts half as fast, stands still to fight and takes no cover\n"
    "  --stands         only stands and shoots: it answers no role, and dodges nothing\n"
    "  --seed N         the first seed, 0 to 255\n"
    "  --seeds N        how many to play, 1 to 256\n"
    "  --complete       a run that leaves a kill, a secret or a treasure counts as lost\n"
    "  --record FILE    writes the first run that it wins; needs --difficulty, and\n"
    "                   --level or --campaign\n"
    "  --most-deaths N  a run with more counts as lost\n";

typedef struct {
    const char *maps, *record;
    int level_number, difficulty, seed, seeds, most_deaths;
    int campaign, complete, manner, help;
} Request;

static bool parse(Request *out, int count, char **arguments)
{
    *out = (Request){.level_number = EVERY, .difficulty = EVERY, .seeds = 1, .most_deaths = 1000};
    const struct {
        int *value, low, high;
    } numbers[] = {{&out->level_number, 1, LEVEL_SET_MAX_LEVELS},
                   {&out->difficulty, 0, DIFFICULTY_COUNT - 1},
                   {&out->seed, 0, SEED_COUNT - 1},
                   {&out->seeds, 1, SEED_COUNT},
                   {&out->most_deaths, 0, 1000}};
    const struct option options[] = {{"level", required_argument, NULL, 'n'}, // in the order above
                                     {"difficulty", required_argument, NULL, 'n'},
                                     {"seed", required_argument, NULL, 'n'},
                                     {"seeds", required_argument, NULL, 'n'},
                                     {"most-deaths", required_argument, NULL, 'n'},
                                     {"record", required_argument, NULL, 'r'},
                                     {"campaign", no_argument, &out->campaign, 1},
                                     {"complete", no_argument, &out->complete, 1},
                                     {"thorough", no_argument, &out->manner, MANNER_THOROUGH},
                                     {"novice", no_argument, &out->manner, MANNER_NOVICE},
                                     {"stands", no_argument, &out->manner, MANNER_STANDING},
                                     {"help", no_argument, &out->help, 1},
                                     {0}};
    for (int kind, at = 0; (kind = getopt_long(count, arguments, "", options, &at)) != -1;) {
        if (kind == '?')
            return false;
        if (kind == 'r')
            out->record = optarg;
        if (kind == 'n' &&
            !text_to_int(optarg, numbers[at].low, numbers[at].high, numbers[at].value)) {
            fprintf(stderr, "ironkeep-bot: --%s takes a number from %d to %d\n", options[at].name,
                    numbers[at].low, numbers[at].high);
            return false;
        }
    }
    out->maps = arguments[optind];
    bool is_one_run = out->difficulty != EVERY && (out->campaign || out->level_number != EVERY);
    return out->help || (optind == count - 1 && (!out->record || is_one_run));
}

static bool is_good(const BotRunReport *report, const Request *request)
{
    int deaths = 0;
    bool complete = true;
    for (int i = 0; i < report->floor_count; i++) {
        deaths += report->floors[i].deaths;
        complete &= floor_is_complete(&report->floors[i]);
    }
    return report->finished && deaths <= request->most_deaths && (complete || !request->complete);
}

// Plays one start on one difficulty with each seed, and prints its rows.
static bool play_seeds(bool *won, const LevelSet *set, const Request *request, BotRun run,
                       Error *error)
{
    Stats *stats = calloc(LEVEL_SET_MAX_LEVELS + 1, sizeof *stats);
    bool done = stats || error_no_memory(error);
    *won = false;
    for (int i = 0; done && i < request->seeds && !(*won && request->record); i++) {
        BotRunReport report;
        Buffer replay = {0};
        run.seed = (request->seed + i) % SEED_COUNT;
        done = bot_run_play(&report, request->record ? &replay : NULL, set, run, error);
        *won |= done && is_good(&report, request);
        for (int floor = 0; floor < report.floor_count && (*won || !request->record); floor++)
            stats_add(&stats[report.floors[floor].level_number], &report.floors[floor]);
        if (*won && request->record)
            done = output_may_replace(request->record, OUTPUT_REPLAY, true, error) &&
                   file_write(request->record, buffer_bytes(&replay), error);
        buffer_free(&replay);
    }
    for (int number = 1; done && number <= LEVEL_SET_MAX_LEVELS; number++)
        if (stats[number].visits)
            stats_print(&stats[number], number, run.difficulty);
    free(stats);
    return done;
}

static bool play_all(const LevelSet *set, const Request *request, Error *error)
{
    bool every_floor = request->level_number == EVERY && !request->campaign;
    BotRun run = {.level_number = request->level_number == EVERY ? level_set_after(set, 0)
                                                                 : request->level_number,
                  .goal = request->campaign ? GOAL_CAMPAIGN : GOAL_LEVEL,
                  .manner = (Manner)request->manner};
    int losses = 0;
    stats_print_heading();
    do {
        for (run.difficulty = 0; run.difficulty < DIFFICULTY_COUNT; run.difficulty++) {
            bool won = true;
            if ((request->difficulty == EVERY || request->difficulty == run.difficulty) &&
                !play_seeds(&won, set, request, run, error))
                return false;
            losses += !won;
        }
        run.level_number = level_set_after(set, run.level_number);
    } while (every_floor && run.level_number);
    return !losses ||
           error_set(error, "%s: %d of the games were lost with every seed", request->maps, losses);
}

int main(int count, char **arguments)
{
    Request request;
    bool understood = parse(&request, count, arguments);
    if (!understood || request.help) {
        fputs(usage, understood ? stdout : stderr);
        return understood ? STATUS_DONE : STATUS_USAGE;
    }
    Error error;
    LevelSet *set = level_set_open(request.maps, &error);
    bool done = set && play_all(set, &request, &error);
    level_set_close(set);
    if (!done)
        fprintf(stderr, "ironkeep-bot: %s\n", error.text);
    return done ? STATUS_DONE : STATUS_FAILED;
}
