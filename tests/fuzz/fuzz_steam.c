// Steam's lists of libraries and of a game's folder.
#include <string.h>

#include "fuzz/target.h"
#include "platform/shops.h"

static void count_value(Listing *found, const char *value)
{
    require(strlen(value) < sizeof(Path));
    found->count++;
}

static bool run(Bytes input)
{
    Buffer text = {0};
    Listing found = {0};
    buffer_append(&text, input.data, input.size);
    buffer_u8(&text, '\0');
    shop_read_values((const char *)text.data, "path", count_value, &found);
    shop_read_values((const char *)text.data, NULL, count_value, &found);
    buffer_free(&text);
    return found.count > 0;
}

static void seed(SeedSink *sink)
{
    Buffer input = {0};
    buffer_print(&input, "\"libraryfolders\" { // two\n\"0\" { \"path\" \"C:\\\\a \\\"b\\\"\" }\n"
                         "\"1\" \"/mnt\" }\n");
    sink(&input);
}

const Target steam_target = {"steam", run, seed};
