/* A fair cave's steps: the fewest that reasoning allows, and those of its key. */
#include "support/support.h"

#include "base/rng.h"
#include "base/table.h"
#include "generate/twins.h"
#include "solve/prove/playout.h"
#include "solve/prove/solution.h"
#include "support/hunts.h"

enum { MAX_PLAYOUTS = 200000 };

static int steps_of(const struct cave *cave)
{
    int steps;
    assert_int_equal(cave_find_steps(cave, CAVE_RULES_GRENADE, &steps), CAVE_OK);
    return steps;
}

static bool is_new(struct table *met, const struct knowledge *known)
{
    uint64_t state[2] = {(uint64_t)known->places[known->here].label};
    for (int place = 0; place < known->count; place++)
        state[1] |= (uint64_t)known->places[place].visited << known->places[place].label;
    const int before = met->count;
    return table_add(met, state, sizeof state) == before;
}

/* Tries every walk that the hints' own deduction calls safe, and shares no code with the key's. */
static int fewest_by_deduction(const struct cave *cave, enum cave_grade grade)
{
    static struct playout queue[MAX_PLAYOUTS];
    struct table met = {0};
    int count = 1, fewest = 0;
    require(playout_start(queue, cave, CAVE_RULES_GRENADE, grade));
    for (const struct playout *at = queue; at < queue + count && !fewest; at++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const struct place *places = at->known.places;
            const struct place *next = &places[places[at->known.here].next[passage]];
            if (next->has_wumpus)
                fewest = (int)at->commands + 1;
            if (next->possible)
                continue;
            struct playout *step = &queue[count];
            require(count < MAX_PLAYOUTS && playout_clone(step, at));
            playout_turn(step, (struct turn){.command = {CAVE_MOVE, passage}});
            require(playout_learn(step));
            if (is_new(&met, &step->known))
                count++;
            else
                playout_free(step);
        }
    while (count > 0)
        playout_free(&queue[--count]);
    table_free(&met);
    return fewest;
}

TEST(no_walk_that_deduction_allows_wins_in_fewer_steps)
{
    int longest = 0;
    for (int seed = 0; seed < 600; seed++) {
        const struct cave_recipe recipe =
            recipe_for(seed % 4 ? 20 : 26, 1, 1 + seed % 3, 1 + seed % 5 / 2,
                       seed % 7 < 4 ? CAVE_DIFFICULTY_EASY : CAVE_DIFFICULTY_MEDIUM);
        struct cave *cave = generated(&recipe, seed);
        for (int chamber = 0; seed % 11 == 0 && chamber < cave->size; chamber++)
            cave->contents[chamber] |= cave->contents[chamber] & CAVE_WUMPUS ? CAVE_PIT : 0;
        const enum cave_grade grade = grade_of(cave);
        assert_int_equal(steps_of(cave),
                         grade <= CAVE_GRADE_MEDIUM ? fewest_by_deduction(cave, grade) : 0);
        longest = max_int(longest, steps_of(cave));
        cave_free(cave);
    }
    assert_true(longest > 12);
}

static bool calls_safe(const char *line, const char *name)
{
    const char *conclusion = strstr(line, ", so ");
    return conclusion && strstr(conclusion, name) && strstr(conclusion, " safe.");
}

TEST(the_steps_are_the_keys_commands_and_it_shows_nothing_twice)
{
    int reminders = 0;
    for (int seed = 0; seed < 400; seed++) {
        const struct cave_recipe recipe =
            recipe_for(20 + seed % 3 * 20, 1 + seed % 5 / 3, 2, 2, CAVE_DIFFICULTY_FAIR);
        struct cave *cave = generated(&recipe, seed);
        char *key = key_of(cave, CAVE_RULES_GRENADE);
        assert_int_equal(count_occurrences(key, "\n  "), steps_of(cave));
        reminders += count_occurrences(key, "which was shown to be safe");
        int shown[60] = {0};
        for (char *rest, *line = strtok_r(key, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest))
            for (int chamber = 0; chamber < cave->size; chamber++) {
                const char *name = cave_name(cave, chamber), *onward = strstr(line, "Go on to ");
                shown[chamber] += calls_safe(line, name);
                assert_true(shown[chamber] <= 1 || !calls_safe(line, name) ||
                            strstr(line, "still safe"));
                assert_true(shown[chamber] || !onward || !strstr(onward, name));
            }
        free(key);
        cave_free(cave);
    }
    assert_true(reminders > 100);
}

/* The work runs out while detours are being dropped, so the steps depend on every unit of it. */
TEST(a_large_cave_keeps_its_steps_and_its_count_of_work)
{
    const struct cave_recipe recipe = recipe_for(1000, 50, 100, 100, CAVE_DIFFICULTY_FAIR);
    struct cave *cave = generated(&recipe, 1);
    struct puzzle puzzle;
    struct step_count count;
    assert_int_equal(study_puzzle(&puzzle, cave, recipe.rules, WITHOUT_STEPS), CAVE_OK);
    assert_int_equal(count_steps(&puzzle, &count), CAVE_OK);
    assert_int_equal(count.steps, 17972);
    assert_int_equal(count.work, 200177493);
    cave_route_free(&puzzle.route);
    cave_free(cave);
}

static struct cave *with_steps(struct cave_recipe recipe, int least, int most, const char *seed)
{
    struct cave_generator *generator;
    struct cave *cave;
    struct cave_remark remark;
    require(cave_generator_new(&recipe, &generator) == CAVE_OK);
    assert_int_equal(cave_generator_set(generator, CAVE_OPTION_MIN_STEPS, -1), CAVE_UNSUITABLE);
    assert_int_equal(cave_generator_set(generator, CAVE_OPTION_MIN_STEPS, least), CAVE_OK);
    assert_int_equal(cave_generator_set(generator, CAVE_OPTION_MAX_STEPS, most), CAVE_OK);
    assert_int_equal(cave_generator_run(generator, seed, &cave, &remark), CAVE_OK);
    cave_generator_free(generator);
    return cave;
}

TEST(a_generator_keeps_to_either_bound_and_makes_the_cave_fair)
{
    static const struct {
        int chambers, wumpi, least, most;
    } cases[] = {{20, 1, 8, 10}, {20, 1, 12, 0}, {20, 1, 0, 2}, {20, 3, 20, 22}, {200, 1, 15, 20}};
    for (int i = 0; i < 5 * COUNT_OF(cases); i++) {
        const int least = cases[i / 5].least, most = cases[i / 5].most;
        struct cave *cave = with_steps(
            recipe_for(cases[i / 5].chambers, cases[i / 5].wumpi, 2, 2, CAVE_DIFFICULTY_ANY), least,
            most, &"abcde"[i % 5]);
        assert_in_range(steps_of(cave), max_int(least, 1), most ? most : 100);
        cave_free(cave);
    }
}

/* A hash of what every walk from a chamber meets, whatever the numbers and the order. */
static uint64_t shape_of_puzzle(const struct cave *cave, int chamber, int depth)
{
    uint64_t sum = cave->contents[chamber];
    for (int passage = 0; depth > 0 && passage < CAVE_PASSAGES; passage++)
        sum += scramble(1 + shape_of_puzzle(cave, cave->leads[chamber][passage], depth - 1));
    return sum;
}

TEST(twins_are_one_puzzle_with_one_grade_and_as_many_steps)
{
    for (int i = 0; i < 24; i++) {
        const struct cave_recipe recipe =
            recipe_for(i % 4 ? 20 : 50, 1 + i % 3, 2, 2,
                       i % 8 == 1 ? CAVE_DIFFICULTY_HARD : CAVE_DIFFICULTY_FAIR);
        const struct cave_generator generator = usual_generator(&recipe);
        struct twins twins;
        struct cave_remark remark;
        require(twins_begin(&twins, &generator, &"abcdefghijklmnopqrstuvwxyz"[i], &remark) ==
                CAVE_OK);
        const struct cave *original = twins.original;
        for (const char *seed = "12345"; *seed; seed++) {
            struct cave *twin;
            require(make_twin(&twins, seed, &twin, &remark) == CAVE_OK);
            assert_int_equal(grade_of(twin), grade_of(original));
            assert_int_equal(steps_of(twin), steps_of(original));
            assert_int_equal(shape_of_puzzle(twin, cave_entry(twin), 7),
                             shape_of_puzzle(original, cave_entry(original), 7));
            assert_memory_not_equal(twin->leads, original->leads, 20 * sizeof *twin->leads);
            cave_free(twin);
        }
        twins_free(&twins);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walk_that_deduction_allows_wins_in_fewer_steps),
        cmocka_unit_test(the_steps_are_the_keys_commands_and_it_shows_nothing_twice),
        cmocka_unit_test(a_large_cave_keeps_its_steps_and_its_count_of_work),
        cmocka_unit_test(a_generator_keeps_to_either_bound_and_makes_the_cave_fair),
        cmocka_unit_test(twins_are_one_puzzle_with_one_grade_and_as_many_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
