/* Each thread owns the same share of every batch, so a character stays in one core's cache from tick
 * to tick. A thread that runs out takes tasks from the far end of the others' shares. */
#include "bench/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

/* Two cache lines, as processors fetch them in pairs. */
#define APART _Alignas(128)
/* About a millisecond of waiting awake: waking a sleeper takes a good part of a tick. */
enum { LOOKS_BEFORE_SLEEP = 4000 };

typedef struct share {
    APART _Atomic uint64_t tasks; /* the end of those that are left, and the first in the low half */
    struct pool *pool;
    pthread_t thread;
} share;

typedef struct pool {
    share shares[BENCH_MOST_THREADS];
    APART atomic_uint unfinished;
    APART atomic_uint batch;
    atomic_bool closing;
    gait_task task; /* read only by a thread that holds one of the batch's tasks */
    void *context;
    uint32_t threads, started;
    pthread_mutex_t lock;
    pthread_cond_t wake;
} pool;

static bool take_task(share *from, bool is_own, uint32_t *task)
{
    uint64_t left = atomic_load(&from->tasks);
    while ((uint32_t)left != left >> 32) {
        *task = is_own ? (uint32_t)left : (uint32_t)(left >> 32) - 1;
        if (atomic_compare_exchange_weak(&from->tasks, &left, is_own ? left + 1 : left - ((uint64_t)1 << 32)))
            return true;
    }
    return false;
}

static void run_tasks(pool *all, uint32_t own)
{
    uint32_t done = 0;
    for (uint32_t i = 0, task = 0; i < all->threads; i++)
        for (; take_task(&all->shares[(own + i) % all->threads], i == 0, &task); done++) all->task(all->context, task);
    if (done) atomic_fetch_sub(&all->unfinished, done);
}

static unsigned await_batch_after(pool *all, unsigned seen)
{
    for (int look = 0; look < LOOKS_BEFORE_SLEEP && all->batch == seen; look++) sched_yield();
    if (all->batch == seen) {
        pthread_mutex_lock(&all->lock);
        while (all->batch == seen) pthread_cond_wait(&all->wake, &all->lock);
        pthread_mutex_unlock(&all->lock);
    }
    return all->batch;
}

static void *work(void *context)
{
    share *own = context;
    pool *all = own->pool;
    for (unsigned seen = await_batch_after(all, 0); !all->closing; seen = await_batch_after(all, seen))
        run_tasks(all, (uint32_t)(own - all->shares));
    return NULL;
}

static void announce_batch(pool *all)
{
    pthread_mutex_lock(&all->lock);
    all->batch++;
    pthread_cond_broadcast(&all->wake);
    pthread_mutex_unlock(&all->lock);
}

/* It waits for the tasks and not for the threads, so one that has no core holds nothing up. */
static void run_batch(void *context, gait_task task, void *task_context, uint32_t count)
{
    pool *all = context;
    all->task = task;
    all->context = task_context;
    all->unfinished = count;
    for (uint64_t i = 0; i < all->threads; i++)
        all->shares[i].tasks = (i + 1) * count / all->threads << 32 | i * count / all->threads;
    announce_batch(all);
    run_tasks(all, 0);
    while (all->unfinished) sched_yield();
}

bool bench_pool_open(gait_jobs *jobs, uint32_t threads, gait_error *error)
{
    pool *all = aligned_alloc(_Alignof(pool), sizeof *all);
    if (!all) return cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
    *all = (pool){.threads = threads, .started = 1};
    pthread_mutex_init(&all->lock, NULL);
    pthread_cond_init(&all->wake, NULL);
    *jobs = (gait_jobs){run_batch, all};
    for (; all->started < threads; all->started++) {
        share *own = &all->shares[all->started];
        own->pool = all;
        int fault = pthread_create(&own->thread, NULL, work, own);
        if (!fault) continue;
        bench_pool_close(jobs);
        return cli_error(error, GAIT_ERROR_LIMIT, "cannot start %u threads: %s", threads, strerror(fault));
    }
    return true;
}

void bench_pool_close(gait_jobs *jobs)
{
    pool *all = jobs->context;
    all->closing = true;
    announce_batch(all);
    for (uint32_t i = 1; i < all->started; i++) pthread_join(all->shares[i].thread, NULL);
    pthread_cond_destroy(&all->wake);
    pthread_mutex_destroy(&all->lock);
    free(all);
}
