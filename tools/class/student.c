#include "class/student.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/cli.h"
#include "common/cli/unicode.h"

void student_free(struct student *student)
{
    char *const texts[] = {student->id,     student->name,      student->section,
                           student->folder, student->cave_path, student->grade,
                           student->route,  student->steps,     student->known_by};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    list_free(&student->ids);
    list_free(&student->unfit_ids);
    cells_free(&student->added);
}

void put_student(FILE *out, const struct student *student)
{
    const char *id = student->id && *student->id ? student->id : student->folder;
    const bool has_name = student->name && *student->name && strcmp(student->name, id) != 0;
    fprintf(out, "%s%s%s%s", id, has_name ? " (" : "", has_name ? student->name : "",
            has_name ? ")" : "");
}

/* Returns the text after the next comma, semicolon or "and", or NULL if there is none. */
static const char *after_joint(const char *text)
{
    static const char *const joints[] = {", and ", " and ", ", ", ",", "; ", ";"};
    for (; *text; text++)
        for (int i = 0; i < COUNT_OF(joints); i++)
            if (starts_with(text, joints[i]))
                return text + strlen(joints[i]);
    return NULL;
}

/* Canvas writes several sections as "A and B" or "A, B, and C", and Moodle as "A, B". A section's
 * own name may hold those joints, so any run of the items will do. */
bool is_in_section(const struct student *student, const char *section)
{
    char *list = plain_letters(student->section ? student->section : ""),
         *wanted = plain_letters(section);
    bool is_listed = false;
    for (const char *item = list; *wanted && item && !is_listed; item = after_joint(item)) {
        const char *rest = starts_with(item, wanted) ? item + strlen(wanted) : NULL;
        is_listed = rest && (strchr(",;", *rest) || starts_with(rest, " and "));
    }
    free(list);
    free(wanted);
    return is_listed;
}

/* Notes the student's folder, and returns an earlier student who shares it, or NOBODY. A set's
 * members go by their exact folders, since a set made on Linux may have two folders with one
 * key. */
static int note_folder(struct students *students, const struct student *student)
{
    char *key = folder_key(student->folder);
    const int same = lookup_add(&students->folders, student->folder, students->count),
              alike = lookup_add(&students->keys, key, students->count);
    free(key);
    return student->member == NOBODY ? alike : same;
}

void students_add(struct students *students, struct student student)
{
    student.duplicate_of = student.folder ? note_folder(students, &student) : NOBODY;
    students->items = cli_need(
        array_grow(students->items, &students->capacity, students->count + 1, sizeof student));
    students->items[students->count++] = student;
}

int students_find(const struct students *students, const char *id)
{
    char *folder = slugify(id), *key = folder_key(id);
    const int exact = lookup_find(&students->folders, folder),
              found = exact != NOBODY ? exact : lookup_find(&students->keys, key);
    free(folder);
    free(key);
    return found;
}

void students_free(struct students *students)
{
    FOR_EACH_STUDENT (student, students)
        student_free(student);
    free(students->items);
    lookup_free(&students->folders);
    lookup_free(&students->keys);
    *students = (struct students){0};
}
