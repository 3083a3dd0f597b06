/* The reader and the writer: every way of saving a cave reads the same. */
#include "support/support.h"

#include "base/text.h"

#define FIRST_ROWS "0 hunter 1 2 3 Entry Hall\n1 bats 0 2 3 Rope Walk\n2 pits 0 1 3 Ink Well\n"
#define LAST_ROW "3 wumpus 0 1 2 Old Forge\n"
#define PLAIN "4\n" FIRST_ROWS LAST_ROW

static const struct cave_read_options strictly = {.flags = CAVE_READ_STRICT};

static void assert_reads_as(const char *text, const char *plain, int remarks)
{
    struct cave_report *report = report_on(text, &strictly);
    if (report->errors || report->warnings != remarks)
        fail_now(text, __FILE__, __LINE__);
    char *written = text_of(report->cave);
    assert_string_equal(written, plain);
    free(written);
    cave_report_free(report);
}

TEST(the_plain_form_reads_back_with_no_remark)
{
    assert_reads_as(PLAIN, PLAIN, 0);
}

TEST(every_other_form_is_the_same_cave_and_not_plain)
{
    static const char *const forms[] = {
        "4\n" LAST_ROW FIRST_ROWS,
        FIRST_ROWS LAST_ROW "4\n",
        "\n4\n" FIRST_ROWS LAST_ROW,
        PLAIN "\n",
        "4\n" FIRST_ROWS " \t\n,,,;\n\"\",\"\"\n" LAST_ROW,
        "4\n" FIRST_ROWS "  # 9 empty 1 2 3 Gone\n\"# a, b\",,\n" LAST_ROW,
        "The Wumpus Cave\n2026\nLab 3 of 10\n4\nnumber,status,p1,p2,p3,name\n" FIRST_ROWS LAST_ROW,
        "```text\n" PLAIN "```\n",
        "\xef\xbb\xbf" PLAIN,
        "4\r\n0 hunter 1 2 3 Entry Hall\r\n1 bats 0 2 3 Rope Walk\r2 pits 0 1 3 Ink "
        "Well\r" LAST_ROW,
        "4\n" FIRST_ROWS "3 wumpus 0 1 2 Old Forge",
        "4,,,,,\n" FIRST_ROWS "3,wumpus,0,1,2,Old Forge,,\n",
        "4\n" FIRST_ROWS " 3;\twumpus ,0\xc2\xa0"
        "1  2\tOld Forge \xc2\xa0;\n",
        "\"4\",\"\"\n" FIRST_ROWS "\"3\",\"wumpus\",\" 0\",\"1\",\"2\",\"Old Forge\"\n",
        "004\n" FIRST_ROWS "03 WumPus 00 01 002 Old Forge\n",
        "4\n0 HUNTER 1 2 3 Entry Hall\n1 superbat 0 2 3 Rope Walk\n2 Pit 0 1 3 Ink Well\n" LAST_ROW,
        "4\n0 hunter 1 2 3 Entry Hall\n1 bat 0 2 3 Rope Walk\n2 pits 0 1 3 Ink Well\n" LAST_ROW,
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as(forms[i], PLAIN, 1);
}

TEST(names_are_kept_whole_and_quoted_only_where_needed)
{
    static const char *const cases[][3] = {
        /* as typed, the name, as written */
        {"Miner's #1; a, b", "Miner's #1; a, b", "Miner's #1; a, b"},
        {"\"a, b\"", "a, b", "a, b"},
        {"\"Wait,\"", "Wait,", "\"Wait,\""},
        {"\" lead\"", " lead", "\" lead\""},
        {"\"The \"\"Deep\"\"\"", "The \"Deep\"", "The \"Deep\""},
        {"\"\"\"Deep\"\"\"", "\"Deep\"", "\"\"\"Deep\"\"\""},
        {"\"Big\" and \"Small\"", "\"Big\" and \"Small\"", "\"Big\" and \"Small\""},
        {"\"", "\"", "\""},
        {"42nd Street", "42nd Street", "42nd Street"},
        {"\xe6\xb4\x9e\xc3\xa0", "\xe6\xb4\x9e\xc3\xa0", "\xe6\xb4\x9e\xc3\xa0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *typed = text_format("4\n" FIRST_ROWS "3 wumpus 0 1 2 %s\n", cases[i][0]);
        char *plain = text_format("4\n" FIRST_ROWS "3 wumpus 0 1 2 %s\n", cases[i][2]);
        struct cave *cave = cave_from(typed);
        assert_string_equal(cave_name(cave, 3), cases[i][1]);
        assert_reads_as(typed, plain, strcmp(typed, plain) != 0);
        assert_reads_as(plain, plain, 0);
        cave_free(cave);
        free(typed);
        free(plain);
    }
}

TEST(hazards_stack_with_a_plus)
{
    assert_reads_as("4\n" FIRST_ROWS "3 PIT+wumpus+bat 0 1 2 Old Forge\n",
                    "4\n" FIRST_ROWS "3 wumpus+bats+pits 0 1 2 Old Forge\n", 1);
}

TEST(numbering_follows_the_file)
{
    const char *text = "4\n1 hunter 2 3 4 A\n2 empty 1 3 4 B\n3 empty 1 2 4 C\n4 wumpus 1 2 3 D\n";
    struct cave *cave = cave_from(text);
    assert_int_equal(cave_first_number(cave), 1);
    assert_int_equal(cave_leads_to(cave, 0, 2), 3);
    assert_int_equal(cave_warnings(cave, 0), CAVE_WUMPUS);
    assert_reads_as(text, text, 0);
    cave_free(cave);
}

TEST(double_passages_pair_up_in_order)
{
    struct cave *cave =
        cave_from("4\n0 hunter 1 2 1 A\n1 empty 3 0 0 B\n2 empty 0 3 3 C\n3 wumpus 2 1 2 D\n");
    assert_int_equal(cave_passage_back(cave, 0, 0), 1);
    assert_int_equal(cave_passage_back(cave, 0, 2), 2);
    cave_free(cave);
}

TEST(most_rows_decide_that_a_map_is_bare)
{
    struct cave_report *report =
        report_on("4\n0 1 2 3\n1 0 2 3 77 Steps\n2 0 1 3 Hall\n3 hunter 0 1 2 Den\n", NULL);
    assert_true(report->bare && report->playable);
    assert_int_equal(report->errors, 1);
    assert_string_equal(cave_name(report->cave, 0), "Chamber 0");
    assert_string_equal(cave_name(report->cave, 1), "77 Steps");
    assert_int_equal(cave_contents(report->cave, 3), 0);
    cave_report_free(report);
}

TEST(a_cave_with_a_passage_to_nowhere_is_not_written)
{
    struct cave *cave = cave_from("4\n" FIRST_ROWS "3 wumpus 0 1 9 Old Forge\n");
    assert_int_equal(cave_leads_to(cave, 3, 2), CAVE_NOWHERE);
    assert_int_equal(cave_write(cave, stdout), CAVE_UNSUITABLE);
    cave_free(cave);
}

static int errors_with_padding(const char *format, int width)
{
    char *padding = text_format("%0*d", width, 0);
    memset(padding, 'x', (size_t)width);
    const char *gap = strchr(format, '@');
    char *text = text_format("%.*s%s%s", (int)(gap - format), format, padding, gap + 1);
    struct cave_report *report = report_on(text, NULL);
    const int errors = report->errors;
    assert_true(errors == 0 || report->findings[0].code == CAVE_CODE_TOO_LARGE);
    cave_report_free(report);
    free(text);
    free(padding);
    return errors;
}

TEST(copies_of_a_line_are_each_counted)
{
    struct cave_report *report =
        report_on("a\na\na\nab\n5\n5\n5\n5\n" FIRST_ROWS "#\n#\n#\n3 wumpus 0 1 2\n", NULL);
    assert_int_equal(report->skipped_lines, 10);
    assert_int_equal(report->findings[0].line, 8);
    assert_int_equal(report->findings[1].line, 15);
    cave_report_free(report);
}

TEST(the_limits_on_names_and_lines_are_exact)
{
    assert_int_equal(errors_with_padding("4\n" FIRST_ROWS "3 wumpus 0 1 2 @\n", 200), 0);
    assert_int_equal(errors_with_padding("4\n" FIRST_ROWS "3 wumpus 0 1 2 @\n", 201), 1);
    assert_int_equal(errors_with_padding("#@\r\n" PLAIN, 4095), 0);
    assert_int_equal(errors_with_padding("#@\r\n" PLAIN, 4096), 1);
}

/* The comments are of such a length that characters and CRLFs straddle the ends of the buffer. */
TEST(a_long_file_keeps_its_text_and_its_line_numbers)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    for (int i = 0; i < 100000; i++)
        fputs("#\xe6\xb4\x9e\xc3\xa9 \r\n", out);
    fputs("4\r\n" FIRST_ROWS "3 wumpus 0 1 3 Old Forge\n", out);
    fclose(out);
    struct cave_report *report = report_on(text, NULL);
    assert_int_equal(report->errors, 1);
    assert_int_equal(report->findings[0].line, 100005);
    assert_int_equal(report->skipped_lines, 100000);
    cave_report_free(report);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_form_reads_back_with_no_remark),
        cmocka_unit_test(every_other_form_is_the_same_cave_and_not_plain),
        cmocka_unit_test(names_are_kept_whole_and_quoted_only_where_needed),
        cmocka_unit_test(hazards_stack_with_a_plus),
        cmocka_unit_test(numbering_follows_the_file),
        cmocka_unit_test(double_passages_pair_up_in_order),
        cmocka_unit_test(most_rows_decide_that_a_map_is_bare),
        cmocka_unit_test(a_cave_with_a_passage_to_nowhere_is_not_written),
        cmocka_unit_test(copies_of_a_line_are_each_counted),
        cmocka_unit_test(the_limits_on_names_and_lines_are_exact),
        cmocka_unit_test(a_long_file_keeps_its_text_and_its_line_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
