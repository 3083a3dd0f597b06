/* The promises that docs/architecture.md makes about who includes and knows what. */
#include "support/support.h"

#define SOURCES \
    "cd \"$SOURCE\" && find lib tools game -name node_modules -prune -o -name '*.[ch]' -print | "

/* Writes `sources`, `order` from the document's table, and `includes`. */
static int list_includes(void **state)
{
    return enter_scratch_folder(state) ||
           expect(0, "(cd \"$SOURCE\" && find lib tools game -name node_modules -prune -o -name "
                     "'*.[ch]' -print && "
                     "find game/web/page -name '*.ts' -o -name '*.tsx') >sources && "
                     "awk -v top=\"$SOURCE\" -f \"$SOURCE/tests/install/includes.awk\" sources "
                     ">includes && "
                     "sed -nE 's,^[|] `((lib|tools|game)[a-z_/]*)`.*,\\1,p' "
                     "\"$SOURCE/docs/architecture.md\" >order && "
                     "grep -qx 'tools/cavegen/make_set tools/class/roster/roster' includes && "
                     "grep -q '^game/web/page/play/.* game/web/page/ui/' includes")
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
    assert_prints_nothing("tsort includes >/dev/null");
}

TEST(the_table_has_every_folder)
{
    assert_prints_nothing(
        "sort order >listed && sed 's,/[^/]*$,,' sources | sort -u | diff - listed");
}

TEST(each_folder_includes_only_those_before_it)
{
    assert_prints_nothing(
        "awk 'function rank(path) { sub(\"/[^/]*$\", \"\", path); return at[path] } "
        "NR == FNR { at[$0] = NR; next } "
        "$1 != \"game/main\" && rank($2) > rank($1)' order includes");
}

TEST(no_program_includes_another)
{
    assert_prints_nothing("awk -F '[/ ]' '/ tools.cave/ && !/^game.web.engine.toolkit / && "
                          "!index($0, \" tools/\" $2 \"/\")' includes");
}

TEST(the_game_uses_only_what_is_public)
{
    assert_prints_nothing("grep -E '^game/.* lib/' includes | grep -v -e ' lib/base/' -e "
                          "'^game/web/engine/toolkit '");
}

TEST(the_page_names_what_it_needs_in_one_place)
{
    assert_prints_nothing("grep ^game/web/engine/ includes | grep -v -e ' game/web/engine/' -e "
                          "'^game/web/engine/toolkit '");
}

TEST(the_marker_names_an_assignment_only_in_its_options)
{
    assert_string_equal(
        expect(0, SOURCES "grep ^tools/cavemark/ | grep -v /grenade/ | xargs grep -li grenade")
            ->out,
        "tools/cavemark/options.c\n");
}

TEST(the_library_names_no_option)
{
    assert_prints_nothing(SOURCES "grep ^lib/ | xargs grep -E \"\\\"([^\\\"]*[ '(])?--[a-z]{2}\"");
}

TEST(a_type_tag_means_one_thing)
{
    expect(0, "(" SOURCES "xargs grep -hoE '(struct|enum|union) [a-z_0-9]+ [{]') | cut -d ' ' -f 2 "
              "| sort >tags && grep -qx student tags");
    assert_prints_nothing("uniq -d tags");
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
        cmocka_unit_test(the_table_has_every_folder),
        cmocka_unit_test(each_folder_includes_only_those_before_it),
        cmocka_unit_test(no_program_includes_another),
        cmocka_unit_test(the_game_uses_only_what_is_public),
        cmocka_unit_test(the_page_names_what_it_needs_in_one_place),
        cmocka_unit_test(the_marker_names_an_assignment_only_in_its_options),
        cmocka_unit_test(the_library_names_no_option),
        cmocka_unit_test(a_type_tag_means_one_thing),
        cmocka_unit_test(only_the_table_of_rule_sets_says_which_game_is_which),
        cmocka_unit_test(the_library_neither_prints_nor_exits),
    };
    return cmocka_run_group_tests(tests, list_includes, leave_scratch_folder);
}
