/* The promises that docs/architecture.md makes about who includes and knows what. */
#include "support/support.h"

#define SOURCES "cd \"$SOURCE\" && find lib tools game -name '*.[ch]' | "

/* A line "FILE INCLUDED" for each quoted include, without their endings. */
static int list_includes(void **state)
{
    return enter_scratch_folder(state) ||
           expect(0, "(" SOURCES "xargs grep '^#include \"') | sed 's/\\.[ch]:#include \"/ /; "
                     "s/\\.h\"$//' >includes && test -s includes")
               ->status;
}

static void assert_prints_nothing(const char *line)
{
    const struct outcome *outcome = run("%s", line);
    assert_string_equal(outcome->err, "");
    assert_string_equal(outcome->out, "");
}

TEST(no_files_include_each_other_in_a_circle)
{
    /* A name with no slash is beside the file; any other is from the top of lib, tools or game. */
    assert_prints_nothing("sed -E 's,^(tools/([^ ]*/)[^ /]*) ([^/]*)$,\\1 \\2\\3,; "
                          "s,^(lib|tools|game)/,,' includes | tsort >/dev/null");
}

TEST(each_folder_of_the_library_includes_only_those_before_it)
{
    assert_prints_nothing(
        "awk -F'[/ ]' -v order=' base model rules format layout solve check generate play ' '$1 == "
        "\"lib\" { split($0, both, \" \"); split(both[2], to, \"/\"); at = index(order, \" \" "
        "to[1] \" \"); if (!at || at > index(order, \" \" $2 \" \")) print }' includes");
}

TEST(the_game_uses_only_what_is_public)
{
    assert_prints_nothing(
        "grep -E '^game/.* (model|rules|format|solve|check|generate|play)/' includes");
}

TEST(only_the_table_of_rule_sets_says_which_game_is_which)
{
    assert_string_equal(
        expect(0, SOURCES "xargs grep -lE 'CAVE_RULES_[A-Z]{2}|&[a-z]+_rules' | sort")->out,
        "lib/include/cave/cave.h\nlib/rules/rule_set.c\n");
}

TEST(the_library_neither_prints_nor_exits)
{
    expect(0, "cd \"$SOURCE\" && nm -u " BUILD_FOLDER "/libcave.a >\"$SCRATCH/work/used\"");
    expect(0, "grep -q malloc used");
    assert_prints_nothing(
        "grep -E '(^| )_?_?_?(exit|abort|printf|puts|putchar|perror|stdoutp?|stderrp?)$' used");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_files_include_each_other_in_a_circle),
        cmocka_unit_test(each_folder_of_the_library_includes_only_those_before_it),
        cmocka_unit_test(the_game_uses_only_what_is_public),
        cmocka_unit_test(only_the_table_of_rule_sets_says_which_game_is_which),
        cmocka_unit_test(the_library_neither_prints_nor_exits),
    };
    return cmocka_run_group_tests(tests, list_includes, leave_scratch_folder);
}
