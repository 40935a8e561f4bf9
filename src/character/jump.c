/* Jumps and impulses: the ways of being launched. */
#include "character/character.h"

static void start_arc(gait_character_state *state, float rise, float apex_rise)
{
    state->rise = f_clamp(rise, -GAIT_TOP_SPEED, GAIT_TOP_SPEED);
    state->apex_rise = apex_rise;
    state->seeking_apex = rise > apex_rise;
    state->apex_lift = 0;
}

static bool may_jump(const gait_tick *tick)
{
    if (gait_intent_has(tick->intent, GAIT_INTENT_TELEPORT)) return false;
    if (tick->grounded) return (tick->values->body_ground_mask >> tick->ground.layer & 1) != 0;
    return tick->state.air_jumps_used < tick->values->jump_air_jumps;
}

void gait_jump(gait_tick *tick)
{
    if (!(tick->pressed & GAIT_BUTTON_JUMP) || !may_jump(tick)) return;
    tick->jump_speed = f_sqrt(2 * tick->values->move_gravity * tick->values->jump_height);
    if (tick->jump_speed == 0) return;
    if (!tick->grounded) tick->state.air_jumps_used++;
    tick->state.jumped = true;
    start_arc(&tick->state, tick->jump_speed, 0);
}

void gait_take_impulse(gait_tick *tick)
{
    if (v3_is_zero(tick->intent->impulse)) return;
    gait_character_state *state = &tick->state;
    gait_vec3 impulse = gait_frame_to_local(&state->frame, tick->intent->impulse);
    state->knock = gait_speed_limited(v3_add(state->knock, v3_level(impulse)));
    if (impulse.y != 0) start_arc(state, state->rise + impulse.y, state->apex_rise);
}
