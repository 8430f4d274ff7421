#include "check/memo.h"

#include <stdlib.h>

enum { SLOTS = 1 << 17, ROOM = SLOTS / 2 };

bool memo_create(Memo *out)
{
    *out = (Memo){calloc(SLOTS, sizeof(uint64_t)), calloc(ROOM + 2, sizeof(uint32_t)), 0};
    return out->slots && out->order;
}

void memo_free(Memo *memo)
{
    free(memo->slots);
    free(memo->order);
}

bool memo_add(Memo *memo, uint64_t key)
{
    uint32_t slot = (uint32_t)(key >> 32) % SLOTS;
    key |= 1; // as 0 is an empty slot
    while (memo->slots[slot] && memo->slots[slot] != key)
        slot = (slot + 1) % SLOTS;
    if (memo->slots[slot])
        return false;
    memo->slots[slot] = key;
    memo->order[memo->count++] = slot;
    return true;
}

bool memo_is_full(const Memo *memo)
{
    return memo->count >= ROOM;
}

// Taking them out last first leaves no gap before one that stays.
void memo_forget_after(Memo *memo, int count)
{
    while (memo->count > count)
        memo->slots[memo->order[--memo->count]] = 0;
}
