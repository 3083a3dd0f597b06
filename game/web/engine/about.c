#include <cave/rules.h>

#include "answer.h"
#include "jobs.h"

static void answer_rules(const struct cave_rules_info *rules)
{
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
    close_object();
}

enum exit_status describe_library(int argc, char *argv[])
{
    (void)argc;
    (void)argv;
    open_object(NULL);
    open_list("rules");
    for (enum cave_rules rules = 0; cave_describe_rules(rules); rules++)
        answer_rules(cave_describe_rules(rules));
    close_list();
    open_list("shapes");
    for (enum cave_shape shape = CAVE_SHAPE_USUAL + 1; shape_of(shape); shape++)
        answer_text(NULL, shape_of(shape)->name);
    close_list();
    open_list("difficulties");
    for (enum cave_difficulty next = CAVE_DIFFICULTY_USUAL + 1; difficulty_name(next); next++)
        answer_text(NULL, difficulty_name(next));
    close_list();
    answer_number("levels", CAVE_LEVELS);
    answer_number("mostChambers", MOST_CHAMBERS);
    close_object();
    return EXIT_DONE;
}
