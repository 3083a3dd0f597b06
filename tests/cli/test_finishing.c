/* cavegen --from. */
#include "support/support.h"

#include "base/text.h"

#define HOUSE "\"$CAVES/house.edges\""
#define TETRAHEDRON "A - B - C - A - D - B, C - D\n"

static struct cave *finished(const char *options, int seed)
{
    expect(0, "cavegen -q -s %d --from %s -o out.dat && cavecheck -q out.dat", seed, options);
    char *text = read_text("out.dat");
    struct cave *cave = cave_from(text);
    free(text);
    return cave;
}

static int size_when_finished(const char *sketch, const char *options)
{
    write_text("a.edges", sketch);
    expect(0, "cavegen -q -s 1 -d any --from a.edges %s | tee out.dat | cavecheck %s -", options,
           options);
    return (int)strtol(expect(0, "head -n 1 out.dat")->out, NULL, 10);
}

TEST(all_that_a_sketch_says_is_kept)
{
    expect(0, "cavecheck -q --write-as edges " HOUSE " >said");
    for (int seed = 0; seed < 10; seed++) {
        struct cave *cave = finished(HOUSE " -n 16 -p 2 -d medium --steps 6-12", seed);
        assert_int_equal(cave_size(cave), 16);
        assert_true(cave_count(cave, CAVE_PIT) == 2 && cave_count(cave, CAVE_BATS) == 1);
        assert_string_equal(
            expect(1, "cavecheck --write-as edges out.dat >kept && grep -vxFf kept said")->out, "");
        expect(0, "cavecheck --grade out.dat | grep -cE 'grade: medium|steps: ([6-9]|1[012])$' | "
                  "grep -x 2");
        cave_free(cave);
    }
}

TEST(fixed_hazards_stay_put_in_caves_that_must_be_built_and_repaired)
{
    write_text(
        "a.edges",
        "Gate - Hall - Loft - Den\nhunter: Gate\nwumpus: Den\npits: Far Rift\nbats+pits: Both\n");
    for (int seed = 0; seed < 4; seed++) {
        struct cave *cave = finished("a.edges -n 400 -w 12 -d fair", seed);
        const unsigned wanted[] = {CAVE_HUNTER, 0, 0, CAVE_WUMPUS, CAVE_PIT, CAVE_BATS | CAVE_PIT};
        for (int chamber = 0; chamber < COUNT_OF(wanted); chamber++)
            assert_true(!wanted[chamber] || cave_contents(cave, chamber) == wanted[chamber]);
        assert_true(cave_count(cave, CAVE_WUMPUS) == 12 && cave_count(cave, CAVE_PIT) == 40);
        cave_free(cave);
    }
}

TEST(the_fewest_chambers_are_added)
{
    assert_int_equal(size_when_finished("A - B\n", ""), 4);
    assert_int_equal(size_when_finished(TETRAHEDRON, ""), 4);
    assert_int_equal(size_when_finished("A - B - C - D - E\n", ""), 6);
    assert_int_equal(size_when_finished("A - B - C - A - D - B\n", ""), 4);
    /* One loose end needs five more, and two that are joined already need four, unless they may be
     * again. */
    assert_int_equal(size_when_finished("A - B - C - A - D - B, C - E - D\n", ""), 10);
    assert_int_equal(size_when_finished("A - B - C - A - D - B, C - E - F - D\n", ""), 10);
    assert_int_equal(size_when_finished("A - B - C - A - D - B, C - E - F - D\n", "-r arrow"), 6);
    /* Three parts with one end each need a hub. */
    assert_int_equal(
        size_when_finished("A - B - C - A - D - B, C - E - D\nF - G - H - F - I - G, H - J - I\n"
                           "K - L - M - K - N - L, M - O - N\n",
                           ""),
        16);
}

TEST(a_whole_map_makes_room_and_says_where)
{
    expect(0, "cp \"$CAVES/teaching.dat\" old.dat && cavecheck --write-as edges old.dat >said");
    assert_string_equal(expect(0, "cavegen -s 1 --from old.dat | cmp - old.dat")->err, "");
    for (int added = 2; added <= 30; added += added) {
        expect(0,
               "cavegen -s 1 --from old.dat -n %d -o new.dat 2>told && cavecheck --write-as edges "
               "new.dat >kept",
               10 + added);
        const struct outcome *lost = expect(0, "grep -vxFf kept said | sort | tee lost");
        assert_in_range(count_occurrences(lost->out, "\n"), 1, added);
        expect(0, "sed -n 's/.*rerouted \\(.*\\) through .*/\\1/p' told | sort | cmp - lost");
    }
}

TEST(it_says_what_it_added)
{
    write_text("a.edges", "A - B - C - A - D - B\nhunter: A\nwumpus: D\n");
    assert_string_equal(
        expect(0, "cavegen -s 1 -d any -p 1 --from a.edges 2>&1 >/dev/null | cut -c1-31")->out,
        "cavegen: added 1 passage: C - D\ncavegen: placed 1 pit: C\n");
}

TEST(short_and_missing_rows_are_loose_ends)
{
    write_text("a.dat", "6\n1 hunter 2 3 4 Gate\n2 empty 1 Hall\n3 empty 1 5 Loft\n4 wumpus 1 2 6 "
                        "Den\n6 empty 4 Well\n");
    struct cave *cave = finished("a.dat -d any", 1);
    assert_true(cave_size(cave) == 6 && cave_first_number(cave) == 1);
    assert_true(cave_leads_to(cave, 1, 1) == 3 && cave_leads_to(cave, 4, 0) == 2);
    cave_free(cave);
}

TEST(what_cannot_be_done_is_refused_in_names)
{
    static const char *const cases[][3] = {
        {"Hub - A, Hub - B, Hub - C, Hub - D\n", "", "Hub has 4 passages"},
        {"Gate - Hall\n" TETRAHEDRON, "", "A, B, C and D cannot be reached"},
        {TETRAHEDRON "hunter: A\nwumpus: B\n", "-d fair",
         "with the entry in A, and the wumpus in B; B is next to the entry"},
        {"A - B - C - A - D - B, C - E - D\n", "-n 8",
         "loose ends of E cannot all be joined in a cave of 8 chambers; 10 would do"},
        {"A - B - C - D - E\n", "-n 4", "has 5 chambers already"},
        {"A - B\n", "-n 7", "must be even"},
        {"A - B\npits: A, B\n", "-p 1", "2 pits already, in A and B"},
        {TETRAHEDRON "pits: A, B, C\n", "", "need 5 chambers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("a.edges", cases[i][0]);
        assert_contains(expect(1, "cavegen --from a.edges %s -o never", cases[i][1])->err,
                        cases[i][2]);
    }
    expect(1, "test -e never");
    assert_contains(expect(2, "cavegen --from a.edges --shape ring")->err, "cannot go with it");
    assert_contains(expect(2, "cp " HOUSE " b.edges; cavegen --from b.edges -o b.edges")->err,
                    "this run reads");
}

TEST(a_set_keeps_its_sketch)
{
    write_text("a.edges", "Gate - \"2 Rivers, East\" - Den\nhunter: Gate\nwumpus: Den\nempty: 7\n");
    expect(0, "cavegen -q -s 1 --from a.edges -n 12 --count 2 -o early && cavegen -q -s 1 --from "
              "a.edges -n 12 --count 4 -o whole");
    expect(0, "mv a.edges b.edges && cavegen -q --count 4 -o early && diff -r early whole");
    expect(0, "grep -l 'wumpus .* Den$' whole/*/caves.dat | grep -c . | grep -x 4");
    expect(0, "cavegen -q --from b.edges --count 4 -o early");
    assert_contains(expect(1, "cavegen --from " HOUSE " --count 4 -o early")->err,
                    "--from differs");
    expect(0, "cavegen -q -s 1 --from " HOUSE
              " --twins --count 2 -o twins && grep Attic twins/2/caves.dat");
}

TEST(the_authors_guide_runs_from_top_to_bottom)
{
    expect(0, "mkdir guide && cd guide && cp " HOUSE
              " . && sed -n 's/^    \\$ //p' \"$SOURCE/docs/authoring.md\" |"
              " grep -v -e nauty -e cavedot >guide.sh && sh -e guide.sh && cavecheck");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_a_sketch_says_is_kept),
        cmocka_unit_test(fixed_hazards_stay_put_in_caves_that_must_be_built_and_repaired),
        cmocka_unit_test(the_fewest_chambers_are_added),
        cmocka_unit_test(a_whole_map_makes_room_and_says_where),
        cmocka_unit_test(it_says_what_it_added),
        cmocka_unit_test(short_and_missing_rows_are_loose_ends),
        cmocka_unit_test(what_cannot_be_done_is_refused_in_names),
        cmocka_unit_test(a_set_keeps_its_sketch),
        cmocka_unit_test(the_authors_guide_runs_from_top_to_bottom),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
