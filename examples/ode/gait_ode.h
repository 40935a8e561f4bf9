/* Lets Gait's characters walk on an ODE space and push its bodies. Copy this file and gait_ode.c.
 *
 *   each tick   step ODE -> gait_ode_sync -> gait_world_step -> step each character -> gait_ode_push
 *
 * ODE's collision calls are not re-entrant, so step characters and make queries on one thread. */
#ifndef GAIT_ODE_H
#define GAIT_ODE_H

#include <gait/gait.h>
#include <ode/ode.h>

typedef struct gait_ode gait_ode;

/* Makes `space` the world's host, with room for `capacity` geoms. Null if there is no memory. */
gait_ode *gait_ode_create(gait_world *world, dSpaceID space, uint32_t capacity);
void gait_ode_destroy(gait_ode *host);

/* Shows a geom of the space to characters, and takes its ODE data pointer. Returns its record, which
 * holds its key, and whose layer, flags and surface may be set before the next tick. Null if there
 * is no room, or it is not a box, sphere, capsule, plane or trimesh. */
gait_host_body *gait_ode_add(gait_ode *host, dGeomID geom);
/* Call it before destroying a geom that was added. */
void gait_ode_remove(gait_ode *host, dGeomID geom);

/* Tells Gait what has moved. */
bool gait_ode_sync(gait_ode *host, gait_error *error);
/* Gives the hits of a character's latest step to the bodies that it hit, each with at most
 * `strength` newtons, in ODE's next step. */
void gait_ode_push(const gait_ode *host, const gait_character *character, dReal strength);

#endif
