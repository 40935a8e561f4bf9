#include "skin/roles.h"
#include "support/check.h"

/* The name that is chosen for a role from a list that ends with null, or "". */
static const char *choose(clip_role role, char *const *names)
{
    gait_rig_clip clips[8];
    gait_rig rig = {.clips = clips};
    for (; *names; names++) clips[rig.clip_count++] = (gait_rig_clip){.name = *names, .seconds = 1};
    const gait_rig_clip *clip = role_find_clip(role, &rig);
    return clip ? clip->name : "";
}

#define assert_chooses(role, winner, ...) \
    assert_string_equal(choose(role, (char *[]){__VA_ARGS__, winner, NULL}), winner)

TEST(any_spelling_is_matched)
{
    char *walks[] = {"WALK",      "Walking",     "walk_root.001", "Armature|Alien_Walk", "heroWalkCycle", "MM_Walk_Fwd",
                     "walk-loop", "walkforward", "Duck|Walk",     "NPCWalk01",           "Walk|BaseLayer"};
    for (size_t i = 0; i < sizeof walks / sizeof *walks; i++) assert_chooses(ROLE_WALK, walks[i], "Sidewalk");
    assert_chooses(ROLE_RUN, "Jog_Fwd_Loop", "Trunk", "Sprint_Loop");
    assert_chooses(ROLE_CROUCH_WALK, "crouchwalk", "walk", "crouch");
    assert_chooses(ROLE_RUN_LEFT, "Run_L", "Run", "Run_R");
}

TEST(the_plainest_name_wins)
{
    assert_chooses(ROLE_IDLE, "Idle", "2H_Melee_Idle", "Lie_Idle", "Jump_Idle", "IdleHold", "Standing");
    assert_chooses(ROLE_RUN, "Running_A", "Running_Strafe_Left", "Running_B", "RunningJump");
    assert_chooses(ROLE_FALL, "Jump_Idle", "Jump_Start", "Idle", "Falling To Landing");
    assert_chooses(ROLE_JUMP, "air_jump", "air_jump_anticipation", "air_land", "WalkJump");
    assert_chooses(ROLE_WALK_BACK, "Walking_Backwards", "Walking_A", "Dodge_Backward", "Run_Back");
}

TEST(another_action_is_never_taken)
{
    assert_string_equal(choose(ROLE_IDLE, (char *[]){"Sit_Idle", "Swim_Idle", "idle_to_fight", "Crouch_Idle", NULL}),
                        "");
    assert_string_equal(choose(ROLE_FALL, (char *[]){"Death_Fall", "Chair", "", "\xC3\xA9|", NULL}), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_spelling_is_matched),
        cmocka_unit_test(the_plainest_name_wins),
        cmocka_unit_test(another_action_is_never_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
