/* Keeping the camera on the head's side of every wall. */
#include "camera/camera.h"

/* A sphere wider than the body could start inside a wall that the body is clear of. */
float gait_camera_clearance(const gait_camera *camera)
{
    return f_min(gait_settings_values(camera->settings)->camera_radius,
                 gait_settings_values(camera->character->settings)->body_radius);
}

bool gait_camera_sight(const gait_camera *camera, gait_dvec feet, const gait_pose *pose, gait_vec3 position,
                       float fraction, gait_sight_line *line, gait_error *error)
{
    gait_vec3 head = v3_scale(pose->up, f_max(pose->height - pose->radius, pose->height / 2));
    gait_vec3 way = v3_sub(position, head);
    *line = (gait_sight_line){dv_offset(feet, head), v3_unit_or(way, pose->up), v3_length(way), 0};

    const gait_values *values = gait_settings_values(camera->settings);
    gait_filter filter = gait_filter_defaults();
    filter.mask = values->camera_mask;
    filter.flags = GAIT_FILTER_SKIP_ONE_WAY | (values->camera_avoid_characters ? GAIT_FILTER_CHARACTERS : 0);
    filter.fraction = fraction;
    filter.ignore_character = gait_motor_key(camera->character->motor);
    gait_hit hit;
    if (!gait_world_cast_sphere(camera->character->world, gait_within_world(line->head),
                                gait_within_world(dv_offset(feet, position)), gait_camera_clearance(camera), &filter,
                                &hit, error))
        return false;
    if (hit.kind != GAIT_HIT_NOTHING) line->blocked = f_max(line->length - hit.distance, 0);
    return true;
}
