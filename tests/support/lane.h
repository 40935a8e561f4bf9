/* A straight test lane along -Z, built from a side view, and a `plain` character to walk it. The
 * whole lane is turned by an odd angle, so that nothing lines up with an axis. */
#ifndef TESTS_SUPPORT_LANE_H
#define TESTS_SUPPORT_LANE_H

#include "gait/character.h"
#include "math/vec.h"

/* `ahead` is the distance down the lane. */
typedef struct lane_point {
    float ahead, height;
} lane_point;

/* What happened in a walk. Places are in the lane's frame: x across, y up, z ahead. */
typedef struct lane_walk {
    gait_vec3 end;
    float lowest, highest, least_pace, most_pace;
    float last_stir; /* the most that it moved in a tick of the last quarter */
    float stepped;
    int air_ticks, steps;
    bool grounded;
} lane_walk;

typedef struct lane {
    gait_world *world;
    gait_settings *settings;
    gait_character *character;
    gait_quat turn;
    float rate;
} lane;

lane lane_open(float tick_rate);
void lane_close(lane *l);
void lane_set(lane *l, const char *name, double value);
/* A surface through the points, 200 m wide, cut into cells no larger than `cell` near the middle. */
void lane_add_profile(lane *l, const lane_point *points, size_t count, float cell);
gait_shape_id lane_add_box(lane *l, gait_vec3 middle, gait_vec3 size, gait_vec3 angles);
void lane_add_triangles(lane *l, const gait_vec3 *corners, uint32_t count);
void lane_start(lane *l, gait_vec3 feet);
gait_vec3 lane_feet(const lane *l);
/* `heading` is degrees right of ahead. Buttons are held for the first tick only. */
lane_walk lane_go(lane *l, float speed, float heading, float seconds, uint32_t buttons);

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define EACH(name, ...) \
    for (const float name##s[] = {__VA_ARGS__}, *(name) = name##s; (name) < name##s + COUNT_OF(name##s); (name)++)

#endif
