/* Vertical motion, integrated exactly so that an arc is the same at every tick rate. */
#include "character/character.h"

/* Ticks sample the arc and would miss its top, so the nearest sample is lifted to it. */
static float lift_to_apex(gait_character_state *state, float gravity, float seconds)
{
    float before = state->apex_lift, from_apex = state->rise - state->apex_rise;
    state->apex_lift = 0;
    if (state->seeking_apex && gravity > 0 && from_apex <= gravity * seconds / 2) {
        state->seeking_apex = false;
        /* A change of up or of gravity can skip the apex, and then there is none to reach. */
        if (from_apex >= -gravity * seconds) state->apex_lift = from_apex * from_apex / (2 * gravity);
    }
    return state->apex_lift - before;
}

void gait_move_vertical(gait_tick *tick)
{
    gait_character_state *state = &tick->state;
    if (tick->grounded && state->rise <= 0) {
        state->rise = 0;
        return;
    }
    float gravity = tick->values->move_gravity, seconds = tick->seconds;
    float gain = f_clamp(state->rise + tick->values->move_max_fall_speed, 0, gravity * seconds);
    float seconds_gaining = gain < gravity * seconds ? gain / gravity : seconds;
    float height = state->rise * seconds - gain * (seconds - seconds_gaining / 2);
    state->rise -= gain;
    tick->displacement.y = height + lift_to_apex(state, gravity, seconds);
}
