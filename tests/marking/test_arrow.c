/* Marking the arrow assignment. */
#include "support/support.h"

#include "marking/submissions.h"

#define MARK "cavemark -r arrow --run archer "

static int build_archer(void **state)
{
    return build_student(state) ||
           expect(0, "${CC:-cc} -O1 -o ../bin/archer \"$SOURCE/tests/marking/programs/archer.c\"")
               ->status;
}

/* Each bug, and then all the tests that it loses. A skipped one has a question mark. */
static const char *const bugs[][2] = {
    {"small-move", "move"},
    {"small-fire", "fire"},
    {"from-zero", "tunnels"},
    {"no-rules", "rules"},
    {"no-quit", "quit"},
    {"crashes", "no-crash bats-carry bats-random?"},
    {"one-way", "two-way way-back?"},
    {"wrong-back", "way-back"},
    {"echoes wrong-third", "way-back"},
    {"no-back", "way-back"},
    {"shows-room", "no-room-number"},
    {"two-parts", "one-cave random-map"},
    {"fixed-map", "random-map"},
    {"fixed-start", "random-start"},
    {"no-smell", "smell"},
    {"no-noise", "hear-bats"},
    {"no-draft", "draft"},
    {"two-tunnels", "smell hear-bats draft"},
    {"1 else-if", "smell hear-bats"},
    {"swapped", "warning-kinds"},
    {"varied swapped", "warning-kinds"},
    {"safe-pit", "draft? pit"},
    {"idle-bats", "hear-bats? bats-carry bats-random?"},
    {"bats-send-back", "bats-carry bats-random?"},
    {"one-landing", "bats-random"},
    {"never-eats", "wumpus-eats"},
    {"always-eats", "wumpus-flees"},
    {"misaims", "aim"},
    {"never-hits", "shot-kills"},
    {"always-hits", "shot-scares arrow-returns? flees-away?"},
    {"lopsided", "wumpus-eats shot-kills"},
    {"keeps-arrow", "arrow-lost"},
    {"no-return", "arrow-returns flees-away?"},
    {"wanders", "wumpus-stays wumpus-moves"},
    {"jumps", "wumpus-moves"},
    {"flees-to-player", "flees-away"},
    {"silent-ride", "events-told"},
    {"silent-flight", "events-told"},
};

/* Returns the tests that a folder's row of m.csv has not passed. */
static const char *lost_by(const char *folder)
{
    return expect(0,
                  "awk -F, 'NR == 1 { split($0, names) } $1 == \"%s/\" { for (i = 5; i < NF; i++) "
                  "if ($i != \"passed\") "
                  "{ printf \"%%s%%s%%s\", gap, names[i], $i == \"failed\" ? \"\" : \"?\"; gap = "
                  "\" \" } }' m.csv",
                  folder)
        ->out;
}

TEST(every_honest_reading_gets_full_marks)
{
    static const char *const readings[] = {
        "plain", "varied", "varied one-line sorted loss-ends asks-name",
        "many shares pauses plays-again confirms", "few safe-start marks no-prompt menu",
        "panel counts ordinals bats-move offers-rules", "varied visits tells-fall echoes",
        "combines",
        /* These have many bats; few misses at first; and a wumpus and a pit beside one room. */
        "5063 one-line many shares panel counts bats-move loss-ends asks-name menu plays-again",
        "5179 many tells-fall loss-ends asks-name plays-again",
        "5466 panel counts tells-fall offers-rules",
        /* This one's wumpus often flees to the room that the player has just left. */
        "8140 one-line pauses offers-rules echoes"};
    start_afresh();
    for (int i = 0; i < COUNT_OF(readings); i++)
        submit("c", readings[i]);
    assert_int_equal(count_occurrences(expect(0, MARK "c/*/")->out, ": 32 of 32\n"),
                     COUNT_OF(readings));
    assert_contains(expect(0, "cavemark -r arrow --run 'wumpus -r arrow' c/plain")->out,
                    "32 of 32\n");
}

TEST(each_bug_loses_its_own_tests_and_every_test_has_a_bug)
{
    start_afresh();
    for (int i = 0; i < COUNT_OF(bugs); i++)
        submit(".", bugs[i][0]);
    expect(1, MARK "-o m.csv */");
    for (int i = 0; i < COUNT_OF(bugs); i++)
        assert_string_equal(lost_by(bugs[i][0]), bugs[i][1]);
    assert_string_equal(
        expect(0, "awk -F, 'NR == 1 { split($0, names) } { for (i = 5; i < NF; i++) failed[i] += "
                  "$i == \"failed\" } "
                  "END { for (i = 5; i < NF; i++) if (!failed[i]) print names[i] }' m.csv")
            ->out,
        "start\nrandom-game\n");
    expect(0, "for t in $(cavemark -r arrow --list | cut -d' ' -f1); do grep -q \"\\`$t\\`\" "
              "\"$SOURCE/docs/arrow.md\" || exit; done");
}

TEST(what_cannot_be_worked_out_goes_to_a_person)
{
    start_afresh();
    submit(".", "dead");
    submit(".", "unseeded");
    submit(".", "unrepeatable");
    submit(".", "mute");
    const struct outcome *outcome = expect(2, MARK "dead unseeded unrepeatable");
    assert_contains(outcome->out, "dead: 0 of 32; for a person to look at: it does not start");
    assert_contains(outcome->out, "27 tests were skipped, because 'random-game' failed");
    assert_contains(
        outcome->err,
        "unrepeatable: there is no mark from this run: its games cannot be made to repeat");
    assert_contains(expect(2, MARK "mute")->err, "its replies cannot be told apart");
}

TEST(a_failure_teaches_and_can_be_played_again)
{
    start_afresh();
    submit(".", "no-return");
    const char *text = expect(1, MARK "no-return --only arrow-returns --keep k >/dev/null; " MARK
                                      "no-return --only arrow-returns --keep k")
                           ->out;
    assert_contains(text, "Expected: the arrow comes back when the wumpus escapes");
    assert_contains(text, "| You miss. It flees, and the arrow returns.\n");
    assert_contains(text, "The same game, with other commands at the end:\n");
    assert_contains(text, "the teacher's to read: the pairing");
    assert_contains(
        expect(0, "cd no-return && sh ../k/no-return/arrow-returns/replay.sh archer")->out,
        "the arrow returns.\nWhat now? You have no arrow.\n");
}

TEST(marks_repeat_with_any_number_of_jobs)
{
    start_afresh();
    submit(".", "varied wanders");
    expect(0, MARK "-j 1 */ >one; " MARK "-j 5 */ >five; grep -q wumpus-stays one && cmp one five");
}

TEST(one_assignments_marks_never_replace_the_others)
{
    start_afresh();
    submit(".", "plain");
    expect(
        0, MARK
        "--only start plain -o a.csv && cavemark --run student --only start plain -o g.csv && " MARK
        "plain --results m");
    assert_contains(expect(2, MARK "--only start plain -o g.csv")->err,
                    "marks of the grenade assignment");
    assert_contains(expect(2, "cavemark --run student --only start plain -o a.csv")->err,
                    "marks of the arrow assignment");
    assert_contains(expect(2, "cavemark -r grenade --results m")->err,
                    "marks of the arrow assignment");
    assert_contains(expect(2, "cavemark --results m --set plain")->err, "--set does not apply");
    const char *page = expect(0, "cavemark --results m && cat m/report.html")->out;
    assert_contains(page, "the array of structs");
    assert_contains(page, "You killed the wumpus, and win.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_honest_reading_gets_full_marks),
        cmocka_unit_test(each_bug_loses_its_own_tests_and_every_test_has_a_bug),
        cmocka_unit_test(what_cannot_be_worked_out_goes_to_a_person),
        cmocka_unit_test(a_failure_teaches_and_can_be_played_again),
        cmocka_unit_test(marks_repeat_with_any_number_of_jobs),
        cmocka_unit_test(one_assignments_marks_never_replace_the_others),
    };
    return cmocka_run_group_tests(tests, build_archer, leave_scratch_folder);
}
