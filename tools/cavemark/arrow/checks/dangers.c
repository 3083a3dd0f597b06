/* The warnings, the pits and the bats. */
#include "cavemark/arrow/checks/checks.h"

#include <string.h>

#include "base/array.h"
#include "cavemark/arrow/study/learning.h"

static const char *const danger_names[DANGERS] = {"the wumpus", "bats", "a pit"};

/* Returns the reply that shows the danger to be beside the probe's room. */
static const struct moment *proof_of(const struct room_probe *probe, enum danger danger)
{
    const int tunnel = tunnel_to(probe, (enum behind)(BEHIND_WUMPUS + (int)danger));
    const struct tunnel_trial *trial = &probe->tunnels[max_int(tunnel, 0)];
    return danger == WUMPUS ? trial->shot : trial->walk;
}

/* A phrase that also comes where the danger is not has not been learnt as its warning. */
enum verdict check_warning(struct judge *judge)
{
    const enum danger danger = judge->danger;
    struct breaches unwarned = {0};
    FOR_EACH_PROBE (probe, judge->study)
        if (presence_of(judge->study, probe, danger) == IS_PRESENT)
            add_case(&unwarned, !warns_of(probe->at, danger), proof_of(probe, danger), NULL);
    if (are_many(&unwarned, 3, 0.12))
        return fail_for(
            judge,
            phrase("a warning in the room before the last command, which found %s next door",
                   danger_names[danger])
                .text,
            "no words that come only beside that danger", &unwarned);
    return judge->study->known_warnings & 1U << danger
               ? VERDICT_PASSED
               : skip_test(
                     judge,
                     phrase("no room was found to have %s beside it", danger_names[danger]).text);
}

/* Returns a bit for each danger that the words of its warning are usually about. */
static unsigned dangers_named(const struct game_study *study, enum danger danger,
                              const struct moment **example)
{
    static const char *const words[DANGERS][9] = {
        {"wumpus", "smell", "stench", "stink", "odor", "odour", "reek"},
        {"bat ", "bats ", "wing", "flap", "squeak", "screech", "flutter", "rustl"},
        {"pit ", "pits ", "draft", "draught", "breeze", "wind ", "air ", "chill"}};
    struct census with = {0}, without = {0};
    unsigned named = 0;
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment)) {
            census_add(warns_of(moment, danger) ? &with : &without, moment);
            *example = moment->text->warnings == 1U << danger && !*example ? moment : *example;
        }
    for (int number = 0; number < study->phrases.count; number++) {
        if (census_share(&with, number) < 0.5 || census_count(&without, number) > 0)
            continue;
        const struct sentence text = phrase(" %s", phrase_text(study, number));
        for (enum danger other = WUMPUS; other < DANGERS; other++)
            for (const char *const *word = words[other]; *word; word++)
                named |= strstr(text.text, phrase(" %s", *word).text) ? 1U << other : 0;
    }
    census_free(&with);
    census_free(&without);
    return named;
}

/* This is the one test that knows any words. One odd warning is the student's own choice, but two
 * that each name only another danger are a mix-up. */
enum verdict check_warning_kinds(struct judge *judge)
{
    const struct moment *example = NULL;
    int misnamed = 0;
    enum danger shown = WUMPUS;
    for (enum danger danger = WUMPUS; danger < DANGERS; danger++) {
        const struct moment *own = NULL;
        const unsigned named = dangers_named(judge->study, danger, &own);
        if (named && !(named & 1U << danger) && own) {
            misnamed++;
            example = own;
            shown = danger;
        }
    }
    if (misnamed >= 2)
        return fail_at(
            judge, "a smell for the wumpus, a sound for bats and a draft for a pit",
            phrase("the last warning comes beside %s, and two are swapped", danger_names[shown])
                .text,
            example, NULL);
    return count_members(judge->study->known_warnings) >= 2
               ? VERDICT_PASSED
               : skip_test(judge, "fewer than two kinds of warning were found");
}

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
