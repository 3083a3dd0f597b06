/* What the command lines of all the programs have in common. */
#include "support/support.h"

#include <unistd.h>

static const char *const programs[] = {"cavemark", "cavegen", "cavecheck", "wumpus", "cavedot"};
static int program_count; /* a build without Graphviz has no cavedot */

/* How each of them but the first is told to read a cave. */
static const char *const readers[] = {NULL, "cavegen --map", "cavecheck", "wumpus", "cavedot"};

TEST(help_fits_a_screen_and_ends_with_examples)
{
    for (int i = 0; i < program_count; i++) {
        const char *help = expect(0, "%s --help", programs[i])->out;
        assert_in_range(count_occurrences(help, "\n"), 10, 23);
        assert_contains(help, "Examples:");
        expect(1, "%s -h | grep '.\\{81\\}'", programs[i]);
        assert_contains(expect(0, "%s --version", programs[i])->out, CAVE_VERSION);
    }
}

TEST(every_long_option_is_in_the_manual_and_the_completion)
{
    for (int i = 0; i < program_count; i++)
        expect(0,
               "for o in $(%s -h | grep -o -e '--[a-z][a-z-]*'); do "
               "grep -q -e \"Fl ${o#-}\" \"$SOURCE\"/docs/man/%s.? && "
               "bash -c '. \"$SOURCE\"/tools/completion.bash; COMP_WORDS=($0 --) COMP_CWORD=1; "
               "_cave_toolkit $0 -- $0; printf \"%%s\\n\" \"${COMPREPLY[@]}\"' %s | grep -qx -e $o "
               "|| { echo $o; exit 1; }; done",
               programs[i], programs[i], programs[i]);
}

TEST(a_usage_error_names_its_cause_and_exits_2)
{
    static const char *const cases[][2] = {
        {"--frobnicate", "'--frobnicate'"},
        {"-%", "'-%'"},
        {"--rules", "needs a value"},
        {"--help=me", "takes no value"},
        {"-r chess", "grenade, arrow or classic"},
        {"\"--$(printf '\\033')\"", "--\\x1b"},
    };
    for (int i = 0; i < program_count; i++)
        for (int j = 0; j < COUNT_OF(cases); j++)
            assert_contains(expect(2, "%s %s", programs[i], cases[j][0])->err, cases[j][1]);
}

TEST(a_file_that_cannot_be_read_exits_2_and_one_at_fault_exits_1)
{
    expect(0, "mkdir -p folder && : >empty");
    for (int i = 1; i < program_count; i++) {
        assert_contains(expect(2, "%s absent", readers[i])->err, "absent: No such file");
        assert_contains(expect(2, "%s folder", readers[i])->err, "folder: Is a directory");
        assert_contains(expect(1, "%s empty 2>&1", readers[i])->out, "the file is empty");
        assert_contains(expect(1, "%s /dev/zero 2>&1", readers[i])->out, "4,096 bytes");
    }
}

TEST(a_full_disk_is_reported)
{
    if (!HAS_DEV_FULL)
        skip();
    expect(2, "cavegen -o /dev/full");
    expect(2, "cavemark --list >/dev/full");
    for (int i = 1; i < program_count; i++)
        assert_contains(expect(2, "%s \"$CAVES/teaching.dat\" >/dev/full", readers[i])->err,
                        "No space left");
}

TEST(a_closed_pipe_ends_a_program_quietly)
{
    assert_string_equal(expect(0, "trap '' PIPE; cavegen -s 1 -n 50000 -d any | head -n 1")->err,
                        "");
}

TEST(output_replaces_a_file_whole_or_not_at_all)
{
    expect(0, "mkdir out && cavegen -s 2 -o out/f && cp out/f precious && chmod 640 out/f && ln -s "
              "f out/link");
    assert_contains(expect(2, "(ulimit -f 1; cavegen -s 1 -n 1000 -o out/f)")->err,
                    "cannot write out/f");
    expect(1, "cavegen -n 7 -o out/f");
    assert_string_equal(expect(0, "cmp out/f precious && ls -A out")->out, "f\nlink\n");
    expect(0, "cavegen -s 1 -o out/link && test -L out/link && cavecheck out/f");
    assert_contains(expect(0, "ls -l out/f")->out, "-rw-r-----");
    assert_contains(expect(2, "cavegen -o no/such/folder")->err, "No such file");
    assert_contains(expect(2, "cavegen -o out")->err, "Is a directory");
}

TEST(a_device_or_a_pipe_is_simply_written_to)
{
    expect(
        0,
        "cavegen -s 1 -o /dev/stdout | cavecheck - && cavegen -o /dev/null && test -c /dev/null");
    assert_contains(expect(0, "echo kept >log; cavegen -s 1 -o /dev/stdout >>log; cat log")->out,
                    "kept\n20\n");
}

TEST(the_mistyped_dodecahedron_is_rejected_and_still_played)
{
    expect(0, "sed 's/ 6 14 16 / 6 4 16 /' \"$CAVES/classic/dodecahedron.dat\" >caves.dat");
    assert_string_equal(expect(1, "cavecheck")->out,
                        "caves.dat:16:12: error: passage 2 of chamber 15 leads to chamber 4, which "
                        "has no passage back [one-way]\n"
                        "   16 | 15 empty 6 4 16 Wind Tunnel\n"
                        "      |            ^ did you mean 14? Chamber 14 leads here and has no "
                        "passage back either.\n"
                        "caves.dat: invalid: 1 error\n");
    assert_contains(expect(0, "printf 'm 1\\nm 2\\nm 3\\nt 3\\n' | wumpus")->out, "\nYou win.\n");
    expect(0, "cavecheck --fix | cmp - \"$CAVES/classic/dodecahedron.dat\"");
}

TEST(the_sample_caves_are_what_their_folders_say)
{
    expect(0, "cavecheck --strict \"$CAVES\"/*.dat \"$CAVES\"/classic/*.dat");
    expect(0, "for f in \"$CAVES\"/playable-not-valid/*.dat; do ! cavecheck -q \"$f\" && wumpus "
              "\"$f\" || exit; done");
    expect(0, "cavegen --map \"$CAVES/bare-map.txt\" | cavecheck --strict -");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_fits_a_screen_and_ends_with_examples),
        cmocka_unit_test(every_long_option_is_in_the_manual_and_the_completion),
        cmocka_unit_test(a_usage_error_names_its_cause_and_exits_2),
        cmocka_unit_test(a_file_that_cannot_be_read_exits_2_and_one_at_fault_exits_1),
        cmocka_unit_test(a_full_disk_is_reported),
        cmocka_unit_test(a_closed_pipe_ends_a_program_quietly),
        cmocka_unit_test(output_replaces_a_file_whole_or_not_at_all),
        cmocka_unit_test(a_device_or_a_pipe_is_simply_written_to),
        cmocka_unit_test(the_mistyped_dodecahedron_is_rejected_and_still_played),
        cmocka_unit_test(the_sample_caves_are_what_their_folders_say),
    };
    program_count = COUNT_OF(programs) - (access(BUILD_FOLDER "/cavedot", X_OK) != 0);
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
