/* The promises that docs/architecture.md makes about who includes and knows what. */
#include "support/support.h"

#define SOURCES \
    "cd \"$SOURCE\" && find lib tools game -name node_modules -prune -o -name '*.[ch]' -print | "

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

/* The order is that of the table in the document. */
TEST(each_folder_includes_only_those_before_it)
{
    expect(0, "sed -nE 's,^[|] `(lib/[a-z/]*|tools/common)`.*,\\1,p' "
              "\"$SOURCE/docs/architecture.md\" >order && grep -qx lib/solve/odds order");
    assert_prints_nothing("awk 'function rank(path) { sub(\"^(lib|tools)/\", \"\", path); "
                          "sub(\"/[^/]*$\", \"\", path); return path in at ? at[path] : 99 } "
                          "NR == FNR { sub(\"^(lib|tools)/\", \"\"); at[$0] = NR; next } $2 ~ "
                          "\"/\" && rank($2) > rank($1)' order includes");
}

/* The web page is an editor too, and so needs what the tools do. */
TEST(the_game_uses_only_what_is_public)
{
    assert_prints_nothing("grep -E '^game/.* (model|rules|format|solve|check|generate|play)/' "
                          "includes | grep -v ^game/web/");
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
        cmocka_unit_test(each_folder_includes_only_those_before_it),
        cmocka_unit_test(the_game_uses_only_what_is_public),
        cmocka_unit_test(only_the_table_of_rule_sets_says_which_game_is_which),
        cmocka_unit_test(the_library_neither_prints_nor_exits),
    };
    return cmocka_run_group_tests(tests, list_includes, leave_scratch_folder);
}
