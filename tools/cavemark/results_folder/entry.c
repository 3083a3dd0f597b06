#include "cavemark/results_folder/entry.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/harness/review.h"
#include "class/systems/upload.h"
#include "common/cli/buffer.h"

void entry_free(struct entry *entry, const struct assignment *assignment)
{
    char *const texts[] = {entry->folder,     entry->digest,          entry->override,
                           entry->last_score, entry->feedback_digest, entry->review};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    list_free(&entry->seen);
    list_free(&entry->keys);
    list_free(&entry->scores);
    list_free(&entry->uploads);
    origin_free(&entry->origin);
    submission_free(&entry->submission, assignment);
}

test_set tests_marked(const struct entry *entry, const struct assignment *assignment)
{
    test_set tests = 0;
    for (int test = 0; has_score(entry) && test < assignment->count; test++)
        tests |= entry->submission.marks[test].verdict != VERDICT_NONE ? only(test) : 0;
    return tests;
}

/* The skips are counted afresh, since --only or new weights may have changed which of them matter.
 */
static char *review_for(const struct entry *entry, const struct scheme *scheme)
{
    const struct submission *work = &entry->submission;
    struct list reasons = {0};
    if (entry->doubt)
        list_add(&reasons, text_format("it is given to nobody, since %s", entry->doubt), 0);
    if (has_text(work->review))
        list_add(&reasons, strdup(work->review), 0);
    else if (entry->tally.skipped >= MANY_SKIPS)
        list_add(&reasons, text_format("%d" SKIPS_NOTE, entry->tally.skipped), 0);
    if (has_score(entry) && tests_with_points(scheme) & ~entry->scheme.chosen)
        list_add(&reasons, strdup(PARTLY_MARKED), 0);
    if (work->cause)
        list_add(&reasons,
                 text_format(NOT_MARKED_NOTE ": %s%s", work->cause,
                             has_score(entry) ? "; " EARLIER_SCORE_NOTE : ""),
                 0);
    char *review = list_join(&reasons, "; ");
    list_free(&reasons);
    return review;
}

void settle_entry(struct entry *entry, const struct scheme *scheme)
{
    entry->scheme = *scheme;
    if (has_score(entry))
        entry->scheme.chosen = tests_marked(entry, scheme->assignment);
    entry->tally = tally_of(&entry->submission, &entry->scheme);
    free(entry->review);
    entry->review = review_for(entry, scheme);
}

bool find_mark(const struct entry *entry, double *mark)
{
    *mark = entry->tally.score;
    return entry->override ? read_mark(entry->override, mark)
                           : has_score(entry) && !is_waiting(entry);
}

char *title_of(const struct entry *entry)
{
    if (!entry->student)
        return cli_need(strdup(entry->origin.label));
    struct buffer title;
    put_student(buffer_open(&title), entry->student);
    return buffer_close(&title);
}

struct number_text points_text(double points)
{
    struct number_text number;
    snprintf(number.text, sizeof number.text, "%.10g", points);
    return number;
}
