#include "settings/table.h"

#include "base/error.h"
#include "base/sized.h"
#include "settings/names.h"

#define GAIT_ROW_NUMBER(...)
#define GAIT_ROW_WHOLE(...)
#define GAIT_ROW_FLAG(...)
#define GAIT_ROW_MASK(...)
#define GAIT_ROW_MODE(id, group, name, help, ...) static const char *const group##_##name##_modes[] = {__VA_ARGS__};
#include "settings/table.def"

#define GAIT_ROW(id, group, name, type, unit, plain, low, high, slider_low, slider_high, help, modes, mode_count) \
    {{sizeof(gait_setting_info), id, type, mode_count, plain, low, high, slider_low, slider_high, #group "." #name, \
      unit, help, modes}, \
     offsetof(gait_values, group##_##name)},
#define GAIT_LAST_MODE(modes) ((uint32_t)(sizeof(modes) / sizeof *(modes)) - 1)

static const gait_setting_row setting_rows[] = {
#define GAIT_ROW_NUMBER(id, group, name, unit, plain, low, high, slider_low, slider_high, help) \
    GAIT_ROW(id, group, name, GAIT_TYPE_NUMBER, unit, plain, low, high, slider_low, slider_high, help, NULL, 0)
#define GAIT_ROW_WHOLE(id, group, name, plain, low, high, help) \
    GAIT_ROW(id, group, name, GAIT_TYPE_WHOLE, "", plain, low, high, low, high, help, NULL, 0)
#define GAIT_ROW_FLAG(id, group, name, plain, help) \
    GAIT_ROW(id, group, name, GAIT_TYPE_FLAG, "", plain, 0, 1, 0, 1, help, NULL, 0)
#define GAIT_ROW_MASK(id, group, name, help) \
    GAIT_ROW(id, group, name, GAIT_TYPE_MASK, "", UINT32_MAX, 0, UINT32_MAX, 0, UINT32_MAX, help, NULL, 0)
#define GAIT_ROW_MODE(id, group, name, help, ...) \
    GAIT_ROW(id, group, name, GAIT_TYPE_MODE, "", 0, 0, GAIT_LAST_MODE(group##_##name##_modes), 0, \
             GAIT_LAST_MODE(group##_##name##_modes), help, group##_##name##_modes, \
             GAIT_LAST_MODE(group##_##name##_modes) + 1)
#include "settings/table.def"
};

const gait_setting_row *gait_row_at(uint32_t index)
{
    return index < GAIT_ROW_COUNT ? &setting_rows[index] : NULL;
}

uint32_t gait_row_index(const gait_setting_row *row)
{
    return (uint32_t)(row - setting_rows);
}

gait_span gait_row_group(const gait_setting_row *row)
{
    return gait_name_group(gait_span_trimmed(row->info.name));
}

static const char *setting_name_at(uint32_t index)
{
    return index < GAIT_ROW_COUNT ? setting_rows[index].info.name : NULL;
}

const gait_setting_row *gait_row_named(const char *name, gait_error *error)
{
    uint32_t index = 0;
    return gait_name_find(name, setting_name_at, "setting", &index, error) ? &setting_rows[index] : NULL;
}

const gait_setting_row *gait_row_numbered(uint32_t id, gait_error *error)
{
    for (size_t i = 0; i < GAIT_ROW_COUNT; i++)
        if (setting_rows[i].info.id == id) return &setting_rows[i];
    gait_fail(error, GAIT_ERROR_NOT_FOUND, "no setting has the number %u", (unsigned)id);
    return NULL;
}

bool gait_row_check(const gait_setting_row *row, double value, gait_error *error)
{
    const gait_setting_info *info = &row->info;
    /* A number is stored as a float, and a limit read back from there must be accepted again. */
    bool is_stored_limit = info->type == GAIT_TYPE_NUMBER && (value == (float)info->low || value == (float)info->high);
    if (!is_stored_limit && !gait_check_range(value, info->low, info->high, info->name, error)) return false;
    if (info->type == GAIT_TYPE_NUMBER || value == (uint32_t)value) return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is %g; it must be a whole number", info->name, value);
}

void gait_row_write(const gait_setting_row *row, gait_values *values, double value)
{
    /* Anything smaller could turn denormal in a product, and hosts differ on those. */
    const double negligible = 1e-12;
    void *field = (char *)values + row->offset;
    switch (row->info.type) {
    case GAIT_TYPE_NUMBER: *(float *)field = value > -negligible && value < negligible ? 0 : (float)value; break;
    case GAIT_TYPE_FLAG: *(bool *)field = value != 0; break;
    default: *(uint32_t *)field = (uint32_t)value;
    }
}

double gait_row_read(const gait_setting_row *row, const gait_values *values)
{
    const void *field = (const char *)values + row->offset;
    switch (row->info.type) {
    case GAIT_TYPE_NUMBER: return *(const float *)field;
    case GAIT_TYPE_FLAG: return *(const bool *)field;
    default: return *(const uint32_t *)field;
    }
}

void gait_values_reset(gait_values *values)
{
    for (size_t i = 0; i < GAIT_ROW_COUNT; i++) gait_row_write(&setting_rows[i], values, setting_rows[i].info.plain);
}

uint32_t gait_setting_count(void)
{
    return GAIT_ROW_COUNT;
}

static bool write_setting_info(const gait_setting_row *row, gait_setting_info *info, gait_error *error)
{
    return row && gait_sized_write(info, &row->info, sizeof row->info, GAIT_SIZE_THROUGH(gait_setting_info, modes),
                                   "gait_setting_info", error);
}

bool gait_setting_at(uint32_t index, gait_setting_info *info, gait_error *error)
{
    return gait_check_range(index, 0, GAIT_ROW_COUNT - 1, "index", error) &&
           write_setting_info(&setting_rows[index], info, error);
}

bool gait_setting_find(const char *name, gait_setting_info *info, gait_error *error)
{
    return write_setting_info(gait_row_named(name, error), info, error);
}
