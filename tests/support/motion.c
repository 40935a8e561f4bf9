#include "support/motion.h"

gait_transform shape_pose(const gait_world *world, gait_shape_id shape)
{
    gait_transform pose;
    assert_true(gait_world_shape_transform(world, shape, 1, &pose, NULL));
    return pose;
}

void glider_move(gait_world *world, const glider *mover)
{
    float seconds = 1 / gait_world_tick_rate(world);
    gait_transform pose = shape_pose(world, mover->shape);
    pose.position = v3_along(pose.position, mover->velocity, seconds);
    pose.rotation = gait_quat_then(pose.rotation, gait_quat_turn(mover->spin, v3_length(mover->spin) * seconds));
    assert_true(gait_world_move_shape(world, mover->shape, &pose, NULL));
}

gait_intent intent_of_velocity(gait_vec3 velocity)
{
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_VELOCITY;
    intent.velocity = velocity;
    return intent;
}

gait_intent intent_of_teleport(gait_vec3 position)
{
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_TELEPORT;
    intent.position = position;
    return intent;
}

gait_motor_state body_of(const gait_character *character)
{
    gait_motor_state state = gait_motor_state_empty();
    assert_true(gait_motor_get_state(gait_character_motor(character), &state, NULL));
    return state;
}

int count_events(const gait_character *character, gait_event_type type, gait_event *last)
{
    return playground_count_events(&(playground){.character = (gait_character *)character}, type, last);
}
