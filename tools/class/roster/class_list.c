#include "class/roster/class_list.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "class/folder_name.h"

static char *without_tabs(const char *text)
{
    char *copy = text ? cli_need(strdup(text)) : NULL;
    for (char *tab = copy; tab && (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    return copy;
}

void class_list_add(struct students *students, const struct students *members, const char *id,
                    const char *name, const char *section, int line)
{
    const int member = students_find(members, id);
    char *folder =
        member == NOBODY ? folder_for(id) : cli_need(strdup(members->items[member].folder));
    students_add(students,
                 (struct student){without_tabs(id), without_tabs(name), without_tabs(section),
                                  folder, .line = line, .member = member});
}

bool are_mostly_members(const struct students *students, const struct students *members)
{
    int listed = 0, known = 0;
    for (int i = 0; i < members->count; i++)
        listed += members->items[i].listing == LISTED;
    for (int i = 0; i < students->count; i++)
        known += students->items[i].member != NOBODY;
    return 2 * known >= min_int(listed, students->count);
}

static bool check_student(const struct students *students, const struct student *student,
                          const char *path)
{
    if (!*student->id)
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
