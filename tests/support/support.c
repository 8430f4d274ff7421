#include "support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_SKIPPED = 77 };

static bool skipped;
static Path scratch_root;

_Noreturn void test_stop(const char *message, const char *file, int line)
{
    print_error("%s\n", message);
    _fail(file, line);
    abort();
}

void test_mentions(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" should mention:\n", text);
    test_stop(part, file, line);
}

Path source_path(const char *relative)
{
    const char *root = getenv("IRONKEEP_SOURCE");
    return path_join(root ? root : ".", relative);
}

Path shared_path(const char *relative)
{
    const char *chosen = getenv("IRONKEEP_SHARED");
    Path root = chosen ? path_of(chosen) : source_path("../shared");
    Path path = path_join(root.text, relative);
    if (path_is_file(path.text) || path_is_folder(path.text))
        return path;
    print_message("the reference data is missing: %s\n", path.text);
    if (getenv("CI"))
        test_stop("CI must have the reference data", __FILE__, __LINE__);
    skipped = true;
    skip();
    abort();
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path scratch_folder(void)
{
    if (!scratch_root.text[0]) {
        const char *temporary = getenv("TMPDIR");
        scratch_root = path_join(temporary ? temporary : "/tmp", "ironkeep-test-XXXXXX");
        require(mkdtemp(scratch_root.text));
        atexit(remove_scratch);
    }
    Path folder = path_join(scratch_root.text, "XXXXXX");
    require(mkdtemp(folder.text));
    return folder;
}

Path scratch_file(const Path *folder, const char *name, Bytes content)
{
    Error error;
    Path path = path_join(folder->text, name);
    Path parent = path_folder(path.text);
    require_ok(folder_make(parent.text, &error), error);
    require_ok(file_write(path.text, content, &error), error);
    return path;
}

int test_status(int failures)
{
    if (failures)
        return EXIT_FAILURE;
    return skipped ? STATUS_SKIPPED : EXIT_SUCCESS;
}
