/* The loaders' errors and messages. */
#ifndef LOAD_COMMON_FAIL_H
#define LOAD_COMMON_FAIL_H

#include "gait/base.h"

#ifdef __GNUC__
#define LOAD_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define LOAD_PRINTF(format_at)
#endif

#define LOAD_COUNT(array) (sizeof(array) / sizeof *(array))

void gait_load_set_error(gait_error *error, gait_error_code code, const char *format, ...) LOAD_PRINTF(3);
/* Puts "PLACE: " before an error's message. A long place loses its start, so that the cause still fits. */
void gait_load_place_error(gait_error *error, const char *format, ...) LOAD_PRINTF(2);

/* Each is false, for `return LOAD_FAIL(...)`. They are macros so that static analysis sees that too. */
#define LOAD_FAIL(error, ...) (gait_load_set_error(error, __VA_ARGS__), false)
#define LOAD_REFUSE(error, ...) LOAD_FAIL(error, GAIT_ERROR_FORMAT, __VA_ARGS__)
#define LOAD_FAIL_MEMORY(error) LOAD_FAIL(error, GAIT_ERROR_MEMORY, "out of memory")
#define LOAD_FAIL_AT(error, ...) (gait_load_place_error(error, __VA_ARGS__), false)

#endif
