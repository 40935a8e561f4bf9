/* The README's ten lines, inside the least game that can run them: a floor, and W held for two
 * seconds. It is both C17 and C++17. */
#include <gait/gait.h>
#include <stdio.h>

static const float FLOOR[] = {-50, 0, 50, 50, 0, 50, 0, 0, -50};

/* Stands in for a window's event loop. */
static bool read_devices(gait_input *input)
{
    static int frames_left = 120;
    gait_input_next_frame(input);
    gait_input_set(input, GAIT_ACTION_FORWARD, true);
    return frames_left-- > 0;
}

int main(void)
{
    gait_mesh_def level = gait_mesh_defaults();
    level.vertices = FLOOR;
    level.vertex_count = 3;
    gait_error error = {GAIT_OK, ""};
    gait_input input = gait_input_defaults();
    gait_view view = gait_view_empty();
    gait_pose pose = gait_pose_empty();
    const double frame_seconds = 1.0 / 60;

    /* The ten lines */
    gait_world *world = gait_world_create(NULL, &error);
    gait_world_add_mesh(world, &level, &error);
    gait_player_def def = gait_player_defaults();
    def.style = "souls";
    gait_player *player = gait_player_create(world, &def, &error);
    while (read_devices(&input)) {
        gait_player_update(player, &input, frame_seconds, &error);
        gait_player_view(player, &view); /* eye, target, up, field of view, matrix */
        gait_player_pose(player, &pose); /* feet, facing, blend value, stance */
    }
    /* End of the ten lines */

    gait_player_destroy(player);
    gait_world_destroy(world);
    if (error.code != GAIT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("Walked %.1f m and ended %s, with the camera %.1f m behind.\n", -pose.feet.z,
           pose.grounded ? "on the ground" : "in the air", view.eye.z - pose.feet.z);
    return 0;
}
