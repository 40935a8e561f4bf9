/* Dead zones, response curves and inverted look. */
#include "input/sticks.h"

#include "math/vec.h"

/* Only the length changes, so every direction can still be reached. */
static void shape_stick(float *right, float *up, float dead_zone, float outer_zone, float curve)
{
    float length = f_sqrt(*right * *right + *up * *up);
    if (length <= dead_zone) {
        *right = *up = 0;
        return;
    }
    /* The settings' ranges leave some travel between the two zones. */
    float travel = f_min((length - dead_zone) / (1 - outer_zone - dead_zone), 1);
    float strength = f_lerp(travel, travel * travel * travel, curve);
    *right = *right / length * strength;
    *up = *up / length * strength;
}

void gait_sticks_shape(gait_input *input, const gait_values *values)
{
    if (input->raw_sticks) {
        shape_stick(&input->stick_right, &input->stick_forward, values->input_move_dead_zone,
                    values->input_move_outer_zone, values->input_move_curve);
        shape_stick(&input->look_right, &input->look_up, values->input_look_dead_zone, values->input_look_outer_zone,
                    values->input_look_curve);
    }
    if (values->look_invert_mouse_x) input->mouse_right = -input->mouse_right;
    if (values->look_invert_mouse_y) input->mouse_up = -input->mouse_up;
    if (values->look_invert_stick_x) input->look_right = -input->look_right;
    if (values->look_invert_stick_y) input->look_up = -input->look_up;
}
