/* The motor as the layers below it use it. */
#ifndef GAIT_MOTOR_INTERNAL_H
#define GAIT_MOTOR_INTERNAL_H

#include "gait/motor.h"
#include "math/vec.h"

typedef struct gait_ledge_request gait_ledge_request;

/* A teleport, a new up and a move, in that order, which happen together or not at all. */
typedef struct gait_motor_request {
    gait_vec3 displacement;
    uint32_t flags; /* gait_move_flags */
    bool teleport, turn_up;
    gait_vec3 position;        /* if `teleport` */
    gait_vec3 up;              /* if `turn_up` */
    float settle;              /* a free move ends by dropping on to any ground that is within this distance */
    gait_ledge_request *ledge; /* or null */
} gait_motor_request;

bool gait_motor_step(gait_motor *motor, const gait_motor_request *request, gait_error *error);

/* Its `position` does not follow a shift of origin until the next move; gait_motor_feet does. */
const gait_motor_state *gait_motor_peek(const gait_motor *motor);
gait_dvec gait_motor_feet(const gait_motor *motor);

/* Starts fetching what a step will read: first the motor, and a little later its cache. */
void gait_motor_prefetch(const gait_motor *motor);
void gait_motor_prefetch_cache(const gait_motor *motor);

enum { GAIT_MOTOR_SPARE_EVENTS = 4 };

/* After each move there is room for GAIT_MOTOR_SPARE_EVENTS more. The key is filled in. */
void gait_motor_add_event(gait_motor *motor, const gait_event *event);

#endif
