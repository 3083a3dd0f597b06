/* The same work always gets the same marks. */
#include "support/support.h"

#include "marking/submissions.h"

#define CC "${CC:-cc} \"$SOURCE/tests/marking/programs/"

static void need_pinning(void)
{
    if (!PINS_CHANCE)
        skip();
}

TEST(faults_of_chance_get_the_same_report_with_any_number_of_jobs)
{
    need_pinning();
    submit("a", "timed wakes-by-hunter stacks lands-in-pits wakes-mostly");
    expect(1, "cavemark -j 1 --run student a/* >alone");
    expect(0, "sleep 1; cavemark -j 6 --run student a/* | cmp - alone");
    assert_lacks(expect(0, "cat alone")->out, "could not be made to repeat");
}

TEST(hangs_cost_the_same_tests_with_any_number_of_jobs)
{
    submit("b", "hangs-on-hazard");
    expect(1,
           "cavemark -j 1 --timeout 2 --run student b/* | grep '^ \\{0,2\\}[^ ]' >alone; exit 1");
    assert_contains(expect(0, "cat alone")->out, "hung three times");
    expect(0,
           "cavemark -j 12 --timeout 2 --run student b/* | grep '^ \\{0,2\\}[^ ]' | cmp - alone");
}

/* Each pause is longer than a turn may be. */
TEST(pauses_take_no_time)
{
    need_pinning();
    submit("c", "naps timed");
    expect(0, "cavemark --timeout 4 --run student c/*");
}

TEST(a_kept_failure_is_played_again_with_its_rides)
{
    need_pinning();
    submit("d", "never-last");
    expect(1, "echo timed never-last >d/never-last/quirks && echo mine >d/never-last/caves.dat && "
              "cavemark --only bats-random --keep kept --run student d/*");
    expect(0, "cd d/* && sh ../../kept/*/bats-random/replay.sh student | grep -o 'Here: .*' "
              ">../../again && "
              "grep -x mine caves.dat");
    expect(0, "grep -o 'Here: .*' kept/*/*/transcript.txt >first && test $(sort -u first | wc -l) "
              "-gt 10 && "
              "tail -n $(wc -l <first) again | cmp - first");
}

TEST(each_source_of_chance_follows_the_number)
{
    need_pinning();
    expect(0, CC "dice.c\" -o dice && for run in 7 07 8; do "
                 "LD_PRELOAD=$(cd \"$SOURCE\" && cd " BUILD_FOLDER
                 " && pwd)/obj/chance.so CAVEMARK_CHANCE=$run ./dice >$run || exit; done");
    expect(0, "cmp 7 07 && test $(sort -u 7 8 | wc -l) = 16");
}

TEST(a_program_that_cannot_be_pinned_is_marked_and_told)
{
    submit("e", "true-dice");
    assert_contains(expect(0, "cavemark --run student e/*")->out,
                    "47 of 47\n  Its games could not be made to repeat");
    submit("f", "timed");
    assert_contains(
        expect(0, "cavemark --json --only pit --run 'env -i \"$(command -v student)\"' f/*")->out,
        "\"repeats\": false");
    submit("h", "shallow-pit");
    expect(1, "cavemark --only pit --keep loose --run 'env -i \"$(command -v student)\"' h/*");
    assert_contains(expect(0, "cd h/* && sh ../../loose/*/pit/replay.sh student || :")->out,
                    "Game over.");
}

TEST(an_exit_is_seen_on_a_terminal_that_is_always_ready)
{
    need_pinning();
    submit("g", "by-letter");
    expect(0, CC "revoked.c\" -shared -fPIC -o revoked.so && LD_PRELOAD=./revoked.so "
                 "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 cavemark --timeout 3 --only "
                 "pit,resign,win --run student g/*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_of_chance_get_the_same_report_with_any_number_of_jobs),
        cmocka_unit_test(hangs_cost_the_same_tests_with_any_number_of_jobs),
        cmocka_unit_test(pauses_take_no_time),
        cmocka_unit_test(a_kept_failure_is_played_again_with_its_rides),
        cmocka_unit_test(each_source_of_chance_follows_the_number),
        cmocka_unit_test(a_program_that_cannot_be_pinned_is_marked_and_told),
        cmocka_unit_test(an_exit_is_seen_on_a_terminal_that_is_always_ready),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
