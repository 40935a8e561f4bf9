/* Stairs.cs in C, to try the Windows library where there is no C# runtime. It prints the same hash. */
#include <gait/gait.h>
#include <inttypes.h>
#include <stdio.h>

static bool add_box(gait_world *world, gait_vec3 size, gait_vec3 at, gait_error *error)
{
    gait_shape_def box = gait_shape_defaults();
    box.box_size = size;
    box.transform.position = at;
    return gait_world_add_shape(world, &box, error) != 0;
}

static gait_player *set_stage(gait_world *world, gait_error *error)
{
    if (!add_box(world, (gait_vec3){40, 1, 40}, (gait_vec3){0, -0.5f, 0}, error)) return NULL;
    for (int i = 1; i <= 5; i++) {
        gait_vec3 at = {0, 0.25f * (float)i - 0.125f, -6 - 0.5f * (float)i};
        if (!add_box(world, (gait_vec3){4, 0.25f, 10}, at, error)) return NULL;
    }
    gait_player_def def = gait_player_defaults();
    def.style = "souls";
    return gait_player_create(world, &def, error);
}

int main(void)
{
    gait_error error;
    gait_world *world = gait_world_create(NULL, &error);
    gait_player *player = world ? set_stage(world, &error) : NULL;
    bool going = player && gait_settings_set(gait_player_settings(player), "move.speed", 3, &error);
    gait_input input = gait_input_defaults();
    gait_input_set(&input, GAIT_ACTION_FORWARD, true);
    for (int frame = 0; going && frame < 120; frame++) {
        going = gait_player_update(player, &input, 1.0 / 60, &error);
        gait_input_next_frame(&input);
    }
    if (going)
        printf("%016" PRIx64 "\n", gait_player_hash(player));
    else
        printf("%s\n", error.message);
    gait_player_destroy(player);
    gait_world_destroy(world);
    return !going;
}
