/* Recordings as bytes, for tests to pick apart. */
#ifndef TESTS_REPLAY_TAPE_H
#define TESTS_REPLAY_TAPE_H

#include "load/scratch.h"
#include "replay/files.h"
#include "replay/replay.h"
#include "reseal.h"

#include <stb_ds.h>
#include <string.h>

/* An stb_ds array. */
static inline uint8_t *tape_read(const char *name)
{
    uint8_t *bytes = NULL;
    gait_error error;
    if (!file_read(name, &bytes, &error)) fail_msg("%s: %s", name, error.message);
    return bytes;
}

/* The body of the record of that type which has `index` others before it. */
static inline uint8_t *tape_find(uint8_t *bytes, record_type wanted, int index)
{
    wire file = wire_reader((wire_span){bytes + REPLAY_FIRST_RECORD, arrlenu(bytes) - REPLAY_FIRST_RECORD});
    uint32_t type = 0;
    wire_span body;
    do {
        assert_int_equal(wire_read_record(&file, &type, &body), WIRE_GOOD);
    } while (type != wanted || index-- > 0);
    return bytes + (body.bytes - bytes);
}

/* Copies a recording, with bits of one byte of a record's body flipped and the checksums made good. */
static inline void tape_patch(const char *from, const char *to, record_type type, int index, size_t at, uint8_t bits)
{
    uint8_t *bytes = tape_read(from);
    tape_find(bytes, type, index)[at] ^= bits;
    replay_reseal(bytes, arrlenu(bytes));
    write_bytes(to, bytes, arrlenu(bytes));
    arrfree(bytes);
}

#endif
