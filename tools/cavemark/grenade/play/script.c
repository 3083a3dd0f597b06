#include "cavemark/grenade/play/script.h"

static bool expect_ending(struct hunt *hunt)
{
    const struct cave_game *game = hunt->game;
    const struct sentence expected =
        game->phase == CAVE_WON
            ? phrase("the game ends, since no wumpus is left")
            : phrase("the game ends, since %s holds %s", name_of(hunt, game->hunter),
                     cave_hazard_word(cave_gravest_hazard(game->hazards[game->hunter]),
                                      CAVE_WORD_PHRASE));
    if (has_broken(hunt) || hunt_goes_on(hunt))
        hunt_error(hunt, ERROR_WENT_ON, expected.text, "it went on to another turn");
    return !hunt->error;
}

static void tour(struct hunt *hunt)
{
    for (chamber_set visited = 0; !hunt->error;) {
        int moves[MAX_TEST_CAVE], next = CAVE_NOWHERE;
        hunt_measure(hunt, moves);
        visited |= only(hunt->game->hunter);
        for (int chamber = 0; chamber < hunt->test_cave.cave->size; chamber++)
            if (!(visited & only(chamber)) &&
                moves[chamber] < (next == CAVE_NOWHERE ? FAR_AWAY : moves[next]))
                next = chamber;
        if (next == CAVE_NOWHERE)
            return;
        hunt_walk(hunt, next, 'm');
    }
}

/* A walk that a throw follows ends with a t, which saves stepping out and back. */
bool hunt_follow(struct hunt *hunt, const char *script)
{
    for (const char *next = script; *next && !hunt->error; next++)
        if (*next == '>')
            hunt_enter(hunt, lettered(hunt, *++next));
        else if (*next == '*')
            hunt_throw(hunt, lettered(hunt, *++next));
        else if (*next == '+')
            hunt_step_out(hunt);
        else if (*next == '~')
            tour(hunt);
        else if (*next == '.')
            expect_ending(hunt);
        else if (*next != ' ')
            hunt_walk(hunt, lettered(hunt, *next), next[1] == '*' ? 't' : 'm');
    return !hunt->error;
}
