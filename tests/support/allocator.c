#include "support/allocator.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

/* Room before each block for its size, which keeps the block aligned. */
enum { HEADER_BYTES = 16, JUNK = 0xa5 };

static void *allocate(void *context, size_t bytes)
{
    test_heap *heap = context;
    unsigned char *block = ++heap->calls == heap->fail_at ? NULL : malloc(HEADER_BYTES + bytes);
    if (!block) {
        heap->failures++;
        return NULL;
    }
    memcpy(block, &bytes, sizeof bytes);
    heap->live_blocks++;
    heap->live_bytes += bytes;
    if (heap->live_bytes > heap->peak_bytes) heap->peak_bytes = heap->live_bytes;
    return memset(block + HEADER_BYTES, JUNK, bytes);
}

static void release(void *context, void *memory, size_t bytes)
{
    test_heap *heap = context;
    unsigned char *block = (unsigned char *)memory - HEADER_BYTES;
    size_t allocated = 0;
    memcpy(&allocated, block, sizeof allocated);
    assert_int_equal(bytes, allocated);
    heap->live_blocks--;
    heap->live_bytes -= bytes;
    free(block);
}

gait_allocator test_heap_allocator(test_heap *heap)
{
    return (gait_allocator){allocate, release, heap};
}
