// The targets under libFuzzer, which passes over arguments that start with two dashes.
// Usage: fuzzer --list | fuzzer --target=NAME [--seed-into=FOLDER] [ARGUMENT FOR libFuzzer...]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"
#include "fuzz/outline.h"
#include "fuzz/target.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static const Target *target;
static Path seed_folder;

static void write_seed(Buffer *input)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "seed-%d", ++count);
    scratch_file(&seed_folder, name, buffer_bytes(input));
    buffer_free(input);
}

// What follows the start of an argument, or "".
static const char *option(char **arguments, const char *start)
{
    for (; *arguments; arguments++)
        if (text_starts_any_case(*arguments, start))
            return *arguments + strlen(start);
    return "";
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    bool listing = *count == 2 && strcmp((*arguments)[1], "--list") == 0;
    for (int i = 0; targets[i]; i++) {
        if (listing)
            puts(targets[i]->name);
        if (strcmp(targets[i]->name, option(*arguments, "--target=")) == 0)
            target = targets[i];
    }
    if (listing)
        exit(EXIT_SUCCESS);
    if (!target) {
        fputs("fuzzer: --target= must name one of the targets that --list shows\n", stderr);
        exit(2);
    }
    setenv("CMOCKA_TEST_ABORT", "1", true); // so that a failed requirement shows its stack
    seed_folder = path_of(option(*arguments, "--seed-into="));
    if (seed_folder.text[0])
        target->seed(write_seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target->run((Bytes){data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Random random = {seed};
    if (size <= most && !random_one_in(&random, 4) && outline_change_a_value(data, size, &random))
        return size;
    return LLVMFuzzerMutate(data, size, most);
}
