#include "common/files/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "common/cli/progress.h"
#include "common/files/path.h"

enum exit_status output_write(const char *path, const struct file_kind *kind, output_fn *write_data,
                              const void *data)
{
    if (!guard_allows(path, kind))
        return EXIT_TROUBLE;
    if (is_standard_output(path)) {
        progress_end();
        write_data(stdout, data);
        return EXIT_DONE;
    }
    if (replace_file(path, write_data, data))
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

enum exit_status output_bytes(const char *path, const struct file_kind *kind, const void *bytes,
                              size_t length)
{
    return output_write(path, kind, write_bytes, &(struct bytes){bytes, length});
}

/* Creates PATH.orig, or else PATH.orig2 and so on. The caller frees *name. -1 on failure. */
static int create_beside(const char *path, mode_t mode, char **name)
{
    for (int number = 1;; number++) {
        *name = cli_need(text_format("%s.orig%.0d", path, number > 1 ? number : 0));
        const int descriptor = open(*name, O_WRONLY | O_CREAT | O_EXCL, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
        free(*name);
    }
}

bool keep_original(const char *path, const char *at_stake)
{
    struct stat file;
    char *copy = NULL;
    const int in = open(path, O_RDONLY), out = in >= 0 && fstat(in, &file) == 0
                                                   ? create_beside(path, file.st_mode & 0777, &copy)
                                                   : -1;
    const bool is_kept = out >= 0 && copy_range(in, out, 0, file.st_size) && fsync(out) == 0;
    if (is_kept)
        cli_remark("kept the original, with its %s, as %s", at_stake, copy);
    else
        cli_remark("will not overwrite %s, since its %s cannot be kept in a copy beside it: %s",
                   path, at_stake, strerror(errno));
    if (out >= 0 && !is_kept)
        unlink(copy);
    if (out >= 0)
        close(out);
    if (in >= 0)
        close(in);
    free(copy);
    return is_kept;
}

static bool make_folder(const char *path, mode_t mode)
{
    if (mkdir(path, mode) == 0 || errno == EEXIST)
        return true;
    cli_remark("cannot make the folder %s: %s", path, strerror(errno));
    return false;
}

enum exit_status make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool is_there = make_folder(path, 0777);
        *slash = '/';
        if (!is_there)
            return EXIT_TROUBLE;
    }
    return EXIT_DONE;
}

enum exit_status make_private_folder(const char *folder)
{
    char *parent = path_folder(folder), *within = path_join(parent, ".");
    const bool is_there = make_folders(within) == EXIT_DONE && make_folder(folder, 0700);
    free(parent);
    free(within);
    return is_there ? EXIT_DONE : EXIT_TROUBLE;
}
