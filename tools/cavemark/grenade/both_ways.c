#include "cavemark/grenade/both_ways.h"

#include "cavemark/grenade/play/habits.h"

static int basics_passed(const struct test_workers *workers, struct marking *marking)
{
    run_tests(workers, marking, basic_tests(marking->assignment));
    return count_members(tests_with(marking, VERDICT_PASSED) & basic_tests(marking->assignment));
}

/* Whether any of the `lost` tests passes under this marking's numbering. A pass may be luck, so its
 * verdict is cleared for the test to be played again, unless it is a basic test. */
static bool regains_any(const struct test_workers *workers, struct marking *marking, test_set lost)
{
    run_tests(workers, marking, lost);
    const test_set regained = lost & tests_with(marking, VERDICT_PASSED);
    for (int test = marking->assignment->basics; test < marking->assignment->count; test++)
        if (regained & only(test))
            marking->results[test].verdict = VERDICT_NONE;
    return regained;
}

/* The assignment does not say whether chambers count from 0 or from 1, and a program for one may
 * seem to work with the other until a bat drops the hunter off the end. So whatever fails is tried
 * both ways, and the numbering that does better over all is the one that counts. */
struct marking *mark_both_ways(const struct test_workers *workers, struct marking *from_zero,
                               test_set chosen, test_set scored)
{
    struct marking *from_one = marking_new(from_zero->assignment, from_zero->deadline);
    struct habits *habits = from_one->notes;
    habits->first_number = 1;
    const int passed = basics_passed(workers, from_zero);
    const bool suits_one =
        passed < from_zero->assignment->basics && basics_passed(workers, from_one) > passed;
    struct marking *first = suits_one ? from_one : from_zero,
                   *other = suits_one ? from_zero : from_one;
    run_tests(workers, first, chosen);
    const test_set lost = (tests_with(first, VERDICT_FAILED) | tests_derailed(first)) & scored;
    if (!lost || basics_passed(workers, other) < basics_passed(workers, first) ||
        !regains_any(workers, other, lost))
        return first;
    run_tests(workers, other, chosen);
    return count_members(tests_with(other, VERDICT_PASSED) & scored) >
                   count_members(tests_with(first, VERDICT_PASSED) & scored)
               ? other
               : first;
}
