#include "support/hunts.h"

#include "base/rng.h"
#include "rules/rule_set.h"
#include "solve/explain/adviser.h"
#include "support/support.h"

struct cave_recipe recipe_for(int chambers, int wumpi, int pits, int bats,
                              enum cave_difficulty difficulty)
{
    return (struct cave_recipe){
        .chambers = chambers, .wumpi = wumpi, .pits = pits, .bats = bats, .difficulty = difficulty};
}

void assert_route_wins(const struct cave *cave, enum cave_rules rules,
                       const struct cave_route *route)
{
    struct cave_game *game;
    require(route->length > 0 && cave_game_new(cave, rules, &game) == CAVE_OK);
    const int wumpi = cave_game_wumpi(game);
    for (int i = 0; i < route->length; i++)
        assert_int_equal(cave_game_command(game, route->commands[i]), CAVE_OK);
    if (rules == CAVE_RULES_ARROW)
        assert_int_equal(cave_game_choose(game, 0), CAVE_OK);
    assert_int_equal(cave_game_wumpi(game), rules == CAVE_RULES_ARROW ? wumpi - 1 : 0);
    cave_game_free(game);
}

static void write_name(FILE *out, const void *cave, int chamber)
{
    fputs(cave_name(cave, chamber), out);
}

static void check_suspicions(struct adviser *adviser, const struct cave *cave,
                             const struct cave_game *game, const bool *visited)
{
    for (int chamber = 0; chamber < cave_size(cave); chamber++)
        for (int passage = 0; visited[chamber] && passage < CAVE_PASSAGES; passage++) {
            const unsigned hazards = cave_game_hazards(game, cave_leads_to(cave, chamber, passage));
            require((hazards & ~adviser_suspicions(adviser, chamber, passage)) == 0);
        }
}

static struct turn play_turn(struct cave_game *game, struct cave_command command, struct rng *rng)
{
    struct turn turn = {.command = command};
    require(cave_game_command(game, command) == CAVE_OK);
    for (turn_add_events(&turn, game); cave_game_options(game); turn_add_events(&turn, game))
        cave_game_choose(game, rng_below(rng, cave_game_options(game)));
    turn.sighting = sighting_of(game);
    return turn;
}

struct autoplay play_by_advice(const struct cave *cave, enum cave_rules rules, int seed)
{
    struct autoplay play = {0};
    struct cave_game *game;
    size_t length;
    FILE *out = open_memstream(&play.transcript, &length);
    bool *visited = array_new(cave_size(cave), sizeof *visited);
    require(cave_game_new(cave, rules, &game) == CAVE_OK);
    struct rng rng = {(uint64_t)seed};
    struct turn turn = {.sighting = sighting_of(game)};
    struct adviser *adviser =
        adviser_new(rules, cave_game_wumpi(game), &turn.sighting, (struct namer){write_name, cave});
    while (cave_game_phase(game) == CAVE_AWAITS_HUNTER) {
        visited[cave_game_hunter(game)] = true;
        check_suspicions(adviser, cave, game, visited);
        const struct cave_advice advice = adviser_advise(adviser);
        adviser_write_reason(adviser, out);
        fprintf(out, " %s\n", command_text(advice.command, rules).text);
        play.guessed |= !advice.proven;
        turn = play_turn(game, advice.command, &rng);
        require(!advice.proven ||
                (cave_game_phase(game) != CAVE_LOST && !turn_has(&turn, CAVE_EVENT_CARRIED) &&
                 !turn_has(&turn, CAVE_EVENT_ARROW_LOST)));
        if (cave_game_phase(game) == CAVE_AWAITS_HUNTER)
            require(adviser_learn(adviser, &turn));
    }
    if (cave_game_phase(game) == CAVE_LOST)
        adviser_write_verdict(adviser, &turn, out);
    play.won = cave_game_phase(game) == CAVE_WON;
    fclose(out);
    free(visited);
    adviser_free(adviser);
    cave_game_free(game);
    return play;
}

int count_wins_by_advice(const struct cave_recipe *recipe, int games)
{
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
        struct cave *cave = generated(recipe, seed);
        const struct autoplay play = play_by_advice(cave, recipe->rules, seed);
        wins += play.won;
        free(play.transcript);
        cave_free(cave);
    }
    return wins;
}

enum cave_grade grade_of(const struct cave *cave)
{
    enum cave_grade grade;
    assert_int_equal(cave_find_grade(cave, CAVE_RULES_GRENADE, &grade), CAVE_OK);
    return grade;
}

char *key_of(const struct cave *cave, enum cave_rules rules)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    assert_int_equal(cave_write_key(cave, rules, out), CAVE_OK);
    fclose(out);
    return text;
}
