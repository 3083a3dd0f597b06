/* Marks for scripts, and for Gradescope. */
#include "common/cli/json.h"

#include <stdlib.h>

#include "cavemark/results/report.h"

enum { DIGITS = 10 };

static json_t *points_to_json(double points)
{
    return points == (double)(json_int_t)points ? json_integer((json_int_t)points)
                                                : json_real(points);
}

/* Gradescope knows nothing of skips, and would take a message for HTML unless it was told. */
static json_t *tests_to_json(const struct submission *submission, const struct scheme *scheme,
                             bool is_for_gradescope)
{
    json_t *list = json_array();
    for (int test = 0; submission->state == MARKED && test < scheme->assignment->count; test++) {
        if (!(scheme->chosen & only(test)))
            continue;
        const enum verdict verdict = submission->marks[test].verdict;
        char *message = message_for(submission, scheme, test);
        json_t *item =
            json_pack("{ss ss so so ss}", "name", scheme->assignment->tests[test].name, "status",
                      verdict_name(is_for_gradescope && verdict == VERDICT_SKIPPED ? VERDICT_FAILED
                                                                                   : verdict),
                      "score", points_to_json(points_for(submission, scheme, test)), "max_score",
                      points_to_json(scheme->points[test]),
                      is_for_gradescope ? "output" : "message", message);
        if (is_for_gradescope)
            put_member(item, "output_format", json_string("text"));
        append_item(list, item);
        free(message);
    }
    return list;
}

static void dump(FILE *out, json_t *object)
{
    json_dumpf(object, out, JSON_REAL_PRECISION(DIGITS));
    fputc('\n', out);
    json_decref(object);
}

void print_json(const struct submission *submission, const struct scheme *scheme)
{
    const struct tally tally = tally_of(submission, scheme);
    const bool is_marked = submission->state == MARKED;
    json_t *object = json_object();
    put_member(object, "folder", path_to_json(submission->folder));
    put_member(object, "score", is_marked ? points_to_json(tally.score) : json_null());
    put_member(object, "max_score", points_to_json(tally.max_score));
    put_member(object, "review", json_boolean(needs_review(submission)));
    put_member(object, "tests", tests_to_json(submission, scheme, false));
    if (is_marked) {
        put_member(object, "repeats", json_boolean(!submission->is_unpinned));
        put_member(object, "build", path_to_json(submission->build));
        put_member(object, "run", path_to_json(submission->run));
    }
    if (is_marked && needs_review(submission))
        put_member(object, "reason", json_string(submission->review));
    if (!is_marked)
        put_member(object, "cause", path_to_json(submission->cause));
    dump(stdout, object);
}

void write_gradescope(FILE *out, const void *data)
{
    const struct class *class = data;
    const struct tally tally = tally_of(class->submissions, class->scheme);
    json_t *object = json_object();
    put_member(object, "score", points_to_json(tally.score));
    const struct submission *submission = class->submissions;
    if (needs_review(submission) || submission->is_unpinned) {
        put_member(object, "output",
                   json_sprintf("%s%s%s%s",
                                needs_review(submission) ? "For a person to look at: " : "",
                                submission->review, needs_review(submission) ? ".\n" : "",
                                submission->is_unpinned ? UNPINNED_NOTE : ""));
        put_member(object, "output_format", json_string("text"));
    }
    put_member(object, "tests", tests_to_json(class->submissions, class->scheme, true));
    dump(out, object);
}

static bool is_gradescope(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    json_t *object = json_loadf(file->in, 0, NULL);
    const bool is_results = json_is_number(json_object_get(object, "score")) &&
                            json_is_array(json_object_get(object, "tests")) &&
                            !json_object_get(object, "folder");
    json_decref(object);
    return is_results;
}

const struct file_kind gradescope_kind = {"Gradescope's results", .recognises = is_gradescope};
