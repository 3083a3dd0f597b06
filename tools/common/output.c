#include "common/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/path.h"
#include "common/progress.h"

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
