/* Reading the file, and what is reported at each turn. */
#include "cavemark/tests/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/play/reading.h"

static int best_score(const struct hunt *hunt, const struct reply *reply)
{
    const struct cave *cave = hunt->stage.cave;
    const int place = place_in(cave, reply->words, LEAST_SCORE, CAVE_NOWHERE);
    return place == CAVE_NOWHERE ? 0 : score_of(cave, place, chambers_named(reply->words));
}

/* The score of the first report after those answers, or -1 if it never came to read any. */
static int try_opening(struct trial *trial, const char *answers)
{
    struct dialogue *dialogue = &trial->hunt.dialogue;
    snprintf(trial->habits->opening, sizeof trial->habits->opening, "%s", answers);
    if (!trial_begin(trial, trial->test->scenes, 0))
        return -1;
    if (best_score(&trial->hunt, last_reply(dialogue)) == 0)
        dialogue_linger(dialogue);
    const int score = best_score(&trial->hunt, last_reply(dialogue));
    return score == 0 && !dialogue->letter_was_read && !*answers ? -1 : score;
}

/* Whether a program that began with no report takes a command all the same. */
static bool obeys_at_once(struct hunt *hunt)
{
    const struct cave *cave = hunt->stage.cave;
    const int place = place_in(cave, hunt_say(hunt, "m 1\n")->words, LEAST_SCORE, CAVE_NOWHERE);
    return place != CAVE_NOWHERE &&
           count_leads_to(cave->leads[cave_entry(cave)], CAVE_PASSAGES, place);
}

static void suspect_start(struct trial *trial)
{
    const struct dialogue *dialogue = &trial->hunt.dialogue;
    char *fate = is_listening(dialogue) ? NULL : process_fate(&dialogue->process);
    trial_suspect(trial, NULL,
                  "a report that names a chamber of caves.dat, and then a wait for a command",
                  fate ? fate : "no such name, even after Enter, n, y or 1");
    free(fate);
}

/* A program may first ask for Enter, a name, or whether to show its rules. */
void play_start(struct trial *trial)
{
    static const char *const openings[] = {"",    " ",   "n",   "y",      "1",       "  ", "nn",
                                           "n ",  "y ",  " n",  "1 ",     "11",      "n1", "   ",
                                           "nnn", "yyy", "111", "      ", "n1 yn1 y"};
    const struct dialogue *dialogue = &trial->hunt.dialogue;
    const char *best = "";
    int top = 0;
    for (int i = 0; i < COUNT_OF(openings) && top < FULL_SCORE && !trial->verdict; i++) {
        const int score = try_opening(trial, openings[i]);
        if (i == 0 && !trial->verdict)
            suspect_start(trial);
        if (i == 0 && score < FULL_SCORE && is_listening(dialogue) && obeys_at_once(&trial->hunt))
            return;
        if (score > top && dialogue->letter_was_read) {
            best = openings[i];
            top = score;
        }
        if (score < 0 || dialogue->process.state == PROCESS_TIMED_OUT ||
            (i == 0 && score > 0 && !dialogue->letter_was_read))
            break;
    }
    snprintf(trial->habits->opening, sizeof trial->habits->opening, "%s", best);
    if (top == 0 && !trial->verdict)
        trial->verdict = VERDICT_FAILED;
}

void judge_entry(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    const int entry = cave_entry(hunt->stage.cave);
    if (best_score(hunt, last_reply(&hunt->dialogue)) == 0)
        dialogue_linger(&hunt->dialogue);
    const int place = place_in(hunt->stage.cave, last_reply(&hunt->dialogue)->words, 0, entry);
    if (place == entry)
        return;
    trial->habits->ignores_entry = place != CAVE_NOWHERE;
    trial->habits->usual_start = place;
    trial_fail(trial, NULL,
               phrase("a first report of %s, whose status is hunter", name_of(hunt, entry)).text,
               place == CAVE_NOWHERE ? "no report before the first command"
                                     : phrase("a report of %s", name_of(hunt, place)).text);
}

void learn_reports(struct trial *trial)
{
    int least = FULL_SCORE;
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_MOVE)
            least = min_int(least, best_score(&trial->hunt, reply));
    trial->habits->least_score = least;
}

void learn_that_all_is_read(struct trial *trial)
{
    trial->habits->reads_all = true;
}

/* A start with no report at all is another test's business. */
static bool lacks_name(const struct reply *reply, int chamber)
{
    const chamber_set named = chambers_named(reply->words);
    return named && !(named & only(chamber));
}

void judge_own_name(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial)
        if (lacks_name(reply, reply->chamber))
            trial_fail(
                trial, reply,
                phrase("the name of %s, where the hunter is", name_of(&trial->hunt, reply->chamber))
                    .text,
                "a report without it");
}

static const int *leads_at(const struct trial *trial, const struct reply *reply)
{
    return trial->hunt.stage.cave->leads[reply->chamber];
}

void judge_names_beyond(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (lacks_name(reply, leads_at(trial, reply)[passage]))
                trial_fail(trial, reply,
                           phrase("the name of %s, which is beyond passage %d",
                                  name_of(&trial->hunt, leads_at(trial, reply)[passage]),
                                  passage + 1)
                               .text,
                           "a report without it");
}

/* Any order will do if each name has its passage's number. */
void judge_order(struct trial *trial)
{
    const struct hunt *hunt = &trial->hunt;
    bool counts_from_zero = trial->habits->value[HABIT_MOVE_NUMBERS] != NUMBERING_FROM_ZERO;
    FOR_EACH_REPLY (reply, trial) {
        const int *leads = leads_at(trial, reply);
        if (reply->kind != REPLY_MOVE)
            continue;
        const bool is_labelled = labels_passages(reply->words, leads, BEFORE, 1) ||
                                 labels_passages(reply->words, leads, AFTER, 1);
        counts_from_zero &= !is_labelled && labels_passages(reply->words, leads, BEFORE, 0);
        if (!is_labelled && !lists_in_order(reply->words, leads))
            trial_fail(trial, reply,
                       phrase("%s, %s and %s, since passages 1, 2 and 3 lead there",
                              name_of(hunt, leads[0]), name_of(hunt, leads[1]),
                              name_of(hunt, leads[2]))
                           .text,
                       "those names in another order");
    }
    if (counts_from_zero)
        trial_fail(trial, NULL, "passages numbered 1, 2 and 3, as the commands take them",
                   "passages numbered 0, 1 and 2");
}

void judge_whole_names(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial) {
        const chamber_set named = chambers_named(reply->words);
        for (int chamber = 0; chamber < trial->hunt.stage.cave->size; chamber++) {
            const char *name = name_of(&trial->hunt, chamber);
            char *words = words_of(name, strlen(name));
            words[strlen(words) - 1] = '\0'; /* since the next word may be run on */
            if (named & only(chamber) && !strstr(reply->words, words + 1))
                trial_fail(trial, reply, phrase("the whole name %s", name).text,
                           "only a part of it");
            free(words);
        }
    }
}
