#include "solve/deduce/plan.h"

#include "solve/deduce/aim.h"
#include "solve/deduce/spread.h"

static bool is_reached(const struct knowledge *known, int place)
{
    return place != NO_PLACE && known->places[place].mark == known->mark;
}

/* Puts all that the hunter can walk to, or next to, on the line. Returns how many places that is.
 */
static int reach_all(struct knowledge *known, enum passing passing)
{
    struct spread spread = start_spread(known, passing);
    while (can_spread(&spread))
        spread_on(&spread, NULL);
    draw_line(&spread);
    return spread.count;
}

int first_step_to(struct knowledge *known, int place)
{
    reach_all(known, STALE_TOO);
    if (place == known->here || !is_reached(known, place) || known->places[place].possible)
        return CAVE_NOWHERE;
    while (known->places[place].came_from != known->here)
        place = known->places[place].came_from;
    return passage_between(known->places[known->here].next, place);
}

/* Asks the filter about the unexplored places from `first` up to `end`, and returns the earliest
 * seen that it wants, or NO_PLACE. */
static int ask_filter(const struct knowledge *known, const struct visit_filter *filter,
                      const int *first, const int *end)
{
    int best = NO_PLACE;
    for (const int *place = first; place < end; place++)
        if (is_unexplored(&known->places[*place]) && (best == NO_PLACE || *place < best) &&
            filter_wants(filter, known, *place))
            best = *place;
    return best;
}

/* Plans to visit the nearest unexplored place that the filter wants. If there is none, the search
 * has reached all that it can. */
static bool plan_visit(struct knowledge *known, const struct visit_filter *filter,
                       enum detail detail, struct plan *plan)
{
    const bool *wanted = filter ? filter->wanted(filter->context, known->wumpi) : NULL;
    struct spread spread = start_spread(known, ONLY_CURRENT);
    int target = NO_PLACE, distance = -1;
    for (; target == NO_PLACE && can_spread(&spread); distance++) {
        const int *farthest = spread.queue + spread.passed;
        target = spread_on(&spread, wanted);
        if (target != NO_PLACE && filter && !wanted)
            target = ask_filter(known, filter, farthest, spread.queue + spread.passed);
    }
    known->effort += spread.count;
    if (target == NO_PLACE || detail == WITH_WAY)
        draw_line(&spread);
    if (target == NO_PLACE)
        return false;
    known->places[target].distance = distance;
    *plan = (struct plan){CAVE_MOVE,
                          detail == WITH_WAY ? known->places[target].came_from : NO_PLACE, target};
    return true;
}

bool blast_could_backfire(const struct knowledge *known, int from, int target)
{
    if (!known->rules->shot_wakes)
        return false;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int side = known->places[from].next[passage];
        const struct place *other = &known->places[side];
        if (side != target && other->possible & CAVE_WUMPUS &&
            (count_leads_to(other->next, CAVE_PASSAGES, target) ||
             (spare_passages(other) && spare_passages(&known->places[target]))))
            return true;
    }
    return false;
}

bool is_safe_stand(const struct knowledge *known, int stand, int lair)
{
    return is_reached(known, stand) && is_walkable(&known->places[stand]) &&
           !blast_could_backfire(known, stand, lair);
}

static bool is_nearer(const struct knowledge *known, int place, int other)
{
    const int lead = known->places[other].distance - known->places[place].distance;
    return lead > 0 || (lead == 0 && place < other);
}

int find_stand(const struct knowledge *known, int lair, enum stand_choice choice)
{
    struct approaches approaches;
    find_approaches(known, lair, &approaches);
    int best = NO_PLACE;
    for (int i = 1; i < approaches.count; i++) {
        const int stand = approaches.from[i].place;
        if (is_safe_stand(known, stand, lair) &&
            (choice == ANY_STAND || !has_current_smell(&known->places[stand])) &&
            (best == NO_PLACE || is_nearer(known, stand, best)))
            best = stand;
    }
    return best;
}

/* Plans to shoot the earliest seen of the located wumpi that have a safe stand, or returns false.
 * The last search must have reached all that it can. */
static bool plan_kill(const struct knowledge *known, struct plan *plan)
{
    *plan = (struct plan){CAVE_SHOOT, NO_PLACE, NO_PLACE};
    for (int lair = known->first_clue; lair != NO_PLACE; lair = known->places[lair].next_clue) {
        if (!known->places[lair].has_wumpus || (plan->target != NO_PLACE && plan->target < lair))
            continue;
        const int stand = find_stand(known, lair, ANY_STAND);
        if (stand != NO_PLACE)
            *plan = (struct plan){CAVE_SHOOT, stand, lair};
    }
    return plan->target != NO_PLACE;
}

/* A kill need not wait when it can wake nothing. */
static bool plan_early_kill(struct knowledge *known, struct plan *plan)
{
    if (known->wumpi > 1 && known->rules->shot_wakes)
        return false;
    if (located_wumpus(known) == NO_PLACE)
        return false;
    known->effort += reach_all(known, ONLY_CURRENT);
    return plan_kill(known, plan);
}

bool plan_safe_step(struct knowledge *known, const struct visit_filter *filter, enum detail detail,
                    struct plan *plan)
{
    return plan_early_kill(known, plan) || plan_visit(known, filter, detail, plan) ||
           plan_kill(known, plan);
}

void lay_trail(struct knowledge *known, const struct plan *plan)
{
    for (int place = plan->from, after = plan->target; place != NO_PLACE;
         after = place, place = known->places[place].came_from)
        known->places[place].next_in_line = after;
}

struct turn turn_on_trail(const struct knowledge *known, const struct plan *plan, int place)
{
    const struct place *step = &known->places[place];
    struct turn turn = {.command = {place == plan->from ? plan->action : CAVE_MOVE,
                                    passage_between(step->next, step->next_in_line)}};
    if (turn.command.action == CAVE_SHOOT && known->rules->info.has_numbers)
        turn.flight = aim_at(known, place, plan->target);
    for (int i = 0; i < turn.flight.length; i++)
        turn.flight.through[i] = known->places[turn.flight.through[i]].label;
    return turn;
}
