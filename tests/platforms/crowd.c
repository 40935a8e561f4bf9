/* No expression here draws two random numbers: compilers differ in which they would draw first. */
#include "cases.h"

#include "common/fail.h"
#include "math/vec.h"
#include "support/random.h"

enum { BODIES = 32, CROWD_TICKS = 600, WHIM_TICKS = 40, GRID = 17, SHIFT_TICK = 450, ROLL_BACK = 9 };

typedef struct crowd {
    gait_world *world;
    gait_shape_id paddle;
    gait_vec3 centre;
    gait_character *bodies[BODIES];
    gait_intent intents[BODIES];
    gait_predictor *predictor; /* of the first */
    uint8_t snapshot[GAIT_SNAPSHOT_BYTES];
    size_t snapshot_size;
    uint64_t dice;
} crowd;

static gait_vec3 draw_vector(crowd *c, float most)
{
    float x = random_between(&c->dice, -most, most);
    float y = random_between(&c->dice, 0, most);
    return v3(x, y, random_between(&c->dice, -most, most));
}

/* A rough bowl, with a paddle that sweeps round it. */
static bool build_bowl(crowd *c, gait_error *error)
{
    const int middle = GRID / 2;
    float heights[GRID * GRID];
    for (int i = 0; i < GRID * GRID; i++) {
        int x = i % GRID - middle, z = i / GRID - middle;
        heights[i] = 0.05f * (float)(x * x + z * z) + random_between(&c->dice, -0.2f, 0);
    }
    gait_height_field_def field = gait_height_field_defaults();
    field.columns = field.rows = GRID;
    field.heights = heights;
    gait_shape_def bowl = gait_shape_defaults(), paddle = bowl;
    bowl.kind = GAIT_SHAPE_MESH;
    bowl.mesh = gait_world_store_height_field(c->world, &field, error);
    bowl.transform.position = v3(-middle, 0, -middle);
    paddle.box_size = v3(7, 1.6f, 0.4f);
    if (!bowl.mesh || !gait_world_add_shape(c->world, &bowl, error)) return false;
    c->paddle = gait_world_add_shape(c->world, &paddle, error);
    return c->paddle != 0;
}

static bool gather_crowd(crowd *c, gait_error *error)
{
    for (uint32_t i = 0, style = 0; i < BODIES; i++, style = gait_style_name(style + 1) ? style + 1 : 0) {
        gait_character_def def = gait_character_defaults();
        def.settings = gait_settings_create(gait_style_name(style), NULL, error);
        def.position = v3_add(draw_vector(c, 3), v3(0, 1, 0));
        if (def.settings && gait_settings_set(def.settings, "body.solid", 1, error))
            c->bodies[i] = gait_character_create(c->world, &def, error);
        gait_settings_destroy(def.settings);
        if (!c->bodies[i]) return false;
        c->intents[i] = gait_intent_defaults();
    }
    c->predictor = gait_predictor_create(c->bodies[0], NULL, error);
    return c->predictor != NULL;
}

/* Mostly towards the middle, so that they stay in each other's way. */
static bool take_a_whim(crowd *c, uint32_t index, gait_error *error)
{
    static const uint32_t FLAGS[] = {
        0, 0, 0, GAIT_INTENT_VELOCITY | GAIT_INTENT_FACING, GAIT_INTENT_LOCK, GAIT_INTENT_ROOT_MOTION};
    gait_pose pose = gait_pose_empty();
    if (!gait_character_pose(c->bodies[index], 1, &pose, error)) return false;
    gait_intent *intent = &c->intents[index];
    intent->flags = FLAGS[random_bits(&c->dice) % LOAD_COUNT(FLAGS)];
    if (v3_length(v3_sub(pose.feet, c->centre)) > 9) intent->flags = GAIT_INTENT_TELEPORT;
    intent->facing = gait_yaw_of(v3_sub(c->centre, pose.feet));
    float sideways = random_between(&c->dice, -0.6f, 0.6f);
    uint32_t buttons = (uint32_t)random_bits(&c->dice) % GAIT_BUTTON_LOCK;
    intent->command = gait_command_make(sideways, 1, intent->facing - pose.frame_yaw, 0, buttons);
    intent->velocity = draw_vector(c, 3);
    intent->root_motion = v3_level(draw_vector(c, 0.04f));
    intent->impulse = draw_vector(c, index % 4 ? 0 : 3);
    intent->lock_target = c->centre;
    intent->position = v3_add(c->centre, v3(0, 4, 0));
    uint8_t wire[GAIT_COMMAND_BYTES];
    return gait_command_pack(&intent->command, wire, error) &&
           gait_command_unpack(wire, sizeof wire, &intent->command, error);
}

/* A snapshot that is given back a tick late is always a wrong prediction. */
static bool roll_back(crowd *c, uint64_t tick, gait_error *error)
{
    if (!gait_predictor_record(c->predictor, tick, &c->intents[0], error)) return false;
    if (tick % 100 == 10)
        return gait_character_save(c->bodies[0], c->snapshot, sizeof c->snapshot, &c->snapshot_size, error);
    return tick % 100 != 11 + ROLL_BACK ||
           gait_predictor_correct(c->predictor, tick - ROLL_BACK, c->snapshot, c->snapshot_size, NULL, error);
}

static bool play_crowd_tick(crowd *c, uint64_t tick, digest *d, gait_error *error)
{
    if (tick == SHIFT_TICK) {
        c->centre = v3(-3000.3f, 70, 512);
        if (!gait_world_shift_origin(c->world, v3_neg(c->centre), error)) return false;
    }
    for (uint32_t i = 0; i < BODIES; i++) {
        c->intents[i].impulse = v3(0, 0, 0);
        c->intents[i].flags &= ~(uint32_t)GAIT_INTENT_TELEPORT;
        if ((tick + i) % WHIM_TICKS == 0 && !take_a_whim(c, i, error)) return false;
    }
    gait_transform paddle = {c->centre, gait_quat_turn(v3(0, 1, 0), 0.7f * (float)tick)};
    if (!gait_world_move_shape(c->world, c->paddle, &paddle, error) || !gait_world_step(c->world, error) ||
        !gait_characters_step(c->bodies, c->intents, BODIES, NULL, error) || !roll_back(c, tick, error))
        return false;
    for (uint32_t i = 0; i < BODIES; i++)
        if (!digest_character(d, c->bodies[i], error)) return false;
    return digest_end_tick(d, tick, error);
}

bool play_crowd(digest *d, gait_error *error)
{
    crowd c = {.world = gait_world_create(NULL, error), .dice = 7};
    bool good = c.world && build_bowl(&c, error) && gather_crowd(&c, error);
    for (uint64_t tick = 0; good && tick < CROWD_TICKS; tick++)
        good = play_crowd_tick(&c, tick, d, error) || LOAD_FAIL_AT(error, "tick %llu", (unsigned long long)tick);
    gait_predictor_destroy(c.predictor);
    for (uint32_t i = 0; i < BODIES; i++) gait_character_destroy(c.bodies[i]);
    gait_world_destroy(c.world);
    return good;
}
