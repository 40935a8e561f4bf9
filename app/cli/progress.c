#include "cli/progress.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A load that is over sooner shows nothing. */
#define PATIENCE_SECONDS 0.4
enum { LOOK_NANOSECONDS = 50000000, NANOSECONDS = 1000000000 };
/* A main thread's: importers recurse, and some systems give other threads far less. */
enum { WORK_STACK_BYTES = 8 << 20 };
/* With the words round it, a name this long fits a line of 80. */
enum { LONGEST_NAME = 40, STAGE_BYTES = 96 };

static pthread_mutex_t stage_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t work_ended = PTHREAD_COND_INITIALIZER;
static char current_stage[STAGE_BYTES] = "Loading";

typedef struct job {
    cli_work work;
    void *context;
    gait_error *error;
    bool succeeded, ended;
} job;

void cli_stage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&stage_lock);
    (void)vsnprintf(current_stage, sizeof current_stage, format, arguments);
    for (char *at = current_stage; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7f') *at = '?';
    pthread_mutex_unlock(&stage_lock);
    va_end(arguments);
}

void cli_stage_reading(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *cut = strlen(name) > LONGEST_NAME ? "..." : "";
    while (strlen(name) > LONGEST_NAME || (*name & 0xc0) == 0x80) name++;
    const double megabyte = 1e6;
    struct stat file;
    if (stat(path, &file) == 0 && (double)file.st_size >= megabyte)
        cli_stage("Reading %s%s (%.0f MB)", cut, name, (double)file.st_size / megabyte);
    else
        cli_stage("Reading %s%s", cut, name);
}

static void *do_job(void *context)
{
    job *task = context;
    task->succeeded = task->work(task->context, task->error);
    pthread_mutex_lock(&stage_lock);
    task->ended = true;
    pthread_cond_signal(&work_ended);
    pthread_mutex_unlock(&stage_lock);
    return NULL;
}

static bool start_job(job *task, pthread_t *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    bool started = pthread_attr_setstacksize(&attributes, WORK_STACK_BYTES) == 0 &&
                   pthread_create(thread, &attributes, do_job, task) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a moment. False once the job has ended. */
static bool look_at_job(const job *task, char stage[STAGE_BYTES])
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + LOOK_NANOSECONDS) / NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + LOOK_NANOSECONDS) % NANOSECONDS;
    pthread_mutex_lock(&stage_lock);
    if (!task->ended) pthread_cond_timedwait(&work_ended, &stage_lock, &until);
    bool going = !task->ended;
    memcpy(stage, current_stage, STAGE_BYTES);
    pthread_mutex_unlock(&stage_lock);
    return going;
}

static double steady_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

bool cli_watch_work(cli_work work, void *context, cli_watcher watcher, void *watcher_context, gait_error *error)
{
    job task = {.work = work, .context = context, .error = error};
    pthread_t thread;
    if (!start_job(&task, &thread)) return work(context, error);
    double start = steady_seconds();
    for (char stage[STAGE_BYTES]; look_at_job(&task, stage);) {
        double seconds = steady_seconds() - start;
        if (seconds >= PATIENCE_SECONDS) watcher(watcher_context, stage, seconds);
    }
    pthread_join(thread, NULL);
    return task.succeeded;
}

static void write_to_terminal(void *written, const char *stage, double seconds)
{
    *(bool *)written = true;
    (void)fprintf(stderr, "\r%s: %.1f s\033[K", stage, seconds);
}

bool cli_show_work(cli_work work, void *context, gait_error *error)
{
    const char *terminal = getenv("TERM");
    if (!isatty(STDERR_FILENO) || (terminal && strcmp(terminal, "dumb") == 0)) return work(context, error);
    bool written = false, succeeded = cli_watch_work(work, context, write_to_terminal, &written, error);
    if (written) (void)fputs("\r\033[K", stderr);
    return succeeded;
}
