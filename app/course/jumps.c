/* Ledges just under each style's jump, and gaps that widen. */
#include "builder.h"

#include <stdio.h>

static void add_ledges(builder *b)
{
    static const float heights[] = {0.5f, 0.9f, 1.7f, 3, 4.8f};
    for (int i = 0; i < 5; i++) {
        float x = -1 - 2.2f * (float)i, height = heights[i];
        add_box(b, PAINT_CHALK, v(x, 0, -1), v(2, height - 0.15f, 2));
        add_box(b, PAINT_TEAL, v(x, height - 0.15f, -1), v(2, 0.15f, 2));
        char text[16];
        (void)snprintf(text, sizeof text, "%.1f m", height);
        add_text(b, v(x, fmaxf(height - 0.6f, 0.18f), 0), i ? 0.45f : 0.3f, INK, text);
    }
}

static void add_gaps(builder *b)
{
    const float x = 3.5f, height = 0.9f, length = 3;
    add_solid(b, FORM_WEDGE, PAINT_WOOD, v(x, 0, 1.5f), v(2.4f, height, 3));
    float edge = 0;
    for (int gap = 1; gap <= 4; gap++) {
        add_box(b, PAINT_WOOD, v(x, 0, edge - length / 2), v(2.4f, height, length));
        char text[16];
        (void)snprintf(text, sizeof text, "%d m gap", gap);
        if (gap < 4) add_floor_text(b, v(x, height, edge - length + 0.5f), 0.5f, text);
        edge -= length + (float)gap;
    }
}

void build_jumps(builder *b)
{
    add_ledges(b);
    add_gaps(b);
    add_signpost(b, v(6.5f, 0, 2), "Jumps", "each style reaches its own height");
}
