#include "solve/deduce/learn.h"

#include <limits.h>

#include "base/array.h"
#include "solve/deduce/aim.h"
#include "solve/deduce/count_wumpi.h"
#include "solve/deduce/forget.h"

/* Makes room for all that one sighting can add, so that nothing later in the turn can fail. */
static bool make_room(struct knowledge *known, const struct sighting *sighting)
{
    if (!grow_places(known, known->count + 1 + CAVE_PASSAGES))
        return false;
    int labels = max_int(known->label_count, sighting->here + 1);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        labels = max_int(labels, sighting->beyond[passage] + 1);
    int *place_of = array_grow(known->place_of, &known->label_capacity, labels, sizeof *place_of);
    if (!place_of)
        return false;
    known->place_of = place_of;
    while (known->label_count < labels)
        place_of[known->label_count++] = NO_PLACE;
    return true;
}

static int place_labelled(struct knowledge *known, int label)
{
    if (label != UNLABELLED && known->place_of[label] != NO_PLACE)
        return known->place_of[label];
    const int place = known->count++;
    known->places[place] = (struct place){
        .label = label, .next = {NO_PLACE, NO_PLACE, NO_PLACE}, .possible = CAVE_HAZARDS};
    chart_place(known, place, false);
    if (label != UNLABELLED)
        known->place_of[label] = place;
    if (known->unseen_are_clear)
        rule_out(known, place, CAVE_WUMPUS, BY_COUNTING);
    return place;
}

static void note_passages(struct knowledge *known, const struct sighting *sighting)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = place_labelled(known, sighting->beyond[passage]);
        struct place *beyond = &known->places[next];
        known->places[known->here].next[passage] = next;
        if (!beyond->visited && spare_passages(beyond) > 0)
            beyond->next[CAVE_PASSAGES - spare_passages(beyond)] = known->here;
    }
    known->places[known->here].visited = true;
    known->visited_count++;
}

/* A tunnel has been walked, so the place that stood for its far end gives way to the real one. */
static void join_tunnel(struct knowledge *known, int from, int passage, int to)
{
    struct place *stand_in = &known->places[known->places[from].next[passage]];
    if (stand_in->label != UNLABELLED)
        return;
    stand_in->possible = 0;
    stand_in->has_wumpus = false;
    known->places[from].next[passage] = to;
    known->chart.is_up_to_date = false;
    if (has_current_smell(&known->places[from]))
        follow_smell(known, from);
}

static void go_to(struct knowledge *known, const struct sighting *sighting)
{
    known->here = place_labelled(known, sighting->here);
    if (!known->places[known->here].visited)
        note_passages(known, sighting);
}

static void sense(struct knowledge *known, unsigned warnings)
{
    struct place *here = &known->places[known->here];
    const bool smell_is_new = warnings & CAVE_WUMPUS && !has_current_smell(here);
    if (!here->is_current)
        known->idle_rides = 0;
    here->warnings = (uint8_t)warnings;
    here->is_current = true;
    rule_out(known, known->here, CAVE_HAZARDS, BY_STANDING);
    chart_place(known, known->here, true);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        rule_out(known, here->next[passage], CAVE_HAZARDS & ~warnings, known->here);
    if (smell_is_new)
        follow_smell(known, known->here);
    if (known->counting == WITH_COUNTING && known->needs_count)
        count_wumpi(known);
}

static void learn_from_move(struct knowledge *known, const struct turn *turn)
{
    const int from = known->here, passage = turn->command.passage;
    const bool carried = turn_has(turn, CAVE_EVENT_CARRIED),
               fled = turn_has(turn, CAVE_EVENT_SCARED);
    if (carried) {
        const int roost = known->places[from].next[passage];
        known->places[roost].has_bats = true;
        if (fled)
            forget_after_scuffle(known, NO_PLACE, true);
        rule_out(known, roost, CAVE_PIT | (fled ? 0 : CAVE_WUMPUS), BY_STANDING);
    }
    go_to(known, &turn->sighting);
    if (carried) {
        known->idle_rides += known->idle_rides < INT_MAX - 1;
        return;
    }
    if (fled) /* first, or joining the tunnel would follow smells that no longer hold */
        forget_after_scuffle(known, known->here, true);
    if (!known->sees_beyond) {
        rule_out(known, known->here, CAVE_HAZARDS, BY_STANDING);
        join_tunnel(known, known->here, turn->sighting.way_back, from);
        join_tunnel(known, from, passage, known->here);
    }
}

static void learn_from_miss(struct knowledge *known, const struct turn *turn)
{
    const struct flight flight = known_flight(known, turn);
    for (int i = 0; i < flight.length; i++)
        rule_out(known, flight.through[i], CAVE_WUMPUS, BY_SHOOTING);
    forget_after_miss(known);
}

static void learn_from_shot(struct knowledge *known, const struct turn *turn)
{
    const int target = target_of(known, turn);
    const bool killed = turn_has(turn, CAVE_EVENT_KILLED), fled = turn_has(turn, CAVE_EVENT_SCARED);
    known->wumpi -= killed;
    known->ammunition -= !turn_has(turn, CAVE_EVENT_ARROW_RETURNED);
    known->needs_count = true;
    if (turn_has(turn, CAVE_EVENT_EXPLODED)) {
        forget_after_blast(known, target);
    } else if (turn_has(turn, CAVE_EVENT_MISSED)) {
        learn_from_miss(known, turn);
    } else if (killed || fled) {
        forget_after_scuffle(known, target, fled);
    } else if (turn_has(turn, CAVE_EVENT_ARROW_LOST)) {
        rule_out(known, target, CAVE_WUMPUS, BY_SHOOTING);
    } else if (turn_has(turn, CAVE_EVENT_ARROW_RETURNED)) {
        locate_wumpus(known, target, BY_SHOOTING);
    }
}

bool knowledge_learn(struct knowledge *known, const struct turn *turn)
{
    if (!make_room(known, &turn->sighting))
        return false;
    if (turn->command.action == CAVE_MOVE)
        learn_from_move(known, turn);
    else if (turn->command.action == CAVE_SHOOT)
        learn_from_shot(known, turn);
    sense(known, turn->sighting.warnings);
    return true;
}

bool knowledge_start(struct knowledge *known, enum cave_rules rules, enum counting counting,
                     int wumpi, const struct sighting *entry)
{
    /* Two unlabelled places may be one chamber, so the wumpi cannot be counted among them. */
    const struct rule_set *set = rule_set_of(rules);
    const bool sees_beyond = entry->beyond[0] != UNLABELLED;
    *known = (struct knowledge){
        .rules = set,
        .counting = sees_beyond ? counting : WITHOUT_COUNTING,
        .sees_beyond = sees_beyond,
        .wumpi = wumpi,
        .ammunition = set->ammunition(wumpi),
        .first_clue = NO_PLACE,
    };
    if (!make_room(known, entry))
        return false;
    go_to(known, entry);
    sense(known, entry->warnings);
    return true;
}
