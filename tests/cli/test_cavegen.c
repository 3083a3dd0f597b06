/* cavegen, for one cave at a time. */
#include "support/support.h"

TEST(the_usual_cave_is_fair_and_its_seed_gives_it_again)
{
    expect(0, "cavegen -o first 2>said && cavegen -s \"$(sed 's/.*seed //' said)\" | cmp - first");
    assert_contains(expect(0, "cavecheck --strict first")->out,
                    "20 chambers, 1 wumpus, 2 pits, 2 bats");
    expect(0, "cavecheck --grade first | grep -E 'grade: (easy|medium);'");
    expect(1, "cavegen -q | cmp -s - first");
    assert_string_equal(expect(0, "cavegen -q")->err, "");
}

TEST(options_set_the_counts_the_numbers_and_the_names)
{
    assert_contains(expect(0, "cavegen -s 1 -n 38 -w 2 -b 0 | cavecheck -")->out,
                    "38 chambers, 2 wumpi, 3 pits, 0 bats");
    expect(
        0,
        "cavegen -s 1 --first 1 --one-word | awk 'NR > 1 && ($1 != NR - 1 || NF != 6) { exit 1 }'");
    expect(0, "cavegen -s 1 -n 12000 --one-word | cavecheck --strict -");
}

TEST(an_impossible_request_exits_1_with_the_reason)
{
    static const char *const cases[][2] = {
        {"-n 7", "must be even"},
        {"-n 2", "4 or more"},
        {"-n 99999999999999999999", "1,000,000"},
        {"-w 0", "at least one wumpus"},
        {"-p 17", "need 21 chambers"},
        {"-p 99999999999 -b 99999999999", "and there are 20"},
        {"--shape torus -n 22", "exactly 20"},
        {"--shape beads -n 10", "multiple of 4"},
        {"--shape moebius -n 4", "6 or more"},
        {"-r arrow -d easy", "cannot recognise"},
        {"-n 42 -d hard", "up to 40"},
        {"-b 0 -d hard", "needs some"},
        {"-w 3 --moves 1-2", "at least 3"},
        {"--moves 16-20", "no route among"},
        {"-w 11 -d winnable", "apart"},
        {"-r arrow --steps 5-6", "none is fair"},
        {"-d hard --steps 5-6", "has no steps"},
        {"-w 2 --steps 1-2", "too few"},
        {"--moves 5-6 --steps 3-4", "fewer steps"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome *outcome = expect(1, "cavegen -s 1 %s", cases[i][0]);
        assert_contains(outcome->err, cases[i][1]);
        assert_string_equal(outcome->out, "");
    }
}

TEST(a_malformed_request_exits_2)
{
    static const char *const cases[] = {
        "-n 20x",       "-n -4",         "-n ''",          "--first 2",
        "--shape cube", "-d tough",      "--moves 6-4",    "--moves 4-",
        "--moves 0",    "--moves -4",    "--moves '4 6'",  "--moves 4-5-6",
        "caves.dat",    "--map x -n 20", "--count 0 -o x", "--steps 9-8",
        "--twins",      "--id x",        "--count 2",      "--count 2 --roster r -o x",
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(2, "cavegen %s", cases[i])->err, "--help");
}

TEST(a_range_is_read_as_people_type_it)
{
    static const char *const ranges[] = {"8 - 10", "8\u201310", " 8 \u2014 10 ", "8 To 10",
                                         "8..10"};
    expect(0, "cavegen -s 1 --steps 8-10 -o caves.dat");
    for (int i = 0; i < COUNT_OF(ranges); i++)
        expect(0, "cavegen -s 1 --steps '%s' | cmp - caves.dat", ranges[i]);
    expect(0, "cavegen -s 1 --steps '8 \u2013 10' --count 1 -o set && cavegen --count 2 -o set");
}

TEST(with_no_difficulty_it_settles_for_less_and_says_so)
{
    assert_contains(expect(0, "cavegen -s 1 -n 4 | cavecheck -")->err,
                    "settled for a winnable cave");
    assert_contains(expect(0, "cavegen -s 1 -w 15 | cavecheck -")->err, "settled for any cave");
    assert_string_equal(expect(0, "cavegen -s 1 -n 102")->err, "");
    assert_string_equal(expect(0, "cavegen -q -s 1 -n 4")->err, "");
}

TEST(a_map_keeps_its_passages_numbers_and_names)
{
    expect(0,
           "sed 's/hunter/start/' \"$CAVES/classic/torus.dat\" >map && cut -d' ' -f1,3- map >bare");
    expect(0, "cavegen -s 1 --map map -w 2 -d medium >full && cut -d' ' -f1,3- full | cmp - bare");
    expect(0, "cavegen -s 1 --map - -w 2 -d medium <bare | cmp - full");
    assert_contains(expect(0, "cavecheck --grade full")->out, "grade: medium");
}

TEST(the_nameless_chambers_of_a_map_get_names_of_their_own)
{
    write_text("map", "0 1 2 3 A\n1 0 2 3\n2 0 1 3 C\n3 0 1 2\n");
    write_text("names", "A\nB\nC\nD\n");
    const struct outcome *outcome =
        expect(0, "cavegen -s 1 -d any --map map --names names | cavecheck --strict -");
    assert_contains(outcome->err, "[no-count]");
}

TEST(a_faulty_map_shows_its_findings_and_is_used_only_if_playable)
{
    const struct outcome *outcome =
        expect(0, "cavegen -s 1 --map \"$CAVES/playable-not-valid/lattice.dat\"");
    assert_contains(outcome->err, "[one-way]");
    assert_contains(outcome->out, " 5 4 8 Spring Head\n");
    assert_contains(
        expect(1, "cavegen -d fair --map \"$CAVES/playable-not-valid/lattice.dat\"")->err,
        "not valid");
    assert_contains(
        expect(1, "cavegen -d easy --map \"$SOURCE/tests/fixtures/findings/duplicate-name.dat\"")
            ->err,
        "used twice");
    assert_contains(expect(1, "cavegen --map \"$SOURCE/tests/fixtures/findings/degree.dat\"")->err,
                    "[degree]");
}

TEST(a_names_file_reads_as_people_save_it)
{
    write_text("clean", "A b\nC, d\nWait,,x\nE\n");
    write_text("saved", "\xef\xbb\xbf A b,\r\n\r\n\"C, d\"\r\n,,\r\nWait,,x\r\nE\r\nA b");
    expect(0, "cavegen -s 1 -n 4 -d any --names clean >a && cavegen -s 1 -n 4 -d any --names saved "
              "| cmp - a");
    assert_contains(expect(0, "cat a")->out, " C, d\n");
    assert_contains(expect(1, "cavegen -n 6 --names saved")->err,
                    "6 distinct names are needed, and the list has only 4");
    assert_contains(expect(1, "cavegen --names /dev/null")->err, "20 distinct names");
    assert_contains(expect(1, "printf 'a\\nb\\033\\n' | cavegen --names -")->err,
                    "-:2: this name has");
    assert_contains(expect(1, "printf 'a\\n\\351\\n' | cavegen --names -")->err,
                    "-:2: this is not UTF-8");
    assert_contains(expect(2, "cavegen --names .")->err, "Is a directory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_cave_is_fair_and_its_seed_gives_it_again),
        cmocka_unit_test(options_set_the_counts_the_numbers_and_the_names),
        cmocka_unit_test(an_impossible_request_exits_1_with_the_reason),
        cmocka_unit_test(a_malformed_request_exits_2),
        cmocka_unit_test(a_range_is_read_as_people_type_it),
        cmocka_unit_test(with_no_difficulty_it_settles_for_less_and_says_so),
        cmocka_unit_test(a_map_keeps_its_passages_numbers_and_names),
        cmocka_unit_test(the_nameless_chambers_of_a_map_get_names_of_their_own),
        cmocka_unit_test(a_faulty_map_shows_its_findings_and_is_used_only_if_playable),
        cmocka_unit_test(a_names_file_reads_as_people_save_it),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
