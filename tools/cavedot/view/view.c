#include "cavedot/view/view.h"

const struct view views[VIEW_COUNT] = {
    {"key", .has_legend_last = true},
    {"handout", .hides_answers = true},
    {"proof", .shows_proof = true, .has_long_answer = true},
    {"quiz", "Find the wumpus", .shows_only_seen = true, .hides_numbers = true,
     .asks_question = true, .has_long_answer = true},
    {"answers", "Answers to the quiz", .shows_only_seen = true, .is_list = true},
};
