/* Routes and odds, against plain searches of every state that the real rules can reach. */
#include "support/support.h"

#include <math.h>

#include "base/rng.h"
#include "base/table.h"
#include "rules/game.h"
#include "solve/odds/odds.h"
#include "support/hunts.h"

enum { MAX_SIZE = 24, MAX_STATES = 1 << 16, COMMANDS = 2 * CAVE_PASSAGES };

struct states {
    struct table table;
    struct cave_game *games[MAX_STATES];
    int next[MAX_STATES][MAX_SIZE], next_count[MAX_STATES];
};

static struct states states;

/* Takes over the game. */
static int number_state(struct cave_game *game)
{
    struct {
        uint8_t hazards[MAX_SIZE];
        int phase, hunter, ammunition, stirred[CAVE_PASSAGES], stirred_count;
        chance_fn *chance;
    } key;
    memset(&key, 0, sizeof key);
    memcpy(key.hazards, game->hazards, (size_t)game->cave->size);
    key.phase = (int)game->phase;
    key.hunter = game->hunter;
    key.ammunition = game->ammunition;
    if (game->phase == CAVE_AWAITS_CHANCE) {
        key.chance = game->chance;
        key.stirred_count = game->stirred_count;
        memcpy(key.stirred, game->stirred, sizeof key.stirred);
    }
    const int known = states.table.count, number = table_add(&states.table, &key, sizeof key);
    require(number >= 0 && number < MAX_STATES);
    if (number == known)
        states.games[number] = game;
    else
        cave_game_free(game);
    return number;
}

/* Breadth first. Without `chance`, states that await it are dead ends. */
static void list_states(const struct cave *cave, enum cave_rules rules, bool chance)
{
    number_state(game_start(cave, rules));
    for (int state = 0; state < states.table.count; state++) {
        const struct cave_game *game = states.games[state];
        states.next_count[state] = game->phase == CAVE_AWAITS_HUNTER ? COMMANDS
                                   : chance                          ? cave_game_options(game)
                                                                     : 0;
        for (int i = 0; i < states.next_count[state]; i++) {
            struct cave_game *next = game_clone(game);
            if (game->phase == CAVE_AWAITS_HUNTER)
                cave_game_command(next,
                                  (struct cave_command){i < CAVE_PASSAGES ? CAVE_MOVE : CAVE_SHOOT,
                                                        i % CAVE_PASSAGES});
            else
                cave_game_choose(next, i);
            states.next[state][i] = number_state(next);
        }
    }
}

static void forget_states(void)
{
    for (int state = 0; state < states.table.count; state++)
        cave_game_free(states.games[state]);
    table_free(&states.table);
}

static double odds_by_value_iteration(const struct cave *cave, enum cave_rules rules)
{
    static double odds[MAX_STATES];
    list_states(cave, rules, true);
    memset(odds, 0, sizeof odds);
    for (double change = 1; change > 1e-13;) {
        change = 0;
        for (int state = states.table.count - 1; state >= 0; state--) {
            const enum cave_phase phase = states.games[state]->phase;
            double value = phase == CAVE_WON;
            for (int i = 0; i < states.next_count[state]; i++) {
                const double next = odds[states.next[state][i]];
                value = phase == CAVE_AWAITS_CHANCE ? value + next / states.next_count[state]
                                                    : fmax(value, next);
            }
            change = fmax(change, value - odds[state]);
            odds[state] = value;
        }
    }
    forget_states();
    return odds[0];
}

/* 0 if there is no win without chance. */
static int fewest_commands(const struct cave *cave)
{
    static int distance[MAX_STATES];
    int fewest = 0;
    list_states(cave, CAVE_RULES_GRENADE, false);
    for (int state = 0, numbered = 1; state < states.table.count && !fewest; state++) {
        for (int i = 0; i < states.next_count[state]; i++)
            if (states.next[state][i] == numbered)
                distance[numbered++] = distance[state] + 1;
        if (states.games[state]->phase == CAVE_WON)
            fewest = distance[state];
    }
    forget_states();
    return fewest;
}

/* With some hazards stacked, which the generator never does. */
static struct cave *crowded_cave(struct cave_recipe recipe, enum cave_rules rules, int seed)
{
    recipe.rules = rules;
    struct cave *cave = generated(&recipe, seed);
    struct rng rng = {(uint64_t)seed};
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (cave->contents[chamber] & CAVE_HAZARDS && rng_below(&rng, 5) == 0)
            cave->contents[chamber] |= rng_below(&rng, 2) ? CAVE_PIT : CAVE_BATS;
    return cave;
}

static void compare_odds(enum cave_rules rules)
{
    int hopeless = 0, between = 0;
    for (int seed = 0; seed < 300; seed++) {
        struct cave *cave = crowded_cave(
            recipe_for(10, 1 + seed % 3, 2 + seed / 3 % 3, seed / 9 % 3, CAVE_DIFFICULTY_ANY),
            rules, seed);
        const double expected = odds_by_value_iteration(cave, rules);
        double odds;
        bool at_a_glance;
        assert_int_equal(cave_find_odds(cave, rules, &odds), CAVE_OK);
        assert_true(fabs(odds - expected) < 2e-7);
        assert_true(glance_at_odds(cave, rules, &at_a_glance));
        assert_int_equal(at_a_glance, expected == 0);
        hopeless += expected == 0;
        between += expected > 0 && expected < 0.999;
        cave_free(cave);
    }
    print_message("%d hopeless, %d uncertain\n", hopeless, between);
    assert_true(hopeless >= 5 && between >= 20);
}

TEST(grenade_odds_match_value_iteration)
{
    compare_odds(CAVE_RULES_GRENADE);
}

TEST(arrow_odds_match_value_iteration)
{
    compare_odds(CAVE_RULES_ARROW);
}

TEST(routes_exist_just_when_they_should_and_are_shortest)
{
    int found = 0;
    for (int seed = 0; seed < 400; seed++) {
        const enum cave_difficulty difficulty =
            seed % 3 ? CAVE_DIFFICULTY_WINNABLE : CAVE_DIFFICULTY_ANY;
        struct cave *cave =
            crowded_cave(recipe_for(MAX_SIZE, 1 + seed % 40 / 39 * 4 + seed % 4, 3, 2, difficulty),
                         CAVE_RULES_GRENADE, seed);
        struct cave_route route;
        assert_int_equal(cave_find_route(cave, CAVE_RULES_GRENADE, &route), CAVE_OK);
        assert_int_equal(route.length, fewest_commands(cave));
        if (route.length > 0)
            assert_route_wins(cave, CAVE_RULES_GRENADE, &route);
        found += route.length > 0;
        cave_route_free(&route);
        cave_free(cave);
    }
    assert_in_range(found, 200, 380);
}

TEST(a_large_cave_is_seen_to_be_hopeless_at_a_glance)
{
    const struct cave_recipe recipe = recipe_for(30000, 1, 0, 3000, CAVE_DIFFICULTY_ANY);
    struct cave *cave = generated(&recipe, 1);
    bool hopeless;
    assert_true(glance_at_odds(cave, CAVE_RULES_GRENADE, &hopeless) && !hopeless);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        cave->contents[cave->leads[cave_entry(cave)][passage]] = CAVE_PIT;
    assert_true(glance_at_odds(cave, CAVE_RULES_GRENADE, &hopeless) && hopeless);
    cave_free(cave);
}

TEST(past_the_work_limit_the_odds_are_unknown)
{
    struct cave_recipe recipe = recipe_for(100000, 2, 10000, 10000, CAVE_DIFFICULTY_ANY);
    recipe.rules = CAVE_RULES_ARROW;
    struct cave *cave = generated(&recipe, 1);
    double odds;
    assert_int_equal(cave_find_odds(cave, CAVE_RULES_ARROW, &odds), CAVE_GAVE_UP);
    cave_free(cave);
}

TEST(an_invalid_cave_has_no_route_odds_or_grade)
{
    struct cave *cave = sample_cave("playable-not-valid/lattice.dat");
    struct cave_route route;
    enum cave_grade grade;
    double odds;
    assert_int_equal(cave_find_route(cave, CAVE_RULES_GRENADE, &route), CAVE_UNSUITABLE);
    assert_int_equal(cave_find_odds(cave, CAVE_RULES_GRENADE, &odds), CAVE_UNSUITABLE);
    assert_int_equal(cave_find_grade(cave, CAVE_RULES_GRENADE, &grade), CAVE_UNSUITABLE);
    cave_free(cave);
}

/* A blast in the pit would wake the wumpus behind it, and an arrow would not. */
TEST(only_a_grenade_can_stir_a_wumpus_behind_a_wall_of_pits)
{
    const struct cave_recipe recipe = recipe_for(30000, 1, 0, 0, CAVE_DIFFICULTY_ANY);
    struct cave *cave = generated(&recipe, 1);
    const int entry = cave_entry(cave), *wall = cave->leads[entry], *beyond = cave->leads[wall[0]];
    memset(cave->contents, 0, (size_t)cave->size);
    cave->contents[entry] = CAVE_HUNTER;
    cave->contents[beyond[beyond[0] == entry]] = CAVE_WUMPUS;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        cave->contents[wall[passage]] = CAVE_PIT;
    bool hopeless;
    assert_true(glance_at_odds(cave, CAVE_RULES_GRENADE, &hopeless) && !hopeless);
    assert_true(glance_at_odds(cave, CAVE_RULES_ARROW, &hopeless) && hopeless);
    cave_free(cave);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grenade_odds_match_value_iteration),
        cmocka_unit_test(arrow_odds_match_value_iteration),
        cmocka_unit_test(routes_exist_just_when_they_should_and_are_shortest),
        cmocka_unit_test(a_large_cave_is_seen_to_be_hopeless_at_a_glance),
        cmocka_unit_test(past_the_work_limit_the_odds_are_unknown),
        cmocka_unit_test(an_invalid_cave_has_no_route_odds_or_grade),
        cmocka_unit_test(only_a_grenade_can_stir_a_wumpus_behind_a_wall_of_pits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
