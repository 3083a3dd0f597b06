/* --screen, played on a pseudo-terminal. */
#include "support/tty.h"

#include "base/text.h"

#define CUBE " -s 1 \"$SOURCE/tests/game/played/cube.dat\""
#define PLAY "wumpus --screen" CUBE

static void start(const char *line)
{
    tty_start(80, 24, line);
    tty_await("1-3 move");
}

static void press(const char *keys, const char *until)
{
    tty_type(keys);
    tty_await(until);
}

/* The screen is painted from the top down, so its last row says that all of it has arrived. */
static const char *in_chamber_that_ends(const char *last_passage)
{
    char row[64];
    snprintf(row, sizeof row, "\n   3: %s ", last_passage);
    return tty_await(row);
}

static void leave(void)
{
    tty_type("\004");
    assert_int_equal(tty_finish(), 0);
    assert_true(tty_is_restored());
}

TEST(it_refuses_without_a_terminal_that_can_show_it)
{
    const struct outcome *outcome = expect(2, PLAY);
    assert_contains(outcome->err, "needs a terminal");
    assert_string_equal(outcome->out, "");
    const char *const cases[][2] = {
        {PLAY " >file", "needs a terminal, for both"},
        {PLAY " </dev/null", "needs a terminal, for both"},
        {"TERM=dumb " PLAY, "can move its cursor, and TERM=dumb cannot"},
        {"TERM=no-such-thing " PLAY, "no description of TERM=no-such-thing"},
        {"unset TERM; " PLAY, "needs TERM to name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tty_start(120, 24, cases[i][0]);
        assert_int_equal(tty_finish(), 2);
        tty_await(cases[i][1]);
    }
}

TEST(the_map_grows_and_stays_put)
{
    start(PLAY);
    const char *screen = in_chamber_that_ends("Cold Nook");
    assert_contains(screen, "1 wumpus, 2 grenades");
    assert_contains(screen, "┏@━");
    assert_lacks(screen, "Musky");
    const struct tty_spot entry = tty_find("Entry"), arch = tty_find("Arch");
    tty_type("1");
    screen = in_chamber_that_ends("Musky Den");
    assert_contains(screen, "WB┓");
    assert_contains(screen, "I smell a wumpus.  I have 2 grenades.");
    assert_lacks(screen, "Corner");
    assert_memory_equal(&entry, (struct tty_spot[]){tty_find("Entry")}, 2 * sizeof(int));
    assert_memory_equal(&arch, (struct tty_spot[]){tty_find("Arch")}, 2 * sizeof(int));
    assert_true(tty_find("WB┓").coloured);
    leave();
}

TEST(a_shot_takes_two_keys_and_is_recorded_like_the_rest)
{
    start(PLAY " --record game");
    press("t", "Throw: 1, 2 or 3?");
    press("xqn1T3", "You win.");
    tty_await("Play it again: wumpus --screen --seed 1");
    press("c", "5 -> 4 7 1 Musky Den: lair");
    tty_type("qq");
    assert_int_equal(tty_finish(), 0);
    assert_true(tty_is_restored());
    tty_await("Deep Rift: PIT");
    assert_string_equal(expect(0, "sed 1d game")->out, "m 1\nt 3\n");
}

TEST(a_death_brings_the_verdict_and_another_game)
{
    start(PLAY);
    press("23", "You lose.");
    tty_await("Verdict: ");
    assert_contains(tty_await("Play it again"), " pit ");
    press("s", "You are in Entry Hall.");
    assert_lacks(in_chamber_that_ends("Cold Nook"), "Rift");
    press("qy", "You resign.");
    press("n", "1-3 move");
    press("ry", " --new");
    leave();
}

TEST(help_notes_hints_and_dangers_are_a_key_away)
{
    start(PLAY);
    press("?", "scroll the map");
    press(" 1n", "@ Dry Well: smell of wumpus, sound of bats");
    press("qh", "Hint (m 1): ");
    assert_lacks(tty_await("Hint (m 1): "), "W B?");
    press("d", "W B?");
    press("l", "1 wumpus lurks");
    tty_type("q");
    leave();
}

TEST(the_arrow_game_has_a_map_only_with_chalk)
{
    start(PLAY " -r arrow");
    press("1", "You came out of tunnel 1.");
    assert_contains(tty_await("You hear bats."), "way back");
    press("f1", "1 wumpus, 0 arrows");
    leave();
    const char *bytes = tty_bytes();
    assert_true(strstr(bytes, "Dry") > strstr(bytes, "0 arrows"));

    start(PLAY " -r arrow --chalk");
    press("1", "You chalk B on the wall.");
    press("1", "Your mark A is here.");
    tty_await("┃   A   ");
    tty_await("   B   ");
    assert_lacks(tty_bytes(), "Entry");
    leave();
}

TEST(a_smell_goes_stale_when_a_wumpus_stirs)
{
    start(PLAY);
    press("113t3", "The grenade explodes.");
    tty_await("═wB╗");
    leave();
}

TEST(loops_and_one_way_passages_are_marked)
{
    start("wumpus --screen -s 1 \"$CAVES/playable-not-valid/dendrite.dat\"");
    press("21", "You are in Elm Twig.");
    tty_await("2o");
    leave();
    start("wumpus --screen -s 1 \"$CAVES/playable-not-valid/lattice.dat\"");
    press("1", "─> First");
    leave();
}

TEST(the_arrow_keys_scroll_the_map)
{
    start(PLAY);
    const struct tty_spot before = tty_find("┏@");
    press("\033OC\033OAh", "Hint");
    const struct tty_spot after = tty_find("┏@");
    assert_true(after.column < before.column && after.row > before.row);
    leave();
}

TEST(the_solver_can_be_watched)
{
    tty_start(80, 24, "wumpus --screen --auto -d fair -s 1");
    tty_await("> m ");
    for (int i = 0; i < 60; i++)
        tty_type("\n");
    tty_await("You win.");
    leave();
}

TEST(it_survives_any_resize)
{
    start(PLAY);
    tty_resize(20, 5);
    tty_await("The screen needs");
    tty_resize(130, 45);
    assert_in_range(tty_find("You are in Entry Hall.").row, 30, 44);
    tty_resize(44, 14);
    press("1", " 3: Musky Den");
    tty_await("┏@━");
    leave();
}

TEST(it_needs_neither_colour_nor_utf_8)
{
    expect(0, "sed 's/Dry Well/Café 洞窟/' \"$SOURCE/tests/game/played/cube.dat\" >accents.dat");
    start("NO_COLOR=1 wumpus --screen -s 1 accents.dat");
    press("1", "You are in Café 洞窟.");
    assert_false(tty_find("WB┓").coloured);
    leave();

    start("LC_ALL=C TERM=vt100 wumpus --screen -s 1 accents.dat");
    press("1", "You are in Caf? ??.");
    tty_await("#@#####WB#");
    assert_int_equal(text_characters(tty_bytes(), strlen(tty_bytes())), strlen(tty_bytes()));
    leave();
}

TEST(ctrl_c_restores_the_terminal)
{
    start("exec " PLAY);
    assert_false(tty_is_restored());
    tty_type("\003");
    assert_int_equal(tty_finish(), 130);
    assert_true(tty_is_restored());
}

TEST(ctrl_z_restores_the_terminal_until_the_game_resumes)
{
    start(PLAY "; echo \"stopped with $?\"; read go; fg");
    press("1", "You are in Dry Well.");
    press("\032", "stopped with");
    assert_true(tty_is_restored());
    press("\n", "You are in Dry Well.");
    press("t3", "You win.");
    assert_false(tty_is_restored());
    leave();
}

TEST(a_terminal_that_hangs_up_ends_the_game_even_under_nohup)
{
    start("trap '' HUP; " PLAY " --record hung-up");
    tty_close(NULL);
    assert_string_equal(expect(0, "sed 1d hung-up")->out, "r\n");
}

TEST(dangers_mark_a_visited_chamber_that_a_wumpus_may_have_reached)
{
    expect(0, "sed 's/7 empty/7 wumpus/' \"$SOURCE/tests/game/played/cube.dat\" >two.dat");
    start("wumpus --screen -s 1 two.dat");
    press("113d", "safe");
    assert_lacks(tty_await("> m 3, to Cold Nook"), "W?═");
    press("t2", "W?═");
    leave();
}

TEST(dangers_mark_each_unexplored_tunnel)
{
    start(PLAY " -r arrow --chalk");
    tty_await("3?");
    press("d", "3+");
    press("1qyc", "Dry Well (B)");
    tty_type("q");
    leave();
}

TEST(the_end_of_a_dark_game_shows_the_gravest_hazard_beyond_each_tunnel)
{
    start("wumpus --screen -s 1 -r arrow \"$SOURCE/tests/game/played/prism.dat\"");
    press("3qy", "You resign.");
    const char *screen = tty_await("Play it again");
    assert_contains(screen, " empty ");
    assert_contains(screen, "━    pit");
    leave();
}

TEST(dangers_show_what_is_proved_without_a_question_mark)
{
    start(PLAY);
    press("1d", "W B?");
    press("13", "You are in Cold Nook.");
    assert_lacks(tty_await(" wumpus "), "W B?");
    tty_await("  pit ");
    assert_lacks(tty_await(" bats "), "wumpus?");
    leave();
}

TEST(pencil_marks_and_walks_leave_only_plain_commands_in_the_record)
{
    start(PLAY " --record game");
    press("1p3w", "<wumpus>");
    press("p3b", "<W B>");
    press("p3s", "<safe>");
    press("13p", "Mark: its letter");
    press("fx", "You are in Cold Nook.");
    press("g", "b:═");
    assert_lacks(tty_await("Go to: its letter"), "<safe>");
    press("b", "> m 1, to Dry Well");
    press("t3", "X kill");
    leave();
    assert_string_equal(expect(0, "sed 1d game")->out, "m 1\nm 1\nm 3\nm 3\nm 1\nt 3\n");
}

TEST(a_tangled_map_turns_compact_and_fits_the_screen)
{
    tty_start(80, 24, "wumpus --screen -s 2 -w 2 --auto");
    press(" ", "Space go on");
    for (int i = 0; i < 26; i++)
        tty_type("\n");
    tty_await("1 wumpus, 3 grenades");
    const char *screen = tty_await("@Rabbit");
    assert_lacks(screen, "═");
    assert_int_equal(count_occurrences(screen, "]") + count_occurrences(screen, ")"), 19);
    press("v", "═");
    leave();
}

TEST(the_classic_game_takes_room_numbers)
{
    tty_start(80, 24, "wumpus --screen -r classic -s 3 --record game");
    press("", "Tunnels lead to 15, 17 and 20.");
    press("2", "Move to room: 2_");
    press("\n", "No tunnel leads from here to room 2.");
    press("20\nm13\n", "You are in room 13.");
    press("g16\n", "You are in room 16.");
    press("s17 18 17\n", "cannot turn straight back");
    press("\177\1779,10\n", "Verdict: Guessed, at turn 5.");
    leave();
    assert_string_equal(expect(0, "sed 1d game")->out, "m 20\nm 13\nm 20\nm 16\ns 17 18 9 10\n");
}

TEST(a_proved_win_leads_up_a_level)
{
    const char *keys =
        expect(0, "wumpus -s 1 --level 1 --auto | sed -n 's/^> //p' | tr -d 'm \\n'")->out;
    start("wumpus --screen -s 1 --level 1");
    press(keys, "You have passed level 1.");
    press("u", "Level 2 of 10");
    press("qy", "--level 2 --new");
    assert_lacks(tty_await("s same cave"), "up a level");
    leave();
}

TEST(a_small_screen_shows_whole_numbers_and_the_question)
{
    tty_start(40, 12, "wumpus --screen -r classic -s 3");
    tty_await("15, 17 and 20.");
    press("s17 18 9 10", "Shoot through: 17 18 9 10_");
    leave();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_refuses_without_a_terminal_that_can_show_it),
        cmocka_unit_test(the_map_grows_and_stays_put),
        cmocka_unit_test(a_shot_takes_two_keys_and_is_recorded_like_the_rest),
        cmocka_unit_test(a_death_brings_the_verdict_and_another_game),
        cmocka_unit_test(help_notes_hints_and_dangers_are_a_key_away),
        cmocka_unit_test(the_arrow_game_has_a_map_only_with_chalk),
        cmocka_unit_test(a_smell_goes_stale_when_a_wumpus_stirs),
        cmocka_unit_test(loops_and_one_way_passages_are_marked),
        cmocka_unit_test(the_arrow_keys_scroll_the_map),
        cmocka_unit_test(the_solver_can_be_watched),
        cmocka_unit_test(it_survives_any_resize),
        cmocka_unit_test(it_needs_neither_colour_nor_utf_8),
        cmocka_unit_test(ctrl_c_restores_the_terminal),
        cmocka_unit_test(ctrl_z_restores_the_terminal_until_the_game_resumes),
        cmocka_unit_test(a_terminal_that_hangs_up_ends_the_game_even_under_nohup),
        cmocka_unit_test(dangers_mark_a_visited_chamber_that_a_wumpus_may_have_reached),
        cmocka_unit_test(dangers_mark_each_unexplored_tunnel),
        cmocka_unit_test(the_end_of_a_dark_game_shows_the_gravest_hazard_beyond_each_tunnel),
        cmocka_unit_test(dangers_show_what_is_proved_without_a_question_mark),
        cmocka_unit_test(pencil_marks_and_walks_leave_only_plain_commands_in_the_record),
        cmocka_unit_test(a_tangled_map_turns_compact_and_fits_the_screen),
        cmocka_unit_test(the_classic_game_takes_room_numbers),
        cmocka_unit_test(a_proved_win_leads_up_a_level),
        cmocka_unit_test(a_small_screen_shows_whole_numbers_and_the_question),
    };
    const int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    return tty_close(NULL) + failures;
}
