/* The view for one frame. Nothing here feeds back into a tick. */
#include "base/error.h"
#include "base/sized.h"
#include "camera/camera.h"
#include "world/nearby.h"

static gait_camera_state state_between_ticks(const gait_camera *camera, float fraction, const gait_look *unused)
{
    const gait_values *values = gait_settings_values(camera->settings);
    if (camera->tick != gait_world_summary_of(camera->character->world)->tick) fraction = 1;
    gait_camera_state state = camera->now;
    state.rig = gait_rig_blend(&camera->before.rig, &camera->now.rig, fraction);
    state.frame = gait_quat_blend(camera->before.frame, camera->now.frame, fraction);
    state.pull = state.rig.mode == values->camera_rig ? f_lerp(camera->now.pull, camera->before.pull, 1 - fraction) : 0;
    gait_rig_adapt(&state.rig, values);
    if (unused && !camera->posed) gait_rig_turn(&state.rig, unused, values);
    return state;
}

/* The corners of the near plane lie on the sphere that is kept clear. */
static float safe_near_plane(float clearance, float fov, float aspect)
{
    float slope = gait_sin(fov / 2) / gait_cos(fov / 2);
    return clearance / f_sqrt(1 + slope * slope * (1 + aspect * aspect));
}

static bool is_inside_body(gait_vec3 eye, const gait_pose *pose)
{
    gait_vec3 from_feet = v3_sub(eye, pose->feet);
    float along = f_clamp(v3_dot(from_feet, pose->up), pose->radius, pose->height - pose->radius);
    return v3_length(v3_along(from_feet, pose->up, -along)) < pose->radius;
}

/* Fills in what follows from the eye and the rotation. */
static void complete_view(gait_view *view, float target_distance)
{
    gait_vec3 right = q_rotate(view->rotation, v3(1, 0, 0)), back = q_rotate(view->rotation, v3(0, 0, 1));
    view->up = q_rotate(view->rotation, v3(0, 1, 0));
    view->target = v3_along(view->eye, back, -target_distance);
    view->ray_to = view->eye;
    const gait_vec3 rows[3] = {right, view->up, back};
    for (int row = 0; row < 3; row++) {
        view->matrix[row] = rows[row].x;
        view->matrix[4 + row] = rows[row].y;
        view->matrix[8 + row] = rows[row].z;
        view->matrix[12 + row] = -(float)dv_dot(dv_from(rows[row]), dv_from(view->eye));
    }
    view->matrix[15] = 1;
}

static void show_own_camera(const gait_camera *camera, float fraction, gait_view *view)
{
    const gait_world_summary *world = gait_world_summary_of(camera->character->world);
    const gait_own_pose *before = &camera->pose_before, *now = &camera->pose_now;
    if (camera->tick != world->tick) fraction = 1;
    view->eye = dv_between(dv_lerp(now->position, before->position, 1 - fraction), world->origin);
    view->rotation = gait_quat_blend(before->rotation, now->rotation, fraction);
    gait_look angles = gait_camera_posed_angles(camera, view->rotation);
    view->yaw = gait_wrap_angle(angles.yaw + camera->character->state.frame.yaw);
    view->pitch = angles.pitch;
}

bool gait_view_write(gait_view *theirs, const gait_view *view, gait_error *error)
{
    return gait_sized_write(theirs, view, sizeof *view, GAIT_SIZE_THROUGH(gait_view, reserved), "gait_view", error);
}

bool gait_camera_view(const gait_camera *camera, float fraction, const gait_look *unused, gait_view *view,
                      gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !gait_check_range(fraction, 0, 1, "fraction", error) ||
        (unused && !gait_look_check(unused, error)))
        return false;
    const gait_values *values = gait_settings_values(camera->settings);
    gait_camera_state state = state_between_ticks(camera, fraction, unused);
    gait_rig_placement place = gait_rig_place(&state.rig, values);
    gait_pose pose;
    gait_dvec feet = gait_pose_at(camera->character, fraction, &pose);
    gait_view own = {.fov = place.fov,
                     .aspect = camera->aspect,
                     .near_plane = safe_near_plane(gait_camera_clearance(camera), place.fov, camera->aspect),
                     .ray_from = dv_round(dv_offset(feet, q_rotate(state.frame, place.pivot))),
                     .show_ray = values->debug_camera_ray && !camera->posed};

    if (camera->posed) {
        show_own_camera(camera, fraction, &own);
    } else {
        gait_sight_line line;
        if (!gait_camera_sight(camera, feet, &pose, q_rotate(state.frame, place.position), fraction, &line, error))
            return false;
        float reach = f_max(line.length - f_max(state.pull, line.blocked), 0);
        own.eye = dv_round(dv_offset(line.head, v3_scale(line.direction, reach)));
        gait_quat aim = gait_quat_then(gait_quat_turn(v3(1, 0, 0), place.pitch), gait_yaw_rotation(place.yaw));
        own.rotation = gait_quat_then(aim, state.frame);
        own.yaw = gait_wrap_angle(place.yaw + pose.frame_yaw);
        own.pitch = place.pitch;
    }
    /* A first-person eye may trail above the head on stairs, and must not see it from there. */
    own.inside_body = (state.rig.mode == GAIT_CAMERA_RIG_EYE && !camera->posed) || is_inside_body(own.eye, &pose);
    /* A target too near would give a coarse direction far from the origin. */
    complete_view(&own, f_max(values->camera_distance, 1));
    return gait_view_write(view, &own, error);
}
