/* No program destroys a user's file, and one that is replaced stays its owner's. */
#include "support/support.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/output.h"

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
    expect(0, "echo old >theirs && chown 1234:5678 theirs && cavegen -o theirs");
    struct stat file;
    require(stat("theirs", &file) == 0);
    assert_true(file.st_uid == 1234 && file.st_gid == 5678 && file.st_size > 100);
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
        _exit((int)output_bytes(path, text, strlen(text)));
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
    expect(0, "wumpus -s 1 --new >saved && wumpus --new --record saved");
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
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
