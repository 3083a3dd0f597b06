/* Telling a fault of the teacher's set-up from a student's, once a build or a game has failed.
 *
 * It is the set-up's if the disk is full, if the output complains of a compiler, an interpreter or
 * a program of the teacher's command, or if that command uses something which the sandbox
 * withholds. A wrapper that cannot start may say anything, so it is tried in an empty folder too:
 * if it fails there in the same words, and they name no file of the student's, the student had no
 * part in it. A student who imitates any of this gets no mark, and a person's attention. */
#ifndef CAVEMARK_RUN_SETUP_FAULT_H
#define CAVEMARK_RUN_SETUP_FAULT_H

#include "cavemark/run/process.h"

/* One run of a command. */
struct attempt {
    const char *command, *folder;
    const char *typed; /* at its terminal, or NULL for a command with no input */
    struct limits limits;

    /* What came of it */
    struct process process; /* which has been stopped */
    char *output;           /* as a terminal would show it; the caller frees it */
};

/* Runs the command to its end, or until it has read what is typed. Returns whether it exited with
 * status 0. */
bool attempt_run(struct attempt *attempt);

/* Each makes the calling worker give up, with the cause, if the fault is the set-up's.
 * blame_setup_for_output() judges only what was written, and so suits a build that went well but
 * made nothing. `spare` is a path for a new folder. */
void blame_setup_for_output(const struct attempt *attempt);
void blame_setup_for_failure(const struct attempt *attempt, const char *spare);

#endif
