/* A profile's [clips] section. */
#ifndef SKIN_CHOICES_H
#define SKIN_CHOICES_H

#include "gait/profile.h"
#include "roles.h"

#include <stdio.h>

/* The entries are the profile's own, and null where it is silent. */
typedef struct clip_choices {
    const gait_profile_entry *clips[ROLE_COUNT], *turn, *hide;
    float turn_degrees;
} clip_choices;

/* `profile` may be null. A message starts "line N: ". */
bool clip_choices_read(clip_choices *choices, const gait_profile *profile, gait_error *error);
bool clip_choices_check(const gait_profile *profile, gait_error *error);
void clip_choices_print(FILE *file);

/* The clip that an entry names, which is null for "none". */
bool clip_choices_find(const gait_profile_entry *entry, const gait_rig *rig, const gait_rig_clip **clip,
                       gait_error *error);

#endif
