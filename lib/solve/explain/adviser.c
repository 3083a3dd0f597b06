#include "solve/explain/adviser.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"
#include "solve/deduce/aim.h"
#include "solve/deduce/learn.h"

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

static bool is_a_guess(const struct knowledge *known, const struct turn *turn, int target)
{
    if (turn->command.action == CAVE_MOVE)
        return known->places[target].possible & ~(rides_are_safe(known->rules) ? CAVE_BATS : 0);
    return !is_sure_hit(known, turn) || blast_could_backfire(known, known->here, target);
}

void adviser_judge(struct adviser *adviser, const struct turn *turn)
{
    const struct knowledge *known = &adviser->known;
    const int target = target_of(known, turn);
    adviser->turns += adviser->turns < INT_MAX;
    if (!is_a_guess(known, turn, target)) {
        adviser->has_risked_bats |=
            turn->command.action == CAVE_MOVE && known->places[target].possible;
        return;
    }
    if (adviser->guesses == 0)
        adviser->first_guess = adviser->turns;
    adviser->guesses += adviser->guesses < INT_MAX;
    if (!adviser->first_waste && turn->command.action == CAVE_SHOOT && is_wasted_on(known, target))
        adviser->first_waste = adviser->turns;
}

bool adviser_learn(struct adviser *adviser, const struct turn *turn)
{
    adviser_judge(adviser, turn);
    return knowledge_learn(&adviser->known, turn) && grow_beliefs(adviser);
}

struct advice adviser_advise(struct adviser *adviser)
{
    struct knowledge *known = &adviser->known;
    struct advice advice = {.turn.command.action = CAVE_RESIGN};
    if (spare_shots(known) < 0)
        return advice;
    advice.proven = plan_safe_step(known, NULL, WITH_WAY, &advice.guess.plan);
    if (!advice.proven)
        estimate_hazards(known, adviser->beliefs);
    if (advice.proven || plan_guess(known, adviser->beliefs, &advice.guess)) {
        lay_trail(known, &advice.guess.plan);
        advice.turn = turn_on_trail(known, &advice.guess.plan, known->here);
    }
    return advice;
}

static void explain_resigning(const struct speaker *speaker, const struct guess *guess)
{
    const struct knowledge *known = speaker->known;
    if (guess->forgoes_ride)
        speak_of_idle_rides(speaker);
    fputs(spare_shots(known) < 0 ? known->rules->lines.too_few_shots
          : guess->forgoes_ride  ? "Every other way on is a pit."
          : has_ridden_enough(known)
              ? "Every way on is a pit, or bats that have stopped showing anything new."
              : "Every way on is a pit.",
          speaker->out);
}

void adviser_write_reason(const struct adviser *adviser, const struct advice *advice, FILE *out)
{
    const struct knowledge *known = &adviser->known;
    const struct speaker speaker = {out, known, adviser->namer, NULL};
    if (advice->turn.command.action == CAVE_RESIGN) {
        explain_resigning(&speaker, &advice->guess);
        return;
    }
    if (advice->proven)
        explain_plan(&speaker, &advice->guess.plan);
    else
        explain_guess(&speaker, &advice->guess);
    if (advice->guess.plan.from != known->here)
        speak(&speaker, " First go to @.", known->places[known->here].next_in_line);
}
