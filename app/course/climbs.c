/* Stairs either side of body.step_height, and ramps either side of body.max_slope. */
#include "builder.h"

#include <stdio.h>

#define LANDING_HEIGHT 2.1f
#define LANDING_EDGE (-4.2f)
#define LANDING_DEPTH 2.6f

/* The terrace that the lanes lead up to, with a titled wall at its back. */
static void add_landing(builder *b, float width, const char *title)
{
    float back = LANDING_EDGE - LANDING_DEPTH;
    add_box(b, PAINT_CHALK, v(0, 0, LANDING_EDGE - LANDING_DEPTH / 2), v(width, LANDING_HEIGHT, LANDING_DEPTH));
    add_box(b, PAINT_CHALK, v(0, 0, back - 0.15f), v(width, LANDING_HEIGHT + 1.1f, 0.3f));
    add_box(b, PAINT_SLATE, v(0, LANDING_HEIGHT + 1.1f, back - 0.15f), v(width + 0.2f, 0.8f, 0.5f));
    add_text(b, v(0, LANDING_HEIGHT + 1.5f, back + 0.1f), 0.55f, WHITE_INK, title);
}

/* On the wall above the lane, and on the floor at its foot. */
static void label_lane(builder *b, float x, float foot, const char *text)
{
    add_text(b, v(x, LANDING_HEIGHT + 0.58f, LANDING_EDGE - LANDING_DEPTH), 0.52f, INK, text);
    add_floor_text(b, v(x, 0, foot + 0.55f), 0.52f, text);
}

void build_stairs(builder *b)
{
    static const struct {
        int steps;
        paint look;
    } flights[] = {{5, PAINT_CORAL}, {6, PAINT_TEAL}, {7, PAINT_TEAL}, {14, PAINT_TEAL}};
    const float lane = 2.1f, run = -LANDING_EDGE;
    for (int i = 0; i < 4; i++) {
        float x = lane * ((float)i - 1.5f);
        float rise = LANDING_HEIGHT / (float)flights[i].steps, tread = run / (float)flights[i].steps;
        for (int step = 0; step < flights[i].steps; step++)
            add_box(b, flights[i].look, v(x, 0, -tread * ((float)step + 0.5f)),
                    v(lane - 0.3f, rise * (float)(step + 1), tread));
        char text[16];
        (void)snprintf(text, sizeof text, "%.0f cm", 100 * rise);
        label_lane(b, x, 0, text);
    }
    add_landing(b, 4 * lane, "Stairs");
}

void build_ramps(builder *b)
{
    static const struct {
        float angle;
        paint look;
    } ramps[] = {{22, PAINT_TEAL}, {30, PAINT_TEAL}, {44, PAINT_TEAL}, {46, PAINT_CORAL}, {60, PAINT_CORAL}};
    const float lane = 1.8f;
    for (int i = 0; i < 5; i++) {
        float x = lane * (float)(i - 2);
        float run = LANDING_HEIGHT * gait_cos(ramps[i].angle) / gait_sin(ramps[i].angle);
        add_solid(b, FORM_WEDGE, ramps[i].look, v(x, 0, LANDING_EDGE + run / 2), v(lane - 0.2f, LANDING_HEIGHT, run));
        char text[16];
        (void)snprintf(text, sizeof text, "%.0f°", ramps[i].angle);
        label_lane(b, x, LANDING_EDGE + run, text);
    }
    add_landing(b, 5 * lane, "Ramps");
}
