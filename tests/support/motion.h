/* Moving shapes and characters about a playground. Each call asserts its success. */
#ifndef TESTS_SUPPORT_MOTION_H
#define TESTS_SUPPORT_MOTION_H

#include "math/vec.h"
#include "support/playground.h"

/* A shape that slides and spins at steady rates. */
typedef struct glider {
    gait_shape_id shape;
    gait_vec3 velocity;
    gait_vec3 spin; /* degrees a second about each axis */
} glider;

gait_transform shape_pose(const gait_world *world, gait_shape_id shape);
/* Orders one tick of its motion. */
void glider_move(gait_world *world, const glider *mover);

gait_intent intent_of_velocity(gait_vec3 velocity);
gait_intent intent_of_teleport(gait_vec3 position);
gait_motor_state body_of(const gait_character *character);
/* In its latest tick. The last is copied to `last`, if given. */
int count_events(const gait_character *character, gait_event_type type, gait_event *last);

#endif
