// The states that a search has been in, by their hashes.
#pragma once
#include "core/base.h"

typedef struct {
    uint64_t *slots;
    uint32_t *order; // the slots, as they were filled
    int count;
} Memo;

// False if memory ran out. It is safe to free even then.
bool memo_create(Memo *out);
void memo_free(Memo *memo);

// Returns whether it is new. There must be room.
bool memo_add(Memo *memo, uint64_t key);
bool memo_is_full(const Memo *memo);

// All but the first so many.
void memo_forget_after(Memo *memo, int count);
