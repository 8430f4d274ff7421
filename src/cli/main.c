// Finds the command, checks its arguments, runs it and reports how it went.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "core/input_files.h"
#include "core/output.h"
#include "core/program.h"
#include "core/text/spelling.h"
#include "core/text/text.h"
#include "core/version.h"

typedef struct {
    const char *name;
    CommandFunction *run;
    const char *usage;
    const char *summary;
    int least_operands, most_operands;
    OptionSet options;
    OutputKind output; // what -o, --record or --video writes
} CommandDef;

#define TAKES_SETUP                                                                                \
    (TAKES(OPTION_LEVEL) | TAKES(OPTION_DIFFICULTY) | TAKES(OPTION_RULES) | TAKES(OPTION_SEED))
#define TAKES_CAMERA (TAKES(OPTION_FOV) | TAKES(OPTION_LOOK))
#define TAKES_DISPLAY (TAKES_CAMERA | TAKES(OPTION_HUD) | TAKES(OPTION_ART))

// The first is what runs when none is named.
static const CommandDef commands[] = {
    {
        .name = "play",
        .run = command_play,
        .usage = "[MAPS] [OPTION...]",
        .summary = "Plays MAPS, or the bundled campaign.",
        .most_operands = 1,
        .options = TAKES_SETUP | TAKES_DISPLAY | TAKES(OPTION_EPISODE) | TAKES(OPTION_AT) |
                   TAKES(OPTION_GOD) | TAKES(OPTION_SPEEDRUN) | TAKES(OPTION_GHOST) |
                   TAKES(OPTION_RELOAD) | TAKES(OPTION_SCALE) | TAKES(OPTION_THREADS) |
                   TAKES(OPTION_HOME) | TAKES(OPTION_MODIFIER) | TAKES(OPTION_FROM) |
                   TAKES(OPTION_TIC) | TAKES(OPTION_MAPS),
    },
    {
        .name = "shot",
        .run = command_shot,
        .usage = "shot [MAPS] [OPTION...] -o FILE.png",
        .summary = "Draws one frame of a level as it is set up.",
        .most_operands = 1,
        .options = TAKES_SETUP | TAKES_DISPLAY | TAKES(OPTION_AT) | TAKES(OPTION_SIZE) |
                   TAKES(OPTION_NO_HUD) | TAKES(OPTION_OUTPUT),
        .output = OUTPUT_PICTURE,
    },
    {
        .name = "odds",
        .run = command_odds,
        .usage = "odds [--json] [-o FILE.png]",
        .summary = "Prints the chance and damage of every shot, or draws them as a graph.",
        .options = TAKES(OPTION_JSON) | TAKES(OPTION_OUTPUT),
        .output = OUTPUT_PICTURE,
    },
    {
        .name = "bench",
        .run = command_bench,
        .usage = "bench [MAPS] [OPTION...]",
        .summary = "Times the renderer on a tour of a level, or times the simulation.",
        .most_operands = 1,
        .options = TAKES_SETUP | TAKES_CAMERA | TAKES(OPTION_SIZE) | TAKES(OPTION_THREADS) |
                   TAKES(OPTION_KERNEL) | TAKES(OPTION_SIM) | TAKES(OPTION_PLAY) |
                   TAKES(OPTION_JSON),
    },
    {
        .name = "check",
        .run = command_check,
        .usage = "check MAPS [--level N] [--json] [--codes]",
        .summary = "Says what is wrong with maps, and whether they can be finished.",
        .least_operands = 1,
        .most_operands = 1,
        .options =
            TAKES(OPTION_LEVEL) | TAKES(OPTION_RULES) | TAKES(OPTION_JSON) | TAKES(OPTION_CODES),
    },
    {
        .name = "overview",
        .run = command_overview,
        .usage = "overview MAPS [--level N] [--difficulty D] -o FILE.png",
        .summary = "Draws a level's floor plan, with its route and problems.",
        .least_operands = 1,
        .most_operands = 1,
        .options = TAKES(OPTION_LEVEL) | TAKES(OPTION_DIFFICULTY) | TAKES(OPTION_RULES) |
                   TAKES(OPTION_OUTPUT),
        .output = OUTPUT_PICTURE,
    },
    {
        .name = "convert",
        .run = command_convert,
        .usage = "convert (MAPS [--level N] | RUN [--maps MAPS]) -o OUT [--force]",
        .summary =
            "Writes a level as .map, .tmx or .tmj, a set to DIR/, or a run as .iktas or .ikrun.",
        .least_operands = 1,
        .most_operands = 1,
        .options =
            TAKES(OPTION_LEVEL) | TAKES(OPTION_MAPS) | TAKES(OPTION_OUTPUT) | TAKES(OPTION_FORCE),
        .output = OUTPUT_MAP,
    },
    {
        .name = "pack",
        .run = command_pack,
        .usage = "pack DIR -o FILE.ikpack",
        .summary = "Checks a folder of maps, and writes it as one file to pass round.",
        .least_operands = 1,
        .most_operands = 1,
        .options = TAKES(OPTION_OUTPUT),
        .output = OUTPUT_PACK,
    },
    {
        .name = "tileset",
        .run = command_tileset,
        .usage = "tileset MAPS -o FILE.tsx [--force]",
        .summary = "Writes a Tiled tileset that has a pack's own things, doors and walls.",
        .least_operands = 1,
        .most_operands = 1,
        .options = TAKES(OPTION_OUTPUT) | TAKES(OPTION_FORCE),
        .output = OUTPUT_TILESET,
    },
    {
        .name = "trace",
        .run = command_trace,
        .usage = "trace MAPS (--inputs FILE | --demo N) [--record FILE.ikrun [--force]]",
        .summary = "Plays inputs or a 1992 demo by the classic rules, and prints every step.",
        .least_operands = 1,
        .most_operands = 1,
        .options =
            TAKES(OPTION_INPUTS) | TAKES(OPTION_DEMO) | TAKES(OPTION_RECORD) | TAKES(OPTION_FORCE),
        .output = OUTPUT_REPLAY,
    },
    {
        .name = "verify",
        .run = command_verify,
        .usage = "verify PATH... [--maps MAPS] [--json]",
        .summary = "Plays replays with no display, and says whether each is what it claims.",
        .least_operands = 1,
        .most_operands = INT_MAX,
        .options = TAKES(OPTION_MAPS) | TAKES(OPTION_JSON),
    },
    {
        .name = "board",
        .run = command_board,
        .usage = "board PATH... [--maps MAPS] [--json] [-o FILE.html]",
        .summary = "Verifies replays, or folders of them, and ranks them.",
        .least_operands = 1,
        .most_operands = INT_MAX,
        .options = TAKES(OPTION_MAPS) | TAKES(OPTION_JSON) | TAKES(OPTION_OUTPUT),
        .output = OUTPUT_PAGE,
    },
    {
        .name = "compare",
        .run = command_compare,
        .usage = "compare FIRST.ikrun SECOND.ikrun [--maps MAPS]",
        .summary = "Says where one run lost or gained time against another.",
        .least_operands = 2,
        .most_operands = 2,
        .options = TAKES(OPTION_MAPS),
    },
    {
        .name = "watch",
        .run = command_watch,
        .usage = "watch (FILE.ikrun [--maps MAPS] | MAPS --demo N) [--video OUT.mp4]",
        .summary = "Shows a replay or a 1992 demo, or makes a video of it.",
        .least_operands = 1,
        .most_operands = 1,
        .options = TAKES_DISPLAY | TAKES(OPTION_MAPS) | TAKES(OPTION_DEMO) | TAKES(OPTION_VIDEO) |
                   TAKES(OPTION_SIZE) | TAKES(OPTION_HOME),
        .output = OUTPUT_VIDEO,
    },
};

static void print_help(const CommandDef *command)
{
    printf("Usage: ironkeep %s\n\n%s\n\n", command->usage, command->summary);
    options_print_help(command->options);
    if (strstr(command->usage, "MAPS"))
        printf("\nMAPS is a map file, a pack (a folder of maps, a zip or an .ikpack), or classic "
               "data.\n");
    if (command != &commands[0])
        return;
    printf("\nOther commands, each with its own --help:\n");
    for (int i = 1; i < COUNT_OF(commands); i++)
        printf("  %-10s%s\n", commands[i].name, commands[i].summary);
}

// Refuses before any work is done. Files that the inputs lead to are guarded as they are read.
static Status protect_inputs(const CommandDef *command, const Options *options, Error *error)
{
    static const Option outputs[] = {OPTION_OUTPUT, OPTION_RECORD, OPTION_VIDEO};
    const char *path = NULL;
    for (int i = 0; i < COUNT_OF(outputs) && !path; i++)
        path = option_text(options, outputs[i]);
    if (!path)
        return STATUS_DONE;
    input_files_protect();
    for (int i = 0; i < options->operand_count; i++)
        input_files_note(options->operands[i]);
    OutputKind kind = command->output;
    if (command->run == command_convert && is_run_name(path))
        kind = text_ends_any_case(path, ".ikrun") ? OUTPUT_REPLAY : OUTPUT_RUN_TEXT;
    if (!output_may_replace(path, kind, option_given(options, OPTION_FORCE), error))
        return STATUS_BAD_INPUT;
    return output_name_fits(path, kind, error) ? STATUS_DONE : STATUS_BAD_USAGE;
}

// What is no command is taken for maps to play, unless it is a slip and no file has its name.
static bool is_misspelt_command(const char *word, Error *error)
{
    Spelling spelling = {.typed = word};
    FileStatus status;
    for (int i = 0; i < COUNT_OF(commands); i++)
        spelling_offer(&spelling, commands[i].name);
    return spelling_is_slip(&spelling) && !file_status(&status, word) &&
           !spelling_refuse(&spelling, "a command", error);
}

static Status run(const CommandDef *command, char **arguments, int count, Error *error)
{
    Options options;
    if (!options_parse(&options, arguments, count, command->options, error))
        return STATUS_BAD_USAGE;
    const char *word = command == commands && options.operand_count ? options.operands[0] : NULL;
    if (option_given(&options, OPTION_HELP) ||
        (word && strcmp(word, "help") == 0 && !path_is_folder(word))) {
        print_help(command);
        return STATUS_DONE;
    }
    if (word && is_misspelt_command(word, error))
        return STATUS_BAD_USAGE;
    if (options.operand_count < command->least_operands)
        return usage_error(error, "%s needs %s to work on", command->name,
                           command->least_operands > 1 ? "two files" : "a file or folder");
    if (options.operand_count > command->most_operands)
        return usage_error(error, "\"%s\" is one argument too many",
                           options.operands[command->most_operands]);
    Status status = protect_inputs(command, &options, error);
    return status == STATUS_DONE ? command->run(&options, error) : status;
}

int main(int count, char **arguments)
{
    program_start(&count, &arguments);
    if (count == 2 && strcmp(arguments[1], "--version") == 0)
        return printf("ironkeep %s\n", ironkeep_version) < 0;

    const CommandDef *command = &commands[0];
    int first = 1;
    for (int i = 0; i < COUNT_OF(commands) && count > 1; i++) {
        if (strcmp(arguments[1], commands[i].name) == 0) {
            command = &commands[i];
            first = 2;
        }
    }
    Error error = {""};
    Status status = run(command, arguments + first, count - first, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        status = STATUS_BAD_INPUT;
        if (errno != EPIPE) // a reader that has seen enough, such as head, needs no telling
            error_format(&error, "the output cannot be written: %s", strerror(errno));
    }
    if (status != STATUS_DONE && error.text[0])
        program_report_failure(error.text);
    if (status == STATUS_BAD_USAGE)
        fprintf(stderr, "Usage: ironkeep %s\n", command->usage);
    return (int)status;
}
