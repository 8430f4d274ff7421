#include "screens/story.h"

const StoryPage campaign_story[STORY_PART_COUNT] = {
    [STORY_OPENING] =
        {
            .title = "The Mountain",
            .words = "Three winters ago the Tyrant took the mountain. Everyone sent up to treat "
                     "with him came down again in an iron mask, and marching.\n\n"
                     "When the passes thaw, his army will fall on the valley.\n\n"
                     "No host can storm Ironkeep. But at dusk, in the snow, one soldier with a "
                     "pistol has reached the gate.",
        },
    [STORY_ENDING] =
        {
            .title = "Victory",
            .words =
                "The Tyrant's mask rings on the stones, and rolls, and is still. All down the "
                "mountain, soldiers stop where they stand and lift the iron from their faces.\n\n"
                "By morning the furnaces are cold. You take the long road down, and the passes are "
                "beginning to thaw.",
        },
};
