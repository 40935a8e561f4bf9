#include "files.h"

#include "cli/report.h"
#include "wire.h"

#include <errno.h>
#include <libgen.h>
#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK_BYTES = 65536, MOST_GIGABYTES = 2 };

/* The first `length` bytes of `start`, and then `end`. */
static char *joined(const char *start, size_t length, const char *end)
{
    size_t size = length + strlen(end) + 1;
    char *text = malloc(size);
    if (text) (void)snprintf(text, size, "%.*s%s", (int)length, start, end);
    return text;
}

static char *way_between(const char *from, const char *file)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == file[i]; i++)
        if (from[i] == '/') shared = i + 1;
    char *way = strdup(file + shared);
    for (const char *at = from + shared; way && (at = strchr(at, '/')); at++) {
        char *longer = joined("../", 3, way);
        free(way);
        way = longer;
    }
    return way;
}

char *path_between(const char *from, const char *file)
{
    char *start = realpath(from, NULL), *end = realpath(file, NULL);
    char *way = start && end ? way_between(start, end) : NULL;
    free(start);
    free(end);
    return way;
}

char *path_beside(const char *from, const char *way)
{
    const char *slash = strrchr(from, '/');
    return joined(from, slash ? (size_t)(slash - from) + 1 : 0, way);
}

bool file_read(const char *path, uint8_t **bytes, gait_error *error)
{
    FILE *file = fopen(path, "rb");
    bool good = file != NULL, fits = true;
    for (size_t size = 0; good && fits && !feof(file);) {
        size += fread(arraddnptr(*bytes, CHUNK_BYTES), 1, CHUNK_BYTES, file);
        arrsetlen(*bytes, size);
        good = !ferror(file);
        fits = size / 1000000000 < MOST_GIGABYTES;
    }
    int cause = errno;
    if (file) (void)fclose(file);
    if (!fits) return cli_error(error, GAIT_ERROR_LIMIT, "the file is larger than the limit of %d GB", MOST_GIGABYTES);
    return good || cli_error(error, GAIT_ERROR_FILE, "cannot read it: %s", strerror(cause));
}

bool file_checksum(const char *path, uint32_t *sum)
{
    struct stat status;
    FILE *file = path && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    *sum = 0;
    if (!file) return false;
    uint8_t chunk[CHUNK_BYTES];
    while (!feof(file) && !ferror(file)) *sum = wire_checksum(*sum, chunk, fread(chunk, 1, sizeof chunk, file));
    bool good = !ferror(file);
    (void)fclose(file);
    return good;
}

char *temporary_create(const void *bytes, size_t size)
{
    const char *root = getenv("TMPDIR");
    if (!root || !*root) root = "/tmp";
    char *folder = joined(root, strlen(root), "/gait-XXXXXX");
    char *path = folder && mkdtemp(folder) ? joined(folder, strlen(folder), "/scenario.json") : NULL;
    free(folder);
    if (!path) return NULL;
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) == 0 && written) return path;
    temporary_remove(path);
    return NULL;
}

void temporary_remove(char *path)
{
    if (!path) return;
    (void)remove(path);
    (void)remove(dirname(path));
    free(path);
}
