// Quick hashes, for telling things apart. Stored files hold them, so they can never change.
#pragma once
#include "core/bytes.h"

// The last stage of SplitMix64.
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

// FNV-1a, then mixed.
static inline uint64_t hash_bytes(Bytes bytes)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ bytes.data[i]) * 0x100000001B3U;
    return hash_mix(hash);
}
