/* The times in Brightspace's names, whose form depends on the site and its language. */
#ifndef CLASS_SYSTEMS_LOOSE_TIME_H
#define CLASS_SYSTEMS_LOOSE_TIME_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the text has a number that could be a year. */
bool has_year(const char *text);

/* Reads a time such as "Mar 2, 2026 6:10 PM", "2 March 2026 610 pm" or "2026-03-02 18_10", and
 * returns its digits, as in 202603021810. Returns 0 if it is none of those, as 02/03/2026 is not,
 * since that may be in February or in March. */
int64_t read_loose_time(const char *text);

#endif
