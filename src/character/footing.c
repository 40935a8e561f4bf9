/* Leaving the ground and landing on it, with their events. */
#include "character/character.h"

/* The ground has already carried the body through this tick, so its velocity counts from the next. */
void gait_keep_ground_speed(gait_tick *tick, const gait_motor_state *body)
{
    gait_character_state *state = &tick->state;
    gait_vec3 ground = gait_speed_limited(gait_frame_to_local(&state->frame, body->ground_velocity));
    state->rise += ground.y;
    state->apex_rise = ground.y;
    if (tick->values->platform_momentum) state->momentum = v3_level(ground);
}

static void leave_ground(gait_tick *tick, const gait_motor_state *body, bool launched)
{
    gait_character_state *state = &tick->state;
    if (!launched) state->rise = body->leave_rate;
    gait_keep_ground_speed(tick, body);
    /* On average it left in the middle of the tick. */
    if (!launched && tick->displacement.y <= 0 && gait_is_on_ground_layer(tick, &tick->ground))
        state->coyote = f_max(tick->values->jump_coyote_time - tick->seconds / 2, 0);
}

static void note_take_off(gait_character_state *state, float rise)
{
    gait_vec3 level = v3_add(v3_add(state->walk, state->knock), state->momentum);
    state->take_off_velocity = gait_frame_to_world(&state->frame, v3(level.x, rise, level.z));
}

/* The speed at the moment of contact, which is somewhere within the tick. */
static float landing_speed(const gait_tick *tick, const gait_motor_state *body, float rise_before)
{
    float dropped = -v3_dot(body->moved, body->up);
    float fall = f_sqrt(f_max(rise_before * rise_before + 2 * gait_falling_gravity(tick) * dropped, 0));
    fall = f_min(fall, -tick->state.rise);
    return f_max(fall + v3_dot(body->ground_velocity, body->up), 0);
}

static void land(gait_tick *tick, gait_motor *motor, float rise_before)
{
    const gait_motor_state *body = gait_motor_peek(motor);
    gait_character_state *state = &tick->state;
    if (!gait_intent_has(tick->intent, GAIT_INTENT_TELEPORT))
        gait_motor_add_event(motor, &(gait_event){.type = GAIT_EVENT_LANDED,
                                                  .hit = body->ground,
                                                  .amount = landing_speed(tick, body, rise_before)});
    /* Firm ground replaces the walk in the next tick; on ice, this is the speed it slides in with. */
    state->walk = v3_add(state->walk, state->momentum);
    if (tick->values->platform_momentum)
        state->walk = v3_sub(state->walk, v3_level(gait_frame_to_local(&state->frame, body->ground_velocity)));
    state->momentum = v3(0, 0, 0);
}

void gait_change_footing(gait_tick *tick, gait_motor *motor)
{
    const gait_motor_state *body = gait_motor_peek(motor);
    gait_character_state *state = &tick->state;
    float rise_before = tick->rise_before;
    bool launched = rise_before > 0;
    if (tick->jump_speed > 0)
        gait_motor_add_event(motor,
                             &(gait_event){.type = GAIT_EVENT_JUMPED, .hit = tick->ground, .amount = tick->jump_speed});

    if (body->grounded) {
        if (!tick->grounded || launched) land(tick, motor, rise_before);
        gait_end_arc(state);
        state->jumped = false;
        state->coyote = 0;
        if (gait_is_on_ground_layer(tick, &body->ground)) state->air_jumps_used = 0;
        return;
    }
    if (body->hit_ceiling && tick->displacement.y > 0) {
        float falling = f_min(state->rise, 0);
        gait_end_arc(state);
        state->rise = falling;
    }
    if (tick->grounded) leave_ground(tick, body, launched);
    if (tick->grounded || tick->jump_speed > 0)
        note_take_off(state, launched ? rise_before + state->apex_rise : state->rise);
}
