/* A dock that exists only in ODE, with one Gait character on it. Along +X from the start lie a step,
 * a mound, a log, a hill, a ferry and two crates. */
#ifndef DOCK_H
#define DOCK_H

#include "gait_ode.h"

typedef enum dock_thing {
    DOCK_GROUND, /* a plane */
    DOCK_STEP,   /* a box */
    DOCK_MOUND,  /* a sphere */
    DOCK_LOG,    /* a capsule */
    DOCK_HILL,   /* a trimesh */
    DOCK_FERRY,  /* a kinematic body, still until it is given a velocity */
    DOCK_CRATE,  /* 20 kg */
    DOCK_SAFE,   /* a crate of 1,000 kg */
    DOCK_THINGS
} dock_thing;

typedef struct dock {
    dWorldID physics;
    dSpaceID space;
    dJointGroupID contacts;
    dTriMeshDataID hill;
    dGeomID geoms[DOCK_THINGS]; /* each one's surface has its dock_thing as a tag */

    gait_world *world;
    gait_ode *host;
    gait_character *walker;
} dock;

/* Close it even if this fails. */
bool dock_open(dock *d, gait_error *error);
void dock_close(dock *d);
bool dock_tick(dock *d, const gait_intent *intent, gait_error *error);
/* Where the walker is, and what it stands on. */
gait_motor_state dock_walker_state(const dock *d);

#endif
