/* The nearest clear place to a target, in any direction.
 *
 * Distance to a convex piece is never less than its tangent plane says, so a point that the planes
 * admit is clear of those pieces. The planes are taken at the target, where the seams of a flat
 * surface ask for less than its face does; so seams are never felt. */
#include "motor/walker.h"

/* As for a stride, and more for overlaps, which start far from the answer. */
enum { MOST_SLIDE_ROUNDS = 8 };

void gait_keep_blockers(const gait_walker *w, const gait_solution *solution, gait_slide *slide)
{
    slide->blocker_count = solution->active_count;
    for (uint32_t i = 0; i < solution->active_count; i++) {
        const gait_contact *c = &w->scene.contacts[w->scene.planes[solution->active[i]].contact];
        slide->blockers[i] = (gait_blocker){c->point, c->normal, *gait_scene_owner(&w->scene, c->owner)};
    }
}

float gait_depth_at(gait_walker *w, gait_vec3 centre)
{
    float nearest = w->gauge.reach;
    uint32_t count = gait_scene_touch(&w->scene, centre, w->gauge.spine, w->gauge.reach);
    for (uint32_t i = 0; i < count; i++) nearest = f_min(nearest, w->scene.contacts[i].value);
    return w->gauge.reach - nearest;
}

bool gait_slide_to(gait_walker *w, gait_vec3 target, float limit, gait_slide *slide)
{
    const gait_gauge *g = &w->gauge;
    gait_vec3 at = target;
    float sway = 0;
    slide->blocker_count = 0;
    for (int round = 0; round < MOST_SLIDE_ROUNDS; round++) {
        uint32_t count = gait_scene_touch(&w->scene, at, g->spine, g->reach + sway);
        float deepest = 0;
        for (uint32_t i = 0; i < count; i++) {
            const gait_contact *c = &w->scene.contacts[i];
            float depth = g->reach - c->value;
            if (v3_is_zero(c->normal)) return false;
            deepest = f_max(deepest, depth);
            w->scene.planes[i] = (gait_plane){c->normal, depth + v3_dot(c->normal, v3_sub(at, target)), i};
        }
        gait_solution solution;
        bool solved = gait_solve_planes(w->scene.planes, count, &solution);
        gait_vec3 next = v3_add(target, solution.point);
        if (solved && solution.active_count) gait_keep_blockers(w, &solution, slide);
        bool settled = !solved || round + 1 == MOST_SLIDE_ROUNDS ||
                       v3_length_sq(v3_sub(next, at)) <= (round ? g->noise * g->noise : 0);
        slide->point = at;
        if (settled && deepest <= g->slop) return true;
        if (!solved) return false;
        float push = v3_length(solution.point);
        at = push > limit ? v3_along(target, solution.point, limit / push) : next;
        sway = f_min(push, limit) + g->slop;
    }
    return false;
}
