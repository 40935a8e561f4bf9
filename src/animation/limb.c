/* The two-bone solver. */
#include "base/error.h"
#include "base/sized.h"
#include "gait/animation.h"
#include "math/vec.h"

/* Within this sine of a limb's axis, a direction is only rounding and says nothing of the bend. */
#define LIMB_LEAST_BEND 1e-4f
#define LIMB_SHORTEST_BONE 1e-6f

void gait_limb_init(gait_limb *limb, size_t size)
{
    const gait_limb defaults = {0};
    gait_sized_init(limb, size, &defaults, sizeof defaults);
}

static gait_vec3 limb_bend_towards(gait_vec3 direction, gait_vec3 axis, gait_vec3 fallback)
{
    gait_vec3 across = v3_across(v3_unit_or(direction, axis), axis);
    return v3_length(across) > LIMB_LEAST_BEND ? v3_unit_or(v3_across(across, axis), fallback) : fallback;
}

/* Takes a bone to its new direction, and its hinge to the new hinge. */
static gait_quat limb_bone_turn(gait_vec3 bone, gait_vec3 hinge, gait_vec3 new_bone, gait_vec3 new_hinge)
{
    gait_vec3 from = v3_unit_or(bone, hinge), to = v3_unit_or(new_bone, from);
    gait_quat swing = gait_quat_between(from, to);
    gait_vec3 swung = q_rotate(swing, hinge);
    float twist = gait_atan2(v3_dot(v3_cross(swung, new_hinge), to), v3_dot(swung, new_hinge));
    return gait_quat_then(swing, gait_quat_turn(to, twist));
}

static gait_limb_pose limb_solved(const gait_limb *limb)
{
    gait_vec3 upper = v3_sub(limb->joint, limb->root), lower = v3_sub(limb->tip, limb->joint);
    gait_vec3 wanted = v3_sub(limb->target, limb->root);
    float a = v3_length(upper), b = v3_length(lower);
    gait_vec3 axis = v3_unit_or(v3_add(upper, lower), v3_scale(upper, 1 / a)), new_axis = v3_unit_or(wanted, axis);

    gait_vec3 any_bend = limb_bend_towards(v3(0, 0, -1), axis, v3(0, 1, 0));
    gait_vec3 bend = limb_bend_towards(upper, axis, limb_bend_towards(limb->pole, axis, any_bend));
    gait_vec3 new_bend = limb_bend_towards(limb->pole, new_axis, q_rotate(gait_quat_between(axis, new_axis), bend));

    float reach = f_clamp(v3_length(wanted), f_abs(a - b), a + b);
    float along = reach > 0 ? f_clamp((reach + (a - b) * (a + b) / reach) / 2, -a, a) : 0;
    gait_vec3 new_upper = v3_along(v3_scale(new_axis, along), new_bend, f_sqrt((a - along) * (a + along)));
    gait_vec3 span = v3_scale(new_axis, reach);
    gait_vec3 hinge = v3_cross(bend, axis), new_hinge = v3_cross(new_bend, new_axis);
    return (gait_limb_pose){.size = sizeof(gait_limb_pose),
                            .joint = v3_add(limb->root, new_upper),
                            .tip = v3_add(limb->root, span),
                            .upper = limb_bone_turn(upper, hinge, new_upper, new_hinge),
                            .lower = limb_bone_turn(lower, hinge, v3_sub(span, new_upper), new_hinge)};
}

bool gait_limb_solve(const gait_limb *limb, gait_limb_pose *pose, gait_error *error)
{
    gait_limb own = gait_limb_defaults();
    if (!gait_sized_read(&own, sizeof own, limb, GAIT_SIZE_THROUGH(gait_limb, pole), "gait_limb", error) ||
        !gait_check_point(own.root, "root", error) || !gait_check_point(own.joint, "joint", error) ||
        !gait_check_point(own.tip, "tip", error) || !gait_check_point(own.target, "target", error) ||
        !gait_check_point(own.pole, "pole", error))
        return false;
    if (f_min(v3_length(v3_sub(own.joint, own.root)), v3_length(v3_sub(own.tip, own.joint))) < LIMB_SHORTEST_BONE)
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "a bone has no length: the joint is at the root or the tip");
    gait_limb_pose solved = limb_solved(&own);
    return gait_sized_write(pose, &solved, sizeof solved, GAIT_SIZE_THROUGH(gait_limb_pose, lower), "gait_limb_pose",
                            error);
}
