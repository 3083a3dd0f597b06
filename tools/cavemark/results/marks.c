#include "cavemark/results/marks.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"

void submission_free(struct submission *submission, const struct assignment *assignment)
{
    char *const texts[] = {submission->source, submission->keep,   submission->own_cave,
                           submission->cause,  submission->review, submission->build,
                           submission->run};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    for (int test = 0; submission->marks && test < assignment->count; test++) {
        free(submission->marks[test].detail);
        free(submission->marks[test].aside);
    }
    free(submission->marks);
}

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

test_set tests_not_passed(const struct submission *submission, const struct scheme *scheme)
{
    test_set tests = 0;
    for (int test = 0; test < scheme->assignment->count; test++)
        tests |= submission->marks[test].verdict != VERDICT_PASSED ? only(test) : 0;
    return tests & scheme->chosen;
}

const char *verdict_name(enum verdict verdict)
{
    return verdict == VERDICT_PASSED ? "passed" : verdict == VERDICT_FAILED ? "failed" : "skipped";
}

enum verdict verdict_called(const char *name)
{
    for (enum verdict verdict = VERDICT_PASSED; verdict <= VERDICT_SKIPPED; verdict++)
        if (strcasecmp(name, verdict_name(verdict)) == 0)
            return verdict;
    return VERDICT_NONE;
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
