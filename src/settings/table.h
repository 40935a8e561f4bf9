/* The settings table as data, and the styles built on it. */
#ifndef GAIT_SETTINGS_TABLE_H
#define GAIT_SETTINGS_TABLE_H

#include "settings/values.h"

typedef struct gait_setting_row {
    gait_setting_info info;
    size_t offset; /* in gait_values */
} gait_setting_row;

/* Null, with the error filled in, if there is none. */
const gait_setting_row *gait_row_named(const char *name, gait_error *error);
const gait_setting_row *gait_row_numbered(uint32_t id, gait_error *error);

bool gait_row_check(const gait_setting_row *row, double value, gait_error *error);
/* The value must have passed gait_row_check. */
void gait_row_write(const gait_setting_row *row, gait_values *values, double value);
double gait_row_read(const gait_setting_row *row, const gait_values *values);
bool gait_row_parse(const gait_setting_row *row, const char *text, double *value, gait_error *error);

void gait_values_reset(gait_values *values);
/* Writes every value but the revision, and returns the style's own name; null if it is unknown. */
const char *gait_style_apply(const char *style, gait_values *values, gait_error *error);

#endif
