/* cavegen's class sets. */
#include "support/support.h"

#define MAKE_SET "cavegen --roster roster -s SECRET -d medium --moves 4-6 -o "

TEST(each_student_gets_a_cave_that_the_manifest_describes)
{
    write_text("roster", "\xef\xbb\xbfO'Brien, Pat\r\n\r\n  Zo\xc3\xab\xc2\xa0M\xc3\xbcller "
                         "\r\nli@example.org\r\n\"Ng, \"\"Al\"\"\"\r\n");
    expect(0, MAKE_SET "a/class");
    assert_string_equal(
        expect(0, "LC_ALL=C ls a/class")->out,
        "li-example-org\nmanifest.csv\nng-al\no-brien-pat\nrecipe.txt\nzo\xc3\xab-m\xc3\xbcller\n");
    const char *manifest = expect(0, "cat a/class/manifest.csv")->out;
    assert_contains(manifest, "student,path,grade,route,name,section,steps\n\"O'Brien, "
                              "Pat\",o-brien-pat/caves.dat,medium,\"m ");
    assert_contains(manifest, "\n\"Ng, \"\"Al\"\"\",ng-al/caves.dat,medium,");
    assert_int_equal(
        count_occurrences(expect(0, "cavecheck --grade a/class/*/caves.dat")->out, "grade: medium"),
        4);
    assert_contains(expect(0, "grep ^li@ a/class/manifest.csv | cut -d'\"' -f2 | tr , '\\n' | "
                              "wumpus a/class/li-*/caves.dat")
                        ->out,
                    "You win.");
}

TEST(a_late_enrolment_changes_nobody_elses_cave)
{
    write_text("roster", "Bo\nCy\n");
    expect(0, MAKE_SET "b && cp -r b before");
    write_text("roster", "Al\nCy\nBo\n");
    assert_contains(expect(0, MAKE_SET "b")->err, "wrote 1 cave and b/manifest.csv; 2 unchanged");
    expect(0, "diff -r before/bo b/bo && diff -r before/cy b/cy && grep ^Al b/manifest.csv");
    expect(1, "cmp b/bo/caves.dat b/cy/caves.dat");
}

TEST(a_file_that_differs_stops_every_write_until_forced)
{
    expect(0, "cavegen --count 3 -s 1 -o c && cp -r c original && sed 's/empty/EMPTY/' "
              "original/2/caves.dat >c/2/caves.dat && cp -r c edited");
    assert_contains(expect(1, "cavegen --count 12 -s 1 -o c")->err,
                    "c/2/caves.dat exists, and differs");
    expect(0, "diff -r c edited");
    expect(0, "cavegen --count 3 -s 1 -o c --force && diff -r c original");
    expect(0, "cavegen --count 12 -s 1 -o c && test -f c/12/caves.dat");
}

TEST(no_line_leads_out_of_the_folder_or_runs_as_a_formula)
{
    write_text("roster",
               "../../up\n/etc/passwd\n=1+1\n@SUM(A1)\n-2+3\nx;=cmd\nesc\033[2J\nmanifest.csv\n");
    expect(0, "mkdir d && " MAKE_SET "d/set");
    assert_string_equal(expect(0, "ls d; LC_ALL=C ls d/set")->out,
                        "set\n1-1\n2-3\nesc-2j\netc-passwd\nmanifest-csv\nmanifest.csv\nrecipe."
                        "txt\nsum-a1\nup\nx-cmd\n");
    assert_string_equal(
        expect(0, "cut -d, -f1 d/set/manifest.csv")->out,
        "student\n../../up\n/etc/"
        "passwd\n'=1+1\n'@SUM(A1)\n'-2+3\n\"x;'=cmd\"\nesc\\x1b[2J\nmanifest.csv\n");
}

TEST(a_bad_roster_names_its_lines_and_writes_nothing)
{
    write_text("roster", "Ann Lee\n\n...\nann-lee\n");
    const char *said = expect(1, MAKE_SET "e")->err;
    assert_contains(said, "line 1, 'Ann Lee', and line 4, 'ann-lee'");
    assert_contains(said, "roster:3: '...' has no letter");
    assert_contains(expect(1, "printf '%%0300d\\n' 0 >roster; " MAKE_SET "e")->err, "too long");
    assert_contains(expect(1, ": >roster; " MAKE_SET "e")->err, "no students");
    assert_contains(expect(1, "yes | cavegen --roster - -o e")->err, "limit of 100000");
    assert_contains(expect(1, "cavegen --count 100001 -o e")->err, "100000");
    expect(1, "cavegen --count 2 -n 7 -o e");
    expect(1, "test -e e");
    expect(2, "mkdir blocked && : >blocked/2 && cavegen --count 3 -o blocked");
    expect(1, "test -e blocked/1");
    assert_contains(expect(2, "cavegen --count 2 -o roster")->err, "Not a directory");
}

TEST(identical_caves_are_reported)
{
    write_text("map", "0 1 2 3\n1 0 2 3\n2 0 1 3\n3 0 1 2\n");
    const char *said = expect(0, "cavegen --count 30 -s 1 --map map -o f")->err;
    assert_contains(said, "are identical caves");
    assert_contains(said, "more caves are identical");
    assert_int_equal(count_occurrences(said, "settled for"), 1);
    assert_contains(
        expect(
            0,
            "printf 'Al\\tal@x\\n' | cavegen -q --roster - -o h && grep '^Al al@x,' h/manifest.csv")
            ->err,
        "seed ");
    assert_lacks(expect(0, "cavegen --count 30 -s 1 -o g")->err, "identical");
}

TEST(folders_that_a_mac_would_take_as_one_are_a_clash)
{
    write_text("roster", "Jo\u00ebl\nJoe\u0308l\n\u00c9mile\n\u00e9mile\nJoel\n");
    assert_int_equal(count_occurrences(expect(1, MAKE_SET "mac")->err, "would share"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_gets_a_cave_that_the_manifest_describes),
        cmocka_unit_test(a_late_enrolment_changes_nobody_elses_cave),
        cmocka_unit_test(a_file_that_differs_stops_every_write_until_forced),
        cmocka_unit_test(no_line_leads_out_of_the_folder_or_runs_as_a_formula),
        cmocka_unit_test(a_bad_roster_names_its_lines_and_writes_nothing),
        cmocka_unit_test(identical_caves_are_reported),
        cmocka_unit_test(folders_that_a_mac_would_take_as_one_are_a_clash),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
