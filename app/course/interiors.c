/* Places with little room for the body, and less for the camera. */
#include "builder.h"

#define WALL 0.4f

static void add_tunnel(builder *b, float x, float height, float length, paint roof, const char *text)
{
    const float width = 1.8f, to_wall = (width + WALL) / 2;
    add_box(b, PAINT_CHALK, v(x - to_wall, 0, -length / 2), v(WALL, height, length));
    add_box(b, PAINT_CHALK, v(x + to_wall, 0, -length / 2), v(WALL, height, length));
    add_box(b, roof, v(x, height, -length / 2), v(width + 2 * WALL + 0.2f, 0.6f, length + 0.2f));
    add_text(b, v(x, height + 0.3f, 0.1f), 0.34f, WHITE_INK, text);
}

void build_tunnels(builder *b)
{
    add_tunnel(b, -1.8f, 1.9f, 8, PAINT_TEAL, "Tunnel 1.9 m");
    add_tunnel(b, 1.8f, 1.2f, 5, PAINT_CORAL, "Crawl 1.2 m");
    add_signpost(b, v(4.8f, 0, 0), "Tunnels", "crouch to crawl");
}

void build_room(builder *b)
{
    const float inside = 2.6f, height = 2.4f, door_width = 0.9f, door_height = 2;
    const float outside = inside + 2 * WALL, to_wall = (inside + WALL) / 2, jamb = (outside - door_width) / 2;
    for (int i = -1; i <= 1; i += 2) {
        add_box(b, PAINT_CHALK, v((float)i * to_wall, 0, -outside / 2), v(WALL, height, inside));
        add_box(b, PAINT_CHALK, v((float)i * (door_width + jamb) / 2, 0, -WALL / 2), v(jamb, door_height, WALL));
    }
    add_box(b, PAINT_TEAL, v(0, door_height, -WALL / 2), v(outside, height - door_height, WALL));
    add_box(b, PAINT_CHALK, v(0, 0, WALL / 2 - outside), v(outside, height, WALL));
    add_box(b, PAINT_SLATE, v(0, height, -outside / 2), v(outside + 0.5f, 0.25f, outside + 0.5f));
    add_box(b, PAINT_WOOD, v(0, 0, -outside / 2), v(inside, 0.05f, inside));
    add_box(b, PAINT_WOOD, v(0.85f, 0.05f, -2.55f), v(0.8f, 0.8f, 0.8f));
    add_solid(b, FORM_DRUM, PAINT_LAMP, v(0, height - 0.06f, -outside / 2), v(0.5f, 0.06f, 0.5f));
    add_text(b, v(0, door_height + 0.2f, 0), 0.3f, WHITE_INK, "Tight room");
}
