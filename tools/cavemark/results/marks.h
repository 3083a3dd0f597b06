/* A submission's marks. */
#ifndef CAVEMARK_RESULTS_MARKS_H
#define CAVEMARK_RESULTS_MARKS_H

#include "cavemark/results/scheme.h"
#include "class/student.h"
#include "common/cli/cli.h"

struct mark {
    enum verdict verdict;
    char *detail; /* as in struct evidence */
};

struct submission {
    const char *folder;     /* as it was typed */
    struct student student; /* whose `folder` names the student's folder under --keep */
    enum { WAITING, MARKED, NOT_MARKED } state;
    struct mark *marks; /* one for each test, once it is marked */
    char *cause;        /* why it was not marked */
    char *review;       /* why a person should look at it, or empty, once it is marked */
    bool is_unpinned;   /* its games do not repeat */
    bool has_lost_evidence;
};

struct tally {
    double score, max_score;
    int skipped; /* of the tests that have points */
};

struct tally tally_of(const struct submission *submission, const struct scheme *scheme);

static inline bool needs_review(const struct submission *submission)
{
    return submission->state == NOT_MARKED || (submission->state == MARKED && *submission->review);
}

#define UNPINNED_NOTE                                                                         \
    "Its games could not be made to repeat, so a fault that shows by chance may not show in " \
    "another run."

double points_for(const struct submission *submission, const struct scheme *scheme, int test);

const char *verdict_name(enum verdict verdict);

/* Returns the test's rule and then any detail, with no line end after it. The caller frees it. */
char *message_for(const struct submission *submission, const struct scheme *scheme, int test);

#endif
