/* The camera's state, shared by its tick and its frame. */
#ifndef GAIT_CAMERA_INTERNAL_H
#define GAIT_CAMERA_INTERNAL_H

#include "camera/rig.h"
#include "character/pose.h"

/* Plain data with no pointers. */
typedef struct gait_camera_state {
    gait_rig rig;
    gait_quat lean;  /* how far its frame lags the character's after a change of up */
    gait_quat frame; /* from the rig to the world: `lean`, then the character's frame */
    gait_vec3 up;    /* the character's, when last seen */
    float pull;      /* how far walls hold it in */
} gait_camera_state;

typedef struct gait_own_pose {
    gait_dvec position; /* as if the origin had never shifted */
    gait_quat rotation;
} gait_own_pose;

struct gait_camera {
    gait_camera_state before, now; /* at the start and end of the latest tick */
    uint64_t tick;
    uint32_t teleports; /* of the character, when last seen */
    float aspect;

    bool posed; /* the game's own camera is showing */
    gait_own_pose pose_before, pose_now, pose_next;

    const gait_character *character;
    gait_settings *settings;
};

/* The line from the head to where the rig would have the camera. */
typedef struct gait_sight_line {
    gait_dvec head;
    gait_vec3 direction;
    float length;
    float blocked; /* by how much a sphere swept along it falls short */
} gait_sight_line;

/* collide.c */
float gait_camera_clearance(const gait_camera *camera);
/* `position` is relative to the feet, in the world's axes. */
bool gait_camera_sight(const gait_camera *camera, gait_dvec feet, const gait_pose *pose, gait_vec3 position,
                       float fraction, gait_sight_line *line, gait_error *error);

/* camera.c */
bool gait_look_check(const gait_look *look, gait_error *error);
/* The yaw and pitch of the game's own camera, in the character's frame. */
gait_look gait_camera_posed_angles(const gait_camera *camera, gait_quat rotation);

/* view.c: gait_sized_write for a view. */
bool gait_view_write(gait_view *theirs, const gait_view *view, gait_error *error);

/* The nearest point that the world accepts. */
static inline gait_vec3 gait_within_world(gait_dvec point)
{
    const gait_vec3 limit = {GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE};
    return v3_min(v3_max(dv_round(point), v3_neg(limit)), limit);
}

#endif
