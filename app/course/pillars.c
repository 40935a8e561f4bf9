/* A colonnade and a stand of thin poles, for the body to slide round and the camera to dodge. */
#include "builder.h"

void build_pillars(builder *b)
{
    const float height = 3.9f, spacing = 3, half_width = 2.9f;
    for (int side = -1; side <= 1; side += 2) {
        float x = half_width * (float)side;
        for (int i = 0; i < 4; i++) {
            float z = -spacing * (float)i - 3;
            add_box(b, PAINT_CHALK, v(x, 0, z), v(0.9f, 0.2f, 0.9f));
            add_solid(b, FORM_DRUM, PAINT_CHALK, v(x, 0.2f, z), v(0.6f, height - 0.4f, 0.6f));
            add_box(b, PAINT_CHALK, v(x, height - 0.2f, z), v(0.85f, 0.2f, 0.85f));
        }
        add_box(b, PAINT_WOOD, v(x, height, -7.5f), v(0.35f, 0.3f, 10.6f));
    }
    for (int i = 0; i < 10; i++) add_box(b, PAINT_WOOD, v(0, height + 0.3f, -3 - (float)i), v(7.2f, 0.2f, 0.22f));

    for (int i = 0; i < 9; i++) {
        int row = i / 3, column = i % 3;
        gait_vec3 at = v(-6 - 1.3f * (float)column - 0.4f * (float)row, 0, -6 - 1.6f * (float)row);
        add_solid(b, FORM_DRUM, PAINT_METAL, at, v(0.14f, 3, 0.14f));
        add_solid(b, FORM_CAPSULE, PAINT_AMBER, v(at.x, 2.95f, at.z), v(0.28f, 0.28f, 0.28f));
    }
}
