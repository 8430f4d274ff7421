// Text on its way into an XML file.
#pragma once
#include "core/bytes.h"

// Fit for an element or a quoted attribute. What XML cannot hold, and any control character or bad
// byte, becomes '?'.
void xml_write_text(Buffer *out, const char *text);
