#include "armature.h"

#include <stb_ds.h>

void armature_create(armature *bones, const gait_rig *rig)
{
    *bones = (armature){.rig = rig};
    arrsetlen(bones->sample, rig->model->node_count);
    arrsetlen(bones->mix, rig->model->node_count);
    arrsetlen(bones->places, rig->model->node_count);
    for (uint32_t i = 0; i < rig->model->mesh_count; i++) {
        arrput(bones->bones, NULL);
        arrsetlen(bones->bones[i], gait_rig_skin_at(rig, i)->bone_count);
    }
}

void armature_free(armature *bones)
{
    for (size_t i = 0; i < arrlenu(bones->bones); i++) arrfree(bones->bones[i]);
    arrfree(bones->bones);
    arrfree(bones->sample);
    arrfree(bones->mix);
    arrfree(bones->places);
}

/* A rotation is also its negative; mixing needs the one that is the short way round. */
static vec4s nearer_rotation(vec4s rotation, vec4s other)
{
    return glms_vec4_dot(rotation, other) < 0 ? glms_vec4_negate(rotation) : rotation;
}

static vec4s key_value(const gait_rig_key *key)
{
    return (vec4s){{key->value[0], key->value[1], key->value[2], key->value[3]}};
}

vec4s armature_sample(const gait_rig_track *track, float seconds)
{
    uint32_t before = 0, after = track->key_count - 1;
    while (after - before > 1) {
        uint32_t middle = before + (after - before) / 2;
        *(track->keys[middle].seconds <= seconds ? &before : &after) = middle;
    }
    float span = track->keys[after].seconds - track->keys[before].seconds;
    float share = span > 0 ? glm_clamp_zo((seconds - track->keys[before].seconds) / span) : 1;
    vec4s from = key_value(&track->keys[before]), to = key_value(&track->keys[after]);
    if (track->property != GAIT_RIG_ROTATION) return glms_vec4_lerp(from, to, share);
    return glms_vec4_normalize(glms_vec4_lerp(from, nearer_rotation(to, from), share));
}

armature_joint armature_rest(const gait_rig *rig, uint32_t node)
{
    const gait_rig_joint *rest = &rig->rest[node];
    gait_quat q = rest->rotation;
    return (armature_joint){{[GAIT_RIG_POSITION] = glms_vec4(from_gait(rest->position), 0),
                             [GAIT_RIG_ROTATION] = {{q.x, q.y, q.z, q.w}},
                             [GAIT_RIG_SCALE] = glms_vec4(from_gait(rest->scale), 0)}};
}

void armature_add(armature *bones, const gait_rig_clip *clip, float seconds, float weight)
{
    if (weight <= 0) return;
    uint32_t count = bones->rig->model->node_count;
    for (uint32_t i = 0; i < count; i++) bones->sample[i] = armature_rest(bones->rig, i);
    for (uint32_t i = 0; clip && i < clip->track_count; i++) {
        const gait_rig_track *track = gait_rig_track_at(clip, i);
        bones->sample[track->node].parts[track->property] = armature_sample(track, seconds);
    }

    if (bones->total_weight == 0) memset(bones->mix, 0, count * sizeof *bones->mix);
    bones->total_weight += weight;
    for (uint32_t i = 0; i < count; i++) {
        vec4s *sum = bones->mix[i].parts, *parts = bones->sample[i].parts;
        parts[GAIT_RIG_ROTATION] = nearer_rotation(parts[GAIT_RIG_ROTATION], sum[GAIT_RIG_ROTATION]);
        for (int k = 0; k < 3; k++) sum[k] = glms_vec4_add(sum[k], glms_vec4_scale(parts[k], weight));
    }
}

static mat4s joint_matrix(const armature_joint *sum, float total_weight)
{
    vec4s q = glms_vec4_normalize(sum->parts[GAIT_RIG_ROTATION]);
    vec3s position = glms_vec3_divs(glms_vec3(sum->parts[GAIT_RIG_POSITION]), total_weight);
    return glms_scale(matrix_of((gait_transform){to_gait(position), {q.x, q.y, q.z, q.w}}),
                      glms_vec3_divs(glms_vec3(sum->parts[GAIT_RIG_SCALE]), total_weight));
}

void armature_pose(armature *bones, mat4s frame)
{
    const gait_rig *rig = bones->rig;
    if (bones->total_weight == 0) armature_add(bones, NULL, 0, 1);
    frame = glms_mat4_mul(frame, matrix_from(rig->frame));
    for (uint32_t i = 0; i < rig->model->node_count; i++) {
        int32_t parent = gait_model_node_at(rig->model, i)->parent;
        bones->places[i] = glms_mat4_mul(parent < 0 ? frame : bones->places[parent],
                                         joint_matrix(&bones->mix[i], bones->total_weight));
    }
    for (uint32_t mesh = 0; mesh < rig->model->mesh_count; mesh++) {
        for (uint32_t i = 0; i < gait_rig_skin_at(rig, mesh)->bone_count; i++) {
            const gait_rig_bone *bone = &gait_rig_skin_at(rig, mesh)->bones[i];
            bones->bones[mesh][i] = glms_mat4_mul(bones->places[bone->node], matrix_from(bone->bind));
        }
    }
    bones->total_weight = 0;
}

mat4s armature_carrier(const armature *bones, const gait_model_instance *instance, uint32_t vertex)
{
    const gait_rig_weights *pulls = gait_rig_skin_at(bones->rig, instance->mesh)->vertices;
    if (!pulls || pulls[vertex].weights[0] == 0) return bones->places[instance->node];
    mat4s sum = glms_mat4_zero();
    for (int i = 0; i < GAIT_RIG_INFLUENCES && pulls[vertex].weights[i] > 0; i++) {
        const mat4s *bone = &bones->bones[instance->mesh][pulls[vertex].bones[i]];
        for (int k = 0; k < 4; k++) sum.col[k] = glms_vec4_muladds(bone->col[k], pulls[vertex].weights[i], sum.col[k]);
    }
    return sum;
}

vec3s armature_vertex(const armature *bones, const gait_model_instance *instance, uint32_t vertex)
{
    gait_vec3 position = gait_model_mesh_at(bones->rig->model, instance->mesh)->vertices[vertex].position;
    return glms_mat4_mulv3(armature_carrier(bones, instance, vertex), from_gait(position), 1);
}
