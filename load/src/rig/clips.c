#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rig/rig.h"

/* Assimp's own assumption, for a file that does not say. */
#define USUAL_TICKS_A_SECOND 25.0

static gait_rig_key key_at(const struct aiNodeAnim *channel, uint32_t property, unsigned index, double tick_rate)
{
    if (property != GAIT_RIG_ROTATION) {
        struct aiVectorKey key = (property == GAIT_RIG_SCALE ? channel->mScalingKeys : channel->mPositionKeys)[index];
        return (gait_rig_key){(float)(key.mTime / tick_rate), {key.mValue.x, key.mValue.y, key.mValue.z}};
    }
    struct aiQuaternion q = channel->mRotationKeys[index].mValue;
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (gait_rig_key){(float)(channel->mRotationKeys[index].mTime / tick_rate),
                          {q.x / length, q.y / length, q.z / length, q.w / length}};
}

static bool fill_track(const struct aiNodeAnim *channel, double tick_rate, gait_rig_track *track, gait_error *error)
{
    if (!(track->keys = calloc(track->key_count, sizeof *track->keys))) return LOAD_FAIL_MEMORY(error);
    for (uint32_t i = 0; i < track->key_count; i++) {
        gait_rig_key key = track->keys[i] = key_at(channel, track->property, i, tick_rate);
        if (!isfinite(key.seconds + key.value[0] + key.value[1] + key.value[2] + key.value[3]))
            return LOAD_REFUSE(error, "node \"%.80s\", key %u: it is not finite", channel->mNodeName.data, i);
        if (i && key.seconds < track->keys[i - 1].seconds)
            return LOAD_REFUSE(error, "node \"%.80s\", key %u: time goes backwards", channel->mNodeName.data, i);
    }
    return true;
}

/* A clip cut from a longer timeline starts late. A lone key holds for all time, so it says nothing. */
static void start_at_zero(gait_rig_clip *clip)
{
    float first = FLT_MAX, last = -FLT_MAX;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_rig_track *track = &clip->tracks[i];
        if (track->key_count < 2) continue;
        first = fminf(first, track->keys[0].seconds);
        last = fmaxf(last, track->keys[track->key_count - 1].seconds);
    }
    if (first > last) return;
    clip->seconds = fminf(last - first, FLT_MAX);
    for (uint32_t i = 0; i < clip->track_count; i++)
        for (uint32_t k = 0; k < clip->tracks[i].key_count; k++) clip->tracks[i].keys[k].seconds -= first;
}

static bool take_tracks(const model_source *source, const named_node *index, const struct aiAnimation *from,
                        gait_rig_clip *clip)
{
    double tick_rate = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : USUAL_TICKS_A_SECOND;
    if (!(clip->tracks = calloc(3 * (size_t)from->mNumChannels + 1, sizeof *clip->tracks)))
        return LOAD_FAIL_MEMORY(source->error);
    for (unsigned i = 0; i < from->mNumChannels; i++) {
        const struct aiNodeAnim *channel = from->mChannels[i];
        int64_t node = gait_rig_find_node(source->model, index, channel->mNodeName.data);
        const unsigned key_counts[] = {[GAIT_RIG_POSITION] = channel->mNumPositionKeys,
                                       [GAIT_RIG_ROTATION] = channel->mNumRotationKeys,
                                       [GAIT_RIG_SCALE] = channel->mNumScalingKeys};
        for (uint32_t property = 0; node >= 0 && property < LOAD_COUNT(key_counts); property++) {
            if (!key_counts[property]) continue;
            gait_rig_track *track = &clip->tracks[clip->track_count++];
            *track = (gait_rig_track){NULL, key_counts[property], (uint32_t)node, property};
            if (!fill_track(channel, tick_rate, track, source->error)) return false;
        }
    }
    start_at_zero(clip);
    return true;
}

bool gait_rig_take_clips(model_source *source, const named_node *index)
{
    gait_rig *rig = source->rig;
    if (!(rig->clips = calloc((size_t)source->scene->mNumAnimations + 1, sizeof *rig->clips)))
        return LOAD_FAIL_MEMORY(source->error);
    for (unsigned i = 0; i < source->scene->mNumAnimations; i++) {
        const struct aiAnimation *from = source->scene->mAnimations[i];
        gait_rig_clip *clip = &rig->clips[rig->clip_count++];
        char number[32];
        (void)snprintf(number, sizeof number, "clip %u", i + 1);
        if (!(clip->name = strdup(from->mName.length ? from->mName.data : number)))
            return LOAD_FAIL_MEMORY(source->error);
        if (!take_tracks(source, index, from, clip)) return LOAD_FAIL_AT(source->error, "clip \"%.80s\"", clip->name);
    }
    return true;
}
