/* One row of a folder of results: a student, or a piece of work that is nobody's. */
#ifndef CAVEMARK_RESULTS_FOLDER_ENTRY_H
#define CAVEMARK_RESULTS_FOLDER_ENTRY_H

#include "cavemark/results/marks.h"
#include "class/student.h"

/* The names in an entry's own folder */
#define SOURCE_FOLDER "source"
#define FAILURES_FOLDER "failures"
#define EARLIER_FOLDER "earlier"
#define WORK_FILE "work.json"
#define FEEDBACK_FILE "feedback.txt"

/* It owns its texts, of which each may be NULL unless it is said to be there. */
struct entry {
    char *folder;                  /* from the top of the results; always there */
    const struct student *student; /* or NULL */
    int row;                       /* the student's in the roster, or NOBODY */

    /* What its work.json keeps */
    bool has_work;
    struct origin origin;
    struct submission submission; /* with both marks and a cause, the marks are an earlier run's */
    char *digest;     /* of the work as it was handed in; empty if that could not be stored */
    struct list seen; /* the digest and the attempt of each version that it has had */
    bool is_by_hand;  /* it came from no download, and --student said whose it is */
    struct list keys; /* by which later work is known to be this entry's */

    /* What results.json keeps */
    char *override;
    struct list scores, uploads; /* every value that marks.csv and upload.csv have had for it */
    char *last_score;            /* as in "45 of 47" */
    char *feedback_digest;

    /* For this run */
    const char *doubt; /* why it is nobody's, if there is a roster */
    int heir;          /* the entry that has been given its work, or NOBODY */
    bool is_marked_now;
    bool has_inherited; /* its override, which its own row does not have yet */

    /* What settle_entry() works out */
    struct scheme scheme; /* whose chosen tests are those that it is scored on */
    struct tally tally;
    char *review; /* which is then there, though it may be empty */
};

void entry_free(struct entry *entry, const struct assignment *assignment);

test_set tests_marked(const struct entry *entry, const struct assignment *assignment);

/* The chosen tests of `scheme` are those that anyone in the class has been marked on. */
void settle_entry(struct entry *entry, const struct scheme *scheme);

static inline bool has_score(const struct entry *entry)
{
    return entry->submission.marks;
}

static inline bool has_left(const struct entry *entry)
{
    return entry->student && entry->student->listing != LISTED;
}

/* The rest are for an entry that is settled. */

/* Whether a person must give it a mark. */
static inline bool is_waiting(const struct entry *entry)
{
    return *entry->review && !entry->override;
}

/* Finds the override or else the score. False if it has neither, or is waiting. */
bool find_mark(const struct entry *entry, double *mark);

/* Returns "dyew (Di Yew)", or what a download calls the work. The caller frees it. */
char *title_of(const struct entry *entry);

struct number_text {
    char text[32];
};

struct number_text points_text(double points);

#endif
