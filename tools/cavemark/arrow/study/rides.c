/* Learning which replies tell of a ride with bats.
 *
 * A step back leads to a room where nothing happens, so a clause that never comes on one is about
 * an event. It is about a ride if the way back is lost after it. To tell no way back at all is
 * tried as one more clause, for a program whose rides are silent. Where no way back can be found, a
 * ride is known by the warning before it. */
#include "base/array.h"
#include "cavemark/arrow/study/learning.h"

#include <math.h>

enum { FEWEST_RIDES = 3, COMMON = 12 /* moves with a clause */ };

/* Where rooms are much alike, a lost way seldom shows. A common event is then taken for a ride
 * anyway, and its warning will tell. */
#define SELDOM 0.2

#define MOST_RIDES 0.4 /* of the moves onward, even with bats in a quarter of the rooms */

struct ride_census {
    struct census onward, back; /* the moves of each kind */
    struct census after_smell;
    struct census untold;
    struct census tried,
        lost; /* the moves after which the way back was put to the test, and failed */
};

/* The number that stands for telling no way back */
static int silence(const struct game_study *study)
{
    return study->phrases.count;
}

static void add_move(const struct game_study *study, struct census *census,
                     const struct moment *moment)
{
    census_add(census, moment);
    if (moment->text->back == NO_TUNNEL)
        census_add_phrase(census, silence(study));
}

static bool usually_tells_way_back(const struct game_study *study)
{
    int told = 0;
    FOR_EACH_MOMENT (moment, study)
        told += !is_survived_move(moment) ? 0 : moment->text->back == NO_TUNNEL ? -1 : 1;
    return told > 0;
}

static void count_move(const struct game_study *study, struct ride_census *census,
                       const struct moment *moment, bool is_usually_told)
{
    const struct moment *next = moment_after(moment);
    const bool is_back = is_step_back(study, moment),
               is_untold = is_usually_told && moment->text->back == NO_TUNNEL;
    add_move(study, is_back ? &census->back : &census->onward, moment);
    if (!is_back && warns_of(moment - 1, WUMPUS))
        add_move(study, &census->after_smell, moment);
    if (is_untold)
        add_move(study, &census->untold, moment);
    if (is_untold || !next || moment->index == 1 || !is_step_back(study, next))
        return;
    add_move(study, &census->tried, moment);
    if (!may_be_same_room(study, moment - 1, next))
        add_move(study, &census->lost, moment);
}

/* Returns how often the way back is lost after an event's clause, and 0 for any other. A wumpus
 * that flees is an event too, but comes only after a smell. Bats that fail to carry the player are
 * met on a step back too, and are known by the way back that is never told. */
static double lost_share(const struct ride_census *census, int phrase)
{
    const int onward = census_count(&census->onward, phrase),
              all = onward + census_count(&census->back, phrase);
    if (onward < FEWEST_RIDES || census_share(&census->onward, phrase) > MOST_RIDES ||
        census_count(&census->after_smell, phrase) >= 0.8 * onward)
        return 0;
    const double untold = (double)census_count(&census->untold, phrase) / all,
                 strayed = (double)census_count(&census->lost, phrase) /
                           max_int(census_count(&census->tried, phrase), 1);
    const bool is_event =
        census_share(&census->back, phrase) < 0.3 * census_share(&census->onward, phrase) ||
        untold > 0.9;
    const double lost = untold + (1 - untold) * strayed;
    return !is_event ? 0 : onward >= 2 * COMMON ? fmax(lost, SELDOM) : lost >= SELDOM ? lost : 0;
}

/* A clause for a room's first visit is an event too, and some first visits are rides. So a clause
 * must lose the way nearly as often as any common one does. */
static double least_lost_share(const struct game_study *study, const struct ride_census *census)
{
    double most = 0;
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        if (study->meanings[phrase].is_clause && census_count(&census->onward, phrase) >= COMMON)
            most = fmax(most, lost_share(census, phrase));
    return fmax(SELDOM, most > 0.9 ? 0.7 : 0.4 * most);
}

/* Whether a clause always comes after some other, which many rooms lack and is not the smell. */
static bool follows_a_warning(const struct game_study *study, const struct ride_census *census,
                              int clause)
{
    enum { FEWEST = 20 };
    struct census before = {0};
    FOR_EACH_MOMENT (moment, study)
        if (is_survived_move(moment) && moment->index > 1 && !warns_of(moment - 1, WUMPUS) &&
            has_phrase(moment, clause))
            census_add(&before, moment - 1);
    bool follows = false;
    for (int phrase = 0; before.moments >= FEWEST && phrase < study->phrases.count; phrase++)
        follows |= study->meanings[phrase].is_clause && census_share(&before, phrase) >= 0.9 &&
                   census_share(&census->onward, phrase) < 0.7;
    census_free(&before);
    return follows;
}

void find_rides(struct game_study *study)
{
    struct ride_census census = {0};
    const bool is_usually_told = usually_tells_way_back(study);
    study->silence_is_ride = false;
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].is_ride = false;
    read_texts(study);
    FOR_EACH_MOMENT (moment, study)
        if (is_survived_move(moment))
            count_move(study, &census, moment, is_usually_told);
    const bool knows_way = knows_a_way_back(study);
    const double least = least_lost_share(study, &census);
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].is_ride = study->meanings[phrase].is_clause &&
                                          census_count(&census.onward, phrase) >= FEWEST_RIDES &&
                                          (knows_way ? lost_share(&census, phrase) >= least
                                                     : follows_a_warning(study, &census, phrase));
    study->silence_is_ride = is_usually_told && lost_share(&census, silence(study)) > 0;
    read_texts(study);
    label_probes(study);
    census_free(&census.onward);
    census_free(&census.back);
    census_free(&census.after_smell);
    census_free(&census.untold);
    census_free(&census.tried);
    census_free(&census.lost);
}

static double warned_share(const struct census *warned, const struct census *all, int phrase)
{
    return (double)census_count(warned, phrase) / max_int(census_count(all, phrase), 1);
}

/* A tunnel that leads only one way loses the way back too, but no bats are heard before it. The
 * warning may itself be faulty, so each clause is measured against the best that is common. */
void drop_unwarned_rides(struct game_study *study)
{
    struct census all = {0}, warned = {0};
    FOR_EACH_MOMENT (moment, study)
        if (is_survived_move(moment) && moment->index > 1 && !warns_of(moment - 1, WUMPUS)) {
            add_move(study, &all, moment);
            if (warns_of(moment - 1, BATS))
                add_move(study, &warned, moment);
        }
    double best = 0;
    study->knows_rides = false;
    bool is_told = false;
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        if (study->meanings[phrase].is_ride && census_count(&all, phrase) >= COMMON) {
            best = fmax(best, warned_share(&warned, &all, phrase));
            is_told = true;
        }
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->knows_rides |= study->meanings[phrase].is_ride &=
            warned_share(&warned, &all, phrase) >= 0.6 * best;
    study->silence_is_ride &= !is_told && (!(study->known_warnings & 1U << BATS) ||
                                           warned_share(&warned, &all, silence(study)) >= 0.9);
    read_texts(study);
    label_probes(study);
    census_free(&all);
    census_free(&warned);
}
