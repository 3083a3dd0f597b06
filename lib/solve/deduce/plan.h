/* The next thing to do that is proven safe. The grader, the written key, hints and --auto all ask
 * here, which is why --auto never loses a cave that was graded fair.
 *
 * A breadth-first search spreads from the hunter through the places that are current and free of
 * hazards. It links all that it reaches into a "line", nearest first, from which the place to visit
 * or the stand to shoot from is chosen. */
#ifndef SOLVE_DEDUCE_PLAN_H
#define SOLVE_DEDUCE_PLAN_H

#include <stdbool.h>

#include "solve/deduce/knowledge.h"

/* A walk through places that have nothing new to tell, and then one command. */
struct plan {
    enum cave_action action;
    int from, target;
};

/* Lets the written key try doing without a visit. A NULL filter wants every visit. */
struct visit_filter {
    bool (*wants)(void *context, int wumpi_left, int label);
    /* Returns those answers by label, with false at UNLABELLED, or NULL if `wants` must be asked.
     */
    const bool *(*wanted)(void *context, int wumpi_left);
    void *context;
};

static inline bool filter_wants(const struct visit_filter *filter, const struct knowledge *known,
                                int place)
{
    return !filter || filter->wants(filter->context, known->wumpi, known->places[place].label);
}

/* WITHOUT_WAY, a plan to move has NO_PLACE in `from`, and only its target's distance is known. */
enum detail { WITHOUT_WAY, WITH_WAY };

/* Explore all that is safe, nearest first, and then make the safe kill at the place seen earliest.
 * The last wumpus is killed as soon as it is located. False if no safe step is left: then every
 * place that the hunter can walk to or next to is on the line that starts at `here`. */
bool plan_safe_step(struct knowledge *known, const struct visit_filter *filter, enum detail detail,
                    struct plan *plan);

/* The first passage of a shortest safe way to a visited place, or CAVE_NOWHERE. */
int first_step_to(struct knowledge *known, int place);

/* Whether a blast at `target` could send another wumpus to `from`. */
bool blast_could_backfire(const struct knowledge *known, int from, int target);

/* Whether the last search reached `stand`, and a shot from there at `lair` cannot backfire. */
bool is_safe_stand(const struct knowledge *known, int stand, int lair);

enum stand_choice { ANY_STAND, AWAY_FROM_SMELLS };

/* The nearest safe stand that has `lair` in range, or NO_PLACE. */
int find_stand(const struct knowledge *known, int lair, enum stand_choice choice);

static inline bool is_walkable(const struct place *place)
{
    return place->is_current && !place->possible;
}

static inline bool is_unexplored(const struct place *place)
{
    return !place->is_current && !place->possible;
}

/* Whether bats are the only hazard that a place may hold, and the hunter has not met them there. */
static inline bool risks_only_bats(const struct place *place)
{
    return place->possible == CAVE_BATS && !place->has_bats;
}

/* Returns the plan to enter or shoot at a place on the line, from its nearest neighbour. */
static inline struct plan plan_toward(const struct knowledge *known, enum cave_action action,
                                      int target)
{
    return (struct plan){action, known->places[target].came_from, target};
}

/* Turns the last search's trail around, and so spoils its line: each place on the way then has
 * the one after it in `next_in_line`. */
void lay_trail(struct knowledge *known, const struct plan *plan);

/* The turn to take at a place on a trail that has been laid. Its flight is in labels. */
struct turn turn_on_trail(const struct knowledge *known, const struct plan *plan, int place);

#endif
