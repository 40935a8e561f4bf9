/* A camera's life, and its tick. */
#include "camera/camera.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "world/nearby.h"

#define NARROWEST_ASPECT 1e-4
#define WIDEST_ASPECT 1e4
/* A view with less of its length level than this looks straight up or down. */
#define LEAST_LEVEL_VIEW 0.01f
/* A lean this small (in sines of half its angle) is over. */
#define LEAST_LEAN 1e-6f

void gait_camera_def_init(gait_camera_def *def, size_t size)
{
    const gait_camera_def defaults = {.aspect = 16.0f / 9};
    gait_sized_init(def, size, &defaults, sizeof defaults);
}

static float standing_height(const gait_character *character)
{
    const gait_values *body = gait_settings_values(character->settings);
    return f_max(body->body_height, 2 * body->body_radius);
}

/* The pull only remembers a wall, so that the camera backs out gently. Each view makes its own
 * sweep, and so it is the view that reports one that fails. */
static void hold_against_walls(gait_camera *camera)
{
    gait_camera_state *now = &camera->now;
    if (now->rig.mode == GAIT_CAMERA_RIG_EYE) {
        now->pull = 0;
        return;
    }
    gait_pose pose;
    gait_dvec feet = gait_pose_at(camera->character, 1, &pose);
    gait_vec3 position =
        q_rotate(now->frame, gait_rig_place(&now->rig, gait_settings_values(camera->settings)).position);
    gait_sight_line line;
    if (gait_camera_sight(camera, feet, &pose, position, 1, &line, NULL)) now->pull = f_max(now->pull, line.blocked);
}

static void settle_camera(gait_camera *camera)
{
    const gait_character *character = camera->character;
    gait_rig rig = camera->now.rig;
    rig.height = gait_motor_peek(character->motor)->height;
    rig.standing = standing_height(character);
    gait_rig_settle(&rig, gait_settings_values(camera->settings));
    camera->now = (gait_camera_state){.rig = rig,
                                      .lean = q_identity(),
                                      .frame = gait_frame_rotation(&character->state.frame, 0),
                                      .up = character->state.frame.up};
    hold_against_walls(camera);
    camera->before = camera->now;
    camera->teleports = character->trail.teleports;
}

static void look_where_it_faces(gait_camera *camera)
{
    camera->now.rig.yaw = camera->character->state.facing;
    camera->now.rig.pitch = gait_settings_values(camera->settings)->camera_pitch;
}

static bool check_aspect(float aspect, gait_error *error)
{
    return gait_check_range(aspect, NARROWEST_ASPECT, WIDEST_ASPECT, "aspect", error);
}

gait_camera *gait_camera_create(const gait_character *character, const gait_camera_def *def, gait_error *error)
{
    gait_camera_def own = gait_camera_defaults();
    if (!gait_check_pointer(character, "character", error) ||
        (def && !gait_sized_read(&own, sizeof own, def, offsetof(gait_camera_def, settings) + sizeof(void *),
                                 "gait_camera_def", error)) ||
        !check_aspect(own.aspect, error))
        return NULL;
    gait_camera *camera = gait_allocate(&gait_world_summary_of(character->world)->allocator, 1, sizeof *camera, error);
    if (!camera) return NULL;
    *camera = (gait_camera){.aspect = own.aspect,
                            .character = character,
                            .settings = gait_settings_retain(own.settings ? own.settings : character->settings)};
    look_where_it_faces(camera);
    settle_camera(camera);
    return camera;
}

void gait_camera_destroy(gait_camera *camera)
{
    if (!camera) return;
    gait_settings_destroy(camera->settings);
    gait_release(&gait_world_summary_of(camera->character->world)->allocator, camera, 1, sizeof *camera);
}

bool gait_camera_set_aspect(gait_camera *camera, float aspect, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !check_aspect(aspect, error)) return false;
    camera->aspect = aspect;
    return true;
}

bool gait_look_check(const gait_look *look, gait_error *error)
{
    return gait_check_pointer(look, "look", error) && gait_check_finite(look->yaw, "look.yaw", error) &&
           gait_check_finite(look->pitch, "look.pitch", error) && gait_check_finite(look->zoom, "look.zoom", error);
}

static void adapt_camera(gait_camera *camera)
{
    const gait_values *values = gait_settings_values(camera->settings);
    bool new_rig = camera->now.rig.mode != values->camera_rig;
    gait_rig_adapt(&camera->now.rig, values);
    if (!new_rig) return;
    camera->now.pull = 0;
    camera->before = camera->now;
}

bool gait_camera_turn(gait_camera *camera, const gait_look *look, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !gait_look_check(look, error)) return false;
    adapt_camera(camera);
    if (camera->posed) return true;
    const gait_values *values = gait_settings_values(camera->settings);
    gait_rig_turn(&camera->now.rig, look, values);
    gait_rig_turn(&camera->before.rig, look, values);
    return true;
}

gait_look gait_camera_posed_angles(const gait_camera *camera, gait_quat rotation)
{
    gait_quat frame = gait_frame_rotation(&camera->character->state.frame, 0);
    gait_quat local = gait_quat_then(rotation, q_inverse(frame));
    gait_vec3 ahead = q_rotate(local, v3(0, 0, -1));
    float level = v3_length(v3_level(ahead));
    /* Seen from straight above, forward is up the screen. */
    gait_vec3 forward = level > LEAST_LEVEL_VIEW ? ahead : v3_scale(q_rotate(local, v3(0, 1, 0)), -ahead.y);
    return (gait_look){.yaw = gait_yaw_of(forward), .pitch = gait_atan2(ahead.y, level)};
}

bool gait_camera_aim(const gait_camera *camera, gait_command *command, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !gait_check_pointer(command, "command", error)) return false;
    const gait_values *values = gait_settings_values(camera->settings);
    gait_rig rig = camera->now.rig;
    gait_rig_adapt(&rig, values);
    gait_look aim =
        camera->posed ? gait_camera_posed_angles(camera, camera->pose_now.rotation)
                      : (gait_look){.yaw = gait_rig_heading(&rig, values), .pitch = gait_rig_place(&rig, values).pitch};
    gait_command rounded = gait_command_make(0, 0, aim.yaw, aim.pitch, 0);
    command->heading = rounded.heading;
    command->pitch = rounded.pitch;
    return true;
}

/* A change of up goes into the lean, so that the view does not move until that eases out. */
static void follow_up(gait_camera_state *state, const gait_carried_frame *carried, float half_life, float seconds)
{
    gait_quat frame = gait_frame_rotation(carried, 0);
    if (!v3_equal(state->up, carried->up)) {
        gait_quat undone = gait_quat_then(frame, q_inverse(gait_quat_between(state->up, carried->up)));
        state->lean = gait_quat_normalize(gait_quat_then(state->lean, gait_quat_then(undone, q_inverse(frame))));
        state->up = carried->up;
    }
    state->lean = gait_quat_blend(state->lean, q_identity(), gait_ease(0, 1, half_life, seconds));
    if (v3_largest(v3(state->lean.x, state->lean.y, state->lean.z)) < LEAST_LEAN) state->lean = q_identity();
    state->frame = gait_quat_then(state->lean, frame);
}

bool gait_camera_follow(gait_camera *camera, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error)) return false;
    const gait_character *character = camera->character;
    const gait_world_summary *world = gait_world_summary_of(character->world);
    const gait_values *values = gait_settings_values(camera->settings);
    adapt_camera(camera);
    camera->tick = world->tick;
    camera->pose_before = camera->pose_now;
    camera->pose_now = camera->pose_next;
    if (camera->teleports != character->trail.teleports) {
        if (character->trail.teleport_faced) look_where_it_faces(camera);
        settle_camera(camera);
        return true;
    }

    gait_camera_state *now = &camera->now;
    camera->before = *now;
    follow_up(now, &character->state.frame, values->camera_up_half_life, world->tick_seconds);
    const gait_motor_state *body = gait_motor_peek(character->motor);
    gait_rig_motion motion = {.height = body->height,
                              .standing = standing_height(character),
                              .step_height = gait_settings_values(character->settings)->body_step_height};
    if (character->trail.tick == world->tick) {
        motion.travel = q_rotate(q_inverse(now->frame), character->trail.travel);
        motion.stepped = body->stepped;
    }
    gait_rig_follow(&now->rig, &motion, values, world->tick_seconds);
    now->pull = gait_ease(now->pull, 0, values->camera_recover_half_life, world->tick_seconds);
    hold_against_walls(camera);
    return true;
}

bool gait_camera_set_view(gait_camera *camera, float yaw, float pitch, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !gait_check_finite(yaw, "yaw", error) ||
        !gait_check_range(pitch, -90, 90, "pitch", error))
        return false;
    camera->now.rig.yaw = gait_wrap_angle(gait_wrap_angle(yaw) - camera->character->state.frame.yaw);
    camera->now.rig.pitch = pitch;
    settle_camera(camera);
    return true;
}

bool gait_camera_cut(gait_camera *camera, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error)) return false;
    adapt_camera(camera);
    settle_camera(camera);
    return true;
}

static bool check_camera_rotation(gait_quat q, gait_error *error)
{
    gait_vec3 axis = v3(q.x, q.y, q.z);
    if (v3_finite(axis) && f_finite(q.w) && !(v3_is_zero(axis) && q.w == 0)) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "pose.rotation is (%g, %g, %g, %g), which is not a rotation",
                     (double)q.x, (double)q.y, (double)q.z, (double)q.w);
}

bool gait_camera_move_pose(gait_camera *camera, const gait_transform *to, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || !gait_check_pointer(to, "pose", error) ||
        !gait_check_point(to->position, "pose.position", error) || !check_camera_rotation(to->rotation, error))
        return false;
    camera->pose_next =
        (gait_own_pose){dv_offset(gait_world_summary_of(camera->character->world)->origin, to->position),
                        gait_quat_normalize(to->rotation)};
    if (!camera->posed) camera->pose_before = camera->pose_now = camera->pose_next;
    camera->posed = true;
    return true;
}

bool gait_camera_set_pose(gait_camera *camera, const gait_transform *pose, gait_error *error)
{
    if (!gait_check_pointer(camera, "camera", error) || (pose && !gait_camera_move_pose(camera, pose, error)))
        return false;
    camera->pose_before = camera->pose_now = camera->pose_next;
    camera->posed = pose != NULL;
    return true;
}
