#include "check/repair_passages.h"

#include <stdlib.h>

#include "base/array.h"

enum claim_state { NO_CLAIM, PENDING, ACCEPTED, REJECTED };

enum { NONE = -1 };

/* A claim is known by its passage, as chamber * 3 + passage. */
struct claim {
    int next_on_target;
    enum claim_state state;
};

struct party {
    int first_on_it; /* the claims that point here, as a list */
    int open, pending;
    bool is_queued, is_in_doubt;
};

struct hearing {
    const struct passage_repair *repair;
    struct claim *claims;
    struct party *parties;
    int *queue, queued;
};

static int claimant(int claim)
{
    return claim / CAVE_PASSAGES;
}

static int target(const struct hearing *hearing, int claim)
{
    return hearing->repair->cave->leads[claimant(claim)][claim % CAVE_PASSAGES];
}

/* Steps through a chamber's own three passages and then the claims on it. Start from NONE. */
static int next_claim(const struct hearing *hearing, int chamber, int claim)
{
    if (claim == NONE)
        return chamber * CAVE_PASSAGES;
    if (claimant(claim) != chamber)
        return hearing->claims[claim].next_on_target;
    return claimant(claim + 1) == chamber ? claim + 1 : hearing->parties[chamber].first_on_it;
}

static void enqueue(struct hearing *hearing, int chamber)
{
    if (!hearing->parties[chamber].is_queued)
        hearing->queue[hearing->queued++] = chamber;
    hearing->parties[chamber].is_queued = true;
}

static int dequeue(struct hearing *hearing)
{
    const int chamber = hearing->queue[--hearing->queued];
    hearing->parties[chamber].is_queued = false;
    return chamber;
}

static bool can_claim(const struct hearing *hearing, int chamber, int passage)
{
    const struct passage_repair *repair = hearing->repair;
    const int *typed = repair->cave->leads[chamber], far = typed[passage];
    return repair->leads[chamber][passage] == OPEN_PASSAGE && far >= 0 && far != chamber &&
           hearing->parties[far].open > 0 &&
           (repair->doubles_are_legal || !count_leads_to(typed, passage, far));
}

static void file_claims(struct hearing *hearing)
{
    const int size = hearing->repair->cave->size;
    for (int chamber = 0; chamber < size; chamber++)
        hearing->parties[chamber] = (struct party){
            .first_on_it = NONE,
            .open = count_leads_to(hearing->repair->leads[chamber], CAVE_PASSAGES, OPEN_PASSAGE)};
    for (int claim = 0; claim < size * CAVE_PASSAGES; claim++) {
        if (!can_claim(hearing, claimant(claim), claim % CAVE_PASSAGES))
            continue;
        struct party *far = &hearing->parties[target(hearing, claim)];
        hearing->claims[claim] = (struct claim){far->first_on_it, PENDING};
        far->first_on_it = claim;
        far->pending++;
        hearing->parties[claimant(claim)].pending++;
        enqueue(hearing, claimant(claim));
        enqueue(hearing, target(hearing, claim));
    }
}

/* A claim is accepted if both of its ends still have an open passage. */
static void decide(struct hearing *hearing, int claim)
{
    const int ends[] = {claimant(claim), target(hearing, claim)};
    const bool accepted = hearing->parties[ends[0]].open && hearing->parties[ends[1]].open;
    hearing->claims[claim].state = accepted ? ACCEPTED : REJECTED;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        hearing->parties[ends[i]].open -= accepted;
        hearing->parties[ends[i]].pending--;
        enqueue(hearing, ends[i]);
    }
}

static void decide_what_is_forced(struct hearing *hearing)
{
    while (hearing->queued > 0) {
        const int chamber = dequeue(hearing);
        const struct party *party = &hearing->parties[chamber];
        if (party->pending == 0 || (party->open != 0 && party->open != party->pending))
            continue;
        for (int claim = NONE; (claim = next_claim(hearing, chamber, claim)) != NONE;)
            if (hearing->claims[claim].state == PENDING)
                decide(hearing, claim);
    }
}

static void doubt(struct hearing *hearing, int chamber)
{
    if (!hearing->parties[chamber].is_in_doubt)
        enqueue(hearing, chamber);
    hearing->parties[chamber].is_in_doubt = true;
}

/* A chamber left open shows that some claim near it misled, so doubt spreads along claims. */
static void spread_doubt(struct hearing *hearing)
{
    for (int chamber = 0; chamber < hearing->repair->cave->size; chamber++)
        if (hearing->parties[chamber].open > 0)
            doubt(hearing, chamber);
    while (hearing->queued > 0) {
        const int chamber = dequeue(hearing);
        for (int claim = NONE; (claim = next_claim(hearing, chamber, claim)) != NONE;) {
            if (hearing->claims[claim].state == NO_CLAIM)
                continue;
            doubt(hearing, claimant(claim));
            doubt(hearing, target(hearing, claim));
        }
    }
}

static void close_first_open(int leads[CAVE_PASSAGES], int far)
{
    leads[passage_between(leads, OPEN_PASSAGE)] = far;
}

/* The good ends keep their places first; then the answers go into the places that are left. */
static void apply_verdicts(const struct hearing *hearing)
{
    const struct passage_repair *repair = hearing->repair;
    const int claims = repair->cave->size * CAVE_PASSAGES;
    for (int claim = 0; claim < claims; claim++) {
        if (hearing->parties[claimant(claim)].is_in_doubt)
            hearing->claims[claim].state = REJECTED;
        if (hearing->claims[claim].state == ACCEPTED)
            repair->leads[claimant(claim)][claim % CAVE_PASSAGES] = target(hearing, claim);
    }
    for (int claim = 0; claim < claims; claim++)
        if (hearing->claims[claim].state == ACCEPTED)
            close_first_open(repair->leads[target(hearing, claim)], claimant(claim));
}

/* Whether two chambers that each have one passage open, typed as `typed`, can only be meant to
 * join. Two loops may be meant as they stand. And if the two passages lead to neighbours, those
 * may be the ones that were mistyped, each as the other. */
static bool must_join(const struct passage_repair *repair, const int ends[2], const int typed[2])
{
    if (ends[0] == ends[1] || (typed[0] == ends[0] && typed[1] == ends[1]))
        return false;
    if (!repair->doubles_are_legal &&
        count_leads_to(repair->leads[ends[0]], CAVE_PASSAGES, ends[1]))
        return false;
    return typed[0] < 0 || typed[1] < 0 ||
           !count_leads_to(repair->leads[typed[0]], CAVE_PASSAGES, typed[1]);
}

/* If just two open passages are left, joins them where that is certain: they are one passage that
 * was mistyped at both ends. */
static void join_last_two(const struct passage_repair *repair)
{
    int ends[2], typed[2], count = 0;
    for (int chamber = 0; chamber < repair->cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            if (repair->leads[chamber][passage] != OPEN_PASSAGE)
                continue;
            if (count == 2)
                return;
            typed[count] = repair->cave->leads[chamber][passage];
            ends[count++] = chamber;
        }
    if (count == 2 && must_join(repair, ends, typed)) {
        close_first_open(repair->leads[ends[0]], ends[1]);
        close_first_open(repair->leads[ends[1]], ends[0]);
    }
}

bool repair_passages(const struct passage_repair *repair)
{
    const int size = repair->cave->size;
    struct hearing hearing = {
        .repair = repair,
        .claims = array_new(size * CAVE_PASSAGES, sizeof *hearing.claims),
        .parties = array_new(size, sizeof *hearing.parties),
        .queue = array_new(size, sizeof *hearing.queue),
    };
    const bool ready = hearing.claims && hearing.parties && hearing.queue;
    if (ready) {
        file_claims(&hearing);
        decide_what_is_forced(&hearing);
        spread_doubt(&hearing);
        apply_verdicts(&hearing);
        if (repair->rest_is_two_way)
            join_last_two(repair);
    }
    free(hearing.claims);
    free(hearing.parties);
    free(hearing.queue);
    return ready;
}
