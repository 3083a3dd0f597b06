/* Learning the warnings from the probes.
 *
 * A danger's warning is the fewest phrases that between them come wherever it is next door, and
 * hardly ever where it is not. They are chosen greedily, so several sentences may share one
 * meaning, and one sentence may have several. Dangers may share a room, and one then hides the
 * other, so a probe that meets one danger cannot rule out the rest. */
#include "cavemark/arrow/study/learning.h"

#include <math.h>

enum { FEWEST_WITNESSES = 3 /* probes that a phrase must explain, which no other has */ };

#define MOST_FALSE 0.15 /* of the probes that have a phrase */

static bool is_known_hit(const struct game_study *study, const struct room_probe *probe, int tunnel)
{
    return shows_wumpus(study, probe, tunnel) ||
           (probe->tunnels[tunnel].is_odd_shot && probe->tunnels[tunnel].shot->text->is_hit);
}

/* An odd shot in words that are new is a hit if the wumpus may be near, and no other shot found it.
 */
static bool has_found_wumpus(const struct game_study *study, const struct room_probe *probe,
                             int tunnel)
{
    bool may_be = probe->tunnels[tunnel].is_odd_shot &&
                  (!(study->known_warnings & 1U << WUMPUS) || warns_of(probe->at, WUMPUS) ||
                   !is_plain_move(study, probe->at));
    for (int other = 0; other < TUNNELS; other++)
        may_be &= !is_known_hit(study, probe, other);
    return may_be || is_known_hit(study, probe, tunnel);
}

/* In a program that never gives a ride, a crash is likely to be its bats. */
static enum behind behind_of(const struct game_study *study, const struct room_probe *probe,
                             int tunnel)
{
    const struct tunnel_trial *trial = &probe->tunnels[tunnel];
    if (has_found_wumpus(study, probe, tunnel))
        return BEHIND_WUMPUS;
    if (trial->shot->breaks && warns_of(probe->at, WUMPUS))
        return BEHIND_UNKNOWN;
    return is_ride(study, trial->walk) ? BEHIND_BATS
           : trial->walk->breaks       ? (study->knows_rides ? BEHIND_UNKNOWN : BEHIND_BATS)
           : trial->walk->ends         ? BEHIND_PIT
                                       : BEHIND_NOTHING;
}

void label_probes(struct game_study *study)
{
    FOR_EACH_PROBE (probe, study)
        for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
            probe->tunnels[tunnel].behind = behind_of(study, probe, tunnel);
}

static enum presence presence_of_wumpus(const struct game_study *study,
                                        const struct room_probe *probe)
{
    enum presence presence = IS_ABSENT;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const struct tunnel_trial *trial = &probe->tunnels[tunnel];
        if (is_known_hit(study, probe, tunnel))
            return IS_PRESENT;
        presence = trial->is_odd_shot || trial->shot->breaks ? MAY_BE_PRESENT : presence;
    }
    return presence;
}

enum presence presence_of(const struct game_study *study, const struct room_probe *probe,
                          enum danger danger)
{
    if (!is_plain_move(study, probe->at))
        return MAY_BE_PRESENT;
    if (danger == WUMPUS)
        return presence_of_wumpus(study, probe);
    if (tunnel_to(probe, danger == BATS ? BEHIND_BATS : BEHIND_PIT) != NO_TUNNEL)
        return IS_PRESENT;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
        if (probe->tunnels[tunnel].behind != BEHIND_NOTHING)
            return MAY_BE_PRESENT;
    return IS_ABSENT;
}

struct warning_census {
    struct census present, absent;
    struct census hidden;      /* the probes where it may be present */
    struct census rival;       /* for bats, those with a pit beside them; and the other way round */
    struct census unexplained; /* those where it is, that no chosen phrase has */
};

/* Returns the share that a phrase may have of the probes where another danger may hide this one.
 * One that comes with the danger every time is allowed more, since that danger may be common; but
 * not a word that the rival's warnings have too. */
static double most_hidden(const struct warning_census *census, int phrase)
{
    enum { MANY = 10 };
    const int right = census_count(&census->present, phrase);
    const bool is_its_own =
        census->rival.moments >= MANY && census_share(&census->rival, phrase) < 0.75;
    return right >= MANY && right == census->present.moments && is_its_own ? 0.6 : 0.3;
}

static double worth_of(const struct warning_census *census, int phrase)
{
    const int explained = census_count(&census->unexplained, phrase),
              right = census_count(&census->present, phrase);
    const double wrong = census_count(&census->absent, phrase) +
                         fmax(census_count(&census->hidden, phrase) -
                                  most_hidden(census, phrase) * census->hidden.moments,
                              0);
    return explained < FEWEST_WITNESSES || wrong > MOST_FALSE * (right + wrong)
               ? 0
               : explained - 3 * wrong;
}

/* Of phrases that do equally well, a clause is the least likely to turn up elsewhere. Returns -1 if
 * none will do. */
static int best_phrase(const struct game_study *study, const struct warning_census *census)
{
    int best = -1;
    double most = 0;
    for (int phrase = 0; phrase < study->phrases.count; phrase++) {
        const double worth =
            study->meanings[phrase].back_strength > 0 || study->meanings[phrase].is_fickle
                ? 0
                : worth_of(census, phrase);
        if (worth > most || (worth == most && best >= 0 && study->meanings[phrase].is_clause &&
                             !study->meanings[best].is_clause)) {
            best = phrase;
            most = worth;
        }
    }
    return best;
}

/* Counts the phrases of the probes that have the danger beside them, and just so many of the
 * phrases that are chosen for it. */
static struct census count_with_chosen(const struct game_study *study, enum danger danger,
                                       int wanted)
{
    struct census census = {0};
    FOR_EACH_PROBE (probe, study) {
        int chosen = 0;
        FOR_EACH_PHRASE (phrase, probe->at->text)
            chosen += (study->meanings[*phrase].warnings & 1U << danger) != 0;
        if (chosen == wanted && presence_of(study, probe, danger) == IS_PRESENT)
            census_add(&census, probe->at);
    }
    return census;
}

/* A sentence that may come in any room can be chosen early, by luck. It then explains nothing that
 * the true ones do not. */
static void drop_needless(struct game_study *study, enum danger danger)
{
    for (int phrase = 0; phrase < study->phrases.count; phrase++) {
        if (!(study->meanings[phrase].warnings & 1U << danger))
            continue;
        struct census alone = count_with_chosen(study, danger, 1);
        if (census_count(&alone, phrase) < FEWEST_WITNESSES)
            study->meanings[phrase].warnings &= ~(1U << danger);
        census_free(&alone);
    }
}

void learn_warning_of(struct game_study *study, enum danger danger)
{
    struct warning_census census = {0};
    FOR_EACH_PROBE (probe, study) {
        const enum presence presence = presence_of(study, probe, danger);
        if (is_plain_move(study, probe->at) && (presence != MAY_BE_PRESENT || danger != WUMPUS))
            census_add(presence == IS_PRESENT  ? &census.present
                       : presence == IS_ABSENT ? &census.absent
                                               : &census.hidden,
                       probe->at);
        if (presence_of(study, probe, danger == BATS ? PIT : BATS) == IS_PRESENT)
            census_add(&census.rival, probe->at);
    }
    study->known_warnings &= ~(1U << danger);
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].warnings &= ~(1U << danger);
    for (int chosen = 0; chosen >= 0; census_free(&census.unexplained)) {
        census.unexplained = count_with_chosen(study, danger, 0);
        if ((chosen = best_phrase(study, &census)) < 0)
            continue;
        study->known_warnings |= 1U << danger;
        study->meanings[chosen].warnings |= 1U << danger;
    }
    drop_needless(study, danger);
    read_texts(study);
    label_probes(study);
    census_free(&census.present);
    census_free(&census.absent);
    census_free(&census.hidden);
    census_free(&census.rival);
}

/* A clause may rightly come and go, while another with the same meaning is still unknown. */
bool drop_fickle_warnings(struct game_study *study)
{
    enum { FEWEST = 4 };
    struct census returns = {0}, changes[DANGERS] = {0};
    FOR_EACH_MOMENT (moment, study) {
        if (!is_plain_move(study, moment) || !is_step_back(study, moment) ||
            !is_plain_move(study, moment - 2))
            continue;
        census_add(&returns, moment);
        for (enum danger danger = WUMPUS; danger < DANGERS; danger++)
            if (!warns_of(moment - 2, danger))
                census_add(&changes[danger], moment);
    }
    bool has_dropped = false;
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        for (enum danger danger = BATS; danger < DANGERS; danger++) {
            struct meaning *meaning = &study->meanings[phrase];
            const int changed = census_count(&changes[danger], phrase);
            if (!meaning->is_clause && meaning->warnings & 1U << danger && changed >= FEWEST &&
                changed > 0.1 * census_count(&returns, phrase))
                has_dropped = meaning->is_fickle = true;
        }
    census_free(&returns);
    for (enum danger danger = WUMPUS; danger < DANGERS; danger++)
        census_free(&changes[danger]);
    return has_dropped;
}
