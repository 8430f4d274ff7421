#include "platform/workers.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/portable.h"
#include "platform/system.h"

#define LONGEST_SPIN_SECONDS 0.001

enum { MOST_THREADS = 64 };

typedef struct {
    SDL_sem *alarm;
    SDL_Thread *threads[MOST_THREADS];
    int thread_count; // besides the caller
    atomic_int next_worker;
    atomic_bool stopping;
    atomic_bool expecting; // jobs are about to be posted

    // Written before `untaken`, and read only by a thread that has taken a job.
    Job *job;
    void *context;
    int count;
    atomic_int untaken, unfinished;
} Pool;

static void take_jobs(Pool *pool, int worker)
{
    for (int left = pool->untaken; left > 0;) {
        if (!atomic_compare_exchange_weak(&pool->untaken, &left, left - 1))
            continue;
        pool->job(pool->context, pool->count - left, worker);
        pool->unfinished--;
        left = pool->untaken;
    }
}

static int work(void *argument)
{
    Pool *pool = argument;
    int worker = ++pool->next_worker;
    while (SDL_SemWait(pool->alarm) == 0 && !pool->stopping) {
        double give_up = system_seconds() + LONGEST_SPIN_SECONDS;
        while (pool->expecting && system_seconds() < give_up)
            thread_yield();
        take_jobs(pool, worker);
    }
    return 0;
}

static void ring(Pool *pool)
{
    for (int i = (int)SDL_SemValue(pool->alarm); i < pool->thread_count; i++)
        SDL_SemPost(pool->alarm);
}

static void wake(void *argument)
{
    Pool *pool = argument;
    pool->expecting = true;
    ring(pool);
}

static void run(void *argument, Job *job, void *context, int count)
{
    Pool *pool = argument;
    pool->job = job;
    pool->context = context;
    pool->count = count;
    pool->unfinished = count;
    pool->untaken = count;
    pool->expecting = false;
    ring(pool); // for any that gave up waiting
    take_jobs(pool, 0);
    for (int spins = 0; pool->unfinished > 0; spins++)
        if (spins > 1 << 16) // its thread has lost its core, and may need this one
            thread_yield();
}

Workers workers_start(int thread_count)
{
    Pool *pool = thread_count > 1 ? calloc(1, sizeof *pool) : NULL;
    if (!pool)
        return (Workers){.worker_count = 1};
    pool->alarm = SDL_CreateSemaphore(0);
    while (pool->alarm && pool->thread_count < min_int(thread_count, MOST_THREADS) - 1 &&
           (pool->threads[pool->thread_count] = SDL_CreateThread(work, "render", pool)))
        pool->thread_count++;
    return (Workers){pool, pool->thread_count + 1, wake, run};
}

void workers_stop(Workers *workers)
{
    Pool *pool = workers->pool;
    if (!pool)
        return;
    pool->stopping = true;
    for (int i = 0; i < pool->thread_count; i++)
        SDL_SemPost(pool->alarm);
    for (int i = 0; i < pool->thread_count; i++)
        SDL_WaitThread(pool->threads[i], NULL);
    SDL_DestroySemaphore(pool->alarm);
    free(pool);
    *workers = (Workers){.worker_count = 1};
}
