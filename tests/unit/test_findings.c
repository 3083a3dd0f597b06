/* Findings: one for each mistake, in the right place, and each with a fixture and a manual entry.
 */
#include "support/support.h"

#include "base/text.h"
#include "common/files/input.h"

static char *good;

/* The good cave, with the first `from` in it changed. */
static struct cave_report *report_with(const char *from, const char *to,
                                       const struct cave_read_options *options)
{
    const char *at = strstr(good, from);
    require(at);
    char *text = text_format("%.*s%s%s", (int)(at - good), good, to, at + strlen(from));
    struct cave_report *report = report_on(text, options);
    free(text);
    return report;
}

/* Takes over the report. `expected` is like "one-way@6:10+ no-name@7:1", with + for a repair. */
static void assert_findings(struct cave_report *report, const char *expected)
{
    char found[1024] = "";
    for (int i = 0, used = 0; i < report->listed; i++) {
        const struct cave_finding *finding = &report->findings[i];
        used += snprintf(found + used, sizeof found - (size_t)used, "%s%s@%d:%d%s", i ? " " : "",
                         cave_code_name(finding->code), finding->line, finding->column,
                         finding->repair ? "+" : "");
    }
    cave_report_free(report);
    assert_string_equal(found, expected);
}

TEST(each_code_has_a_fixture_that_gives_it_alone_and_an_entry_that_quotes_it)
{
    char *manual = read_text("docs/findings.md");
    for (enum cave_code code = 0; code <= CAVE_CODE_NOT_PLAIN;
         code++) { /* test_formats.c has the rest */
        char *path = text_format("tests/fixtures/findings/%s.dat", cave_code_name(code));
        char *heading = text_format("\n### `%s`\n", cave_code_name(code)), *text = read_text(path);
        /* Only with double passages can a cave be too small and have no other fault. */
        const enum cave_rules rules =
            code == CAVE_CODE_ODD_COUNT ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE;
        struct cave_report *report = read_cave_text(
            text, FORMAT_DAT, &(struct cave_read_options){rules, CAVE_READ_STRICT, 0});
        assert_int_equal(report->errors + report->warnings, 1);
        assert_int_equal(report->findings[0].code, code);
        assert_contains(manual, heading);
        assert_contains(strstr(manual, heading), report->findings[0].message);
        assert_contains(strstr(manual, heading), report->findings[0].hint);
        cave_report_free(report);
        free(path);
        free(heading);
        free(text);
    }
    free(manual);
}

TEST(a_cure_names_an_option_only_in_the_programs)
{
    char *text = read_text("tests/fixtures/findings/no-status.dat");
    struct cave_report *library = report_on(text, NULL),
                       *program = read_cave_text(text, FORMAT_DAT, &(struct cave_read_options){0});
    assert_string_equal(library->findings[0].hint,
                        "the generator can place a hunter and hazards in it");
    assert_contains(program->findings[0].hint, "cavegen --map");
    cave_report_free(library);
    cave_report_free(program);
    free(text);
}

TEST(one_mistake_is_one_finding_at_the_field_to_change)
{
    static const char *const cases[][3] = {
        {"6\n", "5\n", "wrong-count@1:1+"},
        {"6\n", "7\n", "wrong-count@1:1+"},
        {"6\n", "900000\n", "wrong-count@1:1+"},
        {"6\n", "6 chambers\n", "no-count@0:0+"},
        {"hunter", "huntr", "bad-status@2:3+"},
        {"hunter", "start", "bad-status@2:3"},
        {"hunter", "1", "bad-status@2:3"},
        {"0 hunter", "0", "bad-status@2:3"},
        {"1 empty", "1 hunted", "bad-status@3:3"},
        {"1 3 5 Ink", "1 3 S Ink", "degree@6:12"},
        {"1 3 5 Ink", "1 3 five Ink", "degree@6:12"},
        {"1 3 5 Ink", "1 3 A Dark", "degree@6:12+"},
        {"1 3 5 Ink", "13 5 Ink", "degree@6:8+"},
        {"bats", "bits", "bad-status@5:3"},
        {"bats", "bats + pits", "bad-status@5:3+"},
        {"bats", "bats/pit", "bad-status@5:3+"},
        {"bats", "super bats", "bad-row@5:1"},
        {"bats", "empty+bats", "bad-status@5:3"},
        {"0 hunter", "O hunter", "bad-number@2:1+"},
        {"1 empty", "5 empty", "duplicate-chamber@3:1+"},
        {"4 pits 1 3 5 Ink Well\n", "4 pits 1 3 5 Ink Well\n4 pits 1 3 5 Ink Well\n",
         "duplicate-chamber@7:1+"},
        {"Forge\n", "Forge\n4 empty 0 1 2 Annex\n", "duplicate-chamber@8:1"},
        {"Forge\n", "Forge\n6 empty 0 1 2 Annex\n", "bad-number@8:1"},
        {"5 wumpus 2 3 4 Old Forge\n", "", "missing-chamber@0:0"},
        {"0 hunter 1 2 3 Entry Hall\n", "", "missing-chamber@0:0"},
        {"4 pits 1 3 5 Ink Well\n5 wumpus 2 3 4 Old Forge\n", "", "missing-chamber@0:0"},
        {"5 wumpus", "wumpus", "bad-row@7:1"},
        {"1 3 5 Ink", "1 -3 5 Ink", "no-such-chamber@6:10+"},
        {"1 3 5 Ink", "l 3 5 Ink", "no-such-chamber@6:8+"},
        {"1 3 5 Ink", "1 3 99999999999999999999 Ink", "no-such-chamber@6:12+"},
        {"1 3 5 Ink", "1 Ink", "degree@6:10+"},
        {"1 3 5 Ink", "1 3 5Ink", "degree@6:12"},
        {"1 3 5 Ink Well", "1 3 Room 4", "degree@6:12+"},
        {"2 3 4 Old Forge\n", "2 3", "degree@7:13"},
        {"1 3 5 Ink", "1 3 2 5 Ink", "one-way@6:12 degree@6:14"},
        {"Ink Well", "\"2 Ink Well\"", ""},
        {"Ink Well", "2", ""},
        {"Ink Well", "\" \"", "no-name@6:14"},
        {"Ink Well", "\xc3\xa9\xc3\xa9\x7f", "bad-name@6:16"},
        {"Ink Well", "a\xc2\x9b", "bad-name@6:15"},
        {"Ink Well", "\"Ink\nWell\"", "bad-row@7:1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_findings(report_with(cases[i][0], cases[i][1], NULL), cases[i][2]);
}

TEST(a_file_of_another_kind_gets_one_finding_with_the_cause)
{
    assert_findings(report_on("\n", NULL), "no-count@0:0");
    assert_findings(
        report_on("4\n0 1 2 3 hunter A\n1 0 2 3 empty B\n2 0 1 3 pits C\n3 0 1 2 wumpus D\n", NULL),
        "bad-status@2:9");
    assert_findings(
        report_on("4\n1 hunter 1 2 3 A\n2 empty 0 2 3 B\n3 pits 0 1 3 C\n4 wumpus 0 1 2 D\n", NULL),
        "bad-number@2:1");
    assert_findings(
        report_on("4\n0 hunter 2 3 4 A\n1 empty 1 3 4 B\n2 pits 1 2 4 C\n3 wumpus 1 2 3 D\n", NULL),
        "bad-number@2:1");
    assert_findings(report_on("6\n| 0 | hunter | 1 | 2 | 3 | Hall |\n", NULL), "wrong-count@1:1");
    assert_findings(report_on("4\n0 1 1 2 3 A\n1 0 0 2 3 B\n2 0 0 1 3 C\n3 2 0 1 2 D\n", NULL),
                    "bad-status@2:3");
    assert_findings(report_on("4\n0.0 hunter 1.0 2.0 3.0 A\n1.0 empty 0.0 2.0 3.0 B\n", NULL),
                    "bad-number@2:1");
    assert_findings(report_on("\xff\xfe"
                              "6",
                              NULL),
                    "encoding@1:1");
}

TEST(a_missing_row_is_looked_for_where_it_may_hide)
{
    struct cave_report *run_on = report_with("Room\n", "Room ", NULL),
                       *title = report_with("0 hunter", "0hunter", NULL);
    assert_contains(run_on->findings[0].hint, "at the end of line 5?");
    assert_contains(title->findings[0].hint, "above line 3");
    cave_report_free(run_on);
    cave_report_free(title);
}

TEST(one_run_reports_every_fault_in_line_order)
{
    assert_findings(report_on("7\n5 wumpus 2 3 9 F\n0 hunter+bats 1 2 3 A\n1 emtpy 0 2 4 B\n"
                              "2 empty 0 1 5\n3 bats 0 4 5 B\n4 pits 1 3 5 E\n",
                              NULL),
                    "wrong-count@1:1+ no-such-chamber@2:14+ unsafe-entry@3:3 bad-status@4:3+ "
                    "no-name@5:14 duplicate-name@6:14");
}

TEST(allowing_one_fault_does_not_hide_another)
{
    const struct cave_read_options loops = {.allowed = CAVE_CODE_BIT(CAVE_CODE_SELF_LOOP)};
    assert_findings(report_with("1 3 5 Ink", "1 4 5 Ink", &loops), "one-way@5:10");
    const struct cave_read_options all = {.allowed = ~(uint64_t)0};
    assert_findings(report_with("hunter", "empty", &all), "no-hunter@0:0");
}

TEST(a_double_passage_is_one_finding_and_legal_under_the_arrow_rules)
{
    const char *ring = "4\n0 hunter 1 1 2 A\n1 empty 0 0 3 B\n2 empty 0 3 3 C\n3 wumpus 1 2 2 D\n";
    assert_findings(report_on(ring, NULL), "double-passage@2:12 double-passage@4:13");
    assert_findings(report_on(ring, &(struct cave_read_options){.rules = CAVE_RULES_ARROW}), "");
}

TEST(playable_is_looser_than_valid_and_stricter_than_drawable)
{
    static const struct {
        const char *from, *to;
        bool playable, understood;
    } cases[] = {
        {"6\n", "", true, true},           {"1 3 5 Ink Well", "1 2 4", true, true},
        {"1 3 5", "1 3 9", false, true},   {"hunter", "empty", false, true},
        {"hunter", "huntr", false, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct cave_report *report = report_with(cases[i].from, cases[i].to, NULL);
        assert_true(report->errors > 0);
        assert_int_equal(report->playable, cases[i].playable);
        assert_int_equal(report->cave != NULL, cases[i].understood);
        cave_report_free(report);
    }
}

TEST(a_hundred_warnings_do_not_hide_the_error)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fputs("300\n", out);
    for (int i = 0; i < 300; i++)
        fprintf(out, "%d %s %d %d %d Twisty Passage\n", i,
                i == 0     ? "hunter"
                : i == 299 ? "wumpsu"
                           : "empty",
                (i + 1) % 300, (i + 299) % 300, (i + 150) % 300);
    fclose(out);
    struct cave_report *report = report_on(text, NULL);
    assert_int_equal(report->warnings, 299);
    assert_int_equal(report->listed, 100);
    assert_int_equal(report->findings[98].line, 101);
    assert_int_equal(report->findings[99].code, CAVE_CODE_BAD_STATUS);
    cave_report_free(report);
    free(text);
}

TEST(an_unsafe_entry_is_told_by_the_hazard_that_would_act_first)
{
    struct cave_report *report = report_on("4\n0 hunter+bats+pits 1 2 3 A\n1 empty 0 2 3 B\n"
                                           "2 empty 0 1 3 C\n3 wumpus 0 1 2 D\n",
                                           NULL);
    assert_contains(report->findings[0].message, "also holds a pit");
    cave_report_free(report);
}

static void assert_only_finding(const char *text, const char *message, const char *hint)
{
    struct cave_report *report = read_cave_text(text, FORMAT_DAT, &(struct cave_read_options){0});
    assert_true(report->listed == 1 && !report->cave && !report->bare);
    assert_contains(report->findings[0].message, message);
    assert_contains(report->findings[0].hint, hint);
    cave_report_free(report);
}

TEST(a_file_in_another_format_is_told_so_once)
{
    static const char *const texts[] = {
        "a\nb\nc\nd\ne\nf\n34\ng\n",
        "a\na\na\na\na\na\n20261225\ng\n",
        "%!PS\n12\n100 200 moveto\nstroke\n0 0 595 842 rectfill\nshowpage\n",
        "no,name,a,b,c\n1,Al,87,90,75\n2,Bo,60,71,80\n3,Cy,55,90,75\n4,Di,87,90,62\n",
        "id,score\n1,87\n2,60\n3,55\n4,91\n",
        "It needs\n1 wumpus\n2 pits\nand\nthen\nsome\nmore\n",
        "year sales\n2019 5 up\n2021 9 down\n2024 3 up\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_only_finding(texts[i], "some other format", "a row for each");
    assert_only_finding("graph G {\n0 -- 1\n}\n", "some other format", "--read-as dot");
    assert_only_finding("0 1\n0 2\n0 3\n1 2\n1 3\n2 3\n", "some other format", "--read-as edges");
    struct cave_report *report =
        report_on("0 1 2 3\nA\nB\nC\n1 0 2 3\n2 0 1 3\n3 0 1 2\nD\nE\n", NULL);
    assert_true(report->bare && report->errors > 5); /* still a map, with stray lines */
    cave_report_free(report);
    assert_only_finding("My cave\n4\n0|hunter|1|2|3|Hall\n", "the count is 4",
                        "between the fields");
    assert_only_finding("0 3 1 2 3 A\n1 3 0 2 3 B\n2 3 0 1 3 C\n3 3 0 1 2 D\n",
                        "a count of the exits", "counts the exits, remove it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_code_has_a_fixture_that_gives_it_alone_and_an_entry_that_quotes_it),
        cmocka_unit_test(a_cure_names_an_option_only_in_the_programs),
        cmocka_unit_test(one_mistake_is_one_finding_at_the_field_to_change),
        cmocka_unit_test(a_file_of_another_kind_gets_one_finding_with_the_cause),
        cmocka_unit_test(a_missing_row_is_looked_for_where_it_may_hide),
        cmocka_unit_test(one_run_reports_every_fault_in_line_order),
        cmocka_unit_test(allowing_one_fault_does_not_hide_another),
        cmocka_unit_test(a_double_passage_is_one_finding_and_legal_under_the_arrow_rules),
        cmocka_unit_test(playable_is_looser_than_valid_and_stricter_than_drawable),
        cmocka_unit_test(a_hundred_warnings_do_not_hide_the_error),
        cmocka_unit_test(an_unsafe_entry_is_told_by_the_hazard_that_would_act_first),
        cmocka_unit_test(a_file_in_another_format_is_told_so_once),
    };
    good = read_text("tests/fixtures/good.dat");
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(good);
    return failures;
}
