#include "mend.h"

/* In degrees. */
#define FROZEN_SWING 1.0f
#define LIMB_SWING 30.0f
#define TWIN_TURN 3.0f
#define TWIN_GAP 0.02f /* as a share of their distance from their parent */

static float degrees_between(vec4s a, vec4s b)
{
    return glm_deg(2 * acosf(fminf(fabsf(glms_vec4_dot(a, b)), 1)));
}

static vec4s mirrored(vec4s rotation)
{
    return (vec4s){{rotation.x, -rotation.y, -rotation.z, rotation.w}};
}

static vec4s rest_rotation(const gait_rig *rig, uint32_t node)
{
    return armature_rest(rig, node).parts[GAIT_RIG_ROTATION];
}

/* How far a track turns its joint from where it starts. */
static float swing_of(const gait_rig_track *track)
{
    if (track->property != GAIT_RIG_ROTATION) return 0;
    vec4s first = armature_sample(track, track->keys[0].seconds);
    float widest = 0;
    for (uint32_t i = 1; i < track->key_count; i++)
        widest = fmaxf(widest, degrees_between(first, armature_sample(track, track->keys[i].seconds)));
    return widest;
}

static bool are_twins(const gait_rig *rig, uint32_t a, uint32_t b)
{
    vec3s at = from_gait(rig->rest[a].position), image = from_gait(rig->rest[b].position);
    image.x = -image.x;
    return a != b && gait_model_node_at(rig->model, a)->parent == gait_model_node_at(rig->model, b)->parent &&
           glms_vec3_distance(at, image) < TWIN_GAP * glms_vec3_norm(at) &&
           degrees_between(rest_rotation(rig, a), mirrored(rest_rotation(rig, b))) < TWIN_TURN;
}

/* A limb that is held still on purpose moves in some other clip, or is still all the way down. */
static bool is_frozen_by_mistake(const gait_rig *rig, const gait_rig_clip *gait, uint32_t node)
{
    bool child_swings = false;
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        const gait_rig_clip *clip = gait_rig_clip_at(rig, i);
        for (uint32_t k = 0; k < clip->track_count; k++) {
            const gait_rig_track *track = gait_rig_track_at(clip, k);
            if (track->node == node && swing_of(track) > FROZEN_SWING) return false;
            if (clip == gait && gait_model_node_at(rig->model, track->node)->parent == (int32_t)node)
                child_swings |= swing_of(track) > LIMB_SWING;
        }
    }
    return child_swings;
}

static const gait_rig_track *find_swinging_twin(const gait_rig *rig, const gait_rig_clip *clip, uint32_t node)
{
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_rig_track *track = gait_rig_track_at(clip, i);
        if (are_twins(rig, node, track->node) && swing_of(track) > LIMB_SWING) return track;
    }
    return NULL;
}

const gait_rig_track *mend_find(const gait_rig *rig, const gait_rig_clip *clip)
{
    for (uint32_t i = 0; clip && i < clip->track_count; i++) {
        const gait_rig_track *track = gait_rig_track_at(clip, i);
        if (track->property == GAIT_RIG_ROTATION && track->key_count > 2 && swing_of(track) <= FROZEN_SWING &&
            find_swinging_twin(rig, clip, track->node) && is_frozen_by_mistake(rig, clip, track->node))
            return track;
    }
    return NULL;
}

void mend_track(const gait_rig *rig, const motion *gait, const gait_rig_track *frozen)
{
    const gait_rig_track *twin = find_swinging_twin(rig, gait->clip, frozen->node);
    for (gait_rig_key *key = frozen->keys; key < frozen->keys + frozen->key_count; key++) {
        vec4s rotation = mirrored(armature_sample(twin, fmodf(key->seconds + gait->seconds / 2, gait->clip->seconds)));
        memcpy(key->value, rotation.raw, sizeof key->value);
    }
}
