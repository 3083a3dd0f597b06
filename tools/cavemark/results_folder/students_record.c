#include "cavemark/results_folder/students_record.h"

#include <stdlib.h>

#include "class/folder_name.h"
#include "class/roster/roster.h"

static struct students students_from(const json_t *array)
{
    struct students students = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        struct student student = {text_member(item, "id"),
                                  text_member(item, "name"),
                                  text_member(item, "section"),
                                  list_member(item, "ids"),
                                  text_member(item, "folder"),
                                  .listing = json_is_true(json_object_get(item, "left")) ? DROPPED
                                                                                         : LISTED};
        if (student.id && student.folder && could_be_a_folder(student.folder))
            students_add(&students, student);
        else
            student_free(&student);
    }
    return students;
}

static json_t *students_to_json(const struct students *students)
{
    json_t *array = json_array();
    FOR_EACH_STUDENT (student, students)
        append_item(
            array, json_pack("{so so so so so sb}", "id", text_to_json(student->id), "name",
                             text_to_json(student->name), "section", text_to_json(student->section),
                             "ids", list_to_json(&student->ids), "folder",
                             text_to_json(student->folder), "left", student->listing != LISTED));
    return array;
}

/* Moves the members who are not on the roster to its end. False, after a remark, if that would be
 * all of them. A class of only one or two may really all have left. */
static bool add_leavers(struct students *students, struct students *members, const char *path)
{
    int staying = 0;
    FOR_EACH_STUDENT (student, students)
        if (student->member != NOBODY) {
            members->items[student->member].stays = true;
            staying++;
        }
    if (staying == 0 && members->count > 2) {
        cli_remark(
            "%s has none of the students in these results; give each class a folder of its own",
            path);
        return false;
    }
    FOR_EACH_STUDENT (member, members)
        if (!member->stays) {
            member->listing = DROPPED;
            students_add(students, *member);
            *member = (struct student){0};
        }
    return true;
}

enum exit_status load_students(json_t *state, struct roster_request request, struct roster *roster)
{
    const bool is_given = request.path;
    request.text = is_given ? NULL : json_string_value(json_object_get(state, "roster"));
    if (!is_given && !request.text)
        return EXIT_DONE;
    struct students members = students_from(json_object_get(state, "students"));
    request.path = is_given ? request.path : "the last roster";
    request.members = &members;
    request.is_for_marks = request.may_go_by_participants = true;
    cli_be_quiet(!is_given);
    const bool is_read = roster_make(roster, &request) == EXIT_DONE &&
                         add_leavers(&roster->students, &members, request.path);
    cli_be_quiet(false);
    students_free(&members);
    if (!is_read)
        return EXIT_TROUBLE;
    put_member(state, "roster", json_string(roster->text));
    put_member(state, "students", students_to_json(&roster->students));
    return EXIT_DONE;
}
