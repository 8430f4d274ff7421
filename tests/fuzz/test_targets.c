// Each fuzz target without libFuzzer: its seeds must load, and the inputs in tests/data/fuzz, which
// once showed a fault, must do no harm. An argument names another folder of inputs, by target.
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

TEST(no_kept_input_does_harm)
{
    for (int i = 0; (target = targets[i]); i++) {
        Error error;
        Listing names = {0};
        Path folder = path_join(inputs.text, target->name);
        require_ok(!path_is_folder(folder.text) || folder_list(&names, folder.text, &error), error);
        for (int j = 0; j < names.count; j++) {
            Buffer input;
            Path path = path_join(folder.text, names.names[j]);
            print_message("%s\n", path.text);
            require_ok(file_read(&input, path.text, &error), error);
            target->run(buffer_bytes(&input));
            buffer_free(&input);
        }
        listing_free(&names);
    }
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
