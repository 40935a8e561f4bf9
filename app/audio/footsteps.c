#include "footsteps.h"

#include <math.h>

/* Metres: full level within the first, and none past the second. */
#define NEARBY 1.5f
#define EARSHOT 30.0f
/* A sound in only one ear is tiring on headphones. */
#define WIDEST_PAN 0.9f
#define FOOT_PAN 0.08f
/* m/s. Slower than this is a body settling, as when it spawns. */
#define SOFTEST_LANDING 0.8f
#define CROUCHED_LEVEL 0.5f

static float along(gait_vec3 vector, gait_vec3 axis)
{
    return vector.x * axis.x + vector.y * axis.y + vector.z * axis.z;
}

bool footsteps_footfall(const gait_event *event, bool moving, footfall *fall)
{
    *fall = (footfall){.surface = event->hit.tag, .speed = event->amount};
    switch (event->type) {
    case GAIT_EVENT_JUMPED: fall->kind = FOOTFALL_JUMP; return true;
    case GAIT_EVENT_LANDED: fall->kind = FOOTFALL_LANDING; return event->amount >= SOFTEST_LANDING;
    case GAIT_EVENT_DODGED: fall->kind = FOOTFALL_DODGE; return true;
    case GAIT_EVENT_MANTLED:
    case GAIT_EVENT_VAULTED: fall->kind = FOOTFALL_CLIMB; return true;
    case GAIT_EVENT_FOOTSTEP:
        fall->kind = FOOTFALL_STEP;
        fall->right_foot = event->detail == 1;
        return moving;
    default: return false;
    }
}

mixer_place footsteps_place(const listener *ears, gait_vec3 source)
{
    gait_vec3 offset = {source.x - ears->feet.x, source.y - ears->feet.y, source.z - ears->feet.z};
    float distance = fmaxf(sqrtf(along(offset, offset)), NEARBY);
    return (mixer_place){.level = NEARBY / distance * fmaxf((EARSHOT - distance) / (EARSHOT - NEARBY), 0),
                         .pan = WIDEST_PAN * along(offset, ears->right) / distance,
                         .delay = ears->delay};
}

void footsteps_play(speaker *s, const listener *ears, const gait_character *character)
{
    uint32_t count = 0;
    const gait_event *events = gait_character_events(character, &count);
    gait_pose pose = gait_pose_empty();
    if (!count || !gait_character_pose(character, 1, &pose, NULL)) return;
    for (uint32_t i = 0; i < count; i++) {
        footfall fall;
        mixer_place place = footsteps_place(ears, pose.feet);
        if (place.level == 0 || !footsteps_footfall(&events[i], pose.moving, &fall)) continue;
        if (fall.kind == FOOTFALL_STEP) place.pan += fall.right_foot ? FOOT_PAN : -FOOT_PAN;
        if (fall.kind == FOOTFALL_STEP && pose.crouched) place.level *= CROUCHED_LEVEL;
        speaker_play(s, fall, place);
    }
}
