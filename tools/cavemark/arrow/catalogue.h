/* The arrow assignment, and its tests. */
#ifndef CAVEMARK_ARROW_CATALOGUE_H
#define CAVEMARK_ARROW_CATALOGUE_H

#include "cavemark/harness/assignment.h"

extern const struct assignment arrow_assignment;

#endif
