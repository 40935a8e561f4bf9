#include "snapshot/codec.h"

#include "base/error.h"

#include <string.h>

enum { HEADER_BYTES = 4, CHECKSUM_BYTES = 4 };
/* FNV-1a. */
#define HASH_START 0xcbf29ce484222325u
#define HASH_PRIME 0x100000001b3u
/* Of a squared length; many roundings, and too little to matter to anything that uses the value. */
#define UNIT_TOLERANCE 1e-3f

static uint32_t fold_hash(uint64_t hash)
{
    return (uint32_t)(hash ^ hash >> 32);
}

uint32_t gait_codec_checksum(const uint8_t *bytes, size_t size)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < size; i++) hash = (hash ^ bytes[i]) * HASH_PRIME;
    return fold_hash(hash);
}

static void put_word(gait_codec *codec, uint32_t word)
{
    for (int i = 0; i < 4; i++, word >>= 8) {
        if (codec->at < codec->capacity) codec->to[codec->at] = (uint8_t)word;
        codec->at++;
        codec->hash = (codec->hash ^ (word & 0xff)) * HASH_PRIME;
    }
}

static uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint32_t take_word(gait_codec *codec)
{
    gait_codec_require(codec, codec->capacity - codec->at >= 4, "length");
    if (codec->fault) return 0;
    codec->at += 4;
    return word_at(codec->from + codec->at - 4);
}

static void flush_group(gait_codec *codec)
{
    put_word(codec, codec->mask);
    for (uint32_t i = 0; i < codec->used; i++)
        if (codec->group[i]) put_word(codec, codec->group[i]);
    codec->mask = codec->used = 0;
}

static void transfer_word(gait_codec *codec, uint32_t *word)
{
    if (codec->reading) {
        if (codec->used++ % GAIT_CODEC_GROUP == 0) codec->mask = take_word(codec);
        *word = codec->mask & 1 ? take_word(codec) : 0;
        codec->mask >>= 1;
        return;
    }
    codec->mask |= (uint32_t)(*word != 0) << codec->used;
    codec->group[codec->used++] = *word;
    if (codec->used == GAIT_CODEC_GROUP) flush_group(codec);
}

void gait_codec_begin_writing(gait_codec *codec, gait_snapshot_kind kind, void *bytes, size_t capacity)
{
    *codec = (gait_codec){
        .kind = kind, .version = GAIT_SNAPSHOT_VERSION, .to = bytes, .capacity = capacity, .hash = HASH_START};
    put_word(codec, 'G' | 'S' << 8 | codec->kind << 16 | codec->version << 24);
}

uint64_t gait_codec_end_writing(gait_codec *codec)
{
    if (codec->used) flush_group(codec);
    uint64_t hash = codec->hash;
    put_word(codec, fold_hash(hash));
    return hash;
}

bool gait_codec_begin_reading(gait_codec *codec, const void *bytes, size_t size, gait_error *error)
{
    const uint8_t *from = bytes;
    if (!gait_check_pointer(bytes, "the snapshot", error)) return false;
    if (size < HEADER_BYTES + CHECKSUM_BYTES || from[0] != 'G' || from[1] != 'S')
        return gait_fail(error, GAIT_ERROR_FORMAT, "these %zu bytes are not a Gait snapshot", size);
    *codec = (gait_codec){.reading = true,
                          .kind = from[2],
                          .version = from[3],
                          .from = from,
                          .capacity = size - CHECKSUM_BYTES,
                          .at = HEADER_BYTES};
    if (codec->version > GAIT_SNAPSHOT_VERSION)
        return gait_fail(error, GAIT_ERROR_FORMAT, "the snapshot has version %u, and Gait %s reads up to %d",
                         (unsigned)codec->version, GAIT_VERSION, GAIT_SNAPSHOT_VERSION);
    if (word_at(from + codec->capacity) != gait_codec_checksum(from, codec->capacity))
        return gait_fail(error, GAIT_ERROR_FORMAT, "the snapshot is cut short or damaged: its checksum is wrong");
    gait_codec_require(codec, codec->version > 0, "version");
    gait_codec_require(codec, codec->kind == GAIT_SNAPSHOT_CHARACTER || codec->kind == GAIT_SNAPSHOT_PLAYER, "kind");
    return true;
}

bool gait_codec_end_reading(gait_codec *codec, bool whole, gait_error *error)
{
    gait_codec_require(codec, !whole || (codec->at == codec->capacity && !codec->mask), "length");
    return !codec->fault || gait_fail(error, GAIT_ERROR_FORMAT, "the snapshot's %s is not valid", codec->fault);
}

void gait_codec_require(gait_codec *codec, bool holds, const char *name)
{
    if (!holds && codec->reading && !codec->fault) codec->fault = name;
}

void gait_codec_word(gait_codec *codec, uint32_t *value, uint32_t most, const char *name)
{
    transfer_word(codec, value);
    gait_codec_require(codec, *value <= most, name);
    if (codec->fault) *value = 0;
}

void gait_codec_flag(gait_codec *codec, bool *value, const char *name)
{
    uint32_t word = !codec->reading && *value;
    gait_codec_word(codec, &word, 1, name);
    *value = word;
}

void gait_codec_key(gait_codec *codec, uint64_t *value)
{
    uint32_t low = (uint32_t)*value, high = (uint32_t)(*value >> 32);
    transfer_word(codec, &low);
    transfer_word(codec, &high);
    *value = (uint64_t)high << 32 | low;
}

void gait_codec_float(gait_codec *codec, float *value, float low, float high, const char *name)
{
    /* A forged state at the edge of a range can step over it, and what is saved must still restore. */
    if (*value < low) *value = low;
    if (*value > high) *value = high;
    uint32_t word = 0;
    memcpy(&word, value, sizeof word);
    transfer_word(codec, &word);
    memcpy(value, &word, sizeof word);
    gait_codec_require(codec, *value >= low && *value <= high, name);
}

void gait_codec_vector(gait_codec *codec, gait_vec3 *value, float most, const char *name)
{
    gait_codec_signed(codec, &value->x, most, name);
    gait_codec_signed(codec, &value->y, most, name);
    gait_codec_signed(codec, &value->z, most, name);
}

void gait_codec_direction(gait_codec *codec, gait_vec3 *value, const char *name)
{
    gait_codec_vector(codec, value, 2, name);
    gait_codec_require(codec, f_abs(v3_length_sq(*value) - 1) < UNIT_TOLERANCE, name);
}

void gait_codec_rotation(gait_codec *codec, gait_quat *value, const char *name)
{
    gait_vec3 axis = v3(value->x, value->y, value->z);
    gait_codec_vector(codec, &axis, 2, name);
    gait_codec_signed(codec, &value->w, 2, name);
    *value = (gait_quat){axis.x, axis.y, axis.z, value->w};
    gait_codec_require(codec, f_abs(v3_length_sq(axis) + value->w * value->w - 1) < UNIT_TOLERANCE, name);
}

void gait_codec_position(gait_codec *codec, gait_dvec *value, double most, const char *name)
{
    double *axes[3] = {&value->x, &value->y, &value->z};
    for (int i = 0; i < 3; i++) {
        uint64_t bits = 0;
        memcpy(&bits, axes[i], sizeof bits);
        gait_codec_key(codec, &bits);
        memcpy(axes[i], &bits, sizeof bits);
        gait_codec_require(codec, *axes[i] >= -most && *axes[i] <= most, name);
    }
}
