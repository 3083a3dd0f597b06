/* The grenade assignment, whose programs read caves.dat. */
#ifndef CAVEMARK_GRENADE_CATALOGUE_H
#define CAVEMARK_GRENADE_CATALOGUE_H

#include "cavemark/harness/assignment.h"

extern const struct assignment grenade_assignment;

#endif
