#include "solve/explain/adviser.h"

#include <stdlib.h>

#include "base/array.h"
#include "solve/deduce/learn.h"

struct adviser {
    struct knowledge known;
    struct namer namer;
    struct belief *beliefs; /* kept as large as the knowledge, so that advice cannot fail */
    int belief_capacity;
    struct cave_advice last;
    struct guess last_guess; /* of proven advice, only the plan */
};

static bool grow_beliefs(struct adviser *adviser)
{
    struct belief *beliefs = array_grow(adviser->beliefs, &adviser->belief_capacity,
                                        adviser->known.count, sizeof *beliefs);
    if (beliefs)
        adviser->beliefs = beliefs;
    return beliefs != NULL;
}

struct adviser *adviser_new(enum cave_rules rules, int wumpi, const struct sighting *entry,
                            struct namer namer)
{
    struct adviser *adviser = array_new(1, sizeof *adviser);
    if (!adviser)
        return NULL;
    adviser->namer = namer;
    if (knowledge_start(&adviser->known, rules, WITH_COUNTING, wumpi, entry) &&
        grow_beliefs(adviser))
        return adviser;
    adviser_free(adviser);
    return NULL;
}

void adviser_free(struct adviser *adviser)
{
    if (!adviser)
        return;
    knowledge_free(&adviser->known);
    free(adviser->beliefs);
    free(adviser);
}

bool adviser_learn(struct adviser *adviser, const struct turn *turn)
{
    return knowledge_learn(&adviser->known, turn) && grow_beliefs(adviser);
}

struct cave_advice adviser_advise(struct adviser *adviser)
{
    struct knowledge *known = &adviser->known;
    struct guess *guess = &adviser->last_guess;
    const bool can_win = spare_shots(known) >= 0;
    const bool proven = can_win && plan_safe_step(known, NULL, &guess->plan);
    if (!proven && !(can_win && plan_guess(known, adviser->beliefs, guess)))
        return adviser->last = (struct cave_advice){{CAVE_RESIGN, 0}, false};
    lay_trail(known, &guess->plan);
    return adviser->last =
               (struct cave_advice){command_on_trail(known, &guess->plan, known->here), proven};
}

void adviser_write_reason(const struct adviser *adviser, FILE *out)
{
    const struct knowledge *known = &adviser->known;
    const struct speaker speaker = {out, known, adviser->namer, NULL};
    if (adviser->last.command.action == CAVE_RESIGN) {
        fputs(spare_shots(known) < 0 ? known->rules->lines.too_few_shots
                                     : "Nothing is left to try.",
              out);
        return;
    }
    if (adviser->last.proven)
        explain_plan(&speaker, &adviser->last_guess.plan);
    else
        explain_guess(&speaker, &adviser->last_guess);
    if (adviser->last_guess.plan.from != known->here)
        speak(&speaker, " First go to @.", known->places[known->here].next_in_line);
}

unsigned adviser_suspicions(struct adviser *adviser, int label, int passage)
{
    const struct knowledge *known = &adviser->known;
    return known->places[known->places[known->place_of[label]].next[passage]].possible;
}

static bool explain_certain_death(const struct speaker *speaker, int target, unsigned hazard)
{
    const int telltale = telltale_of(speaker->known, target, hazard);
    if (hazard == CAVE_WUMPUS && speaker->known->places[target].has_wumpus) {
        fputs("You could have known. ", speaker->out);
        explain_plan(speaker, &(struct plan){CAVE_SHOOT, speaker->known->here, target});
    } else if (telltale != NO_PLACE) {
        fprintf(speaker->out, "You could have known. The %s",
                cave_hazard_word(hazard, CAVE_WORD_WARNING));
        speak(speaker, " in @ could only come from @.", telltale, target);
    } else {
        return false;
    }
    return true;
}

static void explain_gamble(const struct speaker *speaker, const struct turn *last, int target)
{
    const int here = speaker->known->here;
    if (turn_has(last, CAVE_EVENT_CARRIED)) {
        speak(speaker, "The sound of bats in @ warned of a ride, and a ride can end anywhere.",
              here);
    } else if (turn_has(last, CAVE_EVENT_AMBUSHED)) {
        speak(speaker, "The smell in @ meant a wumpus close enough to be woken and come here.",
              here);
    } else if (turn_has(last, CAVE_EVENT_OUT_OF_GRENADES)) {
        speak(speaker, "Nothing proved that a wumpus was in @, and that was the last grenade.",
              target);
    } else {
        const unsigned hazard = turn_has(last, CAVE_EVENT_FELL) ? CAVE_PIT : CAVE_WUMPUS;
        fprintf(speaker->out, "The %s", cave_hazard_word(hazard, CAVE_WORD_WARNING));
        speak(speaker, " in @ warned that @ might hold ", here, target);
        fprintf(speaker->out, "%s.", cave_hazard_word(hazard, CAVE_WORD_PHRASE));
    }
}

/* Whether the hunter had anything better: a safe step, or a guess that could not kill. */
static void judge_gamble(struct adviser *adviser, const struct speaker *speaker,
                         const struct turn *last, int target)
{
    struct guess guess;
    const bool had_safe_step = plan_safe_step(&adviser->known, NULL, &guess.plan);
    const bool had_guess = !had_safe_step && plan_guess(&adviser->known, adviser->beliefs, &guess);
    const bool was_avoidable = had_safe_step || (had_guess && guess.risk <= 0);
    fputs(was_avoidable ? "That risk was needless. " : "Bad luck: no safe step was left. ",
          speaker->out);
    explain_gamble(speaker, last, target);
    if (was_avoidable)
        speak(speaker,
              guess.plan.action == CAVE_SHOOT ? " The warnings had already placed a wumpus in @."
              : had_safe_step                 ? " There was still a safe step to take, into @."
                                              : " Nothing worse than bats could be in @.",
              guess.plan.target);
}

void adviser_write_verdict(struct adviser *adviser, const struct turn *last, FILE *out)
{
    const struct knowledge *known = &adviser->known;
    const struct speaker speaker = {out, known, adviser->namer, NULL};
    const int target = known->places[known->here].next[last->command.passage];
    const bool walked_in = last->command.action == CAVE_MOVE && !turn_has(last, CAVE_EVENT_CARRIED);
    if (turn_has(last, CAVE_EVENT_OUT_OF_GRENADES) && spare_shots(known) < 0)
        fputs("The game was lost earlier, when a miss left fewer grenades than wumpi.", out);
    else if (!walked_in ||
             !explain_certain_death(&speaker, target,
                                    turn_has(last, CAVE_EVENT_FELL) ? CAVE_PIT : CAVE_WUMPUS))
        judge_gamble(adviser, &speaker, last, target);
}
