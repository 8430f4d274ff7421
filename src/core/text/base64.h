// Bytes as text, by RFC 4648.
#pragma once
#include "core/bytes.h"
#include "core/error.h"

// In lines of 76 characters, each with its '\n'.
void base64_encode(Buffer *out, Bytes bytes);

// Appends the bytes. White space may stand anywhere.
bool base64_decode(Buffer *out, const char *at, Error *error);
