/* Maps whose passages are curves, arranged or grown. */
#include "support/support.h"

#include "layout/curved_map.h"
#include "model/model.h"
#include "support/maps.h"

enum { MOST = 24 };

static void assert_clear(const struct curved_map *map, const struct cave *cave)
{
    const struct point *at = map->layout->at;
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int other = 0; other < cave->size; other++) {
            assert_true(other == chamber ||
                        distance(at[chamber], at[other]) > 0.999 * LAYOUT_SPACING);
            for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
                const int far = map->layout->far_spot[chamber][passage];
                if (far != CAVE_NOWHERE && other != chamber && other != far)
                    assert_false(curve_nears(&map->curves[chamber][passage], at[other], 1));
            }
        }
}

/* In the order in which a search from the first would meet them. */
static struct cave *numbered_as_met(struct cave *map)
{
    int leads[MOST][CAVE_PASSAGES], met[MOST] = {0}, count = 1;
    for (int chamber = 0; chamber < MOST; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            int far = 0;
            while (far < count && met[far] != map->leads[met[chamber]][passage])
                far++;
            require(far < MOST);
            met[far] = map->leads[met[chamber]][passage];
            count += far == count;
            leads[chamber][passage] = far;
        }
    memcpy(map->leads, leads, sizeof leads);
    return map;
}

/* The chambers below `entered` have their passages, and of the rest there are those that they see.
 */
static struct cave *explored(const struct cave *whole, int entered)
{
    int size = entered;
    for (int chamber = 0; chamber < entered; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            size = max_int(size, whole->leads[chamber][passage] + 1);
    struct cave *cave = model_new(size, 0);
    require(cave);
    for (int chamber = 0; chamber < size; chamber++) {
        cave->contents[chamber] = chamber < entered ? 0 : MARK_MISSING;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            cave->leads[chamber][passage] =
                chamber < entered ? whole->leads[chamber][passage] : CAVE_NOWHERE;
    }
    return cave;
}

TEST(nothing_moves_as_a_map_grows_and_no_passage_runs_under_a_chamber)
{
    for (int seed = 0; seed < 10; seed++) {
        struct cave *whole = numbered_as_met(shaped_map(CAVE_SHAPE_RANDOM, MOST, seed));
        struct curved_map map = {0};
        struct point centres[MOST];
        struct curve curves[MOST][CAVE_PASSAGES];
        for (int entered = 1, placed = 0; entered <= MOST; entered++) {
            struct cave *cave = explored(whole, entered);
            require(curved_map_grow(&map, cave));
            assert_memory_equal(map.layout->at, centres, (size_t)placed * sizeof *centres);
            assert_memory_equal(map.curves, curves, (size_t)(entered - 1) * sizeof *curves);
            assert_clear(&map, cave);
            placed = cave->size;
            memcpy(centres, map.layout->at, (size_t)placed * sizeof *centres);
            memcpy(curves, map.curves, (size_t)entered * sizeof *curves);
            cave_free(cave);
        }
        curved_map_free(&map);
        cave_free(whole);
    }
}

static struct cave *cave_of(int size, const int leads[][CAVE_PASSAGES])
{
    struct cave *cave = model_new(size, 0);
    require(cave);
    memcpy(cave->leads, leads, (size_t)size * sizeof *leads);
    return cave;
}

TEST(a_new_chamber_takes_the_place_of_its_loose_end)
{
    struct cave *alone = cave_of(1, (const int[][CAVE_PASSAGES]){{-1, -1, -1}});
    struct cave *pair = cave_of(2, (const int[][CAVE_PASSAGES]){{-1, 1, -1}, {-1, -1, 0}});
    struct curved_map map = {0};
    require(curved_map_grow(&map, alone));
    const struct point ends[] = {map.curves[0][1].p[3], map.curves[0][2].p[3]};
    require(curved_map_grow(&map, pair));
    assert_true(coincide(map.layout->at[1], ends[0]));
    assert_true(coincide(map.curves[0][2].p[3], ends[1]));
    curved_map_free(&map);
    cave_free(alone);
    cave_free(pair);
}

TEST(a_loose_end_that_leads_back_becomes_a_loop)
{
    struct cave *cave = cave_of(1, (const int[][CAVE_PASSAGES]){{-1, -1, -1}});
    struct curved_map map = {0};
    require(curved_map_grow(&map, cave));
    cave->leads[0][1] = 0;
    require(curved_map_grow(&map, cave));
    assert_true(coincide(map.curves[0][1].p[3], map.layout->at[0]));
    curved_map_free(&map);
    cave_free(cave);
}

TEST(double_passages_part_and_a_loop_comes_back)
{
    struct cave *cave = cave_of(2, (const int[][CAVE_PASSAGES]){{1, 1, 0}, {0, -1, 0}});
    struct curved_map map = {0};
    require(curved_map_arrange(&map, cave, 1));
    assert_true(distance(curve_at(&map.curves[0][0], 0.5), curve_at(&map.curves[0][1], 0.5)) > 0.5);
    assert_true(coincide(map.curves[0][1].p[1], map.curves[1][2].p[2]));
    assert_true(coincide(map.curves[0][2].p[3], map.layout->at[0]));
    assert_true(distance(curve_at(&map.curves[0][2], 0.5), map.layout->at[0]) > 2);
    curved_map_free(&map);
    cave_free(cave);
}

TEST(a_map_with_too_many_loose_ends_to_arrange_is_grown)
{
    struct cave *cave = model_new(LAYOUT_MAX_SIZE / 3, 0);
    require(cave);
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            cave->leads[chamber][passage] = CAVE_NOWHERE;
    struct curved_map map = {0};
    require(curved_map_arrange(&map, cave, 1));
    assert_true(layout_size(map.layout) > LAYOUT_MAX_SIZE);
    assert_clear(&map, cave);
    curved_map_free(&map);
    cave_free(cave);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_as_a_map_grows_and_no_passage_runs_under_a_chamber),
        cmocka_unit_test(a_new_chamber_takes_the_place_of_its_loose_end),
        cmocka_unit_test(a_loose_end_that_leads_back_becomes_a_loop),
        cmocka_unit_test(double_passages_part_and_a_loop_comes_back),
        cmocka_unit_test(a_map_with_too_many_loose_ends_to_arrange_is_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
