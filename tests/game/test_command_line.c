/* wumpus as a script meets it: options, files, untidy input and exit statuses. */
#include "support/support.h"

#define PLAYED "\"$SOURCE\"/tests/game/played/"
#define CUBE PLAYED "cube.dat"
#define WANDER "printf 'm 1\\nm 2\\nm 3\\nm 1\\nm 3\\nm 2\\nnotes\\n'"

static void expect_refusal(int status, const char *line, const char *cause)
{
    const struct outcome *outcome = expect(status, "%s", line);
    assert_string_equal(outcome->out, "");
    assert_contains(outcome->err, cause);
}

static void expect_same_output(const char *one, const char *other)
{
    expect(0, "%s >one && %s >other && grep -q '^You are in' one && diff one other", one, other);
}

TEST(help_fits_a_screen_and_ends_with_examples)
{
    const char *help = expect(0, "wumpus --help")->out;
    assert_in_range(count_occurrences(help, "\n"), 10, 23);
    assert_contains(help, "\nExamples:\n");
    expect(1, "wumpus -h | grep '.\\{80\\}'");
    assert_string_equal(expect(0, "wumpus --version")->out, "wumpus " CAVE_VERSION "\n");
}

TEST(usage_errors_name_their_cause)
{
    expect_refusal(2, "wumpus --frobnicate", "--frobnicate");
    expect_refusal(2, "wumpus -n 20x", "20x");
    expect_refusal(2, "wumpus -r spear", "grenade, arrow or classic");
    expect_refusal(2, "wumpus a.dat b.dat", "b.dat");
    expect_refusal(2, "wumpus -", "standard input");
    expect_refusal(2, "wumpus --chalk", "--rules arrow");
    expect_refusal(2, "wumpus -r classic --lantern", "rooms have numbers");
    expect_refusal(2, "wumpus --level 11", "from 1 to 10");
    expect_refusal(2, "wumpus --level 2 -w 2", "--level chooses the whole cave");
    expect_refusal(2, "wumpus -n 30 --level 2", "--level chooses the whole cave");
    expect_refusal(1, "wumpus -r arrow --level 2", "none is fair");
    expect_refusal(2, "wumpus -r arrow --auto", "--chalk");
    expect_refusal(2, "wumpus -w 2 " CUBE, "its own hazards");
    expect_refusal(2, "wumpus " CUBE " --new", "its own hazards");
}

TEST(a_cave_that_cannot_be_had_is_refused)
{
    expect_refusal(2, "wumpus missing.dat", "missing.dat: No such file");
    expect_refusal(2, "wumpus .", "directory");
    expect_refusal(1, "wumpus /dev/null", "[no-count]");
    expect_refusal(1, "sed s/wumpus/empty/ " CUBE " >tame.dat; wumpus tame.dat", "[no-wumpus]");
    expect_refusal(1, "wumpus -s 1 -n 7", "7");
}

TEST(with_no_file_each_game_finds_its_cave)
{
    assert_contains(expect(0, "wumpus -s 1")->err, "no caves.dat");
    assert_string_equal(expect(0, "wumpus -s 1 -r arrow")->err, "");
    const struct outcome *outcome = expect(0, "cp " CUBE " caves.dat && wumpus -s 1");
    assert_contains(outcome->out, "You are in Entry Hall.\n  1: Dry Well\n");
    assert_string_equal(outcome->err, "");
    assert_contains(expect(0, "wumpus -s 1 -r arrow")->err, "wumpus --rules arrow caves.dat");
    expect_same_output(WANDER " | wumpus -s 1 -r arrow", WANDER " | wumpus -s 1 -r arrow --new");
    assert_lacks(expect(0, "wumpus -s 1 -p 1; rm caves.dat")->out, "Dry Well");
}

TEST(a_fresh_cave_is_the_one_that_cavegen_writes)
{
    expect(0, "cavegen -s x -n 30 -w 2 -p 1 -b 5 -d any --shape ring -o made.dat");
    expect_same_output(WANDER " | wumpus -s x made.dat",
                       WANDER " | wumpus -s x -n 30 -w 2 -p 1 -b 5 -d any --shape ring");
    expect(0, "cavegen -s y -r arrow -o made.dat");
    expect_same_output(WANDER " | wumpus -s y -r arrow --chalk made.dat",
                       WANDER " | wumpus -s y -r arrow --chalk");
}

TEST(a_bare_map_is_stocked_as_cavegen_stocks_it)
{
    const char *const fields[] = {"1,3-", "1,3-5"}; /* with names, and without */
    for (int i = 0; i < COUNT_OF(fields); i++) {
        expect(0, "cut -d' ' -f%s \"$CAVES/classic/torus.dat\" >bare.dat", fields[i]);
        expect(0, "cavegen --map bare.dat -s z -b 4 -o made.dat");
        expect_same_output(WANDER " | wumpus -s z made.dat", WANDER " | wumpus -s z -b 4 bare.dat");
    }
    assert_int_equal(count_occurrences(expect(0, "wumpus -s z bare.dat")->err, "\n"), 1);
    expect_refusal(2, "wumpus -n 20 bare.dat", "a map already");
}

TEST(a_mistyped_cave_is_played_as_written_after_one_line)
{
    expect(0, "sed 's/ 6 14 16 / 6 4 16 /' \"$CAVES/classic/dodecahedron.dat\" >typo.dat");
    const struct outcome *outcome = expect(0, "printf 'm2\\nm3\\nm3\\n' | wumpus -s 1 typo.dat");
    assert_contains(outcome->out,
                    "You are in Wind Tunnel.\n  1: Opal Grotto\n  2: Flint Landing\n");
    assert_contains(outcome->err, "not valid");
    assert_int_equal(count_occurrences(outcome->err, "\n"), 1);
}

TEST(the_solver_gives_a_reason_before_each_command)
{
    const char *const games[] = {"-d medium", "-d any -w 3", "-r arrow --chalk"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        expect(0, "wumpus --auto -s 1 %s --record commands >auto", games[i]);
        expect(0, "wumpus -s 1 %s <commands >piped", games[i]);
        expect(0, "awk '!/^> / && NR > 1 { print last } { last = $0 } END { print last }' auto | "
                  "diff piped -");
    }
}

TEST(deduction_declines_among_namesakes_unless_there_is_chalk)
{
    expect(0, "sed 's/Far Corner/Low Arch/' " CUBE " >twins.dat");
    assert_contains(expect(0, "echo hint | wumpus twins.dat")->out,
                    "No hint: deduction needs distinct");
    expect_refusal(1, "wumpus --auto twins.dat", "distinct names");
    expect_refusal(1, "wumpus --auto " PLAYED "crooked.dat", "only in a valid cave");
    assert_contains(expect(0, "echo hint | wumpus -r arrow --chalk twins.dat")->out, "\nHint (m ");
}

/* The turns before a hint wait in a queue, which a long game fills more than once. */
TEST(a_late_hint_knows_all_that_came_before)
{
    expect(0, "printf 'm 1\\nm 1\\nm 2\\nm 2\\n' >start; printf 'm 3\\nhint\\n' >end");
    expect(0, "cat start end | wumpus -s 1 " CUBE " | grep '^Hint (t 1)' >soon");
    expect(0, "yes 'm 3' 2>&- | head -n 140000 | cat start - end | wumpus -s 1 " CUBE
              " | grep ^Hint | cmp - soon");
}

TEST(a_drawn_seed_is_shown_and_repeats_the_game)
{
    expect_same_output(WANDER " | wumpus -b 6 -d any 2>shown",
                       WANDER " | wumpus -b 6 -d any -s \"$(sed -n 's/^wumpus: seed //p' shown)\"");
}

TEST(saved_commands_read_like_clean_ones)
{
    const char *const saved[] = {"m 1\\r\\nt 3\\r\\n", "m 1\\rt 3\\r", "\\357\\273\\277m 1\\nt 3",
                                 "\\n  # plan\\nm\\t1\\n \\n#\\nt 3\\nm 1\\n"};
    char line[200];
    for (int i = 0; i < COUNT_OF(saved); i++) {
        snprintf(line, sizeof line, "printf '%s' | wumpus -s 1 " CUBE, saved[i]);
        expect_same_output(line, "printf 'm 1\\nt 3\\n' | wumpus -s 1 " CUBE);
    }
}

TEST(what_costs_no_turn_draws_no_number)
{
    expect(0, WANDER " >clean; sed 's/$/,m 4,t,what,help,notes,hint/' clean | tr , '\\n' >noisy");
    expect_same_output("wumpus -s 5 -p 0 -b 12 -d any <clean | grep '^You are in'",
                       "wumpus -s 5 -p 0 -b 12 -d any <noisy | grep '^You are in'");
    expect(0, "wumpus -s 5 -p 0 -b 12 -d any <clean | grep -q superbat");
}

TEST(stray_bytes_are_echoed_as_text_and_obeyed_not_at_all)
{
    const char *out = expect(0, "printf '\\033[2J\\377\\nm 1\\000x\\nm' | wumpus -s 1 " CUBE)->out;
    assert_contains(out, "> \\x1b[2J\\xff\nThat is no command.");
    assert_int_equal(count_occurrences(out, "You are in"), 1);
    assert_contains(out, "> m\nSay which passage");
    assert_contains(out, "\nYou resign.\n");
}

TEST(a_huge_line_is_one_mistake_and_an_endless_one_an_error)
{
    const char *out =
        expect(0, "printf '#%%900000s\\nm 2%%900000sx\\nm 1\\nt 3\\n' '' '' | wumpus -s 1 " CUBE)
            ->out;
    assert_int_equal(count_occurrences(out, "That is no command."), 1);
    assert_contains(out, "\nYou win.\n");
    assert_in_range(strlen(out), 1, 1000);
    assert_contains(expect(2, "wumpus -s 1 " CUBE " </dev/zero")->err, "64 MiB");
}

TEST(input_and_output_that_fail_end_the_game)
{
    assert_contains(expect(2, "wumpus -s 1 " CUBE " <.")->err, "standard input");
    if (HAS_DEV_FULL)
        assert_contains(expect(2, "yes 'm 1' | wumpus -s 1 " CUBE " >/dev/full")->err, "No space");
    const struct outcome *outcome = expect(0, "yes 'm 1' 2>&- | wumpus -s 1 " CUBE " | head -n 1");
    assert_string_equal(outcome->err, "");
}

TEST(a_game_with_no_seed_and_no_options_takes_some_thought)
{
    for (int game = 0; game < 40; game++) {
        const char *rules = game % 2 ? "-r classic" : "-r grenade";
        const char *steps =
            expect(0,
                   "cavegen %s -s \"$(wumpus %s --new 2>&1 | sed -n 's/^wumpus: seed //p')\" | "
                   "cavecheck %s --grade - | sed -n 's/.*steps: //p'",
                   rules, rules, rules)
                ->out;
        assert_in_range(strtol(steps, NULL, 10), 7, 30);
    }
}

TEST(a_classic_cave_is_yobs_and_needs_no_names)
{
    expect(0, "cavegen -r classic -s 3 -o yob.dat && sed -n 2p yob.dat | grep '^1 .* 2 5 8 '");
    expect_same_output("wumpus -r classic -s 3 --auto", "wumpus -r classic -s 3 --auto yob.dat");
    expect(0,
           "cut -d' ' -f1-5 yob.dat >nameless.dat && cavecheck --strict -r classic nameless.dat");
    assert_contains(expect(0, "cavecheck -r classic --grade nameless.dat")->out,
                    "grade: easy; odds: 100%; route: s 17 18 9 10\n");
    assert_contains(expect(0, "echo s 17-18-9-10 | wumpus -r classic -s 1 nameless.dat")->out,
                    "\nYou win.\n");
    expect(0, "cavegen -q -r classic -n 30 --first 0 | grep '^29 '");
    expect_refusal(1, "cavegen -r classic -d hard", "a bat ride can kill");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_fits_a_screen_and_ends_with_examples),
        cmocka_unit_test(usage_errors_name_their_cause),
        cmocka_unit_test(a_cave_that_cannot_be_had_is_refused),
        cmocka_unit_test(with_no_file_each_game_finds_its_cave),
        cmocka_unit_test(a_fresh_cave_is_the_one_that_cavegen_writes),
        cmocka_unit_test(a_bare_map_is_stocked_as_cavegen_stocks_it),
        cmocka_unit_test(a_mistyped_cave_is_played_as_written_after_one_line),
        cmocka_unit_test(the_solver_gives_a_reason_before_each_command),
        cmocka_unit_test(deduction_declines_among_namesakes_unless_there_is_chalk),
        cmocka_unit_test(a_late_hint_knows_all_that_came_before),
        cmocka_unit_test(a_drawn_seed_is_shown_and_repeats_the_game),
        cmocka_unit_test(saved_commands_read_like_clean_ones),
        cmocka_unit_test(what_costs_no_turn_draws_no_number),
        cmocka_unit_test(stray_bytes_are_echoed_as_text_and_obeyed_not_at_all),
        cmocka_unit_test(a_huge_line_is_one_mistake_and_an_endless_one_an_error),
        cmocka_unit_test(input_and_output_that_fail_end_the_game),
        cmocka_unit_test(a_game_with_no_seed_and_no_options_takes_some_thought),
        cmocka_unit_test(a_classic_cave_is_yobs_and_needs_no_names),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
