#include "world/mesh.h"

enum { MESH_STACK_SIZE = GAIT_MESH_MAX_DEPTH * GAIT_MESH_WIDTH, MESH_BATCH_SIZE = 64 };

static gait_piece scaled_piece(gait_piece piece, gait_vec3 scale)
{
    gait_vec3 a = v3_times(piece.a, scale), b = v3_times(piece.b, scale), c = v3_times(piece.c, scale);
    return scale.x * scale.y * scale.z < 0 ? (gait_piece){a, c, b, 0} : (gait_piece){a, b, c, 0};
}

static gait_piece mesh_piece(const gait_mesh *mesh, uint32_t index)
{
    gait_mesh_triangle triangle = mesh->triangles[index];
    return (gait_piece){mesh->vertices[triangle.a], mesh->vertices[triangle.b], mesh->vertices[triangle.c], 0};
}

/* Pushes the children that touch the box, the first on top. Returns the new height of the stack. */
static uint32_t push_children_in_box(const gait_mesh_node *node, gait_bounds box, uint32_t *stack, uint32_t top)
{
    uint32_t touches[GAIT_MESH_WIDTH];
    for (int i = 0; i < GAIT_MESH_WIDTH; i++) {
        gait_bounds child = mesh_child_bounds(node, i);
        touches[i] = bounds_touch(&child, &box);
    }
    for (int i = GAIT_MESH_WIDTH - 1; i >= 0; i--) {
        stack[top] = node->children[i];
        top += touches[i];
    }
    return top;
}

static bool hand_over_batch(gait_piece *batch, uint32_t count, gait_vec3 scale, gait_pieces_callback found,
                            void *context)
{
    if (!v3_equal(scale, v3(1, 1, 1)))
        for (uint32_t i = 0; i < count; i++) batch[i] = scaled_piece(batch[i], scale);
    return !count || found(context, batch, count);
}

bool gait_mesh_in_box(const gait_mesh *mesh, gait_vec3 scale, const gait_bounds *box, gait_pieces_callback found,
                      void *context)
{
    gait_bounds unscaled = bounds_scaled(*box, v3(1 / scale.x, 1 / scale.y, 1 / scale.z));
    if (!bounds_touch(&unscaled, &mesh->bounds)) return true;
    /* A box without limits would touch the empty bounds of unused children. */
    unscaled = (gait_bounds){v3_max(unscaled.low, mesh->bounds.low), v3_min(unscaled.high, mesh->bounds.high)};
    gait_piece batch[MESH_BATCH_SIZE + GAIT_MESH_COUNT_MASK];
    uint32_t stack[MESH_STACK_SIZE], top = 1, batched = 0;
    stack[0] = 0;
    while (top) {
        uint32_t child = stack[--top], first = child >> GAIT_MESH_COUNT_BITS, count = child & GAIT_MESH_COUNT_MASK;
        if (!count) top = push_children_in_box(&mesh->nodes[first], unscaled, stack, top);
        for (uint32_t i = first; i < first + count; i++) {
            gait_bounds bounds = mesh_triangle_bounds(mesh, mesh->triangles[i]);
            batch[batched] = mesh_piece(mesh, i);
            batched += bounds_touch(&bounds, &unscaled);
        }
        if (batched < MESH_BATCH_SIZE) continue;
        if (!hand_over_batch(batch, batched, scale, found, context)) return false;
        batched = 0;
    }
    return hand_over_batch(batch, batched, scale, found, context);
}

typedef struct child_on_path {
    uint32_t child;
    float entry;
} child_on_path;

/* Pushes the children that the path enters, the nearest on top. Returns the new height of the stack. */
static uint32_t push_children_on_path(const gait_mesh_node *node, gait_slabs slabs, child_on_path *stack, uint32_t top)
{
    float entries[GAIT_MESH_WIDTH];
    for (int i = 0; i < GAIT_MESH_WIDTH; i++) entries[i] = slabs_entry(&slabs, mesh_child_bounds(node, i));
    uint32_t bottom = top;
    for (int i = 0; i < GAIT_MESH_WIDTH && node->children[i]; i++) {
        if (entries[i] == FLT_MAX) continue;
        uint32_t at = top++;
        for (; at > bottom && stack[at - 1].entry < entries[i]; at--) stack[at] = stack[at - 1];
        stack[at] = (child_on_path){node->children[i], entries[i]};
    }
    return top;
}

void gait_mesh_on_path(const gait_mesh *mesh, gait_vec3 scale, const gait_path *path,
                       void (*found)(void *context, const gait_piece *piece), void *context)
{
    gait_slabs slabs = gait_slabs_of(path, scale);
    child_on_path stack[MESH_STACK_SIZE];
    uint32_t top = 0;
    stack[top++] = (child_on_path){0, 0};
    while (top) {
        child_on_path next = stack[--top];
        if (next.entry > path->length) continue;
        uint32_t first = next.child >> GAIT_MESH_COUNT_BITS, count = next.child & GAIT_MESH_COUNT_MASK;
        if (!count) top = push_children_on_path(&mesh->nodes[first], slabs, stack, top);
        for (uint32_t i = first; i < first + count; i++) {
            if (slabs_entry(&slabs, mesh_triangle_bounds(mesh, mesh->triangles[i])) > path->length) continue;
            gait_piece piece = scaled_piece(mesh_piece(mesh, i), scale);
            found(context, &piece);
        }
    }
}
