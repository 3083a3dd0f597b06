/* A cell of a .csv file, which a spreadsheet takes as text and never as a formula. */
#ifndef CLASS_CSV_CELL_H
#define CLASS_CSV_CELL_H

#include <stdio.h>

/* Returns users' text as a cell: with control characters escaped, and an apostrophe before any
 * formula. A cell that is read back and made safe again stays the same. The caller frees it. */
char *safe_cell(const char *text);

/* Removes the apostrophes that safe_cell() puts before a formula. */
void drop_apostrophes(char *cell);

/* Writes a cell as it is, in quotes if it needs them. */
void write_cell(FILE *out, const char *cell);

#endif
