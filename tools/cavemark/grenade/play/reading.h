/* Making sense of a program's output, with no knowledge of its words. */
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

/* The same after a ride, given the reply before it. It is the roost only if nothing else fits. */
int landing_in(const struct cave *cave, const char *words, int least, int roost,
               const char *words_before, int chamber_before);

/* Whether the names beyond those passages come in their order. */
bool lists_in_order(const char *words, const int leads[CAVE_PASSAGES]);

enum side { BEFORE, AFTER };

/* Whether each of those names has its passage's number on that side, counting from `first`. */
bool labels_passages(const char *words, const int leads[CAVE_PASSAGES], enum side side, int first);

enum { NO_COUNT = -1 };

/* The number of grenades that comes soon after a cue. */
int count_after(const char *words, const char *cue);

/* Adds what each line says apart from its names, numbers and plurals. */
void add_lines(struct table *lines, const char *shown);

/* The text from the start of that line, or all of it. The first passes over lines with no words. */
const char *last_line(const char *shown);
const char *last_line_with_a_name(const char *shown);

/* How many of `lines` are in none of the others, either of which may be NULL. */
int count_new_lines(const struct table *lines, const struct table *old, const struct table *older);

#endif
