/* The odds of a valid cave, for the checker and the grader. */
#ifndef SOLVE_ODDS_ODDS_H
#define SOLVE_ODDS_ODDS_H

#include <stdbool.h>

#include "model/model.h"

/* Sets *hopeless if a small, fixed amount of work proves the odds 0. False if memory ran out. */
bool glance_at_odds(const struct cave *cave, enum cave_rules rules, bool *hopeless);

/* Asks the same as glance_at_odds(), with a far larger work limit. May return CAVE_GAVE_UP. */
enum cave_status prove_hopeless(const struct cave *cave, enum cave_rules rules, bool *hopeless);

#endif
