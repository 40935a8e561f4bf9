/* The picture being drawn, which then goes to the window or to a file. */
#ifndef RENDER_TARGET_H
#define RENDER_TARGET_H

#include "program.h"

#include <stdio.h>

/* Start from {0}. With `samples`, drawing goes to a second framebuffer that is resolved into the first. */
typedef struct render_target {
    int width, height, samples;
    GLuint framebuffers[2], colors[2], depth;
} render_target;

/* Whether the driver has no graphics card behind it. */
bool drawing_in_software(void);

/* Makes it the place that drawing goes to, remaking it if its size has changed. */
bool target_bind(render_target *target, int width, int height, gait_error *error);
void target_free(render_target *target);
void target_present(const render_target *target);
bool target_write_png(const render_target *target, FILE *file, gait_error *error);

#endif
