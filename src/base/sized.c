#include "base/sized.h"

#include "base/error.h"

#include <string.h>

/* No struct will grow this large, so a greater size was never set. */
enum { LARGEST_PLAUSIBLE_SIZE = 1024 };

void gait_sized_init(void *theirs, size_t their_size, const void *defaults, size_t our_size)
{
    uint32_t size = (uint32_t)their_size;
    if (!theirs || their_size < sizeof size) return;
    if (their_size > our_size) memset(theirs, 0, their_size);
    memcpy(theirs, defaults, their_size < our_size ? their_size : our_size);
    memcpy(theirs, &size, sizeof size);
}

static bool size_of(const void *theirs, size_t first_size, const char *type_name, uint32_t *size, gait_error *error)
{
    if (!theirs) return gait_fail(error, GAIT_ERROR_ARGUMENT, "the %s is null", type_name);
    memcpy(size, theirs, sizeof *size);
    if (*size >= first_size && *size <= LARGEST_PLAUSIBLE_SIZE) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s.size is %u; start from its _defaults() or _empty() function",
                     type_name, (unsigned)*size);
}

bool gait_sized_read(void *ours, size_t our_size, const void *theirs, size_t first_size, const char *type_name,
                     gait_error *error)
{
    uint32_t size = 0;
    if (!size_of(theirs, first_size, type_name, &size, error)) return false;
    for (size_t i = our_size; i < size; i++)
        if (((const unsigned char *)theirs)[i])
            return gait_fail(error, GAIT_ERROR_ARGUMENT, "the %s uses fields newer than Gait %s", type_name,
                             GAIT_VERSION);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    size = (uint32_t)our_size;
    memcpy(ours, &size, sizeof size);
    return true;
}

bool gait_sized_write(void *theirs, const void *ours, size_t our_size, size_t first_size, const char *type_name,
                      gait_error *error)
{
    uint32_t size = 0;
    if (!size_of(theirs, first_size, type_name, &size, error)) return false;
    gait_sized_init(theirs, size, ours, our_size);
    return true;
}
