#include "solve/deduce/forget.h"

static void outdate_smells_around(struct knowledge *known, int place)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (known->places[place].next[passage] != NO_PLACE)
            known->places[known->places[place].next[passage]].is_current = false;
}

/* Notes that a wumpus may have come to `place`, but only by a passage that may not exist. */
static void suspect_faintly(struct knowledge *known, int place)
{
    if (known->places[place].possible & CAVE_WUMPUS)
        return;
    known->places[place].possible |= CAVE_WUMPUS;
    known->places[place].is_faint = true;
    outdate_smells_around(known, place);
}

static void suspect(struct knowledge *known, int place)
{
    if (place == NO_PLACE)
        return;
    suspect_faintly(known, place);
    known->places[place].is_faint = false;
}

/* A wumpus that may be in `place` may have left by any passage known to the hunter. */
static void let_wander(struct knowledge *known, int place)
{
    known->places[place].has_wumpus = false;
    outdate_smells_around(known, place);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        suspect(known, known->places[place].next[passage]);
}

/* Lets a wumpus wander from each marked place. The places are all marked beforehand, since a wumpus
 * moves only once. */
static void let_marked_wander(struct knowledge *known)
{
    for (int place = 0; place < known->count; place++)
        if (known->places[place].mark == known->mark)
            let_wander(known, place);
}

/* Allows for wumpi that left by passages that the hunter does not know. */
static void let_stray(struct knowledge *known)
{
    for (int place = 0; place < known->count; place++)
        if (spare_passages(&known->places[place]))
            suspect_faintly(known, place);
    known->unseen_are_clear = false;
}

/* Turns old evidence into BY_MEMORY, so that no reason cites a smell from before a kill as if it
 * were news, nor any visit from before a wumpus may have moved. */
static void age_evidence(struct knowledge *known, bool may_have_moved)
{
    for (struct place *place = known->places; place < known->places + known->count; place++) {
        place->located_by = BY_MEMORY;
        if (may_have_moved || place->cleared_by[0] == BY_COUNTING)
            place->cleared_by[0] = BY_MEMORY;
    }
}

static void start_forgetting(struct knowledge *known, bool may_have_moved)
{
    known->effort += known->count;
    known->chart.is_up_to_date = false;
    if (!known->skips_evidence)
        age_evidence(known, may_have_moved);
}

static void drop_dead_clues(struct knowledge *known)
{
    for (int *link = &known->first_clue; *link != NO_PLACE;) {
        struct place *clue = &known->places[*link];
        clue->is_clue = clue->has_wumpus || has_current_smell(clue);
        known->clue_count -= !clue->is_clue;
        if (clue->is_clue)
            link = &clue->next_clue;
        else
            *link = clue->next_clue;
    }
}

/* Marks each suspect whose wumpus the blast may have woken. The target's unknown passages may lead
 * to any place that has one too, or to one never seen. Returns whether a woken wumpus may in turn
 * have left by an unknown passage. */
static bool mark_the_woken(struct knowledge *known, int target)
{
    const bool target_is_open = spare_passages(&known->places[target]) > 0;
    bool may_stray = target_is_open && !known->unseen_are_clear;
    bool may_enter_target = false;
    known->mark++;
    for (struct place *place = known->places; place < known->places + known->count; place++) {
        const bool is_linked = count_leads_to(place->next, CAVE_PASSAGES, target);
        if (!(place->possible & CAVE_WUMPUS) ||
            !(is_linked || (target_is_open && spare_passages(place))))
            continue;
        place->mark = known->mark;
        may_stray |= spare_passages(place) > !is_linked;
        may_enter_target = true;
    }
    if (may_enter_target)
        suspect_faintly(known, target);
    return may_stray;
}

void forget_after_blast(struct knowledge *known, int target)
{
    start_forgetting(known, true);
    known->places[target].was_blasted = true;
    outdate_smells_around(known, target);
    rule_out(known, target, CAVE_WUMPUS, BY_SHOOTING);
    const bool may_stray = mark_the_woken(known, target);
    let_marked_wander(known);
    if (may_stray)
        let_stray(known);
    drop_dead_clues(known);
}

void forget_after_miss(struct knowledge *known)
{
    bool may_stray = !known->unseen_are_clear;
    start_forgetting(known, true);
    known->mark++;
    for (struct place *place = known->places; place < known->places + known->count; place++)
        if (place->possible & CAVE_WUMPUS) {
            place->mark = known->mark;
            may_stray |= spare_passages(place) > 0;
        }
    let_marked_wander(known);
    if (may_stray)
        let_stray(known);
    drop_dead_clues(known);
}

static bool is_stand_in(const struct knowledge *known, int place)
{
    const struct place *unlabelled = &known->places[place];
    return unlabelled->label == UNLABELLED &&
           count_leads_to(known->places[unlabelled->next[0]].next, CAVE_PASSAGES, place);
}

/* Where the hunter cannot see beyond a passage, a lair that was never visited may really be any
 * visited suspect, so the wumpus may have left from each of those. It may also be beyond any
 * passage not yet walked, or have come through one. */
static void suspect_after_flight(struct knowledge *known, int lair)
{
    known->mark++;
    for (int place = 0; place < known->count; place++) {
        struct place *origin = &known->places[place];
        const bool may_be_lair =
            place == lair || (!known->places[lair].visited && origin->possible & CAVE_WUMPUS);
        if (origin->visited && may_be_lair)
            origin->mark = known->mark;
    }
    let_marked_wander(known);
    for (int place = 0; place < known->count; place++)
        if (is_stand_in(known, place)) {
            suspect(known, place);
            suspect(known, known->places[place].next[0]);
        }
}

/* When it is not clear which wumpus died or fled, no smell or located wumpus can be trusted. */
static void doubt_every_smell(struct knowledge *known)
{
    for (struct place *place = known->places; place < known->places + known->count; place++) {
        place->has_wumpus = false;
        place->is_current &= !(place->warnings & CAVE_WUMPUS);
    }
}

static void suspect_everywhere(struct knowledge *known)
{
    for (int place = 0; place < known->count; place++)
        suspect(known, place);
    known->unseen_are_clear = false;
}

void forget_after_scuffle(struct knowledge *known, int lair, bool wumpus_fled)
{
    start_forgetting(known, wumpus_fled);
    if (lair == NO_PLACE || !known->sees_beyond)
        doubt_every_smell(known);
    else
        outdate_smells_around(known, lair);
    if (wumpus_fled && lair == NO_PLACE) {
        suspect_everywhere(known);
    } else if (wumpus_fled && !known->sees_beyond) {
        suspect_after_flight(known, lair);
    } else if (wumpus_fled) {
        let_wander(known, lair);
        if (spare_passages(&known->places[lair]))
            let_stray(known);
    }
    if (lair != NO_PLACE)
        rule_out(known, lair, CAVE_WUMPUS, BY_SHOOTING);
    known->needs_count = true;
    drop_dead_clues(known);
}
