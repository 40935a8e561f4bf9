/* The mannequin's motions. Their numbers are the animation itself, chosen by eye. */
#ifndef MANNEQUIN_MOTIONS_H
#define MANNEQUIN_MOTIONS_H

#include "cues.h"

/* All of them, cross-faded by the cues. */
posture motions_mix(const cues *c);

/* ground_motions.c */
posture motion_idle(const cues *c);
posture motion_walk(const cues *c);
posture motion_run(const cues *c);
posture motion_crouch(const cues *c);
posture motion_crouch_walk(const cues *c);

/* air_motions.c */
posture motion_jump(const cues *c);
posture motion_fall(const cues *c);
void motion_add_landing(posture *p, const cues *c);

#endif
