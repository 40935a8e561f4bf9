#include "base/memory.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

bool gait_check_allocator(const gait_allocator *allocator, gait_error *error)
{
    if (!allocator || !allocator->allocate == !allocator->release) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "the allocator needs both `allocate` and `release`, or neither");
}

void *gait_allocate(const gait_allocator *allocator, size_t count, size_t item_size, gait_error *error)
{
    void *memory = NULL;
    if (count <= SIZE_MAX / item_size) {
        size_t bytes = count ? count * item_size : 1;
        memory = allocator && allocator->allocate ? allocator->allocate(allocator->context, bytes) : malloc(bytes);
    }
    if (!memory) gait_fail_memory(error);
    return memory;
}

void gait_release(const gait_allocator *allocator, void *memory, size_t count, size_t item_size)
{
    if (!memory) return;
    if (allocator && allocator->release)
        allocator->release(allocator->context, memory, count ? count * item_size : 1);
    else
        free(memory);
}

bool gait_list_grow(const gait_allocator *allocator, void *items_address, uint32_t *capacity, size_t wanted,
                    size_t item_size, gait_error *error)
{
    if (wanted > INT32_MAX) return gait_fail_memory(error);
    size_t grown = (size_t)*capacity + *capacity / 2;
    if (grown < wanted) grown = wanted;
    void *items = gait_allocate(allocator, grown, item_size, error);
    if (!items) return false;
    void *old = NULL;
    memcpy(&old, items_address, sizeof old);
    if (old) memcpy(items, old, *capacity * item_size);
    gait_release(allocator, old, *capacity, item_size);
    memcpy(items_address, &items, sizeof items);
    *capacity = (uint32_t)grown;
    return true;
}
