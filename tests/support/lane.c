#include "support/lane.h"

#include "support/check.h"

#include <stdlib.h>

#define LANE_YAW 27.0f

static gait_vec3 to_world(const lane *l, gait_vec3 v)
{
    return q_rotate(l->turn, v3(v.x, v.y, -v.z));
}

lane lane_open(float tick_rate)
{
    gait_world_def def = gait_world_defaults();
    def.tick_rate = tick_rate;
    lane l = {gait_world_create(&def, NULL), gait_settings_create(NULL, NULL, NULL), NULL,
              gait_quat_turn(v3(0, 1, 0), -LANE_YAW), tick_rate};
    assert_true(l.world && l.settings);
    return l;
}

void lane_close(lane *l)
{
    gait_character_destroy(l->character);
    gait_settings_destroy(l->settings);
    gait_world_destroy(l->world);
}

void lane_set(lane *l, const char *name, double value)
{
    assert_true(gait_settings_set(l->settings, name, value, NULL));
}

void lane_add_triangles(lane *l, const gait_vec3 *corners, uint32_t count)
{
    gait_vec3 *turned = malloc(count * sizeof *turned);
    assert_non_null(turned);
    for (uint32_t i = 0; i < count; i++) turned[i] = to_world(l, corners[i]);
    gait_mesh_def mesh = gait_mesh_defaults();
    mesh.vertices = turned;
    mesh.vertex_count = count;
    assert_true(gait_world_add_mesh(l->world, &mesh, NULL));
    free(turned);
}

static float column_edge(int column, int columns, float cell)
{
    return column == 0 ? -100 : column == columns ? 100 : ((float)column - (float)columns / 2 + 0.3f) * cell;
}

void lane_add_profile(lane *l, const lane_point *points, size_t count, float cell)
{
    const int most_rows = 40, columns = cell > 0 ? 40 : 1;
    gait_vec3 *corners = malloc(count * most_rows * (size_t)columns * 6 * sizeof *corners), *next = corners;
    assert_non_null(corners);
    for (size_t i = 1; i < count; i++) {
        gait_vec3 from = v3(0, points[i - 1].height, points[i - 1].ahead),
                  to = v3(0, points[i].height, points[i].ahead);
        int rows = cell > 0 ? (int)f_min(v3_length(v3_sub(to, from)) / cell + 1, (float)most_rows) : 1;
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                for (int corner = 0; corner < 6; corner++) {
                    int further = row + (0x34 >> corner & 1), right = column + (0x16 >> corner & 1);
                    *next = further == rows ? to : v3_lerp(from, to, (float)further / (float)rows);
                    (next++)->x = column_edge(right, columns, cell);
                }
    }
    lane_add_triangles(l, corners, (uint32_t)(next - corners));
    free(corners);
}

gait_shape_id lane_add_box(lane *l, gait_vec3 middle, gait_vec3 size, gait_vec3 angles)
{
    gait_shape_def def = gait_shape_defaults();
    def.box_size = size;
    def.transform = (gait_transform){to_world(l, middle), gait_quat_then(gait_quat_from_angles(angles), l->turn)};
    gait_shape_id id = gait_world_add_shape(l->world, &def, NULL);
    assert_true(id);
    return id;
}

void lane_start(lane *l, gait_vec3 feet)
{
    gait_character_def def = gait_character_defaults();
    def.settings = l->settings;
    def.position = to_world(l, feet);
    gait_character_destroy(l->character);
    l->character = gait_character_create(l->world, &def, NULL);
    assert_non_null(l->character);
}

static gait_motor_state state_of(const lane *l)
{
    gait_motor_state state = gait_motor_state_empty();
    assert_true(gait_motor_get_state(gait_character_motor(l->character), &state, NULL));
    return state;
}

gait_vec3 lane_feet(const lane *l)
{
    gait_vec3 v = q_rotate(q_inverse(l->turn), state_of(l).position);
    return v3(v.x, v.y, -v.z);
}

lane_walk lane_go(lane *l, float speed, float heading, float seconds, uint32_t buttons)
{
    lane_walk walk = {.lowest = FLT_MAX, .highest = -FLT_MAX, .least_pace = FLT_MAX};
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_VELOCITY;
    intent.velocity = v3_scale(gait_direction(LANE_YAW + heading, 0), speed);
    int ticks = (int)(seconds * l->rate + 0.999f);
    for (int tick = 0; tick < ticks; tick++) {
        intent.command.buttons = (uint16_t)(tick == 0 ? buttons : 0);
        assert_true(gait_world_step(l->world, NULL) && gait_character_step(l->character, &intent, NULL));
        gait_motor_state state = state_of(l);
        float pace = v3_length(v3_level(state.moved)) * l->rate;
        walk.end = lane_feet(l);
        walk.lowest = f_min(walk.lowest, walk.end.y);
        walk.highest = f_max(walk.highest, walk.end.y);
        walk.least_pace = f_min(walk.least_pace, pace);
        walk.most_pace = f_max(walk.most_pace, pace);
        if (tick >= ticks * 3 / 4) walk.last_stir = f_max(walk.last_stir, v3_length(state.moved));
        walk.stepped += state.stepped;
        walk.air_ticks += !state.grounded;
        walk.grounded = state.grounded;
        uint32_t count = 0;
        const gait_event *events = gait_character_events(l->character, &count);
        for (uint32_t i = 0; i < count; i++) walk.steps += events[i].type == GAIT_EVENT_STEP;
    }
    return walk;
}
