#include "wire.h"

#include <math.h>
#include <stb_ds.h>
#include <string.h>
#include <zlib.h>

enum { MORE = 0x80, COUNT_BITS = 7 };

void wire_require(wire *w, bool holds)
{
    w->failed |= !holds;
}

/* Null if there are not so many. */
static const uint8_t *take(wire *w, size_t size)
{
    wire_require(w, size <= w->left.size);
    if (w->failed) return NULL;
    const uint8_t *taken = w->left.bytes;
    w->left = (wire_span){taken + size, w->left.size - size};
    return taken;
}

static uint64_t transfer_fixed(wire *w, uint64_t value, unsigned width)
{
    if (!w->reading) {
        for (unsigned i = 0; i < width; i++) arrput(w->written, (uint8_t)(value >> 8 * i));
        return value;
    }
    const uint8_t *bytes = take(w, width);
    value = 0;
    for (unsigned i = 0; bytes && i < width; i++) value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

void wire_count(wire *w, uint32_t *value, uint32_t most)
{
    uint64_t sum = 0, byte = MORE;
    for (unsigned shift = 0; byte & MORE && shift < 32; shift += COUNT_BITS) {
        uint32_t rest = w->reading ? 0 : *value >> shift;
        byte = transfer_fixed(w, rest < MORE ? rest : rest % MORE | MORE, 1);
        sum |= byte % MORE << shift;
    }
    wire_require(w, !(byte & MORE) && sum <= most);
    if (w->reading) *value = w->failed ? 0 : (uint32_t)sum;
}

void wire_flag(wire *w, bool *value)
{
    uint32_t count = *value;
    wire_count(w, &count, 1);
    *value = count;
}

void wire_u8(wire *w, uint8_t *value)
{
    *value = (uint8_t)transfer_fixed(w, *value, sizeof *value);
}

void wire_u32(wire *w, uint32_t *value)
{
    *value = (uint32_t)transfer_fixed(w, *value, sizeof *value);
}

void wire_u64(wire *w, uint64_t *value)
{
    *value = transfer_fixed(w, *value, sizeof *value);
}

void wire_float(wire *w, float *value)
{
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    wire_u32(w, &bits);
    memcpy(value, &bits, sizeof bits);
    wire_require(w, isfinite(*value));
}

void wire_double(wire *w, double *value)
{
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    wire_u64(w, &bits);
    memcpy(value, &bits, sizeof bits);
    wire_require(w, isfinite(*value));
}

void wire_bytes(wire *w, wire_span *span)
{
    uint32_t size = (uint32_t)span->size;
    wire_count(w, &size, UINT32_MAX);
    if (w->reading) {
        span->bytes = take(w, size);
        span->size = span->bytes ? size : 0;
    } else if (size) {
        memcpy(arraddnptr(w->written, size), span->bytes, size);
    }
}

void wire_text(wire *w, const char **text)
{
    wire_span span = {0};
    if (!w->reading) span = (wire_span){(const uint8_t *)*text, strlen(*text) + 1};
    wire_bytes(w, &span);
    wire_require(w, span.size && !span.bytes[span.size - 1]);
    *text = w->failed ? "" : (const char *)span.bytes;
}

uint32_t wire_checksum(uint32_t sum, const void *bytes, size_t size)
{
    return size ? (uint32_t)crc32_z(sum, bytes, size) : sum;
}

void wire_write_record(wire *w, uint32_t type, wire_span body)
{
    size_t start = arrlenu(w->written);
    wire_count(w, &type, UINT32_MAX);
    wire_bytes(w, &body);
    uint32_t sum = wire_checksum(0, w->written + start, arrlenu(w->written) - start);
    wire_u32(w, &sum);
}

wire_verdict wire_read_record(wire *w, uint32_t *type, wire_span *body)
{
    wire rest = *w;
    uint32_t sum = 0;
    *body = (wire_span){0};
    wire_count(&rest, type, UINT32_MAX);
    wire_bytes(&rest, body);
    wire_span summed = {w->left.bytes, w->left.size - rest.left.size};
    wire_u32(&rest, &sum);
    if (rest.failed) return WIRE_SHORT;
    *w = rest;
    return sum == wire_checksum(0, summed.bytes, summed.size) ? WIRE_GOOD : WIRE_WRONG;
}
