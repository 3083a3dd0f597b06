#include "solve/explain/grading.h"

#include "rules/typed_command.h"

enum cave_status grade_cave(struct grading *grading, const struct cave *cave, enum cave_rules rules,
                            enum study study)
{
    struct puzzle *puzzle = &grading->puzzle;
    enum cave_status status = study_puzzle(puzzle, cave, rules, study);
    if (status == CAVE_UNSUITABLE) {
        puzzle->cave = NULL;
        return CAVE_OK;
    }
    if (status == CAVE_OK && is_unfair(puzzle->grade))
        status = find_suggestion(cave, rules, &grading->suggestion);
    if (status != CAVE_OK || study == WITHOUT_STEPS)
        return status;
    grading->odds = 1; /* a proof is a sure win, at any size */
    if (puzzle->grade > CAVE_GRADE_HARD)
        status = cave_find_odds(cave, rules, &grading->odds);
    grading->has_odds = status == CAVE_OK;
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

void write_steps(FILE *out, const struct grading *grading)
{
    if (grading->puzzle.steps)
        fprintf(out, "%d", grading->puzzle.steps);
    else
        fputs(is_fair(grading->puzzle.grade) || grading->puzzle.grade == CAVE_GRADE_UNKNOWN
                  ? "unknown"
                  : "none",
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
    const struct cave_route *route = &grading->puzzle.route;
    if (route->length > 0)
        write_commands(out, route->commands, route->length, grading->puzzle.cave,
                       grading->puzzle.rules);
    else
        fputs(grading->puzzle.knows_route ? "none" : "unknown", out);
}

void write_suggestion(FILE *out, const struct grading *grading)
{
    const struct suggestion *move = &grading->suggestion;
    const struct cave *cave = grading->puzzle.cave;
    if (move->hazard)
        fprintf(out, "move the %s from %s (%d) to %s (%d), which makes the cave %s",
                cave_hazard_word(move->hazard, CAVE_WORD_NAME), cave_name(cave, move->from),
                move->from + cave_first_number(cave), cave_name(cave, move->to),
                move->to + cave_first_number(cave), cave_grade_name(move->grade));
    else if (!cave_describe_rules(grading->puzzle.rules)->has_names)
        fputs("none, since no cave is fair under these rules", out);
    else
        fputs(move->is_past_limit ? "none was found within the work limit"
                                  : "none, since no one move of a hazard makes the cave fair",
              out);
}
