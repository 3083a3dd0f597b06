/* How often each grade comes up, how well the solver plays, and how fast it grades and generates.
 * It runs in an empty folder under the programs. */
#include <math.h>
#include <time.h>

#include <cave/rules.h>

#include "bench/meter.h"
#include "support/hunts.h"
#include "support/support.h"

static struct cave_recipe any_cave(enum cave_rules rules, int wumpi, int each)
{
    struct cave_recipe recipe = recipe_for(20, wumpi, each, each, CAVE_DIFFICULTY_ANY);
    recipe.rules = rules;
    printf("%s rules, 20 chambers; wumpi, pits, bats: %d, %d, %d\n",
           cave_describe_rules(rules)->name, wumpi, each, each);
    return recipe;
}

/* All that --grade works out, in milliseconds. */
static double grade_fully(const struct cave *cave, enum cave_rules rules, enum cave_grade *grade,
                          double *odds)
{
    struct cave_route route;
    const clock_t start = clock();
    require(cave_find_grade(cave, rules, grade) == CAVE_OK &&
            cave_find_odds(cave, rules, odds) == CAVE_OK &&
            cave_find_route(cave, rules, &route) == CAVE_OK);
    cave_route_free(&route);
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void survey_grades(const struct cave_recipe *recipe, int caves)
{
    int grades[CAVE_GRADE_UNKNOWN + 1] = {0}, sure = 0, slow = 0;
    double total = 0, worst = 0;
    for (int seed = 0; seed < caves; seed++) {
        struct cave *cave = generated(recipe, seed);
        enum cave_grade grade;
        double odds;
        const double time = grade_fully(cave, recipe->rules, &grade, &odds);
        grades[grade]++;
        sure += odds == 1;
        slow += time > 10;
        total += time;
        worst = fmax(worst, time);
        cave_free(cave);
    }
    note("  odds of 1", 100.0 * sure / caves, "%");
    for (enum cave_grade grade = CAVE_GRADE_EASY; grade <= CAVE_GRADE_UNKNOWN; grade++) {
        char what[32];
        snprintf(what, sizeof what, "  %s", cave_grade_name(grade));
        if (grades[grade])
            note(what, 100.0 * grades[grade] / caves, "%");
    }
    at_most("  grading, mean", total / caves, 10, "ms");
    note("  grading, worst", worst, "ms");
    note("  grading, over 10 ms", 100.0 * slow / caves, "%");
}

static void survey_advice(const struct cave_recipe *recipe, unsigned flags, int games,
                          double least_wins)
{
    const struct tally tally = tally_advice(recipe, flags, games);
    at_least(flags == CAVE_PLAY_LANTERN ? "  won by advice, with a lantern" : "  won by advice",
             100.0 * tally.wins / games, least_wins, "%");
    note("    the longest game", tally.most_turns, "turns");
    note("    games of over 150 turns", 100.0 * tally.long_games / games, "%");
    for (int tenths = 0; tenths < COUNT_OF(tally.risks); tenths++) {
        const struct risk_count *count = &tally.risks[tenths];
        char what[64];
        snprintf(what, sizeof what, "    lost, of %d risks of %d in 10", count->taken, tenths);
        if (count->taken >= 100)
            note(what, 100.0 * count->lost / count->taken, "%");
    }
}

/* Follows the advice, but throws at the first suspect whenever there is a smell. */
static bool hasty_player_passes(const struct cave *cave)
{
    struct cave_play *play;
    require(cave_play_new(cave, CAVE_RULES_GRENADE, 0, "hasty", &play) == CAVE_OK);
    for (const struct cave_advice *advice; cave_play_advise(play, &advice) == CAVE_OK;) {
        struct cave_command command = advice->command;
        for (int passage = CAVE_PASSAGES - 1; passage >= 0; passage--)
            if (cave_play_suspicions(play, cave_play_here(play), passage) & CAVE_WUMPUS)
                command = (struct cave_command){CAVE_SHOOT, passage};
        obey_and_check(play, cave_play_spell(play, command));
    }
    const bool passes =
        cave_game_phase(cave_play_game(play)) == CAVE_WON && cave_play_first_guess(play) == 0;
    cave_play_free(play);
    return passes;
}

static void survey_level(int level)
{
    const int caves = 300;
    double steps = 0, turns = 0, countings = 0, hasty = 0, seconds = 0;
    for (int seed = 0; seed < caves; seed++) {
        const clock_t start = clock();
        struct cave *cave = cave_of_level(CAVE_RULES_GRENADE, level, seed);
        seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
        const struct autoplay play = play_by_advice(cave, CAVE_RULES_GRENADE, seed);
        int count;
        require(cave_find_steps(cave, CAVE_RULES_GRENADE, &count) == CAVE_OK && play.won);
        steps += count;
        turns += play.turns;
        countings += grade_of(cave) == CAVE_GRADE_MEDIUM;
        hasty += hasty_player_passes(cave);
        free(play.transcript);
        cave_free(cave);
    }
    printf("Level %d\n", level);
    note("  steps", steps / caves, "");
    note("  turns by advice", turns / caves, "");
    note("  needs counting", 100 * countings / caves, "%");
    note("  passed by throwing at the first smell", 100 * hasty / caves, "%");
    at_most("  generating", seconds / caves, 0.1, "s");
}

static void survey(enum cave_rules rules, int wumpi, int each, int caves, double least_wins)
{
    const struct cave_recipe recipe = any_cave(rules, wumpi, each);
    survey_grades(&recipe, caves);
    survey_advice(&recipe, rules == CAVE_RULES_ARROW ? CAVE_PLAY_CHALK : 0, min_int(caves, 20000),
                  least_wins);
    if (rules == CAVE_RULES_ARROW)
        survey_advice(&recipe, CAVE_PLAY_LANTERN, caves, wumpi == 1 ? 58 : 30);
}

static void survey_hard_caves(int wumpi, int each)
{
    const int caves = 5000;
    const struct cave_recipe recipe = recipe_for(20, wumpi, each, each, CAVE_DIFFICULTY_HARD);
    const struct tally tally = tally_advice(&recipe, 0, caves);
    printf("Hard caves of 20 chambers; wumpi, pits, bats: %d, %d, %d\n", wumpi, each, each);
    at_least("  won by advice, with no guess", 100.0 * tally.proved / caves, 100, "%");
    note("  the longest game", tally.most_turns, "turns");
}

static void survey_steps(enum cave_difficulty difficulty, const char *name)
{
    enum { CAVES = 10000 };
    static const int bounds[] = {0, 4, 7, 10, 13, 100};
    const struct cave_recipe recipe = recipe_for(20, 1, 2, 2, difficulty);
    int counts[COUNT_OF(bounds)] = {0}, most = 0;
    for (int seed = 0; seed < CAVES; seed++) {
        struct cave *cave = generated(&recipe, seed);
        int steps, band = 0;
        require(cave_find_steps(cave, recipe.rules, &steps) == CAVE_OK);
        while (steps > bounds[band])
            band++;
        counts[band]++;
        most = max_int(most, steps);
        cave_free(cave);
    }
    printf("The steps of %s caves of the usual size\n", name);
    for (int band = 1; band < COUNT_OF(bounds); band++) {
        char what[32];
        snprintf(what, sizeof what, "  %d to %d", bounds[band - 1] + 1,
                 min_int(bounds[band], most));
        note(what, 100.0 * counts[band] / (double)CAVES, "%");
    }
}

static void time_generation(void)
{
    static const struct {
        const char *what, *words;
        double target;
    } jobs[] = {
        {"200 medium caves, as a set", "../cavegen -s @ -d medium --count 200 -o set --force", 1},
        {"the same, of 8 to 10 steps",
         "../cavegen -s @ -d medium --steps 8-10 --count 200 -o set --force", 1},
        {"a fair cave of 100 chambers and 5 wumpi", "../cavegen -s @ -d fair -n 100 -w 5", 0.1},
        {"a fair cave of 1,000 chambers and 50 wumpi", "../cavegen -s @ -d fair -n 1000 -w 50", 3},
    };
    for (int i = 0; i < COUNT_OF(jobs); i++)
        at_most(jobs[i].what, exiting_with(0, cost_of_program(20, jobs[i].words)).seconds,
                jobs[i].target, "s");
}

/* Returns the time to know a whole class again, after every login has changed. */
static double seconds_to_update(int students)
{
    static const char roster[] = "awk 'BEGIN { print \"Name,Login,SID\"; for (i = 1; i <= %d; i++) "
                                 "print \"Student \" i \",%s\" i \",S\" i }' >roster.csv";
    struct cost cost = {0};
    exiting_with(0, cost_of_shell("rm -rf class"));
    for (int week = 0; week < 2; week++) {
        char line[256];
        snprintf(line, sizeof line, roster, students, week ? "new" : "old");
        exiting_with(0, cost_of_shell(line));
        cost = exiting_with(
            0, cost_of_program(1, "../cavegen -s 1 -d any --roster roster.csv -o class"));
    }
    return cost.seconds;
}

static void time_rosters(void)
{
    const double small = seconds_to_update(2000), large = seconds_to_update(20000);
    note("a roster of 20,000, each with a new login", large, "s");
    at_most("  against 2,000", large / small, 15, "");
}

static void time_counting_steps(void)
{
    exiting_with(0, cost_of_program(1, "../cavegen -s 1 -n 1000 -w 50 -d fair -o caves.dat"));
    at_most("--grade, a fair cave of 1,000 chambers and 50 wumpi",
            exiting_with(0, cost_of_program(5, "../cavecheck --grade")).seconds, 0.4, "s");
}

static void time_hard_cases(void)
{
    static const char *const caves[] = {
        "-n 40 -w 8 -p 0 -b 8",    "-n 100 -w 10 -p 15 -b 15",  "-n 1000 -w 200 -p 0 -b 0",
        "-n 10000 -w 100 -p 2000", "-n 1000000 -w 8",           "-n 1000000 -w 8 -p 0 -b 0",
        "-n 1000000 -w 100000",    "-n 1000000 -p 0 -b 400000",
    };
    struct cost worst = {0};
    for (int i = 0; i < 2 * COUNT_OF(caves); i++) {
        char words[128];
        snprintf(words, sizeof words, "../cavegen -s 1 -d any -o caves.dat %s", caves[i / 2]);
        exiting_with(0, cost_of_program(1, words));
        const struct cost cost =
            exiting_with(0, cost_of_program(1, i % 2 ? "../cavecheck --grade -r arrow"
                                                     : "../cavecheck --grade"));
        worst = (struct cost){.seconds = fmax(worst.seconds, cost.seconds),
                              .megabytes = fmax(worst.megabytes, cost.megabytes)};
    }
    remove("caves.dat");
    at_most("--grade, the worst of 8 awkward caves under both rules", worst.seconds, 10, "s");
    at_most("  its peak", worst.megabytes, 500, "MB");
}

int main(void)
{
    survey(CAVE_RULES_GRENADE, 1, 2, 200000, 82);
    survey(CAVE_RULES_GRENADE, 2, 3, 100000, 58);
    survey(CAVE_RULES_GRENADE, 3, 2, 20000, 74);
    survey(CAVE_RULES_ARROW, 1, 2, 10000, 38);
    survey(CAVE_RULES_ARROW, 3, 2, 300, 6);
    survey(CAVE_RULES_CLASSIC, 1, 2, 20000, 80);
    survey_hard_caves(1, 2);
    survey_hard_caves(2, 3);
    survey_hard_caves(3, 2);
    for (int level = 1; level <= CAVE_LEVELS; level++)
        survey_level(level);
    survey_steps(CAVE_DIFFICULTY_EASY, "easy");
    survey_steps(CAVE_DIFFICULTY_MEDIUM, "medium");
    time_generation();
    time_rosters();
    time_counting_steps();
    time_hard_cases();
    return misses();
}
