/* Little-endian values and checksummed records. One description of a record both writes and reads it. */
#ifndef REPLAY_WIRE_H
#define REPLAY_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct wire_span {
    const uint8_t *bytes;
    size_t size;
} wire_span;

/* To write, start from {0}. After a fault, whatever is read is zero or empty. */
typedef struct wire {
    bool reading, failed;
    wire_span left;   /* to read */
    uint8_t *written; /* an stb_ds array */
} wire;

static inline wire wire_reader(wire_span span)
{
    return (wire){.reading = true, .left = span};
}

void wire_require(wire *w, bool holds);
/* Seven bits a byte, the lowest first. */
void wire_count(wire *w, uint32_t *value, uint32_t most);
void wire_flag(wire *w, bool *value);
void wire_u8(wire *w, uint8_t *value);
void wire_u32(wire *w, uint32_t *value);
void wire_u64(wire *w, uint64_t *value);
/* Both must be finite. */
void wire_float(wire *w, float *value);
void wire_double(wire *w, double *value);
/* What these read points into the bytes. */
void wire_bytes(wire *w, wire_span *span);
void wire_text(wire *w, const char **text);

/* CRC-32; start `sum` at 0. */
uint32_t wire_checksum(uint32_t sum, const void *bytes, size_t size);
void wire_write_record(wire *w, uint32_t type, wire_span body);

typedef enum wire_verdict { WIRE_GOOD, WIRE_SHORT, WIRE_WRONG } wire_verdict;
/* Passes the record unless it is WIRE_SHORT. */
wire_verdict wire_read_record(wire *w, uint32_t *type, wire_span *body);

#endif
