// The crowd on Jolt's CharacterVirtual, driven as its documentation advises, with the values of `plain`.
// Without Jolt this file is empty, so that a linter can still read the whole tree.
#if __has_include(<Jolt/Jolt.h>)

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <malloc.h>

#include <cstdio>
#include <vector>

#include "bench/driver.h"

namespace
{

using namespace JPH;

constexpr float TICK = 1.0f / BENCH_TICK_RATE;
constexpr float STEP_HEIGHT = 0.35f, SNAP_DISTANCE = 0.35f, MAX_SLOPE = DegreesToRadians(45);
constexpr float GRAVITY = 9.81f, JUMP_HEIGHT = 1;
constexpr float PADDING = 0.02f;        // Jolt's default
constexpr float SETTLED_SPEED = 0.1f;   // as in Jolt's sample: rising slower than this, it may jump
constexpr float CEILING_NORMAL = -0.7f; // facing within about 45 degrees of down
constexpr float OVERLAP_DEPTH = 0.005f;

Vec3 vec(gait_vec3 v)
{
    return {v.x, v.y, v.z};
}

bool refuse(gait_error *error, const char *cause)
{
    error->code = GAIT_ERROR_ARGUMENT;
    (void)snprintf(error->message, sizeof error->message, "Jolt: %s", cause);
    return false;
}

bool hit_ceiling(const CharacterVirtual &who)
{
    for (const auto &contact : who.GetActiveContacts())
        if (contact.mHadCollision && contact.mContactNormal.GetY() < CEILING_NORMAL) return true;
    return false;
}

bool overlaps(const CharacterVirtual &who)
{
    for (const auto &contact : who.GetActiveContacts())
        if (contact.mDistance < -OVERLAP_DEPTH) return true;
    return false;
}

BroadPhaseLayerInterfaceTable &with_one_layer(BroadPhaseLayerInterfaceTable &layers)
{
    layers.MapObjectToBroadPhaseLayer(0, BroadPhaseLayer(0));
    return layers;
}

struct Crowd final : CharacterContactListener {
    BroadPhaseLayerInterfaceTable layers{1, 1};
    ObjectLayerPairFilterTable pairs{1};
    ObjectVsBroadPhaseLayerFilterTable filter{with_one_layer(layers), 1, pairs, 1};
    PhysicsSystem world;
    TempAllocatorImpl scratch{16 << 20};
    RefConst<Shape> capsule =
        new RotatedTranslatedShape(Vec3(0, BENCH_HEIGHT / 2, 0), Quat::sIdentity(),
                                   new CapsuleShape(BENCH_HEIGHT / 2 - BENCH_RADIUS, BENCH_RADIUS));
    CharacterVirtual::ExtendedUpdateSettings extras;
    std::vector<Ref<CharacterVirtual>> characters;
    // Half a tick of gravity too fast, so that Euler steps reach the height.
    const float launch_speed = std::sqrt(2 * GRAVITY * JUMP_HEIGHT) + GRAVITY * TICK / 2;
    bool may_slide = false;

    explicit Crowd(uint32_t count) : characters(count)
    {
        world.Init(8192, 0, 1024, 1024, layers, filter, pairs);
        extras.mStickToFloorStepDown = Vec3(0, -SNAP_DISTANCE, 0);
        // The lift is less by what the round foot climbs unaided.
        extras.mWalkStairsStepUp = Vec3(0, STEP_HEIGHT - BENCH_RADIUS * (1 - std::cos(MAX_SLOPE)), 0);
    }

    // Jolt leaves it to the game to stop an idle character creeping down walkable slopes.
    void OnContactSolve(const CharacterVirtual *who, const BodyID &, const SubShapeID &, RVec3Arg, Vec3Arg normal,
                        Vec3Arg surface_velocity, const PhysicsMaterial *, Vec3Arg, Vec3 &velocity) override
    {
        if (!may_slide && surface_velocity.IsNearZero() && !who->IsSlopeTooSteep(normal)) velocity = Vec3::sZero();
    }

    void step(CharacterVirtual &who, bench_input input)
    {
        who.UpdateGroundVelocity();
        Vec3 ground = who.GetGroundVelocity(), velocity(0, who.GetLinearVelocity().GetY(), 0);
        bool settled = velocity.GetY() - ground.GetY() < SETTLED_SPEED;
        if (who.GetGroundState() == CharacterBase::EGroundState::OnGround &&
            !who.IsSlopeTooSteep(who.GetGroundNormal()))
            velocity = ground + Vec3(0, input.jump && settled ? launch_speed : 0, 0);
        else if (velocity.GetY() > 0 && hit_ceiling(who))
            velocity = Vec3::sZero();
        may_slide = input.x != 0 || input.z != 0 || overlaps(who);
        who.SetLinearVelocity(velocity + Vec3(input.x, -GRAVITY * TICK, input.z));
        who.ExtendedUpdate(TICK, Vec3(0, -GRAVITY, 0), extras, {}, {}, {}, {}, scratch);
    }
};

Crowd &crowd(void *self)
{
    return *static_cast<Crowd *>(self);
}

void *open_crowd(uint32_t characters, bool collide, gait_error *error)
{
    if (collide) {
        refuse(error, "this driver has no collisions between characters");
        return nullptr;
    }
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
    }
    return new Crowd(characters);
}

void close_crowd(void *self)
{
    delete &crowd(self);
}

bool build(void *self, const bench_site *site, gait_error *error)
{
    if (site->box_count) return refuse(error, "this driver has no boxes");
    VertexList vertices;
    IndexedTriangleList triangles;
    vertices.reserve(site->point_count);
    triangles.reserve(site->triangle_count);
    for (const gait_vec3 *at = site->points; at < site->points + site->point_count; at++)
        vertices.emplace_back(at->x, at->y, at->z);
    for (const uint32_t *at = site->indices; at < site->indices + 3 * size_t(site->triangle_count); at += 3)
        triangles.emplace_back(at[0], at[1], at[2], 0);
    auto made = MeshShapeSettings(std::move(vertices), std::move(triangles)).Create();
    if (made.HasError()) return refuse(error, made.GetError().c_str());
    BodyCreationSettings body(made.Get(), RVec3::sZero(), Quat::sIdentity(), EMotionType::Static, 0);
    crowd(self).world.GetBodyInterface().CreateAndAddBody(body, EActivation::DontActivate);
    crowd(self).world.OptimizeBroadPhase();
    return true;
}

void respawn(void *self, uint32_t index, gait_vec3 feet)
{
    CharacterVirtual &who = *crowd(self).characters[index];
    who.SetPosition(vec(feet));
    who.SetLinearVelocity(Vec3::sZero());
    who.RefreshContacts({}, {}, {}, {}, crowd(self).scratch);
}

bool add_character(void *self, uint32_t index, gait_vec3 feet, gait_error *)
{
    CharacterVirtualSettings how;
    how.mShape = crowd(self).capsule;
    how.mMaxSlopeAngle = MAX_SLOPE;
    how.mCharacterPadding = PADDING;
    how.mSupportingVolume = Plane(Vec3::sAxisY(), -BENCH_RADIUS);
    how.mBackFaceMode = EBackFaceMode::CollideWithBackFaces;
    how.mEnhancedInternalEdgeRemoval = true;
    crowd(self).characters[index] = new CharacterVirtual(&how, vec(feet), Quat::sIdentity(), &crowd(self).world);
    crowd(self).characters[index]->SetListener(&crowd(self));
    respawn(self, index, feet);
    return true;
}

// Nothing in the level moves, so Jolt is spared its physics update.
bool step_world(void *, gait_error *)
{
    return true;
}

bool step_characters(void *self, const bench_input *inputs, uint32_t first, uint32_t end, const gait_jobs * /*jobs*/,
                     gait_error *)
{
    for (uint32_t i = first; i < end; i++) crowd(self).step(*crowd(self).characters[i], inputs[i]);
    return true;
}

bench_state state(void *self, uint32_t index)
{
    const CharacterVirtual &who = *crowd(self).characters[index];
    RVec3 at = who.GetPosition(); // Jolt holds the capsule one padding above this
    return {{at.GetX(), at.GetY() + PADDING, at.GetZ()}, who.GetGroundState() == CharacterBase::EGroundState::OnGround};
}

// Counting hooks would slow its steps, which allocate; nothing else does between two readings.
size_t bytes(void *)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace

const bench_driver BENCH_DRIVER = {
    open_crowd, close_crowd, build, add_character, respawn, step_world, step_characters, state, bytes,
};

#endif
