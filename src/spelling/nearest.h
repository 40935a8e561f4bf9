/* "Did you mean": which name a typing slip was meant to be. This is not public API, but it stands
 * alone so that the loaders and the app can share it. */
#ifndef GAIT_SPELLING_NEAREST_H
#define GAIT_SPELLING_NEAREST_H

#include <stddef.h>

/* Letter case does not matter in a name, and - is _. */
static inline char gait_name_fold(char letter)
{
    if (letter == '-') return '_';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* 0 for no letter in common, and more the more alike they are. */
float gait_name_likeness(const char *typed, size_t typed_length, const char *name);
/* The table has `count` rows of `row_size` bytes, each starting with a `const char *`. Null if it is empty. */
const char *gait_nearest_name(const char *typed, const void *table, size_t count, size_t row_size);

#endif
