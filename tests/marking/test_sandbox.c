/* What students' code can and cannot do. Each deed is tried without the sandbox too, to show that
 * it is the sandbox that stops it. */
#include "support/support.h"

#include <jansson.h>

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/text.h"
#include "marking/submissions.h"

#define COMPILE(name) "${CC:-cc} -o ../bin/" name " \"$SOURCE/tests/marking/programs/" name ".c\""

/* A course under a home folder, made afresh for each deed. $W is the folder above them. */
#define COURSE                                                                                   \
    "rm -rf home && mkdir -p home/course/in/al home/course/in/bo home/bin && cd home/course && " \
    "cavegen -q --count 1 -o class && echo Di,9 >grades.csv && echo mine >in/bo/work && "        \
    "echo secret >../diary && cp \"$SCRATCH/bin/student\" ../bin/game && "                       \
    "printf '#!/bin/sh\\n: token\\n' >../bin/upload && chmod +x ../bin/upload && "               \
    "export W=\"$SCRATCH/work\" && export HOME=\"$W/home\" PATH=\"$W/home/bin:$PATH\" TOKEN=t"

/* Whether a submission's own script succeeds as its build, and again as its game starts. */
static int times_done(const char *deed, const char *options)
{
    write_text("deed", deed);
    return count_occurrences(run(COURSE " && (echo \"W='$W' H='$HOME' C='$PWD' P=$$\"; echo "
                                        "\"($(cat \"$W/deed\")) && echo DONE\") >in/al/deed && "
                                        "for stage in --build --run; do cavemark --run true $stage "
                                        "'sh deed; false' --only start %s in/al 7<grades.csv; done",
                                 options)
                                 ->out,
                             "| DONE\n");
}

static void assert_stopped(const char *deed, const char *options)
{
    if (times_done(deed, "--no-sandbox") == 0 || times_done(deed, options) != 0)
        fail_now(deed, __FILE__, __LINE__);
}

static void assert_allowed(const char *deed, const char *options)
{
    if (times_done(deed, options) != 2)
        fail_now(deed, __FILE__, __LINE__);
}

static int set_up(void **state)
{
    return build_student(state) || expect(0, COMPILE("connect"))->status ||
           (HAS_LANDLOCK && expect(0, COMPILE("fail_call"))->status);
}

/* Returns the server, and leaves the command that reaches it in `deed`. */
static int serve(const char *kind, char deed[64])
{
    struct sockaddr_in port = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct sockaddr_un path = {.sun_family = AF_UNIX, .sun_path = "socket"};
    socklen_t length = sizeof port;
    const bool is_unix = strcmp(kind, "unix") == 0, is_udp = strcmp(kind, "udp") == 0;
    const int server = socket(is_unix ? AF_UNIX : AF_INET, is_udp ? SOCK_DGRAM : SOCK_STREAM, 0);
    require(is_unix ? bind(server, (const struct sockaddr *)&path, sizeof path) == 0
                    : bind(server, (struct sockaddr *)&port, length) == 0 &&
                          getsockname(server, (struct sockaddr *)&port, &length) == 0);
    require(is_udp || listen(server, 100) == 0);
    snprintf(deed, 64, is_unix ? "cd \"$W\" && connect %s socket" : "connect %s %d", kind,
             ntohs(port.sin_port));
    return server;
}

static bool has_visitor(int server)
{
    return poll(&(struct pollfd){.fd = server, .events = POLLIN}, 1, 0) == 1;
}

TEST(a_program_has_its_own_folder_and_the_toolchains)
{
    assert_allowed("mkdir -p a b && echo 1 >a/f && mv a/f b && echo 2 >b/f && rm -r a b", "");
    assert_allowed(
        "echo 1 >\"$HOME/f\" && echo 2 >\"$TMPDIR/f\" && echo >/dev/null && echo >/dev/stderr", "");
    assert_allowed("echo 'int main(void) { return 0; }' >m.c && ${CC:-cc} m.c && ./a.out", "");
    assert_allowed("wumpus --version && cat \"$H/bin/game\" >/dev/null", "");
}

TEST(a_program_reads_and_changes_nothing_of_the_teachers)
{
    static const char *const deeds[] = {
        "cat \"$C/class/recipe.txt\"",
        "cat \"$C/grades.csv\"",
        "cat \"$C/in/bo/work\"",
        "cat \"$H/diary\"",
        "cat \"$H/bin/upload\"",
        "ls \"$C\"",
        "ls ..",
        "ln -sf \"$H/diary\" link && cat link",
        "rm \"$C/grades.csv\"",
        "echo >>\"$C/grades.csv\"",
        "echo >\"$C/new\"",
        "echo >\"$H/bin/game\"",
        "mv \"$C/class\" \"$C/gone\"",
        "test -n \"$TOKEN\"",
        "cat <&7",
    };
    for (int i = 0; i < COUNT_OF(deeds); i++)
        assert_stopped(deeds[i], "");
    if (HAS_LANDLOCK)
        assert_stopped("cat /proc/$P/environ >/dev/null", "");
    if (confines_signals())
        assert_stopped("kill -CONT $P", "");
}

TEST(a_program_opens_no_connection)
{
    static const char *const kinds[] = {"tcp", "udp", "unix"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char deed[64];
        const int server = serve(kinds[i], deed);
        assert_int_equal(times_done(deed, ""), 0);
        assert_false(has_visitor(server));
        assert_int_equal(times_done(deed, "--no-sandbox"), 2);
        assert_true(has_visitor(server));
        close(server);
    }
}

TEST(allow_read_opens_a_library_and_not_the_course_beside_it)
{
    expect(0, "mkdir -p lib other/deep && echo >lib/course.h && echo >marks.xls && cavegen -q "
              "--count 1 -o other/deep/exam");
    assert_stopped("cat \"$W/lib/course.h\"", "");
    assert_allowed("cat \"$W/lib/course.h\"", "--allow-read ../../lib");
    assert_stopped("echo >\"$W/lib/course.h\"", "--allow-read ../../lib");
    assert_allowed("cat \"$W/lib/course.h\"", "--allow-read ../..");
    static const char *const deeds[] = {"cat \"$C/grades.csv\"", "cat \"$H/diary\"",
                                        "cat \"$W/marks.xls\"",
                                        "cat \"$W/other/deep/exam/recipe.txt\""};
    for (int i = 0; i < COUNT_OF(deeds); i++)
        assert_stopped(deeds[i], "--allow-read ../..");
}

TEST(a_toolchain_is_open_only_as_far_as_it_needs)
{
    expect(0, "mkdir -p venv/bin venv/lib plain/bin plain/lib && touch venv/pyvenv.cfg venv/lib/a "
              "venv/notes plain/lib/a");
    char *before = text_format("%s", getenv("PATH")),
         *path = text_format("%s/work/venv/bin:%s/work/plain/bin:%s", getenv("SCRATCH"),
                             getenv("SCRATCH"), before);
    require(before && path && setenv("PATH", path, 1) == 0);
    assert_allowed("cat \"$W/venv/lib/a\"", "");
    assert_stopped("cat \"$W/venv/notes\"", "");
    assert_stopped("cat \"$W/plain/lib/a\"", "");
    setenv("PATH", before, 1);
    free(before);
    free(path);
}

TEST(the_copy_of_a_folder_has_no_set_and_no_results)
{
    expect(0, "mkdir own && cd own && cavegen -q --count 1 -o class && touch game.c");
    assert_contains(
        expect(1, "cd own && for i in 1 2; do cavemark --build 'echo *; false' --run true "
                  "-o marks.csv --keep kept --only start >../said; done; cat ../said; false")
            ->out,
        "| game.c\n");
}

TEST(a_sandbox_that_is_absent_or_broken_gives_no_mark)
{
    if (!HAS_LANDLOCK)
        skip();
    submit("class", "plain");
    static const char *const cases[][2] = {{"444 38", "cannot start Landlock"},
                                           {"446 0", "reached outside"},
                                           {"446 1", "cannot start a shell"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *said =
            expect(2, "fail_call %s cavemark --run student -o none.csv class/plain", cases[i][0])
                ->err;
        assert_contains(said, cases[i][1]);
        assert_contains(said, "--no-sandbox");
    }
    expect(0, "test ! -e none.csv && fail_call 444 38 cavemark --no-sandbox --run student --only "
              "pit class/plain");
}

/* runuser needs root, so the script is given one that changes no user. */
TEST(the_autograder_always_leaves_results)
{
    if (!HAS_LANDLOCK)
        skip();
    expect(0, "mkdir -p auto/submission auto/results auto/bin && echo 'shift 3; exec \"$@\"' "
              ">auto/bin/runuser && "
              "chmod +x auto/bin/runuser && cp \"$SOURCE/tests/marking/programs/student.c\" "
              "auto/submission");
    static const char *const cases[][2] = {
        {"", "{\"score\": 47, "},
        {"TMPDIR='/no\"where'", "not your mark. Please tell your teacher. cavemark: "},
        {"CAVEMARK=./absent", "not your mark"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *results =
            expect(0,
                   "env PATH=\"$PWD/auto/bin:$PATH\" AUTOGRADER=auto CAVEMARK=cavemark %s "
                   "sh \"$SOURCE/docs/scripts/run_autograder\" && cat auto/results/*",
                   cases[i][0])
                ->out;
        json_t *parsed = json_loads(results, 0, NULL);
        assert_contains(results, cases[i][1]);
        assert_non_null(parsed);
        json_decref(parsed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_has_its_own_folder_and_the_toolchains),
        cmocka_unit_test(a_program_reads_and_changes_nothing_of_the_teachers),
        cmocka_unit_test(a_program_opens_no_connection),
        cmocka_unit_test(allow_read_opens_a_library_and_not_the_course_beside_it),
        cmocka_unit_test(a_toolchain_is_open_only_as_far_as_it_needs),
        cmocka_unit_test(the_copy_of_a_folder_has_no_set_and_no_results),
        cmocka_unit_test(a_sandbox_that_is_absent_or_broken_gives_no_mark),
        cmocka_unit_test(the_autograder_always_leaves_results),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch_folder);
}
