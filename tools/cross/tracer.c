// Prints the trace of some inputs on classic maps, like ironkeep trace, but needs no library other
// than C's own; so any compiler for any processor can build it. tools/cross-check does.
#include <stdio.h>
#include <string.h>

#include "formats/classic/reader.h"
#include "store/trace.h"

enum { MAPHEAD = 1, GAMEMAPS, INPUTS, RULES, ARGUMENT_COUNT };

static void print_text(void *stream, Bytes text)
{
    fwrite(text.data, 1, text.size, stream);
}

static bool trace_files(char **arguments, const Buffer *files, Error *error)
{
    static ClassicArchive archive;
    Inputs inputs = {0};
    ClassicPlanes planes = {0};
    Level level = {0};
    bool done = classic_archive_read(&archive, buffer_bytes(&files[MAPHEAD]), arguments[MAPHEAD],
                                     buffer_bytes(&files[GAMEMAPS]), arguments[GAMEMAPS], error) &&
                inputs_parse(&inputs, buffer_bytes(&files[INPUTS]), arguments[INPUTS], error);
    int slot = inputs.level_number - 1;
    if (done && (slot >= CLASSIC_SLOT_COUNT || !archive.slots[slot].used))
        done = error_set(error, "%s: there is no level %d", arguments[GAMEMAPS], slot + 1);
    inputs.setup.rules = strcmp(arguments[RULES], "modern") == 0 ? RULES_MODERN : RULES_CLASSIC;
    done = done && classic_planes_decode(&planes, &archive, slot, error) &&
           classic_level_build(&level, &planes, slot + 1,
                               &(ClassicReading){.profile = &classic_wolfenstein}, error) &&
           trace_run(&inputs, &level, print_text, stdout, error);
    level_free(&level);
    classic_planes_free(&planes);
    inputs_free(&inputs);
    return done;
}

int main(int count, char **arguments)
{
    if (count != ARGUMENT_COUNT) {
        fputs("Usage: tracer MAPHEAD GAMEMAPS INPUTS classic|modern\n", stderr);
        return 2;
    }
    Buffer files[RULES] = {{0}};
    Error error;
    bool done = true;
    for (int i = MAPHEAD; i < RULES && done; i++)
        done = file_read(&files[i], arguments[i], &error);
    done = done && trace_files(arguments, files, &error);
    if (!done)
        fprintf(stderr, "tracer: %s\n", error.text);
    for (int i = MAPHEAD; i < RULES; i++)
        buffer_free(&files[i]);
    return !done;
}
