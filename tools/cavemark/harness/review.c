#include "cavemark/harness/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/files/list.h"

/* Returns one of the tests that were skipped for the commonest reason, and sets *most to their
 * count. */
static int typical_skip(const struct marking *marking, test_set skipped, int *most)
{
    int typical = 0;
    for (int test = 0; test < marking->assignment->count; test++) {
        int alike = 0;
        for (int other = 0; skipped & only(test) && other < marking->assignment->count; other++)
            alike += skipped & only(other) && strcmp(marking->results[test].evidence.detail,
                                                     marking->results[other].evidence.detail) == 0;
        if (alike > *most) {
            typical = test;
            *most = alike;
        }
    }
    return typical;
}

static char *explain_skips(const struct marking *marking, test_set skipped)
{
    int alike = 0;
    const struct test_result *result = &marking->results[typical_skip(marking, skipped, &alike)];
    const int root = first_not_passed(marking, result->evidence.blocker);
    const char *why = result->was_derailed ? "their games went wrong" : result->evidence.detail;
    const char *seen = result->was_derailed ? result->evidence.summary
                       : root >= 0          ? marking->results[root].evidence.summary
                                            : "";
    return text_format("%d tests were skipped, %sbecause %s%s%s", count_members(skipped),
                       alike < count_members(skipped) ? "mainly " : "", why, *seen ? ": " : "",
                       seen);
}

char *review_of(const struct marking *marking, test_set scored, const char *doubt)
{
    const struct test_result *first = &marking->results[0];
    const test_set skipped = tests_with(marking, VERDICT_SKIPPED) & scored;
    const bool has_failed_first = first->verdict == VERDICT_FAILED;
    struct list reasons = {0};
    if (doubt)
        list_add(&reasons, strdup(doubt), 0);
    if (marking->is_borrowed)
        list_add(&reasons, strdup("it starts the toolkit's own game, wumpus"), 0);
    if (has_failed_first)
        list_add(&reasons, strdup(first->evidence.summary), 0);
    if (count_members(skipped) >= MANY_SKIPS && (!has_failed_first || first->is_worked_round))
        list_add(&reasons, explain_skips(marking, skipped), 0);
    char *joined = list_join(&reasons, "; "), *review = cli_need(text_escaped(joined));
    list_free(&reasons);
    free(joined);
    return review;
}
