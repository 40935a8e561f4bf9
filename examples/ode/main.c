/* Walks the length of an ODE world, takes its ferry, pushes its crate, and says how far each leg got. */
#include "dock.h"

#include <stdio.h>

static const char *const NAMES[DOCK_THINGS] = {"ground", "step", "mound", "log", "hill", "ferry", "crate", "safe"};

static const struct {
    const char *name;
    int ticks;
    float walking_speed, ferry_speed;
} LEGS[] = {{"Walking", 570, 2, 0}, {"Riding", 180, 0, 1.5f}, {"Pushing", 360, 2, 0}};

static bool play_legs(dock *d, gait_error *error)
{
    gait_intent intent = gait_intent_defaults();
    intent.flags = GAIT_INTENT_VELOCITY;
    uint32_t underfoot = DOCK_GROUND;
    for (size_t leg = 0; leg < sizeof LEGS / sizeof *LEGS; leg++) {
        printf("%s\n", LEGS[leg].name);
        intent.velocity.x = LEGS[leg].walking_speed;
        dBodySetLinearVel(dGeomGetBody(d->geoms[DOCK_FERRY]), LEGS[leg].ferry_speed, 0, 0);
        for (int tick = 0; tick < LEGS[leg].ticks; tick++) {
            if (!dock_tick(d, &intent, error)) return false;
            gait_motor_state state = dock_walker_state(d);
            if (!state.grounded || state.ground.tag == underfoot) continue;
            underfoot = state.ground.tag;
            printf("  onto the %s at %.1f m\n", NAMES[underfoot], state.position.x);
        }
        printf("  the walker is at %.1f m, and the crate at %.1f m\n", dock_walker_state(d).position.x,
               dGeomGetPosition(d->geoms[DOCK_CRATE])[0]);
    }
    return true;
}

int main(void)
{
    dock d;
    gait_error error;
    bool played = dock_open(&d, &error) && play_legs(&d, &error);
    if (!played) fprintf(stderr, "%s\n", error.message);
    dock_close(&d);
    return played ? 0 : 1;
}
