/* The three warnings. */
#include "cavemark/arrow/checks/checks.h"

#include <string.h>

#include "cavemark/arrow/study/learning.h"
#include "cavemark/arrow/study/survey.h"

static const char *const danger_names[DANGERS] = {"the wumpus", "bats", "a pit"};

/* A danger whose warning is hidden by another's, as by an "else if" */
struct hiding {
    enum danger hidden, other;
};

static bool has_own_warning(const struct game_study *study, const struct moment *moment,
                            enum danger danger)
{
    FOR_EACH_PHRASE (phrase, moment->text)
        if (study->meanings[*phrase].warnings == 1U << danger)
            return true;
    return false;
}

/* Its sign is that the two warnings come together far less often than chance would have it. */
static bool may_be_hidden(const struct game_study *study, struct hiding hiding)
{
    double moves = 0, own = 0, others = 0, both = 0;
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment)) {
            const bool has_own = has_own_warning(study, moment, hiding.hidden);
            moves++;
            own += has_own;
            others += warns_of(moment, hiding.other);
            both += has_own && warns_of(moment, hiding.other);
        }
    return 5 * both * moves < own * others;
}

/* The survey has few rooms with two dangers beside them, so each cave is searched for one. */
static void probe_for_both(struct game_study *study, struct hiding hiding)
{
    enum { ENOUGH = 5, MOST_PROBES = 50 };
    int found = 0, probes = 0;
    for (int cave = 0; cave < study->caves && probes < MOST_PROBES && found < ENOUGH; cave++) {
        const struct moment *moment = study->walks[cave]->moments;
        while (moment && !(is_plain_move(study, moment) && warns_of(moment, hiding.other)))
            moment = moment_after(moment);
        probes += moment != NULL;
        found +=
            moment && presence_of(study, probe_now(study, moment), hiding.hidden) == IS_PRESENT;
    }
}

/* Finds the replies beside both dangers that say no more than those beside only the other. The
 * learnt warnings will not do for this, since a rare sentence may stand for both. */
static struct breaches find_hidden(const struct game_study *study, struct hiding hiding)
{
    struct census both = {0}, only_other = {0};
    struct breaches silent = {0};
    FOR_EACH_PROBE (probe, study)
        if (presence_of(study, probe, hiding.other) == IS_PRESENT)
            census_add(presence_of(study, probe, hiding.hidden) == IS_PRESENT ? &both : &only_other,
                       probe->at);
    FOR_EACH_PROBE (probe, study) {
        if (presence_of(study, probe, hiding.other) != IS_PRESENT ||
            presence_of(study, probe, hiding.hidden) != IS_PRESENT)
            continue;
        bool says_more = has_own_warning(study, probe->at, hiding.hidden);
        FOR_EACH_PHRASE (phrase, probe->at->text)
            says_more |= study->meanings[*phrase].is_clause &&
                         census_share(&both, *phrase) > 3 * census_share(&only_other, *phrase);
        add_case(&silent, !says_more, proof_of(probe, hiding.hidden), NULL);
    }
    census_free(&both);
    census_free(&only_other);
    return silent;
}

static enum verdict judge_beside_others(struct judge *judge)
{
    for (struct hiding hiding = {judge->danger, WUMPUS}; hiding.other < DANGERS; hiding.other++) {
        if (hiding.other == hiding.hidden || !may_be_hidden(judge->study, hiding))
            continue;
        probe_for_both(judge->study, hiding);
        const struct breaches silent = find_hidden(judge->study, hiding);
        if (are_many(&silent, 4, 0.5))
            return fail_for(judge,
                            phrase("two warnings in the room before the last command, which "
                                   "found %s next door",
                                   danger_names[hiding.hidden])
                                .text,
                            phrase("only that of %s", danger_names[hiding.other]).text, &silent);
    }
    return VERDICT_PASSED;
}

/* A phrase that also comes where the danger is not has not been learnt as its warning. */
enum verdict check_warning(struct judge *judge)
{
    const enum danger danger = judge->danger;
    struct breaches unwarned = {0};
    FOR_EACH_PROBE (probe, judge->study)
        if (presence_of(judge->study, probe, danger) == IS_PRESENT)
            add_case(&unwarned, !warns_of(probe->at, danger), proof_of(probe, danger), NULL);
    if (are_many(&unwarned, 3, 0.12))
        return fail_for(
            judge,
            phrase("a warning in the room before the last command, which found %s next door",
                   danger_names[danger])
                .text,
            "no words that come only beside that danger", &unwarned);
    return judge->study->known_warnings & 1U << danger
               ? judge_beside_others(judge)
               : skip_test(
                     judge,
                     phrase("no room was found to have %s beside it", danger_names[danger]).text);
}

/* Returns a bit for each danger that the words of its warning are usually about. */
static unsigned dangers_named(const struct game_study *study, enum danger danger,
                              const struct moment **example)
{
    static const char *const words[DANGERS][9] = {
        {"wumpus", "smell", "stench", "stink", "odor", "odour", "reek"},
        {"bat ", "bats ", "wing", "flap", "squeak", "screech", "flutter", "rustl"},
        {"pit ", "pits ", "draft", "draught", "breeze", "wind ", "air ", "chill"}};
    struct census with = {0}, without = {0};
    unsigned named = 0;
    FOR_EACH_MOMENT (moment, study)
        if (is_plain_move(study, moment)) {
            census_add(warns_of(moment, danger) ? &with : &without, moment);
            *example = moment->text->warnings == 1U << danger && !*example ? moment : *example;
        }
    for (int number = 0; number < study->phrases.count; number++) {
        if (census_share(&with, number) < 0.15 || census_count(&without, number) > 0)
            continue;
        const struct sentence text = phrase(" %s", phrase_text(study, number));
        for (enum danger other = WUMPUS; other < DANGERS; other++)
            for (const char *const *word = words[other]; *word; word++)
                named |= strstr(text.text, phrase(" %s", *word).text) ? 1U << other : 0;
    }
    census_free(&with);
    census_free(&without);
    return named;
}

/* This is the one test that knows any words. One odd warning is the student's own choice, but two
 * that each name only another danger are a mix-up. */
enum verdict check_warning_kinds(struct judge *judge)
{
    const struct moment *example = NULL;
    int misnamed = 0;
    enum danger shown = WUMPUS;
    for (enum danger danger = WUMPUS; danger < DANGERS; danger++) {
        const struct moment *own = NULL;
        const unsigned named = dangers_named(judge->study, danger, &own);
        if (named && !(named & 1U << danger) && own) {
            misnamed++;
            example = own;
            shown = danger;
        }
    }
    if (misnamed >= 2)
        return fail_at(
            judge, "a smell for the wumpus, a sound for bats and a draft for a pit",
            phrase("the last warning comes beside %s, and two are swapped", danger_names[shown])
                .text,
            example, NULL);
    return count_members(judge->study->known_warnings) >= 2
               ? VERDICT_PASSED
               : skip_test(judge, "fewer than two kinds of warning were found");
}
