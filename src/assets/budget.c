#include "assets/budget.h"

#include <stdlib.h>

enum { BUCKETS = 4096 };

struct Shared {
    Shared *next; // in its bucket
    uint64_t key;
    size_t cost;
    int users;
    void (*destroy)(void *value);
    max_align_t value[];
};

static struct {
    Shared *buckets[BUCKETS];
    size_t bytes_in_use, bytes_unused;
    size_t window_bytes; // of those in use
} store;

Shared *shared_create(uint64_t key, size_t size, size_t cost, void (*destroy)(void *value),
                      Error *error)
{
    if (!budget_make_room(cost, error))
        return NULL;
    Shared *shared = calloc(1, sizeof *shared + size);
    if (!shared) {
        error_no_memory(error);
        return NULL;
    }
    Shared **bucket = &store.buckets[key % BUCKETS];
    *shared = (Shared){*bucket, key, cost, .users = 1, .destroy = destroy};
    store.bytes_in_use += cost;
    return *bucket = shared;
}

void *shared_value(Shared *shared)
{
    return shared->value;
}

static Shared *find(uint64_t key)
{
    Shared *shared = key ? store.buckets[key % BUCKETS] : NULL;
    while (shared && shared->key != key)
        shared = shared->next;
    return shared;
}

Shared *shared_take(uint64_t key)
{
    Shared *shared = find(key);
    if (shared && shared->users++ == 0) {
        store.bytes_unused -= shared->cost;
        store.bytes_in_use += shared->cost;
    }
    return shared;
}

bool shared_is_in_use(uint64_t key)
{
    const Shared *shared = find(key);
    return shared && shared->users > 0;
}

void shared_release(Shared *shared)
{
    if (--shared->users > 0)
        return;
    store.bytes_in_use -= shared->cost;
    store.bytes_unused += shared->cost;
}

static void free_linked(Shared **link)
{
    Shared *shared = *link;
    *link = shared->next;
    store.bytes_unused -= shared->cost;
    if (shared->destroy)
        shared->destroy(shared->value);
    free(shared);
}

void shared_destroy(Shared *shared)
{
    Shared **link = &store.buckets[shared->key % BUCKETS];
    while (*link != shared)
        link = &(*link)->next;
    shared_release(shared);
    free_linked(link);
}

void budget_pay_for_window(int width, int height)
{
    const size_t allowed = BUDGET_WINDOW_MIB * MEBIBYTE;
    size_t bytes = 2 * sizeof(uint32_t) * (size_t)width * (size_t)height;
    store.bytes_in_use -= store.window_bytes;
    store.window_bytes = bytes > allowed ? bytes - allowed : 0;
    store.bytes_in_use += store.window_bytes;
}

void budget_free_unused(void)
{
    for (int i = 0; i < BUCKETS; i++) {
        for (Shared **link = &store.buckets[i]; *link;) {
            if ((*link)->users == 0)
                free_linked(link);
            else
                link = &(*link)->next;
        }
    }
}

size_t budget_bytes_in_use(void)
{
    return store.bytes_in_use;
}

bool budget_make_room(size_t bytes, Error *error)
{
    const size_t most = BUDGET_PICTURES_MIB * MEBIBYTE;
    if (store.bytes_in_use + store.bytes_unused + bytes > most)
        budget_free_unused();
    return store.bytes_in_use + bytes <= most ||
           error_set(error,
                     "it needs %zu MiB, and %zu of the %d MiB budget for pictures are in use",
                     mebibytes_of(bytes), mebibytes_of(store.bytes_in_use), BUDGET_PICTURES_MIB);
}
