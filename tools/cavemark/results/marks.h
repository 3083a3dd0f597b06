/* A submission's marks. */
#ifndef CAVEMARK_RESULTS_MARKS_H
#define CAVEMARK_RESULTS_MARKS_H

#include "cavemark/intake/work.h"
#include "cavemark/results/scheme.h"
#include "common/cli/cli.h"

struct mark {
    enum verdict verdict;
    char *detail, *aside; /* as in struct evidence */
};

/* It owns the texts that are not const. */
struct submission {
    const char *folder; /* what reports call it */

    /* How it is to be marked. Each path may be NULL. */
    const struct work *work;
    char *source;   /* where to leave its source, once that is assembled */
    char *keep;     /* where to save the games that it fails */
    char *own_cave; /* its student's, in a set */

    /* What came of that */
    enum { WAITING, MARKED, NOT_MARKED } state;
    struct mark *marks; /* one for each test, once it is marked */
    char *cause;        /* why it was not marked */
    char *review;       /* why a person should look at it, or empty, once it is marked */
    char *build, *run;  /* the commands that were used, of which the first may be empty */
    bool was_found;     /* cavemark chose those commands */
    bool is_unpinned;   /* its games do not repeat */
    bool has_lost_evidence;
};

void submission_free(struct submission *submission, const struct assignment *assignment);

struct tally {
    double score, max_score;
    int skipped; /* of the tests that have points */
};

struct tally tally_of(const struct submission *submission, const struct scheme *scheme);

/* Returns the chosen tests that a submission which is marked has failed or skipped. */
test_set tests_not_passed(const struct submission *submission, const struct scheme *scheme);

static inline bool needs_review(const struct submission *submission)
{
    return submission->state == NOT_MARKED || (submission->state == MARKED && *submission->review);
}

#define UNPINNED_NOTE                                                                         \
    "Its games could not be made to repeat, so a fault that shows by chance may not show in " \
    "another run."

double points_for(const struct submission *submission, const struct scheme *scheme, int test);

const char *verdict_name(enum verdict verdict);

/* Returns the verdict with that name, in any letter case, or VERDICT_NONE. */
enum verdict verdict_called(const char *name);

/* What `review` says of these cases */
#define SKIPS_NOTE " tests were skipped"
#define PARTLY_MARKED "some tests not marked"
#define NOT_MARKED_NOTE "not marked"
#define EARLIER_SCORE_NOTE "the score is an earlier run's"

/* Returns the test's rule and then any detail, with no line end after it. The caller frees it. */
char *message_for(const struct submission *submission, const struct scheme *scheme, int test);

#endif
