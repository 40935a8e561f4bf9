/* The mannequin's bones, and how a posture and two feet place them. */
#ifndef MANNEQUIN_SKELETON_H
#define MANNEQUIN_SKELETON_H

#include "stepper.h"

/* Each bone starts at its joint. At rest the spine's run along +Y, the limbs' along -Y and the feet along -Z. */
#define PELVIS_LENGTH 0.09f
#define WAIST_LENGTH 0.12f
#define CHEST_LENGTH 0.33f
#define NECK_LENGTH 0.07f
#define UPPER_ARM_LENGTH 0.29f
#define FOREARM_LENGTH 0.255f
#define PALM_LENGTH 0.095f
#define THIGH_LENGTH 0.445f
#define SHIN_LENGTH 0.435f
/* From the ankle: down to the sole, back to the heel's edge, and on to the ball of the foot. */
#define ANKLE_HEIGHT 0.08f
#define HEEL_LENGTH 0.055f
#define INSTEP_LENGTH 0.13f

typedef enum spine_bone { BONE_PELVIS, BONE_WAIST, BONE_CHEST, BONE_NECK, BONE_HEAD, SPINE_BONES } spine_bone;

typedef enum limb_bone {
    BONE_UPPER_ARM,
    BONE_FOREARM,
    BONE_PALM,
    BONE_FINGERS,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT,
    BONE_TOES,
    LIMB_BONES
} limb_bone;

typedef struct bone {
    vec3s at;
    versors turn;
} bone;

typedef struct skeleton {
    bone spine[SPINE_BONES];
    bone limbs[2][LIMB_BONES];
} skeleton;

vec3s bone_point(bone b, vec3s local);
/* Raises heels to bring the feet in reach, and returns how far the posture's hips must still sink. */
float skeleton_reach_feet(const posture *p, foot feet[2]);
void skeleton_pose(skeleton *s, const posture *p, const foot feet[2]);
/* Moves it a share of the way, up or down, to where its lowest part touches the ground. */
void skeleton_rest_on_ground(skeleton *s, float share);

#endif
