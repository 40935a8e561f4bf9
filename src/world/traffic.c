#include "world/traffic.h"

#include "world/bounds.h"

#define TRAFFIC_SQUARES_PER_METRE 0.25f
/* A query wider than this many squares is better put to the tree. */
enum { WIDEST_TRAFFIC_QUERY = 8 };

typedef struct traffic_span {
    uint32_t first, count;
} traffic_span;

static inline traffic_span traffic_span_of(float low, float high)
{
    int32_t first = grid_cell(low * TRAFFIC_SQUARES_PER_METRE);
    int32_t more = grid_cell(high * TRAFFIC_SQUARES_PER_METRE) - first;
    return (traffic_span){(uint32_t)first, more < 0                   ? 0
                                           : more < GAIT_TRAFFIC_SIDE ? (uint32_t)more + 1
                                                                      : GAIT_TRAFFIC_SIDE};
}

void gait_traffic_count(gait_traffic *traffic, const gait_bounds *leaf, int change)
{
    traffic_span x = traffic_span_of(leaf->low.x, leaf->high.x), z = traffic_span_of(leaf->low.z, leaf->high.z);
    for (uint32_t row = 0; row < z.count; row++)
        for (uint32_t column = 0; column < x.count; column++) {
            uint16_t *count =
                &traffic->counts[(z.first + row) % GAIT_TRAFFIC_SIDE][(x.first + column) % GAIT_TRAFFIC_SIDE];
            /* A square that has lost count stays busy. */
            if (*count < UINT16_MAX) *count = (uint16_t)(*count + change);
        }
}

bool gait_traffic_is_clear(const gait_traffic *traffic, const gait_bounds *box)
{
    traffic_span x = traffic_span_of(box->low.x, box->high.x), z = traffic_span_of(box->low.z, box->high.z);
    if (x.count > WIDEST_TRAFFIC_QUERY || z.count > WIDEST_TRAFFIC_QUERY) return false;
    /* From all four sides inwards, so that a body's box is one predictable round. */
    uint32_t busy = 0, last_row = z.first + z.count - 1, last_column = x.first + x.count - 1;
    for (uint32_t row = 0; 2 * row < z.count; row++)
        for (uint32_t column = 0; 2 * column < x.count; column++) {
            const uint16_t *near_row = traffic->counts[(z.first + row) % GAIT_TRAFFIC_SIDE];
            const uint16_t *far_row = traffic->counts[(last_row - row) % GAIT_TRAFFIC_SIDE];
            uint32_t left = (x.first + column) % GAIT_TRAFFIC_SIDE, right = (last_column - column) % GAIT_TRAFFIC_SIDE;
            busy |= (uint32_t)(near_row[left] | near_row[right] | far_row[left] | far_row[right]);
        }
    return !busy;
}
