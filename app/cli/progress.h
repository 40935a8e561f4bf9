/* Long loads: the work runs on a thread of its own, while this one shows how it is going. */
#ifndef APP_CLI_PROGRESS_H
#define APP_CLI_PROGRESS_H

#include "cli/report.h"

typedef bool (*cli_work)(void *context, gait_error *error);
/* Called many times a second, once the work has lasted long enough to be worth showing. */
typedef void (*cli_watcher)(void *context, const char *stage, double seconds);

/* Returns what the work does. One runs at a time, and it must print nothing. */
bool cli_watch_work(cli_work work, void *context, cli_watcher watcher, void *watcher_context, gait_error *error);
/* The same, shown on standard error if that is a terminal, on a line that is wiped afterwards. */
bool cli_show_work(cli_work work, void *context, gait_error *error);

/* The work says what it is doing now. */
void cli_stage(const char *format, ...) CLI_PRINTF(1);
void cli_stage_reading(const char *path);

#endif
