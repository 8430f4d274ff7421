// What "Custom maps" shows of a pack before it is opened: its title, author and picture.
#pragma once
#include "formats/level_set.h"
#include "ui/story_page.h"

// Starts zeroed.
typedef struct {
    bool is_read, is_pack;
    Name title, author;
} PackLabel;

// A folder is a pack if it has a pack.txt. One that cannot be opened still counts, as choosing it
// says why.
PackLabel pack_label_read(const char *path);

// Starts zeroed.
typedef struct {
    Path path;
    char description[PACK_DESCRIPTION_SIZE];
    StoryArt art;
} PackPreview;

// Does nothing if it is of that path already. An empty path frees it.
void pack_preview_turn_to(PackPreview *preview, const char *path);
