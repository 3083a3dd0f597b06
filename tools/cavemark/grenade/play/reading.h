/* Making sense of a program's output, with no knowledge of its words.
 *
 * Test caves have nonsense names, which can be found in any wording. Each chamber is scored by
 * whether it and its neighbours are named, and the best is the one reported. Other lines are
 * compared without their names, numbers and plurals, to tell what is new from what every turn says.
 * `words` is always text as words_of() gives it. */
#ifndef CAVEMARK_GRENADE_PLAY_READING_H
#define CAVEMARK_GRENADE_PLAY_READING_H

#include "base/table.h"
#include "cavemark/grenade/play/test_cave.h"
#include "cavemark/run/shown_text.h"

chamber_set chambers_named(const char *words);

/* A report scores 3 for naming its chamber, and 2 for each neighbour. */
enum { LEAST_SCORE = 3, FULL_SCORE = 9 };

int score_of(const struct cave *cave, int chamber, chamber_set named);

/* The chamber that the words are a report of, or CAVE_NOWHERE if none scores `least`. A tie goes to
 * `likely`. */
int place_in(const struct cave *cave, const char *words, int least, int likely);

/* Like place_in(), for a ride, given the reply before it. Returns `roost` only if nothing else fits
 * as well. */
int landing_in(const struct cave *cave, const char *words, int least, int roost,
               const char *words_before, int chamber_before);

/* Whether the chambers in `leads` are named in the order of their passages. */
bool lists_in_order(const char *words, const int leads[CAVE_PASSAGES]);

enum side { BEFORE, AFTER };

/* Returns the chamber that is named first or last, of those that are not `ignored`; or
 * CAVE_NOWHERE. */
int outer_name(const char *words, enum side side, chamber_set ignored);

/* Whether the name of each chamber in `leads` has its passage's number on that `side` of it.
 * Passages count from `first`. */
bool labels_passages(const char *words, const int leads[CAVE_PASSAGES], enum side side, int first);

enum { NO_COUNT = -1 };

/* The number of grenades that comes soon after a cue, or NO_COUNT. */
int count_after(const char *words, const char *cue);

/* Adds what each line says apart from its names, numbers and plurals. */
void add_lines(struct table *lines, const char *shown);

/* Each returns the text from the start of its last line that has words, or that has a chamber's
 * name. With no such line, it returns the whole text. */
const char *last_line(const char *shown);
const char *last_line_with_a_name(const char *shown);

/* How many of `lines` are in neither `old` nor `older`, either of which may be NULL. */
int count_new_lines(const struct table *lines, const struct table *old, const struct table *older);

#endif
