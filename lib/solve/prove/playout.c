#include "solve/prove/playout.h"

#include "solve/deduce/learn.h"

bool playout_start(struct playout *playout, const struct cave *cave, enum cave_rules rules,
                   enum cave_grade level)
{
    *playout = (struct playout){.game = game_start(cave, rules),
                                .turn.command.action = CAVE_RESIGN}; /* which teaches nothing */
    if (!playout->game)
        return false;
    const struct sighting entry = sighting_of(playout->game, false);
    const enum counting counting = level == CAVE_GRADE_EASY ? WITHOUT_COUNTING : WITH_COUNTING;
    return knowledge_start(&playout->known, rules, counting, playout->game->wumpi, &entry);
}

bool playout_clone(struct playout *clone, const struct playout *playout)
{
    *clone = *playout;
    clone->game = game_clone(playout->game);
    return knowledge_clone(&clone->known, &playout->known) && clone->game;
}

void playout_free(struct playout *playout)
{
    cave_game_free(playout->game);
    knowledge_free(&playout->known);
    *playout = (struct playout){0};
}

void playout_turn(struct playout *playout, struct turn turn)
{
    playout->turn = turn;
    turn_begin(&playout->turn, playout->game);
    playout->commands += !playout->has_met_chance;
    turn_add_events(&playout->turn, playout->game);
}

/* Nothing can happen on the way to a place that the last search reached, so only the arrival
 * is played. */
static void walk_to(struct playout *playout, int place)
{
    const struct place *there = &playout->known.places[place];
    playout->commands += playout->has_met_chance ? 0 : there->distance;
    playout->turn = (struct turn){.command.action = CAVE_MOVE};
    playout->game->event_count = playout->game->stirred_count = 0;
    game_arrive(playout->game, there->label, CAVE_NOWHERE);
}

void playout_follow(struct playout *playout, const struct plan *plan)
{
    struct knowledge *known = &playout->known;
    walk_to(playout, plan->from == NO_PLACE ? plan->target : plan->from);
    if (plan->from == NO_PLACE)
        return;
    known->here = plan->from;
    known->places[plan->from].next_in_line = plan->target;
    playout_turn(playout, turn_on_trail(known, plan, plan->from));
}

void playout_choose(struct playout *playout, int option)
{
    cave_game_choose(playout->game, option);
    turn_add_events(&playout->turn, playout->game);
    playout->has_met_chance = true;
}

bool playout_learn(struct playout *playout)
{
    playout->turn.sighting = sighting_of(playout->game, false);
    return knowledge_learn(&playout->known, &playout->turn);
}
