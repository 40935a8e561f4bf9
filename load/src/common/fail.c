#include "common/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PATH = 4096, LONGEST_PLACE = 200 };

void gait_load_set_error(gait_error *error, gait_error_code code, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    error->code = code;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void gait_load_place_error(gait_error *error, const char *format, ...)
{
    if (!error) return;
    char place[LONGEST_PATH];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    size_t length = strlen(place);
    const char *shown = length > LONGEST_PLACE ? place + length - LONGEST_PLACE : place;
    while (shown > place && (*shown & 0xC0) == 0x80) shown++;
    gait_error cause = *error;
    gait_load_set_error(error, cause.code, "%s%s: %s", shown > place ? "..." : "", shown, cause.message);
}
