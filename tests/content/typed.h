// Definitions as the tests type them, and as they are written back.
#pragma once
#include "content/content.h"
#include "core/bytes.h"
#include "support/support.h"

// As a pack.txt. The caller releases it. NULL if it is refused.
const Content *try_content(const char *text, Error *error);
const Content *content_of(const char *text);

// How it differs from the base, as a C string. The caller frees it.
Buffer written(const Content *content);

// Every definition has the same number and the same bytes.
void assert_same_content(const Content *expected, const Content *found);
