/* Every test, in an order in which each comes after all that it names. */
#ifndef CAVEMARK_TESTS_CATALOGUE_H
#define CAVEMARK_TESTS_CATALOGUE_H

#include "cavemark/tests/trial.h"

extern const struct catalogue catalogue;

#endif
