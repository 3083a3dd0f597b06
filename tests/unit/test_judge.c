/* The prover as generation uses it. Its limits are counted in work, so the count decides which cave
 * a seed gives: like the catalogue of seeds, these figures may never change. */
#include "support/support.h"

#include "solve/prove/judge.h"
#include "support/hunts.h"

static long work_for(struct cave_recipe recipe, enum cave_grade strongest)
{
    long work = 0;
    for (int seed = 0; seed < 100; seed++) {
        struct cave *cave = generated(&recipe, seed);
        struct judgement judgement;
        assert_true(judge_cave(cave, CAVE_RULES_GRENADE, strongest, INT64_MAX, false, &judgement));
        work += judgement.work;
        judgement_free(&judgement);
        cave_free(cave);
    }
    return work;
}

TEST(the_work_of_a_proof_is_counted_as_it_always_was)
{
    assert_int_equal(work_for(recipe_for(20, 1, 2, 2, CAVE_DIFFICULTY_ANY), CAVE_GRADE_MEDIUM),
                     15083);
    assert_int_equal(work_for(recipe_for(30, 4, 0, 0, CAVE_DIFFICULTY_ANY), CAVE_GRADE_MEDIUM),
                     288540);
    assert_int_equal(work_for(recipe_for(20, 2, 0, 3, CAVE_DIFFICULTY_ANY), CAVE_GRADE_HARD),
                     1249047);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_work_of_a_proof_is_counted_as_it_always_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
