#include "wanderers.h"

#include "course.h"

enum { MARKS = 4 };

#define ARRIVAL_DISTANCE 0.5f
#define REST_SECONDS 1.2f
#define TURN_HALF_LIFE 0.12f
/* Blocked for this long, it gives up on a mark. */
#define PATIENCE_SECONDS 1.5f

/* Loops that keep off the line straight ahead of the player's start. */
static const struct {
    float speed;
    gait_vec3 marks[MARKS];
} routes[WANDERER_COUNT] = {
    {1.3f, {{-2.2f, 0, -11}, {-1.6f, 0, -26}, {-1.9f, 0, -17}, {-2.4f, 0, -5}}},
    {1.5f, {{8, 0, -5}, {12, 0, 0}, {11, 0, 9}, {7, 0, 6}}},
    {1.1f, {{-9, 0, 0}, {-5, 0, -2}, {-6, 0, 8}, {-12, 0, 6}}},
    {2.8f, {{6, 0, -19}, {9, 0, -20}, {9, 0, -27}, {6, 0, -27}}},
};

bool wanderers_create(wanderers *crowd, gait_world *world, gait_error *error)
{
    for (int i = 0; i < WANDERER_COUNT; i++) {
        gait_character_def def = gait_character_defaults();
        def.position = routes[i].marks[0];
        def.yaw = 150 + 40 * (float)i;
        crowd->members[i] = (wanderer){.character = gait_character_create(world, &def, error), .facing = def.yaw};
        if (!crowd->members[i].character) return false;
    }
    return true;
}

void wanderers_destroy(wanderers *crowd)
{
    for (int i = 0; i < WANDERER_COUNT; i++) gait_character_destroy(crowd->members[i].character);
}

/* Turns it towards its mark, and gives the speed to walk at. */
static float steer(wanderer *w, const gait_pose *pose, const gait_vec3 *marks, float speed, float seconds)
{
    w->rest -= seconds;
    if (w->rest > 0) return 0;
    vec3s to_mark = xyz(marks[w->mark].x - pose->feet.x, 0, marks[w->mark].z - pose->feet.z);
    bool slowed = glms_vec3_norm(from_gait(pose->velocity)) < speed / 2;
    w->held_up = slowed ? w->held_up + seconds : 0;
    if (glms_vec3_norm(to_mark) < ARRIVAL_DISTANCE || w->held_up > PATIENCE_SECONDS) {
        w->mark = (w->mark + 1) % MARKS;
        w->rest = REST_SECONDS;
        w->held_up = 0;
        return 0;
    }
    w->facing = gait_ease_angle(w->facing, gait_yaw_of(to_gait(to_mark)), TURN_HALF_LIFE, seconds);
    return speed;
}

bool wanderers_step(wanderers *crowd, float seconds, gait_error *error)
{
    for (int i = 0; i < WANDERER_COUNT; i++) {
        wanderer *w = &crowd->members[i];
        gait_pose pose = gait_pose_empty();
        if (!gait_character_pose(w->character, 1, &pose, error)) return false;
        float speed = steer(w, &pose, routes[i].marks, routes[i].speed, seconds);

        gait_intent intent = gait_intent_defaults();
        intent.flags = GAIT_INTENT_VELOCITY | GAIT_INTENT_FACING;
        intent.facing = w->facing;
        intent.velocity = to_gait(glms_vec3_scale(from_gait(gait_direction(w->facing, 0)), speed));
        /* Pushed off the island, it comes back. */
        if (pose.feet.y < COURSE_SEA_LEVEL) intent.flags |= GAIT_INTENT_TELEPORT;
        intent.position = routes[i].marks[0];
        if (!gait_character_step(w->character, &intent, error)) return false;
    }
    return true;
}
