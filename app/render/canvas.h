/* Unlit text, panels and ribbons, gathered over a frame and drawn in order. Colours are sRGB, 0xRRGGBBAA. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "font.h"
#include "space.h"

typedef struct canvas_vertex {
    vec3s position;
    float uv[2];
    vec3s panel; /* half its width and height, and its corners' radius; zero for a glyph */
    uint8_t color[4];
} canvas_vertex;

/* A flat sheet with X to the right and Y down, which `placement` puts on the screen or in the world. */
typedef struct canvas {
    const font *face;
    mat4s placement;
    canvas_vertex *vertices;
    uint32_t array, buffer;
} canvas;

canvas canvas_create(const font *face);
void canvas_free(canvas *sheet);

/* (x, y) is the left end of the text's middle line. */
void canvas_text(canvas *sheet, float x, float y, float size, uint32_t color, const char *text);
float canvas_text_width(const canvas *sheet, float size, const char *text);
void canvas_panel(canvas *sheet, float x, float y, float width, float height, float radius, uint32_t color);
/* A strip between two points, each with the offset from it to one edge. It ignores `placement`. */
void canvas_ribbon(canvas *sheet, const vec3s ends[2], const vec3s edges[2], uint32_t color);

/* Draws and forgets it all, with the program that is in use. */
void canvas_flush(canvas *sheet);

#endif
