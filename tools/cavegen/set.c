/* Every cave is made and compared with what is on disk before any is written. Meanwhile they wait
 * in a temporary file, so that memory holds only one at a time. */
#include "set.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <cave/file.h>

#include "base/array.h"
#include "base/text.h"
#include "common/input.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/recipe_options.h"
#include "manifest.h"
#include "model/model.h"
#include "roster.h"

enum { MAX_NAMED = 10, CHUNK = 1 << 14 };

enum on_disk { ABSENT, SAME, DIFFERENT, BLOCKED /* errno has the cause */ };

/* A stretch of a temporary file. */
struct extent {
    FILE *file;
    long start, length;
};

struct member {
    char *path;
    struct extent cave;
    enum on_disk on_disk;
};

struct set {
    const struct options *options;
    struct roster roster;
    struct member *members;
    FILE *caves, *manifest;
    char *manifest_path;
    struct table layouts; /* a hash of the passages and contents of each distinct cave */
    int *first_with_layout;
    int twins, differing;
    struct cave_remark last_remark;
};

static size_t read_chunk(const struct extent *extent, long done, char chunk[CHUNK])
{
    const long left = extent->length - done;
    fseek(extent->file, extent->start + done, SEEK_SET);
    return fread(chunk, 1, (size_t)(left < CHUNK ? left : CHUNK), extent->file);
}

static void copy_extent(FILE *out, const void *extent)
{
    char chunk[CHUNK];
    size_t length;
    for (long done = 0; (length = read_chunk(extent, done, chunk)) > 0; done += (long)length)
        fwrite(chunk, 1, length, out);
}

static enum on_disk compare_with_disk(const struct member *member)
{
    struct stat file;
    if (stat(member->path, &file) != 0)
        return errno == ENOENT ? ABSENT : BLOCKED;
    FILE *in = S_ISREG(file.st_mode) && file.st_size == member->cave.length
                   ? fopen(member->path, "r")
                   : NULL;
    if (!in)
        return DIFFERENT;
    char ours[CHUNK], theirs[CHUNK];
    size_t length;
    bool same = true;
    for (long done = 0; same && (length = read_chunk(&member->cave, done, ours)) > 0;
         done += (long)length)
        same = fread(theirs, 1, length, in) == length && memcmp(ours, theirs, length) == 0;
    fclose(in);
    return same ? SAME : DIFFERENT;
}

/* Names are left out, since one student's answer would do for the other whatever they are. */
static void note_twin(struct set *set, int student, const struct cave *cave)
{
    const uint64_t hashes[] = {hash_bytes(cave->leads, (size_t)cave->size * sizeof *cave->leads),
                               hash_bytes(cave->contents, (size_t)cave->size)};
    const int known = set->layouts.count, layout = table_add(&set->layouts, hashes, sizeof hashes);
    cli_need_memory(layout >= 0);
    if (layout == known)
        set->first_with_layout[layout] = student;
    else if (set->twins++ < MAX_NAMED)
        cli_remark("%s and %s are identical caves, with the same passages and hazards",
                   set->members[set->first_with_layout[layout]].path, set->members[student].path);
}

/* The seed is the set's and the student's folder, so nobody else's line can change their cave. */
static enum exit_status generate_for(struct set *set, const char *folder, struct cave **cave)
{
    char *seed = cli_need(text_format("%s/%s", set->options->seed, folder));
    struct cave_remark remark;
    const enum cave_status status = recipe_run(&set->options->recipe, seed, cave, &remark);
    free(seed);
    if (status != CAVE_OK)
        return recipe_failure(status, &remark);
    if (remark.text[0] && strcmp(remark.text, set->last_remark.text) != 0) {
        cli_aside("%s, and perhaps others: %s", folder, remark.text);
        set->last_remark = remark;
    }
    return EXIT_DONE;
}

static enum exit_status prepare_member(struct set *set, int student)
{
    const char *folder = table_key(&set->roster.folders, student);
    struct member *member = &set->members[student];
    struct cave *cave;
    const enum exit_status generated = generate_for(set, folder, &cave);
    if (generated != EXIT_DONE)
        return generated;
    member->path = cli_need(text_format("%s/%s/" USUAL_CAVE_FILE, set->options->output, folder));
    note_twin(set, student, cave);
    fseek(set->caves, 0, SEEK_END);
    member->cave = (struct extent){set->caves, ftell(set->caves), 0};
    enum cave_status status = manifest_write_row(set->manifest, set->roster.students.items[student],
                                                 folder, cave, set->options->recipe.rules);
    if (status == CAVE_OK && (cave_write(cave, set->caves) != CAVE_OK || fflush(set->caves) != 0 ||
                              fflush(set->manifest) != 0 || ferror(set->manifest)))
        status = CAVE_IO_ERROR;
    cave_free(cave);
    if (status != CAVE_OK)
        return cli_failure("cannot hold the set in a temporary file", status);
    member->cave.length = ftell(set->caves) - member->cave.start;
    member->on_disk = compare_with_disk(member);
    if (member->on_disk == BLOCKED)
        return cli_failure(member->path, CAVE_IO_ERROR);
    if (member->on_disk == DIFFERENT && !guard_allows(member->path, FILE_CAVE))
        return EXIT_TROUBLE;
    if (member->on_disk == DIFFERENT && !set->options->force && set->differing++ < MAX_NAMED)
        cli_remark("%s exists, and differs", member->path);
    return EXIT_DONE;
}

/* Makes each folder on the way to a file. */
static enum exit_status make_folders(char *path)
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

static enum exit_status write_files(const struct set *set)
{
    const int count = set->roster.students.count;
    int written = 0;
    for (const struct member *member = set->members; member < set->members + count; member++) {
        if (member->on_disk == SAME)
            continue;
        if (make_folders(member->path) != EXIT_DONE ||
            output_write(member->path, FILE_CAVE, copy_extent, &member->cave) != EXIT_DONE)
            return EXIT_TROUBLE;
        written++;
    }
    const enum exit_status status =
        output_write(set->manifest_path, FILE_LIST, copy_extent,
                     &(struct extent){set->manifest, 0, ftell(set->manifest)});
    if (status == EXIT_DONE)
        cli_aside("wrote %d %s and %s; %d unchanged", written, plural(written, "cave", "caves"),
                  set->manifest_path, count - written);
    return status;
}

static enum exit_status prepare_and_write(struct set *set)
{
    const int count = set->roster.students.count;
    enum exit_status status = EXIT_DONE;
    manifest_write_header(set->manifest);
    progress_begin("making caves", count);
    for (int student = 0; student < count && status == EXIT_DONE; student++, progress_advance())
        status = prepare_member(set, student);
    if (set->twins > MAX_NAMED)
        cli_remark("%d more caves are identical to others", set->twins - MAX_NAMED);
    if (status != EXIT_DONE || set->differing == 0)
        return status == EXIT_DONE ? write_files(set) : status;
    cli_remark("%d %s, so nothing was written: use the same seed and options as before, or --force",
               set->differing, plural(set->differing, "file differs", "files differ"));
    return EXIT_FAULT;
}

static enum exit_status fill_set(struct set *set)
{
    const int count = set->roster.students.count;
    set->members = cli_need(array_new(count, sizeof *set->members));
    set->first_with_layout = cli_need(array_new(count, sizeof *set->first_with_layout));
    set->manifest_path = cli_need(text_format("%s/manifest.csv", set->options->output));
    const bool is_ready = guard_allows(set->manifest_path, FILE_LIST) &&
                          (set->caves = temporary_file()) && (set->manifest = temporary_file());
    const enum exit_status status = is_ready ? prepare_and_write(set) : EXIT_TROUBLE;
    free(set->manifest_path);
    if (set->caves)
        fclose(set->caves);
    if (set->manifest)
        fclose(set->manifest);
    for (int student = 0; student < count; student++)
        free(set->members[student].path);
    free(set->members);
    free(set->first_with_layout);
    table_free(&set->layouts);
    return status;
}

enum exit_status write_set(const struct options *options)
{
    struct set set = {.options = options};
    enum exit_status status = roster_make(&set.roster, options);
    if (status == EXIT_DONE)
        status = fill_set(&set);
    roster_free(&set.roster);
    return status;
}
