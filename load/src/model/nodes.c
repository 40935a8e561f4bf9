/* The scene's tree: where each mesh goes, what collides, the spawn point, and recentring. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/source.h"
#include "rig/rig.h"

typedef struct placed_node {
    const struct aiNode *from;
    affine map; /* to the file's coordinates, scaled and +Y up */
} placed_node;

/* * is any text and ? any character. Brackets are common in names, so they are not special. */
static bool matches(const char *pattern, const char *name)
{
    const char *after_star = NULL, *retry = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (*pattern == '?') {
            pattern++;
            for (name++; (*name & 0xC0) == 0x80;) name++;
        } else if (tolower((unsigned char)*pattern) == tolower((unsigned char)*name)) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

/* An OBJ's node may be called "object/group", and answers to either. */
static bool answers_to(const model_source *source, const char *name, const char *pattern)
{
    if (name[0] && matches(pattern, name)) return true;
    const char *slash = strchr(name, '/');
    if (!slash || source->format != MODEL_OBJ) return false;
    char object[sizeof(struct aiString)];
    (void)snprintf(object, sizeof object, "%.*s", (int)(slash - name), name);
    return matches(pattern, object) || matches(pattern, slash + 1);
}

static void apply_ignore_patterns(const model_source *source)
{
    gait_model *model = source->model;
    for (uint32_t p = 0; p < source->options->ignore_count; p++) {
        const char *pattern = source->options->ignore[p];
        bool used = false;
        for (uint32_t i = 0; i < model->node_count; i++) {
            gait_model_node *node = &model->nodes[i];
            bool match = answers_to(source, node->name, pattern);
            used |= match;
            if (match || (node->parent >= 0 && !model->nodes[node->parent].collides)) node->collides = false;
        }
        if (!used) gait_model_warn(model, "no node matches \"%.100s\" (the whole name must; * is any text)", pattern);
    }
}

/* An FBX file says which axis is up. Assimp leaves that to us, unless it has turned the root itself. */
static bool is_z_up(const model_source *source)
{
    if (source->format != MODEL_FBX) return source->options->z_up;
    const struct aiMetadata *notes = source->scene->mMetaData;
    for (unsigned i = 0; notes && i < notes->mNumProperties; i++) {
        if (strcmp(notes->mKeys[i].data, "UpAxis") != 0 || notes->mValues[i].mType != AI_INT32) continue;
        if (*(const int32_t *)notes->mValues[i].mData == 2) return source->scene->mRootNode->mTransformation.b2 != 0;
    }
    return source->options->z_up;
}

static affine file_to_gait(const model_source *source)
{
    double s = source->options->scale;
    affine y_up = {{{s, 0, 0, 0}, {0, s, 0, 0}, {0, 0, s, 0}}}, z_up = {{{s, 0, 0, 0}, {0, 0, s, 0}, {0, -s, 0, 0}}};
    return affine_product(is_z_up(source) ? z_up : y_up,
                          affine_shift(source->origin[0], source->origin[1], source->origin[2]));
}

/* The tree, breadth first, so that its depth costs no stack. */
static placed_node *list_nodes(const struct aiNode *root, uint32_t *count)
{
    placed_node *list = malloc(sizeof *list);
    if (!list) return NULL;
    list[0].from = root;
    size_t capacity = *count = 1;
    for (uint32_t i = 0; i < *count; i++) {
        const struct aiNode *node = list[i].from;
        if (*count + (size_t)node->mNumChildren > capacity) {
            capacity = 2 * (capacity + node->mNumChildren);
            placed_node *grown = realloc(list, capacity * sizeof *list);
            if (!grown) free(list);
            if (!(list = grown)) return NULL;
        }
        for (unsigned k = 0; k < node->mNumChildren; k++) list[(*count)++].from = node->mChildren[k];
    }
    return list;
}

static bool take_tree(model_source *source, placed_node *list, uint32_t count)
{
    gait_model *model = source->model;
    if (!(model->nodes = calloc(count, sizeof *model->nodes))) return LOAD_FAIL_MEMORY(source->error);
    model->node_count = count;
    model->nodes[0].parent = -1;
    for (uint32_t i = 0, next_child = 1; i < count; i++) {
        const struct aiNode *from = list[i].from;
        gait_model_node *node = &model->nodes[i];
        node->collides = true;
        /* An OBJ has no root, so that name would be the stand-in that Assimp was given. */
        node->name = strdup(i == 0 && source->format == MODEL_OBJ ? "" : from->mName.data);
        if (!node->name) return LOAD_FAIL_MEMORY(source->error);
        for (unsigned k = 0; k < from->mNumChildren; k++) model->nodes[next_child++].parent = (int32_t)i;

        affine own = model_affine(from->mTransformation);
        list[i].map = affine_product(i ? list[node->parent].map : file_to_gait(source), own);
        for (int k = 0; k < 12; k++)
            if (!(fabs(list[i].map.row[k / 4][k % 4]) <= FLT_MAX))
                return LOAD_REFUSE(source->error, "node \"%.80s\": the transform is not finite", node->name);
    }
    return true;
}

static bool take_instances(model_source *source, const placed_node *list)
{
    gait_model *model = source->model;
    size_t most = 1;
    for (uint32_t i = 0; i < model->node_count; i++) most += list[i].from->mNumMeshes;
    if (!(model->instances = calloc(most, sizeof *model->instances))) return LOAD_FAIL_MEMORY(source->error);
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < model->node_count; i++) {
        for (unsigned k = 0; k < list[i].from->mNumMeshes; k++) {
            uint32_t mesh = list[i].from->mMeshes[k], count = model->meshes[mesh].index_count / 3;
            if (count) model->instances[model->instance_count++] = (gait_model_instance){.mesh = mesh, .node = i};
            triangles += count;
        }
    }
    if (!triangles) return LOAD_REFUSE(source->error, "the model has no triangles");
    if (triangles > GAIT_MAX_TRIANGLES)
        return LOAD_FAIL(source->error, GAIT_ERROR_LIMIT, "%llu triangles are more than the limit of %d",
                         (unsigned long long)triangles, GAIT_MAX_TRIANGLES);
    if (triangles < source->wanted_triangles)
        return LOAD_REFUSE(source->error, "only %llu of its %llu triangles can be read; are some indices out of range?",
                           (unsigned long long)triangles, (unsigned long long)source->wanted_triangles);
    model->triangle_count = (uint32_t)triangles;
    return true;
}

/* Of one node's meshes, or with a node of -1, of all. */
static bounds measure(const gait_model *model, const placed_node *list, int64_t node)
{
    bounds box = bounds_empty();
    for (uint32_t i = 0; i < model->instance_count; i++) {
        const gait_model_instance *instance = &model->instances[i];
        if (node < 0 || instance->node == node)
            gait_model_add_to_bounds(&model->meshes[instance->mesh], &list[instance->node].map, &box);
    }
    return box;
}

static bool take_bounds(model_source *source, const placed_node *list)
{
    gait_model *model = source->model;
    bounds box = measure(model, list, -1);
    if (source->options->recentre) bounds_new_origin(&box, MODEL_FAR_AWAY, model->offset);
    int long_sides = 0;
    for (int axis = 0; axis < 3; axis++) {
        double reach = fmax(box.high[axis] - model->offset[axis], model->offset[axis] - box.low[axis]);
        if (reach > GAIT_MAX_COORDINATE)
            return LOAD_FAIL(source->error, GAIT_ERROR_LIMIT,
                             "it reaches %g km along %c, past the limit of %g km; does it need a smaller scale?",
                             reach / 1000, "XYZ"[axis], GAIT_MAX_COORDINATE / 1000);
        long_sides += box.high[axis] > box.low[axis];
    }
    if (long_sides < 2)
        return LOAD_REFUSE(source->error, "the model has zero size: all of its vertices lie %s",
                           long_sides ? "on one line" : "at one point");
    model->low = point_less(box.low, model->offset);
    model->high = point_less(box.high, model->offset);
    return true;
}

static void take_spawn(const model_source *source, const placed_node *list)
{
    gait_model *model = source->model;
    uint32_t i = 0;
    while (i < model->node_count && !(answers_to(source, model->nodes[i].name, "spawn") &&
                                      (source->format != MODEL_OBJ || list[i].from->mNumMeshes)))
        i++;
    if (i == model->node_count) return;
    const affine *map = &list[i].map;
    double at[3] = {map->row[0][3], map->row[1][3], map->row[2][3]};
    if (source->format == MODEL_OBJ) {
        /* An OBJ's objects have no origin of their own, so stand on top of this one. */
        bounds box = measure(model, list, i);
        if (box.low[0] > box.high[0]) return;
        for (int axis = 0; axis < 3; axis++) at[axis] = axis == 1 ? box.high[1] : (box.low[axis] + box.high[axis]) / 2;
    }
    /* A node whose Z is upright comes from a Z-up tool, where forward is +Y. */
    bool z_is_upright = fabs(map->row[1][2]) > hypot(map->row[0][2], map->row[2][2]);
    gait_vec3 forward = {(float)-map->row[0][2], 0, (float)-map->row[2][2]};
    if (z_is_upright) forward = (gait_vec3){(float)map->row[0][1], 0, (float)map->row[2][1]};
    model->spawn = point_less(at, model->offset);
    model->spawn_yaw = gait_yaw_of(forward);
    model->has_spawn = true;
}

/* Far vertices, brought back by a float matrix, would tremble on screen: move the vertices too. */
static void recentre_mesh(gait_model_mesh *mesh, double origin[3])
{
    const affine in_place = affine_shift(0, 0, 0);
    bounds box = bounds_empty();
    gait_model_add_to_bounds(mesh, &in_place, &box);
    bounds_new_origin(&box, MODEL_FAR_AWAY, origin);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        gait_vec3 *at = &mesh->vertices[i].position;
        *at = point_less((double[]){at->x, at->y, at->z}, origin);
    }
}

static bool write_matrices(model_source *source, const placed_node *list)
{
    gait_model *model = source->model;
    double(*origins)[3] = calloc((size_t)model->mesh_count + 1, sizeof *origins);
    if (!origins) return LOAD_FAIL_MEMORY(source->error);
    /* A rig's vertices stay where its bind matrices expect them. */
    for (uint32_t i = 0; i < model->mesh_count && !source->rig; i++) recentre_mesh(&model->meshes[i], origins[i]);

    const affine back = affine_shift(-model->offset[0], -model->offset[1], -model->offset[2]);
    for (uint32_t i = 0; i < model->node_count; i++)
        affine_to_columns(affine_product(back, list[i].map), model->nodes[i].matrix);
    for (uint32_t i = 0; i < model->instance_count; i++) {
        gait_model_instance *instance = &model->instances[i];
        const double *origin = origins[instance->mesh];
        affine map = affine_product(list[instance->node].map, affine_shift(origin[0], origin[1], origin[2]));
        affine_to_columns(affine_product(back, map), instance->matrix);
    }
    free(origins);
    return true;
}

bool gait_model_take_nodes(model_source *source)
{
    if (!source->scene->mRootNode) return LOAD_REFUSE(source->error, "the model has no scene");
    uint32_t count;
    placed_node *list = list_nodes(source->scene->mRootNode, &count);
    if (!list) return LOAD_FAIL_MEMORY(source->error);
    bool done = take_tree(source, list, count) && take_instances(source, list) && take_bounds(source, list);
    if (done && source->rig) {
        affine_to_columns(file_to_gait(source), source->rig->frame);
        done = gait_rig_take(source);
    }
    if (done) {
        apply_ignore_patterns(source);
        take_spawn(source, list);
        done = write_matrices(source, list);
    }
    free(list);
    return done;
}
