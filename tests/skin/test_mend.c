#include "skin/mend.h"
#include "support/check.h"

enum { HIPS, LEFT_THIGH, RIGHT_THIGH, RIGHT_SHIN, NODES, KEYS = 5 };

TEST(a_hip_that_turns_in_no_clip_mirrors_its_twin_a_step_later)
{
    gait_model_node nodes[NODES] = {{.parent = -1}, {.parent = HIPS}, {.parent = HIPS}, {.parent = RIGHT_THIGH}};
    gait_rig_joint rest[NODES] = {{.rotation.w = 1},
                                  {.position.x = 1, .rotation.w = 1},
                                  {.position.x = -1, .rotation.w = 1},
                                  {.position.y = -1, .rotation.w = 1}};
    gait_rig_key swinging[KEYS], frozen[KEYS];
    for (int i = 0; i < KEYS; i++) {
        swinging[i] = (gait_rig_key){(float)i, {i == 1 ? 0.48f : 0, i == 1 ? 0.36f : 0, 0, i == 1 ? 0.8f : 1}};
        frozen[i] = (gait_rig_key){(float)i, {0, 0, 0, 1}};
    }
    gait_rig_track tracks[] = {{swinging, KEYS, LEFT_THIGH, GAIT_RIG_ROTATION},
                               {frozen, KEYS, RIGHT_THIGH, GAIT_RIG_ROTATION},
                               {swinging, KEYS, RIGHT_SHIN, GAIT_RIG_ROTATION},
                               {swinging, KEYS, RIGHT_THIGH, GAIT_RIG_ROTATION}};
    gait_rig_clip clips[] = {{"run", tracks, 2, 4}, {"kick", &tracks[3], 1, 4}};
    gait_model model = {.nodes = nodes, .node_count = NODES};
    gait_rig rig = {.model = &model, .rest = rest, .clips = clips, .clip_count = 1};

    assert_null(mend_find(&rig, clips)); /* the whole leg is still */
    clips[0].track_count = 3;
    rig.clip_count = 2;
    assert_null(mend_find(&rig, clips)); /* it kicks */
    rig.clip_count = 1;
    assert_ptr_equal(mend_find(&rig, clips), &tracks[1]);

    mend_track(&rig, &(motion){.clip = clips, .seconds = 4}, &tracks[1]);
    assert_near(frozen[3].value[0], 0.48, 1e-5);
    assert_near(frozen[3].value[1], -0.36, 1e-5);
    assert_near(frozen[1].value[3], 1, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_hip_that_turns_in_no_clip_mirrors_its_twin_a_step_later)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
