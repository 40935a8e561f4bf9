/* Floors that do something: a turntable, two conveyors and an ice rink. */
#include "builder.h"

static void add_turntable(builder *b, float x)
{
    add_solid(b, FORM_DRUM, PAINT_SLATE, v(x, 0, -2), v(7.6f, 0.1f, 7.6f));
    add_piece(b, (piece){.form = FORM_DRUM,
                         .at = {x, 0.1f, -2},
                         .size = {7, 0.15f, 7},
                         .paint = PAINT_AMBER,
                         .motion = {.spin = 30}});
    add_piece(b,
              (piece){.at = {x, 0.25f, -2}, .size = {2.6f, 0.9f, 0.3f}, .paint = PAINT_SLATE, .motion = {.spin = 30}});
    add_floor_text(b, v(x, 0, 2.5f), 0.6f, "Turntable");
}

static void add_conveyors(builder *b, float x)
{
    for (int i = -1; i <= 1; i++) add_box(b, PAINT_AMBER, v(x + 1.8f * (float)i, 0, -3), v(0.2f, 0.24f, 10));
    add_piece(b, (piece){.at = {x + 0.9f, 0, -3}, .size = {1.6f, 0.2f, 10}, .paint = PAINT_BELT, .flow = 1.5f});
    add_piece(b, (piece){.at = {x - 0.9f, 0, -3}, .size = {1.6f, 0.2f, 10}, .paint = PAINT_BELT, .flow = -1.5f});
    add_floor_text(b, v(x, 0, 2.7f), 0.6f, "Conveyors");
}

static void add_rink(builder *b, float x)
{
    add_solid(b, FORM_DRUM, PAINT_CHALK, v(x, 0, 2), v(10.8f, 0.06f, 10.8f));
    add_solid(b, FORM_DRUM, PAINT_ICE, v(x, 0.06f, 2), v(10, 0.04f, 10));
    add_floor_text(b, v(x, 0.1f, 5.5f), 0.9f, "Ice");
}

void build_floors(builder *b)
{
    add_turntable(b, -15);
    add_conveyors(b, -23.5f);
    add_rink(b, 19);
}
