/* A profile on disk: read at the start, read again when it changes, and saved into. */
#ifndef APP_PROFILE_FILE_H
#define APP_PROFILE_FILE_H

#include "gait/profile.h"

#include <stdio.h>

/* What reading a file gave. */
typedef struct file_contents {
    char *bytes;
    size_t size;
    int fault; /* an errno, or 0 */
} file_contents;

/* {0} is no profile. */
typedef struct profile_file {
    char *path;
    gait_profile *current; /* the last good one, or null */
    uint32_t revision;     /* grows whenever `current` is replaced */
    gait_error fault;      /* why the file as it now stands is not in use; GAIT_OK if it is */

    file_contents known, glimpsed; /* as last acted on, and as last seen */
    double unwatched_seconds;
    bool is_stream; /* a pipe, say, which can be read only once */
} profile_file;

/* A null `path` opens none. Errors name the file. Call profile_file_close even after a failure. */
bool profile_file_open(profile_file *file, const char *path, gait_error *error);
void profile_file_close(profile_file *file);

/* Puts the file's new `current` to use, or refuses it. `older` is the one before. */
typedef bool (*profile_adopter)(void *context, const gait_profile *older, gait_error *error);
/* Call it every frame. A change that cannot be used is reported, once, and leaves `current` as it was. */
void profile_file_watch(profile_file *file, double seconds, profile_adopter adopt, void *context);

/* Saves into the file, as gait_profile_print does. With none, it starts a file in the working folder,
 * under a name that is free, and watches that from then on. */
bool profile_file_save(profile_file *file, const gait_settings *settings, const gait_settings *beneath,
                       gait_error *error);

/* Prints a complete profile: every setting, and the app's own sections. */
bool profile_print_whole(const gait_settings *settings, FILE *output, gait_error *error);

#endif
