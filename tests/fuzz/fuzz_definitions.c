// A pack.txt, with a map that holds its enemies and items.
#include <stdio.h>

#include "content/reader.h"
#include "content/writer.h"
#include "fuzz/exercise.h"

// The pack's own first, then ours from the first.
static void add_kinds(Buffer *map, const Content *content, DefType type, int row)
{
    int x = 1;
    for (int ours = 0; ours < 2; ours++)
        for (int kind = 0; kind < content_count(content, type) && x <= 5; kind++)
            if (content_has(content, type, kind) && kind_is_in_base(type, kind) == ours)
                buffer_print(map, "%d,%d = %s\n", x++, row, content_name(content, type, kind));
}

// Whatever loads must be stored, and read again as it was.
static void require_stored_faithfully(const Content *content)
{
    Error error;
    Buffer first = {0};
    Buffer second = {0};
    buffer_print(&first, "\n");
    buffer_print(&second, "\n");
    content_write(&first, content);
    const Content *stored = content_read_stored(content_base(), (char *)first.data, &error);
    require_ok(stored, error);
    content_write(&second, stored);
    assert_string_equal((char *)first.data, (char *)second.data);
    content_release(stored);
    buffer_free(&first);
    buffer_free(&second);
}

static bool run(Bytes input)
{
    Pack pack;
    Error error;
    if (!pack_parse(&pack, input, PACK_FILE_NAME, NULL, &error))
        return refused(&error);
    require_stored_faithfully(pack.content);
    Buffer map = {0};
    buffer_print(&map, "#######\n#.....#\n#.....#\n#..>..X\n#K...s#\n#######\n");
    add_kinds(&map, pack.content, DEF_ENEMY, 1);
    add_kinds(&map, pack.content, DEF_ITEM, 2);
    pack_free(&pack);

    // Only for as long as it is played, as other targets' maps lie in the same folder.
    Path file = input_file(PACK_FILE_NAME, input);
    Random random = random_of(input);
    bool played = exercise_maps(input_file("packed.map", buffer_bytes(&map)).text, &random);
    require(remove(file.text) == 0);
    buffer_free(&map);
    return played;
}

static void seed(SeedSink *sink)
{
    static const char *const sources[] = {"tests/fuzz/seeds/pack/pack.txt",
                                          "tests/fuzz/seeds/roles.txt"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        Buffer input = {0};
        append_source(&input, sources[i]);
        sink(&input);
    }
}

const Target definitions_target = {"definitions", run, seed};
