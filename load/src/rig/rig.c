#include "rig/rig.h"

#include <assimp/cimport.h>
#include <stdlib.h>

static gait_rig_joint joint_of(const struct aiNode *node)
{
    struct aiVector3D scale, at;
    struct aiQuaternion q;
    aiDecomposeMatrix(&node->mTransformation, &scale, &q, &at);
    aiQuaternionNormalize(&q);
    return (gait_rig_joint){{at.x, at.y, at.z}, {q.x, q.y, q.z, q.w}, {scale.x, scale.y, scale.z}};
}

/* The model's nodes are the scene's, breadth first. */
static bool take_rest_pose(const model_source *source)
{
    uint32_t count = source->model->node_count;
    const struct aiNode **queue = calloc(count, sizeof(const struct aiNode *));
    gait_rig_joint *rest = source->rig->rest = calloc(count, sizeof *rest);
    bool ready = queue && rest;
    if (ready) queue[0] = source->scene->mRootNode;
    for (uint32_t i = 0, queued = 1; ready && i < queued; i++) {
        rest[i] = joint_of(queue[i]);
        for (unsigned k = 0; k < queue[i]->mNumChildren; k++) queue[queued++] = queue[i]->mChildren[k];
    }
    free(queue);
    return ready || LOAD_FAIL_MEMORY(source->error);
}

bool gait_rig_take(model_source *source)
{
    named_node *index = gait_rig_index_nodes(source->model);
    if (!index) return LOAD_FAIL_MEMORY(source->error);
    bool done = take_rest_pose(source) && gait_rig_take_skins(source, index) && gait_rig_take_clips(source, index);
    free(index);
    gait_rig_unmark_repeats(source->model);
    return done;
}

gait_rig *gait_rig_load(const char *path, const gait_model_options *options, gait_error *error)
{
    gait_model_options checked;
    if (!gait_model_check_arguments(path, options, &checked, error)) return NULL;
    checked.recentre = false;
    gait_rig *rig = calloc(1, sizeof *rig);
    if (!rig) {
        (void)LOAD_FAIL_MEMORY(error);
        return NULL;
    }
    rig->model = calloc(1, sizeof *rig->model);
    if (gait_model_read(&(model_source){.model = rig->model, .rig = rig, .options = &checked, .error = error}, path))
        return rig;
    gait_rig_destroy(rig);
    return NULL;
}

void gait_rig_destroy(gait_rig *rig)
{
    if (!rig) return;
    for (uint32_t i = 0; rig->skins && i < rig->model->mesh_count; i++) {
        free(rig->skins[i].bones);
        free(rig->skins[i].vertices);
    }
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        for (uint32_t k = 0; k < rig->clips[i].track_count; k++) free(rig->clips[i].tracks[k].keys);
        free(rig->clips[i].tracks);
        free(rig->clips[i].name);
    }
    free(rig->clips);
    free(rig->skins);
    free(rig->rest);
    gait_model_destroy(rig->model);
    free(rig);
}
