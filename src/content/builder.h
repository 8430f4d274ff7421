// Content while it is being read, before anything else has seen it.
#pragma once
#include "content/content.h"

// A copy of `under`, or with NULL an empty one, with one user. NULL if memory runs out.
Content *content_copy(const Content *under);

// Adds a definition with the values that nothing has set, under the lowest free number. Those got
// from content_edit before may have moved. NO_KIND on failure.
int content_add(Content *content, DefType type, const char *name, Error *error);

Definition *content_edit(Content *content, DefType type, int kind);

// Makes it the base: never freed, and with nothing counted as added. It may be NULL.
void content_keep(const Content *content);
