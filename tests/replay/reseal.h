/* Lets changed bytes of a recording past its checksums. */
#ifndef TESTS_REPLAY_RESEAL_H
#define TESTS_REPLAY_RESEAL_H

#include "replay/format.h"

static inline void replay_reseal(uint8_t *bytes, size_t size)
{
    if (size < REPLAY_FIRST_RECORD) return;
    wire file = wire_reader((wire_span){bytes + REPLAY_FIRST_RECORD, size - REPLAY_FIRST_RECORD});
    uint32_t type = 0;
    wire_span body;
    for (size_t start = REPLAY_FIRST_RECORD; wire_read_record(&file, &type, &body) != WIRE_SHORT;) {
        size_t end = (size_t)(body.bytes - bytes) + body.size;
        uint32_t sum = wire_checksum(0, bytes + start, end - start);
        for (size_t i = 0; i < sizeof sum; i++) bytes[end + i] = (uint8_t)(sum >> 8 * i);
        start = end + sizeof sum;
    }
}

#endif
