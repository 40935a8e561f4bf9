/* What a level is made of, as plain data for scenery.c to draw. */
#ifndef COURSE_STAGE_H
#define COURSE_STAGE_H

#include "gait/load_model.h"
#include "render/geometry.h"
#include "render/material.h"

/* Each fills its prop's size. */
typedef enum prop_form {
    FORM_BOX,
    FORM_WEDGE, /* rises towards -Z */
    FORM_DRUM,
    FORM_CONE,
    FORM_CAPSULE,
    FORM_ROCK,
    FORM_MODEL /* the size is a scale */
} prop_form;

typedef struct prop {
    prop_form form;
    vec3s size;
    gait_transform transform; /* of its centre */
    render_material material; /* a model uses it where its file gives none */
    const gait_model *model;
    gait_shape_id follows; /* the moving shape that it is drawn at, or zero */
} prop;

typedef struct sign {
    mat4s matrix;
    float size;
    uint32_t color;
    char text[48];
} sign;

/* Both are stb_ds arrays. */
typedef struct stage {
    prop *props;
    sign *signs;
} stage;

void stage_free(stage *set);
/* The triangles of any prop but a model, about its centre. */
geometry prop_geometry(const prop *thing);

#endif
