#include "skeleton.h"

#define HIP_HALF_WIDTH 0.088f
#define SHOULDER_HALF_WIDTH 0.192f
#define SHOULDER_HEIGHT 0.265f
/* How far the ankle is behind the middle of the sole. */
#define ANKLE_SET_BACK 0.07f
/* A knee never quite locks, as it would snap there. */
#define LEG_REACH (0.995f * (THIGH_LENGTH + SHIN_LENGTH))
#define MOST_SHORTFALL 0.45f
/* A heel goes no higher, and may go there once it has begun to rise by the second angle. */
#define HIGHEST_HEEL 62.0f
#define TIPTOE_ONSET 12.0f
#define TIPTOE_HALVINGS 8
/* Toes straighten as the foot rises this far. */
#define TOE_RELEASE_HEIGHT 0.08f

vec3s bone_point(bone b, vec3s local)
{
    return glms_vec3_add(b.at, glms_quat_rotatev(b.turn, local));
}

static versors bent(versors turn, float degrees, vec3s axis)
{
    return glms_quat_mul(turn, glms_quatv(glm_rad(degrees), axis));
}

static bone child_of(bone parent, vec3s offset, float degrees, vec3s axis)
{
    return (bone){bone_point(parent, offset), bent(parent.turn, degrees, axis)};
}

static void pose_spine(bone spine[SPINE_BONES], const posture *p)
{
    static const float lengths[] = {PELVIS_LENGTH, WAIST_LENGTH, CHEST_LENGTH, NECK_LENGTH};
    versors pelvis = attitude_rotation(p->pelvis), chest = attitude_rotation(p->chest);
    versors head = attitude_rotation(p->head);
    const versors turns[] = {glms_quat_nlerp(pelvis, chest, 0.5f), chest, glms_quat_nlerp(chest, head, 0.5f), head};
    spine[BONE_PELVIS] = (bone){p->hips, pelvis};
    for (int i = 0; i + 1 < SPINE_BONES; i++)
        spine[i + 1] = (bone){bone_point(spine[i], xyz(0, lengths[i], 0)), turns[i]};
}

static void pose_arm(bone limb[LIMB_BONES], bone chest, const posture *p, int side)
{
    const arm_posture *arm = &p->arms[side];
    float sign = side_sign(side);
    bone upper = child_of(chest, xyz(sign * SHOULDER_HALF_WIDTH, SHOULDER_HEIGHT, 0), arm->swing, GLMS_XUP);
    upper.turn = bent(bent(upper.turn, sign * arm->spread, GLMS_ZUP), sign * arm->curl, GLMS_YUP);
    limb[BONE_UPPER_ARM] = upper;
    limb[BONE_FOREARM] = child_of(upper, xyz(0, -UPPER_ARM_LENGTH, 0), arm->elbow, GLMS_XUP);
    limb[BONE_PALM] = child_of(limb[BONE_FOREARM], xyz(0, -FOREARM_LENGTH, 0), -sign * 5, GLMS_ZUP);
    limb[BONE_FINGERS] = child_of(limb[BONE_PALM], xyz(0, -PALM_LENGTH, 0), -sign * (8 + 112 * p->fist), GLMS_ZUP);
}

/* The foot pivots on whichever of its heel and its ball is down, so that point never slips. */
static bone ankle_of(const foot *f)
{
    bone flat = {xyz(f->sole.x, f->sole.y + f->hover, f->sole.z),
                 bent(glms_quat_from_vecs(GLMS_YUP, f->normal), -f->yaw, GLMS_YUP)};
    float pivot = f->heel > 0 ? -INSTEP_LENGTH : HEEL_LENGTH;
    bone rolled = child_of(flat, xyz(0, 0, ANKLE_SET_BACK + pivot), -f->heel, GLMS_XUP);
    return (bone){bone_point(rolled, xyz(0, ANKLE_HEIGHT, -pivot)), rolled.turn};
}

static vec3s hip_of(const posture *p, int side)
{
    return bone_point((bone){p->hips, attitude_rotation(p->pelvis)}, xyz(side_sign(side) * HIP_HALF_WIDTH, 0, 0));
}

static versors versors_of(gait_quat q)
{
    return (versors){{q.x, q.y, q.z, q.w}};
}

static void pose_leg(bone limb[LIMB_BONES], const posture *p, const foot *f, int side)
{
    vec3s hip = hip_of(p, side);
    bone ankle = ankle_of(f);
    vec3s span = glms_vec3_sub(ankle.at, hip);
    /* The knee's hinge lies across the foot and the hips, so the knee points well however high the foot is. */
    float yaw = p->legs[side].splay + 0.6f * gait_wrap_angle(f->yaw - p->legs[side].splay);
    vec3s pole = glms_vec3_cross(yawed(GLMS_XUP, yaw), span);

    gait_limb leg = gait_limb_defaults();
    leg.joint = (gait_vec3){0, -THIGH_LENGTH, 0};
    leg.tip = (gait_vec3){0, -THIGH_LENGTH - SHIN_LENGTH, 0};
    /* The least of bends, which tells the solver where the kneecap is. */
    leg.joint.z = -0.001f;
    leg.target = to_gait(span);
    leg.pole = to_gait(pole);
    gait_limb_pose solved = gait_limb_pose_empty();
    if (!gait_limb_solve(&leg, &solved, NULL)) return;
    limb[BONE_THIGH] = (bone){hip, versors_of(solved.upper)};
    limb[BONE_SHIN] = (bone){glms_vec3_add(hip, from_gait(solved.joint)), versors_of(solved.lower)};
    limb[BONE_FOOT] = (bone){glms_vec3_add(hip, from_gait(solved.tip)), ankle.turn};
    float toes = fmaxf(f->heel, 0) * ramp(f->clearance, TOE_RELEASE_HEIGHT, 0);
    limb[BONE_TOES] = child_of(limb[BONE_FOOT], xyz(0, -ANKLE_HEIGHT, -INSTEP_LENGTH), toes, GLMS_XUP);
}

static float leg_shortfall(const posture *p, const foot *f, int side)
{
    vec3s span = glms_vec3_sub(hip_of(p, side), ankle_of(f).at);
    return span.y - sqrtf(fmaxf(LEG_REACH * LEG_REACH - span.x * span.x - span.z * span.z, 0));
}

/* Raises the heel of a trailing foot no more than it must for the leg to reach. */
static void rise_on_toes(const posture *p, foot *f, int side)
{
    bool trailing = f->planted && f->heel > 0;
    float low = f->heel, high = low + fmaxf(HIGHEST_HEEL - low, 0) * ramp(low, 0, TIPTOE_ONSET);
    f->stretch = 0;
    if (!trailing || leg_shortfall(p, f, side) <= 0) return;
    for (int i = 0; i < TIPTOE_HALVINGS; i++) {
        f->heel = (low + high) / 2;
        *(leg_shortfall(p, f, side) > 0 ? &low : &high) = f->heel;
    }
    f->heel = high;
    if (high > HIGHEST_HEEL - 1) f->stretch = leg_shortfall(p, f, side);
}

float skeleton_reach_feet(const posture *p, foot feet[2])
{
    float most = 0;
    for (int side = 0; side < 2; side++) {
        rise_on_toes(p, &feet[side], side);
        /* The hips make ready for where a swinging foot will land. */
        foot down = feet[side];
        if (!down.planted) down = (foot){.sole = down.to, .normal = down.normal, .yaw = down.yaw};
        most = fmaxf(most, leg_shortfall(p, &down, side) * feet[side].bearing);
    }
    return fminf(most, MOST_SHORTFALL);
}

void skeleton_pose(skeleton *s, const posture *p, const foot feet[2])
{
    pose_spine(s->spine, p);
    for (int side = 0; side < 2; side++) {
        pose_arm(s->limbs[side], s->spine[BONE_CHEST], p, side);
        pose_leg(s->limbs[side], p, &feet[side], side);
    }
}
