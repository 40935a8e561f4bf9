/* Text built in a caller's buffer, the same in every locale. */
#ifndef GAIT_BASE_TEXT_H
#define GAIT_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define GAIT_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define GAIT_PRINTF(format_at, first_at)
#endif

/* `length` counts all that was added, even past `capacity`. What fits is always terminated. */
typedef struct gait_text {
    char *buffer;
    size_t capacity, length;
} gait_text;

/* Knows %s, %.*s, %c, %d, %u, %zu, %llu, %% and %g. %g prints whole numbers exactly, and others
 * with the fewest digits that read back as the same float. */
void gait_text_add(gait_text *text, const char *format, ...) GAIT_PRINTF(2, 3);
void gait_text_add_list(gait_text *text, const char *format, va_list arguments);

#endif
