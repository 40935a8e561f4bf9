/* A clip as a role plays it, and measuring that from how the body and its soles move.
 * Lengths are in heights of the standing model, with the ground at 0 and -Z ahead. */
#ifndef SKIN_MOTION_H
#define SKIN_MOTION_H

#include "armature.h"

enum { MOTION_STEPS = 96 };

typedef struct motion {
    const gait_rig_clip *clip; /* null is the rest pose */
    float from, to;            /* the part that is played, as shares of the clip; equal to hold a pose */
    float seconds;             /* that it takes, or for a gait, that one stride takes */
    bool loops;
    float strength;                /* under 1, the rest is the idle, or the crouch */
    float height;                  /* of the top of the body */
    vec3s drift[MOTION_STEPS + 1]; /* root motion, through the whole clip */

    /* For a gait. A stride is a step with each foot. */
    float stride, heading; /* its length, and its yaw in radians */
    float strides;         /* in the clip; negative plays it backwards */
    float left_lead;       /* the share of the clip at which the left foot is farthest ahead */

    /* For a jump, as shares of the clip. */
    float take_off, apex, touch_down;
    float deepest, deepest_height; /* where it is lowest with its feet down */
} motion;

typedef struct probe {
    const gait_model_instance *instance;
    uint32_t vertex;
    int side; /* of a sole: -1 left, 1 right */
} probe;

/* A few vertices that speak for the body. The arrays are stb_ds's. */
typedef struct survey {
    armature *bones;
    mat4s frame; /* from the rig to the measure above */
    probe *body, *soles;
    vec3s centre; /* of the standing body */
    float top;    /* of its probes */
} survey;

/* Measures the first pose of `idle`, turned by `yaw` radians, on the instances that `counted` marks.
 * False if it has no height. Call survey_free either way. */
bool survey_create(survey *s, armature *bones, const bool *counted, const gait_rig_clip *idle, float yaw);
void survey_free(survey *s);

typedef enum motion_kind { MOTION_STILL, MOTION_GAIT, MOTION_AIR } motion_kind;

/* A gait whose feet tell nothing has a `stride` of 0. */
motion motion_measure(const survey *s, const gait_rig_clip *clip, motion_kind kind);
vec3s motion_drift(const motion *m, float share);

#endif
