/* What follows from the number of wumpi left. */
#ifndef SOLVE_DEDUCE_COUNT_WUMPI_H
#define SOLVE_DEDUCE_COUNT_WUMPI_H

#include "solve/deduce/knowledge.h"

void count_wumpi(struct knowledge *known);

#endif
