/* The public functions as another program calls them: states, options, and unknown values. */
#include "support/support.h"

#include <cave/play.h>
#include <cave/rules.h>
#include <cave/solve.h>

#include "support/hunts.h"

static const char cube[] = "8\n0 hunter 1 2 4 Hall\n1 empty 0 3 5 Well\n2 empty 3 0 6 Arch\n"
                           "3 bats 2 1 7 Loft\n4 empty 5 6 0 Nook\n5 wumpus 4 7 1 Den\n"
                           "6 pits 7 4 2 Rift\n7 empty 6 5 3 Corner\n";

static struct cave *cave;

static int read_cube(void **state)
{
    (void)state;
    cave = cave_from(cube);
    return 0;
}

static int free_cube(void **state)
{
    (void)state;
    cave_free(cave);
    return 0;
}

static void assert_unsuitable(struct cave_recipe recipe)
{
    struct cave *made;
    struct cave_remark remark;
    assert_int_equal(cave_generate(&recipe, "", &made, &remark), CAVE_UNSUITABLE);
    assert_true(!made && remark.text[0]);
}

static void assert_rules_refused(enum cave_rules rules)
{
    struct cave_game *game;
    struct cave_play *play;
    struct cave_route route;
    struct cave_report *report;
    enum cave_grade grade;
    double odds;
    assert_null(cave_describe_rules(rules));
    assert_int_equal(cave_game_new(cave, rules, &game), CAVE_UNSUITABLE);
    assert_int_equal(cave_play_new(cave, rules, 0, "", &play), CAVE_UNSUITABLE);
    assert_int_equal(cave_find_route(cave, rules, &route), CAVE_UNSUITABLE);
    assert_int_equal(cave_find_grade(cave, rules, &grade), CAVE_UNSUITABLE);
    assert_int_equal(cave_find_odds(cave, rules, &odds), CAVE_UNSUITABLE);
    assert_int_equal(cave_write_key(cave, rules, stdout), CAVE_UNSUITABLE);
    assert_int_equal(cave_read(stdin, &(struct cave_read_options){.rules = rules}, &report),
                     CAVE_UNSUITABLE);
    assert_true(!game && !play && !report && route.length == 0);
    assert_unsuitable((struct cave_recipe){.rules = rules, .chambers = 20, .wumpi = 1});
}

TEST(an_unknown_rule_set_shape_or_difficulty_is_unsuitable)
{
    int past_the_last = 0;
    while (cave_describe_rules((enum cave_rules)past_the_last))
        past_the_last++;
    assert_rules_refused((enum cave_rules)past_the_last);
    const int strays[] = {-1, -2, 99, INT32_MIN};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        assert_rules_refused((enum cave_rules)strays[i]);
        assert_unsuitable(
            (struct cave_recipe){.shape = (enum cave_shape)strays[i], .chambers = 20, .wumpi = 1});
        assert_unsuitable((struct cave_recipe){
            .difficulty = (enum cave_difficulty)strays[i], .chambers = 20, .wumpi = 1});
    }
}

static struct cave_game *after(enum cave_rules rules, const char *steps)
{
    struct cave_game *game;
    require(cave_game_new(cave, rules, &game) == CAVE_OK);
    for (; *steps; steps += 2) { /* m, s or c for a move, a shot or a choice, and then a digit */
        const struct cave_command command = {*steps == 'm' ? CAVE_MOVE : CAVE_SHOOT,
                                             steps[1] - '1'};
        require((*steps == 'c' ? cave_game_choose(game, steps[1] - '0')
                               : cave_game_command(game, command)) == CAVE_OK);
    }
    return game;
}

static bool are_equal(enum cave_rules rules, const char *one, const char *other)
{
    struct cave_game *a = after(rules, one), *b = after(rules, other);
    const bool equal = cave_game_equal(a, b);
    cave_game_free(a);
    cave_game_free(b);
    return equal;
}

TEST(an_unknown_action_changes_nothing)
{
    struct cave_game *game = after(CAVE_RULES_GRENADE, ""), *fresh = after(CAVE_RULES_GRENADE, "");
    const int actions[] = {CAVE_RESIGN + 1, 7, -1};
    for (int i = 0; i < COUNT_OF(actions); i++)
        assert_int_equal(
            cave_game_command(game, (struct cave_command){(enum cave_action)actions[i], 0}),
            CAVE_UNSUITABLE);
    assert_true(cave_game_equal(game, fresh));
    cave_game_free(game);
    cave_game_free(fresh);
}

TEST(games_are_equal_when_they_stand_alike_whatever_led_there)
{
    assert_true(are_equal(CAVE_RULES_GRENADE, "m1", "m2m2m1"));
    assert_true(are_equal(CAVE_RULES_GRENADE, "s1c1", "s3c1"));
    assert_false(are_equal(CAVE_RULES_GRENADE, "s1c0", "s1c1")); /* the wumpus */
    assert_false(are_equal(CAVE_RULES_GRENADE, "", "s2"));       /* the grenades */
    assert_false(are_equal(CAVE_RULES_GRENADE, "", "m1m1"));     /* the way back */
    assert_false(are_equal(CAVE_RULES_GRENADE, "s2", "s1"));     /* the phase */
    assert_false(are_equal(CAVE_RULES_ARROW, "m1s3", "m1s3c1")); /* the chance that is awaited */
    /* The second has scared the wumpus away and back again. */
    assert_true(are_equal(CAVE_RULES_ARROW, "m1m2", "m1s3c1c0m1s3c1c0m1m2"));
}

TEST(a_copy_goes_its_own_way_even_from_the_middle_of_a_chance)
{
    struct cave_game *game = after(CAVE_RULES_GRENADE, "s1"), *copy;
    require(cave_game_copy(game, &copy) == CAVE_OK);
    assert_true(cave_game_equal(game, copy));
    assert_int_equal(cave_game_choose(copy, 1), CAVE_OK);
    assert_int_equal(cave_game_hazards(game, 5), CAVE_WUMPUS);
    cave_game_free(game);
    assert_int_equal(cave_game_hazards(copy, 7), CAVE_WUMPUS);
    cave_game_free(copy);
}

static enum cave_status search_with(int effort)
{
    const struct cave_recipe rare = recipe_for(20, 3, 6, 7, CAVE_DIFFICULTY_FAIR);
    struct cave_generator *generator;
    struct cave *made;
    struct cave_remark remark;
    require(cave_generator_new(&rare, &generator) == CAVE_OK);
    assert_int_equal(cave_generator_set(generator, CAVE_OPTION_EFFORT, effort), CAVE_OK);
    assert_int_equal(cave_generator_set(generator, CAVE_OPTION_EFFORT, 0), CAVE_UNSUITABLE);
    assert_int_equal(cave_generator_set(generator, (enum cave_option)99, 1), CAVE_UNSUITABLE);
    const enum cave_status status = cave_generator_run(generator, "12", &made, &remark);
    cave_generator_free(generator);
    cave_free(made);
    return status;
}

TEST(the_effort_of_a_generator_is_its_work_limit)
{
    assert_int_equal(search_with(1), CAVE_GAVE_UP);
    assert_int_equal(search_with(100), CAVE_OK);
}

TEST(each_hazard_has_its_words_and_the_gravest_speaks_for_a_shared_chamber)
{
    assert_string_equal(cave_hazard_word(CAVE_HAZARDS, CAVE_WORD_MANY), "wumpi");
    assert_string_equal(cave_hazard_word(CAVE_BATS | CAVE_PIT, CAVE_WORD_PHRASE), "a pit");
    assert_string_equal(cave_hazard_word(CAVE_BATS | CAVE_HUNTER, CAVE_WORD_ONE), "bat");
    assert_null(cave_hazard_word(CAVE_HUNTER, CAVE_WORD_NAME));
    assert_null(cave_hazard_word(CAVE_PIT, (enum cave_word)99));
}

static void assert_says(struct cave_play *play, enum cave_message_kind kind, const char *text)
{
    const struct cave_message *message = cave_play_next_message(play);
    require(message);
    assert_string_equal(message->text, text);
    assert_int_equal(message->kind, kind);
}

TEST(messages_wait_in_order_with_their_kinds)
{
    struct cave_play *play;
    require(cave_play_new(cave, CAVE_RULES_GRENADE, 0, "1", &play) == CAVE_OK);
    assert_null(cave_play_next_message(play));
    assert_int_equal(cave_play_obey(play, "m 1"), CAVE_OK);
    assert_says(play, CAVE_MESSAGE_PLACE, "You are in Well.");
    assert_int_equal(cave_play_obey(play, "t 3"), CAVE_OK);
    assert_says(play, CAVE_MESSAGE_PLACE, "  1: Hall");
    assert_says(play, CAVE_MESSAGE_PLACE, "  2: Loft");
    assert_says(play, CAVE_MESSAGE_PLACE, "  3: Den");
    assert_says(play, CAVE_MESSAGE_WUMPUS, "I smell a wumpus.  I have 2 grenades.");
    assert_says(play, CAVE_MESSAGE_BATS, "I hear bats.");
    assert_says(play, CAVE_MESSAGE_PLAIN, "The grenade explodes.");
    assert_says(play, CAVE_MESSAGE_PLAIN, "You killed a wumpus.");
    assert_says(play, CAVE_MESSAGE_PLAIN, "No wumpus is left alive, after 2 turns.");
    assert_says(play, CAVE_MESSAGE_VICTORY, "You win.");

    const struct cave_advice *advice;
    assert_int_equal(cave_play_obey(play, "m 1"), CAVE_UNSUITABLE);
    assert_int_equal(cave_play_advise(play, &advice), CAVE_UNSUITABLE);
    assert_int_equal(cave_play_tell(play, (enum cave_topic)99), CAVE_UNSUITABLE);
    assert_int_equal(cave_play_tell(play, CAVE_TOPIC_HINT), CAVE_OK);
    assert_null(cave_play_next_message(play));
    cave_play_free(play);
}

TEST(a_map_has_only_what_the_hunter_was_told_until_the_end)
{
    struct cave_play *play;
    assert_int_equal(cave_play_new(cave, CAVE_RULES_GRENADE, CAVE_PLAY_CHALK, "", &play),
                     CAVE_UNSUITABLE);
    assert_int_equal(cave_play_new(cave, CAVE_RULES_ARROW, 4, "", &play), CAVE_UNSUITABLE);
    require(cave_play_new(cave, CAVE_RULES_GRENADE, 0, "1", &play) == CAVE_OK);
    cave_play_obey(play, "m 1");
    assert_int_equal(cave_play_places(play), 6);
    const int here = cave_play_here(play), den = cave_play_place(play, here)->beyond[2];
    assert_int_equal(cave_play_place(play, here)->warnings, CAVE_WUMPUS | CAVE_BATS);
    assert_int_equal(cave_play_suspicions(play, here, 2), CAVE_WUMPUS | CAVE_BATS);
    assert_int_equal(cave_play_suspicions(play, den, 0), CAVE_HAZARDS);
    const struct cave_place *place = cave_play_place(play, here);
    assert_int_equal(cave_play_tell(play, CAVE_TOPIC_NOTES), CAVE_OK);
    assert_true(place->visited);
    place = cave_play_place(play, den);
    assert_string_equal(place->name, "Den");
    assert_true(!place->visited && place->beyond[0] == CAVE_NOWHERE &&
                place->chamber == CAVE_NOWHERE);
    assert_int_equal(cave_play_reveal(play, 20), CAVE_UNSUITABLE);
    assert_null(cave_play_spell(play, (struct cave_command){CAVE_MOVE, 3}));
    cave_play_obey(play, "m 3");
    assert_int_equal(cave_play_here(play), den);
    assert_int_equal(cave_play_place(play, den)->chamber, 5);
    cave_play_free(play);

    require(cave_play_new(cave, CAVE_RULES_ARROW, 0, "1", &play) == CAVE_OK);
    assert_true(cave_play_places(play) == 0 && cave_play_here(play) == CAVE_NOWHERE);
    cave_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_rule_set_shape_or_difficulty_is_unsuitable),
        cmocka_unit_test(an_unknown_action_changes_nothing),
        cmocka_unit_test(games_are_equal_when_they_stand_alike_whatever_led_there),
        cmocka_unit_test(a_copy_goes_its_own_way_even_from_the_middle_of_a_chance),
        cmocka_unit_test(the_effort_of_a_generator_is_its_work_limit),
        cmocka_unit_test(each_hazard_has_its_words_and_the_gravest_speaks_for_a_shared_chamber),
        cmocka_unit_test(messages_wait_in_order_with_their_kinds),
        cmocka_unit_test(a_map_has_only_what_the_hunter_was_told_until_the_end),
    };
    return cmocka_run_group_tests(tests, read_cube, free_cube);
}
