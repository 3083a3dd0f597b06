#include "cavemark/arrow/study/survey.h"

#include <math.h>

#include "base/array.h"
#include "cavemark/arrow/study/learning.h"
#include "common/cli/cli.h"

enum { FIRST_CAVES = 56, MAX_ROUNDS = 14, MOST_SURVEYED = 240 /* caves */, MAX_PROBES = 260 };

/* Probes for each clause that is at all common, and for each phrase that seems to be a warning */
enum {
    PROBES_OF_CLAUSE = 3,
    PROBES_OF_WARNING = 7,
    PROBES_OF_DOUBTFUL_SMELL = 24,
    COMMON_CLAUSE = 6
};

enum {
    CLAUSE_PROBES_A_ROUND = 24,
    SURPRISES_A_ROUND = 6,
    MOST_SURPRISES = 30,
    MEETINGS_A_ROUND = 12
};
enum { ENOUGH_MISSES = 11, ENOUGH_FLIGHTS = 5, MOST_TOSSES = 60 };

struct survey {
    struct game_study *study;
    int surprises[DANGERS]; /* that have been probed */
};

/* Each step leans on what the others last found, so they are taken twice. */
static void learn_all(struct game_study *study)
{
    find_odd_shots(study);
    forget_hits(study);
    for (int pass = 0; pass < 2; pass++) {
        learn_warning_of(study, WUMPUS);
        learn_hits(study);
    }
    learn_warning_of(study, WUMPUS);
    learn_warning_of(study, PIT);
    learn_way_back(study);
    find_rides(study);
    learn_warning_of(study, BATS);
    drop_unwarned_rides(study);
    learn_warning_of(study, PIT);
    learn_warning_of(study, BATS);
    learn_way_back(study);
}

/* Until some shots show the wumpus beyond doubt, a shot into a pit may have passed for a hit, and
 * the draft for the smell. */
static bool is_smell_in_doubt(const struct game_study *study)
{
    enum { ENOUGH = 4 };
    int shown = 0;
    FOR_EACH_PROBE (probe, study) {
        const int tunnel = tunnel_to(probe, BEHIND_WUMPUS);
        shown += tunnel != NO_TUNNEL && is_plain_move(study, probe->at) &&
                 shows_wumpus(study, probe, tunnel);
    }
    return shown < ENOUGH;
}

static int probes_wanted(const struct meaning *meaning, int times_seen, bool doubts_smell)
{
    if (doubts_smell && meaning->warnings & 1U << WUMPUS)
        return PROBES_OF_DOUBTFUL_SMELL;
    if (meaning->warnings)
        return PROBES_OF_WARNING;
    return meaning->is_clause && times_seen >= COMMON_CLAUSE ? PROBES_OF_CLAUSE : 0;
}

/* One game gives one probe a round, since its moments are of the same few rooms. */
static void probe_phrases(struct game_study *study)
{
    struct census seen = {0}, probed = {0};
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment)) {
            census_add(&seen, moment);
            if (moment->probe)
                census_add(&probed, moment);
        }
    const int most = study->probe_count + CLAUSE_PROBES_A_ROUND;
    const bool doubts_smell = is_smell_in_doubt(study);
    const struct played_game *last = NULL;
    FOR_EACH_MOMENT (moment, study) {
        bool is_wanted = false;
        FOR_EACH_PHRASE (phrase, moment->text)
            is_wanted |= census_count(&probed, *phrase) <
                         probes_wanted(&study->meanings[*phrase], census_count(&seen, *phrase),
                                       doubts_smell);
        if (is_wanted && !moment->probe && moment->game != last && is_plain_move(study, moment) &&
            study->probe_count < most) {
            add_probe(study, moment);
            census_add(&probed, moment);
            last = moment->game;
        }
    }
    census_free(&seen);
    census_free(&probed);
}

/* Probes the rooms from which the player met a death or a ride with no warning of it. */
static void probe_surprises(struct survey *survey, enum danger danger)
{
    struct game_study *study = survey->study;
    const int most = min_int(survey->surprises[danger] + SURPRISES_A_ROUND, MOST_SURPRISES);
    FOR_EACH_MOMENT (moment, study) {
        const struct moment *before = moment - 1;
        if (!is_move(moment->command) || !is_plain_move(study, before) ||
            moment->index == moment->game->first_new || before->probe ||
            survey->surprises[danger] == most)
            continue;
        if (danger == BATS ? is_ride(study, moment) && !warns_of(before, BATS)
                           : moment->ends && !moment->breaks && !is_ride(study, moment) &&
                                 !warns_of(before, PIT) && !warns_of(before, WUMPUS)) {
            add_probe(study, before);
            survey->surprises[danger]++;
        }
    }
}

/* Without enough rooms that are known to have nothing beside them, any phrase could pass for a
 * warning. */
static void probe_quiet_rooms(struct game_study *study)
{
    enum { ENOUGH = 12 };
    int quiet = 0;
    FOR_EACH_PROBE (probe, study)
        quiet += probe->tunnels->walk && presence_of(study, probe, PIT) == IS_ABSENT;
    FOR_EACH_MOMENT (moment, study)
        if (quiet < ENOUGH && moment->index == 2 && !moment->probe &&
            is_plain_move(study, moment) && !moment->text->warnings) {
            add_probe(study, moment);
            quiet++;
        }
}

/* With no smell to go by, any room will do that is as likely as another. */
static bool may_be_near_wumpus(const struct game_study *study, const struct moment *moment)
{
    return is_plain_move(study, moment) &&
           (!(study->known_warnings & 1U << WUMPUS) || warns_of(moment, WUMPUS));
}

const struct room_probe *fair_meeting(struct game_study *study, int cave)
{
    const struct moment *moment = find_in_cave(study, cave, may_be_near_wumpus);
    return moment && moment->probe && tunnel_to(moment->probe, BEHIND_WUMPUS) != NO_TUNNEL
               ? moment->probe
               : NULL;
}

bool survey_further(struct game_study *study)
{
    if (study->surveyed == MAX_CAVES)
        return false;
    const struct moment *moment = find_in_cave(study, study->surveyed++, may_be_near_wumpus);
    if (moment)
        probe_now(study, moment);
    return true;
}

const struct room_probe *probe_now(struct game_study *study, const struct moment *moment)
{
    const struct room_probe *probe = add_probe(study, moment);
    play_waiting(study);
    find_odd_shots(study);
    label_probes(study);
    return probe;
}

static struct toss_count toss(struct game_study *study, bool shoots)
{
    struct toss_count coin = {0};
    for (int cave = 0; cave < study->surveyed; cave++) {
        const struct room_probe *probe = fair_meeting(study, cave);
        const struct tunnel_trial *trial =
            probe ? &probe->tunnels[tunnel_to(probe, BEHIND_WUMPUS)] : NULL;
        const struct moment *outcome = !trial || (!shoots && warns_of(probe->at, PIT)) ? NULL
                                       : shoots                                        ? trial->shot
                                                : trial->walk;
        if (outcome && !outcome->breaks)
            *(outcome->ends && !is_ride(study, outcome) ? &coin.ended : &coin.went_on) += 1;
    }
    return coin;
}

struct toss_count toss_shots(struct game_study *study)
{
    return toss(study, true);
}

struct toss_count toss_walks(struct game_study *study)
{
    return toss(study, false);
}

bool is_too_few(int few, int tosses)
{
    double chance = 0, term = pow(0.5, tosses);
    for (int heads = 0; heads <= few; term *= (double)(tosses - heads) / (heads + 1), heads++)
        chance += term;
    return chance < 2e-8;
}

/* `enough` is how often the game must go on, for the tests of what the wumpus does next. */
static bool is_settled(struct toss_count coin, int enough)
{
    const int tosses = coin.ended + coin.went_on, fewer = min_int(coin.ended, coin.went_on);
    return tosses >= MOST_TOSSES || is_too_few(fewer, tosses) ||
           (coin.went_on >= enough && 4 * fewer >= tosses);
}

static void probe_meetings(struct survey *survey)
{
    struct game_study *study = survey->study;
    if (is_settled(toss_shots(study), ENOUGH_MISSES) &&
        is_settled(toss_walks(study), ENOUGH_FLIGHTS))
        return;
    const bool knows_smell = study->known_warnings & 1U << WUMPUS;
    for (int added = 0; added < MEETINGS_A_ROUND && study->surveyed < study->caves &&
                        study->walks[study->surveyed]->recording;) {
        const struct moment *moment = find_in_cave(study, study->surveyed++, may_be_near_wumpus);
        added += moment && add_probe(study, moment) ? (knows_smell ? 1 : 2) : 0;
    }
    while (study->caves < min_int(study->surveyed + 2 * MEETINGS_A_ROUND, MOST_SURVEYED))
        add_walk(study);
}

/* Walks are short in a cave with many pits, and the way back takes many steps to learn. */
static void add_walks(struct game_study *study)
{
    enum { ENOUGH_STEPS = 1200, WALKS_A_ROUND = 40 };
    int steps = 0;
    FOR_EACH_MOMENT (moment, study)
        steps += moment->index >= 3 && is_move(moment->command);
    for (int i = 0; steps < ENOUGH_STEPS && i < WALKS_A_ROUND && study->caves < MOST_SURVEYED; i++)
        add_walk(study);
}

struct game_study *survey_program(struct marking *marking, const struct test_workers *workers)
{
    struct game_study *study = cli_need(array_new(1, sizeof *study));
    struct survey survey = {.study = study};
    *study = (struct game_study){marking, workers, .back_after = {NO_TUNNEL, NO_TUNNEL, NO_TUNNEL}};
    while (study->caves < FIRST_CAVES)
        add_walk(study);
    for (int round = 0; study->played < study->game_count; round++) {
        const bool knew_smell = study->known_warnings & 1U << WUMPUS;
        play_waiting(study);
        do
            learn_all(study);
        while (drop_fickle_warnings(study));
        if (!knew_smell && study->known_warnings & 1U << WUMPUS)
            study->surveyed = 0; /* to look again, by the smell */
        if (round == MAX_ROUNDS || study->probe_count >= MAX_PROBES)
            break;
        probe_phrases(study);
        probe_surprises(&survey, PIT);
        probe_surprises(&survey, BATS);
        if (round > 0) {
            probe_quiet_rooms(study);
            probe_meetings(&survey);
        }
        if (round > 1)
            add_walks(study);
    }
    study->workers = NULL;
    return study;
}
