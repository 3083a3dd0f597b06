/* The built-in names. None hints at a hazard. Saved seeds depend on every word and its place. */
#ifndef GENERATE_WORDS_H
#define GENERATE_WORDS_H

#include <cave/cave.h>

/* The smallest set that has `needed` names: well-known ones, then two words, then three. A set is
 * known by its size. */
int built_in_name_count(int needed);

/* Writes name `index` of a set, with no NUL, and returns its length. */
int built_in_name(int set_size, int index, char name[CAVE_MAX_NAME]);

#endif
