/* Which of cavemark's tests each honest reading and each bug fails. */
#include "support/support.h"

#include <jansson.h>

#include "marking/submissions.h"

static const char *const honest[] = {
    "plain",
    "from-one timed",
    "rides-from-one",
    "by-letter plays-again",
    "by-letter confirms two-steps",
    "colour trail ends-when-out",
    "asks confirms quiet-throws",
    "pauses plays-again",
    "pauses getchar-pauses",
    "sorts-exits shuns timed",
    "labels-backwards ends-early",
    "ends-early plays-again",
    "fussy quiet-entry",
    "stays-awake",
    "pauses-on-kill quiet-throws",
};

/* The bug, the tests that it fails, and the most that it may skip of those with points. */
static const struct {
    const char *quirks, *failed;
    int skips;
} bugs[] = {
    {"crashes", "start", 46},
    {"starts-first", "entry", 0},
    {"no-first-report", "entry", 0},
    {"counts-from-zero", "move", 0},
    {"skips-last", "every-chamber grenades-start", 3},
    {"no-here", "report-chamber", 0},
    {"no-exits", "report-passages", 1},
    {"hides-unvisited", "report-passages", 0},
    {"lists-backwards", "passage-order", 0},
    {"labels-from-zero", "passage-order", 0},
    {"first-word", "whole-names", 0},
    {"letters-only", "whole-names", 0},
    {"no-smell", "smell", 14},
    {"always-bats", "hear-bats", 0},
    {"no-draft", "draft", 0},
    {"warns-once", "warning-again", 2},
    {"drafty-bats", "warning-kinds", 0},
    {"deaf-to-third", "warning-passages", 0},
    {"own-words", "warning-words", 0},
    {"two-pits", "several-hazards", 4},
    {"first-only", "warnings-together", 2},
    {"last-only", "warning-passages warnings-together", 3},
    {"harmless-wumpus", "wumpus-eats", 0},
    {"shallow-pit", "pit", 0},
    {"no-resign", "resign", 0},
    {"r-needs-number", "resign", 0},
    {"one-each ends-when-out", "grenades-start", 1},
    {"blast-hurts", "miss", 18},
    {"follows-grenade", "miss", 11},
    {"wins-late", "win", 1},
    {"duds harmless-wumpus", "wumpus-eats kill", 17},
    {"aims-off", "kill", 0},
    {"never-won", "win", 1},
    {"one-kill-wins", "win-all", 1},
    {"corpse-smells", "dead-wumpus", 0},
    {"hits-are-free", "grenades-spent", 0},
    {"throws-none", "grenades-run-out", 0},
    {"last-loses", "last-grenade", 0},
    {"idle-bats", "bats-carry", 7},
    {"silent-ride", "bats-report", 0},
    {"by-letter two-steps silent-ride", "bats-report", 0},
    {"bats-leave", "bats-return", 2},
    {"lands-in-pits", "bats-land-empty", 1},
    {"lands-first", "bats-random", 0},
    {"never-last", "bats-random", 0},
    {"ride-no-warnings", "bats-warnings", 0},
    {"kills-bats", "bats-survive", 0},
    {"always-20", "cave-size", 0},
    {"never-wakes", "wake", 8},
    {"wakes-by-hunter", "wake-only-near", 5},
    {"wakes-mostly", "wake-always", 1},
    {"wakes-twice", "wake-one-step", 1},
    {"first-way", "wake-random", 0},
    {"never-third", "wake-random", 0},
    {"wakes-one", "wake-all", 0},
    {"stacks", "wake-all wake-occupied", 0},
    {"fills-pits", "wake-pit", 0},
    {"bats-take-wumpus", "wake-bats", 0},
    {"lands-by-file", "bats-avoid-woken", 0},
    {"one-space", "exact-warnings", 0},
    {"slips-cost", "bad-passage", 0},
    {"quits-on-nonsense", "bad-command", 0},
    {"ignores-numbers", "row-order", 0},
    {"at-most-20", "large-cave", 0},
};

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    require(text);
    return text;
}

/* Returns the skips. */
static int list_failures(const json_t *result, char failed[], size_t room)
{
    const json_t *tests = json_object_get(result, "tests");
    int skips = 0;
    *failed = '\0';
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        const size_t used = strlen(failed);
        if (strcmp(text_at(test, "status"), "failed") == 0)
            snprintf(failed + used, room - used, "%s%s", used ? " " : "", text_at(test, "name"));
        skips += strcmp(text_at(test, "status"), "skipped") == 0 &&
                 json_integer_value(json_object_get(test, "max_score")) > 0;
    }
    return skips;
}

TEST(every_honest_reading_gets_full_marks)
{
    for (int i = 0; i < COUNT_OF(honest); i++)
        submit("honest", honest[i]);
    const struct outcome *outcome =
        run("cavemark -j 4 --run student honest/*/ | grep -v ': 47 of 47$'");
    assert_string_equal(outcome->out, "");
    assert_contains(outcome->err, "15 with full marks");
    assert_string_equal(expect(0, "mkdir none && cd none && cavemark --run wumpus")->out,
                        ".: 47 of 47\n");
}

TEST(seeding_before_every_draw_is_let_pass)
{
    submit("reseeding", "reseeds");
    if (PINS_CHANCE)
        expect(0, "cavemark --run student --only bats-random,wake-random reseeding/*");
}

TEST(what_was_never_seen_earns_nothing)
{
    submit("walks", "no-warnings no-throws harmless-wumpus idle-bats shallow-pit");
    const char *passed =
        expect(1, "cavemark --run student -o - walks/* >walks.csv; s=$?; awk -F, 'NR == 1 { "
                  "split($0, names) } "
                  "NR == 2 { sub(/\".*\"/, \"\"); for (i = 1; i <= NF; i++) if ($i == \"passed\") "
                  "printf \"%%s \", names[i] }' walks.csv; exit $s")
            ->out;
    assert_string_equal(passed, "start entry move every-chamber report-chamber report-passages "
                                "passage-order whole-names resign cave-size row-order large-cave ");
}

TEST(each_bug_fails_its_own_test_and_costs_little_else)
{
    for (int i = 0; i < COUNT_OF(bugs); i++)
        submit("bugs", bugs[i].quirks);
    int checked = 0, wrong = 0;
    for (char *rest,
         *line = strtok_r(expect(1, "cd bugs && cavemark -j 4 --json --run student *")->out, "\n",
                          &rest);
         line; line = strtok_r(NULL, "\n", &rest)) {
        json_t *result = json_loads(line, 0, NULL);
        char failed[1024];
        const int skips = list_failures(result, failed, sizeof failed);
        for (int i = 0; i < COUNT_OF(bugs); i++) {
            if (strcmp(bugs[i].quirks, text_at(result, "folder")) != 0)
                continue;
            checked++;
            if (strcmp(failed, bugs[i].failed) != 0 || skips > bugs[i].skips) {
                print_error("%s failed '%s', and skipped %d\n", bugs[i].quirks, failed, skips);
                wrong++;
            }
        }
        json_decref(result);
    }
    assert_int_equal(checked, COUNT_OF(bugs));
    assert_int_equal(wrong, 0);
}

TEST(every_test_has_a_bug_above_and_a_place_in_the_manual)
{
    expect(0,
           "for t in $(cavemark --list | cut -d' ' -f1); do "
           "grep -qE \"^    [{].*, .(.* )?$t[ \\\"]\" \"$SOURCE/tests/marking/test_verdicts.c\" && "
           "grep -q \"\\`$t\\`\" \"$SOURCE/docs/marking.md\" || { echo $t; exit 1; }; done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_honest_reading_gets_full_marks),
        cmocka_unit_test(seeding_before_every_draw_is_let_pass),
        cmocka_unit_test(what_was_never_seen_earns_nothing),
        cmocka_unit_test(each_bug_fails_its_own_test_and_costs_little_else),
        cmocka_unit_test(every_test_has_a_bug_above_and_a_place_in_the_manual),
    };
    return cmocka_run_group_tests(tests, build_student, leave_scratch_folder);
}
