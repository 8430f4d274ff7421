// A pack.txt's episodes and story, with three small maps; and a whole pack as a zip.
#include "core/tree.h"
#include "core/zip_stream.h"
#include "formats/pack_writer.h"
#include "fuzz/exercise.h"

#define EXAMPLE "maps/examples/moss-castle"
#define SMALL_MAP "#####\n#>.gX\n#####\n"

static Path small_pack(const char *name, Bytes pack_file)
{
    static const char *const maps[] = {"1-yard.map", "2-hall.map", "3-roots.map"};
    Path folder = path_join(input_folder(), name);
    for (int i = 0; i < COUNT_OF(maps); i++)
        if (!path_is_file(path_join(folder.text, maps[i]).text))
            scratch_file(&folder, maps[i], bytes_of_text(SMALL_MAP));
    scratch_file(&folder, PACK_FILE_NAME, pack_file);
    return folder;
}

// What is written from it must load, and tell the same story.
static void require_written_faithfully(const LevelSet *set)
{
    Error error;
    Buffer text = {0};
    pack_write_text(&text, set);
    LevelSet *again = level_set_open(small_pack("rewritten", buffer_bytes(&text)).text, &error);
    require_ok(again, error);
    const Pack *first = level_set_pack(set);
    const Pack *second = level_set_pack(again);
    require(first->episode_count == second->episode_count &&
            first->page_count == second->page_count);
    for (int i = 0; i < first->episode_count; i++) {
        require_printable(first->episodes[i].name.text);
        require(first->episodes[i].first == second->episodes[i].first);
    }
    for (int i = 0; i < first->page_count; i++)
        require(first->pages[i].time == second->pages[i].time &&
                first->pages[i].number == second->pages[i].number);
    level_set_close(again);
    buffer_free(&text);
}

static bool run_story(Bytes input)
{
    Error error;
    Path folder = small_pack("story", input);
    LevelSet *set = level_set_open(folder.text, &error);
    if (!set)
        return refused(&error);
    require_written_faithfully(set);
    level_set_close(set);
    Random random = random_of(input);
    return exercise_maps(folder.text, &random);
}

static void seed_story(SeedSink *sink)
{
    Buffer input = {0};
    append_source(&input, EXAMPLE "/" PACK_FILE_NAME);
    sink(&input);
}

static void read_every_file(const char *zip)
{
    Error error;
    Listing files = {0};
    Tree *tree = tree_open(zip, &error);
    if (!tree || !pack_list_files(&files, zip, &error))
        refused(&error);
    for (int i = 0; i < min_int(files.count, 20); i++) {
        Path path = path_join(zip, files.names[i]);
        Buffer content;
        uint8_t piece[64];
        if (!tree_read_start(&content, path.text, 65536, &error))
            refused(&error);
        buffer_free(&content);
        ZipStream *stream = tree_stream(path.text, &error);
        if (stream && zip_stream_seek(stream, zip_stream_size(stream) % 65536 / 2))
            zip_stream_read(stream, piece, sizeof piece);
        if (stream)
            zip_stream_close(stream);
    }
    listing_free(&files);
    tree_close(tree);
}

static bool run_zip(Bytes input)
{
    Path zip = input_file("input.ikpack", input);
    Random random = random_of(input);
    read_every_file(zip.text);
    return exercise_maps(zip.text, &random);
}

static void seed_zip(SeedSink *sink)
{
    Error error;
    Listing files;
    Buffer input;
    Path folder =
        small_pack("seed", bytes_of_text("title: Seed\n[episode]\n[episode]\nfirst: 3\n"));
    Path zip = path_join(input_folder(), "seed.ikpack");
    scratch_file(&folder, "sounds/été.txt", bytes_of_text("x"));
    require_ok(pack_list_files(&files, folder.text, &error) &&
                   pack_write_zip(zip.text, folder.text, &files, &error) &&
                   file_read(&input, zip.text, &error),
               error);
    listing_free(&files);
    sink(&input);
}

const Target story_target = {"story", run_story, seed_story};
const Target zipped_pack_target = {"zipped-pack", run_zip, seed_zip};
