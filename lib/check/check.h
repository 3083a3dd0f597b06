/* One file being checked. The stages run in the order below. Each repairs the cave where it is
 * sure, and the later ones judge the repaired cave: that is why one mistake makes one finding. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include <stdbool.h>

#include <cave/file.h>
#include <cave/rules.h>

#include "check/codes.h"
#include "check/front_end.h"
#include "format/draft.h"
#include "model/model.h"
#include "rules/rule_set.h"

enum { NO_ROW = -1, MAX_LISTED = 100, MAX_QUOTED = 40 };

struct findings {
    struct cave_finding *list; /* room for MAX_LISTED */
    int listed;
    struct cave_finding *open, *least;     /* being described; first to go when the list is full */
    char typed[MAX_QUOTED + sizeof "..."]; /* the field that the open finding points at */
    int errors, warnings, repairable;
    enum gravity gravest;
};

/* Where a sketch, or any other file without rows, speaks of something. */
struct mention {
    struct kept_line line;
    int offset;
};

struct chamber_mentions {
    struct mention first, placed;
};

struct check {
    struct cave_read_options options;
    const struct front_end *front_end; /* or NULL */
    appearance_fn *appearance;         /* the front end's, or NULL */
    struct draft draft;
    struct findings findings;
    struct cave *cave;                 /* it takes over the draft's names */
    int *row_of;                       /* each chamber's index in the draft's rows, or NO_ROW */
    struct chamber_mentions *mentions; /* by chamber, in place of rows */
    enum format format;
    bool *is_loose;      /* chambers with a passage whose fault has no repair; NULL if none has */
    bool has_gaps;       /* some chamber's contents are unknown */
    bool has_faulty_map; /* even if each fault is allowed or repaired */
    bool out_of_memory;
};

/* Makes the cave, with as many chambers as the file most likely means. */
void check_count(struct check *check);

/* Gives each chamber its row. */
void check_numbers(struct check *check);

void check_statuses(struct check *check);
void check_passages(struct check *check);
void check_names(struct check *check);
void check_reach(struct check *check);
void check_ring(struct check *check);

/* The parts of the stages above that need no rows, and so serve a sketch too. */
void check_inhabitants(struct check *check);
void check_size(struct check *check, int size);
void check_namesakes(struct check *check);

/* Names the draft's `unread_format`, and how to convert it. */
void report_unread_format(struct check *check, enum cave_code code);

/* check_passages() starts with these two repairs, which each explain several faults by one slip. */
void find_swapped_rows(struct check *check);
void find_misplaced_spaces(struct check *check);

/* Copies a row into a chamber, or marks the chamber missing if `row` is NULL. */
void fill_chamber(struct check *check, int chamber, const struct row *row);

/* The chamber with a number as typed, or CAVE_NOWHERE. */
static inline int chamber_numbered(const struct check *check, int number)
{
    const int chamber = number - check->cave->first_number;
    return chamber >= 0 && chamber < check->cave->size ? chamber : CAVE_NOWHERE;
}

static inline int number_of(const struct check *check, int chamber)
{
    return chamber + check->cave->first_number;
}

static inline const struct row *row_for(const struct check *check, int chamber)
{
    return check->row_of[chamber] == NO_ROW ? NULL : &check->draft.rows[check->row_of[chamber]];
}

static inline bool is_missing(const struct check *check, int chamber)
{
    return check->cave->contents[chamber] & MARK_MISSING;
}

/* Only the passages matter: the file is bare, or is being read as a map. */
static inline bool is_only_a_map(const struct check *check)
{
    return check->draft.shape == ROW_BARE || check->options.flags & CAVE_READ_MAP;
}

static inline bool needs_names(const struct check *check)
{
    return !is_only_a_map(check) && tells_names(cave_describe_rules(check->options.rules));
}

/* The chamber whose number starts this one's unquoted name, or CAVE_NOWHERE. */
int chamber_in_name(const struct check *check, int chamber);

#endif
