/* Making all of a set's caves and comparing them with what is on disk, before any is written. */
#ifndef CAVEGEN_BATCH_H
#define CAVEGEN_BATCH_H

#include "class/set.h"
#include "generate/twins.h"
#include "options.h"
#include "staging.h"

struct batch_file {
    char *path;
    struct extent cave;
    enum on_disk on_disk;
};

struct batch {
    const struct cavegen_options *options;
    const char *seed;
    struct cave_generator generator;
    struct twins twins; /* which has no original unless the set is of twins */
    FILE *caves, *manifest;

    struct batch_file *files; /* one for each student so far */
    int count, differing;
    struct lookup layouts; /* the first student with each hash of passages and contents */
    int identical;
    struct cave_remark last_remark;
};

extern const struct file_kind student_cave_kind;

/* batch_free() must follow, whatever the result. */
enum exit_status batch_begin(struct batch *batch, const struct cavegen_options *options,
                             const struct settings *settings, const struct request *request);
void batch_free(struct batch *batch);

struct likeness {
    int same, differing;
};

/* Counts how many of a sample of the caves that the manifest lists are the same as the batch would
 * make, and how many differ. */
struct likeness batch_likeness(struct batch *batch, const struct students *members);

/* Makes each student's cave and row of the manifest, in temporary files. Without --force, it fails
 * if a cave on disk differs. */
enum exit_status batch_make(struct batch *batch, const struct students *students,
                            const struct set *set);

#endif
