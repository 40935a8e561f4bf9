#include "avatar.h"

#include "cli/report.h"

enum { TRUNK_SIDES = 32 };

bool avatar_create(avatar *body, uint32_t color, gait_error *error)
{
    geometry trunk = {0}, ball = {0}, pack = {0};
    geometry_drum(&trunk, 1, 1, 1, TRUNK_SIDES);
    geometry_capsule(&ball, 1, 2);
    geometry_box(&pack, glms_vec3_one(), 0.25f);
    *body = (avatar){render_mesh_take(&trunk), render_mesh_take(&ball), render_mesh_take(&pack), color, {0}};
    return (body->trunk && body->ball && body->pack) || cli_error(error, GAIT_ERROR_MEMORY, "out of memory");
}

void avatar_free(avatar *body)
{
    render_mesh_destroy(body->trunk);
    render_mesh_destroy(body->ball);
    render_mesh_destroy(body->pack);
}

void avatar_update(avatar *body, const gait_character *character, const gait_pose *pose, float fraction, float seconds)
{
    (void)character, (void)fraction, (void)seconds;
    body->pose = *pose;
}

void avatar_draw(const avatar *body, renderer *r, bool shadow_only)
{
    const gait_pose *pose = &body->pose;
    /* Lengths are in radii. */
    float height = pose->height / pose->radius, neck = height - 1, trunk = fmaxf(height - 2, 0.001f);
    render_material suit = painted(body->color, PATTERN_NONE, 0.4f), trim = painted(0xF2EADB, PATTERN_NONE, 0.3f);
    const struct {
        const render_mesh *mesh;
        render_material material;
        vec3s centre, scale;
    } parts[] = {
        {body->ball, suit, xyz(0, 1, 0), xyz(1, 1, 1)},
        {body->trunk, suit, xyz(0, height / 2, 0), xyz(1, trunk, 1)},
        {body->ball, suit, xyz(0, neck, 0), xyz(1, 1, 1)},
        {body->trunk, trim, xyz(0, 1 + 0.3f * trunk, 0), xyz(1.02f, 0.25f, 1.02f)},
        {body->ball, painted(0x1B2533, PATTERN_NONE, 0.8f), xyz(0, neck, -0.5f), xyz(0.88f, 0.5f, 0.68f)},
        {body->pack, trim, xyz(0, 1 + 0.66f * trunk, 0.92f), xyz(1.1f, 0.4f + 0.22f * trunk, 0.6f)},
    };
    mat4s stance = glms_scale_uni(matrix_of((gait_transform){pose->feet, pose->rotation}), pose->radius);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        mat4s matrix = glms_scale(glms_translate(stance, parts[i].centre), parts[i].scale);
        unsigned flags = ITEM_CLOSED | (shadow_only ? ITEM_SHADOW_ONLY : 0);
        renderer_draw(r, &(render_item){parts[i].mesh, parts[i].material, matrix, flags});
    }
}
