/* The pits and the bats. */
#include "cavemark/arrow/checks/checks.h"

#include "cavemark/arrow/study/learning.h"

static const struct moment *end_of_longest_walk(const struct game_study *study)
{
    const struct played_game *longest = study->walks[0];
    for (int cave = 1; cave < study->caves; cave++)
        longest = study->walks[cave]->count > longest->count ? study->walks[cave] : longest;
    return &longest->moments[longest->count - 1];
}

enum verdict check_pit(struct judge *judge)
{
    int falls = 0;
    FOR_EACH_PROBE (probe, judge->study)
        if (presence_of(judge->study, probe, PIT) == IS_PRESENT && falls++ == 0)
            quote_moment(judge, proof_of(probe, PIT));
    return falls >= 3 ? VERDICT_PASSED
                      : fail_at(judge, "a move into a pit ends the game",
                                phrase("in %d caves, no room without the wumpus ended it",
                                       judge->study->caves)
                                    .text,
                                end_of_longest_walk(judge->study), NULL);
}

static bool is_landing(const struct game_study *study, const struct moment *moment)
{
    return is_ride(study, moment) && !moment->ends;
}

static bool is_ride_from_marked_room(const struct game_study *study, const struct moment *moment)
{
    return is_landing(study, moment) && is_plain_move(study, moment - 1) &&
           marks_of_room(study, moment - 1);
}

static enum verdict judge_lack_of_rides(struct judge *judge)
{
    const struct game_study *study = judge->study;
    FOR_EACH_PROBE (probe, study) {
        const struct moment *move = proof_of(probe, BATS);
        if (tunnel_to(probe, BEHIND_BATS) != NO_TUNNEL && move->breaks)
            return fail_at(judge, "bats carry the player off", move->game->recording->fault, move,
                           NULL);
    }
    return knows_a_way_back(study)
               ? fail_at(judge, "bats carry the player off, so that the way back is lost",
                         phrase("no move in %d caves did that", study->caves).text,
                         end_of_longest_walk(study), NULL)
               : skip_test(judge,
                           "the way back was not found, so a ride cannot be told from a move");
}

enum ride_fault { STAYS_WITH_BATS, GOES_BACK, GIVES_NO_WARNINGS, RIDE_FAULTS };

/* Returns the reply that suggests the fault, or NULL if this ride rules it out. */
static const struct moment *sign_of(struct game_study *study, const struct moment *ride,
                                    enum ride_fault fault)
{
    if (fault == STAYS_WITH_BATS)
        return find_return(study, ride);
    return (fault == GOES_BACK ? marks_of_room(study, ride) == marks_of_room(study, ride - 1)
                               : !ride->text->warnings)
               ? ride
               : NULL;
}

/* At most 7 true rides in 10 suggest any one of the faults, so 45 in a row are no chance. */
enum verdict check_bats_carry(struct judge *judge)
{
    enum { PROOF = 45 };
    static const char *const seen[RIDE_FAULTS] = {
        "one step led back to the room before the bats",
        "the warnings were those of the room before the bats", "there were no warnings"};
    struct game_study *study = judge->study;
    int rides = 0;
    FOR_EACH_MOMENT (moment, study)
        rides += is_landing(study, moment);
    if (rides == 0)
        return judge_lack_of_rides(judge);
    for (enum ride_fault fault = STAYS_WITH_BATS; fault < RIDE_FAULTS; fault++) {
        struct breaches signs = {0};
        for (int cave = 0; cave < MAX_CAVES && signs.count == signs.cases && signs.count < PROOF;
             cave++) {
            const struct moment *ride = find_in_cave(study, cave, is_ride_from_marked_room),
                                *sign = ride ? sign_of(study, ride, fault) : NULL;
            if (ride)
                add_case(&signs, sign, sign, NULL);
        }
        if (signs.count == PROOF)
            return fail_for(judge,
                            "bats leave the player in some other room, whose warnings are given",
                            seen[fault], &signs);
        if (signs.count == signs.cases)
            return skip_test(judge, "too few rides were seen");
    }
    return VERDICT_PASSED;
}

/* Returns the next landing after one, or NULL. */
static const struct moment *next_landing(const struct game_study *study,
                                         const struct moment *moment)
{
    while ((moment = moment_after(moment)) != NULL && !is_landing(study, moment))
        continue;
    return moment;
}

/* One ride always lands in one place, since the dice are pinned. So two rides in one game are
 * compared. Two rooms have the same warnings less than 6 times in 10. */
enum verdict check_bats_random(struct judge *judge)
{
    enum { PROOF = 32, TRIES = 4, STEPS = 60 };
    struct game_study *study = judge->study;
    struct breaches same = {0};
    for (int cave = 0; cave < MAX_CAVES && same.count == same.cases && same.count < PROOF; cave++) {
        const struct moment *first = find_in_cave(study, cave, is_landing),
                            *second = first ? next_landing(study, first) : NULL;
        for (int try = 0; first && !second && try < TRIES; try++)
            second = next_landing(study,
                                  play_from(study, first, "", STEPS)->game->moments + first->index);
        if (second)
            add_case(&same, marks_of_room(study, first) == marks_of_room(study, second), second,
                     NULL);
    }
    if (same.count == PROOF)
        return fail_for(judge, "each ride ends in a room that is drawn at random",
                        "a game's second ride ended where its first did, to judge by the warnings",
                        &same);
    return same.count < same.cases ? VERDICT_PASSED
                                   : skip_test(judge, "too few games had two rides");
}
