/* Marking again loses no mark and no file, and a fault of the set-up is no mark. */
#include "support/support.h"

#include "marking/submissions.h"

#define MARK "cavemark --run student --only pit,resign "
#define HEADER "folder,score,max_score,review,pit,resign"

/* Of the folders in in/, a is right, b fails `pit`, and c fails `resign`. */
static void mark_afresh(void)
{
    expect(1, "rm -rf in kept m.csv && mkdir in in/a in/b in/c && echo plain >in/a/quirks && echo "
              "shallow-pit >in/b/quirks && echo no-resign >in/c/quirks && " MARK "-o m.csv in/*/");
}

static const char *marks(void)
{
    return expect(0, "cat m.csv")->out;
}

TEST(a_folder_has_one_row_however_it_is_typed)
{
    static const char *const lines[] = {
        MARK "-o m.csv in/b", MARK "-o m.csv ./in//b/ in/b/.", MARK "-o m.csv \"$PWD/in/b\"",
        "cd in && " MARK "-o ../m.csv b", "cd in/b && " MARK "-o ../../m.csv"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        mark_afresh();
        expect(0, "echo plain >in/b/quirks && %s", lines[i]);
        assert_string_equal(
            marks(), HEADER
            "\nin/a/,2,2,,passed,passed\nin/b/,2,2,,passed,passed\nin/c/,1,2,,passed,failed\n");
    }
    expect(0, "ln -s a in/pair && " MARK "-o m.csv in/pair && grep -c ,2,2, m.csv | grep -x 3");
    expect(0, "for s in a b; do (cd in/$s && " MARK
              "-o ../../dots.csv); done; grep -c ,2,2, dots.csv | grep -x 2");
}

TEST(only_updates_just_its_tests)
{
    mark_afresh();
    expect(0, "mkdir in/d && cavemark --run student --only move -o m.csv in/b in/d");
    assert_string_equal(
        marks(), HEADER
        ",move\nin/a/,2,2,some tests not marked,passed,passed,\nin/b/,2,3,,failed,passed,passed\n"
        "in/c/,1,2,some tests not marked,passed,failed,\nin/d,1,1,some tests not "
        "marked,,,passed\n");
}

TEST(new_weights_score_the_kept_rows_again_and_the_same_ones_do_not)
{
    mark_afresh();
    write_text("weights", "pit 1.5\nresign 0.5\n");
    const char *said = expect(0, MARK "--weights weights -o m.csv in/a")->err;
    assert_contains(said, "in/b/ had 1, and now has 0.5 of 2");
    assert_contains(said, "2 kept rows were scored again");
    assert_contains(marks(), "\nin/c/,1.5,2,,passed,failed,pit=1.5 resign=0.5\n");
    expect(0, "sed 's/^in.c.,1.5/in\\/c\\/,1.75/' m.csv >typed && mv typed m.csv");
    assert_string_equal(expect(0, MARK "--weights weights -o m.csv in/a")->err, "");
    assert_contains(marks(), "\nin/c/,1.75,2,");
    assert_contains(expect(1, MARK "-o m.csv in/b")->out, "in/b: 0.5 of 2\n");
    assert_contains(marks(), "\nin/c/,1.75,2,");
    assert_contains(
        expect(0, "cavemark --list >usual && " MARK "--weights usual -o m.csv in/a")->err,
        "with the usual weights");
    assert_contains(marks(), "\nin/c/,1,2,,passed,failed,\n");
}

TEST(what_a_teacher_added_in_a_spreadsheet_stays)
{
    mark_afresh();
    write_text(
        "m.csv",
        "\xef\xbb\xbfsep=;\r\nLab 3;;\r\nScore;folder;score;max_score;review;pit;resign;Late\r\n"
        "A;in/a/;0;2;;failed;failed;-1\r\n;;;;;;;\r\n"
        "\"see\nme\";in/b/;1,5;2;ok;failed;passed;=C4\r\nMean;;1;;;;;\r\n");
    expect(0, MARK "-o m.csv in/a");
    assert_string_equal(marks(),
                        "Lab 3,,,,,,,\nScore,folder,score,max_score,review,pit,resign,Late\n"
                        "A,in/a/,2,2,,passed,passed,-1\n\"see\nme\",in/b/"
                        ",1.5,2,ok,failed,passed,=C4\nMean,,1,,,,,\n");
    static const char *const damaged[][2] = {{HEADER "\nZo\xeb,1,2\n", "not UTF-8"},
                                             {HEADER "\n\"a,1,2\nb,2,2\n", "not closed"}};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        write_text("m.csv", damaged[i][0]);
        assert_contains(expect(2, MARK "-o m.csv in/a")->err, damaged[i][1]);
        assert_string_equal(marks(), damaged[i][0]);
    }
}

TEST(a_closed_pipe_or_a_run_alongside_cuts_no_row)
{
    mark_afresh();
    expect(0, "cp m.csv whole.csv && " MARK "-j 1 -o m.csv in/*/ | true; cmp m.csv whole.csv");
    expect(0, "rm m.csv; for s in in/*/; do " MARK
              "-o m.csv $s & done; wait; sort m.csv | cmp - whole.csv");
}

TEST(a_fault_of_the_set_up_keeps_the_earlier_score)
{
    static const char *const cases[][2] = {
        {"--build 'gcc-99 *.c'", "gcc-99 is not installed"},
        {"--build 'nocc *.c | cat' --run ./a.out", "nocc is not installed"},
        {"--build 'nocc *.c 2>/dev/null'", "nocc fails with status 127"},
        {"--build 'sh own.sh'", "javac-99 is not installed"},
        {"--run ./own.py", "/usr/bin/python9 is not installed"},
        {"--run 'env nothing student'", "nothing is not installed"},
        {"--run 'jail ./a.out'",
         "jail fails with status 1, and does the same in an empty folder: no room"},
        {"--build 'pypy game.py'", "pypy cannot start: no room"},
        {"--build 'cat full; false'", "the disk is full"},
        {"--build \"cat $PWD/course.h\"", "open it with --allow-read"},
        {"--build 'cc -std=c77 ok.c'", "option -std=c77"},
        {"--build 'cc -Wnone-such -Werror ok.c'", "option -Wnone-such"},
        {"--build 'cc ok.c -lcourse'", "option -lcourse"},
        {"--build '$MY_CC *.c'", "withholds $MY_CC"},
    };
    mark_afresh();
    expect(0, "printf '#!/bin/sh\\necho no room; exit 1\\n' >../bin/jail && cp ../bin/jail "
              "../bin/pypy && "
              "touch course.h && cd in/b && echo 'int main(void) {}' >ok.c && echo javac-99 "
              ">own.sh && echo '#!/usr/bin/python9' "
              ">own.py && "
              "echo 'ld: No space left on device' >full && chmod +x own.py \"$SCRATCH\"/bin/*");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(
            expect(2, "LIBRARY_PATH= MY_CC=cc " MARK "%s -o m.csv in/b", cases[i][0])->err,
            cases[i][1]);
        const char *row = expect(0, "grep '^in/b/,1,2,.*not marked: .*,failed,passed$' m.csv")->out;
        assert_contains(row, cases[i][1]);
        assert_int_equal(count_occurrences(row, "not marked"), 1);
    }
    expect(2, "mkdir in/d && cp in/b/own.sh in/d && " MARK
              "--build 'test ! -e own.sh || sh own.sh' -o m.csv in/a in/d");
    assert_contains(marks(), "\nin/a/,2,2,,passed,passed\n");
    assert_contains(marks(), "\nin/d,,2,\"not marked: javac-99 ");
    expect(1, MARK "-o m.csv in/b");
    assert_contains(marks(), "\nin/b/,1,2,,failed,passed\n");
}

TEST(a_students_own_fault_is_a_mark)
{
    static const char *const options[] = {"--run ./a.out",          "--run 'env ./a.out'",
                                          "--run 'sh game.sh'",     "--run 'sh windows.sh'",
                                          "--build 'cc *.c'",       "--build make",
                                          "--build false",          "--build 'cd src && cc *.c'",
                                          "--build 'sh option.sh'", "--build 'sh clean.sh'"};
    expect(0, "mkdir none && cd none && echo 'cls; pause' >windows.sh && echo 'cc -std=c77 a.c' "
              ">option.sh && echo 'rm wumpus9 || wumpus9' >clean.sh");
    for (int i = 0; i < COUNT_OF(options); i++)
        assert_contains(expect(1, MARK "%s none", options[i])->out,
                        "none: 0 of 2; for a person to look at: it does not ");
}

TEST(keep_touches_only_what_it_wrote)
{
    static const char *const files[] = {"caves.dat", "commands.txt", "transcript.txt"};
    mark_afresh();
    assert_contains(expect(2, MARK "--keep in in/*/")->err, "would write into the submission");
    assert_contains(expect(2, MARK "--keep in/a/out in/*/")->err,
                    "would write into the submission");
    assert_string_equal(expect(0, "ls in/a in/b | xargs")->out, "in/a: quirks in/b: quirks\n");
    for (int i = 0; i < COUNT_OF(files); i++) {
        expect(1, "rm -rf kept; echo shallow-pit >in/b/quirks; " MARK "--keep kept in/b; " MARK
                  "--keep kept in/b");
        expect(0, "echo 'a note' >>kept/b/pit/%s && rm -rf before && cp -R kept before", files[i]);
        assert_contains(expect(2, MARK "--keep kept in/b")->out, "in/b: 1 of 2\n");
        expect(0, "echo plain >in/b/quirks && " MARK "--keep kept in/b && diff -r before kept");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_has_one_row_however_it_is_typed),
        cmocka_unit_test(only_updates_just_its_tests),
        cmocka_unit_test(new_weights_score_the_kept_rows_again_and_the_same_ones_do_not),
        cmocka_unit_test(what_a_teacher_added_in_a_spreadsheet_stays),
        cmocka_unit_test(a_closed_pipe_or_a_run_alongside_cuts_no_row),
        cmocka_unit_test(a_fault_of_the_set_up_keeps_the_earlier_score),
        cmocka_unit_test(a_students_own_fault_is_a_mark),
        cmocka_unit_test(keep_touches_only_what_it_wrote),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
