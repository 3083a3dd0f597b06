/* Maps as students' programs print them. */
#include "support/support.h"

#define RING "-: valid: 6 chambers\n-: ring: 1 - 2 - 3 - 4 - 5 - 6 - 1\n"

/* Checks a ring, numbered from 1, whose rows are printed with `format`, and then edited by sed. */
static const char *checked(const char *above, const char *format, const char *below,
                           const char *script)
{
    write_text("above", above);
    write_text("below", below);
    return run("(cat above; printf '%s\\n' 1 2 4 6  2 3 5 1  3 4 6 2  4 5 1 3  5 6 2 4  6 1 3 5;"
               " cat below) | sed '%s' | cavecheck --map --shape ring -",
               format, script)
        ->out;
}

TEST(every_style_of_row_is_read_among_other_output)
{
    static const char *const formats[] = {
        "%d: %d %d %d",         "Room %d: %d, %d, %d",
        "cave %d -> %d %d %d",  "[%d] %d %d %d",
        "ROOM #%02d:%d,%d,%d",  "%d: [%d, %d, %d] (empty)",
        "map[%d] = {%d,%d,%d}", "Cave %d Leads To %d, %d and %d.",
        "Room %d %d %d %d",     "| %2d | %2d | %2d | %2d |\\r",
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        assert_string_equal(checked("", formats[i], "", ""), RING);
        assert_string_equal(checked("Lab 4, 2026-03-02 10:30\nOrder: 1 2 3 4 5 6\nThe map:\n",
                                    formats[i],
                                    "You are in cave 1: 2 4 6\nTunnels to 2 4 6\n4\nBye", ""),
                            RING);
    }
}

TEST(a_faulty_row_is_reported_where_it_is)
{
    static const char *const cases[][2] = {
        {"6s/3, 5/3/", ":6:13: error: chamber 6 has 2 passages"},
        {"6s/$/, 2/", ":6:18: error: chamber 6 has more than three passages"},
        {"1s/4/-1/", ":1:12: error: passage 2 of chamber 1 leads to '-1'"},
        {"3s/.*/oops/", ":3:1: error: this line is among the rows"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *findings = checked("", "Room %d: %d, %d, %d", "Bye\n", cases[i][0]);
        assert_contains(findings, cases[i][1]);
        assert_contains(findings, "invalid: 1 error\n");
    }
}

TEST(a_title_with_numbers_is_not_a_dumped_row)
{
    assert_string_equal(
        checked("Cave 1: 6 rooms, 2 pits\nWeek 3: 10, 11\n6\n", "%d %d %d %d", "", ""), RING);
}

TEST(a_program_with_a_map_in_it_is_not_overwritten)
{
    write_text("hunt.py",
               "MAP = {\n0: [1, 2, 3],\n1: [0, 2, 3],\n2: [0, 1, 3],\n3: [0, 1, 2]}\nplay()\n");
    expect(0, "cavecheck --map hunt.py && cp hunt.py old");
    expect(2, "cavegen -o hunt.py");
    expect(0, "cmp old hunt.py");
}

TEST(text_below_each_row_is_one_finding)
{
    static const char *const formats[] = {"%d %d %d %d\\nIt is damp.",
                                          "%d empty %d %d %d\\nIt is damp.\\nAnd dark.\\n",
                                          "It is damp.\\nRoom %d: %d %d %d"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const char *findings = checked("6\n", formats[i], "", "");
        assert_contains(findings, "have a description or other text below them");
        assert_contains(findings, "invalid: 1 error\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_of_row_is_read_among_other_output),
        cmocka_unit_test(a_faulty_row_is_reported_where_it_is),
        cmocka_unit_test(a_title_with_numbers_is_not_a_dumped_row),
        cmocka_unit_test(a_program_with_a_map_in_it_is_not_overwritten),
        cmocka_unit_test(text_below_each_row_is_one_finding),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
