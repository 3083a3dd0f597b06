#include "cavemark/results/marks.h"

#include <string.h>

#include "base/text.h"

double points_for(const struct submission *submission, const struct scheme *scheme, int test)
{
    return submission->marks[test].verdict == VERDICT_PASSED ? scheme->points[test] : 0;
}

struct tally tally_of(const struct submission *submission, const struct scheme *scheme)
{
    struct tally tally = {0};
    for (int test = 0; test < scheme->assignment->count; test++) {
        if (!(scheme->chosen & only(test)))
            continue;
        tally.max_score += scheme->points[test];
        if (submission->state != MARKED)
            continue;
        tally.score += points_for(submission, scheme, test);
        tally.skipped +=
            submission->marks[test].verdict == VERDICT_SKIPPED && scheme->points[test] > 0;
    }
    return tally;
}

const char *verdict_name(enum verdict verdict)
{
    return verdict == VERDICT_PASSED ? "passed" : verdict == VERDICT_FAILED ? "failed" : "skipped";
}

char *message_for(const struct submission *submission, const struct scheme *scheme, int test)
{
    const struct mark *mark = &submission->marks[test];
    const char *detail = mark->detail;
    char *message = cli_need(
        text_format("%s%s\n%s%s", scheme->assignment->tests[test].is_advisory ? "Advisory: " : "",
                    scheme->assignment->tests[test].rule,
                    mark->verdict == VERDICT_SKIPPED ? "Not tried, because " : "", detail));
    char *last = message + strlen(message) - 1;
    if (*last == '\n')
        *last = '\0';
    return message;
}
