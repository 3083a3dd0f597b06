/* What a hunter can be sure of, from what the game has told them. It never sees the cave.
 *
 * Every place starts with every hazard possible, and evidence rules hazards out. A warning with
 * only one neighbour left to explain it proves that the hazard is there.
 *
 * A place is a chamber that the hunter knows of. Places are numbered in the order seen, and that
 * order breaks every tie, so labels never sway a decision. Without names or a lantern each tunnel
 * not yet walked has an unlabelled place of its own, which may turn out to be a known one. */
#ifndef SOLVE_DEDUCE_KNOWLEDGE_H
#define SOLVE_DEDUCE_KNOWLEDGE_H

#include <stdbool.h>
#include <stdint.h>

#include "model/model.h"
#include "rules/rule_set.h"
#include "rules/turn.h"

enum { NO_PLACE = -1 };

/* Evidence is a place, where a warning was felt or missed, or else one of these. Whatever was
 * learnt of the wumpi before the last time that one may have moved is BY_MEMORY. */
enum { BY_STANDING = -1, BY_COUNTING = -2, BY_SHOOTING = -3, BY_MEMORY = -4 };

struct place {
    int label;
    int next[CAVE_PASSAGES]; /* by passage once visited; until then, the places that lead here */
    uint8_t possible;        /* the hazards not ruled out */
    uint8_t warnings;        /* as last felt here */
    bool visited;
    bool is_current;           /* visited, and no wumpus beside it can have moved or died since */
    bool has_bats, has_wumpus; /* for certain */
    bool was_blasted;
    bool is_faint; /* a suspect only because of passages that may not exist */
    int cleared_by[HAZARD_KINDS], located_by;

    bool is_clue; /* on the list of places with a smell or a located wumpus */
    int next_clue;
    uint8_t verdict; /* scratch for counting */

    /* Scratch for searches. The fields after `mark` hold only while it equals the knowledge's. */
    unsigned mark;
    int next_in_line, came_from, distance;
};

/* What a search needs of a place. A passage that it may not take leads back to the place. */
struct junction {
    int next[CAVE_PASSAGES];
    int unexplored; /* if the place is safe but not current, its label or 0; otherwise UNLABELLED */
};

/* The places as searches see them, and their scratch. */
struct chart {
    struct junction *junctions; /* one block, with the other two arrays after it */
    unsigned *marks;
    int *queue;
    bool is_up_to_date; /* if not, the next search charts every place afresh */
};

enum counting { WITHOUT_COUNTING, WITH_COUNTING };

struct knowledge {
    const struct rule_set *rules;
    enum counting counting;
    bool sees_beyond;    /* the hunter is told labels for the neighbours too */
    bool skips_evidence; /* no reasons will be asked for, so `cleared_by` is not kept up */
    int wumpi, ammunition;
    int here;
    struct place *places;
    int count, capacity, visited_count;
    int *place_of; /* by label */
    int label_count, label_capacity;

    int first_clue, clue_count;
    bool needs_count;      /* a clue has changed since the wumpi were last counted */
    bool unseen_are_clear; /* every wumpus is in a known place */
    int idle_rides;        /* since the hunter last stood in a place that was not current */
    unsigned mark;
    struct chart chart;
    long effort; /* places looked at, for callers with a work limit */
};

/* Copies `known`. False if memory ran out, and knowledge_free() must follow either way. */
bool knowledge_clone(struct knowledge *clone, const struct knowledge *known);
void knowledge_free(struct knowledge *known);

/* Makes room for `needed` places. False if memory ran out. */
bool grow_places(struct knowledge *known, int needed);

/* Each notes a fact, and locates a wumpus whose smell then has one suspect left. */
void rule_out(struct knowledge *known, int place, unsigned hazards, int evidence);
void follow_smell(struct knowledge *known, int place);

void locate_wumpus(struct knowledge *known, int place, int evidence);

/* Whether a warning was felt here and still holds. Only a smell goes out of date. */
static inline bool is_warned(const struct place *place, unsigned hazard)
{
    return place->warnings & hazard && (hazard != CAVE_WUMPUS || place->is_current);
}

static inline bool has_current_smell(const struct place *place)
{
    return is_warned(place, CAVE_WUMPUS);
}

/* The shots that could be wasted with the game still to be won. Negative if it cannot be. */
static inline int spare_shots(const struct knowledge *known)
{
    return known->ammunition - (known->rules->shot_returns ? 1 : known->wumpi);
}

/* Returns the place that has `label`, or NO_PLACE if the hunter has not heard of it. */
static inline int place_with_label(const struct knowledge *known, int label)
{
    return label < known->label_count ? known->place_of[label] : NO_PLACE;
}

/* Counts the passages of a place whose far ends are unknown. */
static inline int spare_passages(const struct place *place)
{
    return count_leads_to(place->next, CAVE_PASSAGES, NO_PLACE);
}

/* Whether an earlier passage of a place leads where this one does. */
static inline bool is_repeated(const struct place *place, int passage)
{
    return count_leads_to(place->next, passage, place->next[passage]) > 0;
}

/* Copies a place to the chart, as must be done when what is known of it changes. Searches pass
 * through it only if it is safe and `is_explored`. */
static inline void chart_place(struct knowledge *known, int place, bool is_explored)
{
    const struct place *there = &known->places[place];
    struct junction *junction = &known->chart.junctions[place];
    *junction = (struct junction){{place, place, place}, UNLABELLED};
    if (there->possible)
        return;
    if (!is_explored) {
        junction->unexplored = there->label == UNLABELLED ? 0 : there->label;
        return;
    }
    junction->next[0] = there->next[0];
    junction->next[1] = is_repeated(there, 1) ? place : there->next[1];
    junction->next[2] = is_repeated(there, 2) ? place : there->next[2];
}

/* Returns a neighbour whose warning of `hazard` can only have come from `place`, or NO_PLACE. */
int telltale_of(const struct knowledge *known, int place, unsigned hazard);

/* A place that is proved to hold a wumpus, or NO_PLACE. */
int located_wumpus(const struct knowledge *known);

/* The hazards that are proved to be in a place. */
unsigned certain_hazards(const struct knowledge *known, int place);

#endif
