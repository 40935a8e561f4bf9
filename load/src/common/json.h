#ifndef LOAD_COMMON_JSON_H
#define LOAD_COMMON_JSON_H

#include <cJSON.h>

#include "common/fail.h"

/* Parses all of a terminated text, which must hold an object. An error gives the line and column. */
cJSON *gait_load_json(const char *text, gait_error *error);

#endif
