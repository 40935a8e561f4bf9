/* The split-screen game, played from a script. */
#include "math/vec.h"
#include "save.h"
#include "support/check.h"
#include "support/random.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SECONDS = 22, BODIES = GAME_PLAYERS + GAME_GUARDS, UNEVEN = 0 };
enum { ON_LIFT = 3, PAUSE = 4, AT_TOP = 7, WATCHING = 12, HANDED_BACK = 19 };

/* A letter a second, since whole seconds begin a frame at every rate: forward, back, jump, look
 * left and right, pause. */
static const char SCRIPT[GAME_PLAYERS][SECONDS + 1] = {"ff..j..ff..jf<...f>bj.", "ff..p..jff.f>j...<>fb."};

typedef struct moment {
    game_story story;
    gait_pose poses[BODIES];
    gait_view views[GAME_PLAYERS];
} moment;

static void note_moment(const game *g, moment *m)
{
    memset(m, 0, sizeof *m); /* its padding is compared too */
    m->story = g->story;
    for (int i = 0; i < BODIES; i++) {
        m->poses[i] = gait_pose_empty();
        const gait_character *body =
            i < GAME_PLAYERS ? gait_player_character(g->players[i]) : g->guards[i - GAME_PLAYERS];
        assert_true(gait_character_pose(body, 1, &m->poses[i], NULL));
    }
    for (int i = 0; i < GAME_PLAYERS; i++) {
        m->views[i] = gait_view_empty();
        assert_true(gait_camera_view(gait_player_camera(g->players[i]), 1, NULL, &m->views[i], NULL));
    }
}

static void follow_script(gait_input inputs[GAME_PLAYERS], int second)
{
    for (int i = 0; i < GAME_PLAYERS; i++) {
        char letter = SCRIPT[i][second];
        gait_input_next_frame(&inputs[i]);
        gait_input_set(&inputs[i], GAIT_ACTION_FORWARD, letter == 'f');
        gait_input_set(&inputs[i], GAIT_ACTION_BACK, letter == 'b');
        gait_input_set(&inputs[i], GAIT_ACTION_JUMP, letter == 'j');
        inputs[i].look_right = 0.7f * (float)((letter == '>') - (letter == '<'));
        inputs[i].paused = letter == 'p';
    }
}

/* Notes the end of each second, and checks that the cut-scene's camera moves evenly in every frame. */
static void play_script(int frame_rate, moment moments[SECONDS])
{
    game g;
    assert_true(game_open(&g, NULL));
    gait_input inputs[GAME_PLAYERS] = {gait_input_defaults(), gait_input_defaults()};
    gait_view before = gait_view_empty(), view = before;
    uint64_t seed = 5;
    for (int second = 0; second < SECONDS; second++) {
        for (double left = 1; left > 1e-9;) {
            double seconds = frame_rate ? 1.0 / frame_rate : random_between(&seed, 0.001f, 0.1f);
            if (seconds > left) seconds = left;
            left -= seconds;
            follow_script(inputs, second);
            assert_true(game_play_frame(&g, inputs, seconds, NULL));
            assert_true(gait_player_view(g.players[0], &view));
            if (second == WATCHING) assert_between(v3_length(v3_sub(view.eye, before.eye)) / seconds, 1.8, 2.6);
            before = view;
        }
        note_moment(&g, &moments[second]);
    }
    game_close(&g);
}

TEST(the_players_ride_the_lift_pause_and_watch_the_guards_line_up)
{
    moment at[SECONDS];
    play_script(60, at);
    assert_memory_equal(&at[PAUSE], &at[PAUSE - 1], sizeof *at);
    assert_int_equal(at[AT_TOP].story.act, GAME_CLIMB);
    assert_int_equal(at[WATCHING].story.act, GAME_CUT_SCENE);
    assert_int_equal(at[HANDED_BACK].story.act, GAME_FREE_PLAY);
    assert_vec_near(at[WATCHING].views[0].eye, at[WATCHING].views[1].eye, 0);
    for (int i = 0; i < GAME_PLAYERS; i++) {
        assert_true(at[ON_LIFT].poses[i].grounded && at[ON_LIFT].poses[i].velocity.y > 1);
        assert_near(at[WATCHING].poses[i].feet.y, 4, 0.03);
        for (int second = WATCHING; second < WATCHING + 3; second++)
            assert_vec_near(at[second].poses[i].feet, at[WATCHING - 1].poses[i].feet, 0.001);
        assert_between(v3_length(at[HANDED_BACK].poses[i].velocity), 2, 3.01);
        assert_between(v3_length(v3_sub(at[HANDED_BACK].views[i].eye, at[HANDED_BACK].poses[i].feet)), 2, 6);
    }
    for (int i = 0; i < GAME_GUARDS; i++) {
        const gait_pose *guard = &at[SECONDS - 1].poses[GAME_PLAYERS + i];
        assert_true(at[AT_TOP].story.laps[i] > 0);
        assert_vec_near(v3_level(guard->feet), v3_level(GAME_PARADE[i]), 0.002);
        assert_near(f_abs(guard->facing), 180, 0.01);
    }
}

TEST(every_frame_rate_gives_the_same_bits)
{
    const int frame_rates[] = {11, 30, 144, 1000, UNEVEN};
    moment wanted[SECONDS], got[SECONDS];
    play_script(60, wanted);
    for (size_t i = 0; i < sizeof frame_rates / sizeof *frame_rates; i++) {
        play_script(frame_rates[i], got);
        for (int second = 0; second < SECONDS; second++)
            assert_memory_equal(&got[second], &wanted[second], sizeof *got);
    }
}

static char folder[] = "saves-XXXXXX", path[64];

static int make_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) && snprintf(path, sizeof path,
                                       "%s/partie sauv\xc3\xa9"
                                       "e",
                                       folder) > 0
               ? 0
               : 1;
}

static void play_second(game *g, gait_input inputs[GAME_PLAYERS], int second, bool reloading)
{
    for (int frame = 0; frame < 60; frame++) {
        if (reloading && frame == second * 7 % 60) {
            assert_true(game_save(g, path, NULL));
            game_close(g);
            assert_true(game_open(g, NULL) && game_load(g, path, NULL));
        }
        follow_script(inputs, second);
        assert_true(game_play_frame(g, inputs, 1.0 / 60, NULL));
    }
}

/* On the lift, in mid-jump, paused and in the cut-scene. */
TEST(a_game_that_is_quit_and_loaded_every_second_goes_on_with_the_same_bits)
{
    moment wanted[SECONDS], got;
    play_script(60, wanted);
    game g;
    assert_true(game_open(&g, NULL));
    gait_input inputs[GAME_PLAYERS] = {gait_input_defaults(), gait_input_defaults()};
    for (int second = 0; second < SECONDS; second++) {
        play_second(&g, inputs, second, true);
        note_moment(&g, &got);
        /* How things moved within the latest tick is not saved, so it shows only once another is played. */
        if (second != PAUSE) assert_memory_equal(&got, &wanted[second], sizeof got);
    }
    game_close(&g);
}

TEST(a_full_disk_keeps_the_old_save_and_a_damaged_save_keeps_the_game)
{
    game g;
    gait_input inputs[GAME_PLAYERS] = {gait_input_defaults(), gait_input_defaults()};
    assert_true(game_open(&g, NULL) && game_save(&g, path, NULL));
    play_second(&g, inputs, 0, false);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    gait_error error = {0};
    bool saved = game_save(&g, path, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(!saved && error.code == GAIT_ERROR_FILE && game_load(&g, path, NULL));
    assert_int_equal(g.story.ticks, 0);

    play_second(&g, inputs, 0, false);
    moment before, after;
    note_moment(&g, &before);
    for (off_t size = 600; size >= 0; size--) {
        assert_int_equal(truncate(path, size), 0);
        assert_false(game_load(&g, path, &error));
        assert_int_equal(error.code, GAIT_ERROR_FORMAT);
    }
    assert_int_equal(remove(path), 0);
    assert_false(game_load(&g, path, &error));
    assert_non_null(strstr(error.message, path));
    note_moment(&g, &after);
    assert_memory_equal(&after, &before, sizeof after);
    assert_int_equal(rmdir(folder), 0); /* so no draft was left */
    game_close(&g);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_players_ride_the_lift_pause_and_watch_the_guards_line_up),
        cmocka_unit_test(every_frame_rate_gives_the_same_bits),
        cmocka_unit_test(a_game_that_is_quit_and_loaded_every_second_goes_on_with_the_same_bits),
        cmocka_unit_test(a_full_disk_keeps_the_old_save_and_a_damaged_save_keeps_the_game),
    };
    return cmocka_run_group_tests(tests, make_folder, NULL);
}
