/* The cues of the moves that take over the whole body. */
#ifndef MANNEQUIN_STUNTS_H
#define MANNEQUIN_STUNTS_H

#include "posture.h"

/* Start from {0}. */
typedef struct stunts {
    float tuck, back_step, mantle, vault, fly, ladder, guard; /* shares of the motions */
    float progress;                                           /* of the latest dodge or climb */
    uint32_t stance;

    float tumble_left; /* the share of a somersault that is still to be turned */
    bool rolling;      /* that somersault is along the ground */
    float roll_yaw;    /* from the facing to the way that it rolls */

    vec3s ledge_world, normal_world;
    vec3s ledge;      /* in the figure's space */
    float ledge_yaw;  /* of the way on to it */
    float hand_share; /* a low ledge needs no hands */

    float climbed;  /* metres up a ladder, within a cycle */
    float air_time; /* since it last stood or held on */
    float rise;
} stunts;

/* A hand and a foot each move once in this many metres. */
#define LADDER_CYCLE 0.9f

void stunts_follow(stunts *s, const gait_pose *pose, bool on_guard, float scale, float seconds);
/* Call it once the frame's space is known. */
void stunts_place_ledge(stunts *s, mat4s from_world);
/* How far the motions, not the stepper, place the feet. */
float stunts_hold_on_feet(const stunts *s);
/* Whether the feet are off the ground, though the capsule may be on it. */
bool stunts_lift_feet(const stunts *s);

#endif
