#include "dock.h"

#include <stdio.h>
#include <string.h>

#define WALKER_STRENGTH 400 /* newtons */
#define FRICTION 0.4
enum { MOST_CONTACTS = 4 };

static const float HILL_CORNERS[][3] = {{10, 0, -2}, {10, 0, 2}, {16, 0, 2}, {16, 0, -2}, {13, 1, 0}};
static const dTriIndex HILL_TRIANGLES[] = {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4};

static dGeomID placed(dGeomID geom, dReal x, dReal y)
{
    dGeomSetPosition(geom, x, y, 0);
    return geom;
}

static dGeomID box_body(dock *d, dReal x, dReal width, dReal height, dReal kilograms)
{
    dMass mass;
    dMassSetBoxTotal(&mass, kilograms, width, height, width);
    dBodyID body = dBodyCreate(d->physics);
    dBodySetMass(body, &mass);
    dGeomID geom = dCreateBox(d->space, width, height, width);
    dGeomSetBody(geom, body);
    return placed(geom, x, height / 2);
}

static void build_in_ode(dock *d)
{
    dInitODE2(0);
    d->physics = dWorldCreate();
    dWorldSetGravity(d->physics, 0, -9.81, 0);
    dWorldSetAutoDisableFlag(d->physics, 1);
    d->space = dHashSpaceCreate(NULL);
    d->contacts = dJointGroupCreate(0);
    d->hill = dGeomTriMeshDataCreate();
    dGeomTriMeshDataBuildSingle(d->hill, HILL_CORNERS, sizeof *HILL_CORNERS, sizeof HILL_CORNERS / sizeof *HILL_CORNERS,
                                HILL_TRIANGLES, sizeof HILL_TRIANGLES / sizeof(dTriIndex), 3 * sizeof(dTriIndex));

    d->geoms[DOCK_GROUND] = dCreatePlane(d->space, 0, 1, 0, 0);
    d->geoms[DOCK_STEP] = placed(dCreateBox(d->space, 1, 0.3, 3), 2, 0.15);
    d->geoms[DOCK_MOUND] = placed(dCreateSphere(d->space, 3), 5.5, -2.5);
    d->geoms[DOCK_LOG] = placed(dCreateCapsule(d->space, 0.25, 3), 8.5, 0);
    d->geoms[DOCK_HILL] = dCreateTriMesh(d->space, d->hill, NULL, NULL, NULL);
    d->geoms[DOCK_FERRY] = box_body(d, 19, 3, 0.2, 1);
    dBodySetKinematic(dGeomGetBody(d->geoms[DOCK_FERRY]));
    dBodySetAutoDisableFlag(dGeomGetBody(d->geoms[DOCK_FERRY]), 0);
    d->geoms[DOCK_CRATE] = box_body(d, 28, 1, 1, 20);
    d->geoms[DOCK_SAFE] = box_body(d, 34, 1, 1, 1000);
}

bool dock_open(dock *d, gait_error *error)
{
    memset(d, 0, sizeof *d);
    build_in_ode(d);
    d->world = gait_world_create(NULL, error);
    if (!d->world) return false;
    d->host = gait_ode_create(d->world, d->space, DOCK_THINGS);
    if (!d->host) {
        error->code = GAIT_ERROR_MEMORY;
        snprintf(error->message, sizeof error->message, "there is no memory for the ODE adapter");
        return false;
    }
    for (uint32_t i = 0; i < DOCK_THINGS; i++) gait_ode_add(d->host, d->geoms[i])->surface.tag = i;
    d->walker = gait_character_create(d->world, NULL, error);
    return d->walker != NULL;
}

void dock_close(dock *d)
{
    gait_character_destroy(d->walker);
    gait_ode_destroy(d->host);
    gait_world_destroy(d->world);
    dJointGroupDestroy(d->contacts);
    dSpaceDestroy(d->space);
    dGeomTriMeshDataDestroy(d->hill);
    dWorldDestroy(d->physics);
    dCloseODE();
}

static bool is_dynamic(dGeomID geom)
{
    return dGeomGetBody(geom) && !dBodyIsKinematic(dGeomGetBody(geom));
}

static void join_touching(void *context, dGeomID a, dGeomID b)
{
    const dock *d = (const dock *)context;
    if (!is_dynamic(a) && !is_dynamic(b)) return;
    dContact contacts[MOST_CONTACTS];
    memset(contacts, 0, sizeof contacts);
    int count = dCollide(a, b, MOST_CONTACTS, &contacts[0].geom, sizeof *contacts);
    for (int i = 0; i < count; i++) {
        contacts[i].surface.mode = dContactApprox1;
        contacts[i].surface.mu = FRICTION;
        dJointAttach(dJointCreateContact(d->physics, d->contacts, &contacts[i]), dGeomGetBody(a), dGeomGetBody(b));
    }
}

bool dock_tick(dock *d, const gait_intent *intent, gait_error *error)
{
    dSpaceCollide(d->space, d, join_touching);
    dWorldQuickStep(d->physics, 1.0 / gait_world_tick_rate(d->world));
    dJointGroupEmpty(d->contacts);

    if (!gait_ode_sync(d->host, error) || !gait_world_step(d->world, error) ||
        !gait_character_step(d->walker, intent, error))
        return false;
    gait_ode_push(d->host, d->walker, WALKER_STRENGTH);
    return true;
}

gait_motor_state dock_walker_state(const dock *d)
{
    gait_motor_state state = gait_motor_state_empty();
    gait_motor_get_state(gait_character_motor(d->walker), &state, NULL);
    return state;
}
