/* The course's adventure route, played from end to end with the keys that its signs name. */
#include "course_play.h"

#define JUMP (1u << GAIT_ACTION_JUMP)
#define RUN (1u << GAIT_ACTION_RUN)
#define CROUCH (1u << GAIT_ACTION_CROUCH)
#define DASH (1u << GAIT_ACTION_DASH)

/* The route's gate is this far behind the start. */
#define GATE 10.0f

enum { LONGEST_RUN = 90 * TICK_RATE };

static uint32_t stances_seen;
static float lowest, least_opacity;

static float metres_along(void)
{
    return game.pose.feet.z - GATE;
}

static void tick(uint32_t actions)
{
    if (gait_world_tick(game.level.world) > LONGEST_RUN) fail_msg("still at %g m", metres_along());
    play_tick(actions);
    stances_seen |= 1u << game.pose.stance;
    lowest = fminf(lowest, game.pose.feet.y);
    least_opacity = fminf(least_opacity, game.view.body_opacity);
}

static void keep(uint32_t actions, int ticks)
{
    while (ticks-- > 0) tick(actions);
}

/* False if it is held up or thrown back. */
static bool go(uint32_t actions, float metres)
{
    float furthest = metres_along();
    for (int left = 6 * TICK_RATE; left > 0 && metres_along() < metres && metres_along() > furthest - 0.3f; left--) {
        tick(FORWARD | actions);
        furthest = fmaxf(furthest, metres_along());
    }
    return metres_along() >= metres;
}

static bool vault(void)
{
    return go(0, 3.2f) && go(JUMP, 6) && stances_seen & 1u << GAIT_STANCE_VAULTING;
}

static bool mantle(void)
{
    return go(0, 9) && go(JUMP, 11);
}

static bool long_jump(void)
{
    lowest = game.pose.feet.y;
    if (!go(RUN, 16.5f)) return false;
    while (game.pose.grounded) tick(FORWARD | RUN);
    keep(FORWARD | RUN, 3);
    return go(RUN | JUMP, 24) && lowest > 0.5f;
}

static bool short_hop(void)
{
    if (!go(0, 31.2f)) return false;
    keep(FORWARD | JUMP, 6);
    return go(0, 35);
}

static bool dodge(void)
{
    return go(0, 37.8f) && go(DASH, 41);
}

static bool ledge_is_ahead(void)
{
    gait_hit hit;
    gait_vec3 from = {game.pose.feet.x, 1, game.pose.feet.z + 0.5f}, to = {from.x, 1, from.z + 1.5f};
    assert_true(gait_world_cast_ray(game.level.world, from, to, NULL, &hit, NULL));
    return hit.shape != 0;
}

static bool moving_ledge(void)
{
    if (!go(0, 43.8f)) return false;
    while (ledge_is_ahead()) tick(0);
    while (!ledge_is_ahead()) tick(0);
    if (!go(JUMP, 45.6f)) return false;
    /* It rides back to the lane. */
    for (int left = 6 * TICK_RATE; left > 0 && fabsf(game.pose.ground_velocity.x) > 0.01f; left--) tick(0);
    return go(0, 46) && go(JUMP, 48.5f);
}

static bool crawl(void)
{
    if (!go(0, 53.5f)) return false;
    for (int left = TICK_RATE; left > 0 && fabsf(game.pose.feet.x) > 0.3f; left--)
        tick(1u << (game.pose.feet.x > 0 ? GAIT_ACTION_RIGHT : GAIT_ACTION_LEFT));
    keep(0, TICK_RATE / 2);
    face(180);
    return go(CROUCH, 59.5f);
}

static bool finish(void)
{
    return go(RUN, 80);
}

/* Gives the obstacle that stopped it, with one setting changed. */
static const char *play_route(const char *setting, double value)
{
    static const struct {
        const char *name;
        bool (*pass)(void);
    } obstacles[] = {{"vault", vault}, {"mantle", mantle},      {"long jump", long_jump}, {"short hop", short_hop},
                     {"dodge", dodge}, {"ledge", moving_ledge}, {"crawl", crawl},         {"corridor", finish}};
    close_game(NULL);
    open_at(NULL, NULL, (cli_point){0});
    if (setting) assert_true(gait_settings_set(game.settings, setting, value, NULL));
    face(180);
    stances_seen = 0;
    least_opacity = 1;
    for (size_t i = 0; i < sizeof obstacles / sizeof *obstacles; i++) {
        if (!obstacles[i].pass()) return obstacles[i].name;
    }
    return "nothing";
}

TEST(the_default_style_plays_the_whole_route)
{
    assert_string_equal(play_route(NULL, 0), "nothing");
    /* Neither the rail, the crawl nor the corridor brings the camera in far enough to hide the body. */
    assert_true(least_opacity > 0.9f);
}

TEST(each_obstacle_needs_its_move)
{
    assert_string_equal(play_route("mantle.max_height", 0), "vault");
    assert_string_equal(play_route("mantle.vault_depth", 0), "vault");
    assert_string_equal(play_route("mantle.max_height", 1), "mantle");
    assert_string_equal(play_route("move.run_scale", 1), "long jump");
    assert_string_equal(play_route("jump.coyote_time", 0), "long jump");
    assert_string_equal(play_route("jump.release_gravity", 1), "short hop");
    assert_string_equal(play_route("dodge.distance", 0), "dodge");
    assert_string_equal(play_route("move.crouch", 0), "crawl");
}

TEST(no_jump_from_the_ground_clears_the_gap)
{
    for (int early = 0; early < 8; early++) {
        start_on_course("adventure", (gait_vec3){0, 2.4f, GATE + 11 + 0.02f * (float)early}, 180);
        assert_true(gait_settings_set(game.settings, "jump.coyote_time", 0, NULL));
        lowest = game.pose.feet.y;
        assert_true(go(RUN, 17 + 0.03f * (float)early));
        assert_false(go(RUN | JUMP, 24) && lowest > 0.5f);
    }
}

TEST(the_coral_wall_is_too_high)
{
    start_on_course("adventure", (gait_vec3){-3.1f, 0, GATE + 7}, 180);
    assert_false(mantle());
    assert_between(game.pose.feet.y, 0, 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_default_style_plays_the_whole_route, close_game),
        cmocka_unit_test_teardown(each_obstacle_needs_its_move, close_game),
        cmocka_unit_test_teardown(no_jump_from_the_ground_clears_the_gap, close_game),
        cmocka_unit_test_teardown(the_coral_wall_is_too_high, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
