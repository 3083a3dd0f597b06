#include "solve/deduce/guess.h"

enum { ROUNDS = 8 };

/* A hard cave may need one landing in particular. This many rides for each place visited miss it
 * about once in e^12 times. */
enum { IDLE_RIDES_PER_PLACE = 12 };

/* The odds of a hazard in a chamber about which nothing is known. */
static const double usual_odds[HAZARD_KINDS] = {0.08, 0.14, 0.14};

#define RISK_OF_BACKFIRE 0.04

/* What a gamble is worth beyond its risk, on the same scale, found by trying values over seeded
 * games: a wasted grenade costs something, and a step into the open gains. Rule sets price rides.
 */
#define COST_OF_WASTED_GRENADE 0.2
#define GAIN_OF_OPEN_GROUND 0.05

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
        innocence[passage] = 1 - chance_from(*odds);
    }
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const double others =
            innocence[(passage + 1) % CAVE_PASSAGES] * innocence[(passage + 2) % CAVE_PASSAGES];
        blame[passage] = 1 / (1 + 1e-6 - others);
        beliefs[warned->next[passage]].odds[kind] *= blame[passage];
    }
}

/* Belief propagation: exact where the warnings form no loop, and near enough elsewhere. */
static void estimate(const struct knowledge *known, struct belief *beliefs, int kind)
{
    const unsigned hazard = hazard_of_kind(kind);
    for (int i = 0; i < known->count; i++) {
        const struct place *place = &known->places[i];
        const bool is_certain =
            hazard == CAVE_BATS ? place->has_bats : hazard == CAVE_WUMPUS && place->has_wumpus;
        beliefs[i].odds[kind] = is_certain ? 1e9 : place->possible & hazard ? usual_odds[kind] : 0;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            beliefs[i].blame[passage] = 1;
    }
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < known->count; i++)
            if (is_warned(&known->places[i], hazard))
                share_blame(&known->places[i], beliefs, beliefs[i].blame, kind);
}

struct choice {
    struct guess best;
    double cost;
    bool has_one;
};

/* Ties go to the place seen earliest, which does not change as the hunter walks toward it. */
static void consider(struct choice *choice, struct guess guess, double extra_cost)
{
    /* What cannot kill comes first, new ground before old bats, as in the proof of a hard cave. */
    const int precedence = guess.risk > 0 ? 0 : guess.gamble == GAMBLE_RIDE ? 1 : 2;
    const double cost = guess.risk + extra_cost - precedence, tie = 1e-9;
    if (!choice->has_one || cost < choice->cost - tie ||
        (cost < choice->cost + tie && guess.plan.target < choice->best.plan.target))
        *choice = (struct choice){guess, cost, true};
}

static void consider_entering(struct choice *choice, const struct knowledge *known, int target,
                              const double chance[HAZARD_KINDS])
{
    const struct place *place = &known->places[target];
    const struct rule_set *rules = known->rules;
    if (place->has_bats && known->idle_rides > IDLE_RIDES_PER_PLACE * known->visited_count)
        return;
    const double survival = (1 - chance[0] * (1 - rules->chance_of_escape)) * (1 - chance[2]) *
                            (1 - chance[1] * rules->risk_of_landing);
    const enum gamble gamble = place->possible != CAVE_BATS ? GAMBLE_STEP
                               : place->has_bats            ? GAMBLE_RIDE
                                                            : GAMBLE_ON_BATS;
    const int idle_rides = place->has_bats ? 1 + known->idle_rides : 0;
    const bool is_open = spare_passages(place) == 2 && gamble != GAMBLE_RIDE;
    consider(choice, (struct guess){plan_toward(known, CAVE_MOVE, target), gamble, 1 - survival},
             rules->cost_of_ride * chance[1] + rules->cost_of_idle_ride * idle_rides -
                 GAIN_OF_OPEN_GROUND * is_open);
}

static void consider_shooting(struct choice *choice, const struct knowledge *known, int target,
                              double chance)
{
    struct guess guess = {plan_toward(known, CAVE_SHOOT, target), GAMBLE_BLAST, RISK_OF_BACKFIRE};
    if (known->places[target].has_wumpus) {
        consider(choice, guess, 0);
        return;
    }
    const int spare = spare_shots(known);
    guess.gamble = spare ? GAMBLE_PROBE : GAMBLE_SHOT;
    guess.risk = (1 - chance) * (spare ? RISK_OF_BACKFIRE / 2 : 1);
    consider(choice, guess, spare ? COST_OF_WASTED_GRENADE * (1 - chance) / spare : 0);
}

bool plan_guess(const struct knowledge *known, struct belief *beliefs, struct guess *guess)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        estimate(known, beliefs, kind);
    struct choice choice = {0};
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        const unsigned possible = known->places[place].possible;
        const double *odds = beliefs[place].odds;
        const double chance[] = {chance_from(odds[0]), chance_from(odds[1]), chance_from(odds[2])};
        if (possible && telltale_of(known, place, CAVE_PIT) == NO_PLACE)
            consider_entering(&choice, known, place, chance);
        if (possible & CAVE_WUMPUS)
            consider_shooting(&choice, known, place, chance[0]);
    }
    *guess = choice.best;
    return choice.has_one;
}
