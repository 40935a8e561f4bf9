/* A model on its way in. Assimp misreads many damaged or unusual files without a word, so each
 * format is first checked, and put into the plain form that Assimp reads well. */
#ifndef LOAD_MODEL_SOURCE_H
#define LOAD_MODEL_SOURCE_H

#include <assimp/scene.h>

#include "common/file.h"
#include "gait/load_rig.h"
#include "model/build.h"

/* Floats a thousand units out are a tenth of a millimetre apart: time to find a nearer origin. */
#define MODEL_FAR_AWAY 1000.0

typedef enum model_format { MODEL_GLTF, MODEL_GLB, MODEL_OBJ, MODEL_FBX } model_format;

typedef struct model_source {
    gait_model *model;
    gait_rig *rig; /* null for a level */
    const gait_model_options *options;
    gait_error *error;
    model_format format;
    load_bytes bytes;
    double origin[3];          /* taken off the file's vertices before Assimp saw them */
    uint64_t wanted_triangles; /* by the file's own account; 0 if unknown */
    bool has_materials;
    char material_folder[256]; /* of an OBJ's .mtl, from the model's folder; with its slash */
    const struct aiScene *scene;
} model_source;

static inline affine model_affine(struct aiMatrix4x4 m)
{
    return (affine){{{m.a1, m.a2, m.a3, m.a4}, {m.b1, m.b2, m.b3, m.b4}, {m.c1, m.c2, m.c3, m.c4}}};
}

/* Fills in the source's empty model, and its rig if it has one. An error starts with the path. */
bool gait_model_read(model_source *source, const char *path);

bool gait_model_prepare_gltf(model_source *source);
bool gait_model_prepare_obj(model_source *source);
bool gait_model_prepare_fbx(model_source *source);

/* Runs Assimp on the prepared bytes, and sets `scene`. */
bool gait_model_import(model_source *source);

/* From the scene to the model, in this order. */
bool gait_model_take_meshes(model_source *source);
bool gait_model_take_nodes(model_source *source);
bool gait_model_take_materials(model_source *source);

#endif
