#include "world/search.h"

#include "base/error.h"
#include "base/sized.h"
#include "world/moment.h"

static const gait_filter default_filter = {.mask = GAIT_ALL_LAYERS, .fraction = 1, .ignore_character = GAIT_KEY_AUTO};

void gait_filter_init(gait_filter *filter, size_t size)
{
    gait_sized_init(filter, size, &default_filter, sizeof default_filter);
}

gait_search gait_search_for_solids(const gait_world *world, uint32_t mask, gait_visit_scratch *scratch,
                                   gait_error *error)
{
    gait_search search = {
        .world = world, .filter = default_filter, .groups = GAIT_SEARCH_SOLIDS, .scratch = scratch, .error = error};
    search.filter.mask = mask;
    return search;
}

bool gait_search_from_filter(gait_search *search, const gait_world *world, const gait_filter *filter,
                             gait_visit_scratch *scratch, gait_error *error)
{
    *search = gait_search_for_solids(world, GAIT_ALL_LAYERS, scratch, error);
    if (!gait_check_pointer(world, "world", error)) return false;
    if (!filter) return true;
    gait_filter *ours = &search->filter;
    if (!gait_sized_read(ours, sizeof *ours, filter, GAIT_SIZE_THROUGH(gait_filter, ignore_character), "gait_filter",
                         error))
        return false;
    if (ours->flags & ~(uint32_t)(GAIT_FILTER_TRIGGERS | GAIT_FILTER_CHARACTERS | GAIT_FILTER_SKIP_ONE_WAY))
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "filter.flags is %u, which is not made of gait_filter_flags",
                         (unsigned)ours->flags);
    if (ours->flags & GAIT_FILTER_TRIGGERS) search->groups |= GAIT_SEARCH_TRIGGERS;
    return gait_check_range(ours->fraction, 0, 1, "filter.fraction", error);
}

gait_hit gait_object_hit(const gait_object *object, const gait_touch *touch)
{
    const gait_source *source = object->source;
    return (gait_hit){.key = source->key,
                      .shape = source->shape,
                      .kind = object->kind,
                      .layer = source->layer,
                      .tag = source->surface.tag,
                      .distance = (float)touch->distance,
                      .point = dv_round(placement_to_world(&object->placement, touch->point)),
                      .normal = dv_round(q_rotate_wide(object->placement.rotation, touch->normal))};
}

typedef struct search_find {
    uint64_t key;
    uint32_t kind;  /* a gait_hit_kind */
    uint32_t index; /* among the shapes, the fed bodies or the sightings; or with FIND_IN_MOMENT, the moment's */
} search_find;

enum { FIND_IN_MOMENT = 1 << 30 };

static const gait_seen_body *found_body(const gait_world *world, uint32_t index)
{
    return world->moment ? &world->moment->bodies.items[index - FIND_IN_MOMENT].seen
                         : &world->crowd.sightings.items[index].seen;
}

static bool each_body_in_box(const gait_world *world, const gait_bounds *box, gait_item_callback found, void *context)
{
    if (!world->moment) return gait_crowd_in_box(&world->crowd, box, found, context);
    for (uint32_t i = 0; i < world->moment->bodies.count; i++)
        if (bounds_touch(&world->moment->bodies.items[i].bounds, box) && !found(context, i + FIND_IN_MOMENT))
            return false;
    return true;
}

/* This many fit without allocating. */
enum { SEARCH_FIND_ROOM = 256 };

typedef struct search_run {
    gait_search *search;
    const gait_bounds *box;
    const gait_path *path; /* if set, finds are handed over at once and not piled */
    gait_pile *finds;
    const gait_feed *feed;
    gait_object_callback found;
    void *context;
} search_run;

static bool hand_over_object(const search_run *run, gait_object *object)
{
    const gait_source *source = object->source;
    object->placement =
        source->moving ? gait_placement_at(&source->start, &source->end, run->search->filter.fraction) : source->end;
    return run->found(run->context, object);
}

static bool hand_over_past(const search_run *run, gait_object *object, uint32_t index)
{
    const gait_world *world = run->search->world;
    const gait_past_object *past = &world->moment->objects.items[index];
    object->source = &past->source;
    object->part_count = past->part_count;
    if (past->part_count) {
        object->parts = world->moment->parts.items + past->first_part;
        return hand_over_object(run, object);
    }
    const gait_shape *shape = gait_shape_of(world, past->source.shape, NULL);
    if (!shape) return true;
    object->mesh = &world->meshes.items[shape->mesh].mesh;
    object->scale = shape->scale;
    return hand_over_object(run, object);
}

static bool hand_over_find(const search_run *run, search_find find)
{
    const gait_world *world = run->search->world;
    gait_object object = {.kind = (gait_hit_kind)find.kind};
    if (world->moment && find.kind != GAIT_HIT_CHARACTER && (find.index & FIND_IN_MOMENT))
        return hand_over_past(run, &object, find.index - FIND_IN_MOMENT);
    if (find.kind == GAIT_HIT_HOST) {
        const gait_fed_body *body = (const gait_fed_body *)run->feed->bodies.items + find.index;
        object.source = &body->source;
        object.parts = (const gait_fed_part *)run->feed->parts.items + body->first_part;
        object.part_count = body->part_count;
        return hand_over_object(run, &object);
    }
    if (find.kind == GAIT_HIT_CHARACTER) {
        const gait_body_pose *pose = &found_body(world, find.index)->pose;
        gait_source source = {.key = find.key, .end = {pose->feet, q_identity()}, .layer = pose->layer};
        object.source = &source;
        object.parts = &(gait_fed_part){find.key, part_of_body(pose)};
        object.part_count = 1;
        return hand_over_object(run, &object);
    }
    const gait_shape *shape = &world->shapes.items[find.index];
    object.source = &shape->source;
    if (shape->mesh != GAIT_NO_SLOT) {
        object.mesh = &world->meshes.items[shape->mesh].mesh;
        object.scale = shape->scale;
        return hand_over_object(run, &object);
    }
    object.parts = &(gait_fed_part){find.key, shape->part};
    object.part_count = 1;
    return hand_over_object(run, &object);
}

static bool take_find(const search_run *run, search_find find)
{
    if (run->path) return hand_over_find(run, find);
    search_find *room = gait_pile_push(run->finds, run->search->error);
    if (room) *room = find;
    return room != NULL;
}

static bool search_admits(const gait_search *search, const gait_source *source)
{
    return mask_admits(search->filter.mask, source->layer) && mask_admits(search->groups, group_of_source(source)) &&
           !(search->filter.flags & GAIT_FILTER_SKIP_ONE_WAY && source->flags & GAIT_SHAPE_ONE_WAY);
}

static bool consider_shape(void *context, uint32_t slot)
{
    const search_run *run = context;
    const gait_shape *shape = &run->search->world->shapes.items[slot];
    if (!bounds_touch(&shape->bounds, run->box) || !search_admits(run->search, &shape->source)) return true;
    /* The moment has it, or else it has come into the moment's box since. */
    const gait_moment *moment = run->search->world->moment;
    if (moment && (bounds_touch(&shape->bounds, &moment->box) || gait_moment_has(moment, shape->source.key)))
        return true;
    return take_find(run, (search_find){shape->source.key, GAIT_HIT_SHAPE, slot});
}

static bool consider_moment(const search_run *run)
{
    const gait_moment *moment = run->search->world->moment;
    for (uint32_t i = 0; moment && i < moment->objects.count; i++) {
        const gait_past_object *past = &moment->objects.items[i];
        search_find find = {past->source.key, past->source.shape ? GAIT_HIT_SHAPE : GAIT_HIT_HOST, i + FIND_IN_MOMENT};
        if (bounds_touch(&past->bounds, run->box) && search_admits(run->search, &past->source) && !take_find(run, find))
            return false;
    }
    return true;
}

static bool consider_character(void *context, uint32_t index)
{
    const search_run *run = context;
    const gait_filter *filter = &run->search->filter;
    const gait_seen_body *seen = found_body(run->search->world, index);
    if (seen->key == filter->ignore_character || !mask_admits(filter->mask, seen->pose.layer)) return true;
    return take_find(run, (search_find){seen->key, GAIT_HIT_CHARACTER, index});
}

/* A host may feed more than it was asked for, and that must change nothing. */
static bool fed_body_touches(const gait_feed *feed, const gait_fed_body *body, const gait_bounds *box)
{
    const gait_fed_part *parts = (const gait_fed_part *)feed->parts.items + body->first_part;
    /* A trigger's triangles may surround the box without touching it, so they count together. */
    bool together = body->source.flags & GAIT_SHAPE_TRIGGER;
    gait_bounds local = bounds_empty();
    for (uint32_t i = 0; i < body->part_count; i++) {
        local = bounds_join(together ? local : bounds_empty(), gait_part_bounds(&parts[i].part));
        gait_bounds bounds = gait_bounds_swept(local, &body->source.start, &body->source.end);
        if (bounds_touch(&bounds, box)) return true;
    }
    return false;
}

static bool consider_host(search_run *run, gait_feed *feed)
{
    gait_search *search = run->search;
    if (!search->world->host || search->skip_host) return true;
    if (!gait_ask_host(search->world, run->box, search->scratch, feed, search->error)) return false;
    gait_fed_body *bodies = feed->bodies.items;
    for (uint32_t i = 0; i < feed->bodies.count; i++) {
        gait_source *source = &bodies[i].source;
        if (search->world->moment) {
            /* One that is not in the moment was still then, and where it is now is all that is known. */
            if (gait_moment_has(search->world->moment, source->key)) continue;
            source->end = source->start;
            source->moving = false;
        }
        search->host_is_moving |= source->moving;
        if (!search_admits(search, source) || !fed_body_touches(feed, &bodies[i], run->box)) continue;
        if (!take_find(run, (search_find){source->key, GAIT_HIT_HOST, i})) return false;
    }
    return true;
}

static bool consider_everything(search_run *run, gait_feed *feed)
{
    const gait_world *world = run->search->world;
    run->feed = feed;
    for (uint32_t group = 0; group < GAIT_GROUP_COUNT; group++) {
        uint32_t root = world->trees[group];
        if (!root || !mask_admits(run->search->groups, group)) continue;
        if (!(run->path ? gait_tree_on_path(&world->pool, root, run->path, consider_shape, run)
                        : gait_tree_in_box(&world->pool, root, run->box, consider_shape, run)))
            return false;
    }
    bool wants_characters = run->search->filter.flags & GAIT_FILTER_CHARACTERS;
    return (!wants_characters || each_body_in_box(world, run->box, consider_character, run)) && consider_moment(run) &&
           consider_host(run, feed);
}

static bool find_before(const void *a, const void *b)
{
    const search_find *first = a, *second = b;
    return first->key != second->key ? first->key < second->key : first->kind < second->kind;
}

bool gait_search_box(gait_search *search, const gait_bounds *box, gait_object_callback found, void *context)
{
    search_find room[SEARCH_FIND_ROOM];
    gait_pile finds = GAIT_PILE_ON(room, search->world, search->scratch, GAIT_PILE_FINDS);
    search_run run = {.search = search, .box = box, .finds = &finds, .found = found, .context = context};
    gait_feed feed;
    if (!consider_everything(&run, &feed)) return false;
    gait_pile_sort(&finds, find_before);
    for (size_t i = 0; i < finds.count; i++)
        if (!hand_over_find(&run, ((const search_find *)finds.items)[i])) return false;
    return true;
}

bool gait_search_path(gait_search *search, const gait_path *path, gait_object_callback found, void *context)
{
    gait_bounds box =
        bounds_of_capsule(path->from, dv_along(path->from, path->direction, path->length), (float)path->radius);
    search_run run = {.search = search, .box = &box, .path = path, .found = found, .context = context};
    gait_feed feed;
    return consider_everything(&run, &feed);
}

typedef struct neighbour_search {
    search_run run;
    const gait_body *self;
} neighbour_search;

static bool consider_neighbour(void *context, uint32_t index)
{
    const neighbour_search *neighbours = context;
    const gait_seen_body *seen = found_body(neighbours->run.search->world, index);
    if (seen->key == neighbours->self->key || !bodies_block(&neighbours->self->pose, &seen->pose)) return true;
    return take_find(&neighbours->run, (search_find){seen->key, GAIT_HIT_CHARACTER, index});
}

bool gait_world_bodies_near(const gait_world *world, const gait_body *self, const gait_bounds *box,
                            gait_visit_scratch *scratch, bool (*found)(void *context, const gait_seen_body *body),
                            void *context, gait_error *error)
{
    if (!self->pose.solid) return true;
    search_find room[SEARCH_FIND_ROOM];
    gait_pile finds = GAIT_PILE_ON(room, world, scratch, GAIT_PILE_FINDS);
    gait_search search = {.world = world, .error = error};
    neighbour_search neighbours = {{.search = &search, .finds = &finds}, self};
    if (!each_body_in_box(world, box, consider_neighbour, &neighbours)) return false;
    gait_pile_sort(&finds, find_before);
    for (size_t i = 0; i < finds.count; i++)
        if (!found(context, found_body(world, ((const search_find *)finds.items)[i].index))) return false;
    return true;
}
