#include "cavemark/run/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/text.h"
#include "cavemark/run/worker.h"
#include "class/set_files.h"
#include "common/cli/cli.h"
#include "common/files/path.h"
#include "common/files/replace.h"

enum { OPEN_FOLDERS = 32 };

#define PREFIX "cavemark-"

char *scratch_new(void)
{
    char *path = cli_need(text_format("%s/" PREFIX "XXXXXX", temporary_folder()));
    char *real = mkdtemp(path) ? realpath(path, NULL) : NULL;
    free(path);
    return real;
}

bool make_empty_file(const char *path, mode_t mode)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    return descriptor >= 0 && close(descriptor) == 0;
}

bool scratch_write(const char *path, struct span bytes)
{
    if (unlink(path) != 0 && errno != ENOENT)
        scratch_remove(path);
    FILE *out = fopen(path, "wx");
    const bool is_written = out && fwrite(bytes.start, 1, bytes.length, out) == bytes.length;
    return out && fclose(out) == 0 && is_written;
}

/* nftw() passes no context. */
static struct {
    const char *from, *to;
    struct omissions left_out;
    char *skipped; /* the last folder that was left out */
    int64_t bytes;
    int files;
} copying;

/* The copy keeps the file's times, since make goes by them. */
static bool copy_file(const char *from, const char *to, const struct stat *file)
{
    const int in = open(from, O_RDONLY),
              out = open(to, O_WRONLY | O_CREAT | O_EXCL, (file->st_mode & 0777) | 0600);
    const struct timespec times[] = {{.tv_sec = file->st_atime}, {.tv_sec = file->st_mtime}};
    const bool is_copied =
        in >= 0 && out >= 0 && copy_range(in, out, 0, file->st_size) && futimens(out, times) == 0;
    const int cause = errno;
    if (in >= 0)
        close(in);
    if (out >= 0)
        close(out);
    errno = cause;
    return is_copied;
}

/* A link within the folder must lead within the copy. One that leads out stays a link, so that a
 * sandbox can keep a submission from what it points to. */
static bool copy_link(const char *from, const char *to)
{
    char text[PATH_MAX] = "", real[PATH_MAX];
    if (!realpath(from, real) || readlink(from, text, sizeof text - 1) < 0)
        return true;
    const size_t length = strlen(copying.from);
    if (!path_is_within(real, copying.from))
        return symlink(real, to) == 0;
    if (text[0] == '/')
        snprintf(text, sizeof text, "%s%s", copying.to, real + length);
    return symlink(text, to) == 0;
}

/* A folder that is marked may hold TMPDIR, the results or a set, as the working folder often does.
 */
static bool is_left_out(const char *path, int kind)
{
    if (copying.skipped && path_is_within(path, copying.skipped))
        return true;
    if (!list_has(&copying.left_out.paths, path) &&
        !(copying.left_out.has_name && copying.left_out.has_name(path_name(path))) &&
        !(kind == FTW_D &&
          (fnmatch(PREFIX "??????", path_name(path), 0) == 0 || is_set_folder(path))))
        return false;
    free(copying.skipped);
    copying.skipped = cli_need(strdup(path));
    return true;
}

static int copy_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    const char *inside = path + (place->level ? strlen(copying.from) : strlen(path));
    const bool is_file = kind == FTW_F && S_ISREG(file->st_mode);
    worker_heed_stop();
    if ((place->level > 0 && is_left_out(path, kind)) ||
        !(is_file || kind == FTW_SL || kind == FTW_D || kind == FTW_DNR))
        return 0;
    copying.bytes += is_file ? file->st_size : 0;
    errno = kind == FTW_DNR ? EACCES : EFBIG;
    if (kind == FTW_DNR || copying.bytes >> 20 >= MAX_COPIED_MEGABYTES ||
        ++copying.files > MAX_COPIED_FILES)
        return -1;
    char *target = cli_need(text_format("%s%s%s", copying.to, *inside ? "/" : "", inside));
    const bool is_copied = is_file          ? copy_file(path, target, file)
                           : kind == FTW_SL ? copy_link(path, target)
                                            : mkdir(target, 0777) == 0;
    free(target);
    return is_copied ? 0 : -1;
}

bool scratch_copy(const char *from, const char *to, const struct omissions *left_out)
{
    char *real = realpath(from, NULL); /* which has no slash at its end for nftw() to take off */
    copying.from = real;
    copying.to = to;
    copying.left_out = left_out ? *left_out : (struct omissions){0};
    copying.bytes = copying.files = 0;
    const bool is_copied = real && nftw(real, copy_entry, OPEN_FOLDERS, FTW_PHYS) == 0;
    free(real);
    free(copying.skipped);
    copying.skipped = NULL;
    return is_copied;
}

static void remove_at(int parent, const char *name)
{
    struct stat file;
    if (unlinkat(parent, name, 0) == 0 || fstatat(parent, name, &file, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISDIR(file.st_mode))
        return;
    fchmodat(parent, name, 0700, 0);
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_at(descriptor, entry->d_name);
    if (folder)
        closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void scratch_remove(const char *path)
{
    remove_at(AT_FDCWD, path);
}
