#include <cave/rules.h>

#include "answer.h"
#include "jobs.h"

/* Whether the generator would try for a cave of this difficulty, and with so many steps or more. */
static bool can_ask_for(enum cave_rules rules, enum cave_difficulty difficulty, int steps)
{
    const struct cave_recipe usual = cave_usual_recipe();
    struct cave_generator generator = usual_generator(&usual);
    struct cave_remark remark = {0};
    generator.recipe.rules = rules;
    generator.recipe.difficulty = difficulty;
    generator.min_steps = steps;
    return settle_generator(&generator, &remark) == CAVE_OK;
}

static void answer_difficulties(enum cave_rules rules)
{
    open_list("difficulties");
    for (enum cave_difficulty next = CAVE_DIFFICULTY_USUAL + 1; difficulty_name(next); next++) {
        if (!can_ask_for(rules, next, 0))
            continue;
        open_object(NULL);
        answer_text("name", difficulty_name(next));
        answer_truth("hasSteps", can_ask_for(rules, next, 1));
        close_object();
    }
    close_list();
}

static void answer_rules(enum cave_rules which)
{
    const struct cave_rules_info *rules = cave_describe_rules(which);
    open_object(NULL);
    answer_text("name", rules->name);
    answer_text("chamber", rules->chamber);
    answer_text("passage", rules->passage);
    answer_text("missile", rules->missile);
    answer_text("move", rules->commands[CAVE_MOVE]);
    answer_text("shoot", rules->commands[CAVE_SHOOT]);
    answer_text("resign", rules->commands[CAVE_RESIGN]);
    answer_truth("hasNames", rules->has_names);
    answer_truth("hasNumbers", rules->has_numbers);
    answer_number("range", rules->range);
    answer_difficulties(which);
    close_object();
}

enum exit_status describe_library(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    open_object(NULL);
    open_list("rules");
    for (enum cave_rules rules = 0; cave_describe_rules(rules); rules++)
        answer_rules(rules);
    close_list();
    open_list("shapes");
    for (enum cave_shape shape = CAVE_SHAPE_USUAL + 1; shape_of(shape); shape++)
        answer_text(NULL, shape_of(shape)->name);
    close_list();
    answer_number("levels", CAVE_LEVELS);
    answer_number("mostChambers", MOST_CHAMBERS);
    close_object();
    return EXIT_DONE;
}
