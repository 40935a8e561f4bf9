#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report.h"

static bool fail_write(cli_output *output, int cause, gait_error *error)
{
    cli_output_abandon(output);
    return cli_error(error, GAIT_ERROR_FILE, "%.300s: cannot write it: %s", output->name,
                     strerror(cause ? cause : EIO));
}

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool cli_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           is_same(&first, &second);
}

/* /dev/stdout, say, when the shell has already opened a file behind it. */
static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat stream;
    return fstat(descriptor, &stream) == 0 && is_same(file, &stream);
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the file that it will replace: through any link, not over it. */
static FILE *open_draft(cli_output *output, const struct stat *older)
{
    static const char suffix[] = ".XXXXXX";
    output->target = older ? realpath(output->name, NULL) : strdup(output->name);
    if (!output->target || (older && access(output->target, W_OK) != 0)) return NULL;
    size_t size = strlen(output->target) + sizeof suffix;
    char *draft = malloc(size);
    if (!draft) return NULL;
    (void)snprintf(draft, size, "%s%s", output->target, suffix);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        free(draft);
        return NULL;
    }
    output->draft = draft;
    (void)fchmod(descriptor, older ? older->st_mode & 0777 : new_file_mode());
    FILE *file = fdopen(descriptor, "wb");
    if (!file) close(descriptor);
    return file;
}

bool cli_output_open(cli_output *output, const char *path, gait_error *error)
{
    *output = (cli_output){.file = stdout, .name = "standard output"};
    if (!path || strcmp(path, "-") == 0) return true;
    output->name = path;
    struct stat older;
    bool exists = stat(path, &older) == 0;
    if (exists && is_open_as(&older, STDOUT_FILENO)) return true;
    bool in_place = exists && (!S_ISREG(older.st_mode) || is_open_as(&older, STDERR_FILENO));
    output->file = in_place ? fopen(path, "ab") : open_draft(output, exists ? &older : NULL);
    return output->file || fail_write(output, errno, error);
}

bool cli_output_finish(cli_output *output, gait_error *error)
{
    if (fflush(output->file) != 0 || ferror(output->file)) return fail_write(output, errno, error);
    FILE *file = output->file;
    output->file = NULL;
    if (file != stdout && fclose(file) != 0) return fail_write(output, errno, error);
    if (output->draft && rename(output->draft, output->target) != 0) return fail_write(output, errno, error);
    free(output->draft);
    free(output->target);
    output->draft = output->target = NULL;
    return true;
}

void cli_output_abandon(cli_output *output)
{
    if (output->file && output->file != stdout) (void)fclose(output->file);
    if (output->draft) (void)remove(output->draft);
    free(output->draft);
    free(output->target);
    *output = (cli_output){.name = output->name};
}

int cli_finish_printing(void)
{
    cli_output output;
    gait_error error;
    return cli_output_open(&output, NULL, &error) && cli_output_finish(&output, &error) ? CLI_OK
                                                                                        : cli_fail("%s", error.message);
}
