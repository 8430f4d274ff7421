// Each fuzz target without libFuzzer: its seeds must load, and the inputs in tests/data/fuzz, which
// once showed a fault, must do no harm. An argument names another folder of inputs, by target.
#include <string.h>

#include "fuzz/target.h"

static const Target *target;
static Path inputs;

static void require_loads(Buffer *input)
{
    if (!target->run(buffer_bytes(input)))
        fail_msg("a seed of %s does not load", target->name);
    input->size /= 2;
    target->run(buffer_bytes(input));
    buffer_free(input);
}

TEST(every_seed_loads)
{
    for (int i = 0; (target = targets[i]); i++)
        target->seed(require_loads);
}

static const Target *target_named(const char *name)
{
    for (int i = 0; targets[i]; i++)
        if (strcmp(targets[i]->name, name) == 0)
            return targets[i];
    print_error("no target is called \"%s\"\n", name);
    test_stop("its inputs would never be run", __FILE__, __LINE__);
}

static int run_inputs_of(const char *name)
{
    Error error;
    Listing names;
    Path folder = path_join(inputs.text, name);
    target = target_named(name);
    require_ok(folder_list(&names, folder.text, &error), error);
    int count = names.count;
    for (int i = 0; i < count; i++) {
        Buffer input;
        Path path = path_join(folder.text, names.names[i]);
        print_message("%s\n", path.text);
        require_ok(file_read(&input, path.text, &error), error);
        target->run(buffer_bytes(&input));
        buffer_free(&input);
    }
    listing_free(&names);
    return count;
}

TEST(no_kept_input_does_harm)
{
    Error error;
    Listing folders;
    int count = 0;
    require_ok(folder_list(&folders, inputs.text, &error), error);
    for (int i = 0; i < folders.count; i++)
        count += run_inputs_of(folders.names[i]);
    listing_free(&folders);
    assert_true(count > 0);
}

int main(int count, char **arguments)
{
    inputs = count > 1 ? path_of(arguments[1]) : source_path("tests/data/fuzz");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_loads),
        cmocka_unit_test(no_kept_input_does_harm),
    };
    return RUN_TESTS(tests);
}
