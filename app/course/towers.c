/* Two towers, with lifts, a jump pad and one-way shelves to go up by, and a platform that slides between them. */
#include "builder.h"

#define DECK 5.0f
#define SLAB 0.25f

static void add_tower(builder *b, float x, float width)
{
    add_box(b, PAINT_CHALK, v(x, 0, -3), v(width, DECK - 0.4f, 6));
    add_box(b, PAINT_TEAL, v(x, DECK - 0.4f, -3), v(width, 0.4f, 6));
}

static void add_lantern(builder *b)
{
    add_solid(b, FORM_DRUM, PAINT_CHALK, v(0, DECK, -4), v(2.8f, 2.6f, 2.8f));
    add_solid(b, FORM_DRUM, PAINT_CORAL, v(0, DECK + 2.6f, -4), v(3.3f, 0.3f, 3.3f));
    add_solid(b, FORM_DRUM, PAINT_LAMP, v(0, DECK + 2.9f, -4), v(1.8f, 1.1f, 1.8f));
    add_solid(b, FORM_CONE, PAINT_CORAL, v(0, DECK + 4, -4), v(3.2f, 1.7f, 3.2f));
}

static void add_platform(builder *b, gait_vec3 at, gait_vec3 travel, float period)
{
    add_piece(b, (piece){.at = at, .size = {2.4f, SLAB, 2.4f}, .paint = PAINT_AMBER, .motion = {travel, period, 0}});
}

/* It sinks level with the paving but for a lip, against a tower's side at `wall`. */
static void add_lift(builder *b, float wall, float side, float period)
{
    const float lip = 0.05f;
    add_platform(b, v(wall + side * 1.22f, lip - SLAB, -1.5f), v(0, DECK - lip, 0), period);
    add_floor_text(b, v(wall + side * 1.22f, 0, 0.4f), 0.6f, "Lift");
}

static void add_jump_pad(builder *b, float x, float z)
{
    add_solid(b, FORM_DRUM, PAINT_SLATE, v(x, 0, z), v(2.2f, 0.08f, 2.2f));
    add_solid(b, FORM_DRUM, PAINT_LAMP, v(x, 0.08f, z), v(1.6f, 0.04f, 1.6f));
    add_launcher(b, (piece){.at = {x, 0.1f, z}, .size = {1, 0.15f, 1}}, v(0, COURSE_PAD_SPEED, 0));
    add_floor_text(b, v(x, 0, z + 1.7f), 0.6f, "Jump pad");
}

static void add_shelves(builder *b, float x)
{
    enum { SHELVES = 6 };
    for (int i = 1; i <= SHELVES; i++)
        add_piece(b, (piece){.at = {x, DECK * (float)i / SHELVES - 0.08f, 1},
                             .size = {2.2f, 0.08f, 2},
                             .paint = PAINT_WOOD,
                             .flags = GAIT_SHAPE_ONE_WAY});
    add_floor_text(b, v(x, 0, 2.7f), 0.6f, "One-way");
}

void build_towers(builder *b)
{
    add_tower(b, 0, 8);
    add_lantern(b);
    add_text(b, v(0, 2.9f, 0), 1.9f, INK, "Gait");
    add_lift(b, -4, -1, 12);

    add_tower(b, 18, 6);
    add_lift(b, 21, 1, 6);
    add_jump_pad(b, 16.3f, 1.6f);
    add_shelves(b, 19.6f);
    add_platform(b, v(5.22f, DECK - SLAB, -1.5f), v(8.56f, 0, 0), 11);
}
