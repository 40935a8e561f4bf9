/* Every key, button and stick that can be bound, as a number and by name. */
#ifndef PLAY_CONTROL_NAMES_H
#define PLAY_CONTROL_NAMES_H

#include <stdbool.h>

/* Keys come first, as SDL's scancodes. */
enum {
    CONTROL_NONE = 0,
    CONTROL_FIRST_MOUSE = 512, /* left, middle, right, 4, 5 */
    CONTROL_WHEEL_UP = CONTROL_FIRST_MOUSE + 5,
    CONTROL_WHEEL_DOWN,
    CONTROL_FIRST_PAD, /* in SDL's order */
    CONTROL_LEFT_TRIGGER = CONTROL_FIRST_PAD + 21,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_LEFT_STICK,
    CONTROL_RIGHT_STICK,
    CONTROL_COUNT
};

static inline bool control_is_on_pad(int control)
{
    return control >= CONTROL_FIRST_PAD;
}

static inline bool control_is_stick(int control)
{
    return control >= CONTROL_LEFT_STICK;
}

/* Safe to write in a profile. Empty for a number that is no control. */
const char *control_name(int control);
/* Takes common spellings too. CONTROL_NONE if there is no such control. */
int control_find(const char *typed);
/* The name most like one that was not found. */
const char *control_suggest(const char *typed);

/* Whether two names differ only in letter case and in what separates their words. */
bool control_names_match(const char *a, const char *b);

#endif
