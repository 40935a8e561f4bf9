/* Dummies to lock on to, and the way to the route: what a newcomer should see first. */
#include "builder.h"

#include <stb_ds.h>

/* Takes in the whole of the trunk, the arms and the head. */
#define TARGET_RADIUS 0.6f

static void add_dummy(builder *b, float x, float z, motion path)
{
    paint look = path.period > 0 ? PAINT_AMBER : PAINT_CORAL;
    const piece parts[] = {
        {.form = FORM_CAPSULE, .at = {x, 0.7f, z}, .size = {0.46f, 0.85f, 0.46f}, .paint = look},
        {.form = FORM_CAPSULE, .at = {x, 1.52f, z}, .size = {0.28f, 0.3f, 0.28f}, .paint = PAINT_WOOD},
        {.at = {x, 1.25f, z}, .size = {1, 0.09f, 0.09f}, .paint = PAINT_WOOD},
        {.at = {x, 0.08f, z}, .size = {0.1f, 0.7f, 0.1f}, .paint = PAINT_WOOD},
        {.form = FORM_DRUM, .at = {x, 0, z}, .size = {0.6f, 0.08f, 0.6f}, .paint = PAINT_SLATE}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        piece part = parts[i];
        part.motion = path;
        gait_shape_id shape = add_piece(b, part);
        if (i == 0) arrput(b->targets, ((gait_target){.key = shape, .radius = TARGET_RADIUS}));
    }
}

void build_dummies(builder *b)
{
    add_dummy(b, -3.3f, -6.5f, (motion){0});
    add_dummy(b, 3.3f, -6.5f, (motion){0});
    add_dummy(b, 1.2f, -13, (motion){v(2.6f, 0, 0), 5, 0});
    add_floor_text(b, v(-3.3f, 0, -5.4f), 0.55f, "Lock on");
    add_signpost(b, v(5.6f, 0, -3.6f), "Adventure", "the route starts behind you");
}
