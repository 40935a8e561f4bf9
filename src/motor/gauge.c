#include "motor/gauge.h"

/* Far above rounding at 8 km (half a millimetre), and too thin to see. Tiny bodies get less. */
#define WIDEST_SKIN 0.01f
#define SKIN_SHARE 0.1f
/* So that a slope built at exactly the limit is walkable, whatever its rounding. */
#define SLOPE_ALLOWANCE 0.05f

gait_gauge gait_gauge_of(const gait_values *values, bool crouched, float tick_seconds)
{
    gait_gauge g = {.radius = values->body_radius,
                    .gravity = values->move_gravity,
                    .mass = values->body_mass,
                    .push = values->body_push,
                    .tick_seconds = tick_seconds};
    g.skin = f_min(WIDEST_SKIN, g.radius * SKIN_SHARE);
    g.slop = g.skin / 10;
    g.noise = g.slop / 10;
    g.reach = g.radius + g.skin;
    float height = crouched ? f_min(values->body_crouch_height, values->body_height) : values->body_height;
    g.spine = f_max(height - 2 * g.radius, 0);
    /* Under half the reach, seams are not felt; under the root, a corner between two clear places is
     * never cut by more than the skin. */
    g.stride = f_min(g.reach / 2, f_sqrt(8 * g.reach * g.skin));
    g.most_rise = g.spine + 1.8f * g.radius;
    /* A ledge of exactly the step height is within it, and none is too low to count as floor. A step
     * as high as the body would lift it through whatever is overhead. */
    g.step = f_min(f_max(values->body_step_height, g.skin) + 2 * g.slop, g.spine + 1.5f * g.radius);
    g.snap = f_max(values->body_snap_distance, g.skin) + 2 * g.slop;
    g.perch = values->body_perch * g.radius + g.slop;
    g.slope_cos = gait_cos(values->body_max_slope + SLOPE_ALLOWANCE);
    g.slope_tan = gait_sin(values->body_max_slope + SLOPE_ALLOWANCE) / g.slope_cos;
    return g;
}
