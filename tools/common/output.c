#include "common/output.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include <cave/file.h>

#include "common/progress.h"

enum exit_status output_write(const char *path, enum file_kind kind, output_fn *write_data,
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

enum exit_status output_bytes(const char *path, const void *bytes, size_t length)
{
    return output_write(path, FILE_RESULT, write_bytes, &(struct bytes){bytes, length});
}

static void write_cave(FILE *out, const void *cave)
{
    cave_write(cave, out);
}

enum exit_status output_as(const char *path, enum format format, bool is_whole,
                           output_fn *write_data, const void *data)
{
    const enum format named = path ? format_of_path(path) : FORMAT_DAT;
    const bool is_cave = is_whole && (format == FORMAT_DAT || format == named);
    const enum exit_status status =
        output_write(path, is_cave ? FILE_CAVE : FILE_RESULT, write_data, data);
    if (status == EXIT_DONE && named != FORMAT_DAT && named != format)
        cli_aside("%s is %s, whatever its ending says; 'cavecheck --write-as' chooses the format",
                  path, format_title(format));
    return status;
}

enum exit_status output_cave(const char *path, const struct cave *cave)
{
    return output_as(path, FORMAT_DAT, true, write_cave, cave);
}

enum exit_status make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool is_there = mkdir(path, 0777) == 0 || errno == EEXIST;
        if (!is_there)
            cli_remark("cannot make the folder %s: %s", path, strerror(errno));
        *slash = '/';
        if (!is_there)
            return EXIT_TROUBLE;
    }
    return EXIT_DONE;
}
