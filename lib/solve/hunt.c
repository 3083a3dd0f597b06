#include "solve/hunt.h"

bool hunt_start(struct hunt *hunt, const struct cave *cave, enum cave_grade level)
{
    *hunt = (struct hunt){.game = game_start(cave, CAVE_RULES_GRENADE),
                          .turn.command.action = CAVE_RESIGN}; /* which teaches nothing */
    if (!hunt->game)
        return false;
    const struct sighting entry = sighting_of(hunt->game);
    const enum counting counting = level == CAVE_GRADE_EASY ? WITHOUT_COUNTING : WITH_COUNTING;
    return knowledge_start(&hunt->known, CAVE_RULES_GRENADE, counting, hunt->game->wumpi, &entry);
}

bool hunt_clone(struct hunt *clone, const struct hunt *hunt)
{
    *clone = *hunt;
    clone->game = game_clone(hunt->game);
    return knowledge_clone(&clone->known, &hunt->known) && clone->game;
}

void hunt_free(struct hunt *hunt)
{
    cave_game_free(hunt->game);
    knowledge_free(&hunt->known);
    *hunt = (struct hunt){0};
}

void hunt_follow(struct hunt *hunt, const struct plan *plan)
{
    struct knowledge *known = &hunt->known;
    lay_trail(known, plan);
    for (;; known->here = known->places[known->here].next_in_line) {
        hunt->turn = (struct turn){.command = command_on_trail(known, plan, known->here)};
        cave_game_command(hunt->game, hunt->turn.command);
        hunt->commands += !hunt->has_met_chance;
        if (known->here == plan->from)
            break;
    }
    turn_add_events(&hunt->turn, hunt->game);
}

void hunt_choose(struct hunt *hunt, int option)
{
    cave_game_choose(hunt->game, option);
    turn_add_events(&hunt->turn, hunt->game);
    hunt->has_met_chance = true;
}

bool hunt_learn(struct hunt *hunt)
{
    hunt->turn.sighting = sighting_of(hunt->game);
    return knowledge_learn(&hunt->known, &hunt->turn);
}
