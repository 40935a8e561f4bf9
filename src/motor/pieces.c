#include "motor/pieces.h"

#include <string.h>

/* A triangle thinner than this share of its length has no trustworthy inside; its edges collide. */
#define THINNEST_FACE 1e-6

gait_mapping gait_mapping_of(const gait_scene *scene, const gait_placement *placement)
{
    gait_mapping mapping = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, dv_sub(placement->position, scene->anchor), false};
    if (!q_equal(placement->rotation, q_identity())) {
        mapping.turns = true;
        for (int i = 0; i < 3; i++) mapping.axes[i] = q_rotate_wide(placement->rotation, mapping.axes[i]);
    }
    if (!scene->upright) {
        gait_quat back = q_inverse(scene->frame);
        mapping.turns = true;
        mapping.offset = q_rotate_wide(back, mapping.offset);
        for (int i = 0; i < 3; i++) mapping.axes[i] = q_rotate_wide(back, mapping.axes[i]);
    }
    return mapping;
}

gait_owner gait_owner_of(const gait_source *source)
{
    return (gait_owner){.key = source->key,
                        .shape = source->shape,
                        .kind = source->shape ? GAIT_HIT_SHAPE : GAIT_HIT_HOST,
                        .layer = source->layer,
                        .tag = source->surface.tag,
                        .grip = source->surface.grip,
                        .conveyor = q_rotate(source->end.rotation, source->surface.velocity)};
}

uint32_t gait_owner_bits_of(const gait_source *source)
{
    return (source->moving ? GAIT_OWNER_MOVING : 0) | (source->flags & GAIT_SHAPE_ONE_WAY ? GAIT_OWNER_ONE_WAY : 0);
}

static inline gait_dvec map_corner(const gait_mapping *mapping, gait_vec3 v)
{
    if (!mapping->turns) return dv_offset(mapping->offset, v);
    gait_dvec level = dv_add(dv_scale(mapping->axes[0], v.x), dv_scale(mapping->axes[2], v.z));
    return dv_add(dv_add(level, dv_scale(mapping->axes[1], v.y)), mapping->offset);
}

static inline void put_in_lane(float rows[3][GAIT_BLOCK_LANES], uint32_t lane, gait_vec3 v)
{
    rows[0][lane] = v.x;
    rows[1][lane] = v.y;
    rows[2][lane] = v.z;
}

/* In doubles, so that a sliver or a triangle kilometres wide still has an exact plane. */
static inline void put_plane(gait_block *block, uint32_t lane, gait_dvec a, gait_dvec b, gait_dvec c, float radius)
{
    gait_dvec ab = dv_sub(b, a), ac = dv_sub(c, a), across = dv_cross(ab, ac), normal = {0, 0, 0};
    double area_sq = dv_dot(across, across), thinnest = (dv_dot(ab, ab) + dv_dot(ac, ac)) * THINNEST_FACE;
    bool flat = radius == 0 && area_sq > thinnest * thinnest;
    if (flat) normal = dv_scale(across, (across.y < 0 ? -1 : 1) / d_sqrt(area_sq));
    put_in_lane(block->normal, lane, dv_round(normal));
    block->offset[lane] = flat ? (float)dv_dot(normal, a) : radius;
}

uint32_t gait_blocks_append(gait_block *blocks, uint32_t count, const gait_mapping *mapping, const gait_piece *pieces,
                            uint32_t piece_count, uint32_t owner, const gait_bounds *box)
{
    for (const gait_piece *piece = pieces; piece < pieces + piece_count; piece++) {
        gait_dvec a = map_corner(mapping, piece->a), b = map_corner(mapping, piece->b);
        gait_dvec c = map_corner(mapping, piece->c);
        gait_vec3 corners[3] = {dv_round(a), dv_round(b), dv_round(c)};
        gait_vec3 round = v3(piece->radius, piece->radius, piece->radius);
        gait_vec3 low = v3_sub(v3_min(v3_min(corners[0], corners[1]), corners[2]), round);
        gait_vec3 high = v3_add(v3_max(v3_max(corners[0], corners[1]), corners[2]), round);
        if (!gait_bounds_hold(&(gait_bounds){low, high}, &(gait_bounds){box->high, box->low})) continue;
        /* Else a body that jumped into a thick one-way platform could stand on its underside. */
        if ((owner & GAIT_OWNER_ONE_WAY) && dv_cross(dv_sub(b, a), dv_sub(c, a)).y < 0) continue;

        gait_block *block = blocks + count / GAIT_BLOCK_LANES;
        uint32_t lane = count++ % GAIT_BLOCK_LANES;
        if (lane == 0) memset(block, 0, sizeof *block);
        for (int i = 0; i < 3; i++) put_in_lane(block->corner[i], lane, corners[i]);
        put_plane(block, lane, a, b, c, piece->radius);
        block->owner[lane] = owner;
    }
    return count;
}
