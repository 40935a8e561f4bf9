/* From a model in memory to a world's mesh. Portable C, with the same bits on every platform. */
#include <stdlib.h>

#include "common/fail.h"
#include "gait/load_model.h"
#include "model/matrix.h"

static const gait_model_mesh *colliding_mesh(const gait_model *model, uint32_t instance)
{
    const gait_model_instance *placed = &model->instances[instance];
    return model->nodes[placed->node].collides ? &model->meshes[placed->mesh] : NULL;
}

static void merge(const gait_model *model, gait_vec3 *points, uint32_t *indices)
{
    const double origin[3] = {0};
    uint32_t first = 0;
    for (uint32_t i = 0; i < model->instance_count; i++) {
        const gait_model_mesh *mesh = colliding_mesh(model, i);
        if (!mesh) continue;
        affine map = affine_from_columns(model->instances[i].matrix);
        /* Going by the indices leaves out stray vertices, which may lie anywhere. */
        for (uint32_t k = 0; k < mesh->index_count; k++) {
            double point[3];
            affine_apply(&map, mesh->vertices[mesh->indices[k]].position, point);
            *indices = first + mesh->indices[k];
            points[*indices++] = point_less(point, origin);
        }
        first += mesh->vertex_count;
    }
}

static bool count_colliding(const gait_model *model, gait_mesh_def *def, gait_error *error)
{
    if (!model) return LOAD_FAIL(error, GAIT_ERROR_ARGUMENT, "the model is null");
    for (uint32_t i = 0; i < model->instance_count; i++) {
        const gait_model_mesh *mesh = colliding_mesh(model, i);
        if (!mesh) continue;
        def->vertex_count += mesh->vertex_count;
        def->index_count += mesh->index_count;
    }
    return (def->vertex_count && def->index_count) ||
           LOAD_FAIL(error, GAIT_ERROR_ARGUMENT, "every node is ignored, so there is nothing to stand on");
}

gait_mesh_id gait_model_store(const gait_model *model, gait_world *world, gait_error *error)
{
    gait_mesh_def def = gait_mesh_defaults();
    if (!count_colliding(model, &def, error)) return 0;
    gait_vec3 *points = calloc(def.vertex_count, sizeof *points);
    uint32_t *indices = calloc(def.index_count, sizeof *indices);
    gait_mesh_id mesh = 0;
    if ((points && indices) || LOAD_FAIL_MEMORY(error)) {
        merge(model, points, indices);
        def.vertices = points;
        def.indices = indices;
        mesh = gait_world_store_mesh(world, &def, error);
    }
    free(points);
    free(indices);
    return mesh;
}

gait_shape_id gait_model_add(const gait_model *model, gait_world *world, gait_error *error)
{
    gait_shape_def def = gait_shape_defaults();
    def.kind = GAIT_SHAPE_MESH;
    def.mesh = gait_model_store(model, world, error);
    if (!def.mesh) return 0;
    gait_shape_id shape = gait_world_add_shape(world, &def, error);
    gait_world_release_mesh(world, def.mesh, NULL);
    return shape;
}
