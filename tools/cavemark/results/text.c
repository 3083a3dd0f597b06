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

static void write_failure(FILE *out, const struct submission *submission,
                          const struct scheme *scheme, int test)
{
    char *message = message_for(submission, scheme, test);
    fprintf(out, "  %s: %s\n", scheme->assignment->tests[test].name,
            verdict_name(submission->marks[test].verdict));
    FOR_EACH_LINE (line, message)
        fprintf(out, "    %.*s\n", (int)line.length, line.start);
    free(message);
}

/* Writes one line for the tests that were skipped for this `cause`, and returns them. */
static test_set write_skips(FILE *out, const struct submission *submission,
                            const struct scheme *scheme, const char *cause)
{
    test_set skipped = 0;
    for (int test = 0; test < scheme->assignment->count; test++)
        if (has_verdict(submission, scheme, test, VERDICT_SKIPPED) &&
            strcmp(submission->marks[test].detail, cause) == 0)
            skipped |= only(test);
    const bool names_them = count_members(skipped) <= MOST_NAMED;
    if (names_them)
        fprintf(out, "  skipped, because %s:", cause);
    else
        fprintf(out, "  %d tests were skipped, because %s", count_members(skipped), cause);
    for (int test = 0; names_them && test < scheme->assignment->count; test++)
        if (skipped & only(test))
            fprintf(out, " %s", scheme->assignment->tests[test].name);
    fputc('\n', out);
    return skipped;
}

void write_failures(FILE *out, const struct submission *submission, const struct scheme *scheme)
{
    if (submission->is_unpinned)
        fputs("  " UNPINNED_NOTE "\n", out);
    test_set printed = 0;
    for (int test = 0; test < scheme->assignment->count; test++) {
        const bool is_skipped = has_verdict(submission, scheme, test, VERDICT_SKIPPED);
        const char *detail = submission->marks[test].detail;
        if (has_verdict(submission, scheme, test, VERDICT_FAILED) ||
            (is_skipped && strchr(detail, '\n')))
            write_failure(out, submission, scheme, test);
        else if (is_skipped && !(printed & only(test)))
            printed |= write_skips(out, submission, scheme, detail);
    }
}

void write_commands_used(FILE *out, const struct submission *submission)
{
    if (*submission->build) {
        cli_print_escaped(out, "  built with: %s", submission->build);
        fputc('\n', out);
    }
    cli_print_escaped(out, "  run with: %s", submission->run);
    fputc('\n', out);
}

void print_score(const struct submission *submission, const struct scheme *scheme)
{
    const struct tally tally = tally_of(submission, scheme);
    cli_print_escaped(stdout, "%s: ", submission->folder);
    if (submission->state == MARKED)
        printf("%.10g of %.10g%s%s\n", tally.score, tally.max_score,
               needs_review(submission) ? "; for a person to look at: " : "", submission->review);
    else
        puts("not marked");
}

void print_text(const struct submission *submission, const struct scheme *scheme)
{
    print_score(submission, scheme);
    if (submission->state != MARKED)
        return;
    if (submission->was_found)
        write_commands_used(stdout, submission);
    write_failures(stdout, submission, scheme);
    if (scheme->assignment->unseen)
        printf("  No test can see these, so they are the teacher's to read: %s.\n",
               scheme->assignment->unseen);
}
