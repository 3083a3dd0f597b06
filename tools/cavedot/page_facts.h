/* All that a page may tell about a cave. A handout's facts have had the hazards, the findings and
 * the solution taken out, so that nothing which draws it can give them away. */
#ifndef CAVEDOT_PAGE_FACTS_H
#define CAVEDOT_PAGE_FACTS_H

#include <stdbool.h>

#include <cave/file.h>
#include <cave/solve.h>

#include "model/model.h"
#include "rules/rule_set.h"

enum view { VIEW_KEY, VIEW_HANDOUT };

/* A passage whose ends differ is drawn as the later. */
enum role { ROLE_PLAIN, ROLE_MOVE, ROLE_SHOT, ROLE_FAULT };

struct chamber_facts {
    bool faulty, cut_off;
    enum role roles[CAVE_PASSAGES]; /* of each passage, as taken from this end */
};

struct page_facts {
    struct cave cave; /* shares all but its contents with the report's */
    enum view view;
    enum cave_rules rules;
    const struct rule_set *rule_set;
    const struct cave_rules_info *words;
    struct chamber_facts *chambers;
    bool has_faults, has_one_way; /* on the map */

    /* Only in a key. */
    const struct cave_report *report;
    bool solved; /* the cave is valid, so that the rest is known */
    struct cave_route route;
    enum cave_grade grade;
};

/* `report` must have a cave, and outlive the facts. */
struct page_facts page_facts_of(const struct cave_report *report, enum cave_rules rules,
                                enum view view);
void page_facts_free(struct page_facts *facts);

static inline int number_of(const struct page_facts *facts, int chamber)
{
    return chamber + facts->cave.first_number;
}

#endif
