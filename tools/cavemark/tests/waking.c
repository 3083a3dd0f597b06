/* What a blast does to the wumpi beside it. */
#include "cavemark/tests/checks.h"

#include "cavemark/tests/chase.h"

enum { WAKINGS_FOR_ALWAYS = 16, WAKINGS_FOR_ONE_STEP = 24 };

static void fail_for(struct trial *trial, const struct waking *waking)
{
    if (!have_passed(trial, "wake-only-near"))
        trial_skip(trial, TOO_FEW);
    trial_fail(trial, NULL, expected_of(&trial->hunt, waking).text,
               seen_of(&trial->hunt, waking).text);
}

/* One move is enough here. The tests that follow ask for more. */
void play_waking(struct trial *trial)
{
    enum { ENOUGH = 6 };
    struct chase chase = {0};
    int faults = 0;
    while (faults < ENOUGH && next_waking(trial, &chase)) {
        if (has_moved(&chase.waking))
            return;
        if (chase.waking.fate != FATE_UNKNOWN && faults++ == 0)
            trial_suspect(trial, NULL, expected_of(&trial->hunt, &chase.waking).text,
                          seen_of(&trial->hunt, &chase.waking).text);
    }
    if (faults > 0 && !trial->verdict)
        trial->verdict = VERDICT_FAILED;
    trial_skip(trial, TOO_FEW);
}

static void chase_for_faults(struct trial *trial, int wakings, unsigned faults)
{
    struct chase chase = {0};
    int moves = 0;
    while (moves < wakings && next_waking(trial, &chase)) {
        moves += has_moved(&chase.waking);
        if (faults >> chase.waking.fate & 1)
            fail_for(trial, &chase.waking);
        if (faults >> FATE_STAYED & 1 && has_moved(&chase.waking))
            trial->habits->enters_blast |= chase.waking.refuge == chase.waking.blast;
    }
    if (moves == 0)
        trial_skip(trial, TOO_FEW);
}

void play_waking_always(struct trial *trial)
{
    chase_for_faults(trial, WAKINGS_FOR_ALWAYS, 1U << FATE_STAYED);
}

void play_one_step(struct trial *trial)
{
    chase_for_faults(trial, WAKINGS_FOR_ONE_STEP,
                     1U << FATE_VANISHED | 1U << FATE_CLONED | 1U << FATE_STRAYED);
}

/* Whether the fate is wrong, and not a fault that has been charged already. A wumpus that shuns the
 * blast may have nowhere to go. */
static bool is_new_fault(const struct trial *trial, const struct waking *waking, bool may_stay)
{
    if (!have_passed(trial, "wake-one-step"))
        return false;
    if (waking->fate == FATE_STAYED)
        return !may_stay && have_passed(trial, "wake-always") &&
               (trial->habits->enters_blast || waking->free != only(waking->blast));
    return waking->fate != FATE_MOVED && waking->fate != FATE_UNKNOWN;
}

/* A game with one blast in b. False if there could be none. */
static bool blast_once(struct trial *trial, int game, bool may_stay, struct waking *waking)
{
    struct hunt *hunt = &trial->hunt;
    if (game == trial->test->games || !trial_begin(trial, trial->test->scenes, game))
        return false;
    *waking = blast_in_b(trial);
    if (hunt->mishap == MISHAP_BROKE || hunt->throws == 0)
        trial_is_sound(trial);
    else if (is_new_fault(trial, waking, may_stay))
        fail_for(trial, waking);
    return !trial->verdict;
}

static bool tells_something(const struct trial *trial, const struct waking *waking)
{
    return has_moved(waking) || (waking->fate == FATE_STAYED && have_passed(trial, "wake-always"));
}

void play_one_blast(struct trial *trial)
{
    struct waking waking;
    bool is_told = false;
    for (int game = 0; blast_once(trial, game, false, &waking); game++)
        is_told |= tells_something(trial, &waking);
    if (!is_told)
        trial_skip(trial, TOO_FEW);
}

/* A wumpus may shun such chambers. If it enters one, it is killed there, and the hazard must
 * remain. */
void play_waking_by_hazards(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    struct waking waking;
    bool is_told = false;
    for (int game = 0; blast_once(trial, game, true, &waking); game++) {
        is_told |= tells_something(trial, &waking);
        if (waking.fate != FATE_MOVED || waking.refuge == waking.blast)
            continue;
        if (!have_passed(trial, "win win-all grenades-start"))
            return;
        hunt_follow(hunt, waking.refuge == lettered(hunt, 'c') ? "*c f g" : "*d e j");
        if (trial_is_sound(trial) &&
            misses_warning(trial, last_reply(&hunt->dialogue), trial->test->kind))
            fail_for_warning(trial, last_reply(&hunt->dialogue), trial->test->kind);
        return;
    }
    if (!is_told)
        trial_skip(trial, TOO_FEW);
}
