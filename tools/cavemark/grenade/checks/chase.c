#include "cavemark/grenade/checks/chase.h"

#include "base/array.h"
#include "cavemark/grenade/play/reading.h"
#include "cavemark/grenade/play/senses.h"

enum { MAX_GAMES = 6 };

static int grenades_left(const struct trial *trial)
{
    int left = trial->hunt.game->ammunition;
    FOR_EACH_REPLY (reply, trial)
        if (grenades_in(trial->habits, reply) != NO_COUNT)
            left = min_int(left, grenades_in(trial->habits, reply) -
                                     (trial->hunt.throws - reply->throws));
    return left;
}

/* A game may end as soon as too few grenades are left to win, and then start again, perhaps just
 * where the hunter stood. Only a move and a count that has gone down show that it did not. */
static bool may_have_ended(const struct trial *trial, const struct waking *waking)
{
    const struct hunt *hunt = &trial->hunt;
    const int left = grenades_left(trial), shortfall = hunt->game->wumpi - left;
    bool is_counted = false;
    FOR_EACH_REPLY (reply, trial)
        is_counted |= reply->throws == hunt->throws && grenades_in(trial->habits, reply) == left;
    return (shortfall > 0 && hunt->error) ||
           (shortfall == 1 && !(waking->fate == FATE_MOVED && is_counted));
}

/* The last grenade is kept, since throwing it may end the game. */
bool wake_once_more(struct trial *trial, struct chase *chase)
{
    struct hunt *hunt = &trial->hunt;
    const int target = chase->can_go_on && (hunt->throws == 0 || grenades_left(trial) > 1)
                           ? stalk(hunt, chase->lair)
                           : CAVE_NOWHERE;
    if (target != CAVE_NOWHERE)
        chase->waking = wake_and_track(hunt, target);
    if (hunt->error == ERROR_BROKE || (hunt->error && hunt->throws == 0))
        return trial_is_sound(trial);
    if (target == CAVE_NOWHERE || may_have_ended(trial, &chase->waking))
        return false;
    if (chase->waking.fate == FATE_STAYED && chase->waking.free == only(target))
        return false; /* it shuns the blast, and has nowhere else to go */
    chase->can_go_on = chase->waking.fate == FATE_MOVED || chase->waking.fate == FATE_STAYED;
    chase->lair = chase->waking.fate == FATE_MOVED ? chase->waking.refuge : chase->lair;
    chase->in_game++;
    return true;
}

bool next_game(struct trial *trial, struct chase *chase)
{
    const struct scenario *scenarios = trial->method->scenarios;
    if (chase->games == MAX_GAMES ||
        !trial_begin(trial, &scenarios[chase->games > 0 && scenarios[1].contents], chase->games))
        return false;
    *chase = (struct chase){chase->games + 1, lettered(&trial->hunt, 'a'), .can_go_on = true};
    return true;
}

bool next_waking(struct trial *trial, struct chase *chase)
{
    while (!trial->verdict && (chase->games == 0 || !wake_once_more(trial, chase)))
        if (!next_game(trial, chase))
            return false;
    return !trial->verdict;
}

struct waking blast_in_b(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    const int target = lettered(hunt, 'b');
    const bool may_repeat =
        wumpi_beside(hunt->game, target) == 1 && !have_passed(trial, "wake-always");
    struct waking waking;
    do
        waking = wake_and_track(hunt, target);
    while (may_repeat && waking.fate == FATE_STAYED && grenades_left(trial) > 2);
    return waking;
}
