/* Looking ahead: whether a steep face is only the side of a low ledge, and whether an edge is a
 * stair's or a cliff's. */
#include "motor/walker.h"

/* The feeler that traces a face is this share of the body's radius: small enough to follow a kerb's
 * profile, and to keep clear of a wall beside the body. */
#define FEELER_SHARE 0.25f
enum { MOST_FEELS = 16 };
/* An outward speed below this is rounding: the body is moving along the edge. */
#define ALONG_THE_EDGE 1e-4f

static bool feeler_is_buried(gait_walker *w, gait_vec3 centre, float radius)
{
    uint32_t count = gait_scene_touch(&w->scene, centre, 0, radius - w->gauge.slop);
    for (uint32_t i = 0; i < count; i++)
        if (!(w->scene.contacts[i].owner & GAIT_OWNER_CHARACTER)) return true;
    return false;
}

bool gait_levels_out(gait_walker *w, const gait_contact *steep, float limit)
{
    const gait_gauge *g = &w->gauge;
    float radius = g->reach * FEELER_SHARE;
    float run = f_min((limit - steep->point.y) / g->slope_tan, MOST_FEELS * g->reach) + radius;
    float spacing = f_max(radius, run / MOST_FEELS);
    gait_vec3 inward = v3_unit_or(v3_neg(v3_level(steep->normal)), v3(0, 0, 0));
    for (int feel = 0; (float)feel * spacing <= run; feel++) {
        gait_vec3 at = v3_along(steep->point, inward, (float)feel * spacing);
        uint32_t count = gait_scene_rest(&w->scene, at, radius, steep->point.y, limit + 2 * radius);
        const gait_contact *top = NULL, *level = NULL;
        for (const gait_contact *c = w->scene.contacts; c < w->scene.contacts + count; c++) {
            if (c->owner & GAIT_OWNER_ONE_WAY) continue;
            if (c->point.y > limit) return false;
            if (!top || c->value > top->value) top = c;
            if (gait_is_standable(g, c) && (!level || c->value > level->value)) level = c;
        }
        if (!top) return false;
        /* A seam in a taller wall or bank looks like a top from above, but the feeler is then inside the rest. */
        if (level && gait_is_exposed(g, level, top)) return !feeler_is_buried(w, v3(at.x, top->value, at.z), radius);
    }
    return false;
}

/* A slope that starts at the edge is no drop, however far it falls. */
static bool is_within(gait_vec3 edge, gait_vec3 point, gait_vec3 face, float drop)
{
    return f_max(point.y, gait_plane_height(point, face, edge)) >= edge.y - drop;
}

/* Looks for floor where the body would be once clear of the edge. */
static bool find_floor_beyond(gait_walker *w, gait_foothold *foothold, gait_vec3 outward, float drop)
{
    const gait_gauge *g = &w->gauge;
    gait_vec3 edge = foothold->contact.point, at = v3_along(edge, outward, g->reach + g->slop);
    float low = edge.y - f_min(drop + g->reach * g->slope_tan, g->most_rise);
    uint32_t count = gait_scene_rest(&w->scene, at, g->reach, low, edge.y + g->step + g->reach);
    const gait_contact *floor = NULL;
    for (const gait_contact *c = w->scene.contacts; c < w->scene.contacts + count; c++)
        if (c->face.y >= g->slope_cos && c->point.y <= edge.y + g->step && is_within(edge, c->point, c->face, drop) &&
            (!floor || c->value > floor->value))
            floor = c;
    if (floor && !foothold->has_floor) {
        foothold->has_floor = true;
        foothold->floor_point = floor->point;
        foothold->floor_normal = floor->face;
    }
    return floor != NULL;
}

float gait_drop_to(const gait_ground *ground, const gait_foothold *foothold)
{
    gait_vec3 from = ground->point, to = foothold->contact.point;
    float behind = from.y - gait_plane_height(to, foothold->contact.face, from);
    float ahead = gait_plane_height(from, ground->face, to) - to.y;
    return f_min(from.y - to.y, f_min(behind, ahead));
}

bool gait_stays_on(gait_walker *w, gait_foothold *foothold)
{
    const gait_gauge *g = &w->gauge;
    bool walking = w->ground.grounded && !w->ground.wedged;
    if (!foothold->found || (walking && gait_drop_to(&w->ground, foothold) > g->snap)) return false;
    if (foothold->smooth) return true;

    gait_vec3 normal = foothold->contact.normal, outward = v3_unit_or(v3_level(normal), v3(0, 0, 0));
    float speed = v3_dot(w->velocity, outward);
    if (walking && speed < -ALONG_THE_EDGE) return true;
    bool leaving = speed > ALONG_THE_EDGE;
    bool overhangs = foothold->steep || v3_dot(normal, outward) * g->reach > g->perch;
    /* Following the rim at this speed would take more than gravity. */
    bool flung = leaving && speed * speed > g->gravity * g->reach * normal.y * normal.y * normal.y;
    if (!overhangs && !flung) return true;

    float drop = leaving ? g->snap : f_max(g->snap, g->step);
    if (foothold->has_floor && is_within(foothold->contact.point, foothold->floor_point, foothold->floor_normal, drop))
        return true;
    return find_floor_beyond(w, foothold, outward, drop);
}
