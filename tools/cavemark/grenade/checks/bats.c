/* Rides, and where they end. */
#include "cavemark/grenade/checks/checks.h"

#include "cavemark/grenade/checks/chase.h"
#include "cavemark/grenade/play/reading.h"
#include "cavemark/grenade/play/senses.h"

enum { MAX_GAMES = 12 };

/* Enough for a wrong landing in any one chamber to show 95 times in 100. */
enum { RIDES_AMONG_HAZARDS = 36, RIDES_AFTER_WAKING = 45 };

enum { RIDES_IN_SMALL_CAVE = 8 };

/* With 15 to 18 chambers to land in, a correct program has under 4 of them in 20 rides once in
 * 10^11, and misses the first or the last in 280 rides once in 4 million. */
enum { FEW_RIDES = 20, FEW_LANDINGS = 3, MANY_RIDES = 280 };

enum { ENOUGH_WARNED_LANDINGS = 4, MOST_RIDES_FOR_WARNINGS = 12 };

static bool ride_nearest(struct hunt *hunt)
{
    int moves[MAX_TEST_CAVE], roost = CAVE_NOWHERE, least = FAR_AWAY + 1;
    const struct cave *cave = hunt->test_cave.cave;
    hunt_measure(hunt, moves);
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; cave->contents[chamber] & CAVE_BATS && passage < CAVE_PASSAGES;
             passage++)
            if (moves[cave->leads[chamber][passage]] < least) {
                least = moves[cave->leads[chamber][passage]];
                roost = chamber;
            }
    return hunt_enter(hunt, roost);
}

/* Takes another ride, in a new game if the last game went wrong or the bats do not come back. False
 * if there can be no more rides; the hunt's `error` says whether this one went well. */
static bool ride_again(struct trial *trial, int *games)
{
    const bool needs_game = *games == 0 || trial->hunt.error || !have_passed(trial, "bats-return");
    if (trial->verdict ||
        (needs_game &&
         (*games == MAX_GAMES || !trial_begin(trial, trial->method->scenarios, (*games)++))))
        return false;
    ride_nearest(&trial->hunt);
    return true;
}

/* Whether the ride went well. A bad landing is left for another test to judge, but a crash or a
 * hang gives this one its verdict. */
static bool has_landed(struct trial *trial)
{
    if (trial->hunt.error == ERROR_BROKE)
        trial_is_sound(trial);
    return !trial->hunt.error;
}

void learn_rides(struct trial *trial)
{
    trial->habits->reports_rides = true;
}

void judge_ride_is_told(struct trial *trial)
{
    struct table walks = {0}, ride = {0};
    FOR_EACH_REPLY (reply, trial)
        if (is_an_arrival(reply))
            add_lines(reply->kind == REPLY_RIDE ? &ride : &walks, reply->shown);
    if (count_new_lines(&ride, &walks, NULL) == 0)
        trial_fail(trial, NULL, "some words to say that a bat is carrying the hunter",
                   "only what any move says");
    table_free(&walks);
    table_free(&ride);
}

/* The landing is entered again, in case the bats have settled there. */
void play_return(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    if (!trial_begin(trial, trial->method->scenarios, 0))
        return;
    if (ride_nearest(hunt) && hunt_revisit(hunt, hunt->game->hunter) && ride_nearest(hunt))
        ride_nearest(hunt);
    if (trial_is_sound(trial))
        judge_warning(trial);
}

/* Whether a landing on a hazard comes of a fault that has been charged already. Bats that do not
 * return leave their chamber empty, and a hazard that does no harm may never have been read. */
static bool is_excused(const struct trial *trial)
{
    const struct hunt *hunt = &trial->hunt;
    if (hunt->error != ERROR_ELSEWHERE)
        return false;
    const int place =
        place_in(hunt->test_cave.cave, last_reply(&hunt->dialogue)->words, 0, CAVE_NOWHERE);
    const unsigned hazards = place == CAVE_NOWHERE ? 0 : hunt->game->hazards[place];
    return hazards && !have_passed(trial, hazards & CAVE_BATS  ? "bats-return"
                                          : hazards & CAVE_PIT ? "pit"
                                                               : "wumpus-eats");
}

void play_landings(struct trial *trial)
{
    for (int ride = 0, games = 0; ride < RIDES_AMONG_HAZARDS && ride_again(trial, &games); ride++)
        trial_saw(trial, !is_excused(trial) && trial_is_sound(trial));
}

/* Whether the landing changes when rides are a second apart. A program that seeds before every draw
 * repeats itself within a second, but seems random to a person. */
static bool varies_slowly(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    enum { SLOW_RIDES = 5 };
    const int usual = hunt->game->hunter;
    for (int ride = 0; ride < SLOW_RIDES && hunt->game->hunter == usual; ride++) {
        trial_await_new_seed(trial);
        ride_nearest(hunt);
    }
    return !hunt->error && hunt->game->hunter != usual;
}

static bool mostly_repeats(const struct trial *trial)
{
    int repeats = 0, last = CAVE_NOWHERE;
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_RIDE) {
            repeats += reply->chamber == last;
            last = reply->chamber;
        }
    return 5 * repeats >= 3 * trial->hunt.rides;
}

static void ride_twice(struct trial *trial)
{
    for (int ride = 0; ride < 2 && ride_nearest(&trial->hunt); ride++)
        continue;
}

/* Only rides within one game count against a program, since one that is seeded by the time repeats
 * itself from game to game. */
void play_random_landings(struct trial *trial)
{
    const struct hunt *hunt = &trial->hunt;
    chamber_set landings = 0;
    trial_check_pinning(trial, ride_twice);
    for (int games = 0; ride_again(trial, &games);) {
        if (!has_landed(trial))
            continue;
        const struct cave *cave = hunt->test_cave.cave;
        const chamber_set ends = (only(0) | only(cave->size - 1)) & ~only(cave_entry(cave));
        const bool needs_ends = trial->habits->reads_all && have_passed(trial, "bats-return");
        landings |= only(hunt->game->hunter);
        if (count_members(landings) > FEW_LANDINGS && (!needs_ends || (landings & ends) == ends))
            return;
        if (hunt->rides != FEW_RIDES && hunt->rides != MANY_RIDES)
            continue;
        if (mostly_repeats(trial) && varies_slowly(trial))
            return;
        if (count_members(landings) <= FEW_LANDINGS)
            trial_fail(trial, NULL, "landings all over the cave",
                       phrase("%d rides ended in only %d of its chambers", hunt->rides,
                              count_members(landings))
                           .text);
        if (hunt->rides == MANY_RIDES)
            trial_fail(trial, NULL, "a chance of landing in each empty chamber",
                       phrase("%d rides never ended in %s, the %s chamber of the file", MANY_RIDES,
                              name_of(hunt, landings & only(0) ? cave->size - 1 : 0),
                              landings & only(0) ? "last" : "first")
                           .text);
    }
    trial_skip(trial, "another fault of the bats left too few rides in one game");
}

/* Only a missing warning counts, since the roost may be described on the way. */
void play_warnings_after_rides(struct trial *trial)
{
    int warned = 0;
    for (int ride = 0, games = 0; ride < MOST_RIDES_FOR_WARNINGS &&
                                  warned < ENOUGH_WARNED_LANDINGS && ride_again(trial, &games);
         ride++) {
        const struct reply *reply = last_reply(&trial->hunt.dialogue);
        for (int kind = 0; kind < HAZARD_KINDS && has_landed(trial); kind++) {
            if (kind == BATS_KIND && !have_passed(trial, "bats-return"))
                continue;
            warned += should_sense_in(trial->habits, kind, reply) == SENSED;
            if (misses_warning(trial, reply, kind))
                fail_for_warning(trial, reply, kind);
        }
    }
    if (warned == 0)
        trial_skip(trial, "no ride ended beside a hazard whose warning works");
}

void play_small_cave(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    if (!trial_begin(trial, trial->method->scenarios, 0))
        return;
    hunt_follow(hunt, "~");
    for (int ride = 0;
         ride < RIDES_IN_SMALL_CAVE && have_passed(trial, "bats-return bats-land-empty"); ride++)
        ride_nearest(hunt);
    trial_is_sound(trial);
}

void play_rides_after_waking(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    for (int game = 0; game < MAX_GAMES / 2 && trial_begin(trial, trial->method->scenarios, game);
         game++) {
        if (blast_in_b(trial).fate != FATE_MOVED)
            continue;
        while (hunt->rides < RIDES_AFTER_WAKING && ride_nearest(hunt))
            continue;
        trial_saw(trial, hunt->rides > 1);
        if (!is_excused(trial))
            trial_is_sound(trial);
        return;
    }
    trial_skip(trial, "no wumpus could be moved first");
}
