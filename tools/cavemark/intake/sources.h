/* The source files of a submission, and what can be told from their text. */
#ifndef CAVEMARK_INTAKE_SOURCES_H
#define CAVEMARK_INTAKE_SOURCES_H

#include "cavemark/intake/handed_in.h"
#include "common/cli/lookup.h"

enum { MAX_SOURCES = 1000 };

/* It owns its texts. */
struct source_file {
    char *path; /* from the top of the submission */
    enum language language;
    char *text;
    char
        *home; /* its folder or, in Java, the one that its package starts from; with a last slash */
    char *start; /* what starts it: its path, or in Java its class; or NULL if nothing does */
    bool is_test;
};

struct source_files {
    struct source_file *items;
    int count;
    struct lookup used; /* the names that are included or imported, by a file that is no test */
};

#define FOR_EACH_SOURCE(one, sources)                        \
    for (const struct source_file *(one) = (sources)->items; \
         (one) < (sources)->items + (sources)->count; (one)++)

/* Only a worker may call it, which gives up if there are too many. */
struct source_files sources_read(const char *folder);
void sources_free(struct source_files *sources);

/* Whether another file includes or imports this one. */
bool is_used(const struct source_files *sources, const struct source_file *source);

/* Whether a Python file is part of a package whose folder is the first on its path. */
bool is_in_python_package(const struct source_files *sources, const struct source_file *source);

/* Whether a name suggests a test, as test_cave.c and CaveTest.java do, but not latest.c. */
bool is_named_as_test(const char *path);

#endif
