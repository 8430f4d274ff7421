// The pages of story that a campaign tells: before its first floor, and after its last.
#pragma once

typedef enum { STORY_OPENING, STORY_ENDING, STORY_PART_COUNT } StoryPart;

typedef struct {
    const char *title;
    const char *words; // paragraphs, with an empty line between them
} StoryPage;

// That of the bundled campaign.
extern const StoryPage campaign_story[STORY_PART_COUNT];
