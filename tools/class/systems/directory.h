/* Finding whose a piece of work is.
 *
 * Work goes by the system's number or login, and by a name only where the download and the roster
 * share nothing else. Work that fits nobody, or two people, is given to nobody. */
#ifndef CLASS_SYSTEMS_DIRECTORY_H
#define CLASS_SYSTEMS_DIRECTORY_H

#include "class/owners.h"
#include "class/systems/origin.h"
#include "class/systems/worksheet.h"

struct directory {
    const struct students *students;
    struct owners ids, names;
    struct worksheet worksheet;         /* all zeros if the roster is none */
    struct lookup participants, groups; /* of a worksheet: the first student with each */
    int *next_in_group;                 /* for each row of the worksheet, or NOBODY */
    char *blind_name;                   /* its word for a participant, as folder_key() gives it */
};

/* The first students are those of the gradebook's rows, of which there may be none. */
void directory_open(struct directory *directory, const struct students *students,
                    const struct gradebook *book);
void directory_close(struct directory *directory);

enum { SEVERAL = NOBODY - 1 };

/* Returns the student who has that ID, of any kind, or else that name; or NOBODY or SEVERAL. */
int directory_find(const struct directory *directory, const char *text);

struct ownership {
    int student;       /* or NOBODY */
    bool is_groups;    /* it is also that of each student who follows in `next_in_group` */
    const char *doubt; /* why it is nobody's */
};

struct ownership whose_work(const struct directory *directory, const struct origin *origin);

#endif
