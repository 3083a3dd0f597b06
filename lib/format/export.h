/* Writing a cave as plain data, finished or not, so that it reads back with the same neighbours. */
#ifndef FORMAT_EXPORT_H
#define FORMAT_EXPORT_H

#include <stdio.h>

#include "format/formats.h"
#include "model/model.h"

/* What a format cannot hold. */
struct obstacle {
    const char *what; /* NULL if there is none; to follow a chamber's name, or "the cave" */
    int chamber;      /* or CAVE_NOWHERE */
};

/* False if memory ran out. */
bool find_obstacle(const struct cave *cave, enum format format, struct obstacle *obstacle);

/* For any format that is read, if there is no obstacle. */
void export_cave(FILE *out, const struct cave *cave, enum format format);

/* Rows that say no more than the cave does: no stand-in for a name, -1 for a loose end, and of its
 * contents only those in `kept`. There is no line end after the last. */
void write_rows(FILE *out, const struct cave *cave, unsigned kept, bool is_bare);

/* Quoted if a sketch would not read it back, in a chain or in a pair that only spaces part. */
void write_sketch_name(FILE *out, const char *name, bool by_words);
void write_sketch_id(FILE *out, const struct cave *cave, int chamber, bool by_number);

#endif
