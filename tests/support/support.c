#include "support/support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/portable.h"
#include "core/system_files.h"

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

void skip_on_windows(const char *why)
{
    (void)why;
#ifdef _WIN32
    print_message("this cannot run on Windows: %s\n", why);
    skip();
#endif
}

// A link goes at the first try, so it is never followed.
static int remove_entry(void *folder, const char *name)
{
    Path path = path_join(folder, name);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || system_remove(path.text) == 0)
        return 0;
    system_walk_folder(path.text, remove_entry, path.text);
    rmdir(path.text);
    return 0;
}

static void remove_scratch(void)
{
    remove_entry(path_folder(scratch_root.text).text, path_name(scratch_root.text));
}

static Path new_folder(const Path *parent, const char *prefix)
{
    char name[64];
    snprintf(name, sizeof name, "%s%08" PRIx32, prefix, (uint32_t)unique_number());
    Path folder = path_join(parent->text, name);
    require(system_make_folder(folder.text) == 0);
    return folder;
}

Path scratch_folder(void)
{
    if (!scratch_root.text[0]) {
        Path temporary = environment_path(getenv("TEMP") ? "TEMP" : "TMPDIR");
        temporary = temporary.text[0] ? temporary : path_of("/tmp");
        scratch_root = new_folder(&temporary, "ironkeep-test-");
        atexit(remove_scratch);
    }
    return new_folder(&scratch_root, "");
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

bool file_rename(const char *from, const char *to)
{
    return system_rename_over(from, to) == 0;
}
