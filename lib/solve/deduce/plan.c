#include "solve/deduce/plan.h"

#include "solve/deduce/aim.h"

/* A breadth-first search, whose queue is a line threaded through the places. */
struct safe_search {
    struct knowledge *known;
    int head, tail;
    bool passes_stale; /* it goes on through a visited place that may have a new smell */
};

static bool is_reached(const struct knowledge *known, int place)
{
    return place != NO_PLACE && known->places[place].mark == known->mark;
}

static void reach(struct safe_search *search, int place, int from)
{
    struct knowledge *known = search->known;
    struct place *reached = &known->places[place];
    reached->mark = known->mark;
    reached->came_from = from;
    reached->next_in_line = NO_PLACE;
    reached->distance = from == NO_PLACE ? 0 : known->places[from].distance + 1;
    if (from != NO_PLACE)
        known->places[search->tail].next_in_line = place;
    search->tail = place;
    known->effort++;
}

static struct safe_search start_search(struct knowledge *known)
{
    struct safe_search search = {known, known->here, known->here, false};
    known->mark++;
    reach(&search, known->here, NO_PLACE);
    return search;
}

static void expand_head(struct safe_search *search)
{
    const struct place *head = &search->known->places[search->head];
    const bool is_open =
        is_walkable(head) || (search->passes_stale && head->visited && !head->possible);
    for (int passage = 0; is_open && passage < CAVE_PASSAGES; passage++)
        if (!is_reached(search->known, head->next[passage]))
            reach(search, head->next[passage], search->head);
    search->head = head->next_in_line;
}

int first_step_to(struct knowledge *known, int place)
{
    struct safe_search search = start_search(known);
    for (search.passes_stale = true; search.head != NO_PLACE && !is_reached(known, place);)
        expand_head(&search);
    if (place == known->here || !is_reached(known, place) || known->places[place].possible)
        return CAVE_NOWHERE;
    while (known->places[place].came_from != known->here)
        place = known->places[place].came_from;
    return passage_between(known->places[known->here].next, place);
}

/* Returns the nearest unexplored place that the filter wants. If that is NO_PLACE, the search has
 * reached all that it can. */
static int nearest_unexplored(struct knowledge *known, const struct visit_filter *filter)
{
    int best = NO_PLACE;
    for (struct safe_search search = start_search(known); search.head != NO_PLACE;
         expand_head(&search)) {
        if (best != NO_PLACE && known->places[search.head].distance > known->places[best].distance)
            break;
        if ((best == NO_PLACE || search.head < best) &&
            is_unexplored(&known->places[search.head]) && filter_wants(filter, known, search.head))
            best = search.head;
    }
    return best;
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
    for (struct safe_search search = start_search(known); search.head != NO_PLACE;)
        expand_head(&search);
    return plan_kill(known, plan);
}

bool plan_safe_step(struct knowledge *known, const struct visit_filter *filter, struct plan *plan)
{
    if (plan_early_kill(known, plan))
        return true;
    const int target = nearest_unexplored(known, filter);
    if (target == NO_PLACE)
        return plan_kill(known, plan);
    *plan = plan_toward(known, CAVE_MOVE, target);
    return true;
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
