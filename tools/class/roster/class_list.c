#include "class/roster/class_list.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"

static void drop_tabs(char *text)
{
    while (text && (text = strchr(text, '\t')) != NULL)
        *text = ' ';
}

void class_list_add(struct students *students, struct student student)
{
    drop_tabs(student.id);
    drop_tabs(student.name);
    drop_tabs(student.section);
    student.member = NOBODY;
    students_add(students, student);
}

bool is_most_of_class(int known, int count, const struct students *members)
{
    int listed = 0;
    FOR_EACH_STUDENT (member, members)
        listed += member->listing == LISTED;
    return 2 * known >= min_int(listed, count);
}

static void replace(char **text, const char *with)
{
    free(*text);
    *text = cli_need(strdup(with));
}

static void settle_member(struct student *student, const struct student *member,
                          enum id_policy policy)
{
    student->folder = cli_need(strdup(member->folder));
    if (member->id &&
        (policy == IDS_OF_MEMBERS || !*student->id || has_lost_zeros(student->id, member->id)))
        replace(&student->id, member->id);
    if (!student->name && member->name)
        replace(&student->name, member->name);
    if (!student->section && member->section)
        replace(&student->section, member->section);
    ids_inherit(&student->ids, &member->ids);
}

/* A newcomer may have the ID that a member once had, whose folder is then followed by a number. */
static void settle_newcomer(struct student *student, const struct students *members,
                            enum id_policy policy)
{
    if (!*student->id && policy != IDS_AS_GIVEN && student->ids.count > 0)
        replace(&student->id, id_value(student->ids.items[0]));
    char *own = folder_for(student->id);
    replace(&student->folder, own);
    for (int number = 2; *own && students_find(members, student->folder) != NOBODY; number++) {
        free(student->folder);
        student->folder = cli_need(text_format("%s-%d", own, number));
    }
    free(own);
}

void class_list_settle(struct students *students, const struct students *members,
                       enum id_policy policy)
{
    struct students settled = {0};
    FOR_EACH_STUDENT (student, students) {
        if (student->member == NOBODY)
            settle_newcomer(student, members, policy);
        else
            settle_member(student, &members->items[student->member], policy);
        students_add(&settled, *student);
    }
    students->count = 0; /* since their texts have been taken over */
    students_free(students);
    *students = settled;
}

static bool check_student(const struct students *students, const struct student *student,
                          const char *path)
{
    if (is_rounded(student->id) && student->member == NOBODY)
        cli_remark("%s:%d: '%s' is a number that a spreadsheet has rounded; export it again, and "
                   "do not save it there",
                   path, student->line, student->id);
    else if (!*student->id && student->member == NOBODY)
        cli_remark("%s:%d: %s has no ID; fill it in, or take that row out until there is one", path,
                   student->line, student->name && *student->name ? student->name : "this student");
    else if (!*student->folder || strlen(student->folder) > NAME_MAX)
        cli_remark("%s:%d: '%s' %s", path, student->line, student->id,
                   *student->folder ? "is too long to name a folder"
                                    : "has no letter or digit to name a folder with");
    else if (student->duplicate_of != NOBODY)
        cli_remark(
            "%s: line %d, '%s', and line %d, '%s', would share the folder %s; tell them apart",
            path, students->items[student->duplicate_of].line,
            students->items[student->duplicate_of].id, student->line, student->id, student->folder);
    else
        return true;
    return false;
}

enum exit_status class_list_check(const struct students *students, const char *path)
{
    enum exit_status status = students->count ? EXIT_DONE : EXIT_FAULT;
    if (students->count == 0)
        cli_remark("%s: the roster has no students", path);
    FOR_EACH_STUDENT (student, students)
        if (!check_student(students, student, path))
            status = EXIT_FAULT;
        else if (windows_reserves(student->folder))
            cli_remark("%s:%d: warning: Windows reserves the name '%s', so that folder cannot be "
                       "copied there",
                       path, student->line, student->folder);
    return status;
}
