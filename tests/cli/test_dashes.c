/* Which dashes in a sketch are passages, and which are parts of names. */
#include "support/support.h"

static const struct outcome *rewritten(const char *sketch)
{
    write_text("a.edges", sketch);
    return run("cavecheck --write-as edges a.edges");
}

static void assert_readings(const char *const cases[][2], int count)
{
    for (int i = 0; i < count; i++) {
        assert_string_equal(rewritten(cases[i][0])->out, cases[i][1]);
        assert_string_equal(rewritten(cases[i][1])->out, cases[i][1]);
    }
}

TEST(every_dash_and_arrow_is_a_passage_however_it_is_spaced)
{
    static const char *const dashes[] = {"-",  "\u2010", "\u2013", "\u2014", "--",
                                         "->", "<->",    "---",    "\u2192"};
    static const char *const spaces[][2] = {{"", ""}, {" ", ""}, {"", " "}, {" ", " "}};
    for (int i = 0; i < COUNT_OF(dashes); i++)
        for (int j = 0; j < COUNT_OF(spaces); j++) {
            char dash[16], sketch[128];
            snprintf(dash, sizeof dash, "%s%s%s", spaces[j][0], dashes[i], spaces[j][1]);
            snprintf(sketch, sizeof sketch, "Dock%sLoft\nLoft%sYard%sBarn\nBarn%sHay Store", dash,
                     dash, dash, dash);
            assert_string_equal(rewritten(sketch)->out,
                                "Dock - Loft\nLoft - Yard\nYard - Barn\nBarn - Hay Store\n");
        }
}

TEST(a_dash_is_a_passage_where_nothing_else_can_be_meant)
{
    static const char *const cases[][2] = {
        {"Dock - Loft -Yard", "Dock - Loft\nLoft - Yard\n"},
        {"A-B\nC-D", "A - B\nC - D\n"},
        {"A - B\nY-Z", "A - B\nY - Z\n"},
        {"1-2\n3-4\n4-5", "1 - 2\n3 - 4\n4 - 5\n"},
        {"A-B, A-C\nC-D", "A - B\nA - C\nC - D\n"},
        {"A - B, A-C", "A - B\nA - C\n"},
        {"Hay Store-Dock\npits: Dock", "Hay Store - Dock\npits: Dock\n"},
        {"\"Lean-to\"-Dock", "\"Lean-to\" - Dock\n"},
        {"Half-Moon Bay\u2014Mill\nMill-Dock", "\"Half-Moon Bay\" - Mill\nMill - Dock\n"},
        {"Half-Moon Bay-Mill\npits: Half-Moon Bay",
         "\"Half-Moon Bay\" - Mill\npits: \"Half-Moon Bay\"\n"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_name_that_is_joined_already_keeps_its_dashes)
{
    static const char *const cases[][2] = {
        {"Half-Moon Bay - Mill", "\"Half-Moon Bay\" - Mill\n"},
        {"Half-Moon Bay,Mill", "\"Half-Moon Bay\" - Mill\n"},
        {"Mill Dock\nDock Lean-to", "Mill - Dock\nDock - \"Lean-to\"\n"},
        {"Cellar - Sub-Cellar", "Cellar - \"Sub-Cellar\"\n"},
        {"a-1 a-2\na-2 a-3", "\"a-1\" - \"a-2\"\n\"a-2\" - \"a-3\"\n"},
        {"A - Level -1\nLevel -1 - B", "A - \"Level -1\"\n\"Level -1\" - B\n"},
        {"A - B - \"A-B\", A - \"C -> D\"", "A - B\nA - \"C -> D\"\nB - \"A-B\"\n"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_line_with_two_readings_is_refused_with_both)
{
    static const char *const cases[][2] = {
        {"Dock - Loft-Yard\nLoft - Barn",
         ":1:12: error: this line may mean 'Dock - Loft - Yard' or 'Dock - \"Loft-Yard\"'"},
        {"Dock - Loft\u2013Yard", "'Dock - Loft - Yard' or 'Dock - \"Loft\u2013Yard\"'"},
        {"Half-Moon Bay-Mill", "'Half - Moon Bay - Mill' or '\"Half-Moon Bay\" - Mill'"},
        {"Dock-Loft\nDock-Lean-to", "'Dock - Lean - to' or 'Dock - \"Lean-to\"'"},
        {"Hay Store-Dock", "'Hay Store - Dock' or 'Hay - \"Store-Dock\"'"},
        {"A-B, C-D", "'A - B, C - D' or '\"A-B\" - \"C-D\"'"},
        {"A - B\nsee the hand-drawn map", "'see the hand - drawn map', or be a name or a remark"},
        {"A - B\nDock-Loft\npits: Dock-Loft", "'Dock - Loft', or be a name"},
        {"Dock-Loft\nA - B - C", "'Dock - Loft', or be a title"},
        {"Dock-hay store\nA - B", "'Dock - hay store', or be a title"},
        {"Hay store-old barn\nA-B\nB-C", "'Hay store - old barn', or be a title"},
        {"A - B\nC - B-\033[2J", "'C - B - \\x1b[2J'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("a.edges", cases[i][0]);
        assert_contains(expect(1, "cavegen --from a.edges -o never")->err, cases[i][1]);
    }
    expect(1, "test -e never");
}

TEST(a_hyphenated_title_is_skipped_where_it_is_no_passage)
{
    assert_string_equal(rewritten("My hand-drawn cave\n------\nA - B")->out, "A - B\n");
    write_text("a.edges", "The Half-Moon Caves\nA-B-C-A-D-B\nC-D\n");
    assert_string_equal(expect(0, "cavecheck --map a.edges")->out, "a.edges: valid: 4 chambers\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_dash_and_arrow_is_a_passage_however_it_is_spaced),
        cmocka_unit_test(a_dash_is_a_passage_where_nothing_else_can_be_meant),
        cmocka_unit_test(a_name_that_is_joined_already_keeps_its_dashes),
        cmocka_unit_test(a_line_with_two_readings_is_refused_with_both),
        cmocka_unit_test(a_hyphenated_title_is_skipped_where_it_is_no_passage),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
