/* Every test, in an order in which each comes after all that it names. */
#ifndef CAVEMARK_GRENADE_CATALOGUE_H
#define CAVEMARK_GRENADE_CATALOGUE_H

#include "cavemark/grenade/checks/trial.h"

extern const struct catalogue catalogue;

#endif
