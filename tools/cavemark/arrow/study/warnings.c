/* Learning the warnings from the probes.
 *
 * A danger's warning is the fewest phrases that between them come wherever it is next door, and
 * hardly ever where it is not. They are chosen greedily, so several sentences may share one
 * meaning, and one sentence may have several. Dangers may share a room, and one then hides the
 * other, so a probe that meets one danger cannot rule out the rest. */
#include "cavemark/arrow/study/learning.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "common/cli/cli.h"

enum { FEWEST_WITNESSES = 3 /* probes that a phrase must explain, which no other has */ };

#define MOST_FALSE 0.15 /* of the probes that have a phrase */
#define MOST_HIDDEN 0.3 /* of those where another danger may hide this one */

/* In a program that never gives a ride, a crash is likely to be its bats. */
static enum behind behind_of(const struct study *study, const struct probe *probe, int tunnel)
{
    const struct tunnel_trial *trial = &probe->tunnels[tunnel];
    const bool may_smell = !(study->known_warnings & 1U << WUMPUS) || warns_of(probe->at, WUMPUS) ||
                           !is_plain_move(study, probe->at);
    if (shows_wumpus(study, probe, tunnel) || (trial->is_odd_shot && may_smell))
        return BEHIND_WUMPUS;
    if (trial->shot->breaks && warns_of(probe->at, WUMPUS))
        return BEHIND_UNKNOWN;
    return is_ride(study, trial->walk) ? BEHIND_BATS
           : trial->walk->breaks       ? (study->knows_rides ? BEHIND_UNKNOWN : BEHIND_BATS)
           : trial->walk->ends         ? BEHIND_PIT
                                       : BEHIND_NOTHING;
}

void label_probes(struct study *study)
{
    FOR_EACH_PROBE (probe, study)
        for (int tunnel = 0; tunnel < TUNNELS; tunnel++)
            probe->tunnels[tunnel].behind = behind_of(study, probe, tunnel);
}

/* `trusts_odd` if no shot is beyond doubt, as in a game that every shot ends. */
static enum presence presence_of_wumpus(const struct study *study, const struct probe *probe,
                                        bool trusts_odd)
{
    enum presence presence = IS_ABSENT;
    for (int tunnel = 0; tunnel < TUNNELS; tunnel++) {
        const struct tunnel_trial *trial = &probe->tunnels[tunnel];
        if (trusts_odd ? trial->is_odd_shot : shows_wumpus(study, probe, tunnel))
            return IS_PRESENT;
        presence = trial->is_odd_shot || trial->shot->breaks ? MAY_BE_PRESENT : presence;
    }
    return presence;
}

enum presence presence_of(const struct study *study, const struct probe *probe, enum danger danger)
{
    if (!is_plain_move(study, probe->at))
        return MAY_BE_PRESENT;
    if (danger == WUMPUS)
        return presence_of_wumpus(study, probe, !study->has_sure_hits);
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
    struct census unexplained; /* those where it is, that no chosen phrase has */
};

static double worth_of(const struct warning_census *census, int phrase)
{
    const int explained = census_count(&census->unexplained, phrase),
              right = census_count(&census->present, phrase);
    const double wrong =
        census_count(&census->absent, phrase) +
        fmax(census_count(&census->hidden, phrase) - MOST_HIDDEN * census->hidden.moments, 0);
    return explained < FEWEST_WITNESSES || wrong > MOST_FALSE * (right + wrong) ? 0
                                                                                : explained - wrong;
}

/* Of phrases that do equally well, a clause is the least likely to turn up elsewhere. Returns -1 if
 * none will do. */
static int best_phrase(const struct study *study, const struct warning_census *census)
{
    int best = -1;
    double most = 0;
    for (int phrase = 0; phrase < study->phrases.count; phrase++) {
        const double worth =
            study->meanings[phrase].back_strength > 0 ? 0 : worth_of(census, phrase);
        if (worth > most || (worth == most && best >= 0 && study->meanings[phrase].is_clause &&
                             !study->meanings[best].is_clause)) {
            best = phrase;
            most = worth;
        }
    }
    return best;
}

void learn_warning_of(struct study *study, enum danger danger)
{
    struct warning_census census = {0};
    bool *is_unexplained = cli_need(array_new(study->probe_count, sizeof *is_unexplained));
    for (int i = 0; i < study->probe_count; i++) {
        const struct moment *at = study->probes[i]->at;
        const enum presence presence = presence_of(study, study->probes[i], danger);
        is_unexplained[i] = presence == IS_PRESENT;
        if (is_plain_move(study, at) && (presence != MAY_BE_PRESENT || danger != WUMPUS))
            census_add(presence == IS_PRESENT  ? &census.present
                       : presence == IS_ABSENT ? &census.absent
                                               : &census.hidden,
                       at);
    }
    study->known_warnings &= ~(1U << danger);
    for (int phrase = 0; phrase < study->phrases.count; phrase++)
        study->meanings[phrase].warnings &= ~(1U << danger);
    for (int chosen = -1;;
         study->known_warnings |= 1U << danger, study->meanings[chosen].warnings |= 1U << danger) {
        census_free(&census.unexplained);
        for (int i = 0; i < study->probe_count; i++)
            if ((is_unexplained[i] &= !has_phrase(study->probes[i]->at, chosen)))
                census_add(&census.unexplained, study->probes[i]->at);
        if ((chosen = best_phrase(study, &census)) < 0)
            break;
    }
    read_texts(study);
    label_probes(study);
    census_free(&census.present);
    census_free(&census.absent);
    census_free(&census.hidden);
    census_free(&census.unexplained);
    free(is_unexplained);
}
