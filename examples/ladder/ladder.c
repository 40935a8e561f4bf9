#include "ladder.h"

static const float CLIMB_SPEED = 2, GRAB_DISTANCE = 0.3f, GRAB_ANGLE = 50, PUSH_OFF_SPEED = 3;
/* The feet go this far above the floor at the top, and then this far over it. */
static const float CLEARANCE = 0.02f, STEP_OFF = 0.6f;

static float within(float value, float limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

static bool release(ladder *l, gait_player *player, float push, gait_error *error)
{
    gait_intent intent = gait_intent_defaults();
    l->in_use = false;
    if (!gait_player_direct(player, &intent, error)) return false;
    intent.impulse = gait_direction(l->yaw, 0);
    intent.impulse.x *= -push;
    intent.impulse.z *= -push;
    return gait_player_direct(player, &intent, error);
}

bool ladder_update(ladder *l, gait_player *player, float forward, bool let_go, float tick_seconds, gait_error *error)
{
    gait_pose pose = gait_pose_empty();
    if (!gait_character_pose(gait_player_character(player), 1, &pose, error)) return false;
    const gait_vec3 ahead = gait_direction(l->yaw, 0);
    const float x = pose.feet.x - l->foot.x, z = pose.feet.z - l->foot.z, climbed = pose.feet.y - l->foot.y;

    if (!l->in_use) {
        float turn = gait_wrap_angle(pose.facing - l->yaw);
        l->in_use = forward > 0 && !let_go && x * x + z * z < GRAB_DISTANCE * GRAB_DISTANCE &&
                    within(turn, GRAB_ANGLE) == turn && climbed > -GRAB_DISTANCE && climbed < l->height;
        if (!l->in_use) return true;
    }
    if (let_go) return release(l, player, PUSH_OFF_SPEED, error);
    if (x * ahead.x + z * ahead.z > STEP_OFF || (pose.grounded && forward < 0)) return release(l, player, 0, error);

    /* The motor still collides, so a hatch that is shut simply stops the climb. */
    const float reach = CLIMB_SPEED * tick_seconds, rise = forward * reach, left = l->height + CLEARANCE - climbed;
    const bool at_top = climbed > l->height;
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_ROOT_MOTION | GAIT_INTENT_NO_GRAVITY | GAIT_INTENT_NO_SNAP | GAIT_INTENT_FACING;
    intent.facing = gait_ease_angle(pose.facing, l->yaw, 0.05f, tick_seconds);
    intent.root_motion.x = at_top ? ahead.x * reach : within(-x, reach);
    intent.root_motion.y = at_top ? 0 : rise < left ? rise : left;
    intent.root_motion.z = at_top ? ahead.z * reach : within(-z, reach);
    return gait_player_direct(player, &intent, error);
}
