/* Links and Moodle's zip, which get each student their own cave. */
#include "support/support.h"

#define CANVAS "Student,ID,SIS Login ID,Section\n\"Yew, Di\",4021,dyew,Mon\n"

/* Prints the file in a student's link. */
#define CAVE_IN_LINK(student)                                               \
    "{ sed -n 's/^" student                                                 \
    ",.*&cave=//p' class/links.csv | tr -d '\\n' | tr _- /+; echo ==; } | " \
    "{ base64 -d 2>/dev/null; true; } | gzip -d"

TEST(each_link_holds_its_students_cave_and_no_seed)
{
    write_text("r.csv", CANVAS);
    assert_contains(
        expect(
            0,
            "cavegen --roster r.csv -s secret -o class --link 'https://x.edu/w.html#seed=secret'")
            ->err,
        "no address for dyew");
    write_text("r.csv", CANVAS "\"Ash, Cy\",4022,cash,Mon\n");
    expect(0, "cavegen --roster r.csv -o class --mail-domain @x.edu");
    const char *links = expect(0, "cat class/links.csv")->out;
    assert_contains(
        links,
        "student,name,address,link\ndyew,\"Yew, Di\",dyew@x.edu,https://x.edu/w.html#length=");
    assert_lacks(links, "secret");
    expect(0, CAVE_IN_LINK("cash") " | cmp - class/cash/caves.dat");
}

TEST(moodles_zip_gives_each_participant_their_cave)
{
    write_text("w.csv", "Identifier,Full name,Email address,Grade\nParticipant "
                        "501,Di_Yew/x,d@x.edu,\nParticipant 502,Cy Ash,c@x.edu,\n");
    expect(0, "cavegen --roster w.csv -o moodle --hand-out caves.zip && cavegen --roster w.csv -o "
              "moodle --hand-out caves.zip");
    assert_string_equal(expect(0, "bsdtar -tf caves.zip")->out,
                        "Di Yew x_501_assignsubmission_file_/caves.dat\n"
                        "Cy Ash_502_assignsubmission_file_/caves.dat\n");
    expect(0, "bsdtar -xOf caves.zip 'Cy*' | cmp - moodle/c-x-edu/caves.dat");
    write_text("blind.csv", "Identifier,Status,Grade\nParticipant 501,No submission,\n");
    expect(0, "cavegen --roster blind.csv -o blind --hand-out blind.zip && bsdtar -tf blind.zip | "
              "grep _501_");
    assert_contains(expect(0, "ls -l caves.zip")->out, "-rw-------");
}

TEST(what_cannot_be_handed_out_is_refused_before_the_set_is_made)
{
    static const char *const cases[][2] = {
        {"r.csv --hand-out x.zip", "worksheet"},
        {"w.csv --hand-out work.zip", "will not overwrite"},
        {"r.csv --link x.edu/w.html", "whole address"},
        {"r.csv --link https://x.edu -n 202", "up to 200 chambers"},
        {"r.csv --mail-domain x.edu", "--link"},
        {"r.csv --link https://x.edu --mail-domain me@x.edu", "what follows the @"},
    };
    write_text("r.csv", CANVAS);
    write_text("w.csv", "Identifier,Full name,Grade\nParticipant 501,Di Yew,\n");
    expect(0, "bsdtar -a -cf work.zip r.csv");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            expect(2, "cavegen -o new --roster %s || { test ! -e new && exit 2; }", cases[i][0])
                ->err,
            cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_link_holds_its_students_cave_and_no_seed),
        cmocka_unit_test(moodles_zip_gives_each_participant_their_cave),
        cmocka_unit_test(what_cannot_be_handed_out_is_refused_before_the_set_is_made),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
