/* Paths and whole files. Every pointer that is returned is the caller's to free, and is null on failure. */
#ifndef REPLAY_FILES_H
#define REPLAY_FILES_H

#include "gait/base.h"

/* The way to `file` from the folder of `from`; both exist. */
char *path_between(const char *from, const char *file);
/* Where that way leads. */
char *path_beside(const char *from, const char *way);

/* `*bytes` becomes an stb_ds array, to be freed even after a failure. */
bool file_read(const char *path, uint8_t **bytes, gait_error *error);
/* False unless it is a regular file that can be read. */
bool file_checksum(const char *path, uint32_t *sum);

/* Writes a scenario into a temporary folder of its own, and gives its path. */
char *temporary_create(const void *bytes, size_t size);
/* Also frees the path. */
void temporary_remove(char *path);

#endif
