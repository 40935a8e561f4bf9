#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gait_command command;
    if (!gait_command_unpack(bytes, size, &command, NULL)) return 0;
    uint8_t again[GAIT_COMMAND_BYTES];
    REQUIRE(gait_command_pack(&command, again, NULL) && memcmp(again, bytes, size) == 0);
    gym g = gym_open(command.game, NULL);
    g.intent.command = command;
    gym_play(&g, 4, NULL);
    gym_close(&g);
    return 0;
}
