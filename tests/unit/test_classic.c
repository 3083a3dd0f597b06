/* The game of 1973: its chances, its crooked arrows, and the solver's long shots. */
#include "support/support.h"

#include "rules/game.h"
#include "support/hunts.h"

static struct cave *cave;
static struct cave_game *game;

static int stop(void **state)
{
    (void)state;
    cave_game_free(game);
    cave_free(cave);
    game = NULL;
    cave = NULL;
    return 0;
}

/* Yob's map, with a letter for each of the first rooms. Room 1 leads to 2, 5 and 8, and rooms 1 to
 * 5 form a ring. X is a wumpus over a pit. */
static void start(const char *rooms)
{
    stop(NULL);
    cave = sample_cave("classic/dodecahedron.dat");
    memset(cave->contents, 0, 20);
    for (int room = 0; rooms[room]; room++)
        cave->contents[room] = (uint8_t)strcspn(".HW.B...P.X", (char[]){rooms[room], '\0'});
    require(cave_game_new(cave, CAVE_RULES_CLASSIC, &game) == CAVE_OK);
}

#define SHOOT(...) shoot((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static enum cave_status shoot(const int *rooms, int count)
{
    int chambers[8];
    for (int i = 0; i < count; i++)
        chambers[i] = rooms[i] - 1;
    return cave_game_shoot(game, chambers, count);
}

static void choose(int option, int of)
{
    assert_int_equal(cave_game_options(game), of);
    assert_int_equal(cave_game_choose(game, option), CAVE_OK);
}

static void assert_ends(enum cave_phase phase, enum cave_event cause)
{
    assert_int_equal(game->phase, phase);
    assert_int_equal(game->events[game->event_count - 1], cause);
}

static bool has_wumpus(int room)
{
    return cave_game_hazards(game, room - 1) & CAVE_WUMPUS;
}

static void move_to_room_2(void)
{
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_MOVE, 0}), CAVE_OK);
}

TEST(an_arrow_kills_the_first_that_it_meets)
{
    start("HP.W");
    assert_int_equal(game->ammunition, 5);
    SHOOT(2, 3, 4, 5, 1);
    assert_ends(CAVE_WON, CAVE_EVENT_KILLED);
    start("H.........W");
    SHOOT(2, 3, 4, 5, 1);
    assert_ends(CAVE_LOST, CAVE_EVENT_SHOT_SELF);
    start("H.........W");
    SHOOT(2, 1);
    assert_ends(CAVE_LOST, CAVE_EVENT_SHOT_SELF);
}

TEST(a_bad_path_changes_nothing)
{
    start("H..W");
    assert_int_equal(SHOOT(2, 3, 2), CAVE_UNSUITABLE);
    assert_int_equal(SHOOT(2, 3, 4, 14, 4), CAVE_UNSUITABLE);
    assert_int_equal(SHOOT(2, 3, 4, 5, 6, 7), CAVE_UNSUITABLE);
    assert_int_equal(SHOOT(21), CAVE_UNSUITABLE);
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_SHOOT, 363}),
                     CAVE_UNSUITABLE);
    assert_int_equal(game->ammunition, 5);
}

TEST(a_stray_arrow_takes_any_tunnel_and_flies_on)
{
    start("H..W");
    SHOOT(20, 4);
    struct cave_game *other = game_clone(game);
    choose(1, 3); /* to room 5, which does lead to 4 */
    assert_ends(CAVE_WON, CAVE_EVENT_KILLED);
    start("H..W");
    SHOOT(20, 3);
    other->cave = cave;
    assert_false(cave_game_equal(game, other));
    cave_game_free(other);
    start("H..W");
    SHOOT(2, 20);
    choose(0, 3);
    assert_ends(CAVE_LOST, CAVE_EVENT_SHOT_SELF);
}

TEST(a_miss_wakes_the_wumpus_which_moves_or_stays)
{
    static const int rooms[] = {1, 3, 10, 2};
    for (int option = 0; option < 4; option++) {
        start("HW");
        SHOOT(5);
        choose(option, 4);
        assert_true(has_wumpus(rooms[option]));
        assert_int_equal(game->phase, option ? CAVE_AWAITS_HUNTER : CAVE_LOST);
    }
}

TEST(the_last_arrow_loses_once_the_wumpus_has_moved)
{
    start("H..W");
    for (int arrow = 0; arrow < 5; arrow++) {
        assert_int_equal(SHOOT(8), CAVE_OK);
        choose(3, 4);
    }
    assert_ends(CAVE_LOST, CAVE_EVENT_OUT_OF_GRENADES);
}

TEST(a_wumpus_that_is_walked_in_on_acts_before_a_pit)
{
    start("HX");
    move_to_room_2();
    choose(3, 4);
    assert_ends(CAVE_LOST, CAVE_EVENT_EATEN);
    start("HX");
    move_to_room_2();
    choose(0, 4);
    assert_ends(CAVE_LOST, CAVE_EVENT_FELL);
    assert_true(has_wumpus(1));
}

TEST(bats_drop_the_hunter_anywhere_at_all)
{
    start("HB.WP");
    move_to_room_2();
    choose(1, 20);
    choose(3, 20);
    choose(0, 4);
    assert_true(game->phase == CAVE_AWAITS_HUNTER && game->hunter == 3 && has_wumpus(3));
    start("HB.WP");
    move_to_room_2();
    choose(4, 20);
    assert_ends(CAVE_LOST, CAVE_EVENT_FELL);
}

TEST(several_wumpi_each_move_once_and_never_share_a_room)
{
    start("H.WW");
    assert_int_equal(game->ammunition, 6);
    SHOOT(8);
    choose(1, 4); /* toward room 4 */
    choose(2, 4);
    assert_true(has_wumpus(3) && has_wumpus(14) && game->phase == CAVE_AWAITS_HUNTER);
    SHOOT(2, 3, 4, 14);
    assert_true(!has_wumpus(3) && has_wumpus(14) && game->phase == CAVE_AWAITS_HUNTER);
}

TEST(a_route_shoots_over_pits_and_settles_the_odds)
{
    start("HP.WP..P");
    struct cave_route route;
    enum cave_grade grade;
    double odds;
    require(cave_find_route(cave, CAVE_RULES_CLASSIC, &route) == CAVE_OK && route.length == 1);
    assert_route_wins(cave, CAVE_RULES_CLASSIC, &route);
    cave_route_free(&route);
    assert_true(cave_find_odds(cave, CAVE_RULES_CLASSIC, &odds) == CAVE_OK && odds == 1);
    assert_true(cave_find_grade(cave, CAVE_RULES_CLASSIC, &grade) == CAVE_OK &&
                grade == CAVE_GRADE_LUCK);
}

static void assert_key_wins(const struct cave *fair, int steps)
{
    struct cave_play *play;
    char *key = key_of(fair, CAVE_RULES_CLASSIC);
    require(cave_play_new(fair, CAVE_RULES_CLASSIC, 0, "1", &play) == CAVE_OK);
    for (char *rest, *line = strtok_r(key, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (*line == ' ')
            assert_true(obey_and_check(play, strrchr(line, '.') + 1));
    assert_int_equal(cave_game_phase(cave_play_game(play)), CAVE_WON);
    assert_int_equal(cave_play_turns(play), steps);
    assert_int_equal(cave_play_first_guess(play), 0);
    cave_play_free(play);
    free(key);
}

TEST(routes_keys_and_advice_win_and_shoot_from_afar)
{
    int fair = 0, long_shots = 0;
    for (int seed = 0; seed < 1500; seed++) {
        struct cave_recipe recipe =
            recipe_for(20 + seed % 4 * 14, 1 + seed % 3, 2, seed % 2, CAVE_DIFFICULTY_ANY);
        recipe.rules = CAVE_RULES_CLASSIC;
        struct cave *made = generated(&recipe, seed);
        struct cave_route route;
        int steps;
        require(cave_find_route(made, recipe.rules, &route) == CAVE_OK &&
                cave_find_steps(made, recipe.rules, &steps) == CAVE_OK);
        assert_route_wins(made, recipe.rules, &route);
        if (steps > 0) {
            const struct autoplay play = play_by_advice(made, recipe.rules, seed);
            assert_true(play.won && !play.guessed);
            long_shots += count_occurrences(strrchr(play.transcript, '.'), " ") > 2;
            assert_key_wins(made, steps);
            fair++;
            free(play.transcript);
        }
        cave_route_free(&route);
        cave_free(made);
    }
    assert_true(fair > 300 && long_shots > fair / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_kills_the_first_that_it_meets),
        cmocka_unit_test(a_bad_path_changes_nothing),
        cmocka_unit_test(a_stray_arrow_takes_any_tunnel_and_flies_on),
        cmocka_unit_test(a_miss_wakes_the_wumpus_which_moves_or_stays),
        cmocka_unit_test(the_last_arrow_loses_once_the_wumpus_has_moved),
        cmocka_unit_test(a_wumpus_that_is_walked_in_on_acts_before_a_pit),
        cmocka_unit_test(bats_drop_the_hunter_anywhere_at_all),
        cmocka_unit_test(several_wumpi_each_move_once_and_never_share_a_room),
        cmocka_unit_test(a_route_shoots_over_pits_and_settles_the_odds),
        cmocka_unit_test(routes_keys_and_advice_win_and_shoot_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, stop);
}
