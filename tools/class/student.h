/* A student, and a list of them: a roster, or those who have a cave in a set. */
#ifndef CLASS_STUDENT_H
#define CLASS_STUDENT_H

#include "class/csv_table.h"
#include "class/identity.h"
#include "common/cli/lookup.h"

enum { MAX_SET = 100000, NOBODY = -1 };

/* Which of a set's files has a student's row. */
enum listing { LISTED, DROPPED, UNLISTED /* none does, and there is only their folder */ };

/* A student owns their texts. Each text is NULL where nothing has said what it is. */
struct student {
    char *id; /* from the column that their set goes by */
    char *name, *section;
    struct list ids;  /* all that exports have given for them, in the form of identity.h */
    char *folder;     /* the name of their own folder, in a set or among results */
    int duplicate_of; /* an earlier student of the list with the same folder, or NOBODY */

    /* On a roster */
    int line;
    int member;            /* their number among the set's students, or NOBODY */
    char *known_by;        /* what showed that, if it was not their ID: for a remark */
    struct list unfit_ids; /* values that can be no ID, but that an earlier release took for one */
    int words_before_id;   /* in their row */

    /* In a set */
    char *cave_path, *grade, *route, *steps;
    struct cells added; /* the cells of the columns that a teacher has added */
    enum listing listing;
    bool stays; /* they are on this run's roster */
};

void student_free(struct student *student);

static inline bool has_text(const char *text)
{
    return text && *text;
}

/* Writes "dyew (Di Yew)", or as much of that as is known. */
void put_student(FILE *out, const struct student *student);

/* Whether a student's cell of sections, which may list several, has that one. Letter case and
 * accents do not count. */
bool is_in_section(const struct student *student, const char *section);

/* All zeros is an empty list. */
struct students {
    struct student *items;
    int count, capacity;
    struct lookup folders, keys; /* the first student with each folder, and each folder_key() */
};

#define FOR_EACH_STUDENT(one, students)              \
    for (struct student * (one) = (students)->items; \
         (one) && (one) < (students)->items + (students)->count; (one)++)

/* Takes over the student's texts, and fills in `duplicate_of`. */
void students_add(struct students *students, struct student student);

/* Returns the number of the student whose folder an ID gives, or NOBODY. The ID's letter case, the
 * form of its accents and its invisible characters may have changed. */
int students_find(const struct students *students, const char *id);

void students_free(struct students *students);

#endif
