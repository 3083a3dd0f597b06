/* From each learning system's download to what it imports. */
#include "support/support.h"

#include "class/systems/loose_time.h"
#include "marking/submissions.h"

#define MARK "cavemark --run student --only pit,resign --results m --roster r.csv "

static const char *feedback_names(void)
{
    return expect(0, "bsdtar -tf m/feedback.zip")->out;
}

static const char *upload(void)
{
    return expect(0, "cat m/upload.csv")->out;
}

TEST(canvas)
{
    start_afresh();
    write_text(
        "r.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Wumpus 2 (7),Wumpus (7712),Final Score\n"
        "    Points Possible,,,,,5,15.00,(read only)\n"
        "Di Yew,4021,S1,dyew,Mon,4,,80\nCy Ash,4022,S2,cash,Mon,4,,80\nWen "
        "Li,4023,S3,wli,Fri,4,EX,80\n"
        "Al Oak,4024,S4,aoak,Fri,4,,80\nBo Elm,4025,S5,belm,Fri,4,,80\n");
    hand_in("d/yewdi_4021_901_quirks", "shallow-pit");
    hand_in("quirks", "shallow-pit");
    hand_in("d/liwen_4023_903_quirks", "plain");
    hand_in("d/team4_4024_904_quirks", "plain");
    hand_in("d/helm_4025_907_quirks", "plain");
    hand_in("d/anon_Xk3Qa_905_quirks", "plain");
    expect(0,
           "bsdtar -a -cf d/ashcy_LATE_4022_902_work-1.zip quirks && bsdtar -a -cf all.zip -C d .");
    const char *said = expect(1, MARK "all.zip --column wumpus")->err;
    assert_contains(said, "wli (Wen Li) is left out of upload.csv, since the gradebook has 'EX'");
    assert_contains(said, "team4_4024 is given to nobody, since it seems to be a group's");
    assert_contains(said, "helm_4025 is given to nobody");
    assert_contains(said, "anon_Xk3Qa is given to nobody, since it is anonymous");
    assert_string_equal(upload(), "Student,ID,SIS User ID,SIS Login ID,Section,Wumpus (7712)\n"
                                  "Di Yew,4021,S1,dyew,Mon,7.5\nCy Ash,4022,S2,cash,Mon,7.5\n");
    assert_contains(expect(0, "cat m/marks.csv")->out,
                    "folder,score,max_score,review,pit,resign,student,name,section,late,override\n"
                    "dyew/,1,2,,failed,passed,dyew,Di Yew,Mon,,\ncash/,1,2,,failed,passed,cash,Cy "
                    "Ash,Mon,yes,\n"
                    "wli/,2,2,,passed,passed,wli,Wen Li,Fri,,\naoak/,,2,,,,aoak,Al Oak,Fri,,\n");
    assert_string_equal(
        feedback_names(),
        "yewdi_4021_901_feedback.txt\nashcy_4022_902_feedback.zip\nliwen_4023_903_feedback.txt\n");
    assert_contains(expect(0, "bsdtar -xOf m/feedback.zip 'yew*'")->out,
                    "--- pit: caves.dat\n20\n");
    assert_contains(
        expect(0, "bsdtar -xOf m/feedback.zip 'ash*' | bsdtar -xOf - replay.zip | bsdtar -tf -")
            ->out,
        "replay/pit/replay.sh");

    expect(0, MARK "m/_unmatched/team4-4024 --student aoak --student 'Elm, Bo'");
    hand_in("d/team4_4024_906_quirks", "no-resign");
    expect(1, "rm d/team4_4024_904_quirks d/helm* && " MARK "d");
    assert_contains(upload(), "aoak,Fri,7.5\nBo Elm,4025,S5,belm,Fri,7.5\n");
    assert_contains(expect(0, "bsdtar -xOf m/feedback.zip 'team4*'")->out, "feedback for team4\n");
}

TEST(moodle_in_german_with_a_group)
{
    start_afresh();
    write_text("r.csv",
               "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Zuletzt "
               "geändert (Abgabe),"
               "Zuletzt geändert (Bewertung),Feedback als Kommentar\n"
               "Teilnehmer/in501,Di Yew,d@x.de,Ja,,,\"10,00\",-,-,gut\n"
               "Teilnehmer/in502,Cy Ash,c@x.de,Ja,Team 4,,\"10,00\",-,-,\n"
               "Teilnehmer/in503,Wen Li,w@x.de,Ja,Team 4,,\"10,00\",-,-,\n"
               "Teilnehmer/in37,Al Oak,a@x.de,Ja,,,\"10,00\",-,-,\n");
    hand_in("d/Di Yew_501_assignsubmission_file_/src/quirks", "shallow-pit");
    hand_in("d/Team 4_37_assignsubmission_file_quirks", "plain");
    expect(1, MARK "d/*");
    assert_string_equal(
        upload(), "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Zuletzt geändert (Bewertung)\n"
                  "Teilnehmer/in501,Di Yew,d@x.de,5,-\nTeilnehmer/in502,Cy Ash,c@x.de,10,-\n"
                  "Teilnehmer/in503,Wen Li,w@x.de,10,-\n");
    hand_in("mailed/quirks", "plain");
    expect(0, MARK "mailed --student a@x.de");
    assert_string_equal(feedback_names(), "Di Yew_501_assignsubmission_file_/feedback.txt\n"
                                          "Di Yew_501_assignsubmission_file_/replay.zip\n"
                                          "Team 4_37_assignsubmission_file_/feedback.txt\n"
                                          "Al Oak_37_assignsubmission_file_/feedback.txt\n");
}

TEST(moodle_blind_or_with_its_gradebook)
{
    start_afresh();
    write_text("r.csv", "Identifier,Status,Grade,Maximum grade,Last modified (grade)\n"
                        "Participant 501,Submitted - 2 hours late,,100.00,-\nParticipant 502,No "
                        "submission,,100.00,-\n");
    hand_in("d/Participant_501_assignsubmission_file/quirks", "plain");
    expect(0, MARK "d");
    assert_string_equal(upload(),
                        "Identifier,Grade,Last modified (grade)\nParticipant 501,100,-\n");
    assert_string_equal(columns_of("m/marks.csv", "10"), "yes\n\n");
    start_afresh();
    write_text("r.csv", "First name,Last name,Email address,Assignment: Wumpus (Real),Course total "
                        "(Real)\nDi,Yew,d@x.edu,-,7\n");
    hand_in("d/Di Yew_501_assignsubmission_file/quirks", "plain");
    assert_contains(expect(2, MARK "d --column Wumpus")->err, "--out-of");
    expect(0, "test ! -e m && " MARK "d --column Wumpus --out-of 12,5");
    assert_string_equal(
        upload(),
        "First name,Last name,Email address,Assignment: Wumpus (Real)\nDi,Yew,d@x.edu,12.5\n");
}

TEST(blackboard)
{
    start_afresh();
    write_text("r.csv",
               "Last Name,First Name,Username,Last Access,Wumpus [Total Pts: 50 Score] |409578\n"
               "Smith,Jo,j_smith,today,Needs Grading\nSmith,Al,smith,today,\n");
    hand_in("d/Lab_3_j_smith_attempt_2026-03-02-14-05-59.txt", "Name: Jo Smith (j_smith)\r");
    hand_in("d/Lab_3_j_smith_attempt_2026-03-02-14-05-59_quirks", "plain");
    hand_in("d/Lab_3_j_smith_attempt_2026-02-28-23-00-00_quirks", "no-resign");
    expect(0, MARK "d --column Wumpus");
    assert_string_equal(upload(), "Last Name,First Name,Username,Wumpus [Total Pts: 50 Score] "
                                  "|409578\nSmith,Jo,j_smith,50\n");
    assert_string_equal(feedback_names(), "j-smith/feedback.txt\n");
    assert_contains(expect(1, "rm -r m d/*.txt && " MARK "d")->err, "fits more than one student");
}

TEST(brightspace)
{
    start_afresh();
    write_text(
        "r.csv",
        "OrgDefinedId,Username,Last Name,First Name,Wumpus Points Grade <Numeric "
        "MaxPoints:20>,End-of-Line Indicator\n"
        "#01,#dyew,Yew,Di,,#\n#02,#wli,Li,Wen,,#\n#03,#wli2,Li,Wen,,#\n#04,#cash,Ash,Cy,,#\n");
    hand_in("d/index.html", "");
    hand_in("d/11-900 - Di Yew - Mar 2, 2026 610 PM/quirks", "plain");
    hand_in("d/11-900 - Di Yew - Mar 2, 2026 1110 AM/quirks", "no-resign");
    hand_in("d/12-900 - Wen Li - Mar 2, 2026 610 PM/quirks", "plain");
    hand_in("d/14-900 - Cy Ash - Mar 2, 2026 610 PM/quirks", "plain");
    hand_in("d/15-900 - Cy Ash - Mar 2, 2026 610 PM/quirks", "plain");
    const char *said = expect(1, MARK "d --column Wumpus")->err;
    assert_contains(said, "Wen Li is given to nobody, since it fits more than one student");
    assert_int_equal(count_occurrences(said, "whom other work fits too"), 2);
    assert_string_equal(upload(), "OrgDefinedId,Username,Wumpus Points Grade <Numeric "
                                  "MaxPoints:20>,End-of-Line Indicator\n#01,#dyew,20,#\n");
    assert_string_equal(feedback_names(), "11-900 - Di Yew/feedback.txt\n");
}

TEST(times_are_read_loosely_but_never_guessed)
{
    static const char *const same[] = {"Mar 2, 2026 6:10 PM", "March 2, 2026 610 pm",
                                       "2 März 2026 18_10", "2026-03-02 1810",
                                       "2 mars 2026 18 h 10"};
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_int_equal(read_loose_time(same[i]), 202603021810);
    assert_int_equal(read_loose_time("Dec 31, 2026 1205 AM"), 202612310005);
    assert_int_equal(read_loose_time("02-03-2026 1810"), 0);
}

TEST(no_student_passes_for_another_by_a_files_name)
{
    start_afresh();
    write_text("r.csv",
               "Student,ID,SIS Login ID,Section\nDi Yew,4021,dyew,Mon\nCy Ash,4022,cash,Mon\n");
    hand_in("d/ashcy_4022_902_quirks", "plain");
    hand_in("d/yewdi_4021_901_cash_attempt_2026-03-02-14-05-59_quirks", "no-resign");
    hand_in("ashcy_4022_999_quirks", "no-resign");
    expect(0, "bsdtar -a -cf d/yewdi_4021_903_more.zip ashcy_4022_999_quirks");
    expect(0, MARK "d/*");
    assert_string_equal(expect(0, "ls m/cash/source")->out, "quirks\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canvas),
        cmocka_unit_test(moodle_in_german_with_a_group),
        cmocka_unit_test(moodle_blind_or_with_its_gradebook),
        cmocka_unit_test(blackboard),
        cmocka_unit_test(brightspace),
        cmocka_unit_test(times_are_read_loosely_but_never_guessed),
        cmocka_unit_test(no_student_passes_for_another_by_a_files_name),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
