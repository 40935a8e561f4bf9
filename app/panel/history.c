#include "panel/history.h"

#include "render/space.h"

#include <string.h>

static void push(float *samples, float value, bool is_first)
{
    memmove(samples, samples + 1, (HISTORY_SAMPLES - 1) * sizeof *samples);
    for (int i = is_first ? 0 : HISTORY_SAMPLES - 1; i < HISTORY_SAMPLES; i++) samples[i] = value;
}

void history_record(history *past, const gait_character *character, double seconds)
{
    gait_pose pose = gait_pose_empty();
    if (!gait_character_pose(character, 1, &pose, NULL)) return;
    vec3s up = from_gait(pose.up);
    float speed = glms_vec3_norm(glms_vec3_cross(from_gait(pose.velocity), up));
    for (; (double)past->taken + 0.5 < seconds * HISTORY_RATE; past->taken++) {
        push(past->speed, speed, past->taken == 0);
        push(past->height, glms_vec3_dot(from_gait(pose.feet), up), past->taken == 0);
    }
}
