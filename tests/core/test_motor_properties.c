/* The rules of movement, held in random yards.
 *
 *   test_motor_properties [STEPS [FIRST_SEED]]
 *
 * With no arguments it is quick; `make soak` runs it for 100 million steps. */
#include "character/character.h"
#include "motor/state.h"
#include "support/check.h"
#include "support/random.h"
#include "support/yard.h"

#include <stdio.h>
#include <stdlib.h>

enum { TICKS_A_YARD = 1000, QUICK_STEPS = 150000, MOST_FAULTS_SHOWN = 20 };
/* The twin takes half of the time, so past the quick yards only some have one. */
enum { YARDS_A_TWIN = 10 };
static unsigned long long steps_wanted = QUICK_STEPS, first_seed = 1;

typedef struct tally {
    unsigned long long steps, walls, ledges, movers, crushes, rests, retreats, faults;
    unsigned long long stances[GAIT_STANCE_SCRIPTED + 1], climbs, slips;
} tally;

typedef struct wanderer {
    yard *yard;
    tally *tally;
    uint64_t seed, yard_seed;
    int tick;
    bool faulted, has_moves;
    uint32_t move_flags; /* intent flags that last for a while */
    /* The twin takes the same steps with no memory, on other kernels. */
    gait_character *character, *twin;
    gait_intent intent;
    gait_motor_state state, before;
    gait_dvec feet, feet_before;
    int hold, idle_ticks;
    float hanging_seconds;
    gait_vec3 way_in; /* its latest real stride, if that was on level, still ground */
    bool retreating;
} wanderer;

static void require(wanderer *w, bool holds, const char *rule, double figure)
{
    if (holds || w->faulted) return;
    w->faulted = true;
    if (w->tally->faults++ < MOST_FAULTS_SHOWN)
        print_error("seed %llu, tick %d: %s (%g)\n", (unsigned long long)w->yard_seed, w->tick, rule, figure);
}

static gait_dvec above(const wanderer *w, gait_dvec feet, float height)
{
    return dv_offset(feet, v3_scale(w->state.up, height));
}

static double gap_of(const wanderer *w, float margin, bool movers_only)
{
    float radius = w->yard->radius;
    return oracle_gap(&w->yard->oracle, above(w, w->feet, radius), above(w, w->feet, w->state.height - radius),
                      radius + margin, movers_only) -
           radius;
}

static bool had_event(const wanderer *w, gait_event_type type)
{
    uint32_t count = 0;
    const gait_event *events = gait_motor_events(w->character->motor, &count);
    for (uint32_t i = 0; i < count; i++)
        if (events[i].type == (uint32_t)type) return true;
    return false;
}

static void choose_move(wanderer *w)
{
    const yard *y = w->yard;
    gait_intent *intent = &w->intent;
    float second = 1 / f_min(y->tick_rate, 200);
    if (random_chance(&w->seed, 0.3f * second)) intent->command.buttons |= GAIT_BUTTON_DASH;
    if (random_chance(&w->seed, 1.5f * second)) intent->command.buttons |= GAIT_BUTTON_JUMP;
    if (random_chance(&w->seed, second)) {
        w->move_flags = random_chance(&w->seed, 0.2f) ? GAIT_INTENT_LOCK : 0;
        if (random_chance(&w->seed, 0.1f))
            w->move_flags |= (uint32_t)random_bits(&w->seed) &
                             (GAIT_INTENT_ROOT_MOTION | GAIT_INTENT_NO_GRAVITY | GAIT_INTENT_NO_SNAP);
        intent->lock_target = yard_random_place(y, &w->seed);
        float yaw = random_between(&w->seed, -180, 180), pitch = random_between(&w->seed, -90, 90);
        intent->root_motion = v3_scale(gait_direction(yaw, pitch), f_min(y->speed, 4 * y->scale) / y->tick_rate);
        assert_true(gait_settings_set(y->settings, "fly.enabled", random_chance(&w->seed, 0.05f), NULL));
    }
    intent->flags |= w->move_flags;
}

static void choose_intent(wanderer *w)
{
    const yard *y = w->yard;
    gait_intent *intent = &w->intent;
    intent->flags = 0;
    intent->impulse = v3(0, 0, 0);
    intent->command.buttons &= (uint16_t) ~(GAIT_BUTTON_JUMP | GAIT_BUTTON_DASH);
    w->retreating = !v3_is_zero(w->way_in) && had_event(w, GAIT_EVENT_HIT) && random_chance(&w->seed, 0.2f) &&
                    v3_is_zero(w->character->state.knock);
    if (w->retreating) {
        intent->flags = GAIT_INTENT_VELOCITY;
        intent->velocity = v3_scale(w->way_in, -y->tick_rate);
        return;
    }
    if (w->hold-- <= 0) {
        w->hold = (int)(random_between(&w->seed, 0.05f, 1.2f) * f_min(y->tick_rate, 100));
        float forward = random_chance(&w->seed, 0.85f), heading = random_between(&w->seed, -180, 180);
        intent->command =
            gait_command_make(0, forward, heading, 0, random_chance(&w->seed, 0.1f) ? GAIT_BUTTON_CROUCH : 0);
    }
    if (random_chance(&w->seed, 0.5f / f_min(y->tick_rate, 200))) intent->command.buttons |= GAIT_BUTTON_JUMP;
    if (random_chance(&w->seed, 0.002f))
        intent->impulse = v3_scale(gait_direction(random_between(&w->seed, -180, 180), 20), 15 * y->scale);
    if (random_chance(&w->seed, 0.006f)) {
        intent->flags = GAIT_INTENT_TELEPORT;
        intent->position = yard_random_place(y, &w->seed);
    }
    if (w->has_moves) choose_move(w);
}

static void step_both(wanderer *w)
{
    gait_error error = {0};
    gait_motor *forgetful = w->twin->motor;
    forgetful->cache.filled = false;
    forgetful->memo = (gait_motor_memo){0};
    forgetful->kernels = gait_kernels_available((uint32_t)w->tick % 3);
    if (!forgetful->kernels) forgetful->kernels = gait_kernels_available(0);
    oracle_step(&w->yard->oracle, (float)(w->tick + 1) / w->yard->tick_rate);
    bool has_twin = w->yard_seed <= QUICK_STEPS / TICKS_A_YARD || w->yard_seed % YARDS_A_TWIN == 0;
    if (!gait_character_step(w->character, &w->intent, &error) ||
        (has_twin && !gait_character_step(w->twin, &w->intent, &error)))
        fail_msg("seed %llu: %s", (unsigned long long)w->yard_seed, error.message);
    w->before = w->state;
    w->feet_before = w->feet;
    w->state = *gait_motor_peek(w->character->motor);
    w->feet = gait_motor_feet(w->character->motor);
    require(w, !has_twin || dv_equal(w->feet, gait_motor_feet(forgetful)),
            "the cache or the kernels changed the result", v3_length(dv_between(w->feet, gait_motor_feet(forgetful))));
}

static void check_clear(wanderer *w)
{
    const yard *y = w->yard;
    require(w, v3_finite(w->state.position) && v3_finite(w->character->state.velocity), "not finite", 0);
    double gap = gap_of(w, 0.03f, false);
    require(w, w->state.crushed == had_event(w, GAIT_EVENT_CRUSHED), "a crush without its event", 0);
    require(w, w->state.crushed || gap > 0, "inside something", gap);
    require(w, w->state.crushed || !w->state.grounded || gap < 0.03, "grounded on nothing", gap);
    if (w->intent.flags & GAIT_INTENT_TELEPORT) return;

    float height = f_min(w->state.height, w->before.height);
    gait_dvec from = above(w, w->feet_before, height / 2), to = above(w, w->feet, height / 2);
    require(w, yard_holds(y, to) || !yard_holds(y, from), "out of the yard", 0);
    /* A longer move may rightly have gone round a corner that its chord cuts. */
    float length = v3_length(dv_between(to, from));
    require(w, length > 2 * y->radius || !oracle_crosses_fixed(&y->oracle, from, to), "through fixed geometry", length);
}

static void check_calm(wanderer *w, bool mover_near)
{
    gait_vec3 gone = dv_between(w->feet, w->feet_before);
    bool in_move = w->character->state.move.stance || w->move_flags;
    bool undisturbed =
        !in_move && !mover_near && !w->state.crushed && !w->before.crushed && !(w->intent.flags & GAIT_INTENT_TELEPORT);
    bool idle = undisturbed && w->before.grounded && !w->intent.command.forward && !w->retreating &&
                !(w->intent.command.buttons & GAIT_BUTTON_JUMP) && v3_is_zero(w->intent.impulse) &&
                v3_is_zero(w->character->state.knock) && v3_is_zero(w->character->state.walk) &&
                w->state.crouched == w->before.crouched;
    w->idle_ticks = idle ? w->idle_ticks + 1 : 0;
    if (w->idle_ticks > 2) {
        w->tally->rests++;
        require(w, v3_is_zero(gone) && w->state.grounded, "not still at rest", v3_length(gone));
    }

    bool hanging = undisturbed && !w->state.grounded && v3_is_zero(gone);
    w->hanging_seconds = hanging ? w->hanging_seconds + 1 / w->yard->tick_rate : 0;
    require(w, w->hanging_seconds < 0.35f, "hanging in the air", w->hanging_seconds);

    if (w->retreating && undisturbed && w->state.crouched == w->before.crouched) {
        float progress = -v3_dot(gone, w->way_in) / v3_length_sq(w->way_in);
        w->tally->retreats++;
        require(w, progress > 0.25f, "trapped where it walked in", progress);
    }
    bool level = undisturbed && w->state.grounded && w->before.grounded && !w->state.wedged && !w->retreating &&
                 f_abs(v3_dot(gone, w->state.up)) < 1e-4f && w->state.crouched == w->before.crouched;
    /* A longer stride may have bent, and then the straight way back is not the way it came. */
    float length = v3_length(gone);
    /* And being eased back out of the skin is not walking in. */
    const gait_character_state *state = &w->character->state;
    if (!level || length > w->yard->radius / 2 || v3_dot(gone, gait_frame_to_world(&state->frame, state->walk)) < 0)
        w->way_in = v3(0, 0, 0);
    else if (length > 0)
        w->way_in = length > w->yard->radius / 50 ? gone : v3(0, 0, 0);
}

static void count_moves(wanderer *w, uint32_t stance_before)
{
    const gait_character_state *state = &w->character->state;
    w->tally->stances[state->move.stance]++;
    w->tally->climbs += had_event(w, GAIT_EVENT_MANTLED) || had_event(w, GAIT_EVENT_VAULTED);
    bool was_climbing = stance_before == GAIT_STANCE_MANTLING || stance_before == GAIT_STANCE_VAULTING;
    bool slipped = was_climbing && state->ledge_wait > 0 && v3_is_zero(w->intent.impulse);
    w->tally->slips += slipped;
    require(w, !slipped || gait_world_summary_of(w->yard->oracle.world)->moving_count, "lost a ledge in a still yard",
            stance_before);
}

static void wander(uint64_t seed, tally *total)
{
    wanderer w = {.seed = seed, .yard_seed = seed, .tally = total, .intent = gait_intent_defaults()};
    w.yard = yard_create(&w.seed, "plain");
    w.has_moves = seed % 3 == 0;
    if (w.has_moves) yard_allow_moves(w.yard, &w.seed);
    gait_character_def def = gait_character_defaults();
    def.settings = w.yard->settings;
    def.position = yard_random_place(w.yard, &w.seed);
    def.up = w.yard->up;
    w.character = gait_character_create(w.yard->oracle.world, &def, NULL);
    w.twin = gait_character_create(w.yard->oracle.world, &def, NULL);
    assert_true(w.character && w.twin);
    w.state = *gait_motor_peek(w.character->motor);
    w.feet = gait_motor_feet(w.character->motor);

    for (w.tick = 0; w.tick < TICKS_A_YARD && !w.faulted; w.tick++) {
        choose_intent(&w);
        uint32_t stance_before = w.character->state.move.stance;
        step_both(&w);
        count_moves(&w, stance_before);
        bool moved_by_world = !v3_is_zero(w.state.carried) || !v3_is_zero(w.state.ground_velocity);
        check_clear(&w);
        check_calm(&w, moved_by_world || gap_of(&w, w.yard->scale, true) < w.yard->scale * 0.99f);
        total->steps++;
        total->walls += had_event(&w, GAIT_EVENT_HIT);
        total->ledges += w.state.stepped != 0;
        total->movers += moved_by_world;
        total->crushes += w.state.crushed;
    }
    gait_character_destroy(w.twin);
    gait_character_destroy(w.character);
    yard_destroy(w.yard);
}

TEST(the_rules_hold_in_random_yards)
{
    tally total = {0};
    for (uint64_t seed = first_seed; seed < first_seed + steps_wanted / TICKS_A_YARD; seed++) wander(seed, &total);
    double percent = 100.0 / (double)total.steps;
    print_message("%llu steps: %.1f%% touched a wall, %.1f%% a step, %.1f%% a mover; %.2f%% crushed, %.1f%% at rest, "
                  "%.1f%% backing out; %llu faults\n",
                  total.steps, (double)total.walls * percent, (double)total.ledges * percent,
                  (double)total.movers * percent, (double)total.crushes * percent, (double)total.rests * percent,
                  (double)total.retreats * percent, total.faults);
    print_message("%llu ledges taken, %llu of them lost to a mover\n", total.climbs, total.slips);
    assert_int_equal(total.faults, 0);
    if (steps_wanted < QUICK_STEPS) return;
    /* The yards must really try the motor. */
    assert_true(total.walls > total.steps / 10 && total.ledges > total.steps / 50 && total.movers > total.steps / 100);
    assert_true(total.crushes > 0 && total.rests > total.steps / 50 && total.retreats > total.steps / 1000);
    for (int stance = GAIT_STANCE_DODGING; stance <= GAIT_STANCE_SCRIPTED; stance++)
        assert_true(total.stances[stance] > total.steps / 2000);
}

int main(int argc, char **argv)
{
    if (argc > 1) steps_wanted = strtoull(argv[1], NULL, 10);
    if (argc > 2) first_seed = strtoull(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_rules_hold_in_random_yards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
