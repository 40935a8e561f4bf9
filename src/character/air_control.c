/* How much say the input has in the air. Code that gives a velocity always has all of it. */
#include "character/character.h"

static bool is_in_mid_flight(const gait_tick *tick)
{
    return !tick->grounded && tick->jump_speed == 0 && !gait_intent_has(tick->intent, GAIT_INTENT_VELOCITY);
}

void gait_latch_steer(gait_tick *tick)
{
    if (is_in_mid_flight(tick) && tick->values->move_air_control == GAIT_MOVE_AIR_CONTROL_LATCHED)
        tick->steer = tick->state.latched;
    else
        tick->state.latched = tick->steer;
}

bool gait_is_committed(const gait_tick *tick)
{
    return tick->values->move_air_control == GAIT_MOVE_AIR_CONTROL_COMMITTED && tick->state.jumped &&
           is_in_mid_flight(tick);
}
