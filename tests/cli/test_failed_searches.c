/* A search that fails names the condition that no cave met, and its advice finds a cave. */
#include "support/support.h"

struct failure {
    const char *options, *reason;
    struct {
        const char *words, *options;
    } remedies[3];
};

/* A later option overrides an earlier one, so a remedy is added to the end of the command. */
static void assert_fails(const char *program, const struct failure *failure)
{
    char *said = strdup(expect(1, "%s -s 1 %s", program, failure->options)->err);
    const char *advice = strstr(said, ". Try ");
    require(advice);
    assert_contains(said, failure->reason);
    int count = 0;
    for (; count < COUNT_OF(failure->remedies) && failure->remedies[count].words; count++) {
        assert_contains(advice, failure->remedies[count].words);
        expect(0, "%s -s 1 %s %s", program, failure->options, failure->remedies[count].options);
    }
    assert_int_equal(count_occurrences(advice, ", or "), count - 1);
    free(said);
}

TEST(a_gap_among_the_steps_is_named)
{
    static const struct failure gap = {
        "-r classic -d medium --steps 8-10",
        "the nearest keys had 5 and 17 steps, with none in between",
        {{"5 to 10 steps", "--steps 5-10"}, {"'fair'", "-d fair"}, {"random", "--shape random"}}};
    assert_fails("cavegen", &gap);
    assert_fails("wumpus", &gap);
}

TEST(the_first_condition_that_no_cave_met_is_named)
{
    static const struct failure failures[] = {
        {"-n 4 -d fair",
         "tried needed a guess.",
         {{"'winnable'", "-d winnable"}, {"8 chambers", "-n 8"}}},
        {"-n 8 --shape beads -d medium --moves 2-3",
         "tried was easy, or needed a guess.",
         {{"'fair'", "-d fair"}, {"random", "--shape random"}}},
        {"-w 10 -p 4 -b 4 -d winnable",
         "no cave tried had a route",
         {{"'any'", "-d any"}, {"2 pits and 2 bats", "-p 2 -b 2"}, {"5 wumpi", "-w 5"}}},
        /* Easy caves of this size do have routes of 3 moves. */
        {"-n 8 -d medium --moves 3-3",
         "among the medium caves seen, the longest route had 2 moves",
         {{"2 to 3 moves", "--moves 2-3"}, {"'fair'", "-d fair"}, {"2 wumpi", "-w 2"}}},
        {"-n 8 --moves 3-3 --steps 30-40",
         "with such a route, the longest key had 3 steps",
         {{"3 to 40 steps", "--steps 3-40"}}},
    };
    for (int i = 0; i < COUNT_OF(failures); i++)
        assert_fails("cavegen", &failures[i]);
}

TEST(advice_changes_two_things_where_one_will_not_do)
{
    assert_contains(expect(1, "cavegen -s 1 -n 4 -d medium --steps 9-10")->err,
                    "Try the difficulty 'any' with no range of steps or moves");
}

TEST(advice_leaves_alone_what_an_author_placed)
{
    static const struct failure failures[] = {
        {"--from bats.edges -d fair",
         "B is next to the entry, so the first move risks bats",
         {{"'winnable'", "-d winnable"}}},
        {"--from wumpi.edges -d winnable",
         "wumpi in D and E; no cave tried had a route",
         {{"'any'", "-d any"}}},
    };
    write_text("bats.edges", "A - B - C - D - E - F\nhunter: A\nbats: B\n");
    write_text("wumpi.edges", "A - B - C - D - E - F\nhunter: A\nwumpus: D, E\n");
    for (int i = 0; i < COUNT_OF(failures); i++)
        assert_fails("cavegen", &failures[i]);
}

TEST(long_names_leave_room_for_the_reason)
{
    enum { LENGTH = 90 };
    expect(0,
           "n=$(printf %%0%dd 0 | tr 0 x); printf '%%s\\n' \"A$n - B$n - C$n - D$n - E$n - F$n\" "
           "\"hunter: A$n\" \"wumpus: C$n, D$n, E$n\" \"pits: F$n\" >long.edges",
           LENGTH);
    assert_contains(expect(1, "cavegen -s 1 --from long.edges -d winnable")->err,
                    "with what is placed already; no cave tried had a route");
}

TEST(a_set_says_whose_search_failed)
{
    const char *said = expect(1, "cavegen -s 1 -d medium --steps 15-25 --count 30 -o set")->err;
    assert_contains(said, "been found, so such caves are rare");
    assert_contains(said, "the longest key had");
    expect(1, "test -e set");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_among_the_steps_is_named),
        cmocka_unit_test(the_first_condition_that_no_cave_met_is_named),
        cmocka_unit_test(advice_changes_two_things_where_one_will_not_do),
        cmocka_unit_test(advice_leaves_alone_what_an_author_placed),
        cmocka_unit_test(long_names_leave_room_for_the_reason),
        cmocka_unit_test(a_set_says_whose_search_failed),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
