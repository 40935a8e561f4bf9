#include "figure.h"

#include "shells.h"

#define FIGURE_GLOSS 0.45f

bool figure_create(figure *f, uint32_t color)
{
    bool made = true;
    for (spine_bone i = 0; i < SPINE_BONES; i++) {
        geometry shape = {0};
        shells_of_spine(&shape, i, color);
        f->spine[i] = render_mesh_take(&shape);
        made = made && f->spine[i];
    }
    for (limb_bone i = 0; i < LIMB_BONES; i++) {
        geometry shape = {0};
        shells_of_limb(&shape, i, color);
        f->limbs[i] = render_mesh_take(&shape);
        made = made && f->limbs[i];
    }
    return made;
}

void figure_free(figure *f)
{
    for (int i = 0; i < SPINE_BONES; i++) render_mesh_destroy(f->spine[i]);
    for (int i = 0; i < LIMB_BONES; i++) render_mesh_destroy(f->limbs[i]);
}

static void draw_bone(renderer *r, const render_mesh *mesh, mat4s to_world, bone b, float opacity)
{
    mat4s matrix = glms_quat_rotate(glms_translate(to_world, b.at), b.turn);
    render_material material = painted(0xFFFFFF, PATTERN_NONE, FIGURE_GLOSS);
    material.fade = 1 - opacity;
    renderer_draw(r, &(render_item){mesh, material, matrix, ITEM_CLOSED});
}

void figure_draw(const figure *f, renderer *r, const mannequin *m, float opacity)
{
    for (int i = 0; i < SPINE_BONES; i++) draw_bone(r, f->spine[i], m->to_world, m->bones.spine[i], opacity);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < LIMB_BONES; i++) draw_bone(r, f->limbs[i], m->to_world, m->bones.limbs[side][i], opacity);
}
