/* A shell in which `gait` is the program at GAIT_COMMAND. */
#ifndef TESTS_CLI_SHELL_H
#define TESTS_CLI_SHELL_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "load/scratch.h"

/* Returns the exit status, and leaves what it printed in the files "out" and "err". */
static inline int shell(const char *script)
{
    char line[2048];
    snprintf(line, sizeof line, "gait() { '%s' \"$@\"; }; { %s; } >out 2>err", GAIT_COMMAND, script);
    int status = system(line);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static inline int count_lines(const char *name)
{
    int count = 0;
    for (const char *at = read_text(name); *at; at++) count += *at == '\n';
    return count;
}

static inline void assert_fails(const char *script, int status, const char *message)
{
    int found = shell(script);
    assert_contains(read_text("err"), message);
    assert_int_equal(found, status);
    assert_int_equal(count_lines("err"), 1);
}

#endif
