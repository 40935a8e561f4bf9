/* The project's scenarios, and the gauntlet's if it lies beside the project. */
#ifndef TESTS_REPLAY_EVERY_SCENARIO_H
#define TESTS_REPLAY_EVERY_SCENARIO_H

#include "support/check.h"

#include <glob.h>
#include <unistd.h>

static inline void for_every_scenario(void (*check)(const char *path), bool with_gauntlet)
{
    char here[4096];
    assert_non_null(getcwd(here, sizeof here));
    assert_int_equal(chdir(GAIT_ROOT), 0);
    glob_t found;
    assert_int_equal(glob("tests/scenarios/*.json", 0, NULL, &found), 0);
    assert_int_equal(glob("examples/scenarios/*.json", GLOB_APPEND, NULL, &found), 0);
    if (with_gauntlet) glob("../shared/gauntlet/cases/*/*.json", GLOB_APPEND, NULL, &found);
    assert_int_equal(chdir(here), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char path[1024];
        (void)snprintf(path, sizeof path, "%s/%s", GAIT_ROOT, found.gl_pathv[i]);
        check(path);
    }
    print_message("%zu scenarios\n", found.gl_pathc);
    globfree(&found);
}

#endif
