/* The inside of a cave, for the rest of the library. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cave/cave.h>

#include "base/bit_set.h"
#include "base/pool.h"

/* Bits kept beside a chamber's contents, which say what its file left out. */
enum chamber_mark {
    MARK_NAMELESS = 16, /* its name is a stand-in: "Chamber 7" */
    MARK_MISSING = 32,  /* it has no row, and so no passages of its own */
    MARKS = MARK_NAMELESS | MARK_MISSING
};

/* Room for a name as it prints. Normalising can make text three times as long. */
struct appearance {
    char text[3 * CAVE_MAX_NAME + 1];
};

/* Returns text that is the same for names that print alike, and empty for one that prints as
 * nothing. It is `name` itself, or is written in `room`. This takes Unicode's tables, so the
 * programs supply the function. */
typedef const char *appearance_fn(const char *name, struct appearance *room);

/* A set of chambers, in a cave of up to 64. */
typedef bit_set chamber_set;

/* There is one array for each field, since a walk over a large cave is bound by the cache. */
struct cave {
    int size;
    int first_number;
    int (*leads)[CAVE_PASSAGES]; /* negative where a passage leads nowhere */
    uint8_t *contents;           /* enum cave_content and enum chamber_mark */
    int *name_at;                /* offsets in `names` */
    struct pool names;
    appearance_fn *appearance; /* NULL if names go by their bytes */
};

static inline const char *appearance_in(const struct cave *cave, const char *name,
                                        struct appearance *room)
{
    return cave->appearance ? cave->appearance(name, room) : name;
}

/* Empty chambers whose passages and names are still to be set; NULL if memory ran out. */
struct cave *model_new(int size, int first_number);

bool model_set_name(struct cave *cave, int chamber, const char *name, size_t length);

/* Marks a chamber nameless, and gives it a stand-in name. False if memory ran out. */
bool model_leave_nameless(struct cave *cave, int chamber);

/* The negative lead for a passage to a number that no chamber has. It keeps that number, so that a
 * map can show it. */
static inline int lead_to_stray_number(int number)
{
    return CAVE_NOWHERE - 1 - number;
}

/* The number that a negative lead was written as, or CAVE_NOWHERE if none was. */
static inline int stray_number_of(int lead)
{
    return CAVE_NOWHERE - 1 - lead;
}

/* How many of the first `passages` of `leads` go to `chamber`. */
static inline int count_leads_to(const int leads[CAVE_PASSAGES], int passages, int chamber)
{
    return (passages > 0 && leads[0] == chamber) + (passages > 1 && leads[1] == chamber) +
           (passages > 2 && leads[2] == chamber);
}

static inline bool has_no_passage(const struct cave *cave, int chamber)
{
    return count_leads_to(cave->leads[chamber], CAVE_PASSAGES, CAVE_NOWHERE) == CAVE_PASSAGES;
}

/* The first passage from one chamber to another, or CAVE_NOWHERE. */
static inline int passage_between(const int leads[CAVE_PASSAGES], int to)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (leads[passage] == to)
            return passage;
    return CAVE_NOWHERE;
}

/* The hazards that `contents`, the cave's own or a game's, has next to a chamber. */
static inline unsigned hazards_around(const struct cave *cave, const uint8_t *contents, int chamber)
{
    unsigned found = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (cave->leads[chamber][passage] >= 0)
            found |= contents[cave->leads[chamber][passage]];
    return found & CAVE_HAZARDS;
}

#endif
