/* Who is in a set: from --count, from a list of one student a line, or from a gradebook. */
#ifndef CLASS_ROSTER_H
#define CLASS_ROSTER_H

#include "cavegen/options.h"
#include "class/class_list.h"

/* What a set has to say about how its roster is read. */
struct existing_set {
    const struct members *members;
    const char *id_column, *encoding; /* from its recipe, or NULL */
    bool keeps_seed;                  /* its seed is this run's */
    bool is_set_aside;                /* the run takes nothing from its recipe */
};

/* All zeros is an empty roster. */
struct roster {
    struct students students;
    char *id_column; /* NULL unless it was read as a table */
};

/* Remarks on every line that will not do. */
enum exit_status roster_make(struct roster *roster, const struct cavegen_options *options,
                             const struct existing_set *existing);
void roster_free(struct roster *roster);

#endif
