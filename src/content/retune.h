// One change to every definition of a type, such as "enemy speed: x1.5". It names no kind, so it
// fits any content. Stored games carry these lines, so what one means can never change.
#pragma once
#include "content/content.h"

// `subject` is a type and one of its keys. The value is a factor, in hundredths at the finest; or,
// for a switch or a plain number, a value outright. A factor leaves nothing as nothing, and keeps
// anything else above 0 and within the key's limits.
bool content_retune(Content *content, const char *subject, const char *value, Error *error);
