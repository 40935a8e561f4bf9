/* What every package must be able to do: walk a character up ten stairs. Both C and C++. */
#ifdef SINGLE_FILE
#include "gait.h"
#else
#include <gait/gait.h>
#endif
#ifdef STAIRS_FILE
#include <gait/load_model.h>
#endif
#include <stdio.h>
#include <string.h>

enum { STAIRS = 10, TICKS = 180 };
#define RISE 0.2f
#define TREAD 0.3f

#ifdef STAIRS_FILE
static bool build_stairs(gait_world *world, gait_error *error)
{
    FILE *file = fopen(STAIRS_FILE, "w");
    if (!file) return false;
    for (int i = 0; i < 2 * (STAIRS + 1); i++) {
        int level = i / 2, edge = (i + 1) / 2;
        float z = edge == 0 ? 5 : edge > STAIRS ? -50 : -1 - TREAD * (float)edge;
        fprintf(file, "v -2 %g %g\nv 2 %g %g\n", RISE * (float)level, z, RISE * (float)level, z);
        if (i) fputs("f -4 -3 -1 -2\n", file);
    }
    fclose(file);
    gait_model_options options = gait_model_defaults();
    gait_model *model = gait_model_load(STAIRS_FILE, &options, error);
    bool added = model && gait_model_mesh_at(model, 0)->index_count && gait_model_add(model, world, error);
    gait_model_destroy(model);
    return added;
}
#else
static bool build_stairs(gait_world *world, gait_error *error)
{
    for (int i = 0; i <= STAIRS; i++) {
        const gait_vec3 size = {4, RISE, i ? 50.0f : 200.0f};
        const gait_vec3 centre = {0, RISE * ((float)i - 0.5f), -26 - TREAD * (float)i};
        gait_shape_def step = gait_shape_defaults();
        step.box_size = size;
        step.transform.position = centre;
        if (!gait_world_add_shape(world, &step, error)) return false;
    }
    return true;
}
#endif

int main(void)
{
    gait_error error = {GAIT_OK, ""};
    gait_world *world = gait_world_create(NULL, &error);
    gait_player *player = world && build_stairs(world, &error) ? gait_player_create(world, NULL, &error) : NULL;
    gait_input input = gait_input_defaults();
    gait_input_set(&input, GAIT_ACTION_FORWARD, true);
    for (int tick = 0; player && tick < TICKS; tick++) gait_player_update(player, &input, 1.0 / 60, &error);

    gait_pose pose = gait_pose_empty();
    gait_player_pose(player, &pose);
    gait_player_destroy(player);
    gait_world_destroy(world);
    printf("Gait %s: %.2f m up. %s\n", gait_version(), pose.feet.y, error.message);
    float miss = pose.feet.y - STAIRS * RISE;
    bool arrived = pose.grounded && miss > -0.02f && miss < 0.02f;
    return !arrived || error.code != GAIT_OK || strcmp(gait_version(), GAIT_VERSION) != 0;
}
