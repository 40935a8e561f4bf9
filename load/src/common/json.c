#include "common/json.h"

#include <string.h>

#define SPACE " \t\r\n"

static void fail_at(const char *text, const char *place, const char *cause, gait_error *error)
{
    size_t line = 1, column = 1;
    for (const char *at = text; at < place; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            line++;
            column = 1;
        } else if ((*at & 0xC0) != 0x80) {
            column++;
        }
    }
    gait_load_set_error(error, GAIT_ERROR_FORMAT, "line %zu, column %zu: %s", line, column, cause);
}

static char token_before(const char *text, const char *place)
{
    while (place > text && strchr(SPACE, place[-1])) place--;
    return place > text ? place[-1] : '\0';
}

/* The closing quote of the string that opens at `quote`, or the end of the text. */
static const char *string_end(const char *quote)
{
    const char *at = quote + 1;
    while (*at && *at != '"') at += at[0] == '\\' && at[1] ? 2 : 1;
    return at;
}

static const char *syntax_cause(const char *text, const char *place)
{
    char before = token_before(text, place);
    if (*place == '/' || *place == '#') return "JSON has no comments";
    if (!place[strcspn(place, ",]}\n")] || (*place == '"' && !*string_end(place)))
        return "the JSON ends too soon; is the file cut short?";
    if (*place == '\'' || strncmp(place, "\xE2\x80\x9C", 3) == 0) return "JSON needs straight double quotes";
    if (before == ',' && strchr("]}", *place)) return "JSON allows no comma before a closing bracket";
    if (*place == '\\') return "a backslash in JSON text must be doubled";
    if (!strchr(",:[{", before)) return "expected a comma, a colon or a closing bracket";
    return "expected a JSON value, or a key in double quotes";
}

/* Where cJSON wants a string, it reports the place after the first character. */
static const char *fault_start(const char *text, const char *place)
{
    if (place == text || strchr(SPACE ",:[{", place[-1])) return place;
    char before = token_before(text, place - 1);
    bool after_value = strchr("0123456789", place[-1]) || (place[-1] == ']' && before == '[');
    return !after_value && before && strchr(",{:[", before) ? place - 1 : place;
}

/* cJSON would end the string there, and so silently read another. */
static const char *find_escaped_zero(const char *text)
{
    for (const char *at = text; (at = strchr(at, '\\')); at += 2)
        if (strncmp(at, "\\u0000", 6) == 0) return at;
    return NULL;
}

cJSON *gait_load_json(const char *text, gait_error *error)
{
    const char *start = text + strspn(text, SPACE), *end = start;
    if (*start != '{' && *start != '/') {
        fail_at(text, start, *start ? "expected a JSON object, starting with {" : "the file is blank", error);
        return NULL;
    }
    cJSON *root = cJSON_ParseWithOpts(text, &end, false);
    if (!root) {
        end = fault_start(text, end);
        fail_at(text, end, syntax_cause(text, end), error);
        return NULL;
    }
    end += strspn(end, SPACE);
    const char *fault = *end ? end : find_escaped_zero(text);
    if (!fault) return root;
    fail_at(text, fault, *end ? "there is more after the closing }" : "text cannot hold \\u0000", error);
    cJSON_Delete(root);
    return NULL;
}
