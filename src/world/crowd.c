/* Attaching bodies, noting where they stand, and pushing them apart. */
#include "base/error.h"
#include "world/state.h"

/* A sum counts in 2^-32 m, and has room for a term of this size from every body and shove. */
#define EXACT_SUM_UNITS 4294967296.0
#define EXACT_SUM_LARGEST_TERM 1000.0f

/* Most of the cells that a search looks in are empty, and should find their bucket empty too. */
enum { BUCKETS_PER_BODY = 4 };

bool gait_world_attach_body(gait_world *world, gait_body *body, gait_error *error)
{
    gait_crowd *crowd = &world->crowd;
    const gait_allocator *allocator = &world->summary.allocator;
    if (crowd->members.count == GAIT_MAX_CHARACTERS)
        return gait_fail(error, GAIT_ERROR_LIMIT, "the world has its limit of %d characters", GAIT_MAX_CHARACTERS);
    if (!gait_key_map_prepare(&crowd->keys, allocator, body->key, "character", error) ||
        !GAIT_LIST_RESERVE(allocator, crowd->members, crowd->members.count + 1, error))
        return false;
    body->slot = crowd->members.count++;
    body->key = gait_key_map_put(&crowd->keys, body->key, body->slot);
    crowd->members.items[body->slot] = (gait_crowd_member){body, GAIT_NO_SLOT, body->pose.solid};
    return true;
}

void gait_world_note_solidity(gait_world *world, const gait_body *body)
{
    gait_crowd *crowd = &world->crowd;
    /* One that is not attached yet is read when it is. */
    if (body->slot < crowd->members.count && crowd->members.items[body->slot].body == body)
        crowd->members.items[body->slot].solid = body->pose.solid;
}

void gait_world_detach_body(gait_world *world, gait_body *body)
{
    gait_crowd *crowd = &world->crowd;
    gait_crowd_member *member = &crowd->members.items[body->slot];
    if (member->sighting != GAIT_NO_SLOT) crowd->sightings.items[member->sighting].body = NULL;
    *member = crowd->members.items[--crowd->members.count];
    member->body->slot = body->slot;
    gait_key_map_put(&crowd->keys, member->body->key, body->slot);
    gait_key_map_remove(&crowd->keys, body->key);
}

void gait_crowd_free(gait_crowd *crowd, const gait_allocator *allocator)
{
    GAIT_LIST_FREE(allocator, crowd->members);
    GAIT_LIST_FREE(allocator, crowd->solid_slots);
    GAIT_LIST_FREE(allocator, crowd->sightings);
    GAIT_LIST_FREE(allocator, crowd->buckets);
    gait_key_map_free(&crowd->keys, allocator);
}

void gait_crowd_shift(gait_crowd *crowd, gait_dvec origin)
{
    for (uint32_t i = 0; i < crowd->members.count; i++) {
        gait_body_pose *pose = &crowd->members.items[i].body->pose;
        pose->feet = dv_sub(pose->feet, origin);
    }
    for (uint32_t i = 0; i < crowd->sightings.count; i++) {
        gait_body_pose *pose = &crowd->sightings.items[i].seen.pose;
        pose->feet = dv_sub(pose->feet, origin);
    }
    gait_crowd_index(crowd);
}

static uint32_t bucket_count_for(uint32_t bodies)
{
    uint32_t count = bodies ? 1 : 0;
    while (count < bodies * BUCKETS_PER_BODY) count *= 2;
    return count;
}

bool gait_crowd_prepare_step(gait_world *world, gait_error *error)
{
    gait_crowd *crowd = &world->crowd;
    const gait_allocator *allocator = &world->summary.allocator;
    crowd->solid_slots.count = 0;
    for (uint32_t slot = 0; slot < crowd->members.count; slot++) {
        if (!crowd->members.items[slot].solid) continue;
        if (!GAIT_LIST_RESERVE(allocator, crowd->solid_slots, crowd->solid_slots.count + 1, error)) return false;
        crowd->solid_slots.items[crowd->solid_slots.count++] = slot;
    }
    return GAIT_LIST_RESERVE(allocator, crowd->sightings, crowd->solid_slots.count, error) &&
           GAIT_LIST_RESERVE(allocator, crowd->buckets, bucket_count_for(crowd->solid_slots.count), error);
}

gait_body_pose gait_carried_pose(const gait_body *body, const gait_source *ground)
{
    gait_body_pose pose = body->pose;
    if (!ground || !ground->moving) return pose;
    gait_dvec lift = dv_from(v3_scale(pose.up, pose.radius));
    gait_dvec local = placement_to_local(&ground->start, dv_add(pose.feet, lift));
    pose.feet = dv_sub(placement_to_world(&ground->end, local), lift);
    return pose;
}

static void take_sightings(gait_world *world)
{
    gait_crowd *crowd = &world->crowd;
    for (uint32_t i = 0; i < crowd->sightings.count; i++) {
        gait_body *body = crowd->sightings.items[i].body;
        if (!body) continue;
        body->nudge = v3(0, 0, 0);
        crowd->members.items[body->slot].sighting = GAIT_NO_SLOT;
    }
    crowd->sightings.count = crowd->solid_slots.count;
    crowd->buckets.count = bucket_count_for(crowd->sightings.count);
    for (uint32_t i = 0; i < crowd->sightings.count; i++) {
        gait_crowd_member *member = &crowd->members.items[crowd->solid_slots.items[i]];
        member->sighting = i;
        const gait_shape *ground = gait_shape_of(world, member->body->ground, NULL);
        gait_body_pose pose = gait_carried_pose(member->body, ground && ground->enabled ? &ground->source : NULL);
        crowd->sightings.items[i] = (gait_sighting){.body = member->body, .seen = {member->body->key, pose}};
    }
    gait_crowd_index(crowd);
}

static int64_t exact_sum_term(float metres)
{
    return (int64_t)(f_clamp(metres, -EXACT_SUM_LARGEST_TERM, EXACT_SUM_LARGEST_TERM) * EXACT_SUM_UNITS);
}

static void add_nudge(gait_sighting *sighting, gait_vec3 push)
{
    gait_vec3 level = v3_across(push, sighting->seen.pose.up);
    sighting->nudge.x += exact_sum_term(level.x);
    sighting->nudge.y += exact_sum_term(level.y);
    sighting->nudge.z += exact_sum_term(level.z);
}

static void deliver_shoves(gait_crowd *crowd, gait_body *giver)
{
    for (uint32_t i = 0; i < giver->shove_count; i++) {
        uint32_t slot = gait_key_map_find(&crowd->keys, giver->shoves[i].target);
        if (slot != GAIT_NO_SLOT && crowd->members.items[slot].sighting != GAIT_NO_SLOT)
            add_nudge(&crowd->sightings.items[crowd->members.items[slot].sighting], giver->shoves[i].displacement);
    }
    giver->shove_count = 0;
}

/* The way for one of two bodies on the same spot to go. The other gets the opposite, and each pair
 * its own, so that many on one spot spread over the floor and not along a line. */
static gait_vec3 parting_direction(const gait_seen_body *self, const gait_seen_body *other)
{
    bool first = self->key < other->key;
    uint64_t pair = gait_key_hash(gait_key_hash(first ? self->key : other->key) + (first ? other->key : self->key));
    gait_vec3 side = dv_round(gait_perpendicular(dv_from(self->pose.up)));
    return v3_scale(q_rotate(gait_quat_turn(self->pose.up, (float)(pair % 360)), side), first ? -1.0f : 1.0f);
}

/* The level move that takes `self` clear of `other`, times its share by mass. */
static gait_vec3 share_of_way_out(const gait_seen_body *self, const gait_seen_body *other)
{
    gait_piece ours = part_of_body(&self->pose).piece;
    gait_part theirs = part_of_body(&other->pose);
    theirs.piece.radius = 0;
    gait_dvec feet = dv_sub(self->pose.feet, other->pose.feet);
    gait_touch axis = gait_part_nearest(&theirs, dv_offset(feet, ours.a), dv_offset(feet, ours.b));
    float clear = self->pose.radius + other->pose.radius;
    if (axis.distance >= clear) return v3(0, 0, 0);
    gait_vec3 apart = dv_round(dv_scale(axis.normal, axis.distance)), level = v3_across(apart, self->pose.up);
    float rise = v3_dot(apart, self->pose.up), spread = v3_length(level);
    const float same_spot = 1e-5f;
    gait_vec3 direction = spread > same_spot ? v3_scale(level, 1 / spread) : parting_direction(self, other);
    float total_mass = self->pose.mass + other->pose.mass;
    float share = total_mass > 0 ? other->pose.mass / total_mass : 0.5f;
    return v3_scale(direction, f_max(f_sqrt(f_max(clear * clear - rise * rise, 0)) - spread, 0) * share);
}

typedef struct separation_search {
    gait_sighting *all, *self;
} separation_search;

void gait_separate(gait_sighting *self, const gait_seen_body *other)
{
    if (other->key != self->seen.key && bodies_block(&self->seen.pose, &other->pose))
        add_nudge(self, share_of_way_out(&self->seen, other));
}

gait_vec3 gait_nudge_of(const gait_sighting *sighting)
{
    gait_dvec sum = {(double)sighting->nudge.x, (double)sighting->nudge.y, (double)sighting->nudge.z};
    return dv_round(dv_scale(sum, 1 / EXACT_SUM_UNITS));
}

static bool separate_from(void *context, uint32_t index)
{
    const separation_search *search = context;
    gait_separate(search->self, &search->all[index].seen);
    return true;
}

void gait_crowd_step(gait_world *world)
{
    gait_crowd *crowd = &world->crowd;
    take_sightings(world);
    gait_sighting *all = crowd->sightings.items;
    for (uint32_t i = 0; i < crowd->sightings.count; i++) deliver_shoves(crowd, all[i].body);
    for (uint32_t i = 0; i < crowd->sightings.count; i++) {
        all[i].shoved = all[i].nudge;
        separation_search search = {all, &all[i]};
        gait_crowd_in_box(crowd, &all[i].bounds, separate_from, &search);
        all[i].body->nudge = gait_nudge_of(&all[i]);
    }
}
