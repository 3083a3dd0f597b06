/* Changing one chamber in a file's text. */
#include "support/support.h"

#include "format/edit_chamber.h"
#include "sketch/sketch.h"

static struct cave_report *read_as(const char *text, enum format format)
{
    if (format == FORMAT_DAT)
        return report_on(text, NULL);
    struct cave_report *report;
    FILE *in = fmemopen((char *)text, strlen(text), "r");
    require(in && read_sketch(&edges_reader, in, NULL, NULL, &report) == CAVE_OK);
    fclose(in);
    return report;
}

/* The result must also read back with the change, at the same chamber. */
static void assert_edits(enum format format, const char *text, struct chamber_edit change,
                         const char *expected)
{
    struct cave_report *before = read_as(text, format);
    char *amended;
    size_t length;
    FILE *out = open_memstream(&amended, &length);
    require(out && before->cave);
    write_edited(out, text, format, before, change);
    fclose(out);
    assert_string_equal(amended, expected);
    struct cave_report *after = read_as(amended, format);
    require(after->cave);
    assert_int_equal(cave_size(after->cave), cave_size(before->cave));
    assert_int_equal(cave_contents(after->cave, change.chamber), change.contents);
    if (change.name)
        assert_string_equal(cave_name(after->cave, change.chamber), change.name);
    free(amended);
    cave_report_free(before);
    cave_report_free(after);
}

#define ROWS(first, second) \
    "My Cave\n4\n# a comment\n\n" first "\n" second "\n3 wumpus 1 2 4 C\n4 empty 1 2 3 D\n"

TEST(a_row_keeps_its_separators_and_the_file_its_comments)
{
    assert_edits(FORMAT_DAT, ROWS("1 hunter 2 3 4 A", "2;\"Empty\";1;3;4;B;;"),
                 (struct chamber_edit){1, "Well, Deep", CAVE_BATS | CAVE_PIT},
                 ROWS("1 hunter 2 3 4 A", "2;bats+pits;1;3;4;Well, Deep;;"));
}

TEST(the_hunter_moves)
{
    assert_edits(FORMAT_DAT, ROWS("1 hunter 2 3 4 A", "2\tPIT\t1\t3\t4\tB"),
                 (struct chamber_edit){1, NULL, CAVE_HUNTER},
                 ROWS("1 empty 2 3 4 A", "2\thunter\t1\t3\t4\tB"));
}

TEST(a_name_is_quoted_where_it_would_be_misread)
{
    assert_edits(FORMAT_DAT, ROWS("1 hunter 2 3 4 A", "2 PIT 1 3 4"),
                 (struct chamber_edit){1, "2 \"Rivers\"", CAVE_PIT},
                 ROWS("1 hunter 2 3 4 A", "2 PIT 1 3 4 \"2 \"\"Rivers\"\"\""));
}

TEST(a_name_takes_the_place_of_empty_quotes)
{
    assert_edits(FORMAT_DAT, ROWS("1 hunter 2 3 4 A", "2,empty,1,3,4,\"\""),
                 (struct chamber_edit){1, "B", 0}, ROWS("1 hunter 2 3 4 A", "2,empty,1,3,4,B"));
}

TEST(a_bare_map_gains_statuses_only_with_a_hazard)
{
    const char *map = "4\n0 1 2 3\n1 0 2 3 Den\n2 0 1 3\n3 0 1 2";
    assert_edits(FORMAT_DAT, map, (struct chamber_edit){0, "Gate", 0},
                 "4\n0 1 2 3 Gate\n1 0 2 3 Den\n2 0 1 3\n3 0 1 2\n");
    assert_edits(FORMAT_DAT, map, (struct chamber_edit){1, NULL, CAVE_WUMPUS},
                 "4\n0 empty 1 2 3\n1 wumpus 0 2 3 Den\n2 empty 0 1 3\n3 empty 0 1 2\n");
}

TEST(a_sketch_is_renamed_at_each_mention_and_nowhere_else)
{
    assert_edits(FORMAT_EDGES,
                 "# Hall\nHall - Hallway - Den -- Hall\n\"Den - X, X - Hall\"\npits: X, Hall\n",
                 (struct chamber_edit){0, "Up - Down", CAVE_PIT},
                 "# Hall\n\"Up - Down\" - Hallway - Den -- \"Up - Down\"\n"
                 "Den - X, X - \"Up - Down\"\npits: X, \"Up - Down\"\n");
    assert_edits(FORMAT_EDGES, "a b\nb c\nc a\n", (struct chamber_edit){1, "Big Room", 0},
                 "a \"Big Room\"\n\"Big Room\" c\nc a\n");
}

TEST(an_edit_spaces_only_the_dashes_that_it_could_make_doubtful)
{
    assert_edits(FORMAT_EDGES, "Gate-Hall-Den\nDen-Well\nHalf-Moon Bay -Hall\n",
                 (struct chamber_edit){1, "Lean-to", 0},
                 "Gate - \"Lean-to\" - Den\nDen-Well\nHalf-Moon Bay - \"Lean-to\"\n");
    assert_edits(FORMAT_EDGES, "Gate-Mill\nHalf-Moon Bay-Den\npits: Half-Moon Bay, Gate\n",
                 (struct chamber_edit){2, NULL, 0}, "Gate-Mill\nHalf-Moon Bay - Den\npits: Gate\n");
}

TEST(a_sketch_keeps_its_other_placings)
{
    const char *sketch = "\"A - B - C - D\"\nhunter: A\nbats: B, pits: C, D\n";
    assert_edits(FORMAT_EDGES, sketch, (struct chamber_edit){2, NULL, CAVE_HUNTER},
                 "\"A - B - C - D\"\nbats: B, pits: D\nhunter: C\n");
    assert_edits(FORMAT_EDGES, sketch, (struct chamber_edit){1, NULL, 0},
                 "\"A - B - C - D\"\nhunter: A\npits: C, D\n");
}

TEST(a_chamber_with_no_passage_stays_in_a_sketch)
{
    assert_edits(FORMAT_EDGES, "1 - 2\npits: 3\n", (struct chamber_edit){2, NULL, 0},
                 "1 - 2\nempty: 3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_keeps_its_separators_and_the_file_its_comments),
        cmocka_unit_test(the_hunter_moves),
        cmocka_unit_test(a_name_is_quoted_where_it_would_be_misread),
        cmocka_unit_test(a_name_takes_the_place_of_empty_quotes),
        cmocka_unit_test(a_bare_map_gains_statuses_only_with_a_hazard),
        cmocka_unit_test(a_sketch_is_renamed_at_each_mention_and_nowhere_else),
        cmocka_unit_test(an_edit_spaces_only_the_dashes_that_it_could_make_doubtful),
        cmocka_unit_test(a_sketch_keeps_its_other_placings),
        cmocka_unit_test(a_chamber_with_no_passage_stays_in_a_sketch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
