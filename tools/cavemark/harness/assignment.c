#include "cavemark/harness/assignment.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include <cave/generate.h>
#include <cave/rules.h>

const char *usual_assignment_name(void)
{
    return cave_describe_rules(cave_usual_recipe().rules)->name;
}

int find_test(const struct assignment *assignment, const char *name, size_t length)
{
    for (int test = 0; test < assignment->count; test++)
        if (strncasecmp(assignment->tests[test].name, name, length) == 0 &&
            !assignment->tests[test].name[length])
            return test;
    return -1;
}

test_set tests_named(const struct assignment *assignment, const char *names)
{
    test_set set = 0;
    for (size_t length; names && *names; names += length + (names[length] != '\0')) {
        length = strcspn(names, " ");
        const int test = find_test(assignment, names, length);
        assert(test >= 0);
        set |= only(test);
    }
    return set;
}

static test_set prerequisites_of(const struct assignment *assignment, int number)
{
    const struct test *test = &assignment->tests[number];
    return tests_named(assignment, test->needs) | tests_named(assignment, test->after) |
           (number < assignment->basics ? 0 : basic_tests(assignment));
}

test_set with_prerequisites(const struct assignment *assignment, test_set tests)
{
    for (int test = assignment->count - 1; test >= 0; test--)
        if (tests & only(test))
            tests |= prerequisites_of(assignment, test);
    return tests;
}

test_set tests_needing_set(const struct assignment *assignment)
{
    test_set tests = 0;
    for (int test = 0; test < assignment->count; test++)
        tests |= assignment->tests[test].needs_set ? only(test) : 0;
    return tests;
}
