/* The camera, and the behaviours that its tick and its frame are made of. */
#ifndef GAIT_CAMERA_INTERNAL_H
#define GAIT_CAMERA_INTERNAL_H

#include "base/memory.h"
#include "camera/state.h"
#include "character/pose.h"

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

    GAIT_LIST(gait_target) targets;
    gait_dvec targets_origin;        /* the world's, when they were given */
    GAIT_LIST(uint64_t) sorted_keys; /* room for checking new targets */

    const gait_character *character;
    gait_settings *settings;
};

/* The character and the world at one moment. Points are in the world's present origin. */
typedef struct gait_camera_scene {
    const gait_camera *camera;
    const gait_values *values;
    gait_pose pose;
    gait_dvec feet, head, origin;
    gait_vec3 velocity; /* the character's own, level and without riding, in the world's axes */
    float seconds;      /* in a tick */
    float clearance;
    gait_filter filter; /* has the moment's fraction */
    gait_error *error;
    bool failed; /* a query did, and found nothing */
} gait_camera_scene;

/* A way for the eye to go. */
typedef struct gait_sight_line {
    gait_dvec from;
    gait_vec3 direction;
    float length;
    float blocked; /* by how much the eye falls short */
} gait_sight_line;

static inline gait_dvec gait_sight_point(const gait_sight_line *line, float distance)
{
    return dv_offset(line->from, v3_scale(line->direction, distance));
}

static inline float gait_sight_reach(const gait_sight_line *line)
{
    return f_max(line->length - line->blocked, 0);
}

/* Rises from 0 to 1 over 0..1, with no corner at either end. */
static inline float gait_smooth_step(float x)
{
    x = f_clamp(x, 0, 1);
    return x * x * (3 - 2 * x);
}

/* collide.c */
gait_camera_scene gait_camera_scene_at(const gait_camera *camera, float fraction, gait_error *error);
/* Whether a sphere hits anything on the way. `hit` may be null. */
bool gait_camera_cast(gait_camera_scene *scene, gait_dvec from, gait_dvec to, float radius, gait_hit *hit);
/* How far the eye gets along `way`, when it goes no further than `held` short of the end. */
gait_sight_line gait_camera_sight(gait_camera_scene *scene, gait_dvec from, gait_vec3 way, float held);
/* The same from the head, or from `head`, to where the rig would have the eye. */
gait_sight_line gait_camera_rig_sight(gait_camera_scene *scene, gait_dvec head, const gait_rig *rig, gait_quat frame,
                                      float held);
/* Where the eye stops on its way, passing through nothing at all. */
gait_dvec gait_camera_slide(gait_camera_scene *scene, gait_dvec from, gait_vec3 way);

/* thin.c */
bool gait_is_thin(gait_camera_scene *scene, gait_vec3 direction, const gait_hit *hit);
/* If what the line hit at `*distance` is thin, moves that on to clear air beyond it, `furthest` at most. */
bool gait_pass_thin(gait_camera_scene *scene, const gait_sight_line *line, const gait_hit *hit, float furthest,
                    float *distance);

/* over.c: the same for a thing that is low enough to see the head over. */
bool gait_is_low(gait_camera_scene *scene, gait_dvec from, gait_vec3 way);
bool gait_pass_over(gait_camera_scene *scene, const gait_sight_line *line, float furthest, float *distance);

/* duck.c */
/* The head is where sweeps start. With a wall warning it rises with the rig, rather than at once with the body. */
void gait_camera_place_head(gait_camera_scene *scene, float rig_height);
/* Whether rising to the body's height would put an overhang between the head and the eye. */
bool gait_stays_ducked(const gait_camera_state *state, const gait_camera_scene *scene);

/* The behaviours, in the order of a tick. One that settles is given no time to ease in. */
void gait_dolly_turn(gait_dolly_state *dolly, float notches, const gait_values *values);
void gait_dolly_follow(gait_camera_state *state, const gait_camera_scene *scene, bool settle);
/* Takes the vertical out of `motion`, if it looks after that. */
void gait_hold_height(gait_camera_state *state, const gait_camera_scene *scene, gait_rig_motion *motion);
void gait_lock_turn(gait_camera *camera, const gait_look *look);
void gait_lock_follow(gait_camera_state *state, gait_camera_scene *scene);
void gait_lock_frame(gait_camera_state *state, const gait_camera_scene *scene);
void gait_swing_behind(gait_camera_state *state, const gait_camera_scene *scene);
void gait_look_ahead(gait_camera_state *state, const gait_camera_scene *scene);
/* The most that the look-ahead can be. */
float gait_look_ahead_limit(const gait_rig *rig, const gait_values *values);
void gait_shoulder_follow(gait_camera_state *state, gait_camera_scene *scene, bool settle);
void gait_heed_walls(gait_camera_state *state, gait_camera_scene *scene);
/* Its energy, as a speed. */
float gait_shake_speed(const gait_shake_state *shake);
gait_shake_state gait_shake_after(gait_shake_state shake, float seconds, const gait_values *values);
void gait_shake_shot(gait_shot *shot, gait_vec3 offset, gait_camera_scene *scene);

/* blend.c */
void gait_blend_begin(gait_camera_state *before, gait_camera_state *now, float seconds, const gait_values *values);
/* Begins one if `camera.rig` has changed and `camera.blend_time` asks for it. */
void gait_blend_to_new_rig(gait_camera_state *before, gait_camera_state *now, const gait_values *values);
void gait_blend_follow(gait_camera_state *state, gait_camera_scene *scene, const gait_shot *goal);
gait_blend_state gait_blend_between(const gait_blend_state *before, const gait_blend_state *now, float fraction);
gait_shot gait_blend_shot(const gait_camera_state *state, gait_camera_scene *scene, const gait_shot *goal);

/* arc.c: the way from one eye to another, bowed out by `bend`. */
gait_vec3 gait_arc_plan(gait_camera_scene *scene, gait_dvec from, gait_dvec to);
gait_dvec gait_arc_point(gait_camera_scene *scene, gait_dvec from, gait_dvec to, gait_vec3 bend, float share);

/* shot.c */
/* What the rig, or the game's own camera, shows. */
gait_shot gait_shot_take(const gait_camera_state *state, gait_camera_scene *scene);
gait_shot gait_shot_keep(gait_shot shot, bool anchored, const gait_camera_state *state, const gait_camera_scene *scene);
gait_shot gait_shot_recall(gait_shot kept, const gait_camera_state *state, const gait_camera_scene *scene);
/* Between a rotation and its yaw and pitch in a frame. */
gait_look gait_shot_angles(gait_quat rotation, gait_quat frame);
gait_quat gait_shot_rotation(float yaw, float pitch, gait_quat frame);

/* camera.c */
bool gait_look_check(const gait_look *look, gait_error *error);
/* Applies look input to one state, as far as it is the player's to turn. */
void gait_camera_look(gait_camera_state *state, const gait_look *look, const gait_values *values);

/* view.c: gait_sized_write for a view. */
bool gait_view_write(gait_view *theirs, const gait_view *view, gait_error *error);

/* The nearest point that the world accepts. */
static inline gait_vec3 gait_within_world(gait_dvec point)
{
    const gait_vec3 limit = {GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE};
    return v3_min(v3_max(dv_round(point), v3_neg(limit)), limit);
}

#endif
