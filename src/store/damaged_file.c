#include "store/damaged_file.h"

#include "core/file.h"
#include "core/portable.h"
#include "core/text/text.h"

bool file_is_damaged(Bytes file, const FileKind *kind, int least_chunks)
{
    FileKind any_release = *kind;
    any_release.version = UINT32_MAX;
    ChunkReader in;
    Error ignored;
    if (!chunks_open(&in, file, &any_release, &ignored))
        return true;
    if (!chunks_open(&in, file, kind, &ignored))
        return false;
    int count = 0;
    for (Chunk chunk; chunks_remain(&in); count++)
        if (!chunk_read(&chunk, &in, &ignored))
            return true;
    return count < least_chunks;
}

bool damaged_file_copy_aside(const char *path, Bytes content, Error *error)
{
    Path aside;
    FileStatus taken;
    text_format(aside.text, sizeof aside.text, "%s.damaged", path);
    for (int number = 2; file_status(&taken, aside.text); number++)
        text_format(aside.text, sizeof aside.text, "%s.damaged-%d", path, number);
    return file_create(aside.text, content, error);
}

bool damaged_file_set_aside(const char *path, const FileKind *kind, Error *message)
{
    Buffer file;
    Error ignored; // whoever reads or writes it next says what is wrong
    FolderLock lock = folder_lock(path_folder(path).text);
    bool moved =
        file_read(&file, path, &ignored) && file_is_damaged(buffer_bytes(&file), kind, 1) &&
        damaged_file_copy_aside(path, buffer_bytes(&file), &ignored) && file_remove(path, &ignored);
    folder_unlock(lock);
    buffer_free(&file);
    if (moved)
        error_format(message, "%s was damaged. It is set aside, and a new %s is begun.", path,
                     kind->noun);
    return moved;
}
