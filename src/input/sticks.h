/* From what devices report to what the player means. */
#ifndef GAIT_INPUT_STICKS_H
#define GAIT_INPUT_STICKS_H

#include "gait/input.h"
#include "settings/values.h"

/* Shapes the sticks if they are raw, and inverts look as the settings ask. */
void gait_sticks_shape(gait_input *input, const gait_values *values);

#endif
