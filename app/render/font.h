/* The app's font as a signed-distance atlas, which stays sharp at any size and angle. */
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include <gait/base.h>

/* Latin-1; any other character is drawn as a question mark. */
enum { FONT_GLYPHS = 256 };

/* Lengths are in ems from the pen, with Y down. */
typedef struct glyph {
    float advance;
    float left, top, right, bottom;
    float u0, v0, u1, v1;
} glyph;

typedef struct font {
    uint32_t texture;
    glyph glyphs[FONT_GLYPHS];
} font;

bool font_load(font *face, gait_error *error);
void font_free(font *face);
/* The glyph for the UTF-8 character at `*text`, which moves past it. */
const glyph *font_next(const font *face, const char **text);
/* In ems. */
float font_width(const font *face, const char *text);

#endif
