/* Finding the dashes in a sketch's line that lack a space on a side, or are arrows.
 *
 * The one in "Gate-Library" is a passage and the one in "Half-Moon Bay - Mill" is not, and only the
 * rest of the sketch can tell. So each such dash gets a mark here, and dash_clues.h settles it. */
#ifndef FORMAT_DASHES_H
#define FORMAT_DASHES_H

#include <stdbool.h>
#include <stdint.h>

/* A line's marks are an array of these, with one for each byte. */
enum dash_mark {
    NO_DASH,
    DASH_HYPHEN,   /* as words have */
    DASH_LONG,     /* an en or em dash, which few names have */
    DASH_DOUBTFUL, /* this one and those below it part two names; this may also be inside one */
    DASH_SETTLED,  /* a passage, going by the rest of the sketch */
    DASH_PLAIN     /* a passage wherever it is: "A- B", "A--B" or "A->B" */
};

/* The bytes in the dash, run of dashes or arrow at `text`, or 0. */
int dash_length(const char *text);

bool contains_dash(const char *text, int length);

/* What follows a dash at `text` that has a separator or the line's end after it, or NULL. */
const char *after_spaced_dash(const char *text);

/* Passes over spaces, tabs and no-break spaces. */
const char *skip_spaces(const char *text);

/* Passes on to the next byte that could start a separator, a quote or a dash. */
const char *skip_letters(const char *text);

static inline bool is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

/* Whether two names both start with a capital, a small letter or a digit, as a passage's ends
 * mostly do, and the halves of "Lean-to" and "Room-1" do not. */
bool start_alike(const char *a, const char *b);

/* Marks each dash that is inside an unquoted name. `marks` has a place for each byte of `text` and
 * its NUL, and starts as all NO_DASH. Returns whether any was marked. */
bool mark_dashes(const char *text, uint8_t *marks);

#endif
