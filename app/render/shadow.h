/* The sun's shadow maps: nested squares round the viewer, each coarser than the last. */
#ifndef RENDER_SHADOW_H
#define RENDER_SHADOW_H

#include "program.h"

typedef struct shadow_maps {
    int size, count;
    GLuint texture, framebuffer;
} shadow_maps;

shadow_maps shadow_maps_create(int size, int count);
void shadow_maps_free(shadow_maps *maps);

/* Fills in the frame's `to_sun` and `cascades`, from its eye and sun. */
void shadow_maps_aim(const shadow_maps *maps, vec3s forward, frame_uniforms *frame);
/* Clears one map and makes it the place that drawing goes to. Gives its world-to-clip matrix. */
mat4s shadow_maps_begin(const shadow_maps *maps, int cascade, const frame_uniforms *frame);

#endif
