#include "game.h"

#include <string.h>

enum { TICK_RATE = 60, LIFT_PERIOD = 10 * TICK_RATE, CUT_SCENE_TICKS = 7 * TICK_RATE };
#define TERRACE_HEIGHT 4.0f
#define GUARD_SPEED 2.5f

const game_block GAME_LEVEL[GAME_BLOCKS] = {
    {{4, 0.2f, 4}, {0, 0, -6}, {0.95f, 0.75f, 0.2f}}, /* the lift */
    {{60, 1, 60}, {0, -0.5f, -5}, {0.42f, 0.6f, 0.36f}},
    {{16, TERRACE_HEIGHT, 14}, {0, TERRACE_HEIGHT / 2, -15}, {0.78f, 0.72f, 0.64f}},
    {{1, 8, 1}, {-7, 4, -21}, {0.6f, 0.55f, 0.55f}},
    {{1, 8, 1}, {7, 4, -21}, {0.6f, 0.55f, 0.55f}},
    {{2, 0.8f, 2}, {6, 0.4f, -3}, {0.6f, 0.42f, 0.28f}},
};

const gait_vec3 GAME_PARADE[GAME_GUARDS] = {
    {-2, TERRACE_HEIGHT, -15}, {0, TERRACE_HEIGHT, -15}, {2, TERRACE_HEIGHT, -15}};

static const gait_vec3 ROUNDS[GAME_GUARDS][2] = {{{-6, TERRACE_HEIGHT, -19}, {-5, TERRACE_HEIGHT, -9}},
                                                 {{-3, TERRACE_HEIGHT, -20}, {3, TERRACE_HEIGHT, -20}},
                                                 {{6, TERRACE_HEIGHT, -9}, {5, TERRACE_HEIGHT, -19}}};

static bool build_level(game *g, gait_error *error)
{
    gait_shape_def def = gait_shape_defaults();
    for (int i = 0; i < GAME_BLOCKS; i++) {
        def.box_size = GAME_LEVEL[i].size;
        def.transform.position = GAME_LEVEL[i].centre;
        g->blocks[i] = gait_world_add_shape(g->world, &def, error);
        if (!g->blocks[i]) return false;
    }
    const gait_vec3 size = {16, 6, 13}, centre = {0, TERRACE_HEIGHT + 3, -15.5f};
    def.box_size = size;
    def.transform.position = centre;
    def.flags = GAIT_SHAPE_TRIGGER;
    g->terrace = gait_world_add_shape(g->world, &def, error);
    return g->terrace != 0;
}

static bool add_player(game *g, int index, gait_error *error)
{
    gait_player_def def = gait_player_defaults();
    def.style = "souls";
    def.position.x = index ? 1 : -1;
    g->players[index] = gait_player_create(g->world, &def, error);
    gait_settings *settings = gait_player_settings(g->players[index]);
    return settings && gait_settings_set(settings, "move.speed", 3, error) &&
           gait_settings_set(settings, "jump.height", 1, error) &&
           gait_settings_set(settings, "look.stick_rate", 120, error);
}

bool game_open(game *g, gait_error *error)
{
    memset(g, 0, sizeof *g);
    gait_world_def def = gait_world_defaults();
    def.tick_rate = TICK_RATE;
    g->world = gait_world_create(&def, error);
    if (!g->world || !gait_clock_init(&g->clock, TICK_RATE, error) || !build_level(g, error)) return false;
    for (int i = 0; i < GAME_PLAYERS; i++)
        if (!add_player(g, i, error)) return false;
    for (int i = 0; i < GAME_GUARDS; i++) {
        gait_character_def guard = gait_character_defaults();
        guard.position = ROUNDS[i][1];
        g->guards[i] = gait_character_create(g->world, &guard, error);
        if (!g->guards[i]) return false;
    }
    return true;
}

void game_close(game *g)
{
    for (int i = 0; i < GAME_PLAYERS; i++) gait_player_destroy(g->players[i]);
    for (int i = 0; i < GAME_GUARDS; i++) gait_character_destroy(g->guards[i]);
    gait_world_destroy(g->world);
}

/* A cosine with its peaks cut off, so that the lift waits at each end. */
static gait_transform lift_pose(const game *g)
{
    float wave = 0.5f - gait_cos(360.0f * (float)(g->story.ticks % LIFT_PERIOD) / LIFT_PERIOD - 72);
    float share = wave < 0 ? 0 : wave > 1 ? 1 : wave;
    gait_transform to = {GAME_LEVEL[GAME_LIFT].centre, {0, 0, 0, 1}};
    to.position.y = share * (TERRACE_HEIGHT - GAME_LEVEL[GAME_LIFT].size.y / 2);
    return to;
}

bool game_place_lift(game *g, gait_error *error)
{
    gait_transform at = lift_pose(g);
    return gait_world_place_shape(g->world, g->blocks[GAME_LIFT], &at, error);
}

/* In the cut-scene, a camera of the game's own swings round the parade. */
static bool direct_player(game *g, gait_player *player, gait_error *error)
{
    gait_camera *camera = gait_player_camera(player);
    bool watching = g->story.act == GAME_CUT_SCENE;
    if (!gait_player_enable_input(player, !watching, error)) return false;
    if (!watching) return gait_camera_set_pose(camera, NULL, error);
    float progress = (float)(g->story.ticks - g->story.act_began) / CUT_SCENE_TICKS;
    gait_vec3 ahead = gait_direction(80 - 80 * progress, -25), subject = GAME_PARADE[1];
    float distance = 14 - 5 * progress;
    gait_transform to = {
        {subject.x - ahead.x * distance, subject.y + 1 - ahead.y * distance, subject.z - ahead.z * distance},
        gait_quat_look(ahead)};
    return gait_camera_move_pose(camera, &to, error);
}

static bool step_player(game *g, int index, gait_error *error)
{
    gait_player *player = g->players[index];
    if (!direct_player(g, player, error) || !gait_player_step(player, error)) return false;
    /* The tick's events and not the frame's, so that the story is the same at every frame rate. */
    uint32_t count = 0;
    const gait_motor *motor = gait_character_motor(gait_player_character(player));
    const gait_event *events = gait_motor_events(motor, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (events[i].hit.shape != g->terrace) continue;
        if (events[i].type == GAIT_EVENT_TRIGGER_ENTERED) g->story.on_terrace |= 1u << index;
        if (events[i].type == GAIT_EVENT_TRIGGER_LEFT) g->story.on_terrace &= ~(1u << index);
    }
    gait_motor_state body = gait_motor_state_empty();
    if (!gait_motor_get_state(motor, &body, error)) return false;
    return (!body.crushed && body.position.y > -10) || gait_player_respawn(player, error);
}

static bool step_guard(game *g, int index, gait_error *error)
{
    bool on_round = g->story.act == GAME_CLIMB;
    gait_vec3 mark = on_round ? ROUNDS[index][g->story.laps[index] % 2] : GAME_PARADE[index];
    gait_intent intent = gait_intent_defaults();
    if (!gait_character_walk_to(g->guards[index], mark, GUARD_SPEED, &intent, error)) return false;
    bool arrived = intent.velocity.x == 0 && intent.velocity.z == 0;
    if (arrived && on_round) g->story.laps[index]++;
    if (arrived && !on_round) {
        intent.flags |= GAIT_INTENT_FACING;
        intent.facing = 180;
    }
    return gait_character_step(g->guards[index], &intent, error);
}

static void advance_story(game_story *story)
{
    story->ticks++;
    if ((story->act == GAME_CLIMB && story->on_terrace == (1u << GAME_PLAYERS) - 1) ||
        (story->act == GAME_CUT_SCENE && story->ticks - story->act_began == CUT_SCENE_TICKS)) {
        story->act++;
        story->act_began = story->ticks;
    }
}

static bool play_tick(game *g, gait_error *error)
{
    advance_story(&g->story);
    gait_transform lift = lift_pose(g);
    if (!gait_world_move_shape(g->world, g->blocks[GAME_LIFT], &lift, error) || !gait_world_step(g->world, error))
        return false;
    for (int i = 0; i < GAME_PLAYERS; i++)
        if (!step_player(g, i, error)) return false;
    for (int i = 0; i < GAME_GUARDS; i++)
        if (!step_guard(g, i, error)) return false;
    return true;
}

bool game_play_frame(game *g, const gait_input inputs[GAME_PLAYERS], double seconds, gait_error *error)
{
    bool paused = inputs[0].paused || inputs[1].paused;
    gait_frame frame;
    if (!gait_clock_advance(&g->clock, paused ? 0 : seconds, &frame, error)) return false;
    for (int i = 0; i < GAME_PLAYERS; i++) {
        gait_input input = inputs[i];
        input.paused = paused;
        if (!gait_player_begin_frame(g->players[i], &input, &frame, error)) return false;
    }
    for (uint32_t tick = 0; tick < frame.ticks; tick++)
        if (!play_tick(g, error)) return false;
    g->fraction = frame.fraction;
    for (int i = 0; i < GAME_PLAYERS; i++)
        if (!gait_player_end_frame(g->players[i], frame.fraction, error)) return false;
    return true;
}
