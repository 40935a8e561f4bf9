/* The geometry in a box, and the solid at a point, for the motor. */
#include "world/search.h"

static bool visit_part(const gait_visit *visit, const gait_part *part, const gait_bounds *box)
{
    gait_piece pieces[GAIT_MAX_PART_PIECES];
    uint32_t kept = 0;
    for (uint32_t i = 0, count = gait_part_pieces(part, pieces); i < count; i++) {
        gait_piece piece = pieces[i];
        gait_bounds bounds = bounds_grown(bounds_of_triangle(piece.a, piece.b, piece.c), piece.radius);
        pieces[kept] = piece;
        kept += bounds_touch(&bounds, box);
    }
    return !kept || visit->pieces(visit->context, pieces, kept);
}

static bool visit_object(void *context, const gait_object *object)
{
    const gait_visit *visit = context;
    if (!visit->source(visit->context, object->source)) return false;
    if (!visit->pieces) return true;
    gait_bounds box = gait_bounds_to_local(visit->box, &object->placement);
    if (object->mesh) return gait_mesh_in_box(object->mesh, object->scale, &box, visit->pieces, visit->context);
    for (uint32_t i = 0; i < object->part_count; i++)
        if (!visit_part(visit, &object->parts[i].part, &box)) return false;
    return true;
}

bool gait_world_visit(const gait_world *world, gait_visit *visit, gait_visit_scratch *scratch, gait_error *error)
{
    gait_search search = gait_search_for_solids(world, visit->mask, scratch, error);
    search.filter.fraction = visit->fraction;
    search.groups = (visit->which & GAIT_VISIT_STILL ? 1u << GAIT_STILL_SOLIDS : 0) |
                    (visit->which & GAIT_VISIT_MOVING ? 1u << GAIT_MOVING_SOLIDS : 0);
    search.skip_host = !visit->ask_host;
    bool visited = gait_search_box(&search, &visit->box, visit_object, visit);
    visit->host_is_moving = search.host_is_moving;
    return visited;
}

typedef struct solid_search {
    gait_dvec point;
    gait_hit *inside;
    gait_vec3 *exits;
} solid_search;

static bool look_inside_object(void *context, const gait_object *object)
{
    const solid_search *search = context;
    gait_dvec point = placement_to_local(&object->placement, search->point), exits[GAIT_EXIT_COUNT];
    for (uint32_t i = 0; i < object->part_count && search->inside->kind == GAIT_HIT_NOTHING; i++) {
        if (!gait_part_exits(&object->parts[i].part, point, exits)) continue;
        gait_touch nearest = gait_part_nearest(&object->parts[i].part, point, point);
        *search->inside = gait_object_hit(object, &nearest);
        for (int k = 0; k < GAIT_EXIT_COUNT; k++)
            search->exits[k] = dv_round(q_rotate_wide(object->placement.rotation, exits[k]));
    }
    return true;
}

bool gait_world_solid_at(const gait_world *world, gait_dvec point, uint32_t mask, gait_visit_scratch *scratch,
                         gait_hit *inside, gait_vec3 exits[6], gait_error *error)
{
    gait_search search = gait_search_for_solids(world, mask, scratch, error);
    search.filter.flags = GAIT_FILTER_SKIP_ONE_WAY;
    gait_bounds box = bounds_of_capsule(point, point, 0);
    *inside = (gait_hit){0};
    return gait_search_box(&search, &box, look_inside_object, &(solid_search){point, inside, exits});
}
