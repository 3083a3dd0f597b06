/* The generator: valid, uniform, of the difficulty asked for, and clear about what it cannot do. */
#include "support/support.h"

#include "model/model.h"
#include "support/hunts.h"

static void assert_valid_and_stable(const struct cave *cave, const struct cave_recipe *recipe)
{
    char *text = text_of(cave);
    struct cave_report *report =
        report_on(text, &(struct cave_read_options){recipe->rules, CAVE_READ_STRICT, 0});
    assert_int_equal(report->errors + report->warnings, 0);
    char *again = text_of(report->cave);
    assert_string_equal(text, again);
    assert_int_equal(cave_size(cave), recipe->chambers);
    assert_int_equal(cave_count(cave, CAVE_WUMPUS), recipe->wumpi);
    assert_int_equal(cave_count(cave, CAVE_PIT), recipe->pits);
    assert_int_equal(cave_count(cave, CAVE_BATS), recipe->bats);
    assert_lacks(text, "+");
    free(text);
    free(again);
    cave_report_free(report);
}

static int assert_winnable(const struct cave *cave, const struct cave_recipe *recipe)
{
    struct cave_route route;
    assert_valid_and_stable(cave, recipe);
    assert_int_equal(cave_find_route(cave, recipe->rules, &route), CAVE_OK);
    assert_route_wins(cave, recipe->rules, &route);
    const int length = route.length;
    cave_route_free(&route);
    return length;
}

TEST(every_cave_is_valid_reads_back_the_same_and_has_a_route_that_wins)
{
    for (int seed = 0; seed < 600; seed++) {
        struct cave_recipe recipe = recipe_for(12 + seed / 12 * 4, 1 + seed % 5 / 2, seed % 3,
                                               seed % 4, CAVE_DIFFICULTY_WINNABLE);
        recipe.shape = (enum cave_shape)(CAVE_SHAPE_RANDOM + seed % 6);
        recipe.rules = seed / 6 % 2 ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE;
        recipe.first_number = seed / 12 % 2;
        recipe.one_word = seed % 7 == 0;
        if (recipe.shape == CAVE_SHAPE_DODECAHEDRON || recipe.shape == CAVE_SHAPE_TORUS)
            recipe.chambers = 20;
        struct cave *cave = generated(&recipe, seed);
        assert_winnable(cave, &recipe);
        assert_true(!recipe.one_word || !strchr(cave_name(cave, 0), ' '));
        cave_free(cave);
    }
}

TEST(crowded_and_large_caves_still_get_a_route)
{
    static const int sizes[][4] = {
        {4, 1, 1, 1}, {20000, 1, 19998, 0}, {12000, 3000, 1200, 1200}, {400, 5, 190, 190}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const struct cave_recipe recipe =
            recipe_for(sizes[i][0], sizes[i][1], sizes[i][2], sizes[i][3], CAVE_DIFFICULTY_USUAL);
        struct cave *cave = generated(&recipe, i);
        assert_winnable(cave, &recipe);
        cave_free(cave);
    }
}

static int count_triangles(const struct cave *cave)
{
    int corners = 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            corners += count_leads_to(cave->leads[cave->leads[chamber][passage]], CAVE_PASSAGES,
                                      cave->leads[chamber][(passage + 1) % CAVE_PASSAGES]);
    return corners / 3;
}

/* In the cube, each two neighbours of a chamber have another neighbour in common. */
static bool is_cube(const struct cave *cave)
{
    int shared = 0;
    for (int side = 0; side < CAVE_PASSAGES; side++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            shared += count_leads_to(cave->leads[cave->leads[0][(side + 1) % CAVE_PASSAGES]],
                                     CAVE_PASSAGES, cave->leads[cave->leads[0][side]][passage]);
    return shared == 6;
}

static double chi_square(const int *counts, const int *shares, int kinds)
{
    double total = 0, whole = 0, sum = 0;
    for (int i = 0; i < kinds; i++) {
        total += counts[i];
        whole += shares[i];
    }
    for (int i = 0; i < kinds; i++) {
        const double expected = total * shares[i] / whole;
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    return sum;
}

/* The bounds are the 99.9% points for 4, 7 and 2 degrees of freedom. */
TEST(maps_entries_and_passage_orders_come_up_in_their_known_shares)
{
    /* By triangles, with the cube in the place of the 3 that no map has. */
    static const int shares[] = {3, 4, 12, 1, 3}, even[] = {1, 1, 1, 1, 1, 1, 1, 1};
    int maps[5] = {0}, entries[8] = {0}, backs[CAVE_PASSAGES] = {0};
    const struct cave_recipe recipe = recipe_for(8, 1, 0, 0, CAVE_DIFFICULTY_ANY);
    for (int seed = 0; seed < 46000; seed++) {
        struct cave *cave = generated(&recipe, seed);
        const int triangles = count_triangles(cave);
        require(triangles != 3 && triangles <= 4);
        maps[triangles == 0 && is_cube(cave) ? 3 : triangles]++;
        entries[cave_entry(cave)]++;
        backs[cave_passage_back(cave, 0, 0)]++;
        cave_free(cave);
    }
    print_message("chi-square of the maps: %.2f\n", chi_square(maps, shares, 5));
    assert_true(chi_square(maps, shares, 5) < 18.47);
    assert_true(chi_square(entries, even, 8) < 24.32);
    assert_true(chi_square(backs, even, 3) < 13.82);
}

TEST(the_classic_shapes_are_yobs_maps)
{
    static const char *const files[] = {"classic/dodecahedron.dat", "classic/torus.dat",
                                        "classic/moebius.dat", "classic/beads.dat"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct cave_recipe recipe = recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY);
        recipe.shape = (enum cave_shape)(CAVE_SHAPE_DODECAHEDRON + i);
        struct cave *made = generated(&recipe, i), *yobs = sample_cave(files[i]);
        assert_memory_equal(made->leads, yobs->leads, 20 * sizeof *made->leads);
        cave_free(made);
        cave_free(yobs);
    }
}

TEST(an_arrow_cave_joins_opposite_numbers_and_often_has_a_double_tunnel)
{
    struct cave_recipe recipe = recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY);
    recipe.rules = CAVE_RULES_ARROW;
    int doubled = 0, opposite_is_first = 0;
    for (int seed = 0; seed < 1000; seed++) {
        struct cave *cave = generated(&recipe, seed);
        int most = 0;
        for (int chamber = 0; chamber < 20; chamber++) {
            const int tunnels =
                count_leads_to(cave->leads[chamber], CAVE_PASSAGES, (chamber + 10) % 20);
            assert_true(tunnels > 0);
            most = max_int(most, tunnels);
        }
        doubled += most == 2;
        opposite_is_first += cave->leads[0][0] == 10;
        cave_free(cave);
    }
    assert_in_range(doubled, 610, 720);
    assert_in_range(opposite_is_first, 320, 420);
}

TEST(the_grade_asked_for_is_the_grade_given)
{
    static const int sizes[][4] = {
        {20, 1, 2, 2}, {20, 2, 3, 3}, {40, 2, 4, 4}, {100, 10, 15, 15}, {600, 12, 60, 60}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++)
        for (enum cave_grade wanted = CAVE_GRADE_EASY; wanted <= CAVE_GRADE_HARD; wanted++) {
            const int *size = sizes[i / 2];
            if (wanted == CAVE_GRADE_HARD && size[0] > 40)
                continue;
            const struct cave_recipe recipe =
                recipe_for(size[0], size[1], size[2], size[3],
                           (enum cave_difficulty)(CAVE_DIFFICULTY_EASY + (int)wanted));
            struct cave *cave = generated(&recipe, i);
            enum cave_grade grade;
            assert_int_equal(cave_find_grade(cave, CAVE_RULES_GRENADE, &grade), CAVE_OK);
            assert_int_equal(grade, wanted);
            assert_winnable(cave, &recipe);
            cave_free(cave);
        }
}

TEST(the_route_is_within_the_range_of_moves)
{
    static const int cases[][4] = {{20, 1, 4, 6}, {20, 1, 1, 1}, {40, 3, 12, 13}, {60000, 1, 3, 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct cave_recipe recipe =
            recipe_for(cases[i][0], cases[i][1], 2, 2, CAVE_DIFFICULTY_USUAL);
        recipe.min_moves = cases[i][2];
        recipe.max_moves = cases[i][3];
        struct cave *cave = generated(&recipe, i);
        assert_in_range(assert_winnable(cave, &recipe), recipe.min_moves, recipe.max_moves);
        cave_free(cave);
    }
}

TEST(a_recipe_from_a_program_is_checked_too)
{
    static const char *const names[] = {"A", "B", "C", "tab\there"};
    struct cave_recipe recipes[6];
    for (int i = 0; i < COUNT_OF(recipes); i++)
        recipes[i] = recipe_for(4, 1, 0, 0, CAVE_DIFFICULTY_ANY);
    recipes[0].first_number = 2;
    recipes[1].wumpi = 0;
    recipes[2].pits = -2;
    recipes[3].min_moves = 3;
    recipes[4].names = names;
    recipes[4].name_count = COUNT_OF(names);
    struct cave *broken = cave_from("4\n0 1 2 3\n1 0 2 3\n2 0 1 3\n3 0 1 9\n");
    recipes[5].map = broken;
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        struct cave *cave;
        struct cave_remark remark;
        assert_int_equal(cave_generate(&recipes[i], "", &cave, &remark), CAVE_IMPOSSIBLE);
        assert_true(!cave && remark.text[0]);
    }
    cave_free(broken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cave_is_valid_reads_back_the_same_and_has_a_route_that_wins),
        cmocka_unit_test(crowded_and_large_caves_still_get_a_route),
        cmocka_unit_test(maps_entries_and_passage_orders_come_up_in_their_known_shares),
        cmocka_unit_test(the_classic_shapes_are_yobs_maps),
        cmocka_unit_test(an_arrow_cave_joins_opposite_numbers_and_often_has_a_double_tunnel),
        cmocka_unit_test(the_grade_asked_for_is_the_grade_given),
        cmocka_unit_test(the_route_is_within_the_range_of_moves),
        cmocka_unit_test(a_recipe_from_a_program_is_checked_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
