/* Hints, advice and the verdict. Checking that deduction holds in a cave takes linear time, so a
 * game that asks for none of them only queues its turns. */
#include "play/topics.h"

#include "base/array.h"
#include "rules/validity.h"

/* Past this the adviser is woken anyway, so that endless play takes bounded memory. */
enum { MAX_BACKLOG = 1 << 16 };

static void write_name(FILE *out, const void *context, int label)
{
    const struct cave_play *play = context;
    fprintf(out, "%s%s", play->chalk ? "cave " : "", journal_name(&play->journal, label));
}

static bool holds(struct cave_play *play, enum cave_status requirement)
{
    play->out_of_memory |= requirement == CAVE_NO_MEMORY;
    return requirement == CAVE_OK;
}

static const char *find_obstacle(struct cave_play *play)
{
    if (!keeps_journal(play))
        return "deduction needs --chalk, since in the dark all caves are alike";
    if (!holds(play, require_valid_cave(play->game->cave, play->rules)))
        return "deduction holds only in a valid cave, and this one is not";
    if (!play->chalk && !holds(play, require_distinct_names(play->game->cave)))
        return "deduction needs distinct names, and two chambers here share one";
    return NULL;
}

enum cave_status cave_play_can_deduce(struct cave_play *play, const char **why_not)
{
    if (!play->adviser && !play->no_deduction && !(play->no_deduction = find_obstacle(play))) {
        play->adviser = adviser_new(play->rules, cave_count(play->game->cave, CAVE_WUMPUS),
                                    &play->entry, (struct namer){write_name, play});
        play->out_of_memory |= !play->adviser;
    }
    for (int i = 0; play->adviser && !play->out_of_memory && i < play->unheard; i++)
        play->out_of_memory = !adviser_learn(play->adviser, &play->backlog[i]);
    play->unheard = 0;
    *why_not = play->no_deduction;
    return unless_failed(play, *why_not ? CAVE_UNSUITABLE : CAVE_OK);
}

/* Brings the adviser up to date. If there can be none it says why, unless `wanted` is NULL. */
static bool has_adviser(struct cave_play *play, const char *wanted)
{
    const char *why_not;
    const enum cave_status status = cave_play_can_deduce(play, &why_not);
    if (status == CAVE_UNSUITABLE && wanted)
        emit(&play->said, CAVE_MESSAGE_ADVICE, "No %s: %s.", wanted, why_not);
    return status == CAVE_OK;
}

void queue_for_adviser(struct cave_play *play)
{
    struct turn *backlog =
        array_grow(play->backlog, &play->backlog_capacity, play->unheard + 1, sizeof *backlog);
    if (backlog)
        (play->backlog = backlog)[play->unheard++] = play->last;
    play->out_of_memory |= !backlog;
    if (play->unheard == MAX_BACKLOG)
        has_adviser(play, NULL);
}

enum cave_status cave_play_advise(struct cave_play *play, const struct cave_advice **advice)
{
    *advice = NULL;
    if (is_over(play) || !has_adviser(play, NULL))
        return unless_failed(play, CAVE_UNSUITABLE);
    play->advice = adviser_advise(play->adviser);
    adviser_write_reason(play->adviser, begin_message(&play->said, CAVE_MESSAGE_ADVICE));
    end_message(&play->said);
    *advice = &play->advice;
    return unless_failed(play, CAVE_OK);
}

void tell_hint(struct cave_play *play)
{
    if (is_over(play) || !has_adviser(play, "hint"))
        return;
    FILE *out = begin_message(&play->said, CAVE_MESSAGE_ADVICE);
    fprintf(out,
            "Hint (%s): ", command_text(adviser_advise(play->adviser).command, play->rules).text);
    adviser_write_reason(play->adviser, out);
    end_message(&play->said);
}

void tell_verdict(struct cave_play *play)
{
    if (play->game->phase != CAVE_LOST || !has_adviser(play, "verdict"))
        return;
    fputs("Verdict: ", begin_message(&play->said, CAVE_MESSAGE_ADVICE));
    adviser_write_verdict(play->adviser, &play->last, play->said.out);
    end_message(&play->said);
}

unsigned cave_play_suspicions(struct cave_play *play, int place, int passage)
{
    if (is_over(play) || !journal_place(&play->journal, place)->visited || !has_adviser(play, NULL))
        return CAVE_HAZARDS;
    return adviser_suspicions(play->adviser, place, passage);
}
