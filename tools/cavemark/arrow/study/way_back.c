/* Learning the way back from the walks.
 *
 * A third of all random steps go back. The room before had its own warnings and did not kill, so a
 * step that gets other warnings, or that kills, has gone astray. A phrase tells of a tunnel if
 * steps through that one hardly ever go astray after it, while those through the others often do.
 * The tunnel that was just taken is tried in the same way, for a program that tells nothing. */
#include "cavemark/arrow/study/learning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/cli.h"

#define DEVIATIONS 3.0 /* by which a tunnel's strays must fall short of what chance would give */
#define WEAKEST \
    0.15 /* of the strongest phrase's strength, since among so many some do well by luck */

struct step_counts {
    int taken[TUNNELS], strayed[TUNNELS];
    int after_rides; /* steps through any tunnel, which the others leave out */
};

static void count_step(struct step_counts *counts, int tunnel, bool has_strayed)
{
    counts->taken[tunnel]++;
    counts->strayed[tunnel] += has_strayed;
}

/* Sets *strength to 0 if no tunnel stands out. */
static int safest_tunnel(const struct step_counts *counts, double *strength)
{
    int best = NO_TUNNEL, taken = 0, strayed = 0;
    *strength = 0;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        taken += counts->taken[tunnel];
        strayed += counts->strayed[tunnel];
    }
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const int own = counts->strayed[tunnel];
        const double expected =
            counts->taken[tunnel] * (double)(strayed - own) / (taken - counts->taken[tunnel] + 1);
        if (expected - own >= DEVIATIONS * sqrt(expected) && 3 * own <= expected &&
            expected - 2 * own > *strength) {
            best = tunnel;
            *strength = expected - 2 * own;
        }
    }
    return best;
}

/* `by_phrase` has the counts for each phrase, and then those for each tunnel that was just taken.
 */
static void count_steps_by(const struct game_study *study, struct step_counts by_phrase[])
{
    memset(by_phrase, 0, (size_t)(study->phrases.count + TUNNELS) * sizeof *by_phrase);
    FOR_EACH_MOMENT (next, study) {
        if (is_move(next->command) && next[-1].text->is_ride && next->index > 1)
            FOR_EACH_PHRASE (phrase, next[-1].text)
                by_phrase[*phrase].after_rides++;
        if (!is_move(next->command) || next->index < 3 || !is_move(next[-1].command) ||
            !is_move(next[-2].command) || next[-1].text->is_ride || next[-2].text->is_ride)
            continue;
        if (next->ends && warns_of(next - 2, WUMPUS) && warns_of(next - 1, WUMPUS))
            continue; /* the wumpus may have fled to the room before */
        const bool has_strayed = next->ends || next->text->is_ride ||
                                 marks_of_room(study, next) != marks_of_room(study, next - 2);
        count_step(&by_phrase[study->phrases.count + next[-1].command - '1'], next->command - '1',
                   has_strayed);
        FOR_EACH_PHRASE (phrase, next[-1].text)
            count_step(&by_phrase[*phrase], next->command - '1', has_strayed);
    }
}

static double greatest_strength(const struct game_study *study, const struct step_counts counts[],
                                int fine)
{
    double strength, greatest = 0;
    for (int i = 0; i < study->phrases.count + TUNNELS; i++) {
        const int tunnel = safest_tunnel(&counts[i], &strength);
        greatest = tunnel == NO_TUNNEL
                       ? greatest
                       : fmax(greatest, strength - fine * counts[i].strayed[tunnel]);
    }
    return greatest;
}

/* A warning that is faulty, or is known only in part, makes a true step back seem to stray. So
 * rooms are known by whichever warnings show the way back most cleanly. The smell comes and goes,
 * and counts only if nothing else will do. */
static void choose_marks(struct game_study *study, struct step_counts counts[])
{
    enum { FINE = 6 /* for each stray */ };
    static const unsigned choices[] = {1U << PIT | 1U << BATS, 1U << PIT, 1U << BATS};
    const unsigned lasting = study->known_warnings & *choices;
    unsigned best = lasting ? lasting : study->known_warnings;
    double most = 0;
    for (int i = 0; lasting == *choices && i < COUNT_OF(choices); i++) {
        study->room_marks = choices[i];
        count_steps_by(study, counts);
        if (greatest_strength(study, counts, FINE) > most) {
            best = choices[i];
            most = greatest_strength(study, counts, FINE);
        }
    }
    study->room_marks = best;
}

static double stray_rate(const struct step_counts *counts, int tunnel)
{
    const double after_rides = counts->after_rides / (double)TUNNELS;
    return (counts->strayed[tunnel] + after_rides) / (counts->taken[tunnel] + after_rides);
}

/* "1 2 3" is part of "1 2 3*", but comes after a ride too. So a phrase is dropped if another for
 * its tunnel is as strong, and strays far less. */
static void drop_looser_phrases(struct game_study *study, const struct step_counts counts[])
{
    enum { FEWEST = 4 };
    for (int loose = 0; loose < study->phrases.count; loose++) {
        struct meaning *meaning = &study->meanings[loose];
        for (int tight = 0;
             meaning->back_strength > 0 &&
             counts[loose].strayed[meaning->back] + counts[loose].after_rides >= FEWEST &&
             tight < study->phrases.count;
             tight++)
            if (study->meanings[tight].back == meaning->back &&
                study->meanings[tight].back_strength >= 0.8 * meaning->back_strength &&
                3 * stray_rate(&counts[tight], meaning->back) <
                    stray_rate(&counts[loose], meaning->back))
                meaning->back_strength = 0;
    }
}

/* Returns a bit for each place at which the words have that number. */
static bit_set places_of_number(const char *words, int number)
{
    bit_set places = 0;
    for (int place = 0; *words && place < 64; words += strcspn(words, " ") + 1, place++)
        places |= words[0] == '0' + number && words[1] == ' ' ? only(place) : 0;
    return places;
}

static bool differ_only_in_digits(const char *one, const char *other)
{
    while (*one && (*one == *other || (is_digit(*one) && is_digit(*other)))) {
        one++;
        other++;
    }
    return *one == *other;
}

/* "You take tunnel 3" may have the right number by chance. It does not name the way back if the
 * same words with another number are wrong. */
static void find_naming_phrases(struct game_study *study)
{
    const int first = ((const struct arrow_notes *)study->marking->notes)->first_tunnel;
    for (int phrase = 0; phrase < study->phrases.count; phrase++) {
        bit_set places = study->meanings[phrase].back_strength > 0 ? ~(bit_set)0 : 0;
        for (int other = 0; places && other < study->phrases.count; other++)
            if (study->meanings[other].back_strength > 0 &&
                differ_only_in_digits(phrase_text(study, phrase), phrase_text(study, other)))
                places &= places_of_number(phrase_text(study, other),
                                           first + study->meanings[other].back);
        study->meanings[phrase].names_back = places;
    }
}

void learn_way_back(struct game_study *study)
{
    struct step_counts *counts =
        cli_need(array_new(study->phrases.count + TUNNELS, sizeof *counts));
    choose_marks(study, counts);
    count_steps_by(study, counts);
    const double weakest = WEAKEST * greatest_strength(study, counts, 0);
    double strength;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
        study->back_after[tunnel] =
            safest_tunnel(&counts[study->phrases.count + tunnel], &strength);
    for (int phrase = 0; phrase < study->phrases.count; phrase++) {
        study->meanings[phrase].back = safest_tunnel(&counts[phrase], &strength);
        study->meanings[phrase].back_strength = strength < weakest ? 0 : strength;
    }
    drop_looser_phrases(study, counts);
    find_naming_phrases(study);
    read_texts(study);
    free(counts);
}
