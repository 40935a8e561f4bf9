/* What the parts of the rig loader share. */
#ifndef LOAD_RIG_RIG_H
#define LOAD_RIG_RIG_H

#include "common/json.h"
#include "model/source.h"

typedef struct named_node {
    const char *name;
    uint32_t index;
} named_node;

/* Assimp ties bones and tracks to nodes by name, and names may repeat. This marks a glTF's repeats, so
 * that each is tied to the node that the file meant. */
bool gait_rig_mark_repeats(const cJSON *root, bool *changed, gait_error *error);
void gait_rig_unmark_repeats(gait_model *model);

/* The model's nodes in order of name. The caller frees it. */
named_node *gait_rig_index_nodes(const gait_model *model);
/* Of nodes with the same name, the one nearest the root. -1 if there is none. */
int64_t gait_rig_find_node(const gait_model *model, const named_node *index, const char *name);

/* Fills in source->rig, once the model has its meshes and nodes. */
bool gait_rig_take(model_source *source);
bool gait_rig_take_skins(model_source *source, const named_node *index);
bool gait_rig_take_clips(model_source *source, const named_node *index);

#endif
