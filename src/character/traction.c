/* Level motion: how the ground's grip lets the velocity change, and what walls take from it. */
#include "character/character.h"

/* Takes `velocity` towards `goal` by at most `reach`, at an even rate. Returns its mean over the
 * tick, so that the distance covered is the same at every tick rate. */
static gait_vec3 approach_velocity(gait_vec3 *velocity, gait_vec3 goal, float reach)
{
    gait_vec3 from = *velocity;
    if (v3_equal(from, goal)) return goal;
    float gap = v3_length(v3_sub(goal, from));
    if (reach < gap) {
        *velocity = v3_lerp(from, goal, reach / gap);
        return v3_lerp(from, *velocity, 0.5f);
    }
    *velocity = goal;
    return reach > 0 ? v3_lerp(goal, from, gap / reach / 2) : goal;
}

static bool is_slipping(const gait_tick *tick)
{
    return tick->grounded && tick->grip < 1;
}

static gait_vec3 mean_walk(gait_tick *tick, gait_vec3 wish)
{
    gait_vec3 *walk = &tick->state.walk;
    if (is_slipping(tick))
        return approach_velocity(walk, wish,
                                 tick->values->move_traction * tick->grip / (1 - tick->grip) * tick->seconds);
    if (!gait_is_committed(tick)) *walk = wish;
    return *walk;
}

void gait_move_level(gait_tick *tick, gait_vec3 wish)
{
    gait_character_state *state = &tick->state;
    gait_vec3 walk = mean_walk(tick, gait_speed_limited(wish)), knock = state->knock;
    if (tick->grounded && state->rise <= 0)
        knock = approach_velocity(&state->knock, v3(0, 0, 0),
                                  tick->values->move_knock_friction * f_min(tick->grip, 1) * tick->seconds);
    tick->displacement = v3_scale(v3_add(v3_add(walk, knock), state->momentum), tick->seconds);
}

static gait_vec3 without_part_into(gait_vec3 velocity, gait_vec3 wall)
{
    return v3_dot(velocity, wall) < 0 ? v3_across(velocity, wall) : velocity;
}

/* Speed that the character does not renew each tick must not go on pressing it against a wall. */
void gait_lose_blocked_speed(gait_tick *tick, const gait_motor *motor)
{
    gait_character_state *state = &tick->state;
    if (v3_is_zero(state->knock) && v3_is_zero(state->momentum) && !is_slipping(tick)) return;
    float steepest_floor = gait_cos(tick->values->body_max_slope);
    uint32_t count = 0;
    const gait_event *events = gait_motor_events(motor, &count);
    for (uint32_t i = 0; i < count; i++) {
        gait_vec3 normal = gait_frame_to_local(&state->frame, events[i].hit.normal);
        if (events[i].type != GAIT_EVENT_HIT || f_abs(normal.y) >= steepest_floor) continue;
        gait_vec3 wall = v3_unit_or(v3_level(normal), v3(0, 0, 0));
        state->knock = without_part_into(state->knock, wall);
        state->momentum = without_part_into(state->momentum, wall);
        if (is_slipping(tick)) state->walk = without_part_into(state->walk, wall);
    }
}
