#include "cavemark/results_folder/work_record.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static json_t *origin_to_json(const struct origin *origin)
{
    return json_pack("{ss ss ss ss ss ss sI sb}", "system", system_names[origin->system], "label",
                     origin->label, "key", origin->key, "name", origin->name, "login",
                     origin->login, "reply_to", origin->reply_to, "attempt",
                     (json_int_t)origin->attempt, "late", origin->is_late);
}

static char *text_or_empty(const json_t *object, const char *key)
{
    char *text = text_member(object, key);
    return text ? text : cli_need(strdup(""));
}

static struct origin origin_from(const json_t *object)
{
    const char *name = json_string_value(json_object_get(object, "system"));
    enum system system = SYSTEM_COUNT - 1;
    while (system > NO_SYSTEM && !(name && strcmp(name, system_names[system]) == 0))
        system--;
    return (struct origin){system,
                           text_or_empty(object, "label"),
                           text_or_empty(object, "key"),
                           text_or_empty(object, "name"),
                           text_or_empty(object, "login"),
                           text_or_empty(object, "reply_to"),
                           json_integer_value(json_object_get(object, "attempt")),
                           json_is_true(json_object_get(object, "late"))};
}

static json_t *marks_to_json(const struct mark marks[], const struct assignment *assignment)
{
    json_t *tests = json_object();
    for (int test = 0; test < assignment->count; test++) {
        if (marks[test].verdict == VERDICT_NONE)
            continue;
        json_t *mark = json_pack("{ss}", "status", verdict_name(marks[test].verdict));
        if (*marks[test].detail)
            put_member(mark, "detail", text_to_json(marks[test].detail));
        if (*marks[test].aside)
            put_member(mark, "aside", text_to_json(marks[test].aside));
        put_member(tests, assignment->tests[test].name, mark);
    }
    return tests;
}

static struct mark *marks_from(const json_t *tests, const struct assignment *assignment)
{
    struct mark *marks = cli_need(array_new(assignment->count, sizeof *marks));
    for (int test = 0; test < assignment->count; test++) {
        const json_t *mark = json_object_get(tests, assignment->tests[test].name);
        const char *status = json_string_value(json_object_get(mark, "status"));
        marks[test] = (struct mark){verdict_called(status ? status : ""),
                                    text_or_empty(mark, "detail"), text_or_empty(mark, "aside")};
    }
    return marks;
}

json_t *work_to_json(const struct entry *entry, const struct assignment *assignment)
{
    const struct submission *work = &entry->submission;
    json_t *record = json_file_new();
    put_member(record, "student", text_to_json(entry->student ? entry->student->id : NULL));
    put_member(record, "origin", origin_to_json(&entry->origin));
    put_member(record, "digest", text_to_json(entry->digest));
    put_member(record, "seen", list_to_json(&entry->seen));
    put_member(record, "keys", list_to_json(&entry->keys));
    put_member(record, "by_hand", json_boolean(entry->is_by_hand));
    put_member(record, "cause", text_to_json(work->cause));
    if (!has_score(entry))
        return record;
    put_member(record, "build", text_to_json(work->build));
    put_member(record, "run", text_to_json(work->run));
    put_member(record, "review", text_to_json(work->review));
    put_member(record, "repeats", json_boolean(!work->is_unpinned));
    put_member(record, "tests", marks_to_json(work->marks, assignment));
    return record;
}

void work_from_json(struct entry *entry, const json_t *record, const struct assignment *assignment)
{
    const json_t *tests = json_object_get(record, "tests");
    origin_free(&entry->origin);
    submission_free(&entry->submission, assignment);
    list_free(&entry->seen);
    list_free(&entry->keys);
    free(entry->digest);
    entry->has_work = true;
    entry->origin = origin_from(json_object_get(record, "origin"));
    entry->digest = text_or_empty(record, "digest");
    entry->seen = list_member(record, "seen");
    entry->is_by_hand = json_is_true(json_object_get(record, "by_hand"));
    entry->keys = list_member(record, "keys");
    entry->submission =
        (struct submission){.state = tests ? MARKED : NOT_MARKED,
                            .marks = tests ? marks_from(tests, assignment) : NULL,
                            .cause = text_member(record, "cause"),
                            .review = text_or_empty(record, "review"),
                            .build = text_or_empty(record, "build"),
                            .run = text_or_empty(record, "run"),
                            .is_unpinned = json_is_false(json_object_get(record, "repeats"))};
}

bool is_record_owned(const json_t *record)
{
    return json_is_string(json_object_get(record, "student"));
}
