/* Whether a file is meant as a cave at all, however faulty. Many kinds of file have a line or two
 * that could be a row: a PDF has "1 0 obj".
 *
 * So the rows are weighed as evidence. One row with a status and two passages settles the question,
 * and so do four rows numbered in order. Failing that, at least half of the lines must be likely
 * rows: those with a status, three passages or the next number. */
#ifndef FORMAT_RESEMBLANCE_H
#define FORMAT_RESEMBLANCE_H

#include <stdbool.h>
#include <stdio.h>

#include "format/fields.h"

/* All zeros before the first row. */
struct resemblance {
    bool is_sure;    /* a row had a status and passages, or several had their numbers in order */
    int likely_rows; /* those with a status, three passages or the next number */
    int run, last_number, last_line;
};

void weigh_row(struct resemblance *resemblance, const struct row_fields *fields, int line);

/* Whether the rows weighed so far make the file a cave. `lines` counts its lines from the first row
 * on, less blank lines and comments. */
static inline bool resembles_a_cave(const struct resemblance *resemblance, int lines)
{
    return resemblance->is_sure || (lines > 0 && 2 * resemblance->likely_rows >= lines);
}

/* Whether a stream resembles a cave, in any encoding and past the limits on its count and lines.
 * Since a wrong no costs more here, a status and three numbers anywhere in a line will do too. */
bool holds_a_cave(FILE *in);

/* Whether most of a stream's lines, less the comments and the count, are rows with a status and
 * passages. Notes that quote a cave do not pass, so use this where a wrong yes costs more. */
bool is_mostly_a_cave(FILE *in);

#endif
