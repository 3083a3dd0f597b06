#include "changes.h"

#include <stdlib.h>

#include "base/text.h"
#include "common/cli/short_list.h"

static void add_student(struct short_list *list, const struct student *student)
{
    FILE *out = short_list_next(list);
    if (out)
        put_student(out, student);
}

static void tell(struct short_list *list, const char *one, const char *many, const char *path)
{
    char *students = short_list_close(list);
    if (students)
        cli_note("%s %s%s", students, plural(list->count, one, many), path);
    free(students);
}

static void name_those_known_again(const struct students *students)
{
    enum { MAX_NAMED = 10 };
    int count = 0;
    FOR_EACH_STUDENT (student, students) {
        if (!student->known_by || count++ >= MAX_NAMED)
            continue;
        struct buffer who;
        put_student(buffer_open(&who), student);
        cli_note("%s is known again by %s, and keeps the cave in %s", buffer_close(&who),
                 student->known_by, student->folder);
        free(who.text);
    }
    if (count > MAX_NAMED)
        cli_note("%d more %s known again, and %s", count - MAX_NAMED,
                 plural(count - MAX_NAMED, "is", "are"),
                 plural(count - MAX_NAMED, "keeps their cave", "keep their caves"));
}

/* In a first run everybody is new, and the count of caves says so. */
void name_changes(const struct set *set, const struct students *students)
{
    struct short_list joined = {0}, left = {0}, returned = {0};
    FOR_EACH_STUDENT (student, students)
        if (student->member == NOBODY && set->students.count > 0)
            add_student(&joined, student);
    FOR_EACH_STUDENT (member, &set->students)
        if (member->listing == (member->stays ? DROPPED : LISTED))
            add_student(member->stays ? &returned : &left, member);
    name_those_known_again(students);
    tell(&joined, "is new", "are new", "");
    tell(&returned, "has returned, from ", "have returned, from ", set->paths[SET_DROPPED]);
    tell(&left, "has left; their cave stays, listed in ", "have left; their caves stay, listed in ",
         set->paths[SET_DROPPED]);
}
