/* Posing a rig: mixing clips, and finding where its vertices go. */
#ifndef SKIN_ARMATURE_H
#define SKIN_ARMATURE_H

#include "gait/load_rig.h"
#include "render/space.h"

typedef struct armature_joint {
    vec4s parts[3]; /* by gait_rig_property */
} armature_joint;

/* The arrays are stb_ds's. */
typedef struct armature {
    const gait_rig *rig;
    armature_joint *sample, *mix;
    float total_weight;
    mat4s *places; /* of each node */
    mat4s **bones; /* for each mesh, from its vertices through each of its bones */
} armature;

armature_joint armature_rest(const gait_rig *rig, uint32_t node);
vec4s armature_sample(const gait_rig_track *track, float seconds);

void armature_create(armature *bones, const gait_rig *rig);
void armature_free(armature *bones);

/* Adds a moment of a clip to the next pose; null is the rest pose. Weights need not sum to 1. */
void armature_add(armature *bones, const gait_rig_clip *clip, float seconds, float weight);
/* Takes up the mix of what was added, under `frame`, and starts another. */
void armature_pose(armature *bones, mat4s frame);

/* What carries a vertex of an instance's mesh to its place in the pose. */
mat4s armature_carrier(const armature *bones, const gait_model_instance *instance, uint32_t vertex);
vec3s armature_vertex(const armature *bones, const gait_model_instance *instance, uint32_t vertex);

#endif
