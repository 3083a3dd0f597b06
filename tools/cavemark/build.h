/* Building a submission, and finding its game if no command says how to start that.
 *
 * A Makefile comes first, and then each main function in the source. Where there are several
 * programs, the game is the one that passes the assignment's first test. If two do, the marker does
 * not choose. */
#ifndef CAVEMARK_BUILD_H
#define CAVEMARK_BUILD_H

#include "cavemark/harness/test_workers.h"
#include "cavemark/run/setup_fault.h"
#include "marking_job.h"

/* It owns its texts. */
struct build {
    const struct marking_job *job;
    const char *source;
    int number;             /* of builds so far, each of which has a new `place` */
    char *place, *folder;   /* a scratch folder, and the built copy within it */
    char *command, *run;    /* the first is NULL if there is nothing to build */
    struct attempt attempt; /* of `command` */
    bool is_built;
    char *doubt; /* what a person should know of how the game was chosen, or NULL */
};

/* Only a worker may call it, which gives up if there is no one game. A build that fails is
 * returned like any other. */
struct build build_game(const struct marking_job *job, const char *source);
void build_free(struct build *build);

/* Returns how to play `run` in that build, with one test worker. */
struct test_workers workers_for(const struct build *build, const char *run);

struct marking *start_marking(const struct marking_job *job);

#endif
