/* The layout library: its measures on simple figures, and then its drawings by those measures. */
#include "support/support.h"

#include "generate/shapes.h"
#include "layout/steps.h"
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

/* Every drawing in this file is held to its spacing, clearance and angles here. */
static struct layout *arranged_for(struct cave *map, double aspect, int top)
{
    struct layout *layout = unplaced(map);
    require(layout_arrange(layout, aspect, top));
    assert_true(layout_room(layout) > 0.999);
    assert_true(layout_sharpest(layout) > 0.97 * LAYOUT_ANGLE);
    return layout;
}

static struct layout *arranged(struct cave *map, int top)
{
    return arranged_for(map, LAYOUT_PAGE_ASPECT, top);
}

static bool is_mirrored(const struct layout *layout)
{
    int mirrored = 0;
    for (int spot = 0; spot < layout->spots; spot++)
        for (int other = 0; other < layout->spots; other++)
            mirrored += distance(layout->at[other],
                                 (struct point){-layout->at[spot].x, layout->at[spot].y}) < 1e-6;
    return mirrored == layout->spots;
}

static bool has_in_upper_half(const struct layout *layout, int spot)
{
    const struct bounds bounds = layout_bounds(layout);
    return layout->at[spot].y >= (bounds.low.y + bounds.high.y) / 2;
}

static int crossings_of(struct cave *map)
{
    struct layout *layout = arranged(map, 0);
    const int crossings = layout_crossings(layout);
    layout_free(layout);
    return crossings;
}

TEST(crossings_room_and_angles_are_measured)
{
    struct layout *layout = unplaced(shaped_map(CAVE_SHAPE_RANDOM, 4, 0));
    const struct point square[] = {{0, 0}, {8, 0}, {8, 8}, {0, 8}};
    memcpy(layout->at, square, sizeof square);
    assert_int_equal(layout_crossings(layout), 1);
    assert_near(layout_room(layout), 8 / LAYOUT_SPACING);
    assert_near(layout_sharpest(layout), FULL_TURN / 8);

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
        int rings[3] = {0};
        for (int spot = 0; spot < 20; spot++) {
            const struct point p = layout->at[spot];
            const double radius = length_of(p) / layout->at[top].y;
            rings[(radius > 0.4) + (radius > 0.9)]++;
        }
        assert_memory_equal(rings, ((int[]){5, 10, 5}), sizeof rings);
        assert_true(is_mirrored(layout));
        layout_free(layout);
    }
}

static void check_regular(enum cave_shape shape, int size, double aspect, int crossings)
{
    for (int top = 0; top < 6; top++) {
        struct layout *layout = arranged_for(shaped_map(shape, size, top), aspect, top);
        assert_int_equal(layout_crossings(layout), crossings);
        assert_true(is_mirrored(layout));
        assert_true(has_in_upper_half(layout, top));
        layout_free(layout);
    }
}

TEST(the_strip_and_the_beads_are_symmetric)
{
    for (int size = 6; size <= 40; size += 2) {
        const double aspect = size % 3 ? LAYOUT_PAGE_ASPECT : 0.55;
        check_regular(CAVE_SHAPE_MOEBIUS, size, aspect, 1);
        if (size % 4 == 0)
            check_regular(CAVE_SHAPE_BEADS, size, aspect, 0);
    }
}

TEST(long_beads_are_left_to_the_search)
{
    struct layout *layout = unplaced(shaped_map(CAVE_SHAPE_BEADS, 100, 0));
    assert_true(place_regular(layout, (struct point){70, 70}, 0));
    assert_false(place_regular(layout, (struct point){45, 45}, 0));
    layout_free(layout);
}

/* Each bead could be matched in two ways, which must not all be tried. */
TEST(beads_with_a_flaw_are_not_regular)
{
    struct cave *map = model_new(200, 0);
    struct rng rng = {0};
    require(map && shape_of(CAVE_SHAPE_BEADS)->dig(map, CAVE_RULES_GRENADE, &rng));
    static const int rewired[][3] = {
        {189, 190, 193}, {190, 189, 194}, {193, 194, 189}, {194, 193, 190}};
    for (int i = 0; i < COUNT_OF(rewired); i++) {
        int *const leads = map->leads[rewired[i][0]];
        leads[passage_between(leads, rewired[i][1])] = rewired[i][2];
    }
    struct layout *layout = unplaced(map);
    assert_false(place_regular(layout, (struct point){1000, 1000}, 0));
    layout_free(layout);
}

TEST(twenty_chambers_fit_a_frame_of_any_aspect)
{
    static const double aspects[] = {LAYOUT_PAGE_ASPECT, 0.85, 0.55};
    static const enum cave_shape shapes[] = {CAVE_SHAPE_RANDOM, CAVE_SHAPE_MOEBIUS,
                                             CAVE_SHAPE_BEADS};
    for (int i = 0; i < COUNT_OF(aspects); i++)
        for (int j = 0; j < COUNT_OF(shapes); j++) {
            struct layout *layout = arranged_for(shaped_map(shapes[j], 20, i), aspects[i], 0);
            const double width = sqrt(18.5 * 22.5 / aspects[i]);
            assert_true(overflow_of(layout, (struct point){width, width * aspects[i]}) <= 1);
            layout_free(layout);
        }
}

/* Frees `map`. A planar one must be flat before any search. */
static enum planarity planarity_of(struct cave *map)
{
    struct layout *layout = unplaced(map);
    struct embedding embedding;
    struct rng rng = {0};
    const enum planarity planarity = embed(layout, &embedding);
    if (planarity == PLANAR) {
        flatten(layout, &embedding, 1, &rng);
        assert_int_equal(layout_crossings(layout), 0);
        assert_true(layout_room(layout) > 0);
    }
    layout_free(layout);
    return planarity;
}

TEST(planar_maps_are_told_from_others)
{
    for (int size = 8; size <= MAX_SMALL_SIZE; size += 4) {
        assert_int_equal(planarity_of(planar_map(size, size)), PLANAR);
        assert_int_equal(planarity_of(shaped_map(CAVE_SHAPE_BEADS, size, 0)), PLANAR);
        assert_int_equal(planarity_of(shaped_map(CAVE_SHAPE_MOEBIUS, size, 0)), NOT_PLANAR);
        assert_int_equal(planarity_of(partial_map(12, size)), PLANAR);
    }
    for (int i = 0; i < FAMOUS_MAPS; i++)
        assert_int_equal(planarity_of(famous_map(&famous_maps[i], 0)), NOT_PLANAR);
    assert_int_equal(planarity_of(planar_map(MAX_SMALL_SIZE + 2, 0)), PLANARITY_UNKNOWN);
}

TEST(planar_maps_have_no_crossing)
{
    for (int size = 4; size <= 30; size += 2) {
        assert_int_equal(crossings_of(planar_map(size, size)), 0);
        assert_int_equal(crossings_of(truncated_map(size, size)), 0);
        assert_int_equal(crossings_of(prism_map(max_int(size, 6), size)), 0);
    }
}

TEST(a_large_and_deeply_nested_map_takes_crossings_rather_than_space)
{
    struct layout *layout = arranged(truncated_map(MAX_SMALL_SIZE, 1), 0);
    assert_true(overflow_of(layout, (struct point){60, 75}) <= 1);
    layout_free(layout);
}

TEST(famous_maps_come_near_their_least_crossings)
{
    for (const struct famous_map *map = famous_maps; map < famous_maps + FAMOUS_MAPS; map++)
        assert_in_range(crossings_of(famous_map(map, 0)), map->crossings,
                        map->crossings + map->size / 12);
}

TEST(partial_maps_have_short_and_even_passages)
{
    for (int size = 4; size <= 16; size++) {
        struct layout *layout = arranged(partial_map(size, size), 0);
        assert_int_equal(layout_crossings(layout), 0);
        for (int i = 0; i < layout->link_count; i++) {
            const struct link link = layout->links[i];
            assert_true(distance(layout->at[link.a], layout->at[link.b]) < 1.7 * LAYOUT_SPACING);
        }
        layout_free(layout);
    }
}

TEST(a_lone_chamber_has_a_place)
{
    struct cave *map = model_new(1, 0);
    require(map);
    map->contents[0] = MARK_MISSING;
    struct layout *layout = arranged(map, 0);
    assert_true(isfinite(length_of(layout->at[0])));
    layout_free(layout);
}

/* Too few for the means, which the benchmark has, but enough to catch a search that has broken. */
TEST(random_caves_cross_little)
{
    int total = 0;
    for (int seed = 0; seed < 8; seed++)
        total += crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 20, seed));
    assert_in_range(total, 1, 19);
    assert_in_range(crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 50, 0)), 1, 19);
    assert_in_range(crossings_of(shaped_map(CAVE_SHAPE_RANDOM, 100, 0)), 1, 80);
}

TEST(a_map_always_gets_the_same_places_whatever_it_holds)
{
    struct cave *stocked = shaped_map(CAVE_SHAPE_RANDOM, 12, 3);
    memset(stocked->contents, CAVE_PIT, 5);
    struct layout *one = arranged(stocked, 7);
    struct layout *other = arranged(shaped_map(CAVE_SHAPE_RANDOM, 12, 3), 7);
    for (int spot = 0; spot < one->spots; spot++)
        assert_true(distance(one->at[spot], other->at[spot]) == 0);
    assert_true(has_in_upper_half(one, 7));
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

TEST(passages_that_lead_anywhere_still_give_a_map_of_a_usual_size)
{
    struct rng rng = rng_from_seed("", "one-way");
    for (int size = 5; size <= 30; size++) {
        struct cave *map = model_new(size, 0);
        require(map);
        for (int end = 0; end < size * CAVE_PASSAGES; end++)
            map->leads[end / CAVE_PASSAGES][end % CAVE_PASSAGES] =
                rng_below(&rng, size % 3 ? size : size / 2) - 1;
        struct layout *layout = unplaced(map);
        require(layout_arrange(layout, LAYOUT_PAGE_ASPECT, 0));
        assert_true(layout_room(layout) > 0.999); /* but a hub's angles are bound to be sharp */
        const struct point extent = size_of(layout_bounds(layout));
        assert_true(extent.x * extent.y < 150 * layout->spots);
        layout_free(layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_room_and_angles_are_measured),
        cmocka_unit_test(loose_ends_get_spots_and_doubles_share_a_link),
        cmocka_unit_test(the_dodecahedron_is_three_rings_with_the_chosen_chamber_on_top),
        cmocka_unit_test(the_strip_and_the_beads_are_symmetric),
        cmocka_unit_test(long_beads_are_left_to_the_search),
        cmocka_unit_test(beads_with_a_flaw_are_not_regular),
        cmocka_unit_test(twenty_chambers_fit_a_frame_of_any_aspect),
        cmocka_unit_test(planar_maps_are_told_from_others),
        cmocka_unit_test(planar_maps_have_no_crossing),
        cmocka_unit_test(a_large_and_deeply_nested_map_takes_crossings_rather_than_space),
        cmocka_unit_test(famous_maps_come_near_their_least_crossings),
        cmocka_unit_test(partial_maps_have_short_and_even_passages),
        cmocka_unit_test(a_lone_chamber_has_a_place),
        cmocka_unit_test(random_caves_cross_little),
        cmocka_unit_test(a_map_always_gets_the_same_places_whatever_it_holds),
        cmocka_unit_test(a_hub_and_islands_still_get_room),
        cmocka_unit_test(separating_moves_only_what_clashes),
        cmocka_unit_test(passages_that_lead_anywhere_still_give_a_map_of_a_usual_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
