/* A system whose iconv cannot be opened, as when it is out of files or lacks its modules. */
#include "support/support.h"

#include <errno.h>
#include <iconv.h>

#include "support/hunts.h"

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): they are libc's own */
iconv_t iconv_open(const char *to, const char *from)
{
    (void)to, (void)from;
    errno = EINVAL;
    return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr) */
}

TEST(good_text_is_not_blamed_for_it)
{
    char text[] = "4\n0 hunter 1 2 3 Caf\u00e9\n";
    struct cave_report *report;
    FILE *in = fmemopen(text, strlen(text), "r");
    assert_int_equal(cave_read(in, NULL, &report), CAVE_NO_DECODER);
    fclose(in);

    struct cave_recipe recipe = recipe_for(4, 1, 0, 0, CAVE_DIFFICULTY_ANY);
    recipe.names = (const char *const[]){"A", "B", "C", "Caf\u00e9"};
    recipe.name_count = 4;
    struct cave *cave;
    struct cave_remark remark;
    assert_int_equal(cave_generate(&recipe, "", &cave, &remark), CAVE_NO_DECODER);
    assert_contains(cave_status_text(CAVE_NO_DECODER), "decoder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_text_is_not_blamed_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
