/* What a clip can be used for, and telling that from its name. */
#ifndef SKIN_ROLES_H
#define SKIN_ROLES_H

#include "gait/load_rig.h"

typedef enum clip_role {
    ROLE_IDLE,
    ROLE_WALK,
    ROLE_RUN,
    ROLE_WALK_BACK,
    ROLE_RUN_BACK,
    ROLE_WALK_LEFT,
    ROLE_RUN_LEFT,
    ROLE_WALK_RIGHT,
    ROLE_RUN_RIGHT,
    ROLE_CROUCH_WALK,
    ROLE_CROUCH,
    ROLE_JUMP,
    ROLE_FALL,
    ROLE_LAND,
    ROLE_DODGE,
    ROLE_MANTLE,
    ROLE_COUNT
} clip_role;

/* As a profile spells them. */
extern const char *const ROLE_NAMES[ROLE_COUNT];

static inline bool role_has_strides(int role)
{
    return role >= ROLE_WALK && role <= ROLE_CROUCH_WALK;
}

/* How badly a name suits a role: 0 is perfectly, and ROLE_UNSUITED not at all. */
enum { ROLE_UNSUITED = 1000000 };
int role_misfit(clip_role role, const char *name);

/* The clip whose name suits the role best, or null. */
const gait_rig_clip *role_find_clip(clip_role role, const gait_rig *rig);

#endif
