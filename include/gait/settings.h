/* Settings: every tunable number. A style is a set of their values.
 *
 * Any number of characters may share one gait_settings, and it may change between ticks. Names of
 * styles, settings and modes are read in any letter case. */
#ifndef GAIT_SETTINGS_H
#define GAIT_SETTINGS_H

#include "base.h"
#include "setting_ids.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_settings gait_settings;

/* Every value travels as a double, which holds each of these exactly. */
typedef enum gait_setting_type {
    GAIT_TYPE_NUMBER = 0,
    GAIT_TYPE_WHOLE = 1,
    GAIT_TYPE_FLAG = 2, /* 0 or 1 */
    GAIT_TYPE_MASK = 3, /* bit n admits layer n */
    GAIT_TYPE_MODE = 4  /* an index into `modes` */
} gait_setting_type;

/* The strings are static. */
typedef struct gait_setting_info {
    uint32_t size;
    uint32_t id;   /* a gait_setting_id */
    uint32_t type; /* a gait_setting_type */
    uint32_t mode_count;
    double plain; /* its value in the style `plain` */
    double low, high;
    double slider_low, slider_high; /* the part of the range worth a slider */
    const char *name;               /* such as "move.speed" */
    const char *unit;               /* may be empty */
    const char *help;
    const char *const *modes;
} gait_setting_info;

/* The styles, from index 0, which is `plain`. Null past the last. */
GAIT_API const char *gait_style_name(uint32_t index);
GAIT_API const char *gait_style_help(uint32_t index);

GAIT_API uint32_t gait_setting_count(void);
GAIT_API bool gait_setting_at(uint32_t index, gait_setting_info *info, gait_error *error);
/* The error for an unknown name suggests the nearest. */
GAIT_API bool gait_setting_find(const char *name, gait_setting_info *info, gait_error *error);

/* A null style is `plain`. `allocator` may be null. */
GAIT_API gait_settings *gait_settings_create(const char *style, const gait_allocator *allocator, gait_error *error);
/* Whatever still uses the settings keeps them alive. Creating and destroying their users is not
 * thread-safe. */
GAIT_API void gait_settings_destroy(gait_settings *settings);
/* Gives `to` every value of `from`. */
GAIT_API bool gait_settings_copy(gait_settings *to, const gait_settings *from, gait_error *error);

/* Replaces every value. Characters in play keep their place and heading. */
GAIT_API bool gait_settings_set_style(gait_settings *settings, const char *style, gait_error *error);
/* The style that the values started from. */
GAIT_API const char *gait_settings_style(const gait_settings *settings);

GAIT_API bool gait_settings_set(gait_settings *settings, const char *name, double value, gait_error *error);
GAIT_API bool gait_settings_get(const gait_settings *settings, const char *name, double *value, gait_error *error);
GAIT_API bool gait_settings_set_id(gait_settings *settings, uint32_t id, double value, gait_error *error);
GAIT_API bool gait_settings_get_id(const gait_settings *settings, uint32_t id, double *value, gait_error *error);
/* Reads a number such as 2.5, 1e3 or 3 m/s in any locale; true, false, on, off, yes or no; a mode's
 * name; or a mask as a number, in hexadecimal after 0x, or as all or none. */
GAIT_API bool gait_settings_set_text(gait_settings *settings, const char *name, const char *text, gait_error *error);

/* Values may be set in any order, so some can contradict each other: a body lower than it is wide,
 * say. Gait plays on with the nearest that make sense; this names the first such conflict. */
GAIT_API bool gait_settings_check(const gait_settings *settings, gait_error *error);

GAIT_EMPTY(gait_setting_info, gait_setting_info_empty)

#ifdef __cplusplus
}
#endif
#endif
