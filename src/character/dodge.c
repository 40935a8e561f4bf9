/* The dodge: a burst along the ground that covers a set distance in a set time. */
#include "character/moves.h"

/* The pace at the start, as a share of the mean. It falls evenly, to as much below the mean. */
#define DODGE_START_PACE 1.6f
#define DODGE_TURN_HALF_LIFE 0.025f
/* A step back takes this share of dodge.time. */
#define DODGE_BACK_TIME 0.7f

static void start_dodge(gait_tick *tick)
{
    gait_character_state *state = &tick->state;
    const gait_values *values = tick->values;
    bool from_code = gait_intent_has(tick->intent, GAIT_INTENT_VELOCITY);
    gait_move_state move = {
        .stance = GAIT_STANCE_DODGING, .duration = values->dodge_time, .route.run = values->dodge_distance};
    if (from_code && !v3_is_zero(tick->wish)) {
        move.heading = gait_yaw_of(tick->wish) - state->frame.yaw;
    } else if (tick->steer.strength > values->move_threshold) {
        move.heading = tick->heading + gait_atan2(tick->steer.right, tick->steer.forward);
    } else {
        move.heading = state->facing + 180;
        move.backwards = true;
        move.duration *= DODGE_BACK_TIME;
        move.route.run *= values->dodge_back_step;
    }
    if (move.route.run == 0) return;
    move.heading = gait_wrap_angle(move.heading);
    state->move = move;
    state->dodge_wait = move.duration + values->dodge_cooldown - tick->seconds / 2;
}

void gait_try_dodge(gait_tick *tick)
{
    const gait_character_state *state = &tick->state;
    bool has_footing = (tick->grounded && state->rise <= 0) || state->coyote > 0 || tick->values->dodge_in_air;
    if (has_footing && state->dodge_wait <= 0 && !state->move.stance) start_dodge(tick);
}

static float dodge_distance_after(const gait_move_state *move, uint32_t ticks, float seconds)
{
    float t = gait_move_progress(move, (float)ticks * seconds);
    return move->route.run * t * f_lerp(DODGE_START_PACE, 1, t);
}

gait_vec3 gait_dodge(gait_tick *tick)
{
    gait_character_state *state = &tick->state;
    gait_move_state *move = &state->move;
    float from = dodge_distance_after(move, move->ticks, tick->seconds);
    float distance = dodge_distance_after(move, ++move->ticks, tick->seconds) - from;
    gait_vec3 way = gait_direction(state->frame.yaw + move->heading, 0);
    bool strafes =
        tick->values->move_facing == GAIT_MOVE_FACING_VIEW || gait_intent_has(tick->intent, GAIT_INTENT_LOCK);
    if (!strafes) gait_face_the_move(tick, move->backwards ? move->heading + 180 : move->heading, DODGE_TURN_HALF_LIFE);

    gait_vec3 mean = gait_speed_limited(v3_scale(way, distance / tick->seconds));
    state->walk = mean;
    if (!gait_move_is_over(move, tick->seconds)) return mean;
    /* It runs on only as far as the input asks, so that with none it has gone exactly its distance. */
    state->walk = v3_scale(way, f_clamp(v3_dot(tick->wish, way), 0, GAIT_TOP_SPEED));
    return v3_along(mean, state->walk, f_clamp((float)move->ticks - move->duration / tick->seconds, 0, 1));
}
