/* Reading the file, and what is reported at each turn. */
#include "cavemark/grenade/checks/checks.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/grenade/play/reading.h"

void judge_entry(struct trial *trial)
{
    struct hunt *hunt = &trial->hunt;
    const int entry = cave_entry(hunt->test_cave.cave);
    if (report_score(hunt, last_reply(&hunt->dialogue)) == 0)
        dialogue_linger(&hunt->dialogue);
    const int place = place_in(hunt->test_cave.cave, last_reply(&hunt->dialogue)->words, 0, entry);
    if (place == entry)
        return;
    trial->habits->ignores_entry = place != CAVE_NOWHERE;
    trial->habits->usual_start = place;
    trial_fail(trial, NULL,
               phrase("a first report of %s, whose status is hunter", name_of(hunt, entry)).text,
               place == CAVE_NOWHERE ? "no report before the first command"
                                     : phrase("a report of %s", name_of(hunt, place)).text);
}

static chamber_set visited_around(const struct cave *cave, int chamber, chamber_set visited)
{
    chamber_set around = only(chamber);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        around |= only(cave->leads[chamber][passage]) & visited;
    return around;
}

void learn_reports(struct trial *trial)
{
    struct habits *habits = trial->habits;
    int least = FULL_SCORE;
    bool names_only_visited = true;
    chamber_set visited = 0;
    FOR_EACH_REPLY (reply, trial) {
        visited |= only(reply->chamber);
        if (reply->kind != REPLY_MOVE)
            continue;
        least = min_int(least, report_score(&trial->hunt, reply));
        names_only_visited &= chambers_named(reply->words) ==
                              visited_around(trial->hunt.test_cave.cave, reply->chamber, visited);
        habits->names_own_last = outer_name(reply->words, BEFORE, 0) != reply->chamber;
    }
    habits->hides_unvisited = names_only_visited;
    habits->least_score = names_only_visited ? LEAST_SCORE : least;
}

void learn_that_all_is_read(struct trial *trial)
{
    trial->habits->reads_all = true;
}

/* Whether the reply names some chambers but not this one. A start with no report at all is another
 * test's business. */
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
    return trial->hunt.test_cave.cave->leads[reply->chamber];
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
        const chamber_set beyond = only(leads[0]) | only(leads[1]) | only(leads[2]);
        if (reply->kind != REPLY_MOVE || (chambers_named(reply->words) & beyond) != beyond)
            continue;
        trial_saw(trial, true);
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
    if (counts_from_zero && trial->has_seen)
        trial_fail(trial, NULL, "passages numbered 1, 2 and 3, as the commands take them",
                   "passages numbered 0, 1 and 2");
}

void judge_whole_names(struct trial *trial)
{
    FOR_EACH_REPLY (reply, trial) {
        const chamber_set named = chambers_named(reply->words);
        for (int chamber = 0; chamber < trial->hunt.test_cave.cave->size; chamber++) {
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
