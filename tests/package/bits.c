/* Prints a hash of a player in each style, roaming rough ground. Its own arithmetic is exact, so
 * it can be compiled with the same options as gait.c. */
#include "../support/random.h"

#include <gait/gait.h>
#include <stdio.h>

enum { GRID = 33, BOULDERS = 60, FRAMES = 1500, WHIM_FRAMES = 25 };

/* From -1 to 1, in 256ths. */
static float draw(uint64_t *dice)
{
    return (float)((int)(random_bits(dice) % 513) - 256) / 256;
}

static gait_vec3 draw_place(uint64_t *dice, float reach)
{
    float x = reach * draw(dice), y = draw(dice);
    return (gait_vec3){x, y, reach * draw(dice)};
}

static void build_ground(gait_world *world, uint64_t *dice, gait_error *error)
{
    const int middle = GRID / 2;
    float heights[GRID * GRID];
    for (int i = 0; i < GRID * GRID; i++) {
        bool rim = i % GRID % (GRID - 1) == 0 || i / GRID % (GRID - 1) == 0;
        heights[i] = rim ? 16 : draw(dice) / 4;
    }
    gait_height_field_def field = gait_height_field_defaults();
    field.columns = field.rows = GRID;
    field.heights = heights;
    gait_shape_def def = gait_shape_defaults();
    def.kind = GAIT_SHAPE_MESH;
    def.mesh = gait_world_store_height_field(world, &field, error);
    def.transform.position = (gait_vec3){(float)-middle, 0, (float)-middle};
    gait_world_add_shape(world, &def, error);
    for (uint32_t i = 0; i < BOULDERS; i++) {
        def = gait_shape_defaults();
        def.kind = i % GAIT_SHAPE_MESH;
        def.transform.position = draw_place(dice, 8);
        def.transform.rotation = gait_quat_from_angles(draw_place(dice, 128));
        gait_world_add_shape(world, &def, error);
    }
}

static uint64_t hash_with(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3u;
    return hash;
}

static uint64_t roam(gait_player *player, uint64_t *dice, gait_error *error)
{
    uint64_t hash = 1;
    gait_input input = gait_input_defaults();
    for (int frame = 0; frame < FRAMES && gait_player_update(player, &input, 1.0 / 64, error); frame++) {
        gait_view view = gait_view_empty();
        gait_pose pose = gait_pose_empty();
        gait_player_view(player, &view);
        gait_player_pose(player, &pose);
        hash = hash_with(hash_with(hash, &view, sizeof view), &pose, sizeof pose);
        if (frame % WHIM_FRAMES) continue;
        input.held = (uint32_t)random_bits(dice) & ~(1u << GAIT_ACTION_RESPAWN | 1u << GAIT_ACTION_ESCAPE);
        input.mouse_right = 16 * draw(dice);
        input.mouse_up = 4 * draw(dice);
    }
    return hash;
}

int main(void)
{
    uint64_t dice = 1;
    gait_error error = {0};
    gait_world *world = gait_world_create(NULL, &error);
    if (world) build_ground(world, &dice, &error);
    for (uint32_t i = 0; gait_style_name(i) && error.code == GAIT_OK; i++) {
        gait_player_def def = gait_player_defaults();
        def.style = gait_style_name(i);
        def.position.y = 3;
        gait_player *player = gait_player_create(world, &def, &error);
        if (player) printf("%s %016llx\n", def.style, (unsigned long long)roam(player, &dice, &error));
        gait_player_destroy(player);
    }
    gait_world_destroy(world);
    if (error.code != GAIT_OK) fprintf(stderr, "%s\n", error.message);
    return error.code != GAIT_OK;
}
