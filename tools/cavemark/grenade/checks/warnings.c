/* The smell, the bats and the draft. */
#include "cavemark/grenade/checks/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cavemark/grenade/play/reading.h"
#include "cavemark/grenade/play/senses.h"

static unsigned passages_to(const struct reply *reply, int kind)
{
    unsigned passages = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        passages |= reply->near[passage] & hazard_of_kind(kind) ? 1U << passage : 0;
    return passages;
}

static void suspect_missing(struct trial *trial, const struct reply *reply, int kind)
{
    int passage = 0;
    while (!(passages_to(reply, kind) >> passage & 1))
        passage++;
    const int beyond = trial->hunt.test_cave.cave->leads[reply->chamber][passage];
    trial_suspect(trial, reply,
                  phrase("\"%s\", since %s, beyond passage %d, holds %s", warning_sentence(kind),
                         name_of(&trial->hunt, beyond), passage + 1,
                         cave_hazard_word(hazard_of_kind(kind), CAVE_WORD_PHRASE))
                      .text,
                  "no such warning");
}

void fail_for_warning(struct trial *trial, const struct reply *reply, int kind)
{
    if (trial->verdict)
        return;
    trial->verdict = VERDICT_FAILED;
    if (passages_to(reply, kind))
        suspect_missing(trial, reply, kind);
    else
        trial_suspect(trial, reply,
                      phrase("no %s in %s, since no chamber beside it holds %s",
                             cave_hazard_word(hazard_of_kind(kind), CAVE_WORD_WARNING),
                             name_of(&trial->hunt, reply->chamber),
                             cave_hazard_word(hazard_of_kind(kind), CAVE_WORD_PHRASE))
                          .text,
                      "that warning");
}

bool misses_warning(const struct trial *trial, const struct reply *reply, int kind)
{
    return is_an_arrival(reply) && should_sense_in(trial->habits, kind, reply) == SENSED &&
           !warns_of(trial->habits, kind, reply);
}

static bool is_wrong(const struct trial *trial, const struct reply *reply, int kind)
{
    return reply->kind == REPLY_MOVE &&
           should_sense_in(trial->habits, kind, reply) ==
               (warns_of(trial->habits, kind, reply) ? SENSED_NOTHING : SENSED);
}

/* Whether a move brought the warning of a hazard that was there. */
static bool is_heard(const struct trial *trial, const struct reply *reply, int kind)
{
    return reply->kind == REPLY_MOVE && passages_to(reply, kind) &&
           warns_of(trial->habits, kind, reply);
}

bool has_heard(const struct trial *trial, int kind, int throws)
{
    FOR_EACH_REPLY (reply, trial)
        if (reply->throws == throws && is_heard(trial, reply, kind))
            return true;
    return false;
}

/* Notes as evidence a warning that was rightly given: on a second visit, or else on any. */
static void note_warnings(struct trial *trial, bool needs_revisit)
{
    FOR_EACH_REPLY (reply, trial)
        for (int kind = 0; kind < HAZARD_KINDS; kind++)
            trial_saw(trial, is_heard(trial, reply, kind) && (reply->is_revisit || !needs_revisit));
}

void judge_warning(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial)
        if (is_wrong(trial, reply, trial->method->kind))
            fail_for_warning(trial, reply, trial->method->kind);
}

/* Makes a cue, the words by which a warning is known, from a line up to its first number. The cue
 * is empty if those words are too short or too long, or name a chamber. */
static void make_cue(char cue[CUE_ROOM], const char *line, size_t length)
{
    char *words = words_of(line, length);
    words[strcspn(words, "0123456789")] = '\0';
    const bool will_do = strlen(words) > 2 && strlen(words) < CUE_ROOM && !chambers_named(words);
    snprintf(cue, CUE_ROOM, "%s", will_do ? words : "");
    free(words);
}

static void make_usual_cue(char cue[CUE_ROOM], int kind)
{
    make_cue(cue, warning_sentence(kind), strcspn(warning_sentence(kind), "."));
}

/* Counts the moves whose replies have the cue, among those that end beside the hazard or, without
 * `is_beside`, among the rest. */
static int count_cued(const struct trial *trial, bool is_beside)
{
    const int kind = trial->method->kind;
    int count = 0;
    FOR_EACH_REPLY (reply, trial)
        count += reply->kind == REPLY_MOVE && !passages_to(reply, kind) != is_beside &&
                 warns_of(trial->habits, kind, reply);
    return count;
}

/* Learns the program's cue for this warning. Wrong wording is one fault, which another test finds,
 * so if the usual cue never comes, the cue is taken from a line that comes beside the hazard every
 * time and nowhere else. */
static void find_cue(struct trial *trial)
{
    const int kind = trial->method->kind;
    char *cue = trial->habits->cues[kind];
    const char *shown = "";
    int beside = 0;
    make_usual_cue(cue, kind);
    if (count_cued(trial, true) > 0)
        return;
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_MOVE && passages_to(reply, kind)) {
            shown = reply->shown;
            beside++;
        }
    FOR_EACH_LINE (line, shown) {
        make_cue(cue, line.start, line.length);
        if (count_cued(trial, true) == beside && count_cued(trial, false) == 0)
            return;
    }
    make_usual_cue(cue, kind);
}

/* A warning that is missed through only some passages, or on a second visit, is left for other
 * tests to charge. */
void learn_warning(struct trial *trial)
{
    struct habits *habits = trial->habits;
    const int kind = trial->method->kind;
    unsigned heard = 0, missed = 0;
    find_cue(trial);
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind == REPLY_MOVE && !reply->is_revisit)
            *(warns_of(habits, kind, reply) ? &heard : &missed) |= passages_to(reply, kind);
    habits->deaf[kind] = heard ? missed : 0;
    FOR_EACH_REPLY (reply, trial)
        if (is_wrong(trial, reply, kind) && !(reply->is_revisit && passages_to(reply, kind)))
            fail_for_warning(trial, reply, kind);
    if (trial->verdict)
        habits->cues[kind][0] = '\0';
}

static bool has_any_cue(struct trial *trial)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (trial->habits->cues[kind][0])
            return true;
    trial_skip(trial, "no warning is given rightly");
    return false;
}

/* learn_warning() has found any deaf passages, so a game is played only for the evidence. */
void play_each_passage(struct trial *trial)
{
    static const char *const tests[HAZARD_KINDS] = {"smell", "hear-bats", "draft"};
    const struct assignment *assignment = trial->marking->assignment;
    for (int kind = 0; kind < HAZARD_KINDS && has_any_cue(trial); kind++) {
        const struct method *method =
            assignment->tests[find_test(assignment, tests[kind], strlen(tests[kind]))].method;
        const struct scenario *scenario = method->scenarios;
        if (!trial->habits->cues[kind][0] || !trial->habits->deaf[kind] ||
            !trial_begin(trial, scenario, 0))
            continue;
        hunt_follow(&trial->hunt, scenario->script);
        FOR_EACH_REPLY (reply, trial)
            if (reply->kind == REPLY_MOVE && passages_to(reply, kind) && !reply->is_revisit &&
                !warns_of(trial->habits, kind, reply) && !trial->hunt.error)
                fail_for_warning(trial, reply, kind);
        trial_is_sound(trial);
    }
}

static struct sentence sentence_for(const struct trial *trial, const struct reply *reply, int kind)
{
    const char *sentence = warning_sentence(kind), *mark = strchr(sentence, '#');
    const int count = grenades_in(trial->habits, reply);
    if (!mark || count == NO_COUNT)
        return phrase("%s", sentence);
    return phrase("%.*s%d%s", (int)(mark - sentence), sentence, count, mark + 1);
}

static bool has_its_words(const struct trial *trial, const struct reply *reply, int kind)
{
    const char *sentence = warning_sentence(kind);
    char cue[CUE_ROOM];
    make_cue(cue, sentence, strcspn(sentence, "#"));
    return strstr(reply->words, cue) &&
           (!strchr(sentence, '#') || grenades_in(trial->habits, reply) != NO_COUNT);
}

static bool has_its_text(const struct trial *trial, const struct reply *reply, int kind)
{
    return strstr(reply->shown, sentence_for(trial, reply, kind).text);
}

static void judge_sentences(struct trial *trial,
                            bool (*is_right)(const struct trial *, const struct reply *, int))
{
    note_warnings(trial, false);
    FOR_EACH_REPLY (reply, trial)
        for (int kind = 0; kind < HAZARD_KINDS && has_any_cue(trial); kind++)
            if (is_heard(trial, reply, kind) && !is_right(trial, reply, kind))
                trial_fail(trial, reply,
                           phrase("\"%s\", since %s is next door",
                                  sentence_for(trial, reply, kind).text,
                                  kind == BATS_KIND
                                      ? "a superbat"
                                      : cave_hazard_word(hazard_of_kind(kind), CAVE_WORD_PHRASE))
                               .text,
                           "a warning that differs from that");
}

void judge_words(struct trial *trial)
{
    judge_sentences(trial, has_its_words);
}

void judge_exact_words(struct trial *trial)
{
    judge_sentences(trial, has_its_text);
}

void judge_revisits(struct trial *trial)
{
    bool warns_once = false;
    note_warnings(trial, true);
    FOR_EACH_REPLY (reply, trial)
        for (int kind = 0; kind < HAZARD_KINDS && has_any_cue(trial); kind++)
            if (reply->is_revisit && misses_warning(trial, reply, kind)) {
                fail_for_warning(trial, reply, kind);
                warns_once = true;
            }
    trial->habits->warns_once = warns_once;
}

/* A program with its own wording may use one warning for two hazards. That is not charged here,
 * since "warning-words" has charged it already. */
void judge_kinds(struct trial *trial)
{
    unsigned confused = 0;
    note_warnings(trial, false);
    FOR_EACH_REPLY (reply, trial)
        for (int kind = 0; kind < HAZARD_KINDS && has_any_cue(trial); kind++)
            if (!passages_to(reply, kind) && is_wrong(trial, reply, kind)) {
                if (have_passed(trial, "warning-words"))
                    fail_for_warning(trial, reply, kind);
                confused |= hazard_of_kind(kind);
            }
    trial->habits->masked = confused;
}

/* Returns the hazards whose warnings were missing. It looks where no other kind of hazard was near
 * or, without `is_alone`, where one was. */
static unsigned find_missing(struct trial *trial, bool is_alone)
{
    unsigned missing = 0;
    FOR_EACH_REPLY (reply, trial) {
        const unsigned near = reply->near[0] | reply->near[1] | reply->near[2];
        for (int kind = 0; kind < HAZARD_KINDS; kind++)
            if ((near == hazard_of_kind(kind)) == is_alone && misses_warning(trial, reply, kind)) {
                suspect_missing(trial, reply, kind);
                missing |= hazard_of_kind(kind);
            }
    }
    return missing;
}

/* Whether one kind of warning came from two chambers, each the only one of its kind beside the
 * hunter. */
static bool has_heard_several(const struct trial *trial)
{
    chamber_set sources[HAZARD_KINDS] = {0};
    bool has_several = false;
    FOR_EACH_REPLY (reply, trial)
        for (int i = 0; i < HAZARD_KINDS * CAVE_PASSAGES; i++) {
            const int kind = i / CAVE_PASSAGES, passage = i % CAVE_PASSAGES;
            if (is_heard(trial, reply, kind) && passages_to(reply, kind) == 1U << passage)
                sources[kind] |= only(trial->hunt.test_cave.cave->leads[reply->chamber][passage]);
            has_several |= count_members(sources[kind]) > 1;
        }
    return has_several;
}

void judge_lone_warnings(struct trial *trial)
{
    trial_saw(trial, has_heard_several(trial));
    if (has_any_cue(trial) && (trial->habits->miscounted = find_missing(trial, true)) != 0)
        trial->verdict = VERDICT_FAILED;
}

/* Notes two warnings together as evidence. Until then it suspects any chamber that should have had
 * two which the program can give, and returns whether there was one. */
static bool look_for_pair(struct trial *trial)
{
    bool is_lacking = false;
    FOR_EACH_REPLY (reply, trial) {
        int owed = 0, heard = 0, unheard = 0;
        for (int kind = 0; kind < HAZARD_KINDS; kind++)
            if (reply->kind == REPLY_MOVE && passages_to(reply, kind) &&
                trial->habits->cues[kind][0]) {
                owed++;
                heard += is_heard(trial, reply, kind);
                unheard = is_heard(trial, reply, kind) ? unheard : kind;
            }
        trial_saw(trial, heard > 1);
        if (owed > 1 && !trial->has_seen) {
            suspect_missing(trial, reply, unheard);
            is_lacking = true;
        }
    }
    return is_lacking;
}

/* All three games are played, to learn which warnings can be hidden. A passage that gives no
 * warning excuses some of them, but not all. */
void play_pairs(struct trial *trial)
{
    const struct scenario *scenario = trial->method->scenarios;
    unsigned masked = 0;
    bool is_lacking = false;
    for (int game = 0;
         game < CAVE_PASSAGES && has_any_cue(trial) && trial_begin(trial, scenario, game); game++) {
        hunt_follow(&trial->hunt, scenario->script);
        if (!trial_is_sound(trial))
            break;
        is_lacking |= !masked && look_for_pair(trial);
        masked |= find_missing(trial, false);
    }
    trial->habits->masked |= masked;
    if ((masked || (is_lacking && !trial->has_seen)) && !trial->verdict)
        trial->verdict = VERDICT_FAILED;
}
