/* A test's name must never change, since teachers' weights and scripts use it. */
#include "cavemark/arrow/catalogue.h"

#include "base/array.h"
#include "cavemark/arrow/checks/checks.h"
#include "cavemark/arrow/checks/meetings.h"
#include "cavemark/run/worker.h"

enum { BASICS = 5 };

/* clang-format off */
#define JUDGED_BY(...) .method = &(const struct arrow_method){.judge = __VA_ARGS__}

static const struct test tests[] = {
    {"start", "The program builds, and waits for a command.", JUDGED_BY(check_start)},
    {"move", "Move n is a command.", JUDGED_BY(check_move), .needs = "start"},
    {"fire", "Fire n is a command.", JUDGED_BY(check_fire), .needs = "move"},
    {"tunnels", "The three tunnels are 1, 2 and 3.", JUDGED_BY(check_tunnels), .needs = "move",
     .after = "fire"},
    {"random-game", "The cave differs from game to game.", JUDGED_BY(check_random_game),
     .needs = "fire tunnels"},

    {"rules", "The rules are told at the start.", JUDGED_BY(check_rules)},
    {"quit", "quit ends the game.", JUDGED_BY(check_quit)},
    {"no-crash", "No Move or Fire makes the program crash or hang.", JUDGED_BY(check_no_crash)},

    {"two-way", "Every tunnel leads both ways.", JUDGED_BY(check_two_way)},
    {"way-back", "After a move, the player is told which tunnel leads back.",
     JUDGED_BY(check_way_back), .needs = "two-way"},
    {"no-room-number", "The player is not told the number of the room.",
     JUDGED_BY(check_no_room_number)},
    {"one-cave", "The 20 rooms are one connected cave.", JUDGED_BY(check_one_cave)},
    {"random-map", "The path through the rooms is drawn at random.", JUDGED_BY(check_random_map)},
    {"random-start", "The player, the wumpus, the bats and the pits are placed at random.",
     JUDGED_BY(check_random_start)},

    {"smell", "The wumpus is smelt from the rooms beside it, and no others.",
     JUDGED_BY(check_warning, WUMPUS)},
    {"hear-bats", "Bats are heard from the rooms beside them, and no others.",
     JUDGED_BY(check_warning, BATS)},
    {"draft", "A pit's draft is felt in the rooms beside it, and no others.",
     JUDGED_BY(check_warning, PIT)},
    {"warning-kinds", "Each danger gives its own warning, and not another's.",
     JUDGED_BY(check_warning_kinds)},

    {"pit", "A player who enters a room with a pit falls in and dies.", JUDGED_BY(check_pit),
     .aside = "In a pit"},
    {"bats-carry", "Bats carry the player to another room, whose warnings are given.",
     JUDGED_BY(check_bats_carry)},
    {"bats-random", "That room is chosen at random.", JUDGED_BY(check_bats_random),
     .needs = "bats-carry"},

    {"wumpus-eats", "The wumpus eats a player who walks in, half of the time.",
     JUDGED_BY(check_wumpus_eats), .aside = "Eaten"},
    {"wumpus-flees", "The other half of the time it flees.", JUDGED_BY(check_wumpus_flees)},
    {"aim", "Fire n shoots into the room that Move n leads to.", JUDGED_BY(check_aim)},
    {"shot-kills", "A shot at the wumpus kills it and wins, half of the time.",
     JUDGED_BY(check_shot_kills), .aside = "The win"},
    {"shot-scares", "The other half of the time it misses, and the game goes on.",
     JUDGED_BY(check_shot_scares)},
    {"arrow-lost", "An arrow fired into a room without the wumpus is lost.",
     JUDGED_BY(check_arrow_lost)},
    {"arrow-returns", "The arrow comes back if the wumpus escapes.", JUDGED_BY(check_arrow_returns)},
    {"wumpus-stays", "The wumpus does not move unless it is scared.", JUDGED_BY(check_wumpus_stays)},
    {"wumpus-moves", "A scared wumpus moves to a room next to its own.",
     JUDGED_BY(check_wumpus_moves), .after = "smell"},
    {"flees-away", "It never flees from a shot into the player's room.", JUDGED_BY(check_flees_away),
     .needs = "arrow-returns"},
    {"events-told", "Each ride, flight, lost arrow, death and win is told.",
     JUDGED_BY(check_events_told), .after = "smell"},
};
/* clang-format on */

_Static_assert(COUNT_OF(tests) <= MAX_TESTS, "a test_set has a bit for each");

/* Shots that go astray are a fault of their own, so the other tests get a new survey that allows
 * for them. */
static void survey(const struct test_workers *workers, struct marking *marking)
{
    struct arrow_notes *notes = marking->notes;
    const struct game_study *first = notes->study = survey_program(marking, workers);
    if (first->probe_count == 0 ||
        (!next_meeting(first, -1).probe && count_members(first->known_warnings) < 2))
        worker_give_up("its replies cannot be told apart: neither the wumpus nor two warnings "
                       "could be found in them");
    if ((notes->misaim = find_misaim(first)) == 0)
        return;
    notes->study = survey_program(marking, workers);
    notes->study->misaimed = first;
}

/* One survey serves every test after the basics. */
static struct marking *survey_and_judge(const struct test_workers *workers, struct marking *marking,
                                        test_set chosen, test_set scored)
{
    (void)scored;
    if (marking->results[BASICS - 1].verdict == VERDICT_PASSED &&
        chosen & ~basic_tests(marking->assignment))
        survey(workers, marking);
    run_tests(workers, marking, chosen);
    return marking;
}

const struct assignment arrow_assignment = {
    .name = "arrow",
    .tests = tests,
    .count = COUNT_OF(tests),
    .basics = BASICS,
    .all_need = "random-game",
    .notes_size = sizeof(struct arrow_notes),
    .play = judge_arrow_test,
    .mark = survey_and_judge,
    .unseen = "the pairing of the rooms, the constant for their number, and the array of structs",
    .first_letter = "M",
    .quit = QUIT_LINE,
};
