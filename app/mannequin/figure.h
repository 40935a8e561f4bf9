/* The mannequin's looks: a mesh for each bone. */
#ifndef MANNEQUIN_FIGURE_H
#define MANNEQUIN_FIGURE_H

#include "mannequin.h"
#include "render/renderer.h"

/* Start from {0}. The two sides share their meshes. */
typedef struct figure {
    render_mesh *spine[SPINE_BONES], *limbs[LIMB_BONES];
} figure;

/* `color` is sRGB, 0xRRGGBB. False if memory runs out; call figure_free even then. */
bool figure_create(figure *f, uint32_t color);
void figure_free(figure *f);
/* Its shadow stays at any `opacity`. */
void figure_draw(const figure *f, renderer *r, const mannequin *m, float opacity);

#endif
