/* cavemark's options and results, and programs that behave badly. */
#include "support/support.h"

#include <unistd.h>

#include "marking/submissions.h"

#define MARK "cavemark --run \"NAP=$NAP student\" "

/* The children that a program leaves all sleep for this long, by which they can be found. */
static void assert_nothing_is_left(void)
{
    assert_string_equal(expect(0, "ls -A tmp")->out, "");
    if (FINDS_DESCENDANTS)
        expect(1, "ps -A -o args | grep -x \"sleep $NAP\"");
}

static int set_up(void **state)
{
    char nap[16], tmp[4200];
    const int failed = build_student(state);
    snprintf(nap, sizeof nap, "300.%d", (int)getpid());
    snprintf(tmp, sizeof tmp, "%s/work/tmp", getenv("SCRATCH"));
    return failed || expect(0, "mkdir tmp")->status || setenv("NAP", nap, 1) ||
           setenv("TMPDIR", tmp, 1);
}

TEST(a_submission_is_built_in_a_copy_and_never_changed)
{
    expect(
        0,
        "mkdir -p a/al a/bo && cp \"$SOURCE/tests/marking/programs/student.c\" a/al && echo mine "
        ">mine && "
        "ln -s ../../mine a/al/caves.dat && echo old >a/al/old && ln -s \"$PWD/a/al/old\" a/al/log "
        "&& ln -s gone a/al/dead && "
        "mkfifo a/al/pipe && echo 'int main(void) { oops }' >a/bo/bad.c && chmod a-w a/al && ls "
        "-lR a >before");
    const char *out = expect(1, "cavemark --build '${CC:-cc} *.c && echo new >log' --run ./a.out "
                                "--only start,pit a/*/")
                          ->out;
    assert_contains(
        out, "a/al/: 2 of 2\na/bo/: 0 of 2; for a person to look at: it does not build (bad.c:1:");
    assert_contains(out, "oops");
    assert_contains(out, "skipped, because 'start' failed: pit\n");
    assert_string_equal(expect(0, "ls -lR a | cmp - before && chmod u+w a/al && cat mine")->out,
                        "mine\n");
    assert_nothing_is_left();
}

TEST(a_failure_teaches_and_can_be_played_again)
{
    submit("b", "shallow-pit");
    submit("b", "plain");
    const char *out = expect(1, MARK "--only pit,move --keep kept b/*")->out;
    assert_contains(out, "  pit: failed\n    A hunter who enters a chamber with a pit falls in and "
                         "dies.\n    Expected: the game ends");
    assert_contains(out, "Seen: it went on to another turn.\n    The last turns:\n    > m ");
    assert_contains(out, "    | Down you go. Game over.\n");
    assert_string_equal(expect(0, "ls kept/*; ls kept/*/pit | grep -v chance.so")->out,
                        "pit\ncaves.dat\ncommands.txt\nreplay.sh\ntranscript.txt\n");
    assert_contains(expect(0, "cd kept/*/pit && cavecheck --strict && wumpus <commands.txt")->out,
                    "You fall into a pit.");
    expect(0, "echo >b/shallow-pit/quirks && " MARK
              "--only pit --keep kept b/* && test ! -e kept/shallow-pit/pit");
}

TEST(weights_are_read_as_people_save_them)
{
    static const char *const files[] = {
        "pit 2.5\nbad-command 1\nmove 0\n",
        ("\xef\xbb\xbfLab "
         "marks\r\n\r\nTest;Points\r\nPIT;2,5\r\n;\r\n\"bad-command\";\"1\"\r\nmove;0\r\n"),
        "pit 2.5, bad-command 1 and move 0\n",
        "pit,2.5,move,0\nbad-command=1;pit=2.5\n",
        "# ours\npit,\"2,5\",deadly\nbad-command: 1 # why not\nmove\t0.0\n",
    };
    submit("c", "quits-on-nonsense");
    for (int i = 0; i < COUNT_OF(files); i++) {
        write_text("weights", files[i]);
        assert_contains(
            expect(1, MARK "--weights weights --only 'pit, move' --only bad-command c/*")->out,
            ": 2.5 of 3.5\n");
    }
    expect(
        0,
        "cavemark --list --weights weights >list && cavemark --list --weights list | cmp - list");
    assert_contains(expect(0, MARK "--only pit,bad-command c/*")->out,
                    ": 1 of 1\n  bad-command: failed\n    Advisory: ");
    static const char *const faults[][2] = {
        {"pits 2\n", "weights:1: no test is called 'pits'"},
        {"warning words 2\npit 1\n", "no test is called 'warning'"},
        {"pit 3, wins 5\n", "no test is called 'wins'"},
        {"pit 3, win -5\n", "'win' needs a number"},
        {"pit -1\n", "needs a number"},
        {"pit,2,5\n", "needs a number"},
        {"pit 2x\n", "needs a number"},
        {"pit 1\npit 2\n", "weights:2: 'pit' has other points"},
        {"Weights\n", "no line has"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        write_text("weights", faults[i][0]);
        assert_contains(expect(2, "cavemark --list --weights weights")->err, faults[i][1]);
    }
}

TEST(each_form_of_result_holds_only_text)
{
    submit("d", "scribbles");
    expect(0, "cd d && mkdir '=A1, Zo\u00eb'");
    const char *json =
        expect(2, "cd d && " MARK "--only start,pit --json -o ../marks.csv =* scribbles absent")
            ->out;
    assert_contains(
        json, "\"score\": 2, \"max_score\": 2, \"review\": false, \"tests\": [{\"name\": "
              "\"start\", \"status\": \"passed\", \"score\": 1, \"max_score\": 1, \"message\": ");
    assert_contains(json, "\\n| =1+1 \\\\xff\\\\xc2\\\\x9b<b>\"}");
    assert_contains(json,
                    "\n{\"folder\": \"absent\", \"score\": null, \"max_score\": 2, "
                    "\"review\": true, \"tests\": [], \"cause\": \"No such file or directory\"}\n");
    assert_string_equal(
        expect(0, "cat marks.csv")->out,
        "\xef\xbb\xbf"
        "folder,score,max_score,review,start,pit\n\"'=A1, Zo\u00eb\",2,2,,passed,passed\n"
        "scribbles,0,2,\"it does not start: it exited with status 0, and last said '=1+1 "
        "\\xff\\xc2\\x9b<b>'\",failed,skipped\nabsent,,2,not marked: No such file or "
        "directory,,\n");
    const char *text = expect(1, MARK "--gradescope results.json d/scribbles")->out;
    assert_contains(text, "0 of 47; for a person to look at: it does not start");
    assert_contains(text, "\n  51 tests were skipped, because 'start' failed\n");
    assert_lacks(text, "\033");
    const char *results = expect(0, "cat results.json")->out;
    assert_contains(results, "{\"score\": 0, ");
    assert_contains(results, "Not tried, because 'start' failed\", \"output_format\": \"text\"}");
    assert_lacks(results, "\"skipped\"");
}

TEST(a_program_that_misbehaves_costs_only_its_own_marks)
{
    static const char *const cases[][2] = {
        {"crashes", "it crashed"},
        {"floods", "over 256 KiB"},
        {"sleeps", "asleep after 2 s"},
        {"dozes", "dozes: 0 of 2"},
        {"oversleeps", "oversleeps: 0 of 2"},
        {"daemon", "daemon: 2 of 2"},
        {"hangs-on-ride", "hangs-on-ride: 1 of 2"},
        {"hoards", "over 150 MiB"},
        {"forks", "forks: 0 of 2"},
    };
    const int count = COUNT_OF(cases) - (FINDS_DESCENDANTS ? 0 : 2);
    for (int i = 0; i < count; i++)
        submit("e", cases[i][0]);
    const char *out =
        expect(1, MARK "-j 8 --timeout 2 --memory 150 --only move,bats-carry e/*")->out;
    for (int i = 0; i < count; i++)
        assert_contains(out, cases[i][1]);
    if (FINDS_DESCENDANTS)
        assert_contains(expect(1, MARK "--only start e/forks")->out, "over 200 processes");
    assert_contains(expect(1, MARK "--build yes e/daemon")->out, "over 8192 KiB");
    assert_nothing_is_left();
}

TEST(the_review_names_the_particular_reason)
{
    submit("r", "no-smell");
    submit("r", "capital-file");
    expect(0,
           "mkdir r/borrows && cp \"$SOURCE/tests/marking/programs/student.c\" r/capital-file && "
           "echo 'wumpus' >r/borrows/go && for f in r/[cn]*; do echo student >$f/go; done");
    expect(1, "cavemark --run 'sh go' -o r.csv r/*");
    const char *marks = expect(0, "cat r.csv")->out;
    assert_contains(marks, "r/borrows,47,47,\"it starts the toolkit's own game, wumpus\",");
    assert_contains(marks, "r/capital-file,46,47,\"it opens 'Caves.dat', and the file is called "
                           "caves.dat\",failed,passed");
    assert_contains(marks, "tests were skipped, mainly because 'smell' failed: no such warning");
    assert_contains(expect(0, "cavemark --json --only start --run 'sh go' r/borrows")->out,
                    "\"review\": true");
}

TEST(a_failure_of_the_marker_is_no_mark)
{
    submit("f", "kills-marker daemon");
    const struct outcome *outcome = expect(2, "cavemark --no-sandbox --run 'exec student' --only "
                                              "pit -o f.csv --gradescope none.json f/*");
    assert_string_equal(outcome->out, "f/kills-marker daemon: not marked\n");
    assert_contains(outcome->err, "there is no mark");
    assert_contains(expect(2, "TMPDIR=absent " MARK "f/*")->err, "TMPDIR");
    assert_string_equal(
        expect(0, "test ! -e none.json && sed 1d f.csv")->out,
        "f/kills-marker daemon,,1,not marked: one of the marker's own processes failed,\n");
    assert_nothing_is_left();
}

TEST(an_interruption_keeps_the_finished_rows)
{
    submit("g", "sleeps daemon");
    submit("g", "timed");
    submit("g", "daemon");
    expect(128 + 15,
           MARK "-j 2 --timeout 100 --only pit -o some.csv g/daemon g/sleeps* g/timed >said & "
                "until [ -s said ]; do sleep 0.1; done; kill $!; wait $!");
    assert_contains(expect(0, "cat some.csv")->out, "pit\ng/daemon,1,1,,passed\n");
    assert_lacks(expect(0, "cat some.csv said")->out, "sleeps");
    assert_nothing_is_left();
}

TEST(what_cannot_work_is_refused_before_any_marking)
{
    static const char *const cases[][2] = {
        {"--run ''", "--run must"},
        {"-r classic", "is no assignment"},
        {"--only pits", "'pits'"},
        {"-j 0", "1 or more"},
        {"--gradescope r.json a b", "one submission"},
        {"--json -o -", "only one"},
        {"-o absent/marks.csv", "No such file"},
        {"-o .", "Is a directory"},
        {"-o points", "not cavemark's marks"},
        {"-o r --gradescope ./r", "a file each"},
        {"--allow-read absent", "No such file"},
        {"--allow-read .", "would open"},
        {"-o cave.dat", "holds a cave"},
        {"--weights points -o points", "this run reads"},
        {"--keep points/kept", "Not a directory"},
    };
    expect(0, "cavegen -q -o cave.dat && echo pit 1 >points");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome *outcome = expect(2, MARK "%s", cases[i][0]);
        assert_contains(outcome->err, cases[i][1]);
        assert_string_equal(outcome->out, "");
    }
}

/* A test picked alone must bring with it all that it asks about. */
TEST(any_test_can_be_marked_alone)
{
    submit("h", "plain");
    expect(0, "for t in $(cavemark --list | cut -d' ' -f1); do " MARK
              "--only $t h/plain; done >alone");
    expect(1, "grep -v '^h/plain: \\(.\\) of \\1$' alone");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_submission_is_built_in_a_copy_and_never_changed),
        cmocka_unit_test(a_failure_teaches_and_can_be_played_again),
        cmocka_unit_test(weights_are_read_as_people_save_them),
        cmocka_unit_test(each_form_of_result_holds_only_text),
        cmocka_unit_test(a_program_that_misbehaves_costs_only_its_own_marks),
        cmocka_unit_test(the_review_names_the_particular_reason),
        cmocka_unit_test(a_failure_of_the_marker_is_no_mark),
        cmocka_unit_test(an_interruption_keeps_the_finished_rows),
        cmocka_unit_test(what_cannot_work_is_refused_before_any_marking),
        cmocka_unit_test(any_test_can_be_marked_alone),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch_folder);
}
