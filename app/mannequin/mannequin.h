/* Poses the mannequin to match a character. Nothing here needs OpenGL; figure.h draws the result. */
#ifndef MANNEQUIN_MANNEQUIN_H
#define MANNEQUIN_MANNEQUIN_H

#include "skeleton.h"

/* Start from {0}. */
typedef struct mannequin {
    bool on_guard; /* the caller's to set, as when it is locked on to a target */

    skeleton bones;
    mat4s to_world; /* from the space of the bones and feet */
    foot feet[2];

    cues cues;
    gait_pose last;
    float yaw_lag;    /* degrees by which the figure trails a sudden turn */
    float height_lag; /* and metres, a sudden step */
    float sink;       /* of the hips, so that the legs reach */
    bool started;
} mannequin;

/* Once a frame. `pose` is the character's at `fraction`, and `seconds` is game time. */
void mannequin_update(mannequin *m, const gait_character *character, const gait_pose *pose, float fraction,
                      float seconds);

#endif
