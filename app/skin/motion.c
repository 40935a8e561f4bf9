#include "motion.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { BODY_PROBES = 300, SOLE_PROBES = 120, MOST_STRIDES = 8 };

#define SOLE_DEPTH 0.04f     /* vertices this near the ground, when standing, are the soles */
#define CONTACT_BAND 0.03f   /* a sole this near its lowest is bearing weight */
#define OFF_THE_GROUND 0.02f /* more than a heel's lift */
#define LEAST_STRIDE 0.05f
#define LEAST_TRAVEL 0.1f /* a loop that ends this far from its start has root motion */

typedef struct moment {
    vec3s centre;
    float top, bottom;
    vec3s spread;    /* from the right foot to the left */
    vec3s sole_step; /* how the lowest point of the soles moves, up to the next moment */
} moment;

static vec3s probe_at(const survey *s, probe p)
{
    return armature_vertex(s->bones, p.instance, p.vertex);
}

static void strike_pose(const survey *s, const gait_rig_clip *clip, float share)
{
    armature_add(s->bones, clip, clip ? share * clip->seconds : 0, 1);
    armature_pose(s->bones, s->frame);
}

static probe *thinned(const probe *all, size_t most)
{
    probe *few = NULL;
    size_t count = arrlenu(all), kept = count < most ? count : most;
    for (size_t i = 0; i < kept; i++) arrput(few, all[i * count / kept]);
    return few;
}

static bounds bounds_of(const survey *s, const probe *probes)
{
    bounds box = bounds_empty();
    for (size_t i = 0; i < arrlenu(probes); i++) box = bounds_with(box, probe_at(s, probes[i]));
    return box;
}

static vec3s centre_of(const survey *s, const probe *probes, int side)
{
    vec3s sum = glms_vec3_zero();
    float count = 0;
    for (size_t i = 0; i < arrlenu(probes); i++) {
        if (probes[i].side != side) continue;
        sum = glms_vec3_add(sum, probe_at(s, probes[i]));
        count++;
    }
    return glms_vec3_divs(sum, fmaxf(count, 1));
}

/* By the corners of triangles, since a mesh may hold vertices that it does not use. */
static probe *list_vertices(const gait_model *model, const bool *counted)
{
    probe *all = NULL;
    for (uint32_t i = 0; i < model->instance_count; i++) {
        const gait_model_mesh *mesh = gait_model_mesh_at(model, gait_model_instance_at(model, i)->mesh);
        for (uint32_t k = 0; counted[i] && k < mesh->index_count; k++)
            arrput(all, ((probe){gait_model_instance_at(model, i), mesh->indices[k], 0}));
    }
    return all;
}

static void find_soles(survey *s, const probe *all, float highest)
{
    probe *low = NULL;
    for (size_t i = 0; i < arrlenu(all); i++)
        if (probe_at(s, all[i]).y <= highest) arrput(low, all[i]);
    s->soles = thinned(low, SOLE_PROBES);
    arrfree(low);
    float middle = bounds_centre(bounds_of(s, s->soles)).x;
    for (size_t i = 0; i < arrlenu(s->soles); i++) s->soles[i].side = probe_at(s, s->soles[i]).x < middle ? -1 : 1;
}

bool survey_create(survey *s, armature *bones, const bool *counted, const gait_rig_clip *idle, float yaw)
{
    *s = (survey){.bones = bones, .frame = glms_rotate_make(yaw, xyz(0, 1, 0))};
    strike_pose(s, idle, 0);
    probe *all = list_vertices(bones->rig->model, counted);
    bounds box = bounds_of(s, all);
    float height = box.high.y - box.low.y;
    bool stands = height > 0 && isnormal(height);
    if (stands) find_soles(s, all, box.low.y + SOLE_DEPTH * height);
    s->body = thinned(all, BODY_PROBES);
    arrfree(all);
    if (!stands) return false;

    /* The file's own origin is best, if the soles are round it. */
    bounds soles = bounds_of(s, s->soles);
    vec3s base = bounds_centre(soles);
    if (hypotf(base.x, base.z) < LEAST_TRAVEL * height) base = glms_vec3_zero();
    mat4s fit = glms_translate(glms_scale_make(glms_vec3_broadcast(1 / height)), xyz(-base.x, -box.low.y, -base.z));
    s->frame = glms_mat4_mul(fit, s->frame);
    strike_pose(s, idle, 0);
    s->centre = centre_of(s, s->body, 0);
    s->top = fmaxf(bounds_of(s, s->body).high.y, SOLE_DEPTH);
    return true;
}

void survey_free(survey *s)
{
    arrfree(s->body);
    arrfree(s->soles);
}

static void watch(const survey *s, const gait_rig_clip *clip, moment moments[MOTION_STEPS + 1])
{
    probe lowest = s->soles[0];
    vec3s lowest_at = glms_vec3_zero();
    for (int i = 0; i <= MOTION_STEPS; i++) {
        strike_pose(s, clip, (float)i / MOTION_STEPS);
        if (i) moments[i - 1].sole_step = glms_vec3_sub(probe_at(s, lowest), lowest_at);
        lowest_at.y = FLT_MAX;
        for (size_t k = 0; k < arrlenu(s->soles); k++) {
            vec3s at = probe_at(s, s->soles[k]);
            if (at.y >= lowest_at.y) continue;
            lowest = s->soles[k];
            lowest_at = at;
        }
        moments[i] = (moment){.centre = centre_of(s, s->body, 0),
                              .top = bounds_of(s, s->body).high.y / s->top,
                              .bottom = lowest_at.y,
                              .spread = glms_vec3_sub(centre_of(s, s->soles, -1), centre_of(s, s->soles, 1))};
    }
}

static vec3s level_part(vec3s v)
{
    return xyz(v.x, 0, v.z);
}

/* A loop keeps its sway, and loses only its steady travel and any offset from the body.
 * Soles that sink are lifted out of the ground. */
static void find_loop_drift(const survey *s, const moment *moments, motion *m)
{
    vec3s travel = level_part(glms_vec3_sub(moments[MOTION_STEPS].centre, moments[0].centre));
    vec3s start = level_part(glms_vec3_sub(moments[0].centre, s->centre));
    if (glms_vec3_norm(start) < 2 * LEAST_TRAVEL) start = glms_vec3_zero();
    if (glms_vec3_norm(travel) < LEAST_TRAVEL) travel = glms_vec3_zero();
    for (int i = 0; i <= MOTION_STEPS; i++) {
        m->drift[i] = along(start, travel, (float)i / MOTION_STEPS);
        m->drift[i].y = fminf(moments[i].bottom, 0);
    }
}

/* In the air the capsule does all of the travelling. Tucked feet are not a rise. */
static void find_air_drift(const survey *s, const moment *moments, motion *m)
{
    for (int i = 0; i <= MOTION_STEPS; i++) {
        m->drift[i] = glms_vec3_sub(moments[i].centre, s->centre);
        m->drift[i].y = fminf(fmaxf(m->drift[i].y, 0), moments[i].bottom);
    }
}

static void find_flight(const moment *moments, motion *m)
{
    int apex = 0, deepest = 0;
    for (int i = 0; i <= MOTION_STEPS; i++) {
        if (moments[i].bottom > moments[apex].bottom) apex = i;
        bool planted = moments[i].bottom < OFF_THE_GROUND;
        if (planted && moments[i].top < m->deepest_height) m->deepest_height = moments[deepest = i].top;
    }
    int take_off = apex, touch_down = apex;
    while (take_off > 0 && moments[take_off].bottom > OFF_THE_GROUND) take_off--;
    while (touch_down < MOTION_STEPS && moments[touch_down].bottom > OFF_THE_GROUND) touch_down++;
    m->deepest = (float)deepest / MOTION_STEPS;
    if (take_off == touch_down) return;
    m->take_off = (float)take_off / MOTION_STEPS;
    m->apex = (float)apex / MOTION_STEPS;
    m->touch_down = (float)touch_down / MOTION_STEPS;
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float median(float *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_floats);
    return values[count / 2];
}

/* How far the whole clip would carry the body, if the foot that bears its weight stayed still. */
static vec3s find_travel(const moment *moments, const motion *m)
{
    float ground = FLT_MAX, x[MOTION_STEPS], z[MOTION_STEPS];
    for (int i = 0; i < MOTION_STEPS; i++) ground = fminf(ground, moments[i].bottom);
    size_t count = 0;
    for (int i = 0; i < MOTION_STEPS; i++) {
        vec3s step = glms_vec3_sub(glms_vec3_sub(m->drift[1], m->drift[0]), moments[i].sole_step);
        if (moments[i].bottom > fmaxf(ground, 0) + CONTACT_BAND || !isfinite(step.x + step.z)) continue;
        x[count] = step.x;
        z[count++] = step.z;
    }
    return count ? glms_vec3_scale(xyz(median(x, count), 0, median(z, count)), MOTION_STEPS) : glms_vec3_zero();
}

/* The feet pass each other in a wave. Its strongest harmonic counts the strides and gives their phase. */
static void find_strides(const moment *moments, motion *m)
{
    vec3s travel = find_travel(moments, m), ahead = glms_vec3_normalize(travel);
    float strongest = LEAST_STRIDE * MOTION_STEPS / 8;
    for (int strides = 1; strides <= MOST_STRIDES; strides++) {
        float cosine = 0, sine = 0;
        for (int i = 0; i < MOTION_STEPS; i++) {
            float lead = glms_vec3_dot(moments[i].spread, ahead),
                  angle = 2 * GLM_PIf * (float)(strides * i) / MOTION_STEPS;
            cosine += lead * cosf(angle);
            sine += lead * sinf(angle);
        }
        if (!(hypotf(cosine, sine) > strongest)) continue;
        strongest = hypotf(cosine, sine);
        m->strides = (float)strides;
        m->left_lead = atan2f(sine, cosine) / (2 * GLM_PIf * m->strides);
    }
    m->seconds /= m->strides;
    if (glms_vec3_norm(travel) < LEAST_STRIDE * m->strides) return;
    m->stride = glms_vec3_norm(travel) / m->strides;
    m->heading = atan2f(-travel.x, -travel.z);
}

motion motion_measure(const survey *s, const gait_rig_clip *clip, motion_kind kind)
{
    motion m = {.clip = clip,
                .to = 1,
                .seconds = clip ? clip->seconds : 0,
                .loops = kind != MOTION_AIR,
                .strength = 1,
                .strides = 1,
                .apex = 1,
                .touch_down = 1,
                .deepest_height = 1};
    moment moments[MOTION_STEPS + 1];
    watch(s, clip, moments);
    (kind == MOTION_AIR ? find_air_drift : find_loop_drift)(s, moments, &m);
    for (int i = 0; i <= MOTION_STEPS; i++) m.height = fmaxf(m.height, moments[i].top - m.drift[i].y);
    if (kind == MOTION_AIR) find_flight(moments, &m);
    if (kind == MOTION_GAIT) find_strides(moments, &m);
    return m;
}

vec3s motion_drift(const motion *m, float share)
{
    float at = fminf(fmaxf(share, 0), 1) * MOTION_STEPS;
    int before = at < MOTION_STEPS ? (int)at : MOTION_STEPS - 1;
    return glms_vec3_lerp(m->drift[before], m->drift[before + 1], at - (float)before);
}
