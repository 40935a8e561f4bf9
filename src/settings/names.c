#include "settings/names.h"

#include "base/error.h"

#include <string.h>

/* Longer than any real name, so the rest cannot change which is nearest. */
enum { LONGEST_TYPED_NAME = 64 };

static bool is_blank(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

gait_span gait_span_trimmed(const char *text)
{
    while (is_blank(*text)) text++;
    size_t length = strlen(text);
    while (length > 0 && is_blank(text[length - 1])) length--;
    return (gait_span){text, length};
}

char gait_name_fold(char letter)
{
    if (letter == '-') return '_';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool gait_spans_match(gait_span a, gait_span b)
{
    if (a.length != b.length) return false;
    for (size_t i = 0; i < a.length; i++)
        if (gait_name_fold(a.start[i]) != gait_name_fold(b.start[i])) return false;
    return true;
}

bool gait_name_is(gait_span typed, const char *name)
{
    return gait_spans_match(typed, (gait_span){name, strlen(name)});
}

gait_span gait_name_group(gait_span name)
{
    size_t length = 0;
    while (length < name.length && name.start[length] != '.') length++;
    return (gait_span){name.start, length};
}

int gait_span_shown(gait_span typed)
{
    if (typed.length <= LONGEST_TYPED_NAME) return (int)typed.length;
    int length = LONGEST_TYPED_NAME;
    while (length > 0 && (typed.start[length] & 0xC0) == 0x80) length--; /* not inside a UTF-8 character */
    return length;
}

static int fewer_edits(int a, int b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance. */
static int edits_between(gait_span typed, const char *name)
{
    int length = gait_span_shown(typed), row[LONGEST_TYPED_NAME + 1] = {0};
    for (int i = 0; i <= length; i++) row[i] = i;
    for (; *name; name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced = diagonal + (gait_name_fold(typed.start[i - 1]) != gait_name_fold(*name));
            diagonal = row[i];
            row[i] = fewer_edits(replaced, fewer_edits(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

static gait_span without_group(gait_span name)
{
    size_t skipped = gait_name_group(name).length + 1;
    return skipped > name.length ? name : (gait_span){name.start + skipped, name.length - skipped};
}

/* A missing or wrong group costs one edit, so that "gravity" finds "move.gravity". */
static int name_distance(gait_span typed, const char *name)
{
    const char *last_part = without_group(gait_span_trimmed(name)).start;
    return fewer_edits(edits_between(typed, name), 1 + edits_between(without_group(typed), last_part));
}

static const char *nearest_name(gait_span typed, gait_name_at name_at)
{
    const char *nearest = name_at(0);
    for (uint32_t i = 1; name_at(i); i++)
        if (name_distance(typed, name_at(i)) < name_distance(typed, nearest)) nearest = name_at(i);
    return nearest;
}

bool gait_name_find(const char *typed, gait_name_at name_at, const char *kind, uint32_t *index, gait_error *error)
{
    if (!typed) return gait_fail(error, GAIT_ERROR_ARGUMENT, "the name of the %s is null", kind);
    gait_span span = gait_span_trimmed(typed);
    for (*index = 0; name_at(*index); ++*index)
        if (gait_name_is(span, name_at(*index))) return true;
    return gait_fail(error, GAIT_ERROR_NOT_FOUND, "unknown %s \"%.*s\"; did you mean \"%s\"?", kind,
                     gait_span_shown(span), span.start, nearest_name(span, name_at));
}
