#include "spelling/nearest.h"

#include <string.h>

/* Longer than any real name, so the rest cannot change which is nearest. */
enum { COMPARED_LETTERS = 64 };

/* The longest run of letters, not always adjacent, that both have in order. */
static int letters_in_common(const char *typed, size_t typed_length, const char *name)
{
    int best[COMPARED_LETTERS + 1] = {0}, last = 0;
    for (size_t i = 0; i < COMPARED_LETTERS && i < typed_length; i++) {
        int diagonal = 0;
        for (int j = 0; j < COMPARED_LETTERS && name[j]; j++) {
            int above = best[j + 1], longer = above > best[j] ? above : best[j];
            last = gait_name_fold(typed[i]) == gait_name_fold(name[j]) ? diagonal + 1 : longer;
            best[j + 1] = last;
            diagonal = above;
        }
    }
    return last;
}

/* A share of both lengths, so that "rotation" is nearer to "rotate" than to a short name like "at".
 * Letters in the same place together count for less than one more in common, and so only break ties. */
float gait_name_likeness(const char *typed, size_t typed_length, const char *name)
{
    int in_place = 0;
    for (size_t i = 0; i < COMPARED_LETTERS && i < typed_length && name[i]; i++)
        in_place += gait_name_fold(typed[i]) == gait_name_fold(name[i]);
    float shared = (float)letters_in_common(typed, typed_length, name) + (float)in_place / (COMPARED_LETTERS + 1);
    return shared / (float)(typed_length + strlen(name) + 1);
}

const char *gait_nearest_name(const char *typed, const void *table, size_t count, size_t row_size)
{
    const char *nearest = NULL;
    float best = -1;
    for (size_t i = 0; i < count; i++) {
        const char *name;
        memcpy(&name, (const char *)table + i * row_size, sizeof name);
        float likeness = gait_name_likeness(typed, strlen(typed), name);
        if (likeness <= best) continue;
        best = likeness;
        nearest = name;
    }
    return nearest;
}
