#include "fuzz/target.h"

#include <stdio.h>
#include <string.h>

#include "core/text/text.h"

const Target *const targets[] = {
    &audio_target,    &classic_maps_target, &definitions_target,
    &story_target,    &zipped_pack_target,  &graphics_target,
    &inputs_target,   &records_target,      &replay_target,
    &save_target,     &settings_target,     &steam_target,
    &text_map_target, &tiled_target,        &vswap_target,
    &ecwolf_target,   &history_target,      &medals_target,
    &progress_target, &run_text_target,     NULL,
};

const char *input_folder(void)
{
    static Path folder;
    if (!folder.text[0])
        folder = scratch_folder();
    return folder.text;
}

// Not by file_write, which would wait for the disk.
Path input_file(const char *name, Bytes content)
{
    Path path = path_join(input_folder(), name);
    FILE *file = fopen(path.text, "wb");
    require(file);
    bool whole = content.size == 0 || fwrite(content.data, content.size, 1, file) == 1;
    require(fclose(file) == 0 && whole);
    return path;
}

static bool next_file_starts(const Reader *in)
{
    size_t size = strlen(NEXT_FILE);
    const uint8_t *here = in->bytes.data + in->at;
    return reader_left(in) >= size && *here == '\n' && memcmp(here, NEXT_FILE, size) == 0;
}

void input_files(Bytes input, const char *const *names, int count)
{
    Reader in = reader_at(input, 0);
    for (int i = 0; i < count; i++) {
        Reader file = in;
        while (reader_left(&in) > 0 && !next_file_starts(&in))
            in.at++;
        input_file(names[i], read_bytes(&file, in.at - file.at));
        read_bytes(&in, strlen(NEXT_FILE));
    }
}

void append_source(Buffer *out, const char *relative)
{
    Buffer file;
    Error error;
    require_ok(file_read(&file, source_path(relative).text, &error), error);
    buffer_append(out, file.data, file.size);
    buffer_free(&file);
}

void require_printable(const char *text)
{
    for (uint32_t code; (code = text_next(&text));)
        require(code >= ' ' && (code < 0x7F || code >= 0xA0));
}

bool refused(const Error *error)
{
    require(error->text[0]);
    require_printable(error->text);
    return false;
}
