/* Writes a packed command and two snapshots into the current folder, with the values that test_formats.c expects. */
#include "gait/snapshot.h"

#include <stdio.h>

static gait_error fault = {.message = "cannot write a file"};

static bool write_file(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

static bool write_command(void)
{
    gait_command command = {-16000, 32000, 0x40000001, -3600, GAIT_BUTTON_JUMP | GAIT_BUTTON_STICK, 0xCAFE0123};
    uint8_t bytes[GAIT_COMMAND_BYTES];
    return gait_command_pack(&command, bytes, &fault) && write_file("command.bin", bytes, sizeof bytes);
}

/* One second of walking a metre along X, crouched and facing 30 degrees. */
static bool walk(gait_player *player)
{
    gait_intent order = gait_intent_defaults();
    order.flags = GAIT_INTENT_VELOCITY | GAIT_INTENT_FACING;
    order.velocity.x = 1;
    order.facing = 30;
    gait_input input = gait_input_defaults();
    gait_input_set(&input, GAIT_ACTION_CROUCH, true);
    bool good = gait_player_direct(player, &order, &fault);
    for (int tick = 0; good && tick < 60; tick++) good = gait_player_update(player, &input, 1.0001 / 60, &fault);
    return good && gait_camera_set_view(gait_player_camera(player), 75, -20, &fault);
}

static bool write_snapshots(gait_world *world)
{
    gait_shape_def floor = gait_shape_defaults();
    floor.box_size = (gait_vec3){20, 2, 20};
    gait_player_def def = gait_player_defaults();
    def.style = "adventure";
    def.position = (gait_vec3){1.5f, 1, -3};
    gait_player *player = gait_world_add_shape(world, &floor, &fault) ? gait_player_create(world, &def, &fault) : NULL;
    uint8_t bytes[GAIT_SNAPSHOT_BYTES];
    size_t size = 0;
    bool good = player && walk(player) && gait_player_save(player, bytes, sizeof bytes, &size, &fault) &&
                write_file("player.bin", bytes, size) &&
                gait_character_save(gait_player_character(player), bytes, sizeof bytes, &size, &fault) &&
                write_file("character.bin", bytes, size);
    gait_player_destroy(player);
    return good;
}

int main(void)
{
    gait_world *world = gait_world_create(NULL, &fault);
    bool good = world && write_command() && write_snapshots(world);
    gait_world_destroy(world);
    if (!good) (void)fprintf(stderr, "%s\n", fault.message);
    return !good;
}
