#include "gait_ode.h"

#include <stdlib.h>

/* Keeps host keys clear of those of the world's own shapes. */
#define FIRST_KEY ((uint64_t)1 << 32)
/* A plane is fed as a solid slab of this width and depth. */
#define PLANE_WIDTH 2000.0f
#define PLANE_DEPTH 100.0f

typedef struct solid {
    dGeomID geom; /* null in a free slot */
    gait_host_body body;
    dReal reach; /* from its origin to its furthest point, at most */
} solid;

struct gait_ode {
    gait_world *world;
    dSpaceID space;
    dGeomID probe; /* the box that Gait is asking about */
    dReal travel;  /* the furthest that any point moved in the latest tick */
    uint32_t capacity;
    solid *solids;
};

static gait_vec3 vec3(dReal x, dReal y, dReal z)
{
    gait_vec3 v = {(float)x, (float)y, (float)z};
    return v;
}

static gait_transform pose_of(dGeomID geom)
{
    dVector4 at;
    dQuaternion q;
    if (dGeomGetClass(geom) == dPlaneClass) {
        dMatrix3 facing;
        dGeomPlaneGetParams(geom, at);
        dRFromZAxis(facing, at[0], at[1], at[2]);
        dQfromR(q, facing);
        dScaleVector3(at, at[3] - PLANE_DEPTH / 2);
    } else {
        dGeomCopyPosition(geom, at);
        dGeomGetQuaternion(geom, q);
    }
    gait_transform pose = {vec3(at[0], at[1], at[2]), {(float)q[1], (float)q[2], (float)q[3], (float)q[0]}};
    return pose;
}

/* ODE offers each triangle that its own tree finds near the probe. Declining it skips the narrow phase. */
static int feed_triangle(dGeomID mesh, dGeomID probe, int index)
{
    dVector3 corners[3], local;
    gait_vec3 fed[3];
    dGeomTriMeshGetTriangle(mesh, index, &corners[0], &corners[1], &corners[2]);
    for (int i = 0; i < 3; i++) {
        dGeomGetPosRelPoint(mesh, corners[i][0], corners[i][1], corners[i][2], local);
        fed[i] = vec3(local[0], local[1], local[2]);
    }
    gait_feed_triangle((gait_feed *)dGeomGetData(probe), fed[0], fed[1], fed[2]);
    return 0;
}

static void feed_trimesh(dGeomID mesh, dGeomID probe)
{
    dTriCallback *own = dGeomTriMeshGetCallback(mesh);
    dContactGeom unused;
    dGeomTriMeshSetCallback(mesh, feed_triangle);
    dCollide(mesh, probe, 1, &unused, sizeof unused);
    dGeomTriMeshSetCallback(mesh, own);
}

/* Null for a geom that was not added, whose data may be the game's own. */
static solid *solid_of(const gait_ode *host, dGeomID geom)
{
    uintptr_t offset = (uintptr_t)dGeomGetData(geom) - (uintptr_t)host->solids;
    return offset < host->capacity * sizeof(solid) ? (solid *)dGeomGetData(geom) : NULL;
}

static void feed_geom(void *context, dGeomID first, dGeomID second)
{
    const gait_ode *host = (const gait_ode *)context;
    dGeomID probe = host->probe, geom = first == probe ? second : first;
    if (dGeomIsSpace(geom)) {
        dSpaceCollide2(probe, geom, context, feed_geom);
        return;
    }
    const solid *added = solid_of(host, geom);
    if (!added) return;
    gait_feed *feed = (gait_feed *)dGeomGetData(probe);
    const gait_transform centred = {{0, 0, 0}, {0, 0, 0, 1}};
    dVector3 size;
    dReal radius, length;
    gait_feed_body(feed, &added->body);
    switch (dGeomGetClass(geom)) {
    case dPlaneClass: gait_feed_box(feed, &centred, vec3(PLANE_WIDTH, PLANE_WIDTH, PLANE_DEPTH)); break;
    case dBoxClass:
        dGeomBoxGetLengths(geom, size);
        gait_feed_box(feed, &centred, vec3(size[0], size[1], size[2]));
        break;
    case dSphereClass:
        gait_feed_capsule(feed, centred.position, centred.position, (float)dGeomSphereGetRadius(geom));
        break;
    case dCapsuleClass:
        dGeomCapsuleGetParams(geom, &radius, &length);
        gait_feed_capsule(feed, vec3(0, 0, -length / 2), vec3(0, 0, length / 2), (float)radius);
        break;
    default: feed_trimesh(geom, probe);
    }
}

/* ODE knows only where things ended the tick, so the box grows by the way that they came. */
static void feed_box(void *context, gait_vec3 low, gait_vec3 high, gait_feed *feed)
{
    const gait_ode *host = (const gait_ode *)context;
    dReal more = 2 * host->travel;
    dGeomBoxSetLengths(host->probe, high.x - low.x + more, high.y - low.y + more, high.z - low.z + more);
    dGeomSetPosition(host->probe, (low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2);
    dGeomSetData(host->probe, feed);
    dSpaceCollide2(host->probe, (dGeomID)host->space, context, feed_geom);
}

gait_ode *gait_ode_create(gait_world *world, dSpaceID space, uint32_t capacity)
{
    gait_ode *host = (gait_ode *)calloc(1, sizeof *host + capacity * sizeof(solid));
    if (!host) return NULL;
    host->world = world;
    host->space = space;
    host->probe = dCreateBox(NULL, 1, 1, 1);
    host->capacity = capacity;
    host->solids = (solid *)(host + 1);
    gait_world_set_host(world, feed_box, host, NULL);
    return host;
}

void gait_ode_destroy(gait_ode *host)
{
    if (!host) return;
    gait_world_set_host(host->world, NULL, NULL, NULL);
    dGeomDestroy(host->probe);
    free(host);
}

static dReal reach_of(dGeomID geom)
{
    if (dGeomGetClass(geom) == dPlaneClass) return PLANE_WIDTH;
    const dReal *at = dGeomGetPosition(geom);
    dReal box[6];
    dVector3 corner;
    dGeomGetAABB(geom, box);
    for (int i = 0; i < 3; i++) corner[i] = fmax(at[i] - box[2 * i], box[2 * i + 1] - at[i]);
    return dCalcVectorLength3(corner);
}

static bool note_change(const gait_ode *host, gait_vec3 at, dReal reach, gait_error *error)
{
    return gait_world_host_changed(host->world, vec3(at.x - reach, at.y - reach, at.z - reach),
                                   vec3(at.x + reach, at.y + reach, at.z + reach), error);
}

gait_host_body *gait_ode_add(gait_ode *host, dGeomID geom)
{
    int kind = dGeomGetClass(geom);
    uint32_t slot = 0;
    while (slot < host->capacity && host->solids[slot].geom) slot++;
    if (slot == host->capacity || (kind != dBoxClass && kind != dSphereClass && kind != dCapsuleClass &&
                                   kind != dPlaneClass && kind != dTriMeshClass))
        return NULL;
    solid *added = &host->solids[slot];
    added->geom = geom;
    added->reach = reach_of(geom);
    added->body = gait_host_body_defaults();
    added->body.key = FIRST_KEY + slot;
    added->body.start = added->body.end = pose_of(geom);
    dGeomSetData(geom, added);
    note_change(host, added->body.end.position, added->reach, NULL);
    return &added->body;
}

void gait_ode_remove(gait_ode *host, dGeomID geom)
{
    solid *added = solid_of(host, geom);
    if (!added) return;
    note_change(host, added->body.end.position, added->reach + host->travel, NULL);
    dGeomSetData(geom, NULL);
    added->geom = NULL;
}

/* The furthest that any point of it moved, at most. */
static dReal travel_of(const solid *moved)
{
    gait_vec3 a = moved->body.start.position, b = moved->body.end.position;
    gait_quat p = moved->body.start.rotation, q = moved->body.end.rotation;
    const dVector3 slide = {b.x - a.x, b.y - a.y, b.z - a.z};
    dReal sign = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0 ? -1 : 1;
    const dVector3 turn = {q.x - sign * p.x, q.y - sign * p.y, q.z - sign * p.z};
    /* Unit quaternions a chord c apart are a turn of 2c to 2.23c radians apart. */
    return dCalcVectorLength3(slide) + 2.23 * hypot(dCalcVectorLength3(turn), q.w - sign * p.w) * moved->reach;
}

bool gait_ode_sync(gait_ode *host, gait_error *error)
{
    host->travel = 0;
    for (solid *each = host->solids; each < host->solids + host->capacity; each++) {
        if (!each->geom) continue;
        dReal before = travel_of(each);
        each->body.start = each->body.end;
        each->body.end = pose_of(each->geom);
        dReal now = travel_of(each);
        host->travel = fmax(host->travel, now);
        /* Coming to rest is a change too. */
        if (before + now > 0 && !note_change(host, each->body.end.position, each->reach + before + now, error))
            return false;
    }
    return true;
}

void gait_ode_push(const gait_ode *host, const gait_character *character, dReal strength)
{
    uint32_t count = 0;
    const gait_event *events = gait_character_events(character, &count);
    for (uint32_t i = 0; i < count; i++) {
        const gait_event *event = &events[i];
        if (event->type != GAIT_EVENT_HIT || event->hit.kind != GAIT_HIT_HOST) continue;
        dGeomID geom = host->solids[event->hit.key - FIRST_KEY].geom;
        dBodyID body = geom ? dGeomGetBody(geom) : NULL;
        const dVector3 impulse = {event->impulse.x, event->impulse.y, event->impulse.z};
        dReal whole = dCalcVectorLength3(impulse);
        if (!body || dBodyIsKinematic(body) || whole == 0) continue;
        /* The whole impulse is what a wall would take. A free body gives way, and so takes a share. */
        dMass mass;
        dBodyGetMass(body, &mass);
        dReal share = mass.mass / (mass.mass + whole / event->amount);
        dReal scale = fmin(share * gait_world_tick_rate(host->world), strength / whole);
        gait_vec3 at = event->hit.point;
        dBodyEnable(body);
        dBodyAddForceAtPos(body, impulse[0] * scale, impulse[1] * scale, impulse[2] * scale, at.x, at.y, at.z);
    }
}
