/* Strict reading of JSON objects, each described by a table of its keys. */
#ifndef LOAD_SCENARIO_FIELDS_H
#define LOAD_SCENARIO_FIELDS_H

#include "common/json.h"

/* A fault's JSON path is built on the way back up, so that reading a good file costs nothing. */
typedef struct json_reader {
    gait_error *error;
    char path[160];
} json_reader;

/* With the C type that each is read into. */
typedef enum json_type {
    JSON_IGNORED,
    JSON_FLAG,   /* bool */
    JSON_NUMBER, /* double */
    JSON_WHOLE,  /* double */
    JSON_PAIR,   /* double[2] */
    JSON_TRIPLE, /* double[3] */
    JSON_SCALE,  /* double[3], from one number or three */
    JSON_TEXT,   /* const char * */
    JSON_LIST,   /* const cJSON * */
    JSON_OBJECT  /* const cJSON * */
} json_type;

typedef struct json_field {
    const char *name;
    json_type type;
    bool required;
    size_t offset;
    double low, high;
} json_field;

/* Reads an object into the struct that the offsets describe. Absent keys leave it as it was. */
bool gait_json_read(json_reader *reader, const cJSON *object, const json_field *fields, size_t count, void *into);
bool gait_json_read_value(json_reader *reader, const cJSON *value, const json_field *field, void *into);

void gait_json_note_key(json_reader *reader, const char *key);
void gait_json_note_index(json_reader *reader, size_t index);

/* Each is false, and says that the fault lies under that key or index. */
#define JSON_UNDER(reader, key) (gait_json_note_key(reader, key), false)
#define JSON_AT(reader, index) (gait_json_note_index(reader, index), false)
#define JSON_REFUSE(reader, key, ...) \
    (gait_load_set_error((reader)->error, GAIT_ERROR_FORMAT, __VA_ARGS__), JSON_UNDER(reader, key))

#endif
