// The one budget for decoded pictures and sounds, and the store through which pictures are shared.
// It belongs to the process, as memory does, so a game, a replay over it and the title's runs all
// draw on it and hold each picture once. Only the main thread may use it.
#pragma once
#include "core/error.h"

#define MEBIBYTE ((size_t)1 << 20)

enum {
    BUDGET_PICTURES_MIB = 512, // with the levels' light, and the picture that is being decoded
    BUDGET_LEVEL_MIB = 384,    // of those, for one level: the rest is for a replay over it
    BUDGET_SOUNDS_MIB = 64,
    BUDGET_WINDOW_MIB = 168, // what a window takes beyond this comes out of the pictures' share
};

// Something that is paid for from the pictures' budget, and has a count of its users.
typedef struct Shared Shared;

// `key` stands for all that it is made from; with 0 it is never found. Its value is `size` zeroed
// bytes for the caller to fill, and `cost` is what that will hold. The caller is its first user.
// `destroy` may be NULL. NULL on failure, with an error that names the budget if that is the cause.
Shared *shared_create(uint64_t key, size_t size, size_t cost, void (*destroy)(void *value),
                      Error *error);
void *shared_value(Shared *shared);

// Adds a user. NULL if there is none with that key.
Shared *shared_take(uint64_t key);
bool shared_is_in_use(uint64_t key);

// What has no users is kept for the next level to take, until budget_free_unused.
void shared_release(Shared *shared);

// At once, for the creator of one that could not be finished.
void shared_destroy(Shared *shared);

// Call with each frame's size. A window holds the frame twice: as drawn, and as shown.
void budget_pay_for_window(int width, int height);

void budget_free_unused(void);
size_t budget_bytes_in_use(void);

// Whether so many more bytes can be had for a moment. It frees what is unused if need be.
bool budget_make_room(size_t bytes, Error *error);

static inline size_t mebibytes_of(size_t bytes)
{
    return (bytes + MEBIBYTE - 1) / MEBIBYTE;
}
