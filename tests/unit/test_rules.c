/* Each rule of both games, with every chance picked by the test. */
#include "support/support.h"

#include <cave/game.h>

#include "model/model.h"
#include "rules/rule_set.h"
#include "rules/typed_command.h"

enum { SIZE = 8 };
typedef int map[SIZE][CAVE_PASSAGES];

static const map cube = {{1, 2, 4}, {0, 3, 5}, {3, 0, 6}, {2, 1, 7},
                         {5, 6, 0}, {4, 7, 1}, {7, 4, 2}, {6, 5, 3}};
/* Two diamonds: 0, 1 and 2 are each next to the others, and so are 1, 2 and 3. */
static const map beads = {{1, 2, 7}, {0, 3, 2}, {0, 1, 3}, {2, 1, 4},
                          {3, 5, 6}, {4, 6, 7}, {4, 5, 7}, {5, 6, 0}};
/* A ring in which every other link is a double passage. */
static const map doubled = {{1, 7, 1}, {2, 0, 0}, {3, 3, 1}, {2, 2, 4},
                            {5, 5, 3}, {4, 4, 6}, {7, 7, 5}, {6, 6, 0}};
/* Not valid: 0 has a loop, 0 to 2 is one-way, and 1 leads only to itself and to 0. */
static const map crooked = {{1, 2, 0}, {1, 1, 0}, {3, 4, 5}, {2, 4, 5},
                            {2, 3, 6}, {2, 3, 7}, {4, 7, 7}, {5, 6, 6}};

static struct cave *cave;
static struct cave_game *game;

static int finish(void **state)
{
    (void)state;
    cave_game_free(game);
    cave_free(cave);
    game = NULL;
    cave = NULL;
    return 0;
}

/* One letter for each chamber: h, w, b or p; B and P add a wumpus, and x is bats over a pit. */
static enum cave_status try_start(enum cave_rules rules, const map leads, const char *contents)
{
    finish(NULL);
    require((cave = model_new(SIZE, 0)));
    memcpy(cave->leads, leads, sizeof(map));
    for (int i = 0; i < SIZE; i++)
        cave->contents[i] = (uint8_t)((strchr("hH", contents[i]) ? CAVE_HUNTER : 0) |
                                      (strchr("wBP", contents[i]) ? CAVE_WUMPUS : 0) |
                                      (strchr("bBx", contents[i]) ? CAVE_BATS : 0) |
                                      (strchr("pPxH", contents[i]) ? CAVE_PIT : 0));
    return cave_game_new(cave, rules, &game);
}

static void grenades(const map leads, const char *contents)
{
    require(try_start(CAVE_RULES_GRENADE, leads, contents) == CAVE_OK);
}

static void arrow(const map leads, const char *contents)
{
    require(try_start(CAVE_RULES_ARROW, leads, contents) == CAVE_OK);
}

/* The latest events, by the names that the tests expect. */
static const char *events(void)
{
    static const char *const names[] = {"carried",  "exploded", "killed", "scared",
                                        "returned", "lost",     "none",   "eaten",
                                        "ambushed", "fell",     "spent"};
    static char text[64];
    int count, used = 0;
    const enum cave_event *happened = cave_game_events(game, &count);
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        used += sprintf(text + used, "%s%s", i ? " " : "", names[happened[i]]);
    return text;
}

static const char *command(enum cave_action action, int number)
{
    require(cave_game_command(game, (struct cave_command){action, number - 1}) == CAVE_OK);
    return events();
}

static const char *choice(int option)
{
    require(cave_game_choose(game, option) == CAVE_OK);
    return events();
}

#define MOVE(number, expected) assert_string_equal(command(CAVE_MOVE, number), expected)
#define SHOOT(number, expected) assert_string_equal(command(CAVE_SHOOT, number), expected)
#define CHANCE(option, of, expected) \
    (assert_int_equal(cave_game_options(game), of), assert_string_equal(choice(option), expected))
#define PHASE(phase) assert_int_equal(cave_game_phase(game), phase)

enum { DEADLY, SCARES };

static const char *lairs(void)
{
    static char text[SIZE + 1];
    for (int i = 0; i < SIZE; i++)
        text[i] = cave_game_hazards(game, i) & CAVE_WUMPUS ? 'w' : '.';
    return text;
}

TEST(a_game_needs_one_safe_entry_and_a_wumpus)
{
    const char *const unfit[] = {".......w", "hh.....w", "H......w", "h.....bp"};
    for (int i = 0; i < COUNT_OF(unfit); i++)
        assert_int_equal(try_start(CAVE_RULES_GRENADE, cube, unfit[i]), CAVE_UNSUITABLE);
}

TEST(the_hunt_starts_at_the_entry_with_its_ammunition)
{
    grenades(cube, "w..h..ww");
    assert_int_equal(cave_game_hunter(game), 3);
    assert_int_equal(cave_game_way_back(game), CAVE_NOWHERE);
    assert_int_equal(cave_game_wumpi(game), 3);
    assert_int_equal(cave_game_ammunition(game), 6);
    arrow(cube, "w..h..ww");
    assert_int_equal(cave_game_ammunition(game), 1);
}

TEST(warnings_come_from_where_the_passages_lead)
{
    grenades(cube, "hwb.p...");
    assert_int_equal(cave_game_warnings(game), CAVE_HAZARDS);
    grenades(cube, "hppw.b..");
    assert_int_equal(cave_game_warnings(game), CAVE_PIT);
    grenades(crooked, "w.h.....");
    assert_int_equal(cave_game_warnings(game), 0);
}

TEST(a_refused_command_or_choice_changes_nothing)
{
    grenades(cube, "hb.....w");
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_MOVE, 3}), CAVE_UNSUITABLE);
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_SHOOT, -1}),
                     CAVE_UNSUITABLE);
    assert_int_equal(cave_game_choose(game, 0), CAVE_UNSUITABLE);
    assert_int_equal(cave_game_ammunition(game), 2);
    MOVE(1, "carried");
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_MOVE, 0}), CAVE_UNSUITABLE);
    assert_int_equal(cave_game_choose(game, 6), CAVE_UNSUITABLE);
    CHANCE(0, 6, "");
    command(CAVE_RESIGN, 0);
    PHASE(CAVE_RESIGNED);
    assert_int_equal(cave_game_command(game, (struct cave_command){CAVE_MOVE, 0}), CAVE_UNSUITABLE);
}

TEST(the_wumpus_acts_first_then_a_pit_then_bats)
{
    const char *const contents[] = {"hw......", "hP......", "hB......", "hp.....w", "hx.....w"};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        grenades(cube, contents[i]);
        MOVE(1, i < 3 ? "eaten" : "fell");
        PHASE(CAVE_LOST);
    }
}

TEST(superbats_choose_among_the_empty_chambers_and_go_home)
{
    const int empty[] = {0, 2, 5, 6};
    for (int option = 0; option < COUNT_OF(empty); option++) {
        grenades(cube, "hb.pb..w");
        MOVE(1, "carried");
        CHANCE(option, 4, "");
        assert_int_equal(cave_game_hunter(game), empty[option]);
        assert_int_equal(cave_game_hazards(game, 1), CAVE_BATS);
    }
}

TEST(a_dead_wumpus_has_no_smell_and_leaves_its_chamber_empty)
{
    grenades(cube, "hwbppppw");
    SHOOT(1, "exploded killed");
    assert_int_equal(cave_game_warnings(game), CAVE_BATS | CAVE_PIT);
    assert_int_equal(cave_game_ammunition(game), 3);
    MOVE(2, "carried");
    CHANCE(1, 2, "");
    assert_int_equal(cave_game_hunter(game), 1);
}

TEST(a_grenade_harms_only_a_wumpus)
{
    grenades(cube, "hx.....w");
    SHOOT(1, "exploded");
    assert_int_equal(cave_game_hazards(game, 1), CAVE_BATS | CAVE_PIT);
    grenades(crooked, "h......w");
    SHOOT(3, "exploded");
    PHASE(CAVE_AWAITS_HUNTER);
}

TEST(the_last_grenade_wins_or_loses)
{
    grenades(cube, "h...w...");
    SHOOT(1, "exploded");
    SHOOT(3, "exploded killed");
    PHASE(CAVE_WON);
    grenades(cube, "h...w...");
    SHOOT(1, "exploded");
    SHOOT(2, "exploded spent");
    PHASE(CAVE_LOST);
}

TEST(a_woken_wumpus_may_go_to_a_pit_to_bats_or_to_the_blast)
{
    const char *const after[] = {"..w.....", ".w......", ".......w"};
    for (int option = 0; option < 3; option++) {
        grenades(cube, "h.pw...b");
        SHOOT(1, "exploded");
        CHANCE(option, 3, "");
        assert_string_equal(lairs(), after[option]);
        PHASE(CAVE_AWAITS_HUNTER);
    }
}

TEST(a_hit_wakes_wumpi_too_and_they_move_in_order_once_each)
{
    grenades(cube, "w.hw.w..");
    MOVE(3, "");
    MOVE(1, "");
    SHOOT(3, "exploded killed");
    PHASE(CAVE_AWAITS_HUNTER); /* neither 0 nor 5 is next to 3 */

    grenades(cube, "hw.w.w..");
    SHOOT(1, "exploded killed");
    CHANCE(1, 3, "");
    assert_string_equal(lairs(), ".w...w..");
    CHANCE(1, 2, ""); /* 1 is taken by now */
    assert_string_equal(lairs(), ".w.....w");
    PHASE(CAVE_AWAITS_HUNTER);

    grenades(beads, "h.ww....");
    SHOOT(1, "exploded"); /* 1 lists 3 before 2 */
    CHANCE(1, 2, "");
    assert_string_equal(lairs(), ".w.w....");
}

TEST(a_woken_wumpus_counts_each_chamber_once_and_stays_if_it_has_none)
{
    grenades(doubled, ".h.w....");
    SHOOT(1, "exploded");
    CHANCE(1, 2, "");
    assert_string_equal(lairs(), "....w...");
    PHASE(CAVE_AWAITS_HUNTER);

    grenades(crooked, "..wwww.h");
    MOVE(2, "");
    SHOOT(1, "exploded killed");
    CHANCE(0, 1, ""); /* 2 takes the dead wumpus's chamber, and 3 takes the one that 2 left */
    CHANCE(0, 1, "");
    assert_string_equal(lairs(), "..w.ww..");

    grenades((const map){{1, 1, 1}, {2, 2, 2}, {2, 3, 3}, {3, 3, 3}}, "h.ww....");
    SHOOT(1, "exploded");
    PHASE(CAVE_AWAITS_HUNTER);
    assert_string_equal(lairs(), "..ww....");
}

TEST(a_woken_wumpus_eats_the_hunter_even_after_the_last_grenade)
{
    grenades(beads, "h.w.....");
    SHOOT(3, "exploded");
    SHOOT(1, "exploded");
    CHANCE(0, 3, "ambushed");
    PHASE(CAVE_LOST);
}

TEST(the_way_back_is_known_only_after_a_walk)
{
    arrow(doubled, "h...w..b");
    MOVE(3, "");
    assert_int_equal(cave_game_way_back(game), 2);
    MOVE(2, "");
    assert_int_equal(cave_game_way_back(game), 0);
    SHOOT(1, "lost");
    assert_int_equal(cave_game_way_back(game), CAVE_NOWHERE);
    MOVE(2, "carried");
    CHANCE(1, 7, "");
    assert_int_equal(cave_game_way_back(game), CAVE_NOWHERE);
    arrow(crooked, "h......w");
    MOVE(2, "");
    assert_int_equal(cave_game_way_back(game), CAVE_NOWHERE);
}

TEST(a_bat_drops_the_player_in_any_other_cave_which_then_acts)
{
    arrow(cube, "hb.pb..w");
    MOVE(1, "carried");
    CHANCE(3, 7, "carried"); /* to 4 */
    CHANCE(1, 7, "carried"); /* back to 1 */
    CHANCE(2, 7, "fell");
    arrow(cube, "hb.pb..w");
    MOVE(1, "carried");
    CHANCE(6, 7, "");
    CHANCE(DEADLY, 2, "eaten");
    PHASE(CAVE_LOST);
}

TEST(a_startled_wumpus_leaves_by_any_of_its_tunnels)
{
    const char *const after[] = {"..w.....", "w.......", "w......."};
    for (int option = 0; option < 3; option++) {
        arrow(doubled, "hw......");
        MOVE(1, "");
        CHANCE(SCARES, 2, "");
        CHANCE(option, 3, "scared");
        assert_string_equal(lairs(), after[option]);
        assert_int_equal(cave_game_hunter(game), 1);
        assert_int_equal(cave_game_way_back(game), 1);
    }
}

TEST(a_pit_or_bats_act_after_the_wumpus_has_left)
{
    for (int bats = 0; bats < 2; bats++) {
        arrow(cube, bats ? "hB......" : "hP......");
        MOVE(1, "");
        CHANCE(SCARES, 2, "");
        CHANCE(1, 3, bats ? "scared carried" : "scared fell");
    }
}

TEST(the_arrow_kills_or_comes_back)
{
    arrow(doubled, "..hw....");
    SHOOT(1, "");
    CHANCE(SCARES, 2, "");
    CHANCE(0, 1, "scared returned"); /* never to the player's cave */
    assert_string_equal(lairs(), "....w...");
    MOVE(2, "");
    SHOOT(3, "");
    CHANCE(SCARES, 2, "");
    CHANCE(0, 1, "scared returned"); /* a double tunnel is one choice */
    MOVE(3, "");
    assert_string_equal(lairs(), ".....w.."); /* lazy, while the player walks */
    SHOOT(2, "");
    CHANCE(DEADLY, 2, "killed");
    PHASE(CAVE_WON);
}

TEST(a_lost_arrow_wakes_nothing_and_the_game_goes_on)
{
    arrow(cube, "h..w....");
    SHOOT(1, "lost");
    assert_string_equal(lairs(), "...w....");
    MOVE(1, "");
    SHOOT(2, "none");
    assert_int_equal(cave_game_way_back(game), 0);
    assert_int_equal(cave_game_ammunition(game), 0);
    PHASE(CAVE_AWAITS_HUNTER);
}

TEST(the_arrow_returns_after_each_kill_but_the_last)
{
    arrow(cube, "hww.....");
    SHOOT(1, "");
    CHANCE(DEADLY, 2, "killed returned");
    SHOOT(2, "");
    CHANCE(DEADLY, 2, "killed");
    PHASE(CAVE_WON);
}

TEST(a_cornered_wumpus_stays_after_a_miss_and_eats_a_visitor)
{
    arrow(cube, "hw.w.w..");
    SHOOT(1, "");
    CHANCE(SCARES, 2, "returned");
    assert_string_equal(lairs(), ".w.w.w..");
    arrow((const map){{1, 1, 1}, {1, 2, 2}}, "hww.....");
    MOVE(1, "eaten");
}

TEST(a_sighting_shows_what_lies_beyond_only_with_names_or_a_lantern)
{
    grenades(cube, "h...w...");
    assert_int_equal(sighting_of(game, false).beyond[2], 4);
    arrow(cube, "h...w...");
    assert_int_equal(sighting_of(game, false).beyond[2], UNLABELLED);
    assert_int_equal(sighting_of(game, true).beyond[2], 4);
    assert_int_equal(sighting_of(game, false).warnings, CAVE_WUMPUS);
}

TEST(commands_are_written_as_each_game_takes_them)
{
    const struct cave_command shot = {CAVE_SHOOT, 2}, resignation = {CAVE_RESIGN, 0};
    assert_string_equal(command_text(shot, NULL, CAVE_RULES_GRENADE, 0).text, "t 3");
    assert_string_equal(command_text(shot, NULL, CAVE_RULES_ARROW, 0).text, "f 3");
    assert_string_equal(command_text(resignation, NULL, CAVE_RULES_GRENADE, 0).text, "r");
    assert_string_equal(command_text(resignation, NULL, CAVE_RULES_ARROW, 0).text, "q");
}

TEST(a_bat_never_drops_the_player_in_its_own_cave)
{
    for (int option = 0; option < SIZE - 1; option++) {
        arrow(cube, "hb.....w");
        MOVE(1, "carried");
        CHANCE(option, SIZE - 1, "");
        assert_int_equal(cave_game_hunter(game), option == 0 ? 0 : option + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_needs_one_safe_entry_and_a_wumpus),
        cmocka_unit_test(the_hunt_starts_at_the_entry_with_its_ammunition),
        cmocka_unit_test(warnings_come_from_where_the_passages_lead),
        cmocka_unit_test(a_refused_command_or_choice_changes_nothing),
        cmocka_unit_test(the_wumpus_acts_first_then_a_pit_then_bats),
        cmocka_unit_test(superbats_choose_among_the_empty_chambers_and_go_home),
        cmocka_unit_test(a_dead_wumpus_has_no_smell_and_leaves_its_chamber_empty),
        cmocka_unit_test(a_grenade_harms_only_a_wumpus),
        cmocka_unit_test(the_last_grenade_wins_or_loses),
        cmocka_unit_test(a_woken_wumpus_may_go_to_a_pit_to_bats_or_to_the_blast),
        cmocka_unit_test(a_hit_wakes_wumpi_too_and_they_move_in_order_once_each),
        cmocka_unit_test(a_woken_wumpus_counts_each_chamber_once_and_stays_if_it_has_none),
        cmocka_unit_test(a_woken_wumpus_eats_the_hunter_even_after_the_last_grenade),
        cmocka_unit_test(the_way_back_is_known_only_after_a_walk),
        cmocka_unit_test(a_bat_drops_the_player_in_any_other_cave_which_then_acts),
        cmocka_unit_test(a_startled_wumpus_leaves_by_any_of_its_tunnels),
        cmocka_unit_test(a_pit_or_bats_act_after_the_wumpus_has_left),
        cmocka_unit_test(the_arrow_kills_or_comes_back),
        cmocka_unit_test(a_lost_arrow_wakes_nothing_and_the_game_goes_on),
        cmocka_unit_test(the_arrow_returns_after_each_kill_but_the_last),
        cmocka_unit_test(a_cornered_wumpus_stays_after_a_miss_and_eats_a_visitor),
        cmocka_unit_test(a_sighting_shows_what_lies_beyond_only_with_names_or_a_lantern),
        cmocka_unit_test(commands_are_written_as_each_game_takes_them),
        cmocka_unit_test(a_bat_never_drops_the_player_in_its_own_cave),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
