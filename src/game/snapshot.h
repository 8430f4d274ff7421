// A copy of a block of memory, kept in small pages. Those that have not changed since an earlier
// snapshot are shared with it, so a series of copies costs little more than what differs.
#pragma once
#include "core/base.h"

typedef struct SnapshotPage SnapshotPage;

typedef struct {
    SnapshotPage **pages;
    size_t size;
} Snapshot;

// `like` is any snapshot to share with, or an empty one. `held` is the caller's count of the bytes
// that its snapshots take, which these two keep up. False, with *out empty, if memory runs out.
bool snapshot_take(Snapshot *out, const void *block, size_t size, Snapshot like, size_t *held);
void snapshot_free(Snapshot *snapshot, size_t *held);

void snapshot_restore(Snapshot snapshot, void *block);
