#include "stand_ins.h"

/* A walk is a run with less swing, taken slower; a run is a walk taken faster. */
#define WALK_STRENGTH 0.55f
#define WALK_SLOWNESS 1.4f
#define RUN_QUICKNESS 1.6f
/* A person's, in heights and seconds, for feet that tell nothing. */
#define USUAL_STRIDE 0.85f
#define USUAL_STRIDE_SECONDS 1.0f
#define LEAST_KNEE_BEND 0.95f /* of the standing height */

static bool is_missing(const repertoire *set, clip_role role)
{
    return !set->motions[role].clip && !set->stand_ins[role];
}

static bool has_own_clip(const repertoire *set, clip_role role)
{
    return set->motions[role].clip && !set->stand_ins[role];
}

static void offer(repertoire *set, clip_role role, motion stand_in, const char *description)
{
    if (!is_missing(set, role)) return;
    set->motions[role] = stand_in;
    set->stand_ins[role] = description;
}

static motion part_of(motion m, float from, float to)
{
    m.seconds = m.clip ? m.clip->seconds * (to - from) : 0;
    m.from = from;
    m.to = to;
    m.loops = false;
    return m;
}

static motion held_at_phase(motion gait, float phase)
{
    float share = gait.left_lead + phase / gait.strides;
    share -= floorf(share);
    return part_of(gait, share, share);
}

static motion slowed(motion run)
{
    run.strength *= WALK_STRENGTH;
    run.stride *= WALK_STRENGTH;
    run.seconds *= WALK_SLOWNESS;
    return run;
}

static motion hurried(motion walk)
{
    walk.seconds /= RUN_QUICKNESS;
    return walk;
}

static motion reversed(motion gait)
{
    gait.left_lead += 0.5f / gait.strides;
    gait.strides = -gait.strides;
    gait.heading += GLM_PIf;
    return gait;
}

/* Each walking role is followed by its running one. */
static void share_between_paces(repertoire *set, clip_role walk)
{
    if (has_own_clip(set, walk + 1)) offer(set, walk, slowed(set->motions[walk + 1]), "the run, softened");
    if (has_own_clip(set, walk)) offer(set, walk + 1, hurried(set->motions[walk]), "the walk, faster");
}

static void guess_unmeasured_strides(repertoire *set)
{
    static const float headings[ROLE_COUNT] = {
        [ROLE_WALK_BACK] = GLM_PIf,  [ROLE_RUN_BACK] = GLM_PIf,      [ROLE_WALK_LEFT] = GLM_PI_2f,
        [ROLE_RUN_LEFT] = GLM_PI_2f, [ROLE_WALK_RIGHT] = -GLM_PI_2f, [ROLE_RUN_RIGHT] = -GLM_PI_2f};
    for (int role = 0; role < ROLE_COUNT; role++) {
        motion *m = &set->motions[role];
        if (!role_has_strides(role) || m->stride > 0) continue;
        m->stride = USUAL_STRIDE;
        m->heading = headings[role];
        if (m->seconds <= 0) m->seconds = USUAL_STRIDE_SECONDS;
    }
}

static void fill_gaits(repertoire *set)
{
    const motion *motions = set->motions;
    guess_unmeasured_strides(set);
    share_between_paces(set, ROLE_WALK);
    motion rocking = motions[ROLE_WALK];
    rocking.strength = 0;
    offer(set, ROLE_WALK, rocking, "rocking from foot to foot");
    offer(set, ROLE_RUN, hurried(rocking), "rocking from foot to foot");
    offer(set, ROLE_RUN_BACK, reversed(motions[ROLE_RUN]), "the run, backwards");
    share_between_paces(set, ROLE_WALK_BACK);
    offer(set, ROLE_WALK_BACK, reversed(motions[ROLE_WALK]), "the walk, backwards");
    for (clip_role side = ROLE_WALK_LEFT; side <= ROLE_WALK_RIGHT; side += 2) {
        share_between_paces(set, side);
        offer(set, side, motions[ROLE_WALK], "the walk, turned");
        offer(set, side + 1, motions[ROLE_RUN], "the run, turned");
    }
}

static void fill_crouch(repertoire *set)
{
    const motion *land = &set->motions[ROLE_LAND], *jump = &set->motions[ROLE_JUMP];
    const motion *lower = land->deepest_height < jump->deepest_height ? land : jump;
    motion bent = part_of(*lower, lower->deepest, lower->deepest);
    bent.height = lower->deepest_height;
    if (bent.height < LEAST_KNEE_BEND) offer(set, ROLE_CROUCH, bent, "the jump's deepest bend");
    offer(set, ROLE_CROUCH, set->motions[ROLE_IDLE], "the idle, lowered");
    motion creep = set->motions[ROLE_WALK];
    if (set->motions[ROLE_CROUCH].height < LEAST_KNEE_BEND && creep.strength == 1) creep = slowed(creep);
    offer(set, ROLE_CROUCH_WALK, creep, "the walk, lowered");
}

/* A clip of a whole jump is cut into its rise, its fall and its landing. */
static void fill_flight(repertoire *set)
{
    motion *jump = &set->motions[ROLE_JUMP], *land = &set->motions[ROLE_LAND];
    if (land->clip && land->touch_down < 1) *land = part_of(*land, land->touch_down, 1);
    if (jump->clip) {
        const motion whole = *jump;
        *jump = part_of(whole, whole.take_off, whole.touch_down < 1 ? whole.apex : 1);
        offer(set, ROLE_FALL, part_of(whole, jump->to, (jump->to + whole.touch_down) / 2), "the jump's descent");
        if (whole.touch_down < 1) offer(set, ROLE_LAND, part_of(whole, whole.touch_down, 1), "the jump's end");
    }
    if (set->motions[ROLE_FALL].clip) offer(set, ROLE_JUMP, set->motions[ROLE_FALL], "the fall");
    const char *held = set->motions[ROLE_RUN].clip ? "a stride, held" : "the idle";
    offer(set, ROLE_JUMP, held_at_phase(set->motions[ROLE_RUN], 0), held);
    offer(set, ROLE_FALL, held_at_phase(set->motions[ROLE_RUN], 0), held);
    offer(set, ROLE_LAND, part_of(set->motions[ROLE_IDLE], 0, 0), "the idle");
}

void stand_ins_fill(repertoire *set)
{
    const float feet_passing = 0.25f;
    if (set->motions[ROLE_WALK].clip)
        offer(set, ROLE_IDLE, held_at_phase(set->motions[ROLE_WALK], feet_passing), "the walk, held");
    offer(set, ROLE_IDLE, set->motions[ROLE_IDLE], "the rest pose");
    fill_gaits(set);
    fill_crouch(set);
    fill_flight(set);
    offer(set, ROLE_DODGE, set->motions[ROLE_RUN], "the run");
    offer(set, ROLE_MANTLE, set->motions[ROLE_JUMP], "the jump");
}
