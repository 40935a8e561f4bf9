/* An allocator that counts, checks the sizes it is given back, and fails on request. */
#ifndef TESTS_SUPPORT_ALLOCATOR_H
#define TESTS_SUPPORT_ALLOCATOR_H

#include "gait/base.h"

/* Start it zeroed. It is for one thread at a time. */
typedef struct test_heap {
    size_t calls;   /* to allocate, the failed ones too */
    size_t fail_at; /* the call to fail, counted from 1; 0 fails none */
    size_t failures;
    size_t live_blocks, live_bytes, peak_bytes;
} test_heap;

/* The memory that it returns is filled with junk. */
gait_allocator test_heap_allocator(test_heap *heap);

#endif
