/* Writing a cave as plain data, finished or not, so that it reads back with the same neighbours. */
#ifndef FORMAT_EXPORT_H
#define FORMAT_EXPORT_H

#include <stdio.h>

#include "format/formats.h"
#include "model/model.h"

/* Something in a cave that a format cannot hold. */
struct obstacle {
    const char *what; /* NULL if there is none; to follow a chamber's name, or "the cave" */
    int chamber;      /* or CAVE_NOWHERE */
};

/* Sets *obstacle to something that keeps the cave out of `format`. False if memory ran out. */
bool find_obstacle(const struct cave *cave, enum format format, struct obstacle *obstacle);

/* Writes the cave in any format that is also read. find_obstacle() must have found nothing. */
void export_cave(FILE *out, const struct cave *cave, enum format format);

/* Writes the count, and rows that say no more than the cave does: no stand-in for a name, -1 for a
 * loose end, and only the contents in `kept`. There is no line end after the last row. */
void write_rows(FILE *out, const struct cave *cave, unsigned kept, bool is_bare);

/* Writes a name, in quotes if a sketch would not otherwise read it back. `by_words` is for a name
 * in a pair that only spaces part, and not in a chain. */
void write_sketch_name(FILE *out, const char *name, bool by_words);
void write_sketch_id(FILE *out, const struct cave *cave, int chamber, bool by_number);

#endif
