// The settings file: it is read, shown as the options pages would, changed, and read again.
#include <string.h>

#include "core/hash.h"
#include "fuzz/exercise.h"
#include "shell/controls.h"

// Looking up the default bindings, for every read and write, would take nearly all the time.
static int remembered_input(const char *name)
{
    static struct {
        uint64_t hash;
        Input input;
    } memory[4096];
    uint64_t hash = hash_bytes(bytes_of_text(name));
    size_t at = hash % COUNT_OF(memory);
    if (memory[at].hash != hash) {
        memory[at].hash = hash;
        memory[at].input = input_named(name);
    }
    return memory[at].input;
}

static void require_allowed(const Settings *settings)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        Error error;
        int value = settings->values[setting];
        int parsed = 0;
        require_ok(setting_parse(setting, setting_text(setting, value).text, &parsed, &error),
                   error);
        require(parsed == value);
        require(setting_position_of(setting, value) <= setting_last_position(setting));
    }
}

static void change_something(Settings *settings, Random *random)
{
    Setting setting = random_between(random, 0, SETTING_COUNT - 1);
    settings->values[setting] =
        setting_value_at(setting, random_between(random, 0, setting_last_position(setting)));
    Input input = random_between(random, MOUSE_LEFT, INPUT_COUNT - 1);
    settings->bindings[input] ^= action_bit(random_between(random, 1, ACTION_COUNT - 1));
}

static bool run(Bytes input)
{
    Path path = input_file("settings.ini", input);
    InputNames names = {INPUT_COUNT, remembered_input, platform_input_names.print};
    Settings settings;
    Buffer warnings = {0};
    settings_read(&settings, path.text, &names, &warnings);
    char *rest = NULL;
    for (char *text = (char *)warnings.data; warnings.data && (text = strtok_r(text, "\n", &rest));
         text = NULL)
        require_printable(text);
    bool clean = warnings.size == 0;
    require_allowed(&settings);

    Error error;
    Random random = random_of(input);
    change_something(&settings, &random);
    if (settings_write(&settings, path.text, &names, &error) || refused(&error)) {
        Settings again;
        settings_read(&again, path.text, &names, &warnings);
        assert_memory_equal(again.values, settings.values, sizeof again.values);
        assert_memory_equal(again.bindings, settings.bindings, sizeof again.bindings);
        assert_string_equal(again.saves_folder.text, settings.saves_folder.text);
    }
    buffer_free(&warnings);
    return clean;
}

static void seed(SeedSink *sink)
{
    Buffer input = {0};
    append_source(&input, "tests/data/format-1/settings.ini");
    sink(&input);
    buffer_print(&input, "\xEF\xBB\xBF[Mouse]\r\n  sensitivity: 1,5 ; mine\r\n[bindings]\r\n"
                         "fire = \"Wheel Up\", Pad A\r\nuse = W\r\n[folders]\r\nsaves = 'a;b'\r\n");
    sink(&input);
}

const Target settings_target = {"settings", run, seed};
