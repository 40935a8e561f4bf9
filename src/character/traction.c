/* Level motion: how the ground's grip lets the velocity change, and what walls take from it. */
#include "character/moves.h"

static bool is_slipping(const gait_tick *tick)
{
    return tick->grounded && tick->grip < 1;
}

static gait_vec3 mean_walk(gait_tick *tick)
{
    const gait_values *values = tick->values;
    gait_vec3 *walk = &tick->state.walk;
    bool has_inertia = gait_has_inertia(tick);
    if (is_slipping(tick)) {
        /* Whichever is the weaker, the ground or the legs, sets the rate. */
        float traction = values->move_traction * tick->grip / (1 - tick->grip);
        float legs = v3_is_zero(tick->wish) ? values->move_braking : values->move_acceleration;
        if (!has_inertia || legs == 0 || traction < legs)
            return gait_approach_velocity(walk, tick->wish, traction * tick->seconds);
    }
    if (gait_is_committed(tick)) return *walk;
    return has_inertia ? gait_accelerate(tick, tick->wish) : (*walk = tick->wish);
}

gait_vec3 gait_walk(gait_tick *tick)
{
    gait_vec3 walk = mean_walk(tick);
    return v3_is_zero(tick->to_target) || gait_is_committed(tick) ? walk : gait_circle_target(tick, walk);
}

void gait_move_level(gait_tick *tick, gait_vec3 walk)
{
    gait_character_state *state = &tick->state;
    gait_vec3 knock = state->knock;
    if (tick->grounded && state->rise <= 0)
        knock = gait_approach_velocity(&state->knock, v3(0, 0, 0),
                                       tick->values->move_knock_friction * f_min(tick->grip, 1) * tick->seconds);
    tick->displacement = v3_scale(v3_add(v3_add(walk, knock), state->momentum), tick->seconds);
}

/* Speed that the character does not renew each tick must not go on pressing it against a wall. */
void gait_lose_blocked_speed(gait_tick *tick, const gait_motor *motor)
{
    gait_character_state *state = &tick->state;
    bool has_inertia = gait_has_inertia(tick);
    if (v3_is_zero(state->knock) && v3_is_zero(state->momentum) && !is_slipping(tick) && !has_inertia) return;
    float steepest_floor = gait_cos(tick->values->body_max_slope);
    uint32_t count = 0;
    const gait_event *events = gait_motor_events(motor, &count);
    for (uint32_t i = 0; i < count; i++) {
        gait_vec3 normal = gait_frame_to_local(&state->frame, events[i].hit.normal);
        if (events[i].type != GAIT_EVENT_HIT || f_abs(normal.y) >= steepest_floor) continue;
        gait_vec3 wall = v3_unit_or(v3_level(normal), v3(0, 0, 0));
        state->knock = gait_without_part_into(state->knock, wall);
        state->momentum = gait_without_part_into(state->momentum, wall);
        if (is_slipping(tick) || (has_inertia && v3_dot(tick->wish, wall) >= 0))
            state->walk = gait_without_part_into(state->walk, wall);
    }
}
