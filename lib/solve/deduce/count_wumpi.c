/* Counting the wumpi. Each smell needs a wumpus in one of its suspects. If the smells need every
 * wumpus that is left, no other place holds one; and a suspect without which they would need too
 * many holds one for certain. Smells that share no suspect are weighed apart, in small knots. */
#include "solve/deduce/count_wumpi.h"

#include "base/array.h"

/* A knot keeps at most MAX_SMELLS smells. Leaving the rest out only weakens what is deduced. */
enum { MAX_SMELLS = 12, MAX_SUSPECTS = MAX_SMELLS * CAVE_PASSAGES, TOO_MANY = MAX_SMELLS + 2 };

struct knot {
    uint64_t smells[MAX_SMELLS]; /* each a set of indices in `suspects` */
    int smell_count;
    int suspects[MAX_SUSPECTS];
    int suspect_count;
};

/* Returns the fewest wumpi that, added to those in the suspects `held`, explain every smell of the
 * knot. None may be in the suspects `barred`. */
static int fewest(const struct knot *knot, uint64_t held, uint64_t barred)
{
    int smell = 0;
    while (smell < knot->smell_count && knot->smells[smell] & held)
        smell++;
    if (smell == knot->smell_count)
        return 0;
    int best = TOO_MANY;
    for (uint64_t choices = knot->smells[smell] & ~barred; choices; choices &= choices - 1) {
        const uint64_t choice = choices & -choices;
        best = min_int(best, 1 + fewest(knot, held | choice, barred));
        barred |= choice;
    }
    return best;
}

static bool is_unexplained_smell(const struct knowledge *known, int place)
{
    const struct place *smelt = &known->places[place];
    return has_current_smell(smelt) && !known->places[smelt->next[0]].has_wumpus &&
           !known->places[smelt->next[1]].has_wumpus && !known->places[smelt->next[2]].has_wumpus;
}

static uint64_t suspect_bit(struct knot *knot, int place)
{
    int index = 0;
    while (index < knot->suspect_count && knot->suspects[index] != place)
        index++;
    knot->suspects[index] = place;
    knot->suspect_count += index == knot->suspect_count;
    return (uint64_t)1 << index;
}

static void add_smell(struct knowledge *known, struct knot *knot, int place)
{
    if (place == NO_PLACE || known->places[place].mark == known->mark ||
        !is_unexplained_smell(known, place))
        return;
    known->places[place].mark = known->mark;
    if (knot->smell_count == MAX_SMELLS)
        return;
    uint64_t smell = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = known->places[place].next[passage];
        if (known->places[next].possible & CAVE_WUMPUS)
            smell |= suspect_bit(knot, next);
    }
    knot->smells[knot->smell_count++] = smell;
}

/* Gathers the knot of smells around `clue`, and returns whether it has any. Marks every smell that
 * shares a suspect with the knot, so that no two knots overlap. */
static bool tie_knot(struct knowledge *known, int clue, struct knot *knot)
{
    knot->smell_count = knot->suspect_count = 0;
    add_smell(known, knot, clue);
    for (int i = 0; i < knot->suspect_count; i++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            add_smell(known, knot, known->places[knot->suspects[i]].next[passage]);
    return knot->smell_count > 0;
}

/* The wumpi that are neither located nor needed by a smell. */
static int count_spare(struct knowledge *known)
{
    int spare = known->wumpi;
    struct knot knot;
    known->mark++;
    known->effort += 8L * known->clue_count;
    for (int clue = known->first_clue; clue != NO_PLACE; clue = known->places[clue].next_clue) {
        spare -= known->places[clue].has_wumpus;
        if (tie_knot(known, clue, &knot))
            spare -= fewest(&knot, 0, 0);
    }
    return spare;
}

/* Verdicts wait until every knot is weighed, since acting on one would change the knots. */
enum { UNNEEDED, POSSIBLE, CERTAIN };

static void weigh_knot(struct knowledge *known, const struct knot *knot, int spare)
{
    const int needed = fewest(knot, 0, 0);
    for (int i = 0; i < knot->suspect_count; i++) {
        const uint64_t bit = (uint64_t)1 << i;
        uint8_t *verdict = &known->places[knot->suspects[i]].verdict;
        if (fewest(knot, 0, bit) > needed + spare)
            *verdict = CERTAIN;
        else if (1 + fewest(knot, bit, 0) <= needed + spare)
            *verdict = POSSIBLE;
    }
}

static void apply_verdicts(struct knowledge *known, int spare)
{
    for (int place = 0; place < known->count; place++)
        if (known->places[place].verdict == CERTAIN)
            locate_wumpus(known, place, BY_COUNTING);
    for (int place = 0; place < known->count; place++) {
        struct place *weighed = &known->places[place];
        if (spare == 0 && weighed->verdict == UNNEEDED && !weighed->has_wumpus &&
            weighed->possible & CAVE_WUMPUS)
            rule_out(known, place, CAVE_WUMPUS, BY_COUNTING);
        weighed->verdict = UNNEEDED;
    }
    known->unseen_are_clear |= spare == 0;
}

/* A suspect has at most three smells, so explaining them without it takes at most two more wumpi.
 * With two wumpi to spare, then, nothing can be deduced. */
void count_wumpi(struct knowledge *known)
{
    const int spare = known->wumpi - known->clue_count < 2 ? count_spare(known) : 2;
    if (spare < 2) {
        struct knot knot;
        known->mark++;
        for (int clue = known->first_clue; clue != NO_PLACE; clue = known->places[clue].next_clue)
            if (tie_knot(known, clue, &knot))
                weigh_knot(known, &knot, spare);
        apply_verdicts(known, spare);
        known->effort += known->count;
    }
    known->needs_count = false;
}
