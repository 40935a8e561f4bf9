/* Vectors, turns and smoothing. These give the same bits on every platform, so game code that
 * feeds the simulation (a lift's path, say) should use them in place of <math.h>. */
#ifndef GAIT_MATH_H
#define GAIT_MATH_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_vec3 {
    float x, y, z;
} gait_vec3;

/* A rotation. No rotation is {0, 0, 0, 1}. Gait normalises the ones it is given. */
typedef struct gait_quat {
    float x, y, z, w;
} gait_quat;

typedef struct gait_transform {
    gait_vec3 position;
    gait_quat rotation;
} gait_transform;

GAIT_API float gait_sin(float degrees);
GAIT_API float gait_cos(float degrees);
/* In degrees, -180..180; 0 for (0, 0). */
GAIT_API float gait_atan2(float y, float x);
GAIT_API float gait_exp2(float x);
/* The same angle within -180..180. */
GAIT_API float gait_wrap_angle(float degrees);

/* Closes half of the gap to `goal` every `half_life` seconds; at once if that is 0. */
GAIT_API float gait_ease(float value, float goal, float half_life, float seconds);
/* The same for an angle, the short way round. */
GAIT_API float gait_ease_angle(float degrees, float goal, float half_life, float seconds);
/* Advances a critically damped spring that never passes its goal. */
GAIT_API void gait_spring(float *value, float *rate, float goal, float smooth_time, float seconds);

/* The unit vector that a yaw and pitch look along, and the yaw of a vector. */
GAIT_API gait_vec3 gait_direction(float yaw, float pitch);
GAIT_API float gait_yaw_of(gait_vec3 direction);

/* A right-handed turn about `axis`, of any length but zero. A yaw is a turn of -yaw about +Y. */
GAIT_API gait_quat gait_quat_turn(gait_vec3 axis, float degrees);
/* Right-handed turns about the world's X, then Y, then Z. */
GAIT_API gait_quat gait_quat_from_angles(gait_vec3 degrees);
/* Turns -Z to `direction`, of any length, with no roll about +Y: for a camera or a model. */
GAIT_API gait_quat gait_quat_look(gait_vec3 direction);
/* The rotation `first`, and then `second`. */
GAIT_API gait_quat gait_quat_then(gait_quat first, gait_quat second);
GAIT_API gait_vec3 gait_quat_rotate(gait_quat rotation, gait_vec3 vector);

#ifdef __cplusplus
}
#endif
#endif
