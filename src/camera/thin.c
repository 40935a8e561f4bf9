/* Telling a pole from a wall, by its shape alone: a thing is thin if a small loop fits round it. */
#include "camera/camera.h"

/* The loop's size, in widths. It fits a square pole that is touched on a corner. */
#define LOOP_HALF_WIDTH 1.15f
#define LOOP_DEPTH 1.55f
/* It has some thickness, or it would slip along inside a sheet that has none. */
#define LOOP_THICKNESS 0.05f
enum { LOOP_CORNERS = 4, THIN_EXIT_TRIES = 4 };

static bool loop_fits(gait_camera_scene *scene, const gait_hit *hit, gait_vec3 across, gait_dvec *corners)
{
    float width = scene->values->camera_thin_width, thickness = f_min(width, scene->clearance) * LOOP_THICKNESS;
    gait_dvec front = dv_offset(dv_from(hit->point), v3_scale(hit->normal, scene->clearance / 2));
    gait_dvec back = dv_offset(dv_from(hit->point), v3_scale(hit->normal, -width * LOOP_DEPTH));
    gait_vec3 side = v3_scale(across, width * LOOP_HALF_WIDTH);
    corners[0] = dv_offset(back, side);
    corners[1] = dv_offset(back, v3_neg(side));
    corners[2] = dv_offset(front, v3_neg(side));
    corners[3] = dv_offset(front, side);
    for (int i = 0; i < LOOP_CORNERS; i++)
        if (gait_camera_cast(scene, corners[i], corners[(i + 1) % LOOP_CORNERS], thickness, NULL)) return false;
    return true;
}

/* Round an upright pole first, and then round a level beam. */
static bool find_loop(gait_camera_scene *scene, const gait_sight_line *line, const gait_hit *hit, gait_dvec *corners)
{
    gait_vec3 sideways =
        v3_unit_or(v3_cross(line->direction, hit->normal), q_rotate(scene->pose.rotation, v3(1, 0, 0)));
    gait_vec3 level = v3_unit_or(v3_cross(scene->pose.up, hit->normal), sideways);
    return loop_fits(scene, hit, level, corners) || loop_fits(scene, hit, v3_cross(level, hit->normal), corners);
}

/* Being in sight of the loop, it cannot be on the far side of a wall that stands behind the pole. */
static bool is_thin_exit(gait_camera_scene *scene, gait_dvec point, const gait_dvec *corners)
{
    uint32_t touching = 0;
    gait_vec3 centre = gait_within_world(point);
    if (!gait_world_overlap(scene->camera->character->world, centre, centre, scene->clearance, &scene->filter, NULL, 0,
                            &touching, scene->error))
        scene->failed = true;
    if (touching > 0) return false;
    for (int i = 0; i < LOOP_CORNERS; i++)
        if (!gait_camera_cast(scene, corners[i], point, 0, NULL)) return true;
    return false;
}

bool gait_pass_thin(gait_camera_scene *scene, const gait_sight_line *line, const gait_hit *hit, float furthest,
                    float *distance)
{
    gait_dvec corners[LOOP_CORNERS];
    if (scene->values->camera_thin_width == 0 || !find_loop(scene, line, hit, corners)) return false;
    float beyond = *distance, stride = scene->clearance + scene->values->camera_thin_width / 2;
    for (int i = 0; i < THIN_EXIT_TRIES && beyond < furthest; i++) {
        beyond = f_min(beyond + stride, furthest);
        if (!is_thin_exit(scene, gait_sight_point(line, beyond), corners)) continue;
        *distance = beyond;
        return true;
    }
    return false;
}
