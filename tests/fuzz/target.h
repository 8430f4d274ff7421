// A fuzz target feeds any bytes to one of our readers, then uses whatever loads as the game would.
// fuzzer.c gives the targets to libFuzzer, and test_targets.c replays known inputs without it.
#pragma once
#include "support/support.h"

// Takes the input, and leaves the buffer empty.
typedef void SeedSink(Buffer *input);

typedef struct {
    const char *name;
    bool (*run)(Bytes input);     // whether it loaded
    void (*seed)(SeedSink *sink); // makes inputs of our own that do
} Target;

extern const Target audio_target, classic_maps_target, definitions_target, graphics_target,
    inputs_target, records_target, replay_target, save_target, settings_target, text_map_target,
    tiled_target, vswap_target;
extern const Target history_target, medals_target, progress_target, run_text_target;

extern const Target ecwolf_target, steam_target;
extern const Target story_target, zipped_pack_target;

extern const Target *const targets[]; // ends in NULL

// The folder of the input's files. It is the same for every input.
const char *input_folder(void);
Path input_file(const char *name, Bytes content);

// An input that stands for several files has this line between them. Any that it lacks are empty.
#define NEXT_FILE "\n-- next file --\n"
void input_files(Bytes input, const char *const *names, int count);

#define ARSENAL_MAP "tests/fuzz/seeds/arsenal.map"

// A file of the checkout.
void append_source(Buffer *out, const char *relative);

// For each refusal: it must say something, and be safe to print. Returns false.
bool refused(const Error *error);
void require_printable(const char *text);
