/* Colour textures, from the bytes of an image file. */
#ifndef RENDER_TEXTURE_H
#define RENDER_TEXTURE_H

#include <gait/base.h>

/* Zero is no texture. */
typedef uint32_t render_texture;

/* Reads PNG, JPEG, WebP, TGA, BMP or GIF. Zero on failure. V = 0 is the image's top row. */
render_texture render_texture_decode(const void *bytes, size_t size, gait_error *error);
/* From sRGB pixels, four bytes each. */
render_texture render_texture_create(const uint8_t *rgba, int width, int height, gait_error *error);
void render_texture_destroy(render_texture texture);

#endif
