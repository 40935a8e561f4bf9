/* What a capsule touches. */
#include "base/error.h"
#include "world/search.h"

/* A test of whether a point is in a closed mesh, by the faces that rays from it pass through. */
typedef struct winding_count {
    gait_path ray;
    int winding;
    gait_touch nearest;
} winding_count;

static void count_crossing(void *context, const gait_piece *piece)
{
    winding_count *count = context;
    gait_part part = part_triangle(*piece);
    gait_touch touch;
    if (!gait_part_sweep(&part, &count->ray, false, &touch)) return;
    count->winding += touch.behind ? 1 : -1;
    if (touch.distance < count->nearest.distance) count->nearest = touch;
}

/* Whether the object's triangles surround the point, whichever way they face. If so, `*way_out` is
 * the shortest of the six ways tried. */
static bool triangles_surround(const gait_object *object, gait_dvec point, gait_touch *way_out)
{
    /* Unit vectors at odd angles, which a modelled edge is unlikely to lie on. */
    static const gait_dvec ways[3] = {{0.9990004998, 0.0373129807, 0.0246118441},
                                      {-0.0291547595, 0.9987213071, 0.0413007343},
                                      {0.0317021133, -0.0229043117, 0.9992348916}};
    winding_count count = {.nearest = {.distance = DBL_MAX}};
    for (int i = 0; i < 6; i++) {
        /* Each ray's rounding margin grows with its length, so it is only as long as it must be. */
        double length =
            4 * (object->mesh ? bounds_reach(bounds_scaled(object->mesh->bounds, object->scale)) : GAIT_MAX_COORDINATE);
        count.ray = (gait_path){point, dv_scale(ways[i / 2], i % 2 ? -1 : 1), 0, length};
        count.winding = 0;
        if (object->mesh) gait_mesh_on_path(object->mesh, object->scale, &count.ray, count_crossing, &count);
        for (uint32_t k = 0; k < object->part_count; k++)
            if (object->parts[k].part.kind == GAIT_PART_TRIANGLE) count_crossing(&count, &object->parts[k].part.piece);
        if (!count.winding) return false;
    }
    *way_out = (gait_touch){-count.nearest.distance, count.nearest.point, dv_scale(count.nearest.normal, -1), false};
    return true;
}

/* An overlap with one object, in its frame. */
typedef struct object_overlap {
    gait_dvec a, b;
    gait_touch nearest;
} object_overlap;

static void overlap_part(object_overlap *overlap, const gait_part *part)
{
    gait_touch touch = gait_part_nearest(part, overlap->a, overlap->b);
    if (touch.distance < overlap->nearest.distance) overlap->nearest = touch;
}

static bool overlap_triangles(void *context, const gait_piece *pieces, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        gait_part part = part_triangle(pieces[i]);
        overlap_part(context, &part);
    }
    return true;
}

typedef struct overlap_query {
    gait_dvec a, b;
    float radius;
    bool (*found)(void *context, const gait_hit *hit);
    void *context;
} overlap_query;

static bool overlap_object(void *context, const gait_object *object)
{
    const overlap_query *query = context;
    object_overlap local = {placement_to_local(&object->placement, query->a),
                            placement_to_local(&object->placement, query->b),
                            {.distance = DBL_MAX}};
    gait_bounds box = bounds_of_capsule(local.a, local.b, query->radius);
    if (object->mesh) gait_mesh_in_box(object->mesh, object->scale, &box, overlap_triangles, &local);
    for (uint32_t i = 0; i < object->part_count; i++) {
        gait_bounds bounds = gait_part_bounds(&object->parts[i].part);
        if (bounds_touch(&bounds, &box)) overlap_part(&local, &object->parts[i].part);
    }
    bool is_trigger = object->source->flags & GAIT_SHAPE_TRIGGER;
    if (local.nearest.distance > query->radius && !(is_trigger && triangles_surround(object, local.a, &local.nearest)))
        return true;
    local.nearest.distance -= query->radius;
    gait_hit hit = gait_object_hit(object, &local.nearest);
    return query->found(query->context, &hit);
}

bool gait_search_overlap(gait_search *search, gait_dvec a, gait_dvec b, float radius,
                         bool (*found)(void *context, const gait_hit *hit), void *context)
{
    gait_bounds box = bounds_of_capsule(a, b, radius);
    return gait_search_box(search, &box, overlap_object, &(overlap_query){a, b, radius, found, context});
}

typedef struct trigger_survey {
    const gait_bounds *box;
    float travel;
} trigger_survey;

static bool survey_trigger(void *context, const gait_object *object)
{
    trigger_survey *survey = context;
    const gait_placement *start = &object->source->start, *end = &object->source->end;
    gait_quat turn = gait_quat_then(q_inverse(start->rotation), end->rotation);
    float radians = 2 * GAIT_RADIANS * gait_atan2(v3_length(v3(turn.x, turn.y, turn.z)), f_abs(turn.w));
    float slide = v3_length(dv_between(end->position, start->position));
    float arm = v3_length(dv_between(dv_from(survey->box->low), start->position)) +
                v3_length(v3_sub(survey->box->high, survey->box->low));
    survey->travel = f_max(survey->travel, slide + radians * (arm + slide));
    return true;
}

bool gait_world_trigger_travel(const gait_world *world, const gait_bounds *box, uint32_t mask,
                               gait_visit_scratch *scratch, float *travel, gait_error *error)
{
    gait_search search = gait_search_for_solids(world, mask, scratch, error);
    search.groups = 1 << GAIT_MOVING_TRIGGERS;
    trigger_survey survey = {box, 0};
    bool done = gait_search_box(&search, box, survey_trigger, &survey);
    *travel = survey.travel;
    return done;
}

bool gait_world_triggers_at(const gait_world *world, gait_dvec a, gait_dvec b, float radius, float fraction,
                            uint32_t mask, gait_visit_scratch *scratch,
                            bool (*found)(void *context, const gait_hit *trigger), void *context, gait_error *error)
{
    gait_search search = gait_search_for_solids(world, mask, scratch, error);
    search.groups = GAIT_SEARCH_TRIGGERS;
    search.filter.fraction = fraction;
    return gait_search_overlap(&search, a, b, radius, found, context);
}

typedef struct overlap_results {
    gait_hit *hits;
    uint32_t capacity, count;
} overlap_results;

static bool record_overlap(void *context, const gait_hit *hit)
{
    overlap_results *results = context;
    if (results->count < results->capacity) results->hits[results->count] = *hit;
    results->count++;
    return true;
}

bool gait_world_overlap(const gait_world *world, gait_vec3 a, gait_vec3 b, float radius, const gait_filter *filter,
                        gait_hit *hits, uint32_t capacity, uint32_t *count, gait_error *error)
{
    gait_visit_scratch scratch = {0};
    gait_search search;
    if (!gait_search_from_filter(&search, world, filter, &scratch, error) || !gait_check_point(a, "a", error) ||
        !gait_check_point(b, "b", error) || !gait_check_length(radius, "radius", error) ||
        (capacity && !gait_check_pointer(hits, "hits", error)) || !gait_check_pointer(count, "count", error))
        return false;
    overlap_results results = {hits, capacity, 0};
    bool done = gait_search_overlap(&search, dv_from(a), dv_from(b), radius, record_overlap, &results);
    gait_visit_scratch_free(world, &scratch);
    if (done) *count = results.count;
    return done;
}
