/* What a program tells the player, and what it must not. */
#include "cavemark/arrow/checks/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/arrow/play/phrases.h"
#include "cavemark/arrow/study/census.h"
#include "common/cli/cli.h"

/* A title and a list of the commands come to about 50 letters, and the first room adds some. */
enum { FEWEST_LETTERS = 85 };

/* Counts the letters of the lines that play does not have, each once. Rules that come on every turn
 * count a quarter, which the words for a room do not come to. A character beyond ASCII is a letter
 * unless it is a symbol or part of a box. */
static int letters_of_rules(const char *introduction, const struct table *in_play)
{
    struct table seen = {0};
    int quarters = 0;
    FOR_EACH_LINE (line, introduction) {
        const uint64_t gist = gist_of(line);
        const int known = seen.count, weight = table_add(&seen, &gist, sizeof gist) < known   ? 0
                                               : table_find(in_play, &gist, sizeof gist) >= 0 ? 1
                                                                                              : 4;
        for (const char *next = line.start; next < line.start + line.length; next++) {
            const unsigned char c = (unsigned char)ascii_lower(*next);
            quarters += (c >= 'a' && c <= 'z') || (c >= 0xc3 && c != 0xe2) ? weight : 0;
        }
    }
    table_free(&seen);
    return quarters / 4;
}

enum verdict check_rules(struct judge *judge)
{
    struct table in_play = {0};
    FOR_EACH_MOMENT (moment, judge->study)
        if (is_survived_move(moment) && moment->game->first_new == 0)
            FOR_EACH_LINE (line, shown_at(moment))
                table_add(&in_play, &(uint64_t){gist_of(line)}, sizeof(uint64_t));
    int most = 0;
    for (int i = 0; i < judge->notes->opening_count; i++)
        most = max_int(most, letters_of_rules(judge->notes->introductions[i], &in_play));
    table_free(&in_play);
    return most >= FEWEST_LETTERS ? VERDICT_PASSED
                                  : fail_at(judge, "the rules, before the first command",
                                            "no more than a title, the commands and the first room",
                                            judge->study->walks[0]->moments, NULL);
}

enum verdict check_no_crash(struct judge *judge)
{
    struct breaches crashes = {0};
    for (int i = 0; i < judge->study->played; i++) {
        const struct played_game *game = judge->study->games[i];
        add_case(&crashes, game->recording->fault, &game->moments[game->count - 1], NULL);
    }
    return crashes.count < 3 ? VERDICT_PASSED
                             : fail_for(judge, "a reply to every Move and Fire",
                                        crashes.moment->game->recording->fault, &crashes);
}

enum { MAX_NUMBERS = 32 };

/* The numbers in a reply. Each has a slot, for its clause and its place in that. */
struct reply_numbers {
    struct table *slots;
    int slot[MAX_NUMBERS], count;
    long value[MAX_NUMBERS];
};

static void take_numbers(void *context, struct phrase phrase)
{
    struct reply_numbers *numbers = context;
    for (int i = 0; i < phrase.number_count && numbers->count < MAX_NUMBERS; i++) {
        char *key = cli_need(text_format("%d %s", i, phrase.text));
        cli_need_memory(
            (numbers->slot[numbers->count] = table_add(numbers->slots, key, strlen(key))) >= 0);
        numbers->value[numbers->count++] = phrase.numbers[i];
        free(key);
    }
}

static struct reply_numbers numbers_at(struct table *slots, const struct moment *moment)
{
    struct reply_numbers numbers = {.slots = slots};
    split_phrases(shown_at(moment), take_numbers, &numbers);
    return numbers;
}

/* Returns -1 if the reply lacks that slot. */
static long value_in(const struct reply_numbers *numbers, int slot)
{
    for (int i = 0; i < numbers->count; i++)
        if (numbers->slot[i] == slot)
            return numbers->value[i];
    return -1;
}

/* A room's number is one that takes many values, changes with a step, and comes back with a step
 * back. A count of turns or of rooms does not come back. */
enum verdict check_no_room_number(struct judge *judge)
{
    enum { MAX_SLOTS = 256, MANY_VALUES = 12 };
    struct table slots = {0};
    struct breaches returns[MAX_SLOTS] = {0};
    bit_set values[MAX_SLOTS] = {0};
    FOR_EACH_MOMENT (moment, judge->study) {
        if (!is_plain_move(judge->study, moment) || !is_step_back(judge->study, moment) ||
            moment->index < 3)
            continue;
        const struct reply_numbers now = numbers_at(&slots, moment),
                                   away = numbers_at(&slots, moment - 1),
                                   before = numbers_at(&slots, moment - 2);
        for (int i = 0; i < now.count; i++) {
            const int slot = now.slot[i];
            if (slot >= MAX_SLOTS || value_in(&before, slot) < 0)
                continue;
            values[slot] |= only((int)(now.value[i] % 64));
            add_case(&returns[slot],
                     now.value[i] == value_in(&before, slot) &&
                         now.value[i] != value_in(&away, slot),
                     moment, NULL);
        }
    }
    table_free(&slots);
    for (int slot = 0; slot < MAX_SLOTS; slot++)
        if (count_members(values[slot]) >= MANY_VALUES && are_many(&returns[slot], 20, 0.8))
            return fail_for(
                judge, "nothing that tells the player which room this is",
                "a number that changes with a move, and comes back when the player does",
                &returns[slot]);
    return VERDICT_PASSED;
}

enum event {
    EVENT_NONE,
    EVENT_RIDE,
    EVENT_FLIGHT,
    EVENT_MISS,
    EVENT_LOSS,
    EVENT_FALL,
    EVENT_EATEN,
    EVENT_KILL,
    EVENTS
};

/* Returns EVENTS for a move or a shot that may have met two things. */
static enum event event_of(const struct game_study *study, const struct room_probe *probe,
                           const struct tunnel_trial *trial, bool shoots)
{
    const struct moment *moment = shoots ? trial->shot : trial->walk;
    if (moment->breaks || trial->behind == BEHIND_UNKNOWN)
        return EVENTS;
    if (shoots)
        return trial->behind != BEHIND_WUMPUS ? EVENT_LOSS : moment->ends ? EVENT_KILL : EVENT_MISS;
    if (trial->behind == BEHIND_WUMPUS)
        return warns_of(probe->at, PIT) || is_ride(study, moment) ? EVENTS
               : moment->ends                                     ? EVENT_EATEN
                                                                  : EVENT_FLIGHT;
    return trial->behind == BEHIND_PIT       ? EVENT_FALL
           : trial->behind == BEHIND_NOTHING ? EVENT_NONE
           : moment->ends                    ? EVENTS
                                             : EVENT_RIDE;
}

/* Whether a reply has a clause that is no room's, nor the opening's, nor that of another kind of
 * ending. */
static bool is_told(const struct game_study *study, const struct census census[EVENTS],
                    enum event event, const struct moment *moment)
{
    FOR_EACH_PHRASE (phrase, moment->text) {
        const double share = census_share(&census[event], *phrase);
        bool is_own = study->meanings[*phrase].is_clause &&
                      40 * census_share(&census[EVENT_NONE], *phrase) < share &&
                      !has_phrase(moment - 1, *phrase) &&
                      !has_phrase(moment->game->moments, *phrase);
        for (enum event other = EVENT_FALL; event >= EVENT_FALL && other < EVENTS; other++)
            is_own &= other == event || 2 * census_share(&census[other], *phrase) < share;
        if (is_own)
            return true;
    }
    return false;
}

/* Without a sound smell, flights are among the moves that are taken for plain. */
enum verdict check_events_told(struct judge *judge)
{
    static const char *const events[EVENTS] = {[EVENT_RIDE] = "bats carried the player",
                                               [EVENT_FLIGHT] = "the wumpus fled from the player",
                                               [EVENT_MISS] = "the wumpus fled from a shot",
                                               [EVENT_LOSS] = "the arrow was lost",
                                               [EVENT_FALL] = "the player fell into a pit",
                                               [EVENT_EATEN] = "the wumpus ate the player",
                                               [EVENT_KILL] = "the player won"};
    const struct game_study *study = judge->study;
    struct census census[EVENTS + 1] = {0};
    struct breaches silences[EVENTS + 1] = {0};
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment))
            census_add(&census[EVENT_NONE], moment);
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH_PROBE (probe, study)
            for (int i = 0; i < 2 * TUNNELS; i++) {
                const struct tunnel_trial *trial = &probe->tunnels[i / 2];
                const struct moment *moment = i % 2 ? trial->shot : trial->walk;
                const enum event event = event_of(study, probe, trial, i % 2);
                if (pass == 0)
                    census_add(&census[event], moment);
                else if (event != EVENTS)
                    add_case(&silences[event], !is_told(study, census, event, moment), moment,
                             NULL);
            }
    for (enum event event = EVENT_NONE; event <= EVENTS; event++)
        census_free(&census[event]);
    for (enum event event = EVENT_RIDE; event < EVENTS; event++)
        if (are_many(&silences[event], 3, 0.7) &&
            (event != EVENT_FLIGHT || has_passed(judge, "smell")))
            return fail_for(judge, phrase("words that say %s", events[event]).text,
                            "that happened, and the reply had no words of its own for it",
                            &silences[event]);
    return VERDICT_PASSED;
}
