/* The findings about a file: all are counted, and the hundred that matter most are kept.
 *
 * A stage opens a finding and then says things about it. If the finding is allowed, or does not
 * make the hundred, saying does nothing, so a million faults cost no formatting. */
#ifndef CHECK_FINDINGS_H
#define CHECK_FINDINGS_H

#include <stdbool.h>

#include "base/compiler.h"
#include "check/check.h"

enum certainty { NO_REPAIR, CERTAIN_REPAIR };

enum saying { MESSAGE, HINT, REPAIR };

bool is_allowed(const struct check *check, enum cave_code code);

/* Each of these opens a finding, and returns whether it will be listed. */
bool find_in_file(struct check *check, enum cave_code code, enum certainty certainty);
bool find_in_line(struct check *check, enum cave_code code, enum certainty certainty,
                  struct kept_line line, int offset);
bool find_in_row(struct check *check, enum cave_code code, enum certainty certainty,
                 const struct row *row, enum row_part part);
bool find_in_chamber(struct check *check, enum cave_code code, enum certainty certainty,
                     int chamber, enum row_part part);

/* What the author calls a chamber: its name in a sketch, and otherwise "chamber 4". */
struct title {
    char text[CAVE_MAX_NAME + 1];
};

struct title called(const struct check *check, int chamber);

/* Appends to the open finding. Control characters in the arguments are escaped. */
void say(struct check *check, enum saying saying, const char *format, ...) PRINTF_LIKE(3, 4);

static inline const char *cure(const struct check *check, enum cure which)
{
    return cure_words(check->front_end, which);
}

enum { MAX_NAMED = 6 };

/* Adds a list of `count` chambers to the message. `chambers` need hold only the first MAX_NAMED. */
void say_chambers(struct check *check, const int *chambers, int count);

/* Splits a row's line into `fields` again, and returns the line. The row must have kept its source,
 * as every faulty row does. */
const char *split_faulty_row(const struct check *check, const struct row *row,
                             struct row_fields *fields);

void sort_findings(struct findings *findings);
void free_findings(const struct cave_finding *list, int listed);

#endif
