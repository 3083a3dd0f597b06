#include "solve/explain/key.h"

#include <stdlib.h>

#include "base/array.h"
#include "rules/typed_command.h"
#include "rules/validity.h"
#include "solve/explain/reasons.h"

enum { MAX_DOUBTS = 20 };

struct key {
    const struct puzzle *puzzle;
    const struct listener *onlooker;
    struct speaker speaker;
    bool has_news; /* the last command led somewhere new, or was a shot */
    int chances;
};

static void write_name(FILE *out, const void *context, int chamber)
{
    const struct puzzle *puzzle = context;
    const struct cave_rules_info *info = cave_describe_rules(puzzle->rules);
    if (info->has_numbers)
        fprintf(out, "%s %d", info->chamber, chamber + puzzle->cave->first_number);
    else
        fputs(cave_name(puzzle->cave, chamber), out);
}

/* A step that needs no new argument tells what the last one found, if anything. */
static void write_step(void *context, const struct knowledge *known, const struct step *step)
{
    struct key *key = context;
    const struct speaker *speaker = &key->speaker;
    const int to = step->plan.target;
    const struct place *target = &known->places[to];
    const bool moves = step->command.action == CAVE_MOVE, goes_back = moves && is_walkable(target);
    key->speaker.known = known;
    fputs("  ", speaker->out);
    if (goes_back || (moves && was_shown_safe(speaker, to))) {
        if (key->has_news) {
            speak_warnings(speaker, step->plan.from);
            fputc(' ', speaker->out);
        }
        speak(speaker, goes_back ? "Go back to @." : "Go on to @, which was shown to be safe.", to);
    } else {
        explain_plan(speaker, &step->plan);
    }
    if (moves && target->possible)
        fputs(target->has_bats             ? " Ride its bats again."
              : certain_hazards(known, to) ? " It holds bats, but a ride does no harm."
                                           : " It may hold bats, but a ride does no harm.",
              speaker->out);
    fprintf(speaker->out, " %s\n",
            command_text(step->command, key->puzzle->cave, key->puzzle->rules,
                         known->places[step->plan.from].label)
                .text);
    key->has_news = !goes_back;
    if (key->onlooker)
        key->onlooker->hear_step(key->onlooker->context, known, step);
}

static void write_chance(void *context, struct supposition supposed)
{
    struct key *key = context;
    if (key->onlooker && key->onlooker->hear_chance)
        key->onlooker->hear_chance(key->onlooker->context, supposed);
    const struct cave *cave = key->puzzle->cave;
    FILE *out = key->speaker.out;
    if (supposed.is_ride)
        fputs("Chance: bats drop the hunter in any empty chamber. Suppose that it is", out);
    else
        fprintf(out,
                "Chance: the blast wakes the wumpus in %s, which moves unseen. Suppose that it "
                "goes to",
                cave_name(cave, supposed.woken));
    fprintf(out, " %s.\n", cave_name(cave, supposed.destination));
    if (key->chances++ == 0 && key->puzzle->grade != CAVE_GRADE_LUCK)
        fputs("Whatever chance does, go on in the same way: walk where the warnings "
              "rule out a pit and a wumpus, and throw only at a proven wumpus. In the game, 'hint' "
              "gives each step.\n",
              out);
}

static void write_stall(const struct key *key)
{
    const struct knowledge *known = key->speaker.known;
    FILE *out = key->speaker.out;
    int doubts = 0;
    fprintf(out, "Here the reasoning stops, since no %s that is left can be proved safe:\n",
            known->rules->info.chamber);
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        if (!known->places[place].possible || doubts++ >= MAX_DOUBTS)
            continue;
        fputs("  ", out);
        explain_doubt(&key->speaker, place);
        if (known->places[place].has_wumpus)
            fputs(" But the blast could send another wumpus to the hunter.", out);
        fputc('\n', out);
    }
    if (doubts > MAX_DOUBTS)
        fprintf(out, "  The same goes for %d more.\n", doubts - MAX_DOUBTS);
    int roost = known->here;
    while (roost != NO_PLACE && known->places[roost].possible != CAVE_BATS)
        roost = known->places[roost].next_in_line;
    if (roost != NO_PLACE && rides_are_safe(known->rules))
        fputs(
            "Risking bats does no harm in itself, but was not proved to win from every landing.\n",
            out);
}

static void write_ending(void *context, const struct knowledge *known, enum ending ending)
{
    struct key *key = context;
    key->speaker.known = known;
    if (ending == ENDING_STALLED)
        write_stall(key);
    else
        fputs(ending == ENDING_WON ? "That wins.\n" : "The rest is past the work limit.\n",
              key->speaker.out);
    if (key->onlooker)
        key->onlooker->hear_ending(key->onlooker->context, known, ending);
}

static const char *why_no_reasoning(enum cave_rules rules, enum cave_grade grade,
                                    bool has_namesakes)
{
    if (grade == CAVE_GRADE_HOPELESS)
        return "The cave cannot be won, even with all of it in view.";
    if (!rule_set_of(rules)->info.has_names)
        return rule_set_of(rules)->lines.no_proof;
    if (has_namesakes)
        return "Two chambers have one name, so the hunter cannot tell them apart and nothing can "
               "be proved.";
    return grade == CAVE_GRADE_UNKNOWN ? "The reasoning is past the work limit." : NULL;
}

enum cave_status write_reasoning(FILE *out, const struct puzzle *puzzle,
                                 const struct listener *onlooker)
{
    const struct cave *cave = puzzle->cave;
    enum cave_status status = require_distinct_chambers(cave, puzzle->rules);
    if (status == CAVE_NO_MEMORY)
        return status;
    const char *excuse = why_no_reasoning(puzzle->rules, puzzle->grade, status != CAVE_OK);
    if (excuse) {
        fprintf(out, "%s\n", excuse);
        return CAVE_OK;
    }
    struct key key = {puzzle, onlooker,
                      .speaker = {out, .namer = {write_name, puzzle},
                                  .shown = array_new(cave->size, sizeof(int))}};
    if (!key.speaker.shown)
        return CAVE_NO_MEMORY;
    fputs("Reasoning, from ", out);
    write_name(out, puzzle, cave_entry(cave));
    fputs(":\n", out);
    status =
        follow_solution(puzzle, &(struct listener){write_step, write_chance, write_ending, &key});
    free(key.speaker.shown);
    return status;
}

enum cave_status cave_write_key(const struct cave *cave, enum cave_rules rules, FILE *out)
{
    struct puzzle puzzle;
    enum cave_status status = study_puzzle(&puzzle, cave, rules, WITHOUT_STEPS);
    if (status == CAVE_OK)
        status = write_reasoning(out, &puzzle, NULL);
    cave_route_free(&puzzle.route);
    return status == CAVE_OK && ferror(out) ? CAVE_IO_ERROR : status;
}
