/* The views of --view, as a table of traits. Code asks for a trait, and never which view it has. */
#ifndef CAVEDOT_VIEW_VIEW_H
#define CAVEDOT_VIEW_VIEW_H

#include <stdbool.h>

struct view {
    const char *name;
    const char *title;    /* for a lone file, whose path could tell a student too much; or NULL */
    bool shows_only_seen; /* its cave is what the hunter has seen after the commands of --after */
    bool hides_numbers;   /* it shows neither the chambers' numbers nor tooltips */
    bool hides_answers;   /* it leaves out the hazards, the findings and the route */
    bool shows_proof;
    bool asks_question;   /* it asks where a wumpus is, and rules lines for the answer */
    bool has_long_answer; /* its answer takes room from the map */
    bool has_legend_last; /* its legend is below the answer, and not above it */
    bool is_list;         /* it draws no map, but gives each quiz's answer a row of one list */
};

enum { VIEW_COUNT = 5 };

/* The default view is first. */
extern const struct view views[VIEW_COUNT];

#endif
