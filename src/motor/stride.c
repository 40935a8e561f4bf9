/* One level stride: go to the target, take the height of the ground there, and if anything is in the
 * way, find the nearest place on the level that is clear. Height is never traded for distance, so
 * slopes and stairs change neither pace nor heading, and nothing too steep is slid up. */
#include "motor/walker.h"

/* Flat walls need two rounds and corners three; curved ones gain digits with each. */
enum { MOST_STRIDE_ROUNDS = 5, MOST_HALVINGS = 2 };
/* A contact whose depth changes less than this for each metre walked cannot be walked out of. */
#define LEAST_LEVERAGE 0.01f
/* An obstacle within 25 degrees of straight behind a ledge leaves no way round on to it. */
#define BEHIND_THE_LEDGE 0.9f
/* A wall this upright, even if only touched, may be flush with the ledge; a leaning one may be the ledge. */
#define UPRIGHT_WALL 0.02f
/* Keeps the ground's gradient finite where the sphere only grazes an edge. */
#define GRAZING 1e-3f
/* A change of floor by less than this many skins is unevenness, not a step. */
#define SMALLEST_STEP 3.0f

typedef enum stride_outcome { STRIDE_FAILED, STRIDE_STOPPED, STRIDE_MOVED } stride_outcome;

typedef struct stride_result {
    gait_slide slide;
    gait_foothold foothold;
    bool stays; /* on the foothold */
} stride_result;

typedef struct obstacles {
    uint32_t count;
    float depth;
    bool refuse; /* no place near here will do in this mode */
} obstacles;

/* Turns the contacts at `at` into level planes around `target`. The body follows the ground as it is
 * pushed, so a ceiling pushes it down the slope that it stands on. */
static obstacles find_obstacles(gait_walker *w, gait_vec3 at, gait_vec3 target, float sway, gait_stride_mode mode,
                                const gait_foothold *foothold)
{
    const gait_gauge *g = &w->gauge;
    gait_vec3 downhill = v3(0, 0, 0), back = v3_level(v3_sub(at, target));
    bool mounting = false;
    if (foothold->found && (mode != GAIT_STRIDE_HOLD || (foothold->smooth && !foothold->held))) {
        downhill = v3_scale(v3_level(foothold->contact.normal), 1 / f_max(foothold->contact.normal.y, GRAZING));
        mounting = (foothold->ledge || foothold->contact.normal.y < UPRIGHT_WALL) && !gait_is_footing(foothold);
    }
    obstacles found = {0};
    /* The ground is at exactly the body's reach, so looking a hair short of that saves finding it again. */
    float reach = g->reach + (sway > 0 ? sway : mounting ? g->noise : -g->noise / 5);
    uint32_t count = gait_scene_touch(&w->scene, at, g->spine, reach);
    for (uint32_t i = 0; i < count; i++) {
        const gait_contact *c = &w->scene.contacts[i];
        float depth = g->reach - c->value;
        if (depth <= g->slop && gait_is_underfoot(w, c, mode)) continue;
        gait_vec3 away = v3_along(v3_level(c->normal), downhill, -c->normal.y);
        float leverage = v3_length(away);
        if (leverage < LEAST_LEVERAGE) {
            found.refuse |= depth > g->slop;
            continue;
        }
        away = v3_scale(away, 1 / leverage);
        found.depth = f_max(found.depth, depth);
        /* A ledge with no room on it is a wall: rolling part of the way up would only bob the body. */
        bool in_the_way = depth > (c->normal.y < UPRIGHT_WALL ? -g->noise : g->noise);
        found.refuse |= mounting && in_the_way && v3_dot(away, downhill) > BEHIND_THE_LEDGE * v3_length(downhill) &&
                        v3_length_sq(v3_sub(c->point, foothold->contact.point)) > g->slop * g->slop;
        w->scene.planes[found.count++] = (gait_plane){away, depth / leverage + v3_dot(away, back), i};
    }
    return found;
}

static stride_outcome judge_stride(const gait_gauge *g, gait_vec3 start, gait_vec3 end, gait_vec3 target, float length)
{
    float missing = v3_length(v3_level(v3_sub(end, target))), gone = v3_length(v3_level(v3_sub(end, start)));
    if (gait_overshoots(g, v3_level(v3_sub(target, start)), v3_level(v3_sub(end, target)))) return STRIDE_FAILED;
    if (missing == 0 || (missing < length && gone > f_min(g->noise, length / 2))) return STRIDE_MOVED;
    /* A crawl must be able to leave the slop, which sets it back by more than it gains. */
    if (length < 2 * g->slop && gone > g->noise && missing < length + 2 * g->slop) return STRIDE_MOVED;
    return gone < 2 * g->slop ? STRIDE_STOPPED : STRIDE_FAILED;
}

/* If `lenient`, a target within the slop is taken as it is. */
static stride_outcome try_stride(gait_walker *w, gait_vec3 level, gait_stride_mode mode, bool lenient,
                                 stride_result *result)
{
    const gait_gauge *g = &w->gauge;
    const gait_vec3 target = v3_add(w->at, level);
    const float length = v3_length(level), sway = length + 2 * g->slop;
    gait_vec3 at = target;
    result->slide.blocker_count = 0;
    for (int round = 0; round < MOST_STRIDE_ROUNDS; round++) {
        gait_find_foothold(w, at, round ? 2 * sway : length, mode, round > 0, &result->foothold);
        at.y = result->foothold.height;
        obstacles found = find_obstacles(w, at, target, round ? sway : 0, mode, &result->foothold);
        if (found.refuse) return STRIDE_FAILED;
        result->slide.point = at;
        if (round == 0 && found.depth <= (lenient ? g->slop : 0)) return STRIDE_MOVED;
        if (lenient) return STRIDE_FAILED;

        gait_solution solution;
        bool solved = gait_solve_planes(w->scene.planes, found.count, &solution);
        gait_vec3 next = v3_add(target, solution.point);
        if (solved && solution.active_count) gait_keep_blockers(w, &solution, &result->slide);
        bool settled = !solved || round + 1 == MOST_STRIDE_ROUNDS ||
                       v3_length_sq(v3_level(v3_sub(next, at))) <= (round ? g->noise * g->noise : 0);
        if (settled && found.depth <= g->slop) return judge_stride(g, w->at, at, target, length);
        if (!solved) return STRIDE_FAILED;
        /* Nearly parallel planes meet far away, where they no longer describe anything. */
        float push = v3_length(solution.point);
        at = push > sway ? v3_along(target, solution.point, sway / push) : next;
    }
    return STRIDE_FAILED;
}

/* Tries each mode from `first` to `last`, and then shorter strides. Where the skin does not quite fit, the
 * body may have got in by its slop, so last of all it is let out the same way. */
static stride_outcome find_stride(gait_walker *w, gait_vec3 level, gait_stride_mode first, gait_stride_mode last,
                                  stride_result *result)
{
    gait_slide blocked;
    blocked.blocker_count = 0;
    for (int halvings = 0; halvings <= MOST_HALVINGS + 1; halvings++) {
        bool lenient = halvings > MOST_HALVINGS;
        if (halvings > 0 && !lenient && v3_is_zero(level)) continue;
        gait_vec3 part = lenient ? level : v3_scale(level, 1 / (float)(1 << halvings));
        for (int mode = (int)first; mode <= (int)last; mode++) {
            stride_outcome outcome = try_stride(w, part, (gait_stride_mode)mode, lenient, result);
            result->stays = outcome == STRIDE_MOVED
                                ? gait_stays_on(w, &result->foothold)
                                : outcome == STRIDE_STOPPED && result->foothold.found && result->foothold.smooth;
            /* Only a ledge that the body can stay on is worth climbing. */
            if (outcome == STRIDE_MOVED && mode == GAIT_STRIDE_CLIMB && !result->stays && result->foothold.ledge)
                continue;
            if (outcome != STRIDE_FAILED) return outcome;
            if (result->slide.blocker_count) blocked = result->slide;
        }
    }
    result->slide = blocked;
    return STRIDE_STOPPED;
}

static void note_stride(gait_walker *w, gait_vec3 level, stride_outcome outcome, const gait_slide *slide)
{
    if (!slide->blocker_count) return;
    gait_vec3 gone = outcome == STRIDE_MOVED ? v3_level(v3_sub(slide->point, w->at)) : v3(0, 0, 0);
    gait_note_hits(w, slide, v3_sub(level, gone));
}

static void note_step(gait_walker *w, gait_vec3 at, const gait_foothold *foothold, const gait_ground *next)
{
    const gait_ground *ground = &w->ground;
    float rise = next->floor_point.y - gait_plane_height(ground->floor_point, ground->floor_normal, next->floor_point);
    if (ground->smooth && foothold->smooth && (!foothold->ledge || rise <= w->gauge.skin) &&
        gait_drop_to(ground, foothold) <= w->gauge.skin)
        return;
    w->stepped += at.y - gait_plane_height(w->at, ground->floor_normal, at);
    if (f_abs(rise) < SMALLEST_STEP * w->gauge.skin) return;
    gait_hit hit = gait_hit_on(&w->scene, &foothold->owner, next->floor_point, next->floor_normal);
    gait_note(w, GAIT_EVENT_STEP, &hit, rise);
}

void gait_stand_on(gait_walker *w, gait_vec3 at, const gait_foothold *foothold)
{
    const gait_contact *contact = &foothold->contact;
    bool walking = w->ground.grounded && !w->ground.wedged;
    gait_ground next = {.point = contact->point,
                        .normal = contact->normal,
                        .face = contact->face,
                        .floor_point = contact->point,
                        .floor_normal = contact->face,
                        .owner = foothold->owner,
                        .grounded = true,
                        .smooth = foothold->smooth};
    if (!gait_is_footing(foothold)) {
        if (walking) {
            next.floor_point = w->ground.floor_point;
            next.floor_normal = w->ground.floor_normal;
        } else if (foothold->has_floor) {
            next.floor_point = foothold->floor_point;
            next.floor_normal = foothold->floor_normal;
        } else {
            next.floor_point.y -= w->gauge.step;
        }
    }
    if (walking) note_step(w, at, foothold, &next);
    w->ground = next;
    w->at = at;
}

bool gait_air_stride(gait_walker *w, gait_vec3 level, bool rising)
{
    stride_result result;
    stride_outcome outcome = find_stride(w, level, GAIT_STRIDE_AIR, GAIT_STRIDE_AIR, &result);
    note_stride(w, level, outcome, &result.slide);
    if (outcome != STRIDE_MOVED) return false;
    if (!rising && result.stays)
        gait_stand_on(w, result.slide.point, &result.foothold);
    else
        w->at = result.slide.point;
    return true;
}

/* Carries on down at the rate that the ground was falling, so the arc has no kink. */
static void stride_off_ground(gait_walker *w)
{
    gait_vec3 normal = w->ground.normal;
    float rate = -v3_dot(v3_level(normal), w->velocity) / f_max(normal.y, GRAZING);
    w->leave_rate = f_clamp(rate, -v3_length(w->velocity) * w->gauge.slope_tan, 0);
    w->ground.grounded = false;
}

static bool gains_a_floor(const gait_walker *w, const gait_foothold *foothold)
{
    gait_vec3 point = foothold->contact.point;
    return foothold->ledge && gait_is_footing(foothold) &&
           point.y >
               gait_plane_height(w->ground.floor_point, w->ground.floor_normal, point) + SMALLEST_STEP * w->gauge.skin;
}

void gait_walk_stride(gait_walker *w, gait_vec3 level)
{
    stride_result result;
    stride_outcome outcome = find_stride(w, level, GAIT_STRIDE_CLIMB, GAIT_STRIDE_HOLD, &result);
    if (outcome != STRIDE_MOVED) {
        if (!v3_is_zero(level) && gait_enter_wedge(w, &result.slide, level)) return;
        note_stride(w, level, outcome, &result.slide);
        /* The ground may have gone from under a body that is pressing on a wall. */
        const gait_foothold *here = &result.foothold;
        if (result.stays && f_abs(here->height - w->at.y) < w->gauge.noise)
            gait_stand_on(w, w->at, here);
        else if (!v3_is_zero(level))
            gait_walk_stride(w, v3(0, 0, 0));
        else if (!gait_land(w, 0))
            w->ground.grounded = false;
        return;
    }
    if (!result.stays) {
        stride_off_ground(w);
        /* Under something low, the only way on may be down round the rim after all. */
        if (!gait_air_stride(w, level, true)) w->at = result.slide.point;
        /* A place that can be landed on can be stood on, even where walking would not have led. */
        if (v3_is_zero(level)) gait_land(w, 0);
        return;
    }
    gait_vec3 end = result.slide.point;
    if (result.slide.blocker_count && gains_a_floor(w, &result.foothold)) {
        /* What stopped the stride may be the next stair, which is within a step of this one. */
        gait_vec3 rest = v3_level(v3_sub(v3_add(w->at, level), end));
        gait_stand_on(w, end, &result.foothold);
        gait_walk_stride(w, rest);
        return;
    }
    note_stride(w, level, outcome, &result.slide);
    gait_stand_on(w, end, &result.foothold);
}

bool gait_stride_out_of_wedge(gait_walker *w, gait_vec3 level)
{
    stride_result result;
    if (try_stride(w, level, GAIT_STRIDE_CLIMB, false, &result) != STRIDE_MOVED || !result.foothold.found ||
        result.foothold.height < w->at.y - w->gauge.slop || !gait_stays_on(w, &result.foothold))
        return false;
    gait_stand_on(w, result.slide.point, &result.foothold);
    return true;
}
