/* Where a crowd starts. */
#ifndef BENCH_STARTS_H
#define BENCH_STARTS_H

#include "bench/site.h"

/* Points spread by area over floor of at most 40 degrees, each with room for the body and not
 * inside a closed solid. Free the result. GAIT_ERROR_NOT_FOUND if there is no such floor. */
gait_vec3 *bench_find_starts(const bench_site *site, uint32_t count, uint32_t seed, gait_error *error);

#endif
