/* The layout library: its measures on simple figures, and then its drawings by those measures. */
#include "support/support.h"

#include "layout/layout.h"
#include "model/model.h"
#include "support/maps.h"

#define assert_near(a, b) assert_true(fabs((a) - (b)) < 1e-6)

/* Frees `map`. */
static struct layout *unplaced(struct cave *map)
{
    struct layout *layout = layout_new(map);
    require(layout);
    cave_free(map);
    return layout;
}

/* Every drawing in this file is held to its spacing and clearance here. */
static struct layout *arranged(struct cave *map, int top)
{
    struct layout *layout = unplaced(map);
    require(layout_arrange(layout, LAYOUT_PAGE_ASPECT, top));
    assert_true(layout_room(layout) > 0.999);
    return layout;
}

static int crossings_of(struct cave *map)
{
    struct layout *layout = arranged(map, 0);
    const int crossings = layout_crossings(layout);
    layout_free(layout);
    return crossings;
}

TEST(crossings_and_room_are_measured)
{
    struct layout *layout = unplaced(shaped_map(CAVE_SHAPE_RANDOM, 4, 0));
    const struct point square[] = {{0, 0}, {8, 0}, {8, 8}, {0, 8}};
    memcpy(layout->at, square, sizeof square);
    assert_int_equal(layout_crossings(layout), 1);
    assert_near(layout_room(layout), 8 / LAYOUT_SPACING);

    const struct point inside_a_triangle[] = {{0, 0}, {20, 0}, {10, 20}, {10, 1}};
    memcpy(layout->at, inside_a_triangle, sizeof inside_a_triangle);
    assert_int_equal(layout_crossings(layout), 0);
    assert_near(layout_room(layout), 1 / LAYOUT_CLEARANCE);
    layout_free(layout);
}

TEST(loose_ends_get_spots_and_doubles_share_a_link)
{
    static const int leads[][CAVE_PASSAGES] = {{0, 1, 1}, {0, 0, -1}, {1, 3, -30}, {-1, -1, -1}};
    struct cave *map = model_new(COUNT_OF(leads), 0);
    require(map);
    memcpy(map->leads, leads, sizeof leads);
    map->contents[3] = MARK_MISSING;
    struct layout *layout = arranged(map, 0);
    assert_int_equal(layout->spots, 4 + 3);
    assert_int_equal(layout->link_count, 3 + 3);
    assert_true(layout_has_link(layout, 1, 2));
    assert_false(layout_has_link(layout, 0, 2));
    assert_true(layout_has_link(layout, 0, layout->far_spot[0][0]));
    assert_int_equal(layout->far_spot[0][2], 1);
    assert_int_equal(layout->far_spot[3][0], CAVE_NOWHERE);
    layout_free(layout);
}

TEST(the_dodecahedron_is_three_rings_with_the_chosen_chamber_on_top)
{
    for (int top = 0; top < 20; top++) {
        struct layout *layout = arranged(shaped_map(CAVE_SHAPE_DODECAHEDRON, 20, top), top);
        assert_int_equal(layout_crossings(layout), 0);
        assert_near(layout->at[top].y, layout_bounds(layout).high.y);
        int rings[3] = {0}, mirrored = 0;
        for (int spot = 0; spot < 20; spot++) {
            const struct point p = layout->at[spot];
            const double radius = length_of(p) / layout->at[top].y;
            rings[(radius > 0.4) + (radius > 0.9)]++;
            for (int other = 0; other < 20; other++)
                mirrored += distance(layout->at[other], (struct point){-p.x, p.y}) < 1e-6;
        }
        assert_memory_equal(rings, ((int[]){5, 10, 5}), sizeof rings);
        assert_int_equal(mirrored, 20);
        layout_free(layout);
    }
}

TEST(beads_never_cross_and_a_moebius_strip_crosses_once)
{
    static const int sizes[] = {8, 20, 20, 20, 32};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(crossings_of(shaped_map(CAVE_SHAPE_BEADS, sizes[i], i)), 0);
        assert_int_equal(crossings_of(shaped_map(CAVE_SHAPE_MOEBIUS, sizes[i], i)), 1);
    }
}

TEST(nine_in_ten_planar_caves_have_no_crossing)
{
    int clean = 0;
    for (int seed = 0; seed < 20; seed++)
        clean += crossings_of(planar_map(20, seed)) == 0;
    assert_in_range(clean, 18, 20);
}

/* Too few for the means, which the benchmark has, but enough to catch a search that has broken. */
TEST(random_caves_cross_little)
{
    int total = 0;
    for (int seed = 0; seed < 8; seed++)
        total += crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 20, seed));
    assert_in_range(total, 1, 22);
    assert_in_range(crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 50, 0)), 1, 22);
    assert_in_range(crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 100, 0)), 1, 90);
}

TEST(a_map_always_gets_the_same_places_whatever_it_holds)
{
    struct cave *stocked = shaped_map(CAVE_SHAPE_RANDOM, 12, 3);
    memset(stocked->contents, CAVE_PIT, 5);
    struct layout *one = arranged(stocked, 7);
    struct layout *other = arranged(shaped_map(CAVE_SHAPE_RANDOM, 12, 3), 7);
    for (int spot = 0; spot < one->spots; spot++)
        assert_true(distance(one->at[spot], other->at[spot]) == 0);
    const struct bounds bounds = layout_bounds(one);
    assert_true(one->at[7].y >= (bounds.low.y + bounds.high.y) / 2);
    layout_free(one);
    layout_free(other);
}

TEST(a_hub_and_islands_still_get_room)
{
    struct cave *hub = model_new(12, 0), *islands = model_new(6, 0);
    require(hub && islands);
    for (int chamber = 0; chamber < 6; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            islands->leads[chamber][passage] = chamber ^ 1;
    assert_int_equal(crossings_of(hub), 0); /* every passage leads to chamber 0 */
    assert_int_equal(crossings_of(islands), 0);
}

TEST(separating_moves_only_what_clashes)
{
    struct layout *layout = unplaced(shaped_map(CAVE_SHAPE_RANDOM, 200, 0));
    layout->at[1] = (struct point){900, 0};
    require(layout_separate(layout));
    assert_near(distance(layout->at[0], layout->at[1]), 900);
    for (int spot = 2; spot < layout->spots; spot++) {
        assert_true(length_of(layout->at[spot]) < 50);
        for (int other = 0; other < spot; other++)
            assert_true(distance(layout->at[spot], layout->at[other]) >= LAYOUT_SPACING);
    }
    layout_free(layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_and_room_are_measured),
        cmocka_unit_test(loose_ends_get_spots_and_doubles_share_a_link),
        cmocka_unit_test(the_dodecahedron_is_three_rings_with_the_chosen_chamber_on_top),
        cmocka_unit_test(beads_never_cross_and_a_moebius_strip_crosses_once),
        cmocka_unit_test(nine_in_ten_planar_caves_have_no_crossing),
        cmocka_unit_test(random_caves_cross_little),
        cmocka_unit_test(a_map_always_gets_the_same_places_whatever_it_holds),
        cmocka_unit_test(a_hub_and_islands_still_get_room),
        cmocka_unit_test(separating_moves_only_what_clashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
