#include "solve/deduce/guess.h"

#include <cave/solve.h>

#include "base/array.h"

enum { ROUNDS = 8 };

/* A hard cave may need one landing in particular, and the hunter cannot know that there is none.
 * If it is one of N, then 21 N rides all miss it less than once in a billion times. */
enum { RIDES_PER_LANDING = 21 };

/* The odds of a hazard in a chamber about which nothing is known, and the share of them left to a
 * faint suspect. They are below the usual cave's, since each hazard found leaves fewer. These and
 * the values below were fitted to seeded games: docs/figures.md has how well. */
static const double usual_odds[HAZARD_KINDS] = {0.05, 0.14, 0.08};
#define FAINT_WEIGHT 0.1
#define SHUNNING 0.9 /* how much of its odds a pit loses to another hazard */
#define RISK_OF_BACKFIRE 0.04

/* What a gamble costs or gains beyond its risk, on the same scale. Each rule set has its own costs
 * for rides. */
#define COST_OF_WASTED_SHOT 0.1
#define COST_OF_FLUSH 0.6
#define GAIN_OF_OPEN_GROUND 0.05
#define GAIN_OF_LAST_SHOT 0.05 /* unlike a step, a shot that goes well ends the danger */

static double chance_from(double odds)
{
    return odds / (1 + odds);
}

/* A warning blames each neighbour by as much as the other two fail to explain it. */
static void share_blame(const struct place *warned, struct belief *beliefs,
                        double blame[CAVE_PASSAGES], int kind)
{
    double innocence[CAVE_PASSAGES];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        double *odds = &beliefs[warned->next[passage]].odds[kind];
        *odds /= blame[passage];
        innocence[passage] = is_repeated(warned, passage) ? 1 : 1 - chance_from(*odds);
    }
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const double others =
            innocence[(passage + 1) % CAVE_PASSAGES] * innocence[(passage + 2) % CAVE_PASSAGES];
        blame[passage] = is_repeated(warned, passage) ? 1 : 1 / (1 + 1e-6 - others);
        beliefs[warned->next[passage]].odds[kind] *= blame[passage];
    }
}

static double chance_of(const struct belief *beliefs, int place, unsigned hazard)
{
    return chance_from(beliefs[place].odds[kind_of_hazard(hazard)]);
}

/* Returns the odds of a hazard in a place before any warning is weighed. A pit seldom shares a
 * chamber, so it is estimated last, from the other two. */
static double prior_odds(const struct knowledge *known, const struct belief *beliefs, int place,
                         int kind)
{
    const unsigned hazard = hazard_of_kind(kind);
    const struct place *there = &known->places[place];
    if (!(there->possible & hazard))
        return 0;
    if (hazard == CAVE_PIT)
        return usual_odds[kind] * (1 - SHUNNING * chance_of(beliefs, place, CAVE_BATS)) *
               (1 - SHUNNING * chance_of(beliefs, place, CAVE_WUMPUS));
    if (hazard == CAVE_BATS ? there->has_bats : there->has_wumpus)
        return 1e9;
    return usual_odds[kind] * (hazard == CAVE_WUMPUS && there->is_faint ? FAINT_WEIGHT : 1);
}

/* Belief propagation: exact where the warnings form no loop, and near enough elsewhere. */
static void estimate(const struct knowledge *known, struct belief *beliefs, int kind)
{
    const unsigned hazard = hazard_of_kind(kind);
    for (int i = 0; i < known->count; i++) {
        beliefs[i].odds[kind] = prior_odds(known, beliefs, i, kind);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            beliefs[i].blame[passage] = 1;
    }
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < known->count; i++)
            if (is_warned(&known->places[i], hazard))
                share_blame(&known->places[i], beliefs, beliefs[i].blame, kind);
}

static double risk_of_entering(const struct knowledge *known, const struct belief *beliefs,
                               int place)
{
    const struct rule_set *rules = known->rules;
    return 1 - (1 - chance_of(beliefs, place, CAVE_WUMPUS) * (1 - rules->chance_of_escape)) *
                   (1 - chance_of(beliefs, place, CAVE_PIT)) *
                   (1 - chance_of(beliefs, place, CAVE_BATS) * rules->risk_of_landing);
}

/* Returns the chance that a shot wakes a wumpus beside the stand, other than the target, and that
 * this wumpus comes in. */
static double risk_of_ambush(const struct knowledge *known, const struct belief *beliefs,
                             const struct plan *shot)
{
    if (!known->rules->miss_wakes)
        return blast_could_backfire(known, shot->from, shot->target) ? RISK_OF_BACKFIRE : 0;
    double neighbours = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = known->places[shot->from].next[passage];
        neighbours += next == shot->target ? 0 : chance_of(beliefs, next, CAVE_WUMPUS);
    }
    return neighbours / (CAVE_PASSAGES + 1);
}

double risk_of(const struct knowledge *known, const struct belief *beliefs, const struct plan *plan)
{
    if (plan->action == CAVE_MOVE)
        return risk_of_entering(known, beliefs, plan->target);
    const bool is_located = known->places[plan->target].has_wumpus;
    const double miss = 1 - chance_of(beliefs, plan->target, CAVE_WUMPUS);
    if (is_located || spare_shots(known) > 0)
        return risk_of_ambush(known, beliefs, plan) *
               (is_located || known->rules->miss_wakes ? 1 : miss / 2);
    return miss;
}

struct best_guess {
    const struct knowledge *known;
    const struct belief *beliefs;
    struct guess best;
    double cost;
    bool has_one;
};

/* Keeps `plan` if it is the cheapest so far. Ties go to the place seen earliest, which does not
 * change as the hunter walks toward it. Among roosts they go to the nearest, which is considered
 * first and stays the nearest. */
static void consider(struct best_guess *choice, struct plan plan, enum gamble gamble,
                     double extra_cost)
{
    /* A step that cannot kill comes first, and among those, new ground comes before known bats, as
     * in a hard cave's proof. */
    const double risk = risk_of(choice->known, choice->beliefs, &plan);
    const int precedence = risk > 0 || plan.action == CAVE_SHOOT ? 0
                           : gamble == GAMBLE_RIDE               ? 1
                                                                 : 2;
    const double cost = risk + extra_cost - precedence, tie = 1e-9;
    if (choice->has_one && cost > choice->cost - tie &&
        (cost > choice->cost + tie || gamble == GAMBLE_RIDE ||
         plan.target > choice->best.plan.target))
        return;
    choice->best = (struct guess){plan, gamble, risk, choice->best.forgoes_ride};
    choice->cost = cost;
    choice->has_one = true;
}

/* A new landing is hardest to find when it is the only one. No larger cave is graded hard, so the
 * wait grows no further. */
bool has_ridden_enough(const struct knowledge *known)
{
    const int landings = min_int(known->visited_count + 1, CAVE_MAX_HARD);
    return known->idle_rides >= RIDES_PER_LANDING * landings;
}

static void consider_entering(struct best_guess *choice, int target)
{
    const struct knowledge *known = choice->known;
    const struct place *place = &known->places[target];
    const unsigned certain = certain_hazards(known, target);
    const enum gamble gamble = place->possible != CAVE_BATS ? GAMBLE_STEP
                               : certain                    ? GAMBLE_RIDE
                                                            : GAMBLE_ON_BATS;
    if (certain & CAVE_PIT)
        return;
    if (certain & CAVE_BATS && has_ridden_enough(known)) {
        choice->best.forgoes_ride |= gamble == GAMBLE_RIDE && rides_are_safe(known->rules);
        return;
    }
    const int idle_rides = certain & CAVE_BATS ? 1 + known->idle_rides : 0;
    const bool is_open = spare_passages(place) == 2 && gamble != GAMBLE_RIDE;
    consider(choice, plan_toward(known, CAVE_MOVE, target), gamble,
             known->rules->cost_of_ride * chance_of(choice->beliefs, target, CAVE_BATS) +
                 known->rules->cost_of_idle_ride * idle_rides - GAIN_OF_OPEN_GROUND * is_open);
}

/* A miss that wakes the wumpus is harmless from far enough away. */
static void consider_shooting(struct best_guess *choice, int target)
{
    const struct knowledge *known = choice->known;
    struct plan plan = plan_toward(known, CAVE_SHOOT, target);
    const int spare = spare_shots(known);
    const int stand =
        known->rules->miss_wakes ? find_stand(known, target, AWAY_FROM_SMELLS) : NO_PLACE;
    plan.from = stand == NO_PLACE ? plan.from : stand;
    if (known->places[target].has_wumpus)
        consider(choice, plan, GAMBLE_BLAST, 0);
    else if (spare == 0)
        consider(choice, plan, GAMBLE_SHOT, -GAIN_OF_LAST_SHOT);
    else
        consider(choice, plan, GAMBLE_PROBE,
                 COST_OF_WASTED_SHOT * (1 - chance_of(choice->beliefs, target, CAVE_WUMPUS)) /
                     spare);
}

/* A wumpus behind pits and bats cannot be smelt, but a blast among them may drive it out. Returns
 * how many passages of `target` may lead to such a wumpus, or 0 if no blast is worth trying. */
static int ways_to_flush(const struct knowledge *known, int target)
{
    const struct place *place = &known->places[target];
    if (!known->rules->shot_wakes || !place->possible || place->was_blasted ||
        spare_shots(known) <= 0)
        return 0;
    int ways = known->unseen_are_clear ? 0 : spare_passages(place);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        ways += place->next[passage] != NO_PLACE &&
                known->places[place->next[passage]].possible & CAVE_WUMPUS;
    return ways;
}

static void consider_flushing(struct best_guess *choice, int target)
{
    const int ways = ways_to_flush(choice->known, target);
    if (ways > 0)
        consider(choice, plan_toward(choice->known, CAVE_SHOOT, target), GAMBLE_FLUSH,
                 COST_OF_FLUSH - GAIN_OF_OPEN_GROUND * ways);
}

bool is_wasted_on(const struct knowledge *known, int target)
{
    return target != NO_PLACE && !(known->places[target].possible & CAVE_WUMPUS) &&
           !ways_to_flush(known, target);
}

void estimate_hazards(const struct knowledge *known, struct belief *beliefs)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        estimate(known, beliefs, kind);
}

bool plan_guess(const struct knowledge *known, const struct belief *beliefs, struct guess *guess)
{
    struct best_guess choice = {known, beliefs, .has_one = false};
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        const unsigned possible = known->places[place].possible;
        if (!possible)
            continue;
        consider_entering(&choice, place);
        (possible & CAVE_WUMPUS ? consider_shooting : consider_flushing)(&choice, place);
    }
    *guess = choice.best;
    return choice.has_one;
}
