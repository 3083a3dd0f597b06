/* No program destroys a user's file, and one that is replaced stays its owner's. */
#include "support/support.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/files/output.h"

#define ROWS "0 hunter 1 2 3 A\\n1 empty 0 2 3 B\\n2 empty 0 1 3 C\\n3 wumpus 0 1 2 D\\n"
#define BARE_ROWS "0 1 2 3\\n1 0 2 3\\n2 0 1 3\\n3 0 1 2\\n"

enum { NOBODY = 65534 };

static void expect_kept(const char *path, const char *line, const char *cause)
{
    expect(0, "cp %s kept", path);
    assert_contains(expect(2, "%s", line)->err, cause);
    expect(0, "cmp %s kept", path);
}

TEST(a_record_replaces_no_cave_even_one_that_cannot_be_read)
{
    static const char *const makers[] = {
        "printf '4\\n0 hunter 1 2 3 Caf\\351\\n'",
        "printf 'Caf\\351\\n" BARE_ROWS "'",
        "printf '\\377\\376'; printf '4\\r\\n" ROWS "' | iconv -f UTF-8 -t UTF-16LE",
        "printf '\\376\\377'; printf '" BARE_ROWS "' | iconv -f UTF-8 -t UTF-16BE",
        "printf '4000000\\n" ROWS "'",
        "printf '#%05000d\\n" ROWS "' 0",
        "printf '0 1 2 Hall\\n1 0 Well\\n'",
        "printf '4\\n" ROWS "' | tr '\\n' ' '",
        "printf '" ROWS "' | cut -d' ' -f2- | tr ' ' '|'",
        "printf '0 1 2 3\\nA\\n\\n1 0 2 3\\nB\\n2 0 1 3\\nC\\n3 0 1 2\\nD\\nnotes\\n'",
        "printf '2 7 5 1\\n'",
        "printf '" BARE_ROWS "'; yes notes | head -n 30",
    };
    for (int i = 0; i < COUNT_OF(makers); i++) {
        expect(0, "(%s) >draft", makers[i]);
        expect_kept("draft", "echo r | wumpus --new --record draft", "draft, which holds a cave");
    }
}

TEST(no_output_replaces_an_input)
{
    expect(0, "seq 30 | sed 's/^/Room /' >names && ln names linked && cavegen -s 1 --count 2 -o c");
    expect_kept("names", "cavegen --names names -o names", "names, which this run reads");
    expect_kept("names", "cavegen --names - -o linked <names", "this run reads");
    expect_kept("c/manifest.csv", "cavegen --roster c/manifest.csv -o c --force", "this run reads");
    expect(0, "cp names c/2/caves.dat && cp c/1/caves.dat first");
    expect_kept("c/2/caves.dat", "cavegen -s 2 --count 2 --names c/2/caves.dat -o c --force",
                "this run reads");
    assert_string_equal(expect(0, "cmp c/1/caves.dat first && ls c")->out,
                        "1\n2\nmanifest.csv\nrecipe.txt\n");
}

TEST(a_cave_may_be_rewritten_as_a_cave)
{
    expect(0, "printf '" ROWS "' >own && cavecheck --fix own -o own && cavecheck --strict own");
    expect(0, "cavegen -s 1 -d any --map own -o own && cavecheck own");
}

TEST(temporary_files_go_where_tmpdir_says)
{
    assert_contains(expect(2, "TMPDIR=absent cavegen --count 2 -o set")->err,
                    "temporary file in absent");
    assert_string_equal(
        expect(0, "mkdir tmp && TMPDIR=tmp cavegen --count 2 -o set && ls -A tmp")->out, "");
}

TEST(root_keeps_a_files_owner_and_group)
{
    if (geteuid() != 0)
        skip();
    expect(
        0,
        "cavegen -n 4 -p 0 -b 0 -d any -o theirs && chown 1234:5678 theirs && cavegen -o theirs");
    struct stat file;
    require(stat("theirs", &file) == 0);
    assert_true(file.st_uid == 1234 && file.st_gid == 5678 && file.st_size > 300);
}

static void write_string(FILE *out, const void *text)
{
    fputs(text, out);
}

/* In a child, since no permission stops root. Returns its exit status. */
static int write_as_a_user(const char *path, const char *text, rlim_t most_bytes)
{
    static const struct program program = {.name = "test"};
    const pid_t child = fork();
    if (child == 0) {
        cli_start(&program);
        if ((geteuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) ||
            setenv("TMPDIR", "open", 1) != 0 || !freopen("/dev/null", "w", stderr) ||
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, most_bytes}) != 0)
            _exit(99);
        _exit(replace_file(path, write_string, text) ? EXIT_DONE : EXIT_TROUBLE);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(a_file_that_may_be_written_but_not_replaced_is_written_in_place)
{
    expect(0, "chmod 755 . && mkdir open shut && echo old >shut/f && echo old >open/f && chmod 666 "
              "*/f && chmod 777 open && chmod 555 shut");
    assert_int_equal(write_as_a_user("shut/f", "much longer", 8), EXIT_TROUBLE);
    assert_string_equal(expect(0, "cat shut/f")->out, "old\n");
    assert_int_equal(write_as_a_user("shut/f", "much longer", 100), EXIT_DONE);
    assert_string_equal(expect(0, "cat shut/f")->out, "much longer");
    assert_int_equal(write_as_a_user("shut/f", "ab", 100), EXIT_DONE);
    assert_int_equal(write_as_a_user("shut/new", "ab", 100), EXIT_TROUBLE);
    assert_int_equal(write_as_a_user("open/f", "cd", 100), EXIT_DONE);
    assert_string_equal(expect(0, "chmod 755 shut; cat shut/f open/f; ls -A open")->out, "abcdf\n");
    struct stat file;
    assert_true(stat("open/f", &file) == 0 && file.st_uid == geteuid());
}

TEST(a_manifest_and_a_saved_game_are_not_taken_for_caves)
{
    write_text("roster", "1 1001 Ann\n2 1002 Bo\n3 1003 Cy\n4 Hunter 1 2 3\n");
    expect(0, "cavegen -s 1 --roster roster -o again && cavegen -s 1 --roster roster -o again");
    expect(0, "echo m 1 | wumpus -s 1 --new --record saved && wumpus --new --record saved");
}

TEST(an_output_replaces_no_file_of_another_kind)
{
    static const char *const files[] = {
        "Student,ID,Lab\nDi,4,9\n",
        "1,2,3,4\n2,3,3,1\n3,2,4,4\n4,1,1,2\n", /* marks that are all chambers' numbers */
        "4,Hunter,1,2,3\n5,Lee,3,3,3\n6,Ash,2,2,2\n",
        "# wumpus notes\nA row reads\n0 hunter 1 2 3 Hall\nand so on.\n",
        "{\"score\": 3}\n",
    };
    static const char *const writers[] = {
        "cavegen -o",
        "cavecheck --fix \"$CAVES/teaching.dat\" -o",
        "cavecheck --write-as json \"$CAVES/teaching.dat\" -o",
        "cavecheck --write-as edges \"$CAVES/teaching.dat\" -o",
        "wumpus --new --record",
        "cavemark --run wumpus -o",
        "cavemark --run wumpus --gradescope",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        for (int j = 0; j < COUNT_OF(writers); j++) {
            char line[100];
            write_text("mine.csv", files[i]);
            snprintf(line, sizeof line, "%s mine.csv", writers[j]);
            expect_kept("mine.csv", line, "will not overwrite mine.csv, which ");
        }
    expect(0, ": >empty && cavegen -o empty && cavecheck empty");
    expect(0, "printf '" BARE_ROWS "' >bare && cavegen -o bare && cavecheck bare");
    expect(0, "for i in 1 2; do cavecheck --write-as json empty -o dump || exit; done");
}

TEST(a_sets_files_are_replaced_only_by_that_set)
{
    expect(0, "printf 'a\\nb\\n' >ab && cavegen --roster ab --map \"$CAVES/teaching.dat\" -o s");
    expect_kept("s/recipe.txt", "cavegen -o s/recipe.txt", "which is not a cave");
    expect_kept("s/manifest.csv", "cavemark --run wumpus -o s/manifest.csv",
                "not cavemark's marks");
    expect(0, "ln -s s/b/caves.dat to-b");
    static const char *const lines[] = {"cavecheck --fix s/a/caves.dat -o s/b/caves.dat",
                                        "cavegen -o to-b", "(cd s/b && cavegen -o caves.dat)",
                                        "cavegen --map s/b/caves.dat -o s/b/caves.dat"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        expect_kept("s/b/caves.dat", lines[i], "a student's cave in a set");
    expect(0, "sed s/empty/EMPTY/ kept >s/b/caves.dat && cavecheck --fix to-b -o s/b/caves.dat");
    expect(0, "cmp kept s/b/caves.dat");
}

TEST(a_set_replaces_no_list_or_recipe_that_is_about_something_else)
{
    expect(0, "mkdir ship && printf 'student,path\\ndi,uploads/di.zip\\n' >ship/manifest.csv");
    expect_kept("ship/manifest.csv", "cavegen --count 2 -o ship", "not a set's list");
    expect(0, "mkdir soup && echo 'Two onions' >soup/recipe.txt");
    expect_kept("soup/recipe.txt", "cavegen --count 2 -s 1 --force -o soup", "not a set's recipe");
    assert_string_equal(expect(0, "ls ship soup | xargs")->out,
                        "ship: manifest.csv soup: recipe.txt\n");
}

TEST(a_rewritten_caves_comments_are_kept_beside_it)
{
    expect(0, "printf 'Week 1\\n# by me\\n" ROWS "' >noted && cp noted first && chmod 600 noted");
    assert_contains(expect(0, "cavecheck --fix noted -o noted")->err, "as noted.orig\n");
    expect(
        0,
        "cmp first noted.orig && ls -l noted.orig | grep ^-rw------- && cavecheck --strict noted");
    expect(0, "cavecheck --fix noted -o noted && test ! -e noted.orig2");
    expect(0, "echo '# again' >>noted && cp noted second");
    assert_contains(expect(0, "cavegen -d any -p 0 -b 0 --from noted -o noted")->err,
                    "as noted.orig2\n");
    expect(0, "cmp first noted.orig && cmp second noted.orig2");
}

TEST(the_next_run_clears_what_a_killed_one_left)
{
    expect(0, "cavegen --count 2 -o k && cd k && touch .cave-a1B2c3 2/.cave-ZZZZZZ .cave-Living "
              ".cave-backup .cave-2026-1");
    const int living = open("k/.cave-Living", O_RDONLY | O_CLOEXEC);
    require(flock(living, LOCK_EX) == 0);
    assert_string_equal(
        expect(0, "cavegen --count 2 -o k && find k -name '.cave-*' | LC_ALL=C sort")->out,
        "k/.cave-2026-1\nk/.cave-Living\nk/.cave-backup\n");
    close(living);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_replaces_no_cave_even_one_that_cannot_be_read),
        cmocka_unit_test(no_output_replaces_an_input),
        cmocka_unit_test(a_cave_may_be_rewritten_as_a_cave),
        cmocka_unit_test(temporary_files_go_where_tmpdir_says),
        cmocka_unit_test(root_keeps_a_files_owner_and_group),
        cmocka_unit_test(a_file_that_may_be_written_but_not_replaced_is_written_in_place),
        cmocka_unit_test(a_manifest_and_a_saved_game_are_not_taken_for_caves),
        cmocka_unit_test(an_output_replaces_no_file_of_another_kind),
        cmocka_unit_test(a_sets_files_are_replaced_only_by_that_set),
        cmocka_unit_test(a_set_replaces_no_list_or_recipe_that_is_about_something_else),
        cmocka_unit_test(a_rewritten_caves_comments_are_kept_beside_it),
        cmocka_unit_test(the_next_run_clears_what_a_killed_one_left),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
