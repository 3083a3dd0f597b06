/* A test's name must never change, since teachers' weights and scripts use it. test_cave.c has the
 * maps. In the usual one, chamber a is five moves from the usual entry, r, so that an ending in a
 * cannot be taken for a new start. */
#include "cavemark/grenade/catalogue.h"

#include "base/array.h"
#include "cavemark/grenade/both_ways.h"
#include "cavemark/grenade/checks/checks.h"
#include "cavemark/grenade/play/senses.h"

/* clang-format off */
#define MISNUMBERED(habit) \
    {habit, NUMBERING_ROTATED, "each number picks the next passage"}, \
    {habit, NUMBERING_BACKWARDS, "the passages are taken in reverse order"}, \
    {habit, NUMBERING_FROM_ZERO, "the passages are taken as 0, 1 and 2"}, \
    {habit, NUMBERING_BY_CHAMBER, "the number is taken as a chamber's, not a passage's"}

static const struct workaround moving[] = {
    {HABIT_PAUSES_AFTER_MOVE, 1, NULL}, {HABIT_SORTS_PASSAGES, 1, NULL},
    MISNUMBERED(HABIT_MOVE_NUMBERS), {0}};
static const struct workaround aiming[] = {
    {HABIT_THROW_NUMBERS, NUMBERING_FROM_ONE, NULL}, MISNUMBERED(HABIT_THROW_NUMBERS), {0}};
static const struct workaround throwing[] = {
    {HABIT_PAUSES_AFTER_THROW, 1, NULL}, {HABIT_PAUSES_AFTER_THROW, 2, NULL},
    {HABIT_FOLLOWS_GRENADE, 1, "a throw moves the hunter too"}, {0}};
static const struct workaround riding[] = {
    {HABIT_PAUSES_AFTER_RIDE, 1, NULL}, {HABIT_PAUSES_AFTER_RIDE, 2, NULL}, {0}};
static const struct workaround confirming[] = {
    {HABIT_CONFIRMS, 1, NULL}, {HABIT_CONFIRMS, 2, NULL}, {HABIT_CONFIRMS, 3, NULL}, {0}};

#define METHOD(...) .method = &(const struct method){.scenarios = __VA_ARGS__}
#define ROUND_A "b f g c h i d j e b f b" /* has a behind each passage in turn */
#define THREE_OF_EACH "Ha Wfmp Bilq Pgjo"
#define ARENA {"He Wamnopqrst", .map = MAP_ARENA}
#define UNHEARD "no warning came where this test could hear it"
#define NO_WUMPUS "no wumpus was seen to be there, since none smells or eats"
#define WARNINGS "smell hear-bats draft"
#define WAKINGS "wake-always wake-one-step"

static const struct test tests[] = {
    {"start", "The program builds, reads caves.dat and waits for a command.",
     METHOD({{.contents = "Hl Wo"}}, .play = play_start)},
    {"entry", "The hunt starts in the chamber whose status is hunter.",
     METHOD({{"Hr Wo", .script = ""}}, .judge = judge_entry), .needs = "start"},
    {"move", "m # moves the hunter through passage 1, 2 or 3.",
     METHOD({{"Hr Wo", .script = "~"}}, .judge = learn_reports, .workarounds = moving,
            .judges_walking = true), .needs = "start", .after = "entry"},
    {"every-chamber", "Every chamber of the file is read, the first and the last too.",
     METHOD({{"Hr Wa", .script = "s n s r t k t"}}, .judge = learn_that_all_is_read,
            .judges_walking = true), .needs = "move"},

    {"report-chamber", "Each turn names the chamber that the hunter is in.",
     METHOD({{"Hl Wo", .script = "b a c f"}}, .judge = judge_own_name)},
    {"report-passages", "Each turn names the chambers beyond the three passages.",
     METHOD({{"Hl Wo", .script = "b a c f"}}, .judge = judge_names_beyond)},
    {"passage-order", "The report shows which passage leads to which chamber.",
     METHOD({{"Hl Wo", .script = "b a c g f e j d a"}}, .judge = judge_order,
            .unseen = "no report named all three chambers beyond"), .after = "report-passages"},
    {"whole-names", "A chamber's name is all the rest of its line.",
     METHOD({{"Hl Wo", "b a c", .has_long_names = true}}, .judge = judge_whole_names,
            .judges_walking = true)},

    {"smell", "A wumpus is smelt from the chambers beside it, and no others.",
     METHOD({{"Hr Wa", .script = ROUND_A}}, .judge = learn_warning, .kind = WUMPUS_KIND)},
    {"hear-bats", "Bats are heard from the chambers beside them, and no others.",
     METHOD({{"Hr Ba Wo", .script = ROUND_A}}, .judge = learn_warning, .kind = BATS_KIND)},
    {"draft", "A pit's draft is felt in the chambers beside it, and no others.",
     METHOD({{"Hr Pa Wo", .script = ROUND_A}}, .judge = learn_warning, .kind = PIT_KIND)},
    {"warning-passages", "A warning comes through any of the three passages.",
     METHOD({{0}}, .play = play_each_passage), .after = WARNINGS},
    {"warning-words", "The warnings are in the assignment's words.",
     METHOD({{"Hl Wb Bg Pn", .script = "e c h"}}, .judge = judge_words,
            .unseen = UNHEARD), .after = WARNINGS},
    {"warning-again", "A warning is given again when the hunter comes back.",
     METHOD({{"Hl Wb Bg Pn", .script = "e j e c a c h c h"}}, .judge = judge_revisits,
            .unseen = UNHEARD),
     .after = WARNINGS},
    {"warning-kinds", "Each hazard gives only its own warning.",
     METHOD({{"Hl Wb Bg Pn", .script = "e c h"}}, .judge = judge_kinds,
            .unseen = UNHEARD),
     .after = "warning-words warning-again"},
    {"several-hazards", "A cave may have several wumpi, bats and pits.",
     METHOD({{THREE_OF_EACH, .script = "~"}}, .judge = judge_lone_warnings,
            .unseen = UNHEARD),
     .after = "warning-kinds"},
    {"warnings-together", "Beside two kinds of hazard, both warnings are given.",
     METHOD({{"Hq Wbi Bg Pn", .script = "m f h"}}, .play = play_pairs,
            .unseen = "fewer than two kinds of warning are given rightly"), .after = "several-hazards"},

    {"wumpus-eats", "A wumpus devours a hunter who enters its chamber.",
     METHOD({{"Hr Wa", .script = ">a ."}}, .judge = quote_ending, .games = 3),
     .aside = "Eaten"},
    {"pit", "A hunter who enters a chamber with a pit falls in and dies.",
     METHOD({{"Hr Pa Wo", .script = ">a ."}}, .judge = quote_ending, .games = 3),
     .aside = "In a pit"},
    {"resign", "r ends the game.",
     METHOD({{.contents = "Hr Wo"}}, .play = play_resignation, .workarounds = confirming)},

    {"grenades-start", "The hunter starts with two grenades for each wumpus.",
     METHOD({{"Hl Wa", .script = "b c d"}, {"Hr Wast", .script = "q r b c"}},
            .judge = judge_first_count), .needs = "smell", .after = "warnings-together"},
    {"miss", "After a throw that hits nothing, the game goes on from the same chamber.",
     METHOD({{"Hr Wa", "f*g l f", .spares = "Wst"}}, .judge = judge_miss,
            .workarounds = throwing,
            .unseen = "no throw was seen to have any effect"), .after = "grenades-start"},
    {"kill", "t # kills a wumpus in the chamber beyond passage 1, 2 or 3.",
     METHOD({{.contents = "Hr Wa"}}, .play = play_kill, .workarounds = aiming,
            .unseen = NO_WUMPUS), .needs = "miss", .after = "wumpus-eats"},
    {"win", "The game ends when the last wumpus is killed.",
     METHOD({{"Hr Wa", .script = "b*a ."}}, .judge = quote_ending), .needs = "kill", .aside = "The win"},
    {"win-all", "The game does not end until every wumpus has been killed.",
     METHOD({{"Hr Wan", .script = "m*n g"},
            {"Hr Wan", "m*n m*n b*a .", .needs = "win grenades-start"}}),
     .needs = "kill", .after = "win"},
    {"dead-wumpus", "A dead wumpus neither smells nor eats.",
     METHOD({{"Hr Wan", .script = "m*n g m n h"}}, .judge = judge_corpse, .kind = WUMPUS_KIND,
            .unseen = NO_WUMPUS), .needs = "win-all"},
    {"grenades-spent", "Each throw uses one grenade, whether it hits or not.",
     METHOD({{"Hl Wast", .script = "r f*g r b"}, {"Hl Wast", "r b*a r", .needs = "win-all"}},
            .judge = judge_spending), .needs = "smell kill", .after = "win-all"},
    {"grenades-run-out", "With no grenade left, nothing can be killed.",
     METHOD({{.contents = "Hr Wan"}}, .play = play_running_out,
            .unseen = UNHEARD), .needs = "smell kill"},
    {"last-grenade", "The last grenade can be thrown, and can win.",
     METHOD({{.contents = "Hr Wa"}}, .play = play_last_grenade), .needs = "win"},

    {"bats-carry", "Bats carry the hunter to another chamber, which is reported.",
     METHOD({{"Hr Ba Wo", .script = ">a +"}}, .judge = learn_rides, .retries = 2,
            .workarounds = riding)},
    {"bats-report", "The program says that a bat is carrying the hunter.",
     METHOD({{"Hr Ba We", .script = "~ b c >a"}}, .judge = judge_ride_is_told, .retries = 2),
     .needs = "bats-carry"},
    {"bats-return", "After a ride, the bat returns to its own chamber.",
     METHOD({{.contents = "Hr Ba Wo"}}, .play = play_return, .retries = 2, .kind = BATS_KIND),
     .needs = "bats-carry", .after = "warnings-together"},
    {"bats-land-empty", "A bat leaves the hunter in an empty chamber.",
     METHOD({{THREE_OF_EACH, .needs = "every-chamber"}}, .play = play_landings,
            .unseen = "every ride ended on a hazard that another fault explains"),
     .needs = "bats-carry", .after = "bats-return pit wumpus-eats"},
    {"bats-random", "That chamber is chosen at random.",
     METHOD({{.contents = "Hr Ba We"}}, .play = play_random_landings),
     .needs = "bats-carry", .after = "bats-return"},
    {"bats-warnings", "Warnings are given where a bat leaves the hunter.",
     METHOD({{.contents = THREE_OF_EACH}}, .play = play_warnings_after_rides),
     .needs = "bats-carry", .after = "bats-return"},
    {"bats-survive", "Grenades have no effect on bats.",
     METHOD({{"Hr Ba Wo", "b*a f b >a", .needs = "miss", .spares = "Wst"}}, .judge = judge_warning,
            .retries = 2, .kind = BATS_KIND), .needs = "bats-carry kill"},
    {"cave-size", "The first line gives the number of chambers, which need not be 20.",
     METHOD({{"Ha Wi Bj", .needs = "every-chamber", .map = MAP_SMALL}}, .play = play_small_cave,
            .judges_walking = true), .after = "bats-land-empty"},

    {"wake", "A blast wakes a wumpus in a chamber beside it, which then moves.",
     METHOD({{"Hl Wa", .needs = "miss", .spares = "Wst"}, {.contents = "Hl Wast"}},
            .play = play_waking), .needs = "smell kill"},
    {"wake-only-near", "A wumpus that is not beside the blast sleeps on.",
     METHOD({{"Hr Wa", "b*e f b", .needs = "miss", .spares = "Wst"}}, .judge = judge_sleeper,
            .games = 2, .kind = WUMPUS_KIND, .unseen = UNHEARD), .needs = "smell kill"},
    {"wake-always", "It wakes and moves every time.",
     METHOD({ARENA}, .play = play_waking_always), .needs = "wake", .after = "wake-only-near"},
    {"wake-one-step", "It leaves its chamber, and goes to one beside it.",
     METHOD({{"He Waopqrst", .map = MAP_TRIANGLES}}, .play = play_one_step),
     .needs = "wake", .after = "wake-only-near"},
    {"wake-random", "It chooses that chamber at random.",
     METHOD({ARENA}, .play = play_random_waking), .needs = "wake"},
    {"wake-all", "A blast wakes every wumpus beside it.",
     METHOD({{.contents = "Hl Wae"}}, .play = play_one_blast, .games = 3),
     .needs = "wake", .after = WAKINGS},
    {"wake-occupied", "A woken wumpus keeps out of chambers that hold another.",
     METHOD({{.contents = "Hl Wacd"}}, .play = play_one_blast, .games = 5),
     .needs = "wake", .after = WAKINGS},
    {"wake-pit", "A wumpus is unaffected by a pit, and leaves it as it was.",
     METHOD({{.contents = "Hl Waq Pcd"}}, .play = play_waking_by_hazards, .games = 6,
            .kind = PIT_KIND), .needs = "wake", .after = WAKINGS " win-all"},
    {"wake-bats", "Bats cannot move a wumpus, and it does not drive them out.",
     METHOD({{.contents = "Hl Waq Bcd"}}, .play = play_waking_by_hazards, .games = 6,
            .kind = BATS_KIND), .needs = "wake", .after = WAKINGS " win-all"},
    {"bats-avoid-woken", "A chamber that a wumpus has moved to is no longer empty for a bat.",
     METHOD({{"Hq War Bn Popst", .needs = "bats-return bats-land-empty wake-one-step"}},
            .play = play_rides_after_waking,
            .unseen = "another fault cut the rides short"), .needs = "wake", .after = "bats-land-empty " WAKINGS},

    {"exact-warnings", "The warnings have the assignment's very spacing, capitals and stops.",
     METHOD({{"Hl Wb Bg Pn", "e c h", .needs = "warning-words grenades-start"}},
            .judge = judge_exact_words,
            .unseen = UNHEARD),
     .after = "warning-words grenades-start", .is_advisory = true},
    {"bad-passage", "A passage other than 1, 2 or 3 changes nothing.",
     METHOD({{"Hl Wa", .needs = "move kill grenades-spent"}}, .play = play_bad_passages),
     .after = "grenades-spent", .is_advisory = true},
    {"bad-command", "An unknown command changes nothing.",
     METHOD({{"Hl Wa", .needs = "grenades-spent"}}, .play = play_bad_command),
     .after = "grenades-spent", .is_advisory = true},
    {"row-order", "The chambers' rows may come in any order.",
     METHOD({{"Hl Wo", "b a c h", .needs = "entry every-chamber", .has_rows_reversed = true}},
            .judges_walking = true), .is_advisory = true},
    {"large-cave", "A cave may have more than 20 chambers.",
     METHOD({{"Ha Wg", "~", .needs = "cave-size", .map = MAP_LARGE}}, .judges_walking = true),
     .after = "cave-size", .is_advisory = true},
    {"own-cave", "The program wins its student's own cave, when it is played by the key.",
     METHOD({{0}}, .play = play_own_cave), .needs = "win",
     .aside = "Own cave", .is_advisory = true, .needs_set = true},
};
/* clang-format on */

_Static_assert(COUNT_OF(tests) <= MAX_TESTS, "a test_set has a bit for each");

/* Each line below the count has one of the marker's nonsense names. */
static bool is_test_cave(const char *text)
{
    int rows = 0, names = 0;
    for (const char *next = text; *next; next++) {
        rows += next[0] == '\n' && next[1];
        names += chamber_with_core(next) != CAVE_NOWHERE;
    }
    return rows > 0 && names == rows;
}

const struct assignment grenade_assignment = {
    .name = "grenade",
    .tests = tests,
    .count = COUNT_OF(tests),
    .basics = 4,
    .all_need = "move",
    .notes_size = sizeof(struct habits),
    .play = play_trial,
    .mark = mark_both_ways,
    .first_letter = "m",
    .quit = RESIGNATION,
    .is_test_cave = is_test_cave,
};
