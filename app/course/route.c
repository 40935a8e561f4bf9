/* The adventure route: one lane along a pier, with an obstacle for each move. The deck beside it leads to any of them.
 */
#include "builder.h"

#define LANE 3.2f
#define PIER_WIDTH 11.0f
#define PIER_START 6.0f
#define PIER_END 84.0f
#define WALL_HEIGHT 2.4f
#define CAP 0.15f
/* m/s, back along the lane. */
#define REBUFF 7.0f

/* Places are given as metres along the lane. */
static gait_vec3 at(float x, float y, float metres)
{
    return v(x, y, -metres);
}

static void add_span(builder *b, paint look, gait_vec3 start, gait_vec3 size)
{
    add_box(b, look, v(start.x, start.y, start.z - size.z / 2), size);
}

static void add_block(builder *b, paint top, gait_vec3 start, gait_vec3 size)
{
    add_span(b, PAINT_CHALK, start, v(size.x, size.y - CAP, size.z));
    add_span(b, top, v(start.x, size.y - CAP, start.z), v(size.x, CAP, size.z));
}

static void add_notice(builder *b, float y, float metres, const char *title, const char *note)
{
    add_signpost(b, at(-LANE / 2 - 1.4f, y, metres), title, note);
}

static void add_gateway(builder *b, float metres, float height, const char *text)
{
    for (int side = -1; side <= 1; side += 2)
        add_box(b, PAINT_CHALK, at((float)side * (LANE / 2 + 0.25f), 0, metres), v(0.5f, height, 0.5f));
    add_box(b, PAINT_SLATE, at(0, height, metres), v(LANE + 1.4f, 0.8f, 0.6f));
    add_text(b, at(0, height + 0.4f, metres - 0.3f), 0.52f, WHITE_INK, text);
}

static void add_pier(builder *b)
{
    enum { PILES = 9 };
    add_span(b, PAINT_PATH, at(0, -0.5f, PIER_START), v(4, 0.5f, PIER_END - PIER_START));
    for (int side = -1; side <= 1; side += 2) {
        float width = PIER_WIDTH / 2 - 2, edge = (float)side * PIER_WIDTH / 2;
        add_span(b, PAINT_WOOD, at(edge - (float)side * width / 2, -0.5f, PIER_START),
                 v(width, 0.5f, PIER_END - PIER_START));
        for (int i = 0; i < PILES; i++)
            add_solid(b, FORM_DRUM, PAINT_WOOD, at(edge, COURSE_SEA_LEVEL - 0.5f, PIER_END - 7 * (float)i),
                      v(0.5f, 4.1f, 0.5f));
    }
}

static void add_vault(builder *b)
{
    add_block(b, PAINT_TEAL, at(0, 0, 4), v(LANE, 1.5f, 0.2f));
    add_notice(b, 0, 3.5f, "Vault", "jump at the rail");
}

static void add_walls_and_gap(builder *b)
{
    add_block(b, PAINT_TEAL, at(0, 0, 10), v(LANE, WALL_HEIGHT, 7));
    add_text(b, at(0, 1.6f, 10), 0.5f, INK, "2.4 m");
    add_block(b, PAINT_CORAL, at(LANE / 2 + 1.5f, 0, 10), v(2, 3, 1));
    add_text(b, at(LANE / 2 + 1.5f, 1.6f, 10), 0.4f, INK, "too high");
    add_notice(b, 0, 9.5f, "Mantle", "jump, and keep going");

    add_block(b, PAINT_CHALK, at(-LANE / 2 - 1.4f, 0, 15), v(2.8f, WALL_HEIGHT, 0.6f));
    add_notice(b, WALL_HEIGHT, 15.2f, "Long jump", "run, and jump just off the edge");
    add_block(b, PAINT_TEAL, at(0, 0, 23), v(LANE, WALL_HEIGHT, 3));
}

/* A full jump reaches the glowing ceiling. */
static void add_hop(builder *b)
{
    const float start = 31, length = 3, ceiling = 2.8f;
    add_span(b, PAINT_TEAL, at(0, 0, start + 1), v(LANE, 0.45f, 0.6f));
    for (int side = -1; side <= 1; side += 2)
        add_span(b, PAINT_CHALK, at((float)side * (LANE / 2 + 0.15f), 0, start + 1), v(0.3f, ceiling + 0.3f, 0.6f));
    add_span(b, PAINT_SLATE, at(0, ceiling + 0.3f, start), v(LANE + 0.6f, 0.2f, length));
    add_bumper(b, (piece){.at = at(0, ceiling, start + length / 2), .size = {LANE, 0.3f, length}}, v(0, 0, REBUFF));
    add_notice(b, 0, start - 0.5f, "Short hop", "tap jump: the ceiling bites");
}

/* Two combs that sweep past each other, with never room for a body between their bars. */
static void add_dodge(builder *b)
{
    enum { BARS = 10 };
    const float metres = 39, height = 3.2f, spacing = LANE / BARS;
    add_gateway(b, metres, height, "Dodge");
    for (int i = 0; i < BARS; i++) {
        float way = i % 2 ? -1.0f : 1.0f;
        piece bar = {.form = FORM_CAPSULE,
                     .at = at(spacing * ((float)i + 0.5f) - LANE / 2, 0, metres + 0.05f * way),
                     .size = {0.1f, height, 0.1f},
                     .motion = {v(way * spacing, 0, 0), 1.2f, 0}};
        add_bumper(b, bar, v(0, 0, REBUFF));
    }
    add_notice(b, 0, metres - 1.5f, "Dodge", "roll through the bars");
}

static void add_moving_ledge(builder *b)
{
    const float tower = 47, height = 4.4f;
    add_piece(b, (piece){.at = at(0, 0.02f, tower - 1.02f),
                         .size = {2.4f, height / 2, 2},
                         .paint = PAINT_AMBER,
                         .motion = {v(3.2f, 0, 0), 6, 0}});
    add_block(b, PAINT_TEAL, at(1.4f, 0, tower), v(LANE + 2.8f, height, 3));
    add_notice(b, 0, tower - 3, "Moving ledge", "catch it, then climb again");
}

static void add_passage(builder *b, float metres, gait_vec3 inside, paint roof)
{
    const float wall = (LANE - inside.x) / 2;
    for (int side = -1; side <= 1; side += 2)
        add_span(b, PAINT_CHALK, at((float)side * (inside.x + wall) / 2, 0, metres), v(wall, inside.y, inside.z));
    add_span(b, roof, at(0, inside.y, metres), v(LANE, 3 - inside.y, inside.z));
}

static void add_tight_places(builder *b)
{
    add_passage(b, 56, v(2, 1.2f, 2.5f), PAINT_CORAL);
    add_notice(b, 0, 55.5f, "Crawl", "hold crouch");
    for (int i = 0; i < 6; i++)
        for (int side = -1; side <= 1; side += 2)
            add_solid(b, FORM_DRUM, PAINT_METAL, at(0.9f * (float)side, 0, 62 + (float)i), v(0.12f, 3, 0.12f));
    add_notice(b, 0, 61.5f, "Poles", "look round: the camera holds");
    add_passage(b, 70, v(1, 2.3f, 6), PAINT_TEAL);
    add_notice(b, 0, 69.5f, "Corridor", "the camera comes in");
}

void build_route(builder *b)
{
    add_pier(b);
    add_gateway(b, 0, 3.6f, "Adventure route");
    add_vault(b);
    add_walls_and_gap(b);
    add_hop(b);
    add_dodge(b);
    add_moving_ledge(b);
    add_tight_places(b);
    add_gateway(b, 80, 3.6f, "Finish");
}
