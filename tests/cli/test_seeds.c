/* The catalogue of seeds. People keep seeds in place of caves, so a line of it may be added, but
 * never changed. Each has the cksum of what a command prints, and then the command. */
#include "support/support.h"

static char *catalogue;

TEST(every_seed_gives_what_it_always_gave)
{
    int entries = 0;
    for (char *rest, *line = strtok_r(catalogue, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        const int sum_length = (int)strcspn(line, " ");
        const char *sum = expect(0, "(%s) >printed && cksum <printed", line + sum_length)->out;
        if (strncmp(sum, line, (size_t)sum_length + 1) != 0)
            fail_now(line, __FILE__, __LINE__);
        entries++;
    }
    assert_true(entries > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_what_it_always_gave),
    };
    catalogue = read_text("tests/fixtures/seeds.txt");
    const int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    free(catalogue);
    return failures;
}
