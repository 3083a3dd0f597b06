/* Counting grenades, throwing them, and killing. */
#include "cavemark/grenade/checks/checks.h"

#include "cavemark/grenade/play/reading.h"
#include "cavemark/grenade/play/senses.h"

#define NO_NUMBER "no smell gave a number of grenades"

void judge_first_count(struct trial *trial)
{
    const struct cave_game *game = trial->hunt.game;
    FOR_EACH_REPLY (reply, trial) {
        const int count = grenades_in(trial->habits, reply);
        if (count == NO_COUNT)
            continue;
        trial->habits->starts_with_two |= game->wumpi == 1 && count == game->ammunition;
        if (count == game->ammunition)
            return;
        trial->habits->lacks_grenades = game->wumpi == 1 && count < game->ammunition;
        trial_fail(trial, reply,
                   phrase("%d grenades, since the cave has %d %s", game->ammunition, game->wumpi,
                          counted_hazard(CAVE_WUMPUS, game->wumpi))
                       .text,
                   phrase("%d", count).text);
        return;
    }
    trial_skip(trial, NO_NUMBER);
}

/* Checks each count of grenades against the program's first, since another test judges whether that
 * was right. Returns the number of throws between the first count and the last. */
static int compare_counts(struct trial *trial)
{
    const struct reply *first = NULL;
    int throws = 0;
    FOR_EACH_REPLY (reply, trial) {
        const int count = grenades_in(trial->habits, reply);
        if (count == NO_COUNT)
            continue;
        first = first ? first : reply;
        const int before = grenades_in(trial->habits, first);
        throws = reply->throws - first->throws;
        if (count != before - throws)
            trial_fail(trial, reply,
                       phrase("a count of %d, since it was %d and %s been thrown since",
                              before - throws, before, throws ? "one has" : "none has")
                           .text,
                       phrase("%d", count).text);
    }
    return throws;
}

void judge_counts(struct trial *trial)
{
    compare_counts(trial);
}

void judge_spending(struct trial *trial)
{
    if (compare_counts(trial) == 0)
        trial_skip(trial, NO_NUMBER);
}

static bool still_smells(const struct trial *trial)
{
    return warns_of(trial->habits, WUMPUS_KIND, last_reply(&trial->hunt.dialogue));
}

/* Whether a throw at a wumpus does anything at all: ends the game, ends the smell, or costs a
 * grenade. */
static bool throw_has_effect(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    if (!hunt_follow(hunt, "b*a") || !hunt_goes_on(hunt) || !hunt_follow(hunt, "f b"))
        return hunt->throws > 0;
    int before = NO_COUNT;
    FOR_EACH_REPLY (reply, trial)
        if (reply->throws == 0 && grenades_in(trial->habits, reply) != NO_COUNT)
            before = grenades_in(trial->habits, reply);
    const struct reply *last = last_reply(&hunt->dialogue);
    return has_heard(trial, WUMPUS_KIND, 0) &&
           (!still_smells(trial) || grenades_in(trial->habits, last) != before);
}

/* A program that ignores t also goes on from the same chamber, so more games must show that it does
 * not. */
void judge_miss(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_THROW)
            trial->habits->reports_throws =
                place_in(trial->hunt.test_cave.cave, reply->words, trial->habits->least_score,
                         reply->chamber) != CAVE_NOWHERE;
    static const struct scenario lone = {.contents = "Hl Wa"};
    for (int game = 0; game < CAVE_PASSAGES && !trial->has_seen && trial_begin(trial, &lone, game);
         game++)
        trial_saw(trial, throw_has_effect(trial));
    if (!trial->has_seen) /* now, or the script would be played again to look for evidence */
        trial_skip(trial, trial->method->unseen);
}

/* For a hunter who has come back beside the chamber after a throw: whether a wumpus was there
 * before, by a sign that its absence would now show. */
static bool was_there(const struct trial *trial)
{
    return have_passed(trial, "wumpus-eats") ||
           (has_heard(trial, WUMPUS_KIND, 0) && !still_smells(trial));
}

/* A game that goes on is another test's fault, if the wumpus has gone from its chamber. */
void play_kill(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    for (int game = 0; game < CAVE_PASSAGES && trial_begin(trial, trial->method->scenarios, game);
         game++) {
        const int lair = lettered(hunt, 'a');
        const struct sentence expected =
            phrase("the grenade kills the wumpus in %s", name_of(hunt, lair));
        const bool goes_on = hunt_follow(hunt, "b*a") && hunt_goes_on(hunt);
        const bool ends_late = goes_on && !hunt_follow(hunt, "f b") && hunt->error == ERROR_ENDED;
        trial_saw(trial, !goes_on || ends_late || was_there(trial));
        if (ends_late)
            continue;
        if (goes_on && !was_there(trial) && still_smells(trial))
            trial_fail(trial, NULL, expected.text, "the game went on, and the wumpus still smelt");
        if (goes_on && !hunt_walk(hunt, lair, 'm') && hunt->error == ERROR_ENDED)
            trial_fail(trial, NULL, expected.text,
                       "the game went on, and ended only when the hunter walked in there");
        trial_is_sound(trial);
    }
}

void judge_corpse(struct trial *trial)
{
    trial_saw(trial, have_passed(trial, "wumpus-eats") || has_heard(trial, WUMPUS_KIND, 0));
    judge_warning(trial);
}

/* The game may end when the grenades run out, or when too few are left to win, or not at all. */
void play_running_out(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    if (!trial_begin(trial, trial->method->scenarios, 0))
        return;
    struct cave_game *game = hunt->game;
    while (game->ammunition > 0 && hunt_follow(hunt, "f*g"))
        continue;
    const bool goes_on = hunt_goes_on(hunt);
    if (goes_on) {
        game->ammunition = game->wumpi; /* so that the library lets the throw be made */
        hunt_follow(hunt, "b*a");
        game->hazards[lettered(hunt, 'a')] |= CAVE_WUMPUS;
        if (hunt_follow(hunt, "f b g c"))
            FOR_EACH_REPLY (reply, trial)
                if (reply->throws == hunt->throws && misses_warning(trial, reply, WUMPUS_KIND))
                    trial_fail(trial, reply, "a throw with no grenade left kills nothing",
                               "the wumpus's smell was gone after it");
    }
    /* A game that is over may start again, with the hunter somewhere else. */
    const bool has_ended = hunt->error ? hunt->error != ERROR_STUCK : !goes_on;
    trial_saw(trial,
              hunt->throws > 0 && (has_ended || has_heard(trial, WUMPUS_KIND, hunt->throws)));
    if (hunt->error == ERROR_BROKE || hunt->throws == 0)
        trial_is_sound(trial);
}

/* Plays a script in a new game. Adds the lines shown for its last throw to `last`, and for any
 * throws before that to `earlier`. False if the script went wrong. */
static bool hear_throws(struct trial *trial, const char *script, struct table *last,
                        struct table *earlier)
{
    struct hunt *hunt = &trial->hunt;
    if (!trial_begin(trial, trial->method->scenarios, 0) || !hunt_follow(hunt, script))
        return false;
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_THROW)
            add_lines(reply->throws == hunt->throws ? last : earlier, reply->shown);
    return true;
}

/* A win cannot be told from a loss by its words, but a program's own endings can be compared. */
void play_last_grenade(struct trial *trial)
{
    struct table usual = {0}, win = {0}, loss = {0}, last = {0};
    if (!trial->habits->starts_with_two)
        trial_skip(trial, "one wumpus was not seen to bring two grenades");
    const bool can_compare = hear_throws(trial, "b*a", &win, &usual) &&
                             hear_throws(trial, "f*g f*g", &loss, &usual) &&
                             !hunt_goes_on(&trial->hunt);
    if (hear_throws(trial, "f*g b*a .", &last, &usual) && can_compare &&
        count_new_lines(&loss, &usual, &win) > 0 && count_new_lines(&loss, &usual, &last) == 0 &&
        count_new_lines(&win, &usual, &last) > 0)
        trial_fail(trial, NULL, "a win, since the last grenade killed the last wumpus",
                   "the same ending as when the last grenade misses");
    if (trial->is_playing)
        trial_is_sound(trial);
    table_free(&usual);
    table_free(&win);
    table_free(&loss);
    table_free(&last);
}
