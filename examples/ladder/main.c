/* Walks up to a house with forward held, and climbs its ladder. */
#include "ladder.h"

#include <stdio.h>

static bool add_block(gait_world *world, float width, float height, float y, float z, gait_error *error)
{
    gait_shape_def box = gait_shape_defaults();
    box.box_size.x = box.box_size.z = width;
    box.box_size.y = height;
    box.transform.position.y = y;
    box.transform.position.z = z;
    return gait_world_add_shape(world, &box, error) != 0;
}

int main(void)
{
    gait_error error = {GAIT_OK, ""};
    gait_world *world = gait_world_create(NULL, &error);
    gait_player_def def = gait_player_defaults();
    def.style = "adventure";
    bool good = world && add_block(world, 40, 1, -0.5f, 0, &error) && add_block(world, 8, 5, 2.5f, -7, &error);
    gait_player *player = good ? gait_player_create(world, &def, &error) : NULL;

    ladder to_roof = {{0, 0, -2.65f}, 5, 0, false};
    gait_input input = gait_input_defaults();
    gait_pose pose = gait_pose_empty();
    input.keys_forward = 1;
    good = player != NULL;
    for (int tick = 1; good && tick <= 240; tick++) {
        good = gait_player_begin_frame(player, &input, NULL, &error) && gait_world_step(world, &error) &&
               ladder_update(&to_roof, player, input.keys_forward, false, 1 / gait_world_tick_rate(world), &error) &&
               gait_player_step(player, &error) && gait_player_end_frame(player, 1, &error) &&
               gait_player_pose(player, &pose);
        const char *place = to_roof.in_use ? "ladder" : pose.feet.y > 1 ? "roof" : "ground";
        if (tick % 30 == 0) printf("%.1f s: on the %s, %.1f m up\n", tick / 60.0, place, pose.feet.y);
    }
    if (!good) (void)fprintf(stderr, "%s\n", error.message);
    gait_player_destroy(player);
    gait_world_destroy(world);
    return good ? 0 : 1;
}
