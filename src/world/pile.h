/* What a query collects: on its stack while that is enough, and then in its scratch. */
#ifndef GAIT_WORLD_PILE_H
#define GAIT_WORLD_PILE_H

#include "world/nearby.h"

/* Which of a scratch's lists a pile overflows into. */
typedef enum gait_pile_use { GAIT_PILE_FINDS, GAIT_PILE_HOST_BODIES, GAIT_PILE_HOST_PARTS } gait_pile_use;

typedef struct gait_pile {
    void *items;
    size_t count, capacity, item_size;
    const gait_allocator *allocator;
    gait_visit_scratch *scratch;
    gait_pile_use use;
} gait_pile;

#define GAIT_PILE_ON(array, world, scratch, use) \
    ((gait_pile){array, 0, sizeof(array) / sizeof *(array), sizeof *(array), &gait_world_summary_of(world)->allocator, \
                 scratch, use})

/* Room for one more item, or null. */
void *gait_pile_push(gait_pile *pile, gait_error *error);
/* Not stable, so items that `before` cannot tell apart must be interchangeable. */
void gait_pile_sort(gait_pile *pile, bool (*before)(const void *a, const void *b));

#endif
