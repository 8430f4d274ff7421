#include "screens/pack_preview.h"

#include <string.h>

#include "assets/illustration.h"
#include "core/folder_index.h"
#include "core/text/text.h"
#include "formats/zipped_pack.h"
#include "platform/data_folder.h"

static bool has_pack_file(const char *folder)
{
    Path file;
    FolderIndex *index = folder_index_open();
    bool found = index && folder_index_find(&file, index, folder, PACK_FILE_NAME);
    folder_index_close(index);
    return found;
}

PackLabel pack_label_read(const char *path)
{
    PackLabel label = {true, .is_pack = path_is_file(path) ? zipped_pack_has_ending(path)
                                                           : has_pack_file(path)};
    Error ignored;
    LevelSet *set = label.is_pack ? level_set_open(path, &ignored) : NULL;
    if (set) {
        label.title = level_set_pack(set)->title;
        label.author = level_set_pack(set)->author;
    }
    level_set_close(set);
    return label;
}

void pack_preview_turn_to(PackPreview *preview, const char *path)
{
    if (strcmp(preview->path.text, path) == 0)
        return;
    story_art_free(&preview->art);
    *preview = (PackPreview){.path = path_of(path)};
    Error ignored;
    LevelSet *set = path[0] ? level_set_open(path, &ignored) : NULL;
    const Pack *pack = set ? level_set_pack(set) : NULL;
    Assets *assets = pack && pack->file.text[0] ? data_open_assets(set, &ignored) : NULL;
    if (assets) {
        text_copy(preview->description, sizeof preview->description, pack->description);
        if (!assets_illustration(assets, pack->picture.text, &preview->art.picture) &&
            assets_own_name(assets, "ui/title", &(Path){""}))
            assets_picture(assets, "ui/title", &preview->art.picture);
    }
    assets_close(assets);
    level_set_close(set);
}
