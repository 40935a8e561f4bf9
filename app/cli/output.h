/* Output files that appear whole or not at all. */
#ifndef APP_CLI_OUTPUT_H
#define APP_CLI_OUTPUT_H

#include <stdio.h>

#include "gait/base.h"

typedef struct cli_output {
    FILE *file; /* write to this; faults are found on closing */
    const char *name;
    char *target, *draft; /* null when it is written in place, as a pipe or a device is */
} cli_output;

/* A null path, or "-", is standard output. */
bool cli_output_open(cli_output *output, const char *path, gait_error *error);
/* Closes it, and replaces any older file only if every write succeeded. */
bool cli_output_finish(cli_output *output, gait_error *error);
/* Closes it, and leaves any older file as it was. */
void cli_output_abandon(cli_output *output);

/* For a command that only prints: reports any failed write, and returns the exit status. */
int cli_finish_printing(void);

/* Whether two paths, either of which may be null, name one regular file. */
bool cli_same_file(const char *a, const char *b);

#endif
