/* The app's own sections of a profile. A new one is a row in sections.c. */
#ifndef APP_PROFILE_SECTIONS_H
#define APP_PROFILE_SECTIONS_H

#include "gait/profile.h"

#include <stdio.h>

/* Whether every section can be read. A fault's message starts "line N: ". */
bool profile_check_sections(const gait_profile *profile, gait_error *error);
/* Prints each section with its defaults and comments. */
void profile_print_sections(FILE *file);

#endif
