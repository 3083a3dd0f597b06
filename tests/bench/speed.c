/* The programs beside nauty and igraph, and at their limits. It runs in an empty folder under them.
 */
#include <stdio.h>

#include "base/array.h"
#include "bench/meter.h"

enum { SEEDS = 48, CHECKS = 12, SMALL_RUNS = 300 };

static struct cost timed(int runs, const char *words)
{
    return exiting_with(0, cost_of_program(runs, words));
}

/* The two take turns, so that a busy spell on the machine falls on both. A seeded command ends
 * where the number of the run goes. */
static void race(int runs, bool is_seeded, const char *ours, const char *theirs,
                 struct cost costs[2])
{
    costs[0] = costs[1] = (struct cost){0};
    for (int run = 1; run <= runs; run++)
        for (int side = 0; side < 2; side++) {
            char words[128];
            const char *prefix = side ? theirs : ours;
            snprintf(words, sizeof words, "%s%.0d", prefix, is_seeded ? run : 0);
            const struct cost one = timed(1, words);
            costs[side].seconds += one.seconds / runs;
            costs[side].megabytes =
                one.megabytes > costs[side].megabytes ? one.megabytes : costs[side].megabytes;
        }
}

static void report_race(const char *ours, const char *theirs, const struct cost costs[2],
                        double target)
{
    note(theirs, costs[1].seconds, "s");
    note("  its peak", costs[1].megabytes, "MB");
    note(ours, costs[0].seconds, "s");
    at_most("  against the peer", costs[0].seconds / costs[1].seconds, target, "");
    at_most("  its peak", costs[0].megabytes, 100, "MB");
}

static void race_generators(void)
{
    struct cost costs[2];
    race(SEEDS, true, "../cavegen -n 1000000 -s", "nauty-genrang -r3 1000000 1 -S", costs);
    report_race("cavegen, 1,000,000 chambers", "nauty-genrang -r3", costs, 0.7);
    at_most("  against 100,000 chambers",
            costs[0].seconds / timed(SEEDS, "../cavegen -n 100000 -s @").seconds, 20, "");
}

static void race_checkers(void)
{
    struct cost costs[2];
    exiting_with(
        0,
        cost_of_shell(
            "../cavegen -s 1 -n 1000000 -o large && ../cavegen -s 1 -n 100000 -o tenth && "
            "awk '{ for (i = 3; i <= 5; i++) if (NR > 1 && $1 < $i) print $1, $i }' large >edges"));
    race(CHECKS, false, "../cavecheck large", "../tests/bench/igraph_check edges", costs);
    report_race("cavecheck, 1,000,000 chambers", "igraph", costs, 0.4);
    at_most("  against 100,000 chambers",
            costs[0].seconds / timed(CHECKS, "../cavecheck tenth").seconds, 20, "");
    const struct cost sketch = timed(3, "../cavecheck --map --read-as edges edges");
    note("cavecheck, the same as a sketch", sketch.seconds, "s");
    note("  its peak", sketch.megabytes, "MB");
    timed(1, "../cavecheck --write-as edges tenth -o tenth.edges");
    at_most("  against 100,000 chambers",
            sketch.seconds / timed(CHECKS, "../cavecheck --map tenth.edges").seconds, 20, "");
    note("wumpus, starting on 1,000,000 chambers", timed(3, "../wumpus large").seconds, "s");
}

static void time_small_caves(void)
{
    timed(1, "../cavegen -s 1 -o caves.dat");
    at_most("cavegen, 20 chambers", 1e3 * timed(SMALL_RUNS, "../cavegen -s @").seconds, 3, "ms");
    at_most("cavecheck, 20 chambers", 1e3 * timed(SMALL_RUNS, "../cavecheck").seconds, 3, "ms");
    at_most("wumpus, 20 chambers", 1e3 * timed(SMALL_RUNS, "../wumpus -s @").seconds, 3, "ms");
}

/* The time includes that of whatever feeds the pipe. */
static void time_refusals(void)
{
    static const char *const inputs[][2] = {
        {"refusing a count of 999999999", "echo 999999999 | ../cavecheck -"},
        {"refusing /dev/zero", "../cavecheck /dev/zero"},
        {"refusing a 1 GB line", "head -c 1000000000 /dev/zero | tr '\\0' x | ../cavecheck -"},
        {"refusing endless rows", "yes '0 empty 1 2 3 A' | ../cavecheck -"},
        {"refusing endless empty lines", "yes '' | ../cavecheck -"},
        {"refusing endless lines of one letter", "yes | ../cavecheck -"},
        {"refusing endless lines of one digit", "yes 1 | ../cavecheck -"},
        {"refusing an endless sketch", "yes 'a - b' | ../cavecheck --read-as edges -"},
        {"refusing endless graph6", "yes C~ | ../cavecheck --read-as graph6 -"},
    };
    exiting_with(0, cost_of_shell("awk 'NR > 1 { $3 = ($3 + 1) % 1000000 } 1' large >faulty"));
    note("checking 1,000,000 chambers with a fault in every row",
         exiting_with(1, cost_of_shell("ulimit -v 1000000; ../cavecheck faulty")).seconds, "s");
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        char line[128];
        snprintf(line, sizeof line, "ulimit -v 1000000; %s", inputs[i][1]);
        at_most(inputs[i][0], exiting_with(1, cost_of_shell(line)).seconds, 2.5, "s");
    }
}

int main(void)
{
    race_generators();
    race_checkers();
    time_small_caves();
    time_refusals();
    cost_of_shell("rm -f large tenth* edges faulty");
    return misses();
}
