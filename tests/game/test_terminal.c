/* What the plain game adds on a terminal: colour, the epilogue, and game after game. */
#include "support/tty.h"

#include <unistd.h>

#include "game/plain.h"

#define PLAY "wumpus -s 1 \"$SOURCE/tests/game/played/cube.dat\""

static void enter(const char *line, const char *until)
{
    tty_type(line);
    tty_await(until);
}

TEST(warnings_are_coloured_only_on_a_terminal_that_wants_it)
{
    const char *const lines[] = {PLAY, "NO_COLOR=1 " PLAY, PLAY " | cat"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        tty_start(80, 50, lines[i]);
        tty_type("m 1\n");
        assert_int_equal(tty_find("I hear bats.").coloured, i == 0);
        assert_false(tty_find("You are in Dry Well.").coloured);
        tty_type("\004");
        assert_int_equal(tty_finish(), 0);
    }
}

TEST(a_typed_game_ends_with_the_cave_the_verdict_and_a_choice)
{
    tty_start(200, 100, PLAY);
    tty_await("\n> ");
    enter("m 2\n", "I feel a draft.\n> ");
    enter("m 3\n", "or quit (q)? ");
    const char *screen = tty_await("You lose.");
    assert_int_equal(count_occurrences(screen, "m 3"), 1);
    assert_contains(screen, "\n@6 -> 7 4 2 Deep Rift: PIT               7 -> 6 5 3 Far Corner\n");
    assert_contains(strstr(screen, "Verdict: "), "draft");
    assert_contains(screen, "Play it again: wumpus --seed 1 ");
    enter("what\n S \nr\nnew\nr\n", " --new\n");
    tty_type("q\n");
    assert_int_equal(tty_finish(), 0);
    assert_int_equal(count_occurrences(tty_bytes(), "HUNT THE WUMPUS"), 3);
    assert_int_equal(count_occurrences(tty_bytes(), "Deep Rift: PIT"), 2);
    assert_int_equal(count_occurrences(tty_bytes(), "Verdict"), 1);
}

TEST(the_usual_epilogue_leaves_the_ending_in_sight)
{
    tty_start(80, 24, "wumpus -s 1 \"$CAVES/classic/dodecahedron.dat\"");
    tty_await("\n> ");
    enter("m 3\nm 2\n", "or quit (q)? ");
    assert_contains(tty_await("Verdict"), "You fall into a pit.\nYou lose.\n");
}

TEST(a_piped_game_just_ends)
{
    const char *const lines[] = {"echo r | " PLAY, PLAY " | cat"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        tty_start(80, 50, lines[i]);
        tty_type("r\n");
        assert_int_equal(tty_finish(), 0);
        assert_lacks(tty_await("You resign."), "again");
    }
}

TEST(a_large_cave_is_revealed_only_near_the_hunter)
{
    tty_start(80, 50, "wumpus -s 1 -n 1000 -d any");
    tty_type("\004");
    assert_int_equal(tty_finish(), 0);
    assert_contains(tty_await("Of the 1000 chambers"), ": entry");
    assert_int_equal(count_occurrences(tty_bytes(), " -> "), 24);
}

TEST(the_verdict_declines_where_deduction_does_not_hold)
{
    tty_start(80, 50, "wumpus -s 1 \"$SOURCE/tests/game/played/crooked.dat\"");
    enter("m 1\nm 1\nm 3\n", "No verdict: deduction holds only in a valid cave");
    tty_start(80, 50, PLAY " -r arrow");
    enter("m 2\nm 3\n", "No verdict: deduction needs --chalk");
}

enum { GAMES = 1000, WARM_UP = 100 };

struct marathon {
    struct console console;
    int games, wins;
    size_t heap_when_warm, heap_at_last;
};

/* The solver plays on what passes for a terminal, so that each game has its epilogue. */
static enum sequel play_again_and_again(void *context, const struct current_game *current)
{
    struct marathon *marathon = context;
    plain_interface(&marathon->console).play(&marathon->console, current);
    require(is_over(current->play));
    marathon->wins += cave_game_phase(cave_play_game(current->play)) == CAVE_WON;
    marathon->heap_at_last = heap_in_use();
    if (++marathon->games == WARM_UP)
        marathon->heap_when_warm = marathon->heap_at_last;
    return marathon->games == GAMES ? SEQUEL_LEAVE
           : marathon->games % 4    ? SEQUEL_NEW_CAVE
                                    : SEQUEL_SAME_CAVE;
}

/* A sanitizer's heap is not counted here, but then it reports any leak itself. */
TEST(a_thousand_games_neither_hang_nor_grow)
{
    struct game_options options =
        options_parse(4, (char *[]){"wumpus", "--auto", "-d", "any", NULL});
    struct marathon marathon = {
        .console = {.out = fopen("/dev/null", "w"), .typed = true, .width = 80}};
    const int real_stderr = dup(STDERR_FILENO); /* each new cave's seed is shown there */
    require(marathon.console.out && dup2(fileno(marathon.console.out), STDERR_FILENO) >= 0);
    const enum exit_status status =
        play_until_leaving(&options, (struct interface){play_again_and_again, &marathon});
    require(dup2(real_stderr, STDERR_FILENO) >= 0 && close(real_stderr) == 0);
    assert_int_equal(status, EXIT_DONE);
    fclose(marathon.console.out);
    assert_int_equal(marathon.games, GAMES);
    assert_in_range(marathon.wins, GAMES / 2, GAMES - 1);
    assert_in_range(marathon.heap_at_last, 0, marathon.heap_when_warm + 256 * 1024);
}

/* A cube, with these statuses for chambers 4 to 7. */
static void play_cube(const char *statuses)
{
    expect(0,
           "printf '8\\n0 hunter 1 2 4 A\\n1 empty 0 3 5 B\\n2 empty 3 0 6 C\\n3 empty 2 1 7 D\\n"
           "4 %%s 5 6 0 E\\n5 %%s 4 7 1 F\\n6 %%s 7 4 2 G\\n7 %%s 6 5 3 H\\n' %s >cube.dat",
           statuses);
    tty_start(200, 100, "wumpus -s 1 cube.dat");
}

TEST(the_verdict_knows_a_needless_risk_and_a_game_lost_earlier)
{
    play_cube("bats pits empty wumpus");
    enter("m 1\nm 3\n", "Verdict: That risk was needless.");
    tty_await("Nothing worse than bats could be in");
    play_cube("empty empty wumpus wumpus");
    enter("t 1\nt 1\nt 1\nt 1\n", "Verdict: The game was lost earlier");
}

TEST(only_a_proved_win_offers_the_next_level)
{
    const char *commands = expect(0, "wumpus -s 1 --level 1 --auto | sed -n 's/^> //p'")->out;
    tty_start(200, 100, "wumpus -s 1 --level 1");
    enter(commands, "Up a level (u), same cave (s)");
    enter("u\nr\n", "--level 2 --new\nSame cave (s)");
    commands =
        expect(
            0,
            "cavegen -s 1 --level 1 | cavecheck --grade - | sed -n 's/.*route: //p' | tr , '\\n'")
            ->out;
    tty_start(200, 100, "wumpus -s 1 --level 1");
    enter(commands, "Win with no guess to pass level 1.");
    assert_lacks(tty_await("Same cave (s)"), "Up a level");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(warnings_are_coloured_only_on_a_terminal_that_wants_it),
        cmocka_unit_test(a_typed_game_ends_with_the_cave_the_verdict_and_a_choice),
        cmocka_unit_test(the_usual_epilogue_leaves_the_ending_in_sight),
        cmocka_unit_test(a_piped_game_just_ends),
        cmocka_unit_test(a_large_cave_is_revealed_only_near_the_hunter),
        cmocka_unit_test(the_verdict_declines_where_deduction_does_not_hold),
        cmocka_unit_test(a_thousand_games_neither_hang_nor_grow),
        cmocka_unit_test(the_verdict_knows_a_needless_risk_and_a_game_lost_earlier),
        cmocka_unit_test(only_a_proved_win_offers_the_next_level),
    };
    const int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    return tty_close(NULL) + failures;
}
