/* Filling in a caller's gait_error, with no help from stdio or the locale. */
#ifndef GAIT_BASE_ERROR_H
#define GAIT_BASE_ERROR_H

#include "base/text.h"
#include "gait/math.h"

/* Always returns false, so that `return gait_fail(...)` reads well. The format is gait_text_add's. */
bool gait_fail(gait_error *error, gait_error_code code, const char *format, ...) GAIT_PRINTF(3, 4);
bool gait_fail_memory(gait_error *error);

/* Each returns true, or fails with a message that calls the value `name`. */
bool gait_check_pointer(const void *pointer, const char *name, gait_error *error);
bool gait_check_finite(double value, const char *name, gait_error *error);
bool gait_check_range(double value, double low, double high, const char *name, gait_error *error);
/* Finite, and within GAIT_MAX_COORDINATE on each axis. */
bool gait_check_point(gait_vec3 point, const char *name, gait_error *error);
/* Finite and not zero; `*unit` gets it normalised. */
bool gait_check_direction(gait_vec3 direction, const char *name, gait_vec3 *unit, gait_error *error);

#endif
