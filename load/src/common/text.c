#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"

static bool starts_with(const load_bytes *bytes, const char *start, size_t size)
{
    return bytes->size >= size && memcmp(bytes->data, start, size) == 0;
}

/* Without a mark, the zero bytes of the first two characters give the encoding away. Null is UTF-8. */
static const char *wide_encoding(const load_bytes *bytes)
{
    if (starts_with(bytes, "\xFF\xFE\0\0", 4)) return "UTF-32LE";
    if (starts_with(bytes, "\0\0\xFE\xFF", 4)) return "UTF-32BE";
    if (starts_with(bytes, "\xFF\xFE", 2)) return "UTF-16LE";
    if (starts_with(bytes, "\xFE\xFF", 2)) return "UTF-16BE";
    if (bytes->size < 4) return NULL;
    const char *at = bytes->data;
    if (at[0] && !at[1] && at[2] && !at[3]) return "UTF-16LE";
    if (!at[0] && at[1] && !at[2] && at[3]) return "UTF-16BE";
    return NULL;
}

static bool convert(load_bytes *bytes, const char *encoding, gait_error *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return LOAD_REFUSE(error, "cannot read %s here; save it as UTF-8", encoding);
    size_t left = bytes->size, room = left / 2 * 3; /* two bytes become at most three */
    char *text = malloc(room + 1), *in = bytes->data, *out = text;
    bool done = text && iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    (void)iconv_close(converter);
    if (!text) return LOAD_FAIL_MEMORY(error);
    if (!done) {
        free(text);
        return LOAD_REFUSE(error, "byte %zu: the %s text is damaged or cut short", bytes->size - left, encoding);
    }
    *out = '\0';
    free(bytes->data);
    *bytes = (load_bytes){text, (size_t)(out - text)};
    return true;
}

bool gait_load_decode_text(load_bytes *bytes, gait_error *error)
{
    const char *encoding = wide_encoding(bytes);
    if (encoding && !convert(bytes, encoding, error)) return false;
    while (starts_with(bytes, "\xEF\xBB\xBF", 3)) {
        bytes->size -= 3;
        memmove(bytes->data, bytes->data + 3, bytes->size + 1);
    }
    size_t length = strlen(bytes->data);
    if (length < bytes->size)
        return LOAD_REFUSE(error, "byte %zu is zero: the file is damaged, or is not text", length);
    return true;
}
