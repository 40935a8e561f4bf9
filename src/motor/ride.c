/* Moving shapes. The tick is cut into slices short enough that nothing moves more than a stride
 * against the body. In each, the body goes with what it stands on, and gives way to the rest. */
#include "motor/walker.h"

/* A shape that would need more slices than this in a tick has jumped rather than travelled. */
enum { MOST_SLICES = 2048 };
/* In radii. Two clear places less than a diameter apart have nothing fixed between them. */
#define FURTHEST_YIELD 1.3f

typedef struct mover_survey {
    gait_walker *walker;
    gait_dvec centre;
    gait_source ground;
    float fastest;
    bool any, riding;
} mover_survey;

/* Where a point fixed to the source at one time in the tick is at another. */
static gait_dvec carry(const gait_source *source, gait_dvec point, float from, float to)
{
    gait_placement before = gait_placement_at(&source->start, &source->end, from);
    gait_placement after = gait_placement_at(&source->start, &source->end, to);
    if (q_equal(before.rotation, after.rotation)) return dv_add(point, dv_sub(after.position, before.position));
    gait_dvec local = q_rotate_wide(q_inverse(before.rotation), dv_sub(point, before.position));
    return dv_add(after.position, q_rotate_wide(after.rotation, local));
}

static gait_quat turn_of(const gait_source *source)
{
    return gait_quat_then(q_inverse(source->start.rotation), source->end.rotation);
}

static bool is_carried_by(const gait_walker *w, uint64_t key)
{
    if (w->held) return w->held->key == key;
    return w->ground.grounded && w->ground.owner.kind != GAIT_HIT_CHARACTER && w->ground.owner.key == key;
}

static bool survey_mover(void *context, const gait_source *source)
{
    mover_survey *survey = context;
    gait_walker *w = survey->walker;
    gait_quat turn = turn_of(source);
    float radians = 2 * GAIT_RADIANS * gait_atan2(v3_length(v3(turn.x, turn.y, turn.z)), f_abs(turn.w));
    float arm = v3_length(dv_between(survey->centre, source->start.position)) + w->gauge.spine + w->gauge.reach;
    float travel = v3_length(dv_between(source->end.position, source->start.position));
    survey->fastest = f_max(survey->fastest, travel + radians * (arm + travel));
    survey->any = true;
    if (is_carried_by(w, source->key)) {
        survey->ground = *source;
        survey->riding = true;
    } else if (source->flags & GAIT_SHAPE_ONE_WAY) {
        float rise = v3_dot(dv_between(carry(source, survey->centre, 0, 1), survey->centre), w->scene.up);
        w->one_way_rise = f_max(w->one_way_rise, rise);
    }
    return true;
}

static void survey_movers(gait_walker *w, mover_survey *survey)
{
    survey->walker = w;
    survey->centre = gait_scene_point(&w->scene, w->at);
    survey->fastest = 0;
    survey->any = survey->riding = false;
    /* A held edge may be an arm's length away. */
    float near = w->held ? 4 * w->gauge.reach : w->gauge.reach + w->gauge.skin;
    gait_scene_movers(&w->scene, gait_capsule_bounds(w->at, w->gauge.spine, near), survey_mover, survey);
}

static gait_vec3 between_in_scene(const gait_walker *w, gait_dvec to, gait_dvec from)
{
    return gait_scene_from_world(&w->scene, dv_between(to, from));
}

gait_vec3 gait_ground_travel(gait_walker *w)
{
    mover_survey survey;
    survey_movers(w, &survey);
    if (!survey.riding) return v3(0, 0, 0);
    return between_in_scene(w, survey.centre, carry(&survey.ground, survey.centre, 1, 0));
}

/* Lets the moving shape that is deepest in the body pass through it. False if there is none. */
static bool give_in_to_crush(gait_walker *w)
{
    gait_scene *scene = &w->scene;
    uint32_t count = gait_scene_touch(scene, w->at, w->gauge.spine, w->gauge.reach - w->gauge.slop);
    const gait_contact *deepest = NULL;
    for (const gait_contact *c = scene->contacts; c < scene->contacts + count; c++)
        if ((c->owner & GAIT_OWNER_MOVING) && (!deepest || c->value < deepest->value)) deepest = c;
    if (!deepest) return false;
    gait_hit hit = gait_hit_on(scene, gait_scene_owner(scene, deepest->owner), deepest->point, deepest->normal);
    gait_note(w, GAIT_EVENT_CRUSHED, &hit, w->gauge.reach - deepest->value);
    if (scene->ignored.count < GAIT_MOST_IGNORED)
        scene->ignored.keys[scene->ignored.count++] = hit.key;
    else
        scene->ignore_moving = true;
    gait_scene_forget(scene);
    return true;
}

static void yield(gait_walker *w, gait_vec3 target)
{
    gait_slide slide;
    while (!gait_slide_to(w, target, w->gauge.radius * FURTHEST_YIELD, &slide)) {
        if (!give_in_to_crush(w)) return;
        target = w->at;
    }
    w->pushed = v3_add(w->pushed, v3_sub(slide.point, target));
    gait_shift_body(w, slide.point);
}

bool gait_ride(gait_walker *w)
{
    mover_survey survey;
    survey_movers(w, &survey);
    if (!survey.any) return false;
    if (survey.riding) {
        w->ridden = between_in_scene(w, carry(&survey.ground, survey.centre, 0, 1), survey.centre);
        w->turned = -gait_quat_twist(turn_of(&survey.ground), w->scene.up);
    }
    float needed = (survey.fastest + v3_length(w->ridden)) / w->gauge.stride;
    uint32_t slices = (uint32_t)f_min(needed, MOST_SLICES - 1) + 1;
    /* A platform that has jumped leaves its rider behind, rather than dragging it through walls. */
    survey.riding &= v3_length(w->ridden) < MOST_SLICES * w->gauge.stride;
    for (uint32_t slice = 1; slice <= slices && !w->scene.failed; slice++) {
        gait_recentre(w);
        float before = (float)(slice - 1) / (float)slices;
        w->scene.fraction = (float)slice / (float)slices;
        gait_vec3 target = w->at;
        if (survey.riding && !w->crushed)
            target =
                between_in_scene(w, carry(&survey.ground, w->scene.origin, before, w->scene.fraction), w->scene.origin);
        yield(w, target);
    }
    w->scene.fraction = 1;
    return true;
}
