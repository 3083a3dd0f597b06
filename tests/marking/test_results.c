/* A folder of results loses no mark and no file, and tells no secret. */
#include "support/support.h"

#include "marking/submissions.h"

#define AGAIN "cavemark --results m "
#define MARK AGAIN "--only pit,resign "
#define HEADER "Student,ID,SIS Login ID,Section,Wumpus (7712)\nPoints Possible,,,,10\n"
#define DI "Di Yew,4021,dyew,Mon,"
#define CY "Cy Ash,4022,cash,Mon,"
#define WEN "Wen Li,4023,wli,Mon,"

/* Di is right, Cy fails `pit`, and Wen's does not start. */
static void prepare_class(void)
{
    start_afresh();
    write_text("r.csv", HEADER DI "\n" CY "\n" WEN "\n");
    hand_in("d/yewdi_4021_901_quirks", "plain");
    hand_in("d/ashcy_4022_902_quirks", "shallow-pit");
    hand_in("d/liwen_4023_903_broken", "");
}

#define COMMAND "--run 'test ! -e broken && student' "

static void mark_class(void)
{
    prepare_class();
    expect(1, MARK COMMAND "d --roster r.csv --column Wumpus");
}

static void type_override(const char *folder, const char *mark)
{
    expect(0, "sed '/^%s/s/,$/,%s/' m/marks.csv >typed && mv typed m/marks.csv", folder, mark);
}

static const char *uploaded(void)
{
    return columns_of("m/upload.csv", "3,5");
}

TEST(a_mark_waits_for_its_override)
{
    prepare_class();
    assert_contains(expect(1, MARK COMMAND "d --roster r.csv --column Wumpus")->err,
                    "m: 2 have a mark in upload.csv, 1 waits\n");
    assert_contains(expect(0, "ls -ld m")->out, "drwx------");
    assert_string_equal(uploaded(), "dyew,10\ncash,5\n");
    assert_lacks(expect(0, "cat m/wli/feedback.txt")->out, " of 2");
    type_override("wli", "\"1,5\"");
    type_override("dyew", "0");
    assert_string_equal(expect(0, AGAIN)->out, "");
    assert_string_equal(uploaded(), "dyew,0\ncash,5\nwli,7.5\n");
    assert_contains(expect(0, "bsdtar -xOf m/feedback.zip 'liwen*'")->out,
                    "Mark: 1.5 of 2, given by your teacher");
    expect(0,
           "cp m/marks.csv before && rm m/marks.csv m/upload.csv m/feedback.zip m/report.html "
           "&& " AGAIN "&& cmp before m/marks.csv && test -s m/feedback.zip -a -s m/report.html");
}

TEST(what_is_no_mark_is_refused_and_left_as_typed)
{
    static const char *const typed[] = {"3", "-1", "1\\/2", "EX", "1.2.3", "50%"};
    mark_class();
    for (int i = 0; i < COUNT_OF(typed); i++) {
        type_override("cash", typed[i]);
        assert_contains(expect(2, "cp m/marks.csv before && " AGAIN)->err,
                        "is not a number from 0 to 2");
        expect(0, "cmp before m/marks.csv && rm m/marks.csv && " AGAIN);
    }
    assert_contains(
        expect(2,
               "sed 's,^cash/.1,cash/\\,2,' m/marks.csv >typed && mv typed m/marks.csv && " AGAIN)
            ->err,
        "cash/ has the score '2', which cavemark did not give");
}

TEST(a_spreadsheet_may_sort_add_and_save)
{
    mark_class();
    write_text(
        "m/marks.csv",
        "Week 5\r\nnote;Folder;Score;Max_score;Override\r\ncaf\xe9;wli/;0,00;2;0,5\r\n;;;;\r\n"
        "=1+1;dyew/;2,00;2;\r\nmine;Average;1;;\r\n");
    expect(0, AGAIN);
    assert_string_equal(uploaded(), "dyew,10\ncash,5\nwli,2.5\n");
    const char *marks = expect(0, "cat m/marks.csv")->out;
    assert_contains(marks, "Week 5,");
    assert_contains(marks, ",late,override,note\nwli/,0,2,");
    assert_contains(marks, ",0.5,café\ndyew/,2,2,,passed,passed,dyew,Di "
                           "Yew,Mon,,,=1+1\nAverage,1,,,,,,,,,,mine\ncash/,1,2,");
}

TEST(a_later_run_marks_only_what_is_new)
{
    mark_class();
    type_override("cash", "2");
    assert_string_equal(expect(0, MARK "d")->out, "");
    hand_in("mail/quirks", "no-resign shallow-pit");
    const struct outcome *outcome = expect(1, MARK "mail --student 4022");
    assert_contains(outcome->out, "cash: 0 of 2\n");
    assert_contains(outcome->err,
                    "cash (Cy Ash) has a new score, 0 of 2, and the override of 2 still stands");
    assert_string_equal(
        expect(0, "bsdtar -tf m/feedback-update-2.zip && cat m/cash/earlier/1/source/*")->out,
        "ashcy_4022_902_feedback.txt\nshallow-pit\n");
    assert_contains(expect(0, MARK "d && test ! -e m/feedback-update-3.zip")->err,
                    "older than what was marked for cash");
    assert_contains(expect(1, MARK "--again")->out, "dyew: 2 of 2\ncash: 0 of 2\nwli: 0 of 2");
    assert_contains(expect(0, "rm m/wli/source/broken && " MARK "m/wli && " MARK "d")->out,
                    "wli: 2 of 2\n");
    assert_string_equal(uploaded(), "dyew,10\ncash,10\nwli,10\n");
}

TEST(a_download_never_silently_replaces_work_that_came_by_hand)
{
    mark_class();
    hand_in("mail/quirks", "plain");
    hand_in("e/ashcy_4022_999_quirks", "no-resign");
    expect(0, MARK "mail --student cash");
    assert_contains(expect(1, MARK "e")->err,
                    "cash (Cy Ash) waits: it replaces work that was given with --student");
    expect(0, MARK "m/cash/earlier/2/source --student cash && " MARK "e");
    assert_string_equal(uploaded(), "dyew,10\ncash,10\n");
}

TEST(student_takes_back_a_slip_or_adds_a_partner)
{
    mark_class();
    expect(0, MARK "m/dyew --student wli --student cash");
    assert_string_equal(uploaded(), "cash,10\nwli,10\n");
    hand_in("e/yewdi_4021_999_quirks", "no-resign");
    expect(1, MARK "e");
    assert_string_equal(uploaded(), "cash,5\nwli,5\n");
    expect(0, "test -s m/dyew/earlier/1/source/quirks -a -e m/wli/earlier/1/source/broken");
}

TEST(work_given_by_hand_takes_no_one_elses_address_with_it)
{
    mark_class();
    hand_in("mail/quirks", "no-resign");
    expect(1, MARK "mail --student dyew; " MARK "m/dyew --student cash");
    assert_string_equal(expect(0, "bsdtar -tf m/feedback.zip")->out,
                        "ashcy_4022_902_feedback.txt\nliwen_4023_903_feedback.txt\n");
    assert_contains(expect(0, MARK "d")->out, "dyew: 2 of 2\n");
    expect(1, "cp m/upload.csv before && " MARK "m/* ");
    expect(0, "cmp before m/upload.csv");
}

TEST(a_groups_override_reaches_every_member_and_their_own_work_no_other)
{
    prepare_class();
    hand_in("g/team_4021_905_quirks", "shallow-pit");
    expect(1, MARK COMMAND "g --roster r.csv --column Wumpus");
    type_override("_unmatched", "1.5");
    expect(1, MARK "m/_unmatched/* --student dyew --student cash");
    assert_string_equal(uploaded(), "dyew,7.5\ncash,7.5\n");
    hand_in("mail/quirks", "no-resign");
    assert_contains(expect(1, MARK "mail --student dyew")->err, "yourself: dyew\n");
    assert_lacks(expect(0, "bsdtar -xOf m/feedback.zip")->out, "resign: failed");
}

TEST(work_that_could_not_be_stored_is_not_replaced_by_its_old_mark)
{
    mark_class();
    expect(0, "mkdir CS_1_2026_x && dd if=/dev/null of=CS_1_2026_x/yewdi_4021_999_big bs=1048576 "
              "seek=600 && "
              "cp d/yewdi_4021_901_quirks CS_1_2026_x/ashcy_4022_998_quirks && bsdtar -cf e.tar "
              "CS_1_2026_x");
    assert_contains(expect(2, MARK "e.tar")->err, "the score is an earlier run's");
    expect(1, MARK "--again");
    assert_string_equal(uploaded(), "cash,10\n");
}

TEST(work_that_a_stopped_run_did_not_reach_is_not_taken_for_none)
{
    prepare_class();
    run(AGAIN "-j 1 --run 'sleep 30' d --roster r.csv & until test -e m/.incoming/source-0; do "
              "sleep 0.1; done; kill $!; wait");
    assert_contains(expect(0, AGAIN)->err, "0 have a mark, 3 wait\n");
    expect(1, MARK COMMAND "d --column Wumpus");
    assert_string_equal(uploaded(), "dyew,10\ncash,5\n");
}

TEST(weights_are_kept_and_a_lacking_verdict_waits)
{
    mark_class();
    write_text("weights", "pit 3\n");
    expect(0, AGAIN "--weights weights && rm weights && " AGAIN);
    assert_string_equal(uploaded(), "dyew,10\ncash,2.5\n");
    expect(0, AGAIN "--only move m/dyew");
    assert_string_equal(columns_of("m/marks.csv", "2-4 | head -n 2"),
                        "5,5,\n1,4,some tests not marked\n");
}

TEST(the_gradebooks_own_marks_and_leavers_are_left_alone)
{
    mark_class();
    type_override("dyew", "1");
    write_text("r.csv", HEADER "Di Oak,4021,doak,Mon,10.00\n" CY "7\n");
    const char *said = expect(0, AGAIN "--roster r.csv")->err;
    assert_contains(said, "cash (Cy Ash) is left out of upload.csv, since the gradebook has '7'");
    assert_contains(said, "1 has left");
    assert_string_equal(uploaded(), "doak,5\n");
    assert_lacks(expect(0, "cat m/cash/feedback.txt")->out, " of 2");
    assert_string_equal(columns_of("m/marks.csv", "1"), "dyew/\ncash/\nwli/\n");
    write_text("other.csv", HEADER "A,1,a,Mon,\nB,2,b,Mon,\nC,3,c,Mon,\n");
    assert_contains(expect(2, AGAIN "--roster other.csv")->err, "none of the students");
}

TEST(the_roster_may_come_later)
{
    prepare_class();
    assert_contains(expect(1, MARK COMMAND "d")->err, "there is no upload.csv");
    type_override("liwen", "1");
    assert_string_equal(expect(0, AGAIN "--roster r.csv --column Wumpus")->out, "");
    assert_string_equal(uploaded(), "dyew,10\ncash,5\nwli,5\n");
    assert_string_equal(columns_of("m/marks.csv", "1"), "cash/\nwli/\ndyew/\n");
    expect(0, "test -s m/cash/failures/pit/caves.dat -a ! -e m/_unmatched");
}

TEST(a_slip_is_refused_before_anything_is_made)
{
    static const char *const cases[][2] = {
        {"--results d", "has other files"},
        {"--results m --roster r.csv --column Wumpa", "or name one of 'Wumpus (7712)'"},
        {"--results m --roster r.csv --column ID", "no column of marks"},
        {"--results m --roster r.csv --column Wumpus --out-of 20", "is out of 10"},
        {"--results m --column Wumpus", "needs --roster"},
        {"--results m --roster r.csv --student nobody", "fits nobody"},
        {"--results m --roster r.csv --student dyew", "has the work of 3"},
        {"--results m absent", "No such file"},
        {"--results m --set d", "not a set"},
        {"--results m -o x.csv", "cannot go with"},
        {"--results m ./d", "one download at a time"},
        {"--roster r.csv", "needs --results"},
    };
    prepare_class();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(expect(2, "cavemark d %s", cases[i][0])->err, cases[i][1]);
        assert_string_equal(expect(0, "ls")->out, "d\nr.csv\n");
    }
}

TEST(the_report_quotes_endings_and_users_text_stays_text)
{
    prepare_class();
    write_text("r.csv", HEADER "=Di<b>Yew,4021,dyew,Mon,\n" CY "\n");
    expect(1, AGAIN COMMAND "--only win,pit d --roster r.csv --column Wumpus");
    const char *page = expect(0, "cat m/report.html")->out;
    assert_contains(page, "<th>In a pit<th>The win");
    assert_contains(page, "=Di&#60;b&#62;Yew");
    assert_contains(page, "<code>pit</code><td>1<td>");
    assert_contains(page, "<svg ");
    assert_lacks(page, "src=");
    expect(0, "grep -q \"^'=Di\" m/upload.csv && grep -q \",'=Di\" m/marks.csv");
}

/* A program with the file "odd" stops at once in any cave with real names. */
TEST(only_the_teacher_sees_the_key_to_an_own_cave)
{
    prepare_class();
    hand_in("d/ashcy_4022_902_quirks", "plain");
    expect(0, "cavegen -q --roster r.csv -s 1 -d medium --steps 8-10 -b 0 -o class");
    expect(1, AGAIN "--run 'test ! -e broken && { ! grep -q \"Gate\\|Hall\\|Well\" caves.dat || "
                    "test ! -e odd || exit; student; }' "
                    "--only own-cave,win --set class --roster r.csv d");
    assert_string_equal(columns_of("m/marks.csv", "6 | head -n 2"), "passed\npassed\n");
    hand_in("mail/odd", "");
    expect(0, AGAIN "--only own-cave,win mail --student cash");
    assert_string_equal(columns_of("m/marks.csv", "6 | head -n 2"), "passed\nfailed\n");
    expect(0, "cavecheck --key class/cash/caves.dat | sed -n 's/^  .*\\. //p' | paste -s -d , - | "
              "sed 's/,/, /g' >key && "
              "test -s key && grep -rlFf key m | sort >having");
    assert_string_equal(expect(0, "cat having; ls m/cash/failures 2>/dev/null; true")->out,
                        "m/cash/earlier/1/work.json\nm/cash/work.json\nm/report.html\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_waits_for_its_override),
        cmocka_unit_test(what_is_no_mark_is_refused_and_left_as_typed),
        cmocka_unit_test(a_spreadsheet_may_sort_add_and_save),
        cmocka_unit_test(a_later_run_marks_only_what_is_new),
        cmocka_unit_test(a_download_never_silently_replaces_work_that_came_by_hand),
        cmocka_unit_test(student_takes_back_a_slip_or_adds_a_partner),
        cmocka_unit_test(work_given_by_hand_takes_no_one_elses_address_with_it),
        cmocka_unit_test(a_groups_override_reaches_every_member_and_their_own_work_no_other),
        cmocka_unit_test(work_that_could_not_be_stored_is_not_replaced_by_its_old_mark),
        cmocka_unit_test(work_that_a_stopped_run_did_not_reach_is_not_taken_for_none),
        cmocka_unit_test(weights_are_kept_and_a_lacking_verdict_waits),
        cmocka_unit_test(the_gradebooks_own_marks_and_leavers_are_left_alone),
        cmocka_unit_test(the_roster_may_come_later),
        cmocka_unit_test(a_slip_is_refused_before_anything_is_made),
        cmocka_unit_test(the_report_quotes_endings_and_users_text_stays_text),
        cmocka_unit_test(only_the_teacher_sees_the_key_to_an_own_cave),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
