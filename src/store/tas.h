// A run as text (.iktas), for editing by hand: a header, a line for each stretch of like input, and
// last the levels, in base64. docs/tool-assisted.md is the reference.
//
//     level: 3
//     [inputs]
//     12 forward, turn left 1.5
//     1 use
#pragma once
#include "core/text/phrase.h"
#include "store/playback.h"

#define TAS_EXTENSION ".iktas"

// The frame of the chunks under [levels].
extern const FileKind tas_levels_kind;

// For a replay that has just been opened, which this plays. It fails unless that is in sync.
bool tas_write(Buffer *out, Playback *playback, Error *error);

// Plays the text, and gives a replay of it that has AID_TOOL. `set` gives any level that the text
// does not carry. `name` is the file's, for errors and for `warning`, which may be left empty. On
// failure there is nothing to free.
bool tas_to_replay(Buffer *out, Bytes text, const char *name, const LevelSet *set, Error *warning,
                   Error *error);

// The words of one line, after its count. What is written reads back as the very same command.
void tas_write_command(Buffer *out, Command command);
bool tas_read_command(Command *out, Phrase *phrase, Error *error);
