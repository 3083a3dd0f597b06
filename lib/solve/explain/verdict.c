#include "solve/explain/verdict.h"

#include "solve/deduce/aim.h"

/* Estimates that differ by less than this are not worth a reproach. */
#define NOTABLE_RISK 0.15

static unsigned killer_of(const struct turn *last)
{
    return turn_has(last, CAVE_EVENT_FELL) ? CAVE_PIT : CAVE_WUMPUS;
}

static bool explain_certain_death(const struct speaker *speaker, int target, unsigned hazard)
{
    if (!(certain_hazards(speaker->known, target) & hazard))
        return false;
    fputs("You could have known. ", speaker->out);
    if (hazard == CAVE_WUMPUS)
        explain_plan(speaker, &(struct plan){CAVE_SHOOT, speaker->known->here, target});
    else
        speak(speaker, "The draft in @ could only come from @.",
              telltale_of(speaker->known, target, hazard), target);
    return true;
}

static bool was_aimed_at_self(const struct knowledge *known, const struct turn *last)
{
    struct flight flight = known_flight(known, last);
    while (flight.length > 0 && flight.through[flight.length - 1] != known->here)
        flight.length--;
    return flight.length > 0;
}

/* If no luck came into the loss, writes what lost the game and returns true. */
static bool explain_mistake(const struct speaker *speaker, const struct turn *last, int target)
{
    const struct knowledge *known = speaker->known;
    const char *missile = known->rules->info.missile;
    if (spare_shots(known) < 0)
        fprintf(speaker->out, "The game was lost earlier, when a miss left too few %ss.", missile);
    else if (last->command.action == CAVE_MOVE)
        return !turn_has(last, CAVE_EVENT_CARRIED) &&
               explain_certain_death(speaker, target, killer_of(last));
    else if (turn_has(last, CAVE_EVENT_SHOT_SELF) && was_aimed_at_self(known, last))
        fputs("You could have known. The path led back to where you stood.", speaker->out);
    else if (is_wasted_on(known, target))
        speak(speaker, "You could have known. A wumpus had already been ruled out in @.", target);
    else
        return false;
    return true;
}

static void explain_gamble(const struct speaker *speaker, const struct turn *last, int target)
{
    const int here = speaker->known->here;
    if (turn_has(last, CAVE_EVENT_CARRIED)) {
        speak(speaker, "The sound of bats in @ warned of a ride, and a ride can end anywhere.",
              here);
    } else if (turn_has(last, CAVE_EVENT_AMBUSHED)) {
        speak(speaker, "The smell in @ meant a wumpus close enough to be woken and come here.",
              here);
    } else if (turn_has(last, CAVE_EVENT_SHOT_SELF)) {
        fputs("The path left the tunnels that you knew, so the arrow could go anywhere.",
              speaker->out);
    } else if (turn_has(last, CAVE_EVENT_OUT_OF_GRENADES)) {
        speak(speaker,
              target == NO_PLACE ? "Nothing proved that the shot would hit"
                                 : "Nothing proved that a wumpus was in @",
              target);
        fprintf(speaker->out, ", and that was the last %s.", speaker->known->rules->info.missile);
    } else {
        fprintf(speaker->out, "The %s", cave_hazard_word(killer_of(last), CAVE_WORD_WARNING));
        speak(speaker, " in @ warned that @ might hold ", here, target);
        fprintf(speaker->out, "%s.", cave_hazard_word(killer_of(last), CAVE_WORD_PHRASE));
    }
}

static void explain_alternative(const struct speaker *speaker, const struct advice *advice)
{
    const struct guess *guess = &advice->guess;
    if (advice->proven) {
        speak(speaker,
              guess->plan.action == CAVE_SHOOT ? " The warnings had already placed a wumpus in @."
                                               : " There was still a safe step to take, into @.",
              guess->plan.target);
    } else if (guess->risk <= 0 && guess->plan.action == CAVE_MOVE) {
        speak(speaker, " Nothing worse than bats could be in @.", guess->plan.target);
    } else {
        fputs(" It was safer to ", speaker->out);
        speak_proposal(speaker, guess);
        fputs(", with a chance of losing of ", speaker->out);
        speak_risk(speaker, guess->risk);
        fputc('.', speaker->out);
    }
}

/* Whether the hunter had anything better: a safe step, or a guess that was much less risky. */
static bool was_needless(struct adviser *adviser, const struct advice *advice, struct plan taken)
{
    if (advice->proven || advice->turn.command.action == CAVE_RESIGN)
        return advice->proven;
    if (taken.target == NO_PLACE)
        return advice->guess.gamble != GAMBLE_SHOT;
    return advice->guess.risk <= 0 ||
           risk_of(&adviser->known, adviser->beliefs, &taken) > advice->guess.risk + NOTABLE_RISK;
}

void explain_loss(struct adviser *adviser, const struct turn *last, FILE *out)
{
    const struct knowledge *known = &adviser->known;
    const struct speaker speaker = {out, known, adviser->namer, NULL};
    const struct plan taken = {last->command.action, known->here, target_of(known, last)};
    if (explain_mistake(&speaker, last, taken.target))
        return;
    const struct advice advice = adviser_advise(adviser);
    const bool is_needless = was_needless(adviser, &advice, taken);
    const int waste = turn_has(last, CAVE_EVENT_OUT_OF_GRENADES) ? adviser->first_waste : 0;
    fputs(is_needless                 ? "That risk was needless. "
          : advice.guess.forgoes_ride ? "Bad luck: the only safe step was another ride, and rides "
                                        "had stopped showing anything new. "
          : waste                     ? "No safe step was left, but not by luck alone. "
                                      : "Bad luck: no safe step was left. ",
          out);
    explain_gamble(&speaker, last, taken.target);
    if (is_needless)
        explain_alternative(&speaker, &advice);
    else if (waste)
        fprintf(out, " The shot at turn %d was wasted where no wumpus could be.", waste);
}

void explain_win(const struct adviser *adviser, FILE *out)
{
    if (adviser->guesses == 0)
        fprintf(out, "Proved. Every step was sure%s.",
                adviser->has_risked_bats ? " to meet nothing worse than bats"
                                         : " from what you had been told");
    else if (adviser->guesses == 1)
        fprintf(out, "Guessed, at turn %d.", adviser->first_guess);
    else
        fprintf(out, "Guessed, at turn %d, the first of %d guesses.", adviser->first_guess,
                adviser->guesses);
}
