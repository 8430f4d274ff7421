// A page of a story, which fills the screen. A wide picture lies behind the words, any other is
// framed beside them, and with none they stand alone. Words that do not fit are for the next sheet.
#pragma once
#include "ui/font.h"

// Starts zeroed, but for the picture, which it owns.
typedef struct {
    Image picture;
    Image fitted; // to the size that it was last drawn at
} StoryArt;

void story_art_free(StoryArt *art);

typedef struct {
    const char *title;
    const char *words; // from the first that this sheet shows
    bool is_list;      // a line that ends in a colon is a heading
    double seconds;    // since the sheet was turned to
} StorySheet;

#define STORY_FADE_SECONDS 1.2

// `backdrop` serves where the art does not fill the screen. The foot is left for a menu's one row.
// Returns how many bytes of the words were shown.
size_t story_draw(Image target, const Font *font, const StorySheet *sheet, StoryArt *art,
                  Image backdrop);

// Fits the whole picture in the room, in a frame.
void story_draw_framed(Image target, Rect room, int scale, StoryArt *art);
