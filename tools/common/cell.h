/* A cell of a .csv file, which a spreadsheet takes as text and never as a formula. */
#ifndef COMMON_CELL_H
#define COMMON_CELL_H

#include <stdio.h>

/* A cell that is read back and written again stays the same. */
void write_cell(FILE *out, const char *cell);

/* Takes out those that write_cell() put in, from a cell that has been read back. */
void drop_apostrophes(char *cell);

#endif
