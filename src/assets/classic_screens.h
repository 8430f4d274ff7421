// What a copy of the 1992 game has for its screens, from VGAGRAPH: the title, the status bar, the
// tally's letters, a font and the ending texts. Pictures stay as numbers into the palette.
#pragma once
#include "assets/image.h"
#include "formats/classic/files.h"
#include "formats/classic/profile.h"

enum {
    CLASSIC_WIDTH = 320,
    CLASSIC_HEIGHT = 200,
    CLASSIC_MOST_CHUNKS = 168,
    CLASSIC_ENDINGS = 6,
    CLASSIC_MOST_TEXT_BYTES = 32768,
};

// Each is a picture, or the first of a run.
typedef enum {
    PICTURE_PAGE_FRAME, // top, left, right, bottom
    PICTURE_DIFFICULTY, // easiest first
    PICTURE_TALLY_HERO,
    PICTURE_TALLY_BREATH, // the hero again
    PICTURE_TALLY_LETTER, // as in CLASSIC_TALLY_LETTERS
    PICTURE_VICTORY,
    PICTURE_STATUS_BAR,
    PICTURE_TITLE,  // all of it, or its upper part and then its lower
    PICTURE_WEAPON, // the four ranked ones
    PICTURE_KEY,    // none, gold, silver
    PICTURE_DIGIT,  // a blank, then 0 to 9
    PICTURE_FACE,   // three glances for each of seven states of health
    PICTURE_DEAD_FACE,
    PICTURE_GRIN,
    PICTURE_GREY_FACE,
    PICTURE_BORED_FACE, // two
    PICTURE_WINCE,
    PICTURE_LOADING,
    PICTURE_KIND_COUNT
} ClassicPictureKind;

#define CLASSIC_TALLY_LETTERS ":0123456789%ABCDEFGHIJKLMNOPQRSTUVWXYZ!'"

typedef struct {
    int width, height; // 0 if the data lacks it
    uint8_t *indices;  // row after row
} ClassicPicture;

typedef struct ClassicNumbering ClassicNumbering;

typedef struct {
    const ClassicNumbering *numbering;
    Colour palette[256], title_palette[256];
    ClassicPicture pictures[CLASSIC_MOST_CHUNKS]; // by chunk
    Buffer font;
    Buffer endings[CLASSIC_ENDINGS]; // by episode; empty if it has none
} ClassicScreens;

// Leaves *out NULL, and still succeeds, if the set has no such files or they are of a release
// whose numbering is not known.
bool classic_screens_read(ClassicScreens **out, const ClassicFiles *files,
                          const ClassicProfile *profile, Error *error);
void classic_screens_free(ClassicScreens *screens);

// Empty if it is missing, or has not the size of that kind.
ClassicPicture classic_picture(const ClassicScreens *screens, ClassicPictureKind kind, int place);
ClassicPicture classic_picture_in_chunk(const ClassicScreens *screens, int chunk);

// False if there are no screens, or they have no title.
bool classic_title_picture(Image *out, const ClassicScreens *screens);

// A character of the small font: whatever is not 0 is ink. Empty if the font lacks it.
ClassicPicture classic_glyph(const ClassicScreens *screens, uint8_t character);

// Whether a death by this missile leaves the grey face.
bool classic_missile_is_syringe(const char *name);
