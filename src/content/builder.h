// Content while it is being read, before anything else has seen it.
#pragma once
#include "content/content.h"

// A copy of `under`, or with NULL an empty one, with one user. NULL if memory runs out.
Content *content_copy(const Content *under);

// Adds a definition with the values that nothing has set, under the lowest free number. Those got
// from content_edit before may have moved. NO_KIND on failure.
int content_add(Content *content, DefType type, const char *name, Error *error);

Definition *content_edit(Content *content, DefType type, int kind);

// Lets content_find_other_name find them as they now are. Of two kinds with one, the later has it.
bool content_index_other_names(Content *content, Error *error);

// Cuts the next name off a definition's other names. False at their end.
bool other_name_next(char out[DEFINITION_NAME_SIZE], const char **names);

// Makes it the base: never freed, and with nothing counted as added. It may be NULL.
void content_keep(const Content *content);
