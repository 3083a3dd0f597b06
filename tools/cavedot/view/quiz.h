/* The facts of a quiz, which are made from the hunter's knowledge and not from the cave. */
#ifndef CAVEDOT_VIEW_QUIZ_H
#define CAVEDOT_VIEW_QUIZ_H

#include "cavedot/view/page_facts.h"

/* Fills `facts` with what the hunter has seen after the commands in `after`, or if that is NULL
 * just before the key's first shot. False, after a remark about `path`, if there is no such
 * moment. */
bool set_quiz(struct page_facts *facts, const struct view *view, const struct cave *cave,
              enum cave_rules rules, const char *after, const char *path);

/* Returns each place that a quiz proves to hold a wumpus, in the quiz's own words, or "" if there
 * is none. The caller frees it. */
char *quiz_answer(const struct page_facts *facts);

#endif
