/* Marks for people. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cavemark/results/report.h"

enum { MOST_NAMED = 8 };

static bool has_verdict(const struct submission *submission, const struct scheme *scheme, int test,
                        enum verdict verdict)
{
    return scheme->chosen & only(test) && submission->marks[test].verdict == verdict;
}

static void print_failure(const struct submission *submission, const struct scheme *scheme,
                          int test)
{
    char *message = message_for(submission, scheme, test);
    printf("  %s: %s\n", scheme->assignment->tests[test].name,
           verdict_name(submission->marks[test].verdict));
    FOR_EACH_LINE (line, message)
        printf("    %.*s\n", (int)line.length, line.start);
    free(message);
}

/* Prints one line for the tests that were skipped for this `cause`, and returns them. */
static test_set print_skips(const struct submission *submission, const struct scheme *scheme,
                            const char *cause)
{
    test_set skipped = 0;
    for (int test = 0; test < scheme->assignment->count; test++)
        if (has_verdict(submission, scheme, test, VERDICT_SKIPPED) &&
            strcmp(submission->marks[test].detail, cause) == 0)
            skipped |= only(test);
    const bool names_them = count_members(skipped) <= MOST_NAMED;
    if (names_them)
        printf("  skipped, because %s:", cause);
    else
        printf("  %d tests were skipped, because %s", count_members(skipped), cause);
    for (int test = 0; names_them && test < scheme->assignment->count; test++)
        if (skipped & only(test))
            printf(" %s", scheme->assignment->tests[test].name);
    putchar('\n');
    return skipped;
}

void print_text(const struct submission *submission, const struct scheme *scheme)
{
    const struct tally tally = tally_of(submission, scheme);
    cli_print_escaped(stdout, "%s: ", submission->folder);
    if (submission->state != MARKED) {
        puts("not marked");
        return;
    }
    printf("%.10g of %.10g", tally.score, tally.max_score);
    if (needs_review(submission))
        printf("; for a person to look at: %s", submission->review);
    putchar('\n');
    if (submission->is_unpinned)
        puts("  " UNPINNED_NOTE);
    test_set printed = 0;
    for (int test = 0; test < scheme->assignment->count; test++) {
        const bool is_skipped = has_verdict(submission, scheme, test, VERDICT_SKIPPED);
        const char *detail = submission->marks[test].detail;
        if (has_verdict(submission, scheme, test, VERDICT_FAILED) ||
            (is_skipped && strchr(detail, '\n')))
            print_failure(submission, scheme, test);
        else if (is_skipped && !(printed & only(test)))
            printed |= print_skips(submission, scheme, detail);
    }
}
