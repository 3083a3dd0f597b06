/* The programs in a submission, with the commands that build and run each. */
#ifndef CAVEMARK_INTAKE_FOUND_PROGRAMS_H
#define CAVEMARK_INTAKE_FOUND_PROGRAMS_H

#include "cavemark/intake/sources.h"

/* It owns its texts. */
struct found_program {
    char *name;        /* the file that it starts in */
    char *build, *run; /* for sh; there may be no build */
    bool is_unlikely;  /* it is named as a test, or is a module that another program imports */
};

/* All zeros is an empty list. */
struct found_programs {
    struct found_program *items;
    int count, capacity;
};

/* Returns the command for the Makefile at the top, for the caller to free; or NULL. */
char *make_command(const struct source_files *sources);

/* Each lists programs, with the unlikely ones last. programs_in_source() gives one for each main
 * function, and programs_built() one for each executable in `built` that `source` lacks. */
struct found_programs programs_in_source(const struct source_files *sources);
struct found_programs programs_built(const char *source, const char *built, const char *build);

void found_programs_free(struct found_programs *programs);

#endif
