/* Names as people type them. */
#ifndef GAIT_LOAD_NAMES_H
#define GAIT_LOAD_NAMES_H

#include "gait/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The name most like `typed`, for a "did you mean". The table has `count` rows of `row_size` bytes,
 * each starting with a `const char *`. Null if it is empty. */
GAIT_API const char *gait_nearest_name(const char *typed, const void *table, size_t count, size_t row_size);

#ifdef __cplusplus
}
#endif
#endif
