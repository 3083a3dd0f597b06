/* What a blast does to the wumpi beside it. */
#include "cavemark/grenade/checks/checks.h"

#include "cavemark/grenade/checks/chase.h"
#include "cavemark/grenade/play/senses.h"

enum { WAKINGS_FOR_ALWAYS = 16, WAKINGS_FOR_ONE_STEP = 24 };

static void suspect(struct trial *trial, const struct waking *waking)
{
    trial_suspect(trial, NULL, expected_of(&trial->hunt, waking).text,
                  seen_of(&trial->hunt, waking).text);
}

/* Fails the test, or skips it if blasts may wake the wrong wumpi too, since the smells cannot then
 * be relied on. */
static void convict(struct trial *trial)
{
    if (have_passed(trial, "wake-only-near"))
        trial->verdict = VERDICT_FAILED;
    else
        trial_skip(trial, TOO_FEW);
}

static bool is_unlawful(const struct waking *waking)
{
    return waking->fate == FATE_VANISHED || waking->fate == FATE_CLONED ||
           waking->fate == FATE_STRAYED;
}

void judge_sleeper(struct trial *trial)
{
    trial_saw(trial, has_heard(trial, WUMPUS_KIND, 1));
    judge_warning(trial);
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
            suspect(trial, &chase.waking);
    }
    if (faults > 0 && !trial->verdict)
        trial->verdict = VERDICT_FAILED;
    trial_skip(trial, TOO_FEW);
}

/* The assignment wakes a wumpus that is sleeping, and does not say that it goes back to sleep. So
 * one that has moved may stay for good, but not for a while. */
void play_waking_always(struct trial *trial)
{
    struct chase chase = {0};
    const struct waking *waking = &chase.waking;
    bool has_stayed = false;
    int moves = 0;
    while (moves < WAKINGS_FOR_ALWAYS && next_waking(trial, &chase)) {
        has_stayed &= chase.in_game > 1;
        if (waking->fate == FATE_STAYED && !has_stayed)
            suspect(trial, waking);
        has_stayed |= waking->fate == FATE_STAYED;
        if (has_stayed && (chase.in_game == 1 || has_moved(waking)))
            convict(trial);
        moves += has_moved(waking);
        trial->habits->enters_blast |= has_moved(waking) && waking->refuge == waking->blast;
    }
    if (moves == 0)
        trial_skip(trial, TOO_FEW);
}

void play_one_step(struct trial *trial)
{
    struct chase chase = {0};
    int moves = 0;
    while (moves < WAKINGS_FOR_ONE_STEP && next_waking(trial, &chase)) {
        moves += has_moved(&chase.waking);
        if (is_unlawful(&chase.waking)) {
            suspect(trial, &chase.waking);
            convict(trial);
        }
    }
    if (moves == 0)
        trial_skip(trial, TOO_FEW);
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
    return is_unlawful(waking);
}

/* Plays a new game with a blast in b. False once the test has a verdict or no games left. */
static bool blast_once(struct trial *trial, int game, bool may_stay, struct waking *waking)
{
    struct hunt *hunt = &trial->hunt;
    if (game == trial->method->games || !trial_begin(trial, trial->method->scenarios, game))
        return false;
    *waking = blast_in_b(trial);
    if (hunt->error == ERROR_BROKE || hunt->throws == 0)
        trial_is_sound(trial);
    if (!trial->verdict && is_new_fault(trial, waking, may_stay)) {
        suspect(trial, waking);
        convict(trial);
    }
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

/* A wumpus may shun chambers with a pit or bats. If it enters one, the hunter kills it there, and
 * the hazard must remain. */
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
            misses_warning(trial, last_reply(&hunt->dialogue), trial->method->kind))
            fail_for_warning(trial, last_reply(&hunt->dialogue), trial->method->kind);
        return;
    }
    if (!is_told)
        trial_skip(trial, TOO_FEW);
}
