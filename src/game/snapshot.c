#include "game/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 512, ALLOCATOR_OVERHEAD = 16 };

struct SnapshotPage {
    size_t users;
    uint8_t bytes[PAGE_BYTES];
};

static size_t page_count(size_t size)
{
    return (size + PAGE_BYTES - 1) / PAGE_BYTES;
}

// Only the last page is short.
static size_t bytes_in_page(size_t size, size_t page)
{
    size_t left = size - page * PAGE_BYTES;
    return left < PAGE_BYTES ? left : PAGE_BYTES;
}

static SnapshotPage *new_page(const uint8_t *bytes, size_t size, size_t *held)
{
    SnapshotPage *page = malloc(sizeof *page);
    if (!page)
        return NULL;
    page->users = 0;
    memcpy(page->bytes, bytes, size);
    memset(page->bytes + size, 0, PAGE_BYTES - size);
    *held += sizeof *page + ALLOCATOR_OVERHEAD;
    return page;
}

bool snapshot_take(Snapshot *out, const void *block, size_t size, Snapshot like, size_t *held)
{
    size_t count = page_count(size);
    *out = (Snapshot){calloc(count, sizeof(SnapshotPage *)), size};
    if (!out->pages) {
        out->size = 0;
        return false;
    }
    *held += count * sizeof(SnapshotPage *);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)block + i * PAGE_BYTES;
        size_t length = bytes_in_page(size, i);
        bool same = i < page_count(like.size) && memcmp(like.pages[i]->bytes, bytes, length) == 0;
        out->pages[i] = same ? like.pages[i] : new_page(bytes, length, held);
        if (!out->pages[i]) {
            snapshot_free(out, held);
            return false;
        }
        out->pages[i]->users++;
    }
    return true;
}

void snapshot_free(Snapshot *snapshot, size_t *held)
{
    size_t count = page_count(snapshot->size);
    for (size_t i = 0; i < count && snapshot->pages[i]; i++) {
        if (--snapshot->pages[i]->users > 0)
            continue;
        free(snapshot->pages[i]);
        *held -= sizeof(SnapshotPage) + ALLOCATOR_OVERHEAD;
    }
    *held -= count * sizeof(SnapshotPage *);
    free(snapshot->pages);
    *snapshot = (Snapshot){0};
}

void snapshot_restore(Snapshot snapshot, void *block)
{
    for (size_t i = 0; i < page_count(snapshot.size); i++)
        memcpy((uint8_t *)block + i * PAGE_BYTES, snapshot.pages[i]->bytes,
               bytes_in_page(snapshot.size, i));
}
