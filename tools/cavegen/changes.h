/* Saying how a roster has changed a set. */
#ifndef CAVEGEN_CHANGES_H
#define CAVEGEN_CHANGES_H

#include "class/set.h"

/* Names those who are new, have left, have returned, or were known again by another ID. */
void name_changes(const struct set *set, const struct students *students);

#endif
