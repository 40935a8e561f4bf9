#include "gait/load_names.h"

#include <ctype.h>
#include <string.h>

enum { COMPARED_LETTERS = 32 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The longest run of letters, not always adjacent, that both have in order. */
static int letters_in_common(const char *a, const char *b)
{
    int best[COMPARED_LETTERS + 1] = {0}, last = 0;
    for (int i = 0; i < COMPARED_LETTERS && a[i]; i++) {
        int diagonal = 0;
        for (int j = 0; j < COMPARED_LETTERS && b[j]; j++) {
            int above = best[j + 1];
            last = same_letter(a[i], b[j]) ? diagonal + 1 : above > best[j] ? above : best[j];
            best[j + 1] = last;
            diagonal = above;
        }
    }
    return last;
}

/* A share of both lengths, so that "rotation" is nearer to "rotate" than to a short name like "at". */
const char *gait_nearest_name(const char *typed, const void *table, size_t count, size_t row_size)
{
    const char *nearest = NULL;
    double best = -1;
    for (size_t i = 0; typed && table && i < count; i++) {
        const char *name;
        memcpy(&name, (const char *)table + i * row_size, sizeof name);
        double likeness = letters_in_common(typed, name) / (double)(strlen(typed) + strlen(name) + 1);
        if (likeness <= best) continue;
        best = likeness;
        nearest = name;
    }
    return nearest;
}
