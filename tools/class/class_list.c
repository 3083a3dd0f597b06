#include "class/class_list.h"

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

/* Members go by their very folders, since a set made on Linux may have two with one key. */
static int find_duplicate(struct students *students, const struct student *student)
{
    char *key = student->member == NOBODY ? folder_key(student->id) : NULL;
    const char *taken = key ? key : student->folder;
    const int known = students->taken.count,
              number = table_add(&students->taken, taken, strlen(taken));
    free(key);
    cli_need_memory(number >= 0);
    if (number < known)
        return students->owners[number];
    students->owners =
        cli_need(array_grow(students->owners, &students->owner_capacity, known + 1, sizeof(int)));
    students->owners[number] = students->count;
    return NOBODY;
}

void students_add(struct students *students, const struct members *members, const char *id,
                  const char *name, const char *section, int line)
{
    struct student student = {without_tabs(id), without_tabs(name), without_tabs(section), line,
                              .member = members_find(members, id)};
    student.folder = student.member == NOBODY
                         ? folder_for(id)
                         : cli_need(strdup(table_key(&members->folders, student.member)));
    student.duplicate_of = find_duplicate(students, &student);
    students->items = cli_need(array_grow(students->items, &students->capacity, students->count + 1,
                                          sizeof *students->items));
    students->items[students->count++] = student;
}

bool are_mostly_members(const struct students *students, const struct members *members)
{
    int listed = 0, known = 0;
    for (int i = 0; i < members->folders.count; i++)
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

enum exit_status students_check(const struct students *students, const char *path)
{
    enum exit_status status = students->count ? EXIT_DONE : EXIT_FAULT;
    if (students->count == 0)
        cli_remark("%s: the roster has no students", path);
    for (const struct student *student = students->items;
         student && student < students->items + students->count; student++)
        if (!check_student(students, student, path))
            status = EXIT_FAULT;
        else if (windows_reserves(student->folder))
            cli_remark("%s:%d: warning: Windows reserves the name '%s', so that folder cannot be "
                       "copied there",
                       path, student->line, student->folder);
    return status;
}

void students_free(struct students *students)
{
    for (int i = 0; i < students->count; i++) {
        free(students->items[i].id);
        free(students->items[i].name);
        free(students->items[i].section);
        free(students->items[i].folder);
    }
    free(students->items);
    free(students->owners);
    table_free(&students->taken);
    *students = (struct students){0};
}
