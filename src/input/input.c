/* Filling in and checking a frame of input. */
#include "input/input.h"

#include "base/error.h"
#include "base/sized.h"

#include <string.h>

#define FIRST_INPUT_SIZE GAIT_SIZE_THROUGH(gait_input, raw_sticks)
/* Far beyond any device, yet small enough that sums stay finite. */
#define LARGEST_INPUT 1e9

void gait_input_init(gait_input *input, size_t size)
{
    const gait_input defaults = {0};
    gait_sized_init(input, size, &defaults, sizeof defaults);
}

void gait_input_set(gait_input *input, uint32_t action, bool down)
{
    if (!input || input->size < FIRST_INPUT_SIZE || action >= GAIT_MAX_ACTIONS) return;
    uint32_t bit = gait_action_bit(action);
    if (down && !(input->held & bit) && input->presses[action] < UINT8_MAX) input->presses[action]++;
    input->held = down ? input->held | bit : input->held & ~bit;
}

void gait_input_next_frame(gait_input *input)
{
    if (!input || input->size < FIRST_INPUT_SIZE) return;
    memset(input->presses, 0, sizeof input->presses);
    input->mouse_right = input->mouse_up = input->wheel = 0;
    /* A window without focus is never told that its keys came up. */
    if (input->unfocused) input->held = 0;
}

bool gait_input_read(const gait_input *theirs, gait_input *input, gait_error *error)
{
    gait_input_init(input, sizeof *input);
    if (!gait_sized_read(input, sizeof *input, theirs, FIRST_INPUT_SIZE, "gait_input", error)) return false;
    const struct {
        const char *name;
        float value;
    } fields[] = {{"input.keys_right", input->keys_right},
                  {"input.keys_forward", input->keys_forward},
                  {"input.stick_right", input->stick_right},
                  {"input.stick_forward", input->stick_forward},
                  {"input.look_right", input->look_right},
                  {"input.look_up", input->look_up},
                  {"input.mouse_right", input->mouse_right},
                  {"input.mouse_up", input->mouse_up},
                  {"input.wheel", input->wheel}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (!gait_check_range(fields[i].value, -LARGEST_INPUT, LARGEST_INPUT, fields[i].name, error)) return false;
    return true;
}
