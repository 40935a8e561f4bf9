#include "world/pile.h"

#include <string.h>

void gait_visit_scratch_free(const gait_world *world, gait_visit_scratch *scratch)
{
    for (size_t i = 0; i < sizeof scratch->lists / sizeof *scratch->lists; i++)
        GAIT_LIST_FREE(&gait_world_summary_of(world)->allocator, scratch->lists[i]);
    memset(scratch, 0, sizeof *scratch);
}

static bool pile_grow(gait_pile *pile, gait_error *error)
{
    bool on_stack = pile->items != pile->scratch->lists[pile->use].items;
    size_t bytes = pile->count * pile->item_size;
    if (!GAIT_LIST_RESERVE(pile->allocator, pile->scratch->lists[pile->use], bytes * 2, error)) return false;
    void *items = pile->scratch->lists[pile->use].items;
    if (on_stack) memcpy(items, pile->items, bytes);
    pile->items = items;
    pile->capacity = pile->scratch->lists[pile->use].capacity / pile->item_size;
    return true;
}

static unsigned char *pile_item(const gait_pile *pile, size_t index)
{
    return (unsigned char *)pile->items + index * pile->item_size;
}

void *gait_pile_push(gait_pile *pile, gait_error *error)
{
    if (pile->count == pile->capacity && !pile_grow(pile, error)) return NULL;
    return pile_item(pile, pile->count++);
}

/* Every item holds a key, so its size is a multiple of four on any platform. */
static void pile_swap(const gait_pile *pile, size_t i, size_t j)
{
    unsigned char *a = pile_item(pile, i), *b = pile_item(pile, j), held[4];
    for (size_t at = 0; at < pile->item_size; at += sizeof held) {
        memcpy(held, a + at, sizeof held);
        memcpy(a + at, b + at, sizeof held);
        memcpy(b + at, held, sizeof held);
    }
}

static void pile_sift(const gait_pile *pile, size_t parent, size_t count, bool (*before)(const void *, const void *))
{
    for (size_t child = 2 * parent + 1; child < count; parent = child, child = 2 * parent + 1) {
        if (child + 1 < count && before(pile_item(pile, child), pile_item(pile, child + 1))) child++;
        if (!before(pile_item(pile, parent), pile_item(pile, child))) return;
        pile_swap(pile, parent, child);
    }
}

void gait_pile_sort(gait_pile *pile, bool (*before)(const void *a, const void *b))
{
    for (size_t i = pile->count / 2; i > 0; i--) pile_sift(pile, i - 1, pile->count, before);
    for (size_t count = pile->count; count > 1; count--) {
        pile_swap(pile, 0, count - 1);
        pile_sift(pile, 0, count - 1, before);
    }
}
