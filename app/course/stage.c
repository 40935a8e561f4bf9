#include "stage.h"

#include <stb_ds.h>

/* Enough to catch the light, and too little to tell from the sharp box that collides. */
#define EDGE_ROUNDING 0.025f

void stage_free(stage *set)
{
    arrfree(set->props);
    arrfree(set->signs);
}

geometry prop_geometry(const prop *thing)
{
    geometry shape = {0};
    vec3s size = thing->size;
    float radius = size.x / 2;
    int seed = (int)(fabsf(thing->transform.position.x * 7 + thing->transform.position.z * 13));
    switch (thing->form) {
    case FORM_BOX: geometry_box(&shape, size, EDGE_ROUNDING); break;
    case FORM_WEDGE: geometry_wedge(&shape, size); break;
    case FORM_DRUM: geometry_drum(&shape, radius, radius, size.y, radius > 1 ? 48 : 16); break;
    case FORM_CONE: geometry_drum(&shape, radius, 0, size.y, 8); break;
    case FORM_CAPSULE: geometry_capsule(&shape, radius, size.y); break;
    case FORM_ROCK: geometry_rock(&shape, size, seed); break;
    case FORM_MODEL: break;
    }
    return shape;
}
