/* cavecheck's text, JSON, repairs and limits. */
#include "support/tty.h"

#include <jansson.h>

#define GOOD "\"$SOURCE/tests/fixtures/good.dat\""
#define FIXTURE(code) "\"$SOURCE/tests/fixtures/findings/" code ".dat\""

static json_t *parsed(const char *line)
{
    json_t *object = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
    require(object);
    return object;
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    require(text);
    return text;
}

TEST(many_files_each_get_a_verdict_and_the_worst_is_the_status)
{
    expect(0, "cp " GOOD
              " caves.dat; cp " FIXTURE("duplicate-name") " warned; cp " FIXTURE("one-way") " bad");
    assert_string_equal(expect(0, "cavecheck")->out,
                        "caves.dat: valid: 6 chambers, 1 wumpus, 1 pit, 1 bat\n");
    const char *out = expect(1, "cavecheck bad warned - <caves.dat")->out;
    assert_contains(out, "\nbad: invalid: 1 error\n");
    assert_contains(out,
                    "\nwarned: valid: 6 chambers, 1 wumpus, 1 pit, 1 bat; 1 warning\n-: valid");
    assert_contains(expect(2, "cavecheck absent bad caves.dat")->out, "caves.dat: valid");
    const struct outcome *quiet = expect(1, "cavecheck bad caves.dat -q");
    assert_true(!*quiet->out && !*quiet->err);
}

TEST(strict_fails_warnings_and_allow_accepts_playable_faults)
{
    expect(0, "cavecheck " FIXTURE("not-plain"));
    expect(1, "cavecheck --strict " FIXTURE("not-plain"));
    expect(0, "cavecheck --strict --allow not-plain " FIXTURE("not-plain"));
    expect(1, "cavecheck --allow self-loop \"$CAVES/playable-not-valid/dendrite.dat\"");
    expect(0,
           "cavecheck --allow self-loop,double-passage \"$CAVES/playable-not-valid/dendrite.dat\"");
    assert_contains(expect(0, "cavecheck --grade --allow one-way " FIXTURE("one-way"))->err,
                    "no fault to allow");
    assert_contains(expect(2, "cavecheck --allow no-hunter " GOOD)->err, "cannot be allowed");
    assert_contains(expect(2, "cavecheck --allow oneway " GOOD)->err, "'oneway'");
}

TEST(options_that_do_not_go_together_are_refused)
{
    static const char *const cases[] = {"-o x", "--fix a b", "--fix --json", "--key --json",
                                        "--allow ''"};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(expect(2, "cavecheck %s", cases[i])->err, "--help");
}

TEST(the_caret_is_right_under_tabs_and_wide_characters)
{
    expect(0, "sed 's/^4 .*/4\tpits\t1 3 5 \xe6\xb4\x9e\xc3\xa9\033[2J/' " GOOD " >wide");
    assert_contains(expect(1, "LC_ALL=C cavecheck wide")->out, "wide:6:16: error: the name");
    assert_contains(run("LC_ALL=C cavecheck wide")->out,
                    "    6 | 4       pits    1 3 5 \xe6\xb4\x9e\xc3\xa9\\x1b[2J\n"
                    "      |                          ^ remove");
}

TEST(no_control_byte_of_a_file_or_its_name_gets_out)
{
    static const char *const modes[] = {"", "--json", "--fix", "--key --allow bad-name"};
    write_text("a\033[1m\x7f\xc2\x9b" NOT_UTF8_PATH,
               "4\n0 hunter 1 2 3 \033]0;x\a\n1 emp\033ty 0 2 3 "
               "\xc2\x9b\n2 empty 0 1 3 \x7f\n3 wumpus 0 1 2 D\n");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const char *out = run("cavecheck %s a?\\[* 2>&1", modes[i])->out;
        assert_contains(out, "x1b");
        assert_null(strpbrk(out, "\033\a\x7f\x9b\xff"));
    }
}

TEST(colour_is_for_a_terminal_that_wants_it)
{
    const char *const lines[] = {"NO_COLOR= cavecheck " FIXTURE("one-way"),
                                 "NO_COLOR=1 cavecheck " FIXTURE("one-way")};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        tty_start(200, 24, lines[i]);
        assert_int_equal(tty_finish(), 1);
        check_contains(tty_bytes(), i ? "\033[" : "\033[1;31merror:", i == 0, __FILE__, __LINE__);
    }
    tty_close(NULL);
}

/* The input waits for the progress line, so no timing is assumed. */
TEST(long_work_shows_progress_on_a_terminal)
{
    tty_start(200, 24, "(read go; cat " GOOD ") | cavecheck -");
    tty_await("checking: 1 s");
    tty_type("\n");
    assert_int_equal(tty_finish(), 0);
    tty_close(NULL);
}

TEST(json_has_a_line_for_each_file)
{
    const char *out =
        expect(2,
               "cavecheck --json --grade " FIXTURE("one-way") " \"$CAVES/teaching.dat\" 'no\tfile'")
            ->out;
    assert_int_equal(count_occurrences(out, "\n"), 3);
    json_t *bad = parsed(out), *good = parsed(out = strchr(out, '\n') + 1),
           *absent = parsed(strchr(out, '\n') + 1);
    const char *code, *severity, *grade, *step;
    int line, column, valid, chambers, wumpi, pits, bats;
    double odds;
    assert_int_equal(json_unpack(bad, "{sb s[{ss ss si si}!] sn sn sn sn}", "valid", &valid,
                                 "findings", "code", &code, "severity", &severity, "line", &line,
                                 "column", &column, "grade", "odds", "route", "steps"),
                     0);
    assert_true(!valid && !strcmp(code, "one-way") && !strcmp(severity, "error") && line == 6 &&
                column == 10);
    assert_int_equal(json_unpack(good, "{sb si si si si s[!] ss sF s[s]}", "valid", &valid,
                                 "chambers", &chambers, "wumpi", &wumpi, "pits", &pits, "bats",
                                 &bats, "findings", "grade", &grade, "odds", &odds, "route", &step),
                     0);
    assert_true(valid && chambers == 10 && wumpi == 1 && pits == 1 && bats == 1 && odds == 1);
    assert_true(!strcmp(grade, "easy") && !strcmp(step, "m 2"));
    assert_string_equal(text_at(absent, "file"), "no\tfile");
    assert_true(json_is_false(json_object_get(absent, "readable")));
    json_decref(bad);
    json_decref(good);
    json_decref(absent);
}

TEST(a_grade_has_the_odds_and_the_route_under_both_rules)
{
    assert_contains(expect(0, "cavecheck --grade \"$CAVES/teaching.dat\"")->out,
                    ": grade: easy; odds: 100%; route: m 2, m 3, t 1\n");
    assert_contains(expect(0, "cavecheck --grade -r arrow \"$CAVES/teaching.dat\"")->out,
                    "grade: luck; odds: 100%; route: m 2, m 3, f 1\n");
    assert_contains(expect(0, "cavecheck --grade " FIXTURE("hopeless"))->out,
                    "grade: hopeless; odds: 0%; route: none\n");
    /* The one useful throw wakes it, and two of its three ways out are pits next to the entry. */
    expect(0, "sed 's/3 empty/3 wumpus/; s/7 wumpus/7 empty/' " FIXTURE("hopeless") " >walled");
    assert_contains(expect(0, "cavecheck --grade \"$CAVES/teaching.dat\"")->out, ": steps: 3\n");
    assert_contains(expect(0, "cavecheck --grade --json \"$CAVES/teaching.dat\"")->out,
                    "\"steps\": 3, \"suggestion\": null}");
    assert_contains(expect(0, "cavegen -s 1 -d hard | cavecheck --grade -")->out,
                    ": steps: none\n");
    assert_contains(expect(0, "cavecheck --grade walled")->out,
                    "grade: luck; odds: 66.67%; route: none\n");
    assert_contains(expect(0, "cavecheck --grade --json walled")->out, "\"odds\": 0.666666667,");
}

TEST(the_key_gives_the_route_and_then_steps_that_win)
{
    assert_contains(
        expect(0, "cavecheck --key \"$CAVES/teaching.dat\"")->out,
        "\nRoute: m 2, m 3, t 1\nGrade: easy\nReasoning, from Ice Chapel:\n"
        "  No warning in Ice Chapel, so Ivory Tower, Blue Grotto and Pillar Hall are safe. m 2\n");
    assert_contains(expect(0, "cd \"$CAVES\"; cavecheck --key three-wumpi.dat | sed -n 's/^  .*\\. "
                              "//p' | wumpus three-wumpi.dat")
                        ->out,
                    "You win.");
}

TEST(fix_repairs_in_place_and_lists_what_it_did)
{
    expect(0,
           "(echo My cave; sed '1d; s/pits 1 3 5/pist 1 33 5/; s/ /,/; s/$/\r/' " GOOD ") >draft");
    const char *said = expect(0, "cavecheck --fix draft -o draft")->err;
    assert_contains(said, "draft: fixed: added the count, 6 [no-count]\n");
    assert_contains(said, "draft:6:3: fixed: changed the status of chamber 4 from 'pist' to pits");
    assert_contains(said, "draft:6:10: fixed: changed passage 2 of chamber 4 from 33 to 3");
    assert_contains(said, "dropped 1 line");
    expect(0, "cmp draft " GOOD);
    assert_string_equal(expect(0, "cavecheck --fix draft | cmp - draft")->err, "");
    assert_contains(expect(0, "cavecheck --fix " FIXTURE("double-passage"))->err,
                    "the later duplicate");
    assert_contains(expect(0, "cavecheck --fix " FIXTURE("degree"))->out,
                    "\n4 pits 1 5 3 Ink Well\n");
}

TEST(fix_mends_a_lost_or_stray_space_and_keeps_the_order)
{
    static const char *const typos[] = {"614 16", "6 1416", "6 1 4 16", "6 14 1 6"};
    for (int i = 0; i < COUNT_OF(typos); i++) {
        const char *said = expect(0,
                                  "d=$CAVES/classic/dodecahedron.dat; sed 's/ 6 14 16 / %s /' "
                                  "\"$d\" | cavecheck --fix - | cmp - \"$d\"",
                                  typos[i])
                               ->err;
        assert_int_equal(count_occurrences(said, "\n"), 1);
    }
}

TEST(fix_writes_nothing_while_an_error_remains)
{
    expect(0, "sed 's/hunter/empty/; s/1 3 5/1 33 5/' " GOOD " >draft && cp draft before");
    assert_contains(expect(1, "cavecheck --fix draft -o draft")->err,
                    "1 error has no certain repair");
    expect(0, "cmp draft before");
    assert_string_equal(expect(1, "cavecheck --fix --allow no-status " FIXTURE("no-status"))->out,
                        "");
    expect(1, "cavecheck --fix --strict " FIXTURE("duplicate-name"));
    expect(0, "cavecheck --fix --allow one-way " FIXTURE("one-way") " | cmp - " FIXTURE("one-way"));
}

TEST(endless_and_huge_input_is_refused_with_its_limit)
{
    assert_contains(expect(1, "echo 999999999 | cavecheck -")->out, "1,000,000 chambers");
    assert_contains(expect(1, "yes '0 empty 1 2 3 A' | cavecheck -")->out,
                    "-:1000001:1: error: there are more rows");
    assert_contains(expect(1, "yes \"#$(printf %%04000d 0)\" | cavecheck -")->out, "256 MiB");
    assert_contains(expect(1, "yes | tr -d '\\n' | cavecheck -")->out, "4,096 bytes");
    assert_contains(
        expect(1, "dd if=/dev/null of=sparse bs=1048576 seek=1024; cavecheck sparse")->out,
        "256 MiB");
}

TEST(a_hundred_findings_are_shown_and_the_rest_counted)
{
    expect(0, "cavegen -s 1 -n 1000 >big && sed 's/empty/emtpy/' big >typos");
    const char *out = expect(1, "cavecheck typos")->out;
    assert_int_equal(count_occurrences(out, "[bad-status]"), 100);
    assert_contains(out, "typos: 698 more findings left out\ntypos: invalid: 798 errors\n");
    assert_contains(expect(0, "cavecheck --fix typos | cmp - big")->err, "made 698 more repairs");
    assert_contains(expect(1, "(cat big; yes junk | head -n 500) | cavecheck -")->out,
                    "invalid: 500 errors");
}

TEST(a_quick_count_of_the_steps_says_so_and_json_has_the_full_one)
{
    expect(0, "cavegen -s 1 -n 200 -w 10 -d fair -o small.dat");
    assert_contains(expect(0, "cavecheck --grade small.dat")->out, "steps: 761\n");
    expect(0, "cavegen -s 1 -n 400 -w 20 -d fair -o large.dat");
    assert_contains(expect(0, "cavecheck --grade large.dat")->out, " in a quick count; add --key");
    assert_contains(expect(0, "cavecheck --grade --key large.dat")->out, "steps: 2071\n");
    assert_contains(expect(0, "cavecheck --grade --json large.dat")->out, "\"steps\": 2071");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_files_each_get_a_verdict_and_the_worst_is_the_status),
        cmocka_unit_test(strict_fails_warnings_and_allow_accepts_playable_faults),
        cmocka_unit_test(options_that_do_not_go_together_are_refused),
        cmocka_unit_test(the_caret_is_right_under_tabs_and_wide_characters),
        cmocka_unit_test(no_control_byte_of_a_file_or_its_name_gets_out),
        cmocka_unit_test(colour_is_for_a_terminal_that_wants_it),
        cmocka_unit_test(long_work_shows_progress_on_a_terminal),
        cmocka_unit_test(json_has_a_line_for_each_file),
        cmocka_unit_test(a_grade_has_the_odds_and_the_route_under_both_rules),
        cmocka_unit_test(the_key_gives_the_route_and_then_steps_that_win),
        cmocka_unit_test(fix_repairs_in_place_and_lists_what_it_did),
        cmocka_unit_test(fix_mends_a_lost_or_stray_space_and_keeps_the_order),
        cmocka_unit_test(fix_writes_nothing_while_an_error_remains),
        cmocka_unit_test(endless_and_huge_input_is_refused_with_its_limit),
        cmocka_unit_test(a_hundred_findings_are_shown_and_the_rest_counted),
        cmocka_unit_test(a_quick_count_of_the_steps_says_so_and_json_has_the_full_one),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
