#include "solve/explain/grading.h"

#include "rules/typed_command.h"
#include "solve/explain/key.h"

static struct puzzle puzzle_of(const struct grading *grading)
{
    return (struct puzzle){grading->cave, grading->rules, grading->grade, &grading->route};
}

enum cave_status grade_cave(struct grading *grading, const struct cave *cave, enum cave_rules rules,
                            bool with_odds_and_steps)
{
    enum cave_status status = cave_find_grade(cave, rules, &grading->grade);
    if (status != CAVE_OK)
        return status == CAVE_UNSUITABLE ? CAVE_OK : status;
    grading->cave = cave;
    grading->rules = rules;
    if (is_unfair(grading->grade) && find_suggestion(cave, rules, &grading->suggestion) != CAVE_OK)
        return CAVE_NO_MEMORY;
    status = cave_find_route(cave, rules, &grading->route);
    grading->knows_route = status == CAVE_OK;
    if (status == CAVE_NO_MEMORY || !with_odds_and_steps)
        return status == CAVE_GAVE_UP ? CAVE_OK : status;
    if (grading->grade <= CAVE_GRADE_HARD) { /* a proof is a sure win, at any size */
        grading->has_odds = true;
        grading->odds = 1;
        struct step_count count;
        const struct puzzle puzzle = puzzle_of(grading);
        status = count_steps(&puzzle, &count);
        grading->steps = count.steps;
        return status;
    }
    status = cave_find_odds(cave, rules, &grading->odds);
    grading->has_odds = status == CAVE_OK;
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

void write_steps(FILE *out, const struct grading *grading)
{
    if (grading->steps)
        fprintf(out, "%d", grading->steps);
    else
        fputs(is_fair(grading->grade) || grading->grade == CAVE_GRADE_UNKNOWN ? "unknown" : "none",
              out);
}

/* Never rounds a doubt to a certainty. */
void write_odds(FILE *out, const struct grading *grading)
{
    const double odds = grading->odds;
    if (!grading->has_odds)
        fputs("unknown", out);
    else if (odds > 0 && odds < 0.00005)
        fputs("under 0.01%", out);
    else if (odds < 1 && odds >= 0.99995)
        fputs("over 99.99%", out);
    else
        fprintf(out, "%.*f%%", odds > 0 && odds < 1 ? 2 : 0, odds * 100);
}

void write_route(FILE *out, const struct grading *grading)
{
    const struct cave_route *route = &grading->route;
    if (route->length > 0)
        write_commands(out, route->commands, route->length, grading->cave, grading->rules);
    else
        fputs(grading->knows_route ? "none" : "unknown", out);
}

void write_suggestion(FILE *out, const struct grading *grading)
{
    const struct suggestion *move = &grading->suggestion;
    const struct cave *cave = grading->cave;
    if (move->hazard)
        fprintf(out, "move the %s from %s (%d) to %s (%d), which makes the cave %s",
                cave_hazard_word(move->hazard, CAVE_WORD_NAME), cave_name(cave, move->from),
                move->from + cave_first_number(cave), cave_name(cave, move->to),
                move->to + cave_first_number(cave), cave_grade_name(move->grade));
    else if (!cave_describe_rules(grading->rules)->has_names)
        fputs("none, since no cave is fair under these rules", out);
    else
        fputs(move->is_past_limit ? "none was found within the work limit"
                                  : "none, since no one move of a hazard makes the cave fair",
              out);
}

enum cave_status write_key(FILE *out, const struct grading *grading)
{
    const struct puzzle puzzle = puzzle_of(grading);
    return write_reasoning(out, &puzzle, NULL);
}
