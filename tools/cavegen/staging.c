#include "staging.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include <cave/file.h>

enum { CHUNK = 1 << 14 };

bool is_staged(FILE *file)
{
    if (fflush(file) == 0 && !ferror(file))
        return true;
    cli_failure("cannot hold the set in a temporary file", CAVE_IO_ERROR);
    return false;
}

bool stage_cave(FILE *file, const struct cave *cave, struct extent *extent)
{
    fseek(file, 0, SEEK_END);
    const long start = ftell(file);
    cave_write(cave, file);
    *extent = (struct extent){file, start, ftell(file) - start};
    return is_staged(file);
}

static size_t read_chunk(const struct extent *extent, long done, char chunk[CHUNK])
{
    const long left = extent->length - done;
    fseek(extent->file, extent->start + done, SEEK_SET);
    return fread(chunk, 1, (size_t)(left < CHUNK ? left : CHUNK), extent->file);
}

void copy_extent(FILE *out, const void *extent)
{
    char chunk[CHUNK];
    size_t length;
    for (long done = 0; (length = read_chunk(extent, done, chunk)) > 0; done += (long)length)
        fwrite(chunk, 1, length, out);
}

enum on_disk compare_with_disk(const struct extent *extent, const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return errno == ENOENT ? ABSENT : BLOCKED;
    FILE *in = S_ISREG(file.st_mode) && file.st_size == extent->length ? fopen(path, "r") : NULL;
    if (!in)
        return DIFFERENT;
    char ours[CHUNK], theirs[CHUNK];
    size_t length;
    bool same = true;
    for (long done = 0; same && (length = read_chunk(extent, done, ours)) > 0; done += (long)length)
        same = fread(theirs, 1, length, in) == length && memcmp(ours, theirs, length) == 0;
    fclose(in);
    return same ? SAME : DIFFERENT;
}
