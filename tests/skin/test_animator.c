/* Where a model's vertices go, as it follows a character's pose. */
#include "puppet.h"
#include "skin/animator.h"

#include <stdlib.h>
#include <unistd.h>

#define BODY 1.8f
#define TICK (1 / 240.0f)
enum { LEFT_HEEL = 3, LEFT_TOE = 5, RIGHT_HEEL = 6 };

static const puppet ATHLETE = {.clips = {{.name = "RESET"},
                                         {.name = "Idle", .seconds = 2},
                                         {"Walk", .seconds = 2, .stride = 3, .strides = 2, .phase = 0.25f},
                                         {"Run", .seconds = 0.5f, .stride = 5, .phase = 0.625f, .travels = true},
                                         {"Jump", .seconds = 1, .leap = 3}}};

static repertoire set;
static animator mixer;
static gait_pose pose;

static void load(const char *path, const char *profile_text)
{
    gait_error error = {0};
    gait_profile *profile = gait_profile_create(profile_text, strlen(profile_text), NULL, NULL);
    repertoire_free(&set);
    if (!repertoire_load(&set, path, profile, "a.ini", &error)) fail_msg("%s", error.message);
    gait_profile_destroy(profile);
    mixer = (animator){0};
    pose = (gait_pose){.height = BODY};
}

static void load_puppet(const puppet *p, const char *profile_text)
{
    puppet_write(p);
    load("puppet.gltf", profile_text);
}

static void play(float seconds)
{
    for (long i = lroundf(seconds / TICK); i > 0; i--) animator_advance(&mixer, &set, &pose, BODY, TICK);
    animator_pose(&mixer, &set);
}

static vec3s vertex_at(uint32_t instance, uint32_t vertex)
{
    return glms_vec3_scale(armature_vertex(&set.bones, &set.rig->model->instances[instance], vertex), BODY);
}

/* Of all but what it holds. */
static bounds skin_bounds(void)
{
    const gait_model *model = set.rig->model;
    bounds box = bounds_empty();
    for (uint32_t i = 0; i < model->instance_count; i++) {
        if (strstr(model->nodes[model->nodes[model->instances[i].node].parent].name, "slot")) continue;
        const gait_model_mesh *mesh = &model->meshes[model->instances[i].mesh];
        for (uint32_t k = 0; k < mesh->index_count; k++) box = bounds_with(box, vertex_at(i, mesh->indices[k]));
    }
    return box;
}

static void check_stands(void)
{
    play(TICK);
    bounds box = skin_bounds();
    assert_near(box.low.y, 0, 0.01);
    assert_near(box.high.y, BODY, 0.01);
}

/* The left heel's mean speed over the ground while it is down, as a share of the body's. */
static float slip_at(float right, float forward)
{
    pose.local_velocity = (gait_vec3){right, 0, -forward};
    play(1);
    float slid = 0, covered = 0;
    for (int i = 0; i < 480; i++) {
        vec3s before = vertex_at(0, LEFT_HEEL);
        play(TICK);
        vec3s after = vertex_at(0, LEFT_HEEL);
        assert_between(glms_vec3_norm(after), 0, 1);
        if (before.y > 1e-4f || after.y > 1e-4f) continue;
        slid += glms_vec3_distance(along(after, from_gait(pose.local_velocity), TICK), before);
        covered += hypotf(right, forward) * TICK;
    }
    assert_true(covered > 0.3f * 480 * TICK * hypotf(right, forward));
    return slid / covered;
}

TEST(it_stands_on_the_ground_facing_ahead_however_it_was_turned)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        puppet turned = ATHLETE;
        turned.yaw = 90.0f * (float)quarter;
        load_puppet(&turned, "");
        check_stands();
        assert_near(set.height, PUPPET_HEIGHT, 1e-3);
        assert_vec_near(to_gait(vertex_at(0, LEFT_TOE)), ((gait_vec3){-0.225f, 0, -0.09f}), 1e-3);
    }
}

TEST(a_planted_foot_keeps_still_at_any_pace_and_in_any_direction)
{
    load_puppet(&ATHLETE, "");
    assert_near(set.motions[ROLE_WALK].stride * PUPPET_HEIGHT, 3, 0.01);
    assert_near(set.motions[ROLE_RUN].stride * PUPPET_HEIGHT, 5, 0.01);
    const float paces[][2] = {{0, 0.8f}, {0, 1.5f}, {0, 2.6f}, {0, 6}, {0, -1.5f}, {0, -5}, {1.5f, 0}, {-3, 3}};
    for (size_t i = 0; i < sizeof paces / sizeof *paces; i++)
        assert_between(slip_at(paces[i][0], paces[i][1]), 0, 0.03);
}

TEST(either_gait_stands_in_for_the_other)
{
    load_puppet(&ATHLETE, "[clips]\nwalk = none");
    assert_non_null(set.stand_ins[ROLE_WALK]);
    assert_between(slip_at(0, 1.4f), 0, 0.03);
    load_puppet(&ATHLETE, "[clips]\nrun = NONE");
    assert_between(slip_at(0, 4), 0, 0.03);
}

TEST(no_change_of_state_is_a_jolt)
{
    load_puppet(&ATHLETE, "");
    play(TICK);
    for (uint32_t change = 0; change < 16; change++) {
        pose.stance = change % 4;
        pose.crouched = pose.stance == GAIT_STANCE_CROUCHING;
        pose.height = pose.crouched ? 1.1f : BODY;
        pose.local_velocity.z = (float)(change % 3) * (change < 8 ? -2.5f : 2.5f);
        for (int i = 0; i < 60; i++) {
            vec3s before = vertex_at(0, RIGHT_HEEL);
            play(TICK);
            assert_between(glms_vec3_distance(before, vertex_at(0, RIGHT_HEEL)), 0, 0.09);
        }
    }
}

TEST(a_whole_jump_is_cut_up_and_loses_its_rise)
{
    load_puppet(&ATHLETE, "");
    assert_near(set.motions[ROLE_JUMP].from, 0.25, 0.02);
    assert_near(set.motions[ROLE_FALL].from, 0.5, 0.02);
    assert_near(set.motions[ROLE_LAND].from, 0.75, 0.02);
    pose.stance = GAIT_STANCE_JUMPING;
    play(0.2f);
    check_stands();
}

TEST(a_dodge_follows_the_moves_progress_and_stays_with_the_capsule)
{
    load_puppet(&(puppet){.clips = {{"Roll", .seconds = 3, .stride = 4, .travels = true}}}, "");
    pose.stance = GAIT_STANCE_DODGING;
    pose.progress = 0.5f;
    play(0.1f);
    assert_near(vertex_at(0, LEFT_HEEL).z, BODY / PUPPET_HEIGHT, 0.05);
}

TEST(a_step_back_does_not_spin_a_forward_roll_round)
{
    load_puppet(&(puppet){.clips = {{"Roll", .seconds = 3, .stride = 4, .travels = true}}}, "");
    pose.stance = GAIT_STANCE_DODGING;
    pose.dodge_direction.z = 1;
    pose.local_velocity.z = 5;
    play(0.3f);
    assert_true(vertex_at(0, LEFT_HEEL).x < 0);
}

TEST(with_no_clips_or_skin_it_stands_rocks_and_crouches)
{
    const puppet statues[] = {{.no_skin = true}, {.no_bind_matrices = true}, {.clips = {{.name = "Walk"}}}};
    for (size_t i = 0; i < sizeof statues / sizeof *statues; i++) {
        load_puppet(&statues[i], "");
        check_stands();
        pose.local_velocity.z = -1.5f;
        bounds swept = bounds_empty();
        for (int k = 0; k < 40; k++, play(0.05f)) swept = bounds_with(swept, vertex_at(0, 2));
        assert_between(swept.high.x - swept.low.x, 0.1, 0.5);
        pose = (gait_pose){.height = 1.1f, .crouched = true};
        play(1);
        assert_near(skin_bounds().high.y, 1.1, 0.01);
    }
}

TEST(a_slot_shows_one_prop_unless_the_profile_chooses)
{
    load_puppet(&ATHLETE, "");
    assert_memory_equal(set.shown, ((bool[]){true, true, false}), 3);
    pose.local_velocity.z = -6;
    play(0.4f);
    assert_vec_near(to_gait(vertex_at(1, 0)), ((gait_vec3){-0.45f, 0.9f, 0}), 1e-3);
    load_puppet(&ATHLETE, "[clips]\nhide = cape, \"SW*\"\nturn = 180\nwalk = run");
    assert_memory_equal(set.shown, ((bool[]){true, false, true}), 3);
    assert_string_equal(set.motions[ROLE_WALK].clip->name, "Run");
    play(TICK);
    assert_near(vertex_at(0, LEFT_TOE).z, 0.09, 1e-3);
}

static void check_keeps_to_the_capsule(float speed, gait_stance stance)
{
    pose = (gait_pose){.height = BODY, .stance = stance, .local_velocity = {0, 0, -speed}};
    float lowest = FLT_MAX;
    for (int i = 0; i < 12; i++) {
        play(0.07f);
        bounds box = skin_bounds();
        lowest = fminf(lowest, box.low.y);
        assert_between(box.high.y, 0.7 * BODY, 1.25 * BODY);
        assert_between(hypotf(bounds_centre(box).x, bounds_centre(box).z), 0, 0.45);
    }
    if (stance == GAIT_STANCE_STANDING) assert_near(lowest, 0, 0.1);
}

TEST(the_sample_characters_stand_walk_run_and_jump)
{
    static const char *const samples[][3] = {
        {SAMPLES "RobotExpressive.glb", "Running", "Jump"},
        {SAMPLES "Knight.glb", "Running_A", "Jump_Start"},
        {SAMPLES "Alien.fbx", "AlienArmature|Alien_Run", "AlienArmature|Alien_Jump"},
        {SAMPLES "mannequiny.glb", "run_root.001", "air_jump_root.001"},
        {SAMPLES "player.glb", "run", "jump"}};
    if (access(SAMPLES, R_OK) != 0) skip();
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        load(samples[i][0], "");
        assert_string_equal(set.motions[ROLE_RUN].clip->name, samples[i][1]);
        assert_string_equal(set.motions[ROLE_JUMP].clip->name, samples[i][2]);
        assert_near(set.turn, 0, 0);
        assert_string_equal(set.mended ? set.mended : "", strstr(samples[i][0], "mannequiny") ? "thigh.r" : "");
        check_stands();
        check_keeps_to_the_capsule(1.4f, GAIT_STANCE_STANDING);
        check_keeps_to_the_capsule(5, GAIT_STANCE_STANDING);
        check_keeps_to_the_capsule(0, GAIT_STANCE_JUMPING);
        check_keeps_to_the_capsule(0, GAIT_STANCE_FALLING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_stands_on_the_ground_facing_ahead_however_it_was_turned),
        scratch_test(a_planted_foot_keeps_still_at_any_pace_and_in_any_direction),
        scratch_test(either_gait_stands_in_for_the_other),
        scratch_test(no_change_of_state_is_a_jolt),
        scratch_test(a_whole_jump_is_cut_up_and_loses_its_rise),
        scratch_test(a_dodge_follows_the_moves_progress_and_stays_with_the_capsule),
        scratch_test(a_step_back_does_not_spin_a_forward_roll_round),
        scratch_test(with_no_clips_or_skin_it_stands_rocks_and_crouches),
        scratch_test(a_slot_shows_one_prop_unless_the_profile_chooses),
        cmocka_unit_test(the_sample_characters_stand_walk_run_and_jump),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    repertoire_free(&set);
    return failures;
}
