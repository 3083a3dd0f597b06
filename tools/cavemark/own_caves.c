#include "own_caves.h"

#include <string.h>

#include <cave/generate.h>
#include <cave/rules.h>

#include "common/files/path.h"

bool own_caves_open(struct own_caves *caves, const char *path, const struct assignment *assignment)
{
    enum cave_rules rules = cave_usual_recipe().rules;
    caves->is_open = true;
    if (set_open(&caves->set, path, TO_READ) != EXIT_DONE ||
        (set_has(&caves->set, SET_RECIPE) && set_rules(&caves->set, &rules) != EXIT_DONE))
        return false;
    directory_open(&caves->directory, &caves->set.students, &(struct gradebook){0});
    const char *name = cave_describe_rules(rules)->name;
    if (strcmp(name, assignment->name) != 0)
        cli_remark("%s is a set for the %s game, and these marks are for the %s one", path, name,
                   assignment->name);
    return strcmp(name, assignment->name) == 0;
}

void own_caves_close(struct own_caves *caves)
{
    directory_close(&caves->directory);
    if (caves->is_open)
        set_close(&caves->set);
}

/* The set may have been made from another export, which went by another of the student's IDs. */
static int find_member(const struct own_caves *caves, const struct student *student)
{
    int member = NOBODY;
    for (int i = 0; member < 0 && i < student->ids.count; i++)
        member = directory_find(&caves->directory, student->ids.items[i]);
    return member < 0 ? directory_find(&caves->directory, student->id) : member;
}

char *own_cave_of(const struct own_caves *caves, const struct entry *entry)
{
    const int member = !caves->is_open || entry->doubt ? NOBODY
                       : entry->student                ? find_member(caves, entry->student)
                                        : whose_work(&caves->directory, &entry->origin).student;
    return member < 0 ? NULL
                      : path_join(caves->set.folder, caves->set.students.items[member].cave_path);
}
