/* Structs that carry their size, so that callers built against any version can pass them.
 * `first_size` is the struct's size when it was first released. */
#ifndef GAIT_BASE_SIZED_H
#define GAIT_BASE_SIZED_H

#include "gait/base.h"

/* The size of a struct up to and including `field`: the way to spell a `first_size`. */
#define GAIT_SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

/* The body of every `..._init`: copies as much of `defaults` as fits, and zeroes any more. */
void gait_sized_init(void *theirs, size_t their_size, const void *defaults, size_t our_size);

/* Copies the caller's struct over `ours`, which holds the defaults. Refuses null, a size too
 * small, and a newer struct that uses fields unknown here. */
bool gait_sized_read(void *ours, size_t our_size, const void *theirs, size_t first_size, const char *type_name,
                     gait_error *error);

/* Fills as much of the caller's struct as it has room for, and keeps its size. */
bool gait_sized_write(void *theirs, const void *ours, size_t our_size, size_t first_size, const char *type_name,
                      gait_error *error);

#endif
