/* The settings as plain fields, for the layers that read them every tick. */
#ifndef GAIT_SETTINGS_VALUES_H
#define GAIT_SETTINGS_VALUES_H

#include "gait/settings.h"

typedef struct gait_values {
    uint64_t revision; /* grows on every change */
#define GAIT_ROW_NUMBER(id, group, name, ...) float group##_##name;
#define GAIT_ROW_WHOLE(id, group, name, ...) uint32_t group##_##name;
#define GAIT_ROW_FLAG(id, group, name, ...) bool group##_##name;
#define GAIT_ROW_MASK(id, group, name, ...) uint32_t group##_##name;
#define GAIT_ROW_MODE(id, group, name, ...) uint32_t group##_##name;
#include "settings/table.def"
} gait_values;

struct gait_settings {
    gait_values values;
    const char *style;
    gait_allocator allocator;
    uint32_t owners;
};

static inline const gait_values *gait_settings_values(const gait_settings *settings)
{
    return &settings->values;
}

/* Adds an owner, who gives it up with gait_settings_destroy. Returns `settings`. */
gait_settings *gait_settings_retain(gait_settings *settings);

#endif
