/* The motor alone: the game keeps its own velocity, gravity and jump, and Gait moves the capsule.
 * This one walks up six stairs, and jumps when it meets the wall at the top. */
#include <gait/gait.h>
#include <stdio.h>

enum { STAIRS = 6, WALL_TAG = 1, TICKS = 240 };

static void add_box(gait_world *world, gait_vec3 centre, gait_vec3 size, uint32_t tag, gait_error *error)
{
    gait_shape_def box = gait_shape_defaults();
    box.transform.position = centre;
    box.box_size = size;
    box.surface.tag = tag;
    gait_world_add_shape(world, &box, error);
}

static void build_level(gait_world *world, gait_error *error)
{
    const gait_vec3 floor = {0, -0.5f, 0}, floor_size = {20, 1, 20}, wall = {5.5f, 2, 0}, wall_size = {1, 4, 4};
    add_box(world, floor, floor_size, 0, error);
    add_box(world, wall, wall_size, WALL_TAG, error);
    for (int i = 0; i < STAIRS; i++) {
        const gait_vec3 centre = {3 + 0.3f * (float)i, 0.1f + 0.2f * (float)i, 0}, size = {4, 0.2f, 4};
        add_box(world, centre, size, 0, error);
    }
}

int main(void)
{
    gait_error error = {GAIT_OK, ""};
    gait_world *world = gait_world_create(NULL, &error);
    build_level(world, &error);
    gait_motor_def def = gait_motor_defaults();
    gait_motor *motor = gait_motor_create(world, &def, &error);

    const float seconds = 1.0f / 60, gravity = 20, jump_speed = 5;
    gait_vec3 velocity = {2, 0, 0};
    gait_motor_state state = gait_motor_state_empty();
    for (int tick = 0; tick < TICKS; tick++) {
        velocity.y -= gravity * seconds;
        gait_vec3 displacement = {velocity.x * seconds, velocity.y * seconds, velocity.z * seconds};
        if (!gait_world_step(world, &error) || !gait_motor_move(motor, displacement, 0, &error)) break;
        gait_motor_get_state(motor, &state, &error);
        if (state.grounded || state.hit_ceiling) velocity.y = 0;

        uint32_t count = 0;
        const gait_event *events = gait_motor_events(motor, &count);
        for (uint32_t i = 0; i < count; i++) {
            if (events[i].type != GAIT_EVENT_HIT || events[i].hit.tag != WALL_TAG) continue;
            printf("Met the wall %.1f m up.\n", state.position.y);
            velocity.x = 0;
            velocity.y = jump_speed;
        }
    }
    printf("Ended %s, %.1f m up.\n", state.grounded ? "on the ground" : "in the air", state.position.y);

    gait_motor_destroy(motor);
    gait_world_destroy(world);
    if (error.code != GAIT_OK) fprintf(stderr, "%s\n", error.message);
    return error.code != GAIT_OK;
}
