/* All that a page may tell about a cave. A handout's facts have had the hazards, the findings and
 * the solution taken out, and a quiz's cave is only what the hunter has seen, so that nothing which
 * draws them can give more away. */
#ifndef CAVEDOT_VIEW_PAGE_FACTS_H
#define CAVEDOT_VIEW_PAGE_FACTS_H

#include <stdbool.h>

#include <cave/file.h>

#include "cavedot/view/view.h"
#include "model/model.h"
#include "rules/rule_set.h"
#include "solve/prove/solution.h"

/* How a passage is drawn. If its two ends differ, the role that is later in this list wins. */
enum role { ROLE_PLAIN, ROLE_MOVE, ROLE_SHOT, ROLE_FAULT };

/* What is shown of a passage, as it is taken from one of its ends. */
struct passage_facts {
    enum role role;
    char badge[24]; /* in a proof: the steps that take it, or "?" where the reasoning stops */
};

struct chamber_facts {
    const char *tag;   /* a remark such as "CUT OFF", or NULL */
    unsigned warnings; /* none where nobody can stand */
    bool faulty;
    bool is_stale; /* in a quiz: the warnings are from before a shot */
    bool is_lair;  /* in a quiz: what was seen proves that a wumpus is here */
    struct passage_facts passages[CAVE_PASSAGES];
};

struct page_facts {
    struct cave *cave; /* a copy */
    const struct view *view;
    enum cave_rules rules;
    const struct rule_set *rule_set;
    const struct cave_rules_info *words;
    struct chamber_facts *chambers;
    bool is_ring, has_faults, has_one_way; /* on the map */
    int wumpi, ammunition;

    /* In a key or a proof. */
    const struct cave_report *report;
    struct puzzle puzzle;

    char *story;     /* a proof's written key, or the commands that lead up to a quiz */
    int steps;       /* of a proof */
    bool is_stalled; /* the proof ends without a win, or the quiz has no one answer */
};

/* Returns facts with nothing marked yet, which take over `cave`. */
struct page_facts page_facts_new(struct cave *cave, enum cave_rules rules, const struct view *view);
void page_facts_free(struct page_facts *facts);

/* Gathers the facts for any view but the quiz. `report` must have a cave, and outlive the facts. */
struct page_facts page_facts_of(const struct cave_report *report,
                                const struct cave_read_options *reading, const struct view *view);

static inline int number_of(const struct page_facts *facts, int chamber)
{
    return chamber + facts->cave->first_number;
}

static inline bool is_unvisited(const struct page_facts *facts, int chamber)
{
    return facts->view->shows_only_seen && facts->cave->contents[chamber] & MARK_MISSING;
}

/* Whether the cave is valid and its route was found in time, so that a page has an answer. */
static inline bool is_solved(const struct page_facts *facts)
{
    return facts->puzzle.knows_route;
}

/* Whether the route is marked, as it is unless a proof has something to show in its place. */
static inline bool shows_route(const struct page_facts *facts)
{
    return is_solved(facts) && facts->steps == 0 && !facts->is_stalled;
}

#endif
