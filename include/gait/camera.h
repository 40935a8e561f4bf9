/* The camera: follows a character, and is never inside a wall.
 *
 *   each tick    gait_camera_turn -> gait_camera_aim -> gait_character_step -> gait_camera_follow
 *   each frame   gait_camera_view, which changes nothing */
#ifndef GAIT_CAMERA_H
#define GAIT_CAMERA_H

#include "character.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_camera gait_camera;

typedef struct gait_camera_def {
    uint32_t size;
    float aspect;            /* the picture's width over its height; 16 / 9 */
    gait_settings *settings; /* shared, not copied; null for the character's */
} gait_camera_def;

typedef struct gait_look {
    float yaw, pitch; /* degrees right and up */
    float zoom;       /* wheel notches in */
    uint32_t reserved[3];
} gait_look;

typedef struct gait_view {
    uint32_t size;
    float fov; /* vertical, degrees */
    float aspect;
    float near_plane; /* the largest that is sure not to cut into a wall */
    gait_vec3 eye;
    gait_vec3 target;   /* a point straight ahead */
    gait_vec3 up;       /* of the picture: square to the line of sight */
    gait_quat rotation; /* of a camera that looks along -Z */
    float yaw, pitch;
    float matrix[16];           /* from the world to the view; column-major, as OpenGL has it */
    gait_vec3 ray_from, ray_to; /* from the pivot to the camera, after collision */
    bool show_ray;              /* `debug.camera_ray` asks for that to be drawn, in red */
    bool inside_body;           /* the eye is within the capsule: do not draw the body */
    bool reserved[2];
} gait_view;

GAIT_API void gait_camera_def_init(gait_camera_def *def, size_t size);
/* It starts settled, looking where the character faces. `def` may be null. */
GAIT_API gait_camera *gait_camera_create(const gait_character *character, const gait_camera_def *def,
                                         gait_error *error);
GAIT_API void gait_camera_destroy(gait_camera *camera);
GAIT_API bool gait_camera_set_aspect(gait_camera *camera, float aspect, gait_error *error);

/* Applies a tick's look input. */
GAIT_API bool gait_camera_turn(gait_camera *camera, const gait_look *look, gait_error *error);
/* Writes the command's heading and pitch, so that forward is away from the camera. */
GAIT_API bool gait_camera_aim(const gait_camera *camera, gait_command *command, gait_error *error);
/* Advances the rig by one tick, after the character's step. */
GAIT_API bool gait_camera_follow(gait_camera *camera, gait_error *error);

/* The view `fraction` (0..1) of the way through the latest tick. `unused` is look input that no
 * tick has had yet, so that the mouse acts in every frame; it may be null. */
GAIT_API bool gait_camera_view(const gait_camera *camera, float fraction, const gait_look *unused, gait_view *view,
                               gait_error *error);

/* Cuts to this yaw and pitch, as far as the settings allow the pitch. */
GAIT_API bool gait_camera_set_view(gait_camera *camera, float yaw, float pitch, gait_error *error);
/* Drops all lag, and settles in place. */
GAIT_API bool gait_camera_cut(gait_camera *camera, gait_error *error);
/* Shows the game's own camera, which looks along its -Z, is not collided, and sets the heading.
 * Look input is ignored until a null pose hands the view back to the rig. */
GAIT_API bool gait_camera_set_pose(gait_camera *camera, const gait_transform *pose, gait_error *error);

GAIT_DEFAULTS(gait_camera_def, gait_camera_defaults)
GAIT_EMPTY(gait_view, gait_view_empty)

#ifdef __cplusplus
}
#endif
#endif
