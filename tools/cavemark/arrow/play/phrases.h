/* A reply, cut into the phrases whose meanings are to be learnt.
 *
 * Nothing is known of a program's words, so every piece that could carry a meaning is a phrase:
 * each run of up to three words, each line, and each clause. A clause has # for every number. The
 * others keep their numbers, with "second" and "2nd" read as 2. */
#ifndef CAVEMARK_ARROW_PLAY_PHRASES_H
#define CAVEMARK_ARROW_PLAY_PHRASES_H

#include <stdint.h>

#include "base/text.h"

struct phrase {
    const char *text; /* in lower case, with a space after each word and sign */
    bool is_clause;
    const long *numbers; /* that a clause's #s stand for */
    int number_count;
};

typedef void phrase_fn(void *context, struct phrase phrase);
void split_phrases(const char *shown, phrase_fn *take, void *context);

/* Returns a hash that is equal for two texts which differ only in numbers, case and spacing. */
uint64_t gist_of(struct span shown);

/* Returns the last line that is not blank. */
struct span last_line_of(const char *shown);

#endif
