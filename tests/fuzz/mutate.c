/* Changing a byte of a snapshot mostly shifts every later field. This changes whole words instead,
 * often to values near the edge of some range. */
#include "fuzz.h"

#include "snapshot/codec.h"
#include "support/random.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);

static uint32_t mutate_word(uint32_t word, uint64_t *dice)
{
    /* The first few are the high words of the doubles 1e5 and 1e15, just under. */
    static const float EDGES[] = {7.763f, 140.41f, 0,    1e-44f, 1e-38f, 1e-20f, 1e-6f, 0.01f,
                                  0.5f,   1,       2,    4,      90,     180,    360,   400,
                                  1e3f,   4e3f,    1e4f, 1e5f,   1e6f,   1e9f,   1e30f, FLT_MAX};
    float value = 0;
    memcpy(&value, &word, sizeof value);
    switch (random_bits(dice) % 5) {
    case 0: return (uint32_t)(random_bits(dice) % 12);
    case 1: value *= random_between(dice, -4, 4); break;
    case 2: value = random_between(dice, -2, 2); break;
    default: value = EDGES[random_bits(dice) % (sizeof EDGES / sizeof *EDGES)];
    }
    if (random_chance(dice, 0.3f)) value = -value;
    memcpy(&word, &value, sizeof word);
    return word;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    uint64_t dice = seed;
    fuzz_snapshot old, changed;
    gait_codec from, to;
    fuzz_reseal(&old, bytes, size);
    if (random_chance(&dice, 0.25f) || !gait_codec_begin_reading(&from, old.bytes, old.size, NULL))
        return LLVMFuzzerMutate(bytes, size, most);
    gait_codec_begin_writing(&to, (gait_snapshot_kind)from.kind, changed.bytes, sizeof changed.bytes);
    while (from.at < from.capacity && !from.fault) {
        uint32_t word = 0;
        gait_codec_word(&from, &word, UINT32_MAX, "word");
        if (random_chance(&dice, 6.0f / (float)size)) word = mutate_word(word, &dice);
        gait_codec_word(&to, &word, UINT32_MAX, "word");
    }
    gait_codec_end_writing(&to);
    if (to.at > most || to.at > sizeof changed.bytes) return size;
    memcpy(bytes, changed.bytes, to.at);
    return to.at;
}
