/* Foot placement for any animation system. The signals to blend by are in gait_pose.
 *
 * These calls are for each drawn frame, and change nothing in the simulation. */
#ifndef GAIT_ANIMATION_H
#define GAIT_ANIMATION_H

#include "character.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Also the `detail` of a footstep event. */
typedef enum gait_side { GAIT_LEFT = 0, GAIT_RIGHT = 1 } gait_side;

/* Where the animation has put the feet, in the world. Arrays are indexed by gait_side. */
typedef struct gait_feet_query {
    uint32_t size;
    float fraction;     /* of the latest tick, as for gait_character_pose; 1 */
    gait_vec3 soles[2]; /* the middle of each; its height is ignored */
    gait_vec3 toes[2];  /* from there to the tip of the toes; zero for a foot of no length */
} gait_feet_query;

typedef struct gait_foot_rest {
    gait_hit ground;    /* GAIT_HIT_NOTHING if there is none in reach */
    gait_vec3 position; /* for the middle of the sole; with no ground, level with the pose's feet */
    gait_vec3 normal;   /* with no ground, up */
    float rise;         /* of `position` above the pose's feet: add it to the animated foot's height */
    float planted;      /* by the stride: 1 while it bears weight or stands, 0 in mid-swing or in the air */
} gait_foot_rest;

typedef struct gait_feet {
    uint32_t size;
    float pelvis_drop; /* how far to lower the pelvis so that the planted feet reach; zero or more */
    gait_foot_rest rests[2];
} gait_feet;

GAIT_API void gait_feet_query_init(gait_feet_query *query, size_t size);
/* Finds where each foot should rest: on walkable ground, short of walls and brinks, and with heel
 * and toes clear of a stair's risers. Results jump from tread to tread, so ease a foot that swings. */
GAIT_API bool gait_character_place_feet(const gait_character *character, const gait_feet_query *query, gait_feet *feet,
                                        gait_error *error);

/* A leg or an arm as it is now, and where it should reach. All in any one space. */
typedef struct gait_limb {
    uint32_t size;
    gait_vec3 root, joint, tip; /* hip, knee and ankle */
    gait_vec3 target;
    gait_vec3 pole; /* the direction for the joint to point in; zero keeps the present bend */
} gait_limb;

typedef struct gait_limb_pose {
    uint32_t size;
    gait_vec3 joint, tip;   /* the tip is as near the target as the bones allow */
    gait_quat upper, lower; /* a bone's new rotation is gait_quat_then(its old one, this) */
} gait_limb_pose;

GAIT_API void gait_limb_init(gait_limb *limb, size_t size);
/* The two-bone solver. Bones keep their lengths, and the joint its hinge. */
GAIT_API bool gait_limb_solve(const gait_limb *limb, gait_limb_pose *pose, gait_error *error);

GAIT_DEFAULTS(gait_feet_query, gait_feet_query_defaults)
GAIT_EMPTY(gait_feet, gait_feet_empty)
GAIT_DEFAULTS(gait_limb, gait_limb_defaults)
GAIT_EMPTY(gait_limb_pose, gait_limb_pose_empty)

#ifdef __cplusplus
}
#endif
#endif
