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
#define LEAST_GRIP 0.001f
/* The figure turns as a whole about a point this far up its spine from the hips. */
#define MIDDLE_HEIGHT 0.15f
#define TRUNK_RADIUS 0.125f
#define LIMB_RADIUS 0.04f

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

static versors versors_of(gait_quat q)
{
    return (versors){{q.x, q.y, q.z, q.w}};
}

/* Bends a posed arm until its palm lies on the hold, with the elbow out and back. */
static void reach_for(bone limb[LIMB_BONES], const hand_hold *hold, float sign)
{
    bone *upper = &limb[BONE_UPPER_ARM], *lower = &limb[BONE_FOREARM], *palm = &limb[BONE_PALM];
    gait_limb arm = gait_limb_defaults();
    arm.root = to_gait(upper->at);
    arm.joint = to_gait(lower->at);
    arm.tip = to_gait(palm->at);
    arm.target = to_gait(glms_vec3_lerp(palm->at, hold->at, hold->grip));
    vec3s bend = glms_vec3_normalize(glms_vec3_sub(lower->at, glms_vec3_center(upper->at, palm->at)));
    arm.pole = to_gait(glms_vec3_lerp(bend, xyz(0.7f * sign, -0.2f, 0.7f), hold->grip));
    gait_limb_pose solved = gait_limb_pose_empty();
    if (!gait_limb_solve(&arm, &solved, NULL)) return;
    upper->turn = glms_quat_mul(versors_of(solved.upper), upper->turn);
    *lower = (bone){from_gait(solved.joint), glms_quat_mul(versors_of(solved.lower), lower->turn)};
    versors flat = bent(bent(glms_quatv(glm_rad(-hold->yaw), GLMS_YUP), 90 * sign, GLMS_ZUP), 90, GLMS_XUP);
    *palm = (bone){from_gait(solved.tip),
                   glms_quat_nlerp(glms_quat_mul(versors_of(solved.lower), palm->turn), flat, hold->grip)};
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
    if (p->holds[side].grip > LEAST_GRIP) reach_for(limb, &p->holds[side], sign);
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

static void move_bones(bone *bones, int count, vec3s from, bone to)
{
    for (int i = 0; i < count; i++)
        bones[i] = (bone){bone_point(to, glms_vec3_sub(bones[i].at, from)), glms_quat_mul(to.turn, bones[i].turn)};
}

static void move_skeleton(skeleton *s, vec3s from, bone to)
{
    move_bones(s->spine, SPINE_BONES, from, to);
    for (int side = 0; side < 2; side++) move_bones(s->limbs[side], LIMB_BONES, from, to);
}

void skeleton_rest_on_ground(skeleton *s, float share)
{
    float lowest = bone_point(s->spine[BONE_HEAD], xyz(0, TRUNK_RADIUS, 0)).y - TRUNK_RADIUS;
    for (int i = 0; i < BONE_HEAD; i++) lowest = fminf(lowest, s->spine[i].at.y - TRUNK_RADIUS);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < LIMB_BONES; i++)
            lowest = fminf(lowest, s->limbs[side][i].at.y - (i == BONE_TOES ? 0 : LIMB_RADIUS));
    move_skeleton(s, xyz(0, lowest * share, 0), (bone){GLMS_VEC3_ZERO, GLMS_QUAT_IDENTITY});
}

void skeleton_pose(skeleton *s, const posture *p, const foot feet[2])
{
    pose_spine(s->spine, p);
    for (int side = 0; side < 2; side++) {
        pose_arm(s->limbs[side], s->spine[BONE_CHEST], p, side);
        pose_leg(s->limbs[side], p, &feet[side], side);
    }
    vec3s middle = bone_point(s->spine[BONE_PELVIS], xyz(0, MIDDLE_HEIGHT, 0));
    move_skeleton(s, middle, (bone){middle, attitude_rotation(p->whole)});
}
