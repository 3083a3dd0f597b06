#include "common/files/replace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "common/cli/cli.h"
#include "common/files/path.h"

enum { CHUNK = 1 << 14 };

#define DRAFT_PREFIX ".cave-"

struct file_writer {
    output_fn *write_data;
    const void *data;
};

static bool write_and_close(FILE *out, const struct file_writer *job, bool must_reach_disk)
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

/* Whether `name` could be a draft's. One that ends in only small letters, such as .cave-backup, may
 * be a person's, so no draft is given such a name. */
static bool is_leftover_name(const char *name)
{
    return fnmatch(DRAFT_PREFIX "??????", name, 0) == 0 &&
           fnmatch(DRAFT_PREFIX "*[![:alnum:]]*", name, 0) != 0 &&
           fnmatch(DRAFT_PREFIX "*[![:lower:]]*", name, 0) == 0;
}

/* A draft is locked for as long as its writer lives. */
static void remove_if_abandoned(int folder, const char *name)
{
    struct stat file;
    const int descriptor = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0)
        return;
    if (fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) &&
        flock(descriptor, LOCK_SH | LOCK_NB) == 0)
        unlinkat(folder, name, 0);
    close(descriptor);
}

void clear_leftovers_beside(const char *path)
{
    static char *last_cleared; /* so that many files in one folder cost one search of it */
    char *name = path_folder(path);
    DIR *folder = last_cleared && strcmp(name, last_cleared) == 0 ? NULL : opendir(name);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;)
        if (is_leftover_name(entry->d_name))
            remove_if_abandoned(dirfd(folder), entry->d_name);
    if (folder)
        closedir(folder);
    free(last_cleared);
    last_cleared = name;
}

/* Makes a draft as mkstemp() does, locks it, and returns its descriptor or -1. It tries again if
 * the name will not do, or another run cleared the draft away before it was locked. */
static int make_replacement(char *path)
{
    for (char *end = strrchr(path, '-') + 1;; memset(end, 'X', strlen(end))) {
        struct stat file;
        const int descriptor = mkstemp(path);
        if (descriptor < 0)
            return -1;
        flock(descriptor, LOCK_EX);
        if (is_leftover_name(path_name(path)) && (stat(path, &file) == 0 || errno != ENOENT))
            return descriptor;
        unlink(path);
        close(descriptor);
    }
}

/* Returns the descriptor of a draft with the owner, group and permissions of `old`, or -1. `old` is
 * NULL for a new file. */
static int make_successor(char *temporary, const struct stat *old)
{
    const int descriptor = make_replacement(temporary);
    struct stat made;
    if (descriptor < 0)
        return -1;
    if (old &&
        (fstat(descriptor, &made) != 0 || made.st_uid != old->st_uid ||
         made.st_gid != old->st_gid) &&
        fchown(descriptor, old->st_uid, old->st_gid) != 0) {
        close(descriptor);
        unlink(temporary);
        errno = EPERM;
        return -1;
    }
    fchmod(descriptor, old ? old->st_mode & 0777 : usual_mode()); /* FAT has no modes to set */
    return descriptor;
}

static bool write_then_rename(const char *path, const struct stat *old,
                              const struct file_writer *job)
{
    char *folder = path_folder(path), *temporary = path_join(folder, DRAFT_PREFIX "XXXXXX");
    const int descriptor = make_successor(temporary, old); /* which holds the lock to the end */
    const bool done = descriptor >= 0 &&
                      write_and_close(fdopen(dup(descriptor), "w"), job, old != NULL) &&
                      rename(temporary, path) == 0;
    const int cause = errno;
    if (!done && descriptor >= 0)
        unlink(temporary);
    if (descriptor >= 0)
        close(descriptor);
    free(folder);
    free(temporary);
    errno = cause;
    return done;
}

bool copy_range(int from, int to, off_t start, off_t end)
{
    char chunk[CHUNK];
    while (start < end) {
        ssize_t length =
            pread(from, chunk, (size_t)(end - start < CHUNK ? end - start : CHUNK), start);
        if (length <= 0 || (length = pwrite(to, chunk, (size_t)length, start)) <= 0)
            return false;
        start += length;
    }
    return true;
}

/* What goes past the old end is written first, since that is what a full disk refuses, and it can
 * be taken back. */
static bool copy_over(int from, int to, off_t old_size, off_t size)
{
    if (copy_range(from, to, old_size, size) && fsync(to) == 0)
        return copy_range(from, to, 0, size < old_size ? size : old_size) &&
               ftruncate(to, size) == 0 && fsync(to) == 0;
    const int cause = errno;
    if (ftruncate(to, old_size) == 0)
        errno = cause;
    return false;
}

/* For a file that may be written but not replaced: its folder is read-only, it is mounted there, or
 * it is another user's. */
static bool write_in_place(const char *path, const struct stat *old, const struct file_writer *job)
{
    FILE *whole = temporary_file();
    if (!whole)
        return false;
    job->write_data(whole, job->data);
    const int descriptor = fflush(whole) == 0 && !ferror(whole) ? open(path, O_WRONLY) : -1;
    const bool done =
        descriptor >= 0 && copy_over(fileno(whole), descriptor, old->st_size, ftello(whole));
    const int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    fclose(whole);
    errno = cause;
    return done;
}

/* Signals wait meanwhile, so that Ctrl-C leaves no temporary file behind, and no file half done. */
static bool replace(const char *path, const struct stat *old, const struct file_writer *job)
{
    if (old && access(path, W_OK) != 0)
        return false;
    char *target = path_target(path); /* a link is written through, not replaced */
    clear_leftovers_beside(target);
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool done = write_then_rename(target, old, job);
    if (!done && old && (errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY))
        done = write_in_place(target, old, job);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(target);
    return done;
}

const char *temporary_folder(void)
{
    const char *named = getenv("TMPDIR");
    return named && *named ? named : "/tmp";
}

FILE *temporary_file(void)
{
    const char *folder = temporary_folder();
    char *path = cli_need(text_format("%s/cave-XXXXXX", folder));
    const int descriptor = mkstemp(path), cause = errno;
    if (descriptor >= 0)
        unlink(path);
    else
        cli_remark("cannot make a temporary file in %s: %s; TMPDIR names the folder for those",
                   folder, strerror(cause));
    free(path);
    errno = cause;
    return descriptor < 0 ? NULL : cli_need(fdopen(descriptor, "w+"));
}

bool replace_file(const char *path, output_fn *write_data, const void *data)
{
    const struct file_writer job = {write_data, data};
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && replace(path, NULL, &job);
    return S_ISREG(old.st_mode) ? replace(path, &old, &job)
                                : write_and_close(fopen(path, "w"), &job, false);
}
