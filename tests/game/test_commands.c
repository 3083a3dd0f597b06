/* The command language, and the rows that its answers are broken into. */
#include "support/support.h"

#include "game/columns.h"
#include "play/session.h"

/* A command in its short form, or else what the answer to it is. */
static const char *meaning(const char *line, enum cave_rules rules)
{
    static const char *const answers[][2] = {{"Kill every", "help"},
                                             {"Your notes", "notes"},
                                             {"Hint (", "hint"},
                                             {"Say which", "which?"},
                                             {"That is no command", "what?"}};
    static struct command_text text;
    struct cave *cave = sample_cave("teaching.dat");
    struct cave_play *play;
    require(cave_play_new(cave, rules, rules == CAVE_RULES_ARROW ? CAVE_PLAY_CHALK : 0, "",
                          &play) == CAVE_OK);
    const enum cave_status status = cave_play_obey(play, line);
    const char *said = cave_play_next_message(play)->text, *meant = text.text;
    text = command_text(play->last.command, cave, rules, 0);
    for (int i = 0; i < COUNT_OF(answers); i++)
        if (strncmp(said, answers[i][0], strlen(answers[i][0])) == 0)
            meant = answers[i][1];
    assert_int_equal(status, strchr(meant, '?') ? CAVE_UNSUITABLE : CAVE_OK);
    assert_int_equal(meant == text.text, cave_play_turns(play) == 1 || is_over(play));
    cave_play_free(play);
    cave_free(cave);
    return meant;
}

TEST(each_game_has_its_own_words)
{
    static const char *const cases[][3] = {
        /* typed, under the grenade rules, under the arrow rules */
        {"m 1", "m 1", "m 1"},       {"M2", "m 2", "m 2"},        {" mOvE \t 3 ", "m 3", "m 3"},
        {"t1", "t 1", "what?"},      {"Throw 2", "t 2", "what?"}, {"f 3", "what?", "f 3"},
        {"FIRE1", "what?", "f 1"},   {"r", "r", "what?"},         {"resign", "r", "what?"},
        {"q", "what?", "q"},         {"Quit ", "r", "q"},         {"help", "help", "help"},
        {"NOTES", "notes", "notes"}, {"hint", "hint", "hint"},    {"m 2\r\n", "m 2", "m 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(meaning(cases[i][0], CAVE_RULES_GRENADE), cases[i][1]);
        assert_string_equal(meaning(cases[i][0], CAVE_RULES_ARROW), cases[i][2]);
    }
}

TEST(a_near_miss_is_never_taken_for_a_command)
{
    static const char *const cases[][2] = {
        {"m", "which?"},    {"m 0", "which?"},          {"m 4", "which?"},
        {"m 12", "which?"}, {"m -1", "which?"},         {"m 1 2", "which?"},
        {"t 1x", "which?"}, {"m 4294967297", "which?"}, {"move on", "which?"},
        {"mov 1", "what?"}, {"moves 1", "what?"},       {"1", "what?"},
        {"r 1", "what?"},   {"quite", "what?"},         {"hint me", "what?"},
        {"", "what?"},      {"\xc3\xa9", "what?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(meaning(cases[i][0], CAVE_RULES_GRENADE), cases[i][1]);
}

TEST(rows_break_at_spaces_and_never_inside_a_character)
{
    const char *rest;
    assert_int_equal(wrap_row("one two  three", 7, &rest), 7);
    assert_string_equal(rest, "three");
    assert_int_equal(wrap_row("one two", 6, &rest), 3);
    assert_int_equal(wrap_row("short", 40, &rest), 5);
    assert_string_equal(rest, "");
    assert_int_equal(wrap_row("ééééé", 4, &rest), 8);
    assert_int_equal(wrap_row("洞窟 洞窟", 8, &rest), 6);
    assert_int_equal(wrap_row("€€", 1, &rest), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_its_own_words),
        cmocka_unit_test(a_near_miss_is_never_taken_for_a_command),
        cmocka_unit_test(rows_break_at_spaces_and_never_inside_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
