/* A user's model, measured, with a motion for every role. It needs no OpenGL. */
#ifndef SKIN_REPERTOIRE_H
#define SKIN_REPERTOIRE_H

#include "choices.h"
#include "motion.h"

typedef struct repertoire {
    gait_rig *rig;
    armature bones;
    bool *shown;        /* for each instance; an stb_ds array */
    mat4s frame;        /* stands the rig on the origin, one unit tall and facing -Z */
    float height;       /* in the file's units */
    float turn;         /* in degrees, from facing +Z */
    const char *mended; /* the name of a joint that the file left frozen, or null */
    motion motions[ROLE_COUNT];
    const char *stand_ins[ROLE_COUNT]; /* what is played for a role that has no clip; else null */
} repertoire;

/* `profile` may be null; `profile_path` is for messages. Call repertoire_free even after a failure. */
bool repertoire_load(repertoire *set, const char *path, const gait_profile *profile, const char *profile_path,
                     gait_error *error);
void repertoire_free(repertoire *set);

/* What was matched, with speeds for a body `height` metres tall. */
void repertoire_print(const repertoire *set, float height, FILE *file);

#endif
