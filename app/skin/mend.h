/* An exporter can drop one joint's rotation from every clip, which leaves a character running with a stiff hip. */
#ifndef SKIN_MEND_H
#define SKIN_MEND_H

#include "motion.h"

/* The track of such a joint in a gait's clip, or null. Look in every clip before mending any. */
const gait_rig_track *mend_find(const gait_rig *rig, const gait_rig_clip *clip);
/* Rewrites its keys as the mirror image of its twin's, one step later. */
void mend_track(const gait_rig *rig, const motion *gait, const gait_rig_track *frozen);

#endif
