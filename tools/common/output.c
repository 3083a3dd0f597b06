#include "common/output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cave/file.h>

#include "base/text.h"
#include "common/progress.h"

enum { MAX_LINKS = 40 };

struct job {
    output_fn *write_data;
    const void *data;
};

static bool is_same_inode(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_same_inode(&first, &second);
}

/* `name` in the folder of `path`. The caller frees it. */
static char *beside(const char *path, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    return cli_need(text_format("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name));
}

/* A link is written through, not replaced. realpath() would fail on one to a file not yet made. */
static char *follow_links(const char *path)
{
    char *current = cli_need(strdup(path));
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX] = "";
        if (readlink(current, target, sizeof target - 1) < 0)
            break;
        char *next = beside(current, target);
        free(current);
        current = next;
    }
    return current;
}

static bool write_and_close(FILE *out, const struct job *job, bool must_reach_disk)
{
    if (!out)
        return false;
    job->write_data(out, job->data);
    const bool written =
        fflush(out) == 0 && !ferror(out) && (!must_reach_disk || fsync(fileno(out)) == 0);
    const int cause = errno;
    const bool closed = fclose(out) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

static mode_t usual_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool write_then_rename(char *temporary, const char *path, const struct stat *old,
                              const struct job *job)
{
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, old ? old->st_mode & 0777 : usual_mode()); /* FAT has no modes to set */
    if (write_and_close(fdopen(descriptor, "w"), job, old != NULL) && rename(temporary, path) == 0)
        return true;
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

/* Signals wait meanwhile, so that Ctrl-C leaves no temporary file behind. */
static bool replace(const char *path, const struct stat *old, const struct job *job)
{
    if (old && access(path, W_OK) != 0)
        return false;
    char *target = follow_links(path);
    char *temporary = beside(target, ".cave-XXXXXX");
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const bool done = write_then_rename(temporary, target, old, job);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(temporary);
    free(target);
    return done;
}

static bool is_standard_output(const char *path)
{
    struct stat file, standard;
    return is_standard_stream(path) ||
           (stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
            fstat(STDOUT_FILENO, &standard) == 0 && is_same_inode(&file, &standard));
}

enum exit_status output_write(const char *path, output_fn *write_data, const void *data)
{
    if (is_standard_output(path)) {
        progress_end();
        write_data(stdout, data);
        return EXIT_DONE;
    }
    const struct job job = {write_data, data};
    struct stat old;
    bool done;
    if (stat(path, &old) != 0)
        done = errno == ENOENT && replace(path, NULL, &job);
    else if (S_ISREG(old.st_mode))
        done = replace(path, &old, &job);
    else
        done = write_and_close(fopen(path, "w"), &job, false);
    if (done)
        return EXIT_DONE;
    cli_remark("cannot write %s: %s", path, strerror(errno));
    return EXIT_TROUBLE;
}

struct bytes {
    const void *start;
    size_t length;
};

static void write_bytes(FILE *out, const void *data)
{
    const struct bytes *bytes = data;
    fwrite(bytes->start, 1, bytes->length, out);
}

enum exit_status output_bytes(const char *path, const void *bytes, size_t length)
{
    return output_write(path, write_bytes, &(struct bytes){bytes, length});
}

static void write_cave(FILE *out, const void *cave)
{
    cave_write(cave, out);
}

enum exit_status output_cave(const char *path, const struct cave *cave)
{
    return output_write(path, write_cave, cave);
}
