/* Hints, advice and the verdict. Checking that deduction holds in a cave takes linear time, so a
 * game that asks for none of them only queues its turns. */
#include "play/topics.h"

#include <limits.h>

#include <cave/solve.h>

#include "base/array.h"
#include "base/text.h"
#include "rules/validity.h"
#include "solve/explain/verdict.h"

/* The adviser hears this many queued turns unasked, so endless play takes bounded memory. */
enum { MAX_BACKLOG = 1 << 16 };

/* Counting the steps of a larger cave could keep the player waiting. */
enum { MAX_COMPARED = 200 };

static void write_name(FILE *out, const void *context, int label)
{
    const struct cave_play *play = context;
    const struct cave_rules_info *info = &play->game->rules->info;
    if (!tells_names(info))
        fprintf(out, "%s ", info->chamber);
    fputs(journal_name(&play->journal, label), out);
}

static bool is_won(const struct cave_play *play)
{
    return play->game->phase == CAVE_WON;
}

static bool holds(struct cave_play *play, enum cave_status requirement)
{
    play->out_of_memory |= requirement == CAVE_NO_MEMORY;
    return requirement == CAVE_OK;
}

static const char *find_obstacle(struct cave_play *play)
{
    if (!keeps_journal(play))
        return cure_words(play->front_end, CURE_CHALK_FOR_DEDUCTION);
    if (!holds(play, require_valid_cave(play->game->cave, play->rules)))
        return "deduction holds only in a valid cave, and this one is not";
    if (!play->chalk && !holds(play, require_distinct_chambers(play->game->cave, play->rules)))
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
        if (i == play->unheard - 1 && is_won(play))
            adviser_judge(play->adviser, &play->backlog[i]);
        else
            play->out_of_memory = !adviser_learn(play->adviser, &play->backlog[i]);
    play->unheard = 0;
    *why_not = play->no_deduction;
    return unless_failed(play, *why_not ? CAVE_UNSUITABLE : CAVE_OK);
}

/* Brings the adviser up to date, and returns whether there is one. If there can be none it tells
 * the player why there is no `wanted`, such as "hint", unless that is NULL. */
static bool has_adviser(struct cave_play *play, const char *wanted)
{
    const char *why_not;
    const enum cave_status status = cave_play_can_deduce(play, &why_not);
    if (status == CAVE_UNSUITABLE && wanted)
        emit(&play->said, CAVE_MESSAGE_ADVICE, "No %s: %s.", wanted, why_not);
    return status == CAVE_OK;
}

/* A losing turn is not queued, since the verdict on a loss goes by what was known before it. */
void queue_for_adviser(struct cave_play *play)
{
    if (is_over(play) && !is_won(play))
        return;
    struct turn *backlog =
        array_grow(play->backlog, &play->backlog_capacity, play->unheard + 1, sizeof *backlog);
    if (backlog)
        (play->backlog = backlog)[play->unheard++] = play->last;
    play->out_of_memory |= !backlog;
    if (play->unheard == MAX_BACKLOG)
        has_adviser(play, NULL);
}

static struct cave_command command_of(const struct cave_play *play, struct turn turn)
{
    for (int i = 0; i < turn.flight.length; i++)
        turn.flight.through[i] = play->chambers[turn.flight.through[i]];
    return command_for_turn(&turn, play->game->cave, play->game->hunter);
}

static struct cave_advice give_advice(struct cave_play *play, bool names_command)
{
    const struct advice advice = adviser_advise(play->adviser);
    const struct cave_command command = command_of(play, advice.turn);
    FILE *out = begin_message(&play->said, CAVE_MESSAGE_ADVICE);
    if (names_command)
        fprintf(out, "Hint (%s): ",
                command_text(command, play->game->cave, play->rules, play->game->hunter).text);
    adviser_write_reason(play->adviser, &advice, out);
    end_message(&play->said);
    play->hints += play->hints < INT_MAX;
    return (struct cave_advice){command, advice.proven};
}

enum cave_status cave_play_advise(struct cave_play *play, const struct cave_advice **advice)
{
    *advice = NULL;
    if (is_over(play) || !has_adviser(play, NULL))
        return unless_failed(play, CAVE_UNSUITABLE);
    play->advice = give_advice(play, false);
    *advice = &play->advice;
    return unless_failed(play, CAVE_OK);
}

void tell_hint(struct cave_play *play)
{
    if (!is_over(play) && has_adviser(play, "hint"))
        give_advice(play, true);
}

static void write_score(struct cave_play *play, FILE *out)
{
    int steps = 0;
    if (play->game->cave->size <= MAX_COMPARED)
        holds(play, cave_find_steps(play->game->cave, play->rules, &steps));
    fprintf(out, " You took %d %s and ", play->turns, plural(play->turns, "turn", "turns"));
    fprintf(out, play->hints ? "%d %s" : "no hints", play->hints,
            plural(play->hints, "hint", "hints"));
    fprintf(out, steps ? "; the key takes %d %s." : ".", steps, plural(steps, "step", "steps"));
}

void tell_verdict(struct cave_play *play)
{
    if ((!is_won(play) && play->game->phase != CAVE_LOST) || !has_adviser(play, "verdict"))
        return;
    FILE *out = begin_message(&play->said, CAVE_MESSAGE_ADVICE);
    fputs("Verdict: ", out);
    if (is_won(play)) {
        explain_win(play->adviser, out);
        write_score(play, out);
    } else {
        explain_loss(play->adviser, &play->last, out);
    }
    end_message(&play->said);
}

int cave_play_first_guess(struct cave_play *play)
{
    return has_adviser(play, NULL) ? play->adviser->first_guess : CAVE_NOWHERE;
}

static bool can_reason_from(struct cave_play *play, int place)
{
    return !is_over(play) && journal_place(&play->journal, place)->visited &&
           has_adviser(play, NULL);
}

unsigned cave_play_suspicions(struct cave_play *play, int place, int passage)
{
    if (!can_reason_from(play, place))
        return CAVE_HAZARDS;
    return play->adviser->known.places[place_beyond(play->adviser, place, passage)].possible;
}

unsigned cave_play_certainties(struct cave_play *play, int place, int passage)
{
    if (!can_reason_from(play, place))
        return 0;
    return certain_hazards(&play->adviser->known, place_beyond(play->adviser, place, passage));
}

int cave_play_way_to(struct cave_play *play, int place)
{
    if (!can_reason_from(play, place))
        return CAVE_NOWHERE;
    struct knowledge *known = &play->adviser->known;
    return first_step_to(known, place_with_label(known, place));
}
