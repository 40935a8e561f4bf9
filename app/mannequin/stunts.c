#include "stunts.h"

/* Half-lives. Moves are short, so they come on faster than they go. */
#define STUNT_ONSET 0.02f
#define STUNT_RELEASE 0.055f
#define SLOW_BLEND 0.09f

#define SOMERSAULT_SECONDS 0.5f
/* A dodge within 45 degrees of straight back is a step, unless the body is spinning round to face it. */
#define BACK_STEP_COSINE 0.7f
#define SPINNING_ROUND 360.0f
/* A gain of upward speed this sudden is a jump; any sooner after leaving the ground, it is only a late one. */
#define AIR_JUMP_GAIN 2.0f
#define LATE_JUMP_SECONDS 0.2f
/* The feet are back on the ground for the end of a dodge. */
#define DODGE_TOUCH_DOWN 0.88f

static void fade(float *share, bool on, float seconds)
{
    *share = gait_ease(*share, on, on ? STUNT_ONSET : STUNT_RELEASE, seconds);
}

static bool is_climb(uint32_t stance)
{
    return stance == GAIT_STANCE_MANTLING || stance == GAIT_STANCE_VAULTING;
}

static void follow_dodge(stunts *s, const gait_pose *pose, float seconds)
{
    bool dodging = pose->stance == GAIT_STANCE_DODGING;
    bool began = dodging && (s->stance != GAIT_STANCE_DODGING || pose->progress < s->progress);
    bool backwards = pose->dodge_direction.z > BACK_STEP_COSINE && fabsf(pose->turn_rate) < SPINNING_ROUND;
    if (began) s->rolling = !backwards;
    bool rolls = dodging && s->rolling;
    /* A somersault that is cut short is still finished. */
    s->tumble_left = rolls ? 1 - pose->progress : fmaxf(s->tumble_left - seconds / SOMERSAULT_SECONDS, 0);
    s->roll_yaw = rolls ? gait_yaw_of(pose->dodge_direction) : 0;
    fade(&s->back_step, dodging && !rolls, seconds);
}

static void follow_air_jump(stunts *s, const gait_pose *pose, float seconds)
{
    bool loose = pose->stance == GAIT_STANCE_JUMPING || pose->stance == GAIT_STANCE_FALLING;
    bool kicked = pose->stance == GAIT_STANCE_JUMPING && pose->local_velocity.y > s->rise + AIR_JUMP_GAIN;
    if (kicked && s->air_time > LATE_JUMP_SECONDS && s->tumble_left == 0) {
        s->tumble_left = 1;
        s->rolling = false;
    }
    s->air_time = loose ? s->air_time + seconds : 0;
    s->rise = pose->local_velocity.y;
}

static void follow_climb(stunts *s, const gait_pose *pose, float scale, float seconds)
{
    fade(&s->mantle, pose->stance == GAIT_STANCE_MANTLING, seconds);
    fade(&s->vault, pose->stance == GAIT_STANCE_VAULTING, seconds);
    if (!is_climb(pose->stance)) return;
    s->ledge_world = from_gait(pose->ledge_point);
    s->normal_world = from_gait(pose->ledge_normal);
    float height = glms_vec3_dot(glms_vec3_sub(s->ledge_world, from_gait(pose->feet)), from_gait(pose->up));
    if (!is_climb(s->stance)) s->hand_share = ramp(height / scale, 0.15f, 0.45f);
}

void stunts_follow(stunts *s, const gait_pose *pose, bool on_guard, float scale, float seconds)
{
    follow_dodge(s, pose, seconds);
    follow_air_jump(s, pose, seconds);
    follow_climb(s, pose, scale, seconds);
    fade(&s->tuck, s->tumble_left > (s->rolling ? 0 : 0.3f), seconds);
    fade(&s->ladder, pose->stance == GAIT_STANCE_SCRIPTED && !pose->grounded, seconds);
    s->fly = gait_ease(s->fly, pose->stance == GAIT_STANCE_FLYING, SLOW_BLEND, seconds);
    s->guard = gait_ease(s->guard, on_guard, SLOW_BLEND, seconds);
    s->climbed = fmodf(s->climbed + pose->local_velocity.y * seconds / scale, LADDER_CYCLE);
    if (pose->stance == GAIT_STANCE_DODGING || is_climb(pose->stance)) s->progress = pose->progress;
    s->stance = pose->stance;
}

void stunts_place_ledge(stunts *s, mat4s from_world)
{
    /* Once it has let go, the last posture fades where it was, however far the body goes. */
    if (!is_climb(s->stance)) return;
    s->ledge = glms_mat4_mulv3(from_world, s->ledge_world, 1);
    s->ledge_yaw = gait_yaw_of(to_gait(glms_mat4_mulv3(from_world, glms_vec3_negate(s->normal_world), 0)));
}

float stunts_hold_on_feet(const stunts *s)
{
    return fminf(s->tuck + s->back_step + s->mantle + s->vault + s->ladder, 1);
}

bool stunts_lift_feet(const stunts *s)
{
    if (s->stance == GAIT_STANCE_DODGING) return s->progress < DODGE_TOUCH_DOWN;
    return is_climb(s->stance) || s->stance == GAIT_STANCE_FLYING || s->tumble_left > 1 - DODGE_TOUCH_DOWN;
}
