/* --record, and playing a record again. */
#include "support/support.h"

#include "support/tty.h"

#define COPY_CUBE "cp \"$SOURCE/tests/game/played/cube.dat\" cube.dat"
#define REPLAY "sh -c \"$(sed -n '1s/^# //p' game)\" <game"
#define MOVES "printf 'm 1\\nM2\\nhint\\nmove 3\\nm 1\\nnotes\\nm 2\\nm 2\\n'"

static void expect_record(const char *expected)
{
    char *text = read_text("game");
    assert_string_equal(text, expected);
    free(text);
}

static void expect_replay(const char *arguments)
{
    expect(0, MOVES " | wumpus --record game %s >first && " REPLAY " | diff first -", arguments);
}

TEST(a_record_is_its_command_line_and_what_was_understood)
{
    expect(0, COPY_CUBE "; echo '# wumpus --seed of-an-older-and-much-longer-game --new' >game");
    expect(0, "printf 'M1\\r\\njump\\n#\\nhint\\nt 3\\nm 1' | wumpus cube.dat -s 7 --record game");
    expect_record("# wumpus --seed 7 cube.dat\nM1\nhint\nt 3\n");
    expect(0, "wumpus -s \"it's\" -r ARROW --chalk -b3 --record game");
    expect_record("# wumpus --rules arrow --chalk --seed 'it'\\''s' --bats 3 --new\n");
}

TEST(a_record_replays_whatever_the_cave)
{
    expect(0, COPY_CUBE "; cut -d' ' -f1,3- cube.dat >bare.dat");
    expect_replay("cube.dat");
    expect_replay("bare.dat -b 2");
    expect_replay("");
    expect_replay("-r arrow cube.dat");
    expect_replay("-r arrow --chalk -n 40 -w 3 -p 0 -b 9 -d any --shape moebius");
}

TEST(a_fresh_cave_replays_even_once_there_is_a_cave_file)
{
    expect(0, "wumpus --record game >first && " COPY_CUBE " && mv cube.dat caves.dat");
    expect(0, REPLAY " | diff first - && rm caves.dat");
}

TEST(any_seed_and_path_survive_the_shell)
{
    const char *const awkward[] = {"a b",    "'\"'",     "$(exit) `x` \\ * ~ #", "-s",        "é€",
                                   "%s\t%n", "-\033[2J", (NOT_UTF8_PATH "\r"),   "a\nm 1\nb", "\n",
                                   "x\n\n"};
    for (int i = 0; i < COUNT_OF(awkward); i++) {
        require(setenv("WORD", awkward[i], 1) == 0);
        expect(0, COPY_CUBE " && mv cube.dat \"./$WORD\"");
        expect_replay("-s \"$WORD\" --new");
        expect_replay("-- \"$WORD\"");
        expect(1, "LC_ALL=C grep '[[:cntrl:]]' game");
    }
    expect_replay("-s '' --new");
}

TEST(the_solver_s_game_replays_without_the_solver)
{
    expect(0, "wumpus -s 3 -d fair --auto --record game | grep '^>' >first");
    expect(0, REPLAY " >again && grep -qx 'You win.' again && grep '^>' again | diff first -");
}

TEST(each_command_is_saved_before_the_next_is_read)
{
    expect(0, COPY_CUBE);
    tty_start(80, 24, "wumpus -s 7 --record game cube.dat");
    tty_type("m 1\n");
    tty_await("You are in Dry Well.");
    expect_record("# wumpus --seed 7 cube.dat\nm 1\n");
    tty_type("r\ns\nm 2\n\004");
    assert_int_equal(tty_finish(), 0);
    expect_record("# wumpus --seed 7 cube.dat\nm 1\nr\n# wumpus --seed 7 cube.dat\nm 2\n");
}

TEST(a_record_never_replaces_what_is_being_read)
{
    expect(0, COPY_CUBE "; cp cube.dat kept; ln -sf cube.dat link; printf 'm 1\\nt 3\\n' >game");
    assert_contains(expect(2, "wumpus cube.dat --record link")->err, "which this run reads");
    assert_contains(
        expect(2, "sed s/hunter/xyzzy/ cube.dat >draft; wumpus --new --record draft")->err,
        "which holds a cave");
    assert_contains(expect(2, "wumpus --record cube.dat")->err, "which holds a cave");
    assert_contains(expect(2, "wumpus cube.dat --record ./game <game")->err,
                    "which this run reads");
    expect(2, "wumpus cube.dat --record game >>game");
    expect(2, "wumpus missing.dat --record game");
    expect(0, "cmp cube.dat kept");
    expect_record("m 1\nt 3\n");
    expect(0, "wumpus -s 1 cube.dat --record headed <game && mv headed game");
    expect(0, "cat game | wumpus -s 7 cube.dat --record game");
    expect_record("# wumpus --seed 7 cube.dat\nm 1\nt 3\n");
}

TEST(a_record_that_cannot_be_written_is_reported)
{
    assert_string_equal(expect(2, "wumpus --new --record no/folder")->out, "");
    expect(0, "wumpus --new --record /dev/null");
    if (!HAS_DEV_FULL)
        return;
    const struct outcome *outcome = expect(2, "echo r | wumpus --new --record /dev/full");
    assert_contains(outcome->err, "cannot write /dev/full: No space");
    assert_contains(outcome->out, "You resign.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_its_command_line_and_what_was_understood),
        cmocka_unit_test(a_record_replays_whatever_the_cave),
        cmocka_unit_test(a_fresh_cave_replays_even_once_there_is_a_cave_file),
        cmocka_unit_test(any_seed_and_path_survive_the_shell),
        cmocka_unit_test(the_solver_s_game_replays_without_the_solver),
        cmocka_unit_test(each_command_is_saved_before_the_next_is_read),
        cmocka_unit_test(a_record_never_replaces_what_is_being_read),
        cmocka_unit_test(a_record_that_cannot_be_written_is_reported),
    };
    const int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    return tty_close(NULL) + failures;
}
