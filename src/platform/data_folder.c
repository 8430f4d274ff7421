#include "platform/data_folder.h"

#include <string.h>

#include "core/portable.h"
#include "platform/system.h"

// A build folder has a file that names the checkout it was built from.
static bool find_checkout(Path *out, const Path *program)
{
    Buffer file;
    Error ignored;
    if (!file_read(&file, path_join(program->text, "ironkeep-checkout.txt").text, &ignored))
        return false;
    *out = path_of((const char *)file.data);
    out->text[strcspn(out->text, "\r\n")] = '\0';
    buffer_free(&file);
    return true;
}

Path data_folder(void)
{
    Path elsewhere = environment_path("IRONKEEP_DATA");
    if (elsewhere.text[0])
        return elsewhere;
    // Installed, it is found from the program's own place, so the tree can be moved.
    Path program = system_program_folder();
    Path data = path_join(program.text, IRONKEEP_DATA_FROM_BIN);
    Path checkout;
    return find_checkout(&checkout, &program) ? checkout : data;
}

Path data_path(const char *relative)
{
    return path_join(data_folder().text, relative);
}

Assets *data_open_assets(const LevelSet *set, Error *error)
{
    return data_open_art(set, NULL, error);
}

Assets *data_open_art(const LevelSet *set, const char *art, Error *error)
{
    return assets_open_with_art(data_path("assets").text, set, art, error);
}
