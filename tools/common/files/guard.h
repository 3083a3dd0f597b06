/* One guard for every file that a program writes. An output replaces only an empty file or one of
 * its own kind, and no input of the same run, except that a cave may be rewritten as a cave. The
 * module that writes a kind of file also says how to recognise one. */
#ifndef COMMON_FILES_GUARD_H
#define COMMON_FILES_GUARD_H

#include <stdbool.h>
#include <stdio.h>

/* A file that an output would replace. */
struct old_file {
    const char *path; /* with its links followed */
    FILE *in;         /* at its start */
    char head[1 << 14];
};

/* Whether the file may hold a cave, in any format and however faulty. In doubt it says yes. */
bool may_hold_a_cave(const struct old_file *file);

struct file_kind {
    const char *title; /* as in "it is not a recorded game" */
    bool (*recognises)(const struct file_kind *kind, const struct old_file *file);
    const void *context; /* for recognises(), such as which of several formats it is */
    bool is_cave;        /* it may replace a cave that this run has read */
};

enum input_type {
    INPUT_CAVE,      /* in the format of caves.dat */
    INPUT_COMMENTED, /* such a cave, with comments or titles that a rewrite would drop */
    INPUT_OTHER,
    INPUT_TYPES
};

/* Notes a file that this run reads, under whatever name. "-" is standard input. */
void guard_input(const char *path, enum input_type type);
bool is_input(const char *path, enum input_type type);

/* False, after a remark, if writing that kind of file to `path` would lose something. */
bool guard_allows(const char *path, const struct file_kind *kind);

/* Whether the file at `path` can be read, and is of that kind. It makes no remark. */
bool is_of_kind(const char *path, const struct file_kind *kind);

/* Whether a write to `path` would replace anything: it is a file, and is not empty. */
bool has_contents(const char *path);

/* Whether `path` means standard output: it is "-" or NULL, or the file that the output goes to. */
bool is_standard_output(const char *path);

/* How the JSON of `cavecheck --write-as` starts. */
#define JSON_CAVE_START "{\"chambers\": ["

/* A node that every page of cavedot's has, and that tells its DOT from a cave's. */
#define PAGE_CORNER "corner_0"

#endif
