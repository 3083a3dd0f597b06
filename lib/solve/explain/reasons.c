#include "solve/explain/reasons.h"

#include <stdarg.h>

#include "base/array.h"
#include "base/text.h"

static void speak_name(const struct speaker *speaker, int place)
{
    const struct knowledge *known = speaker->known;
    if (known->places[place].label == UNLABELLED) {
        const int from = known->places[place].next[0];
        fprintf(speaker->out, "the cave down tunnel %d",
                passage_between(known->places[from].next, place) + 1);
        if (from == known->here)
            return;
        fputs(" of ", speaker->out);
        place = from;
    }
    speaker->namer.write(speaker->out, speaker->namer.context, known->places[place].label);
}

void speak(const struct speaker *speaker, const char *text, ...)
{
    va_list places;
    va_start(places, text);
    for (; *text; text++)
        if (*text == '@')
            speak_name(speaker, va_arg(places, int));
        else
            fputc(*text, speaker->out);
    va_end(places);
}

static void speak_places(const struct speaker *speaker, const int *places, int count)
{
    for (int i = 0; i < count; i++) {
        fputs(list_joint(i, count, " and "), speaker->out);
        speak_name(speaker, places[i]);
    }
}

void speak_warnings(const struct speaker *speaker, int place)
{
    const unsigned warnings = speaker->known->places[place].warnings;
    fputs(warnings ? "There is " : "There is no warning", speaker->out);
    write_hazards(speaker->out, warnings, CAVE_WORD_WARNING_PHRASE, " and ");
    speak(speaker, " in @.", place);
}

/* The hazards of a place that this evidence rules out. */
static unsigned ruled_out_by(const struct place *place, int evidence)
{
    unsigned hazards = 0;
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (place->cleared_by[kind] == evidence)
            hazards |= hazard_of_kind(kind);
    return hazards & ~(unsigned)place->possible;
}

/* Every clause starts with "no", so that it can start a sentence too. */
static void speak_evidence(const struct speaker *speaker, int evidence, unsigned hazards,
                           bool is_first)
{
    fputs(is_first ? "No " : ", and no ", speaker->out);
    if (evidence == BY_COUNTING) {
        fputs(plural(speaker->known->wumpi, "wumpus away from the smell, as there is only one",
                     "wumpus away from the smells, which account for them all"),
              speaker->out);
    } else if (evidence == BY_MEMORY) {
        fputs("wumpus can have come there", speaker->out);
    } else if (evidence == BY_SHOOTING) {
        fputs("wumpus there since the shot", speaker->out);
    } else if (!(speaker->known->places[evidence].warnings & CAVE_HAZARDS) &&
               hazards == CAVE_HAZARDS) {
        speak(speaker, "warning in @", evidence);
    } else {
        write_hazards(speaker->out, hazards, CAVE_WORD_SHORT_WARNING, " or ");
        speak(speaker, " in @", evidence);
    }
}

/* Writes the evidence that rules hazards out of a place. Returns whether there was any, other than
 * having stood there. */
static bool speak_all_evidence(const struct speaker *speaker, const struct place *place)
{
    unsigned spoken = 0;
    for (int kind = 0; kind < HAZARD_KINDS; kind++) {
        const int evidence = place->cleared_by[kind];
        const unsigned hazards = ruled_out_by(place, evidence);
        if (evidence == BY_STANDING || !(hazards & ~spoken & hazard_of_kind(kind)))
            continue;
        speak_evidence(speaker, evidence, hazards, spoken == 0);
        spoken |= hazards;
    }
    return spoken != 0;
}

/* Lists the places to call safe in one sentence with `place`, itself included, and returns how
 * many. A chamber with no warning clears all its new neighbours at once. */
static int list_cleared_together(const struct speaker *speaker, int place,
                                 int cleared[CAVE_PASSAGES])
{
    const struct knowledge *known = speaker->known;
    const int evidence = known->places[place].cleared_by[0];
    int count = 0;
    for (int passage = 0; evidence >= 0 && passage < CAVE_PASSAGES; passage++) {
        const int next = known->places[evidence].next[passage];
        if (ruled_out_by(&known->places[next], evidence) == CAVE_HAZARDS &&
            !is_repeated(&known->places[evidence], passage) &&
            !(speaker->shown && speaker->shown[next]))
            cleared[count++] = next;
    }
    if (count_leads_to(cleared, count, place) && known->sees_beyond)
        return count;
    cleared[0] = place;
    return 1;
}

static void explain_safety(const struct speaker *speaker, int place)
{
    const struct place *safe = &speaker->known->places[place];
    const bool is_remembered = safe->visited && safe->cleared_by[0] == BY_MEMORY;
    const bool has_evidence = !is_remembered && speak_all_evidence(speaker, safe);
    if (safe->possible) {
        speak(speaker, has_evidence ? ", so @" : "As you found, @", place);
        fputs(" has no pit and no wumpus.", speaker->out);
    } else if (safe->visited || (speaker->shown && speaker->shown[place])) {
        speak(speaker, has_evidence ? ", so @ is still safe." : "No wumpus can have reached @.",
              place);
        if (safe->visited)
            fputs(" Go and see whether it smells now.", speaker->out);
    } else {
        int cleared[CAVE_PASSAGES];
        const int count = list_cleared_together(speaker, place, cleared);
        fputs(", so ", speaker->out);
        speak_places(speaker, cleared, count);
        fputs(plural(count, " is safe.", " are safe."), speaker->out);
        for (int i = 0; speaker->shown && i < count; i++)
            speaker->shown[cleared[i]] = speaker->known->wumpi;
    }
}

static int list_warned_around(const struct knowledge *known, int place, unsigned hazard,
                              int warned[CAVE_PASSAGES])
{
    int count = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = known->places[place].next[passage];
        if (next != NO_PLACE && is_warned(&known->places[next], hazard) &&
            !is_repeated(&known->places[place], passage))
            warned[count++] = next;
    }
    return count;
}

static void explain_by_counting(const struct speaker *speaker, int lair)
{
    int smells[CAVE_PASSAGES];
    const int count = list_warned_around(speaker->known, lair, CAVE_WUMPUS, smells);
    const int wumpi = speaker->known->wumpi;
    fprintf(speaker->out, "With %d %s left, ", wumpi, counted_hazard(CAVE_WUMPUS, wumpi));
    if (count > 0) {
        fputs(plural(count, "the smell in ", "the smells in "), speaker->out);
        speak_places(speaker, smells, count);
    } else {
        fputs("the smells", speaker->out);
    }
    speak(speaker, wumpi == 1 ? " can only come from @." : " can only be explained if one is in @.",
          lair);
}

static void explain_other_suspect(const struct speaker *speaker, int other)
{
    const struct place *place = &speaker->known->places[other];
    if (place->cleared_by[0] >= 0)
        speak(speaker, "@ is ruled out since @ has no smell", other, place->cleared_by[0]);
    else if (place->cleared_by[0] == BY_MEMORY)
        speak(speaker, "no wumpus can have reached @", other);
    else if (place->cleared_by[0] == BY_COUNTING)
        speak(speaker, "the other smells leave no wumpus for @", other);
    else
        speak(speaker,
              place->cleared_by[0] == BY_STANDING ? "you have been in @" : "a shot cleared @",
              other);
}

static void explain_kill(const struct speaker *speaker, int lair)
{
    const struct knowledge *known = speaker->known;
    const int located_by = known->places[lair].located_by;
    const int smell = located_by == BY_MEMORY ? telltale_of(known, lair, CAVE_WUMPUS) : located_by;
    if (smell == NO_PLACE) {
        speak(speaker, "The warnings placed a wumpus in @, and it cannot have moved since.", lair);
        return;
    }
    if (smell == BY_SHOOTING) {
        speak(speaker, "The arrow came back and nothing fled, so the wumpus is still in @.", lair);
        return;
    }
    int smells[CAVE_PASSAGES];
    if (smell == BY_COUNTING || (known->wumpi == 1 && known->counting == WITH_COUNTING &&
                                 list_warned_around(known, lair, CAVE_WUMPUS, smells) > 1)) {
        explain_by_counting(speaker, lair);
        return;
    }
    speak(speaker, "The smell in @ must come from @", smell, lair);
    const int *next = known->places[smell].next;
    int others[CAVE_PASSAGES] = {0}, count = 0, stood_in = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        if (next[passage] == lair || is_repeated(&known->places[smell], passage))
            continue;
        others[count++] = next[passage];
        stood_in += (ruled_out_by(&known->places[next[passage]], BY_STANDING) & CAVE_WUMPUS) != 0;
    }
    if (stood_in == 2)
        speak(speaker, ": you have been in @ and @", others[0], others[1]);
    for (int i = 0; stood_in < 2 && i < count; i++) {
        fputs(i ? ", and " : ": ", speaker->out);
        explain_other_suspect(speaker, others[i]);
    }
    fputc('.', speaker->out);
}

void explain_plan(const struct speaker *speaker, const struct plan *plan)
{
    if (plan->action == CAVE_SHOOT)
        explain_kill(speaker, plan->target);
    else
        explain_safety(speaker, plan->target);
}

/* Writes a phrase such as "holds bats, and may hold a pit". Returns the hazards named, which leave
 * out the doubtful ones if a pit or a wumpus is certain. */
static unsigned speak_contents(const struct speaker *speaker, int place)
{
    const unsigned certain = certain_hazards(speaker->known, place);
    const unsigned doubtful =
        certain & ~(unsigned)CAVE_BATS ? 0 : speaker->known->places[place].possible & ~certain;
    fputs(certain ? "holds " : "", speaker->out);
    write_hazards(speaker->out, certain, CAVE_WORD_PHRASE, " and ");
    fputs(!doubtful ? "" : certain ? ", and may hold " : "may hold ", speaker->out);
    write_hazards(speaker->out, doubtful, CAVE_WORD_PHRASE, " or ");
    return certain | doubtful;
}

void speak_risk(const struct speaker *speaker, double risk)
{
    const int tenths = (int)(risk * 10 + 0.5);
    fprintf(speaker->out, "%s %d in 10",
            tenths < 1   ? "under"
            : tenths > 9 ? "over"
                         : "about",
            max_int(min_int(tenths, 9), 1));
}

void speak_proposal(const struct speaker *speaker, const struct guess *guess)
{
    static const char *const proposals[] = {
        [GAMBLE_ON_BATS] = "try @, which may hold bats but no pit and no wumpus",
        [GAMBLE_RIDE] = "let the bats in @ carry you off",
        [GAMBLE_STEP] = "enter @, which ",
        [GAMBLE_PROBE] = "spend a spare shot on @, which may hold a wumpus",
        [GAMBLE_SHOT] = "shoot into @, which may hold a wumpus",
        [GAMBLE_BLAST] = "kill the wumpus in @, though the blast may send another here",
        [GAMBLE_FLUSH] =
            "spend a spare shot on @, so that the blast may drive out a wumpus from behind it",
    };
    const bool may_land_badly = guess->gamble == GAMBLE_ON_BATS && guess->risk > 0;
    speak(speaker, proposals[may_land_badly ? GAMBLE_STEP : guess->gamble], guess->plan.target);
    if (may_land_badly || guess->gamble == GAMBLE_STEP)
        speak_contents(speaker, guess->plan.target);
}

void speak_of_idle_rides(const struct speaker *speaker)
{
    fprintf(speaker->out, "Another ride would be safe, but the last %d showed nothing new. ",
            speaker->known->idle_rides);
}

void explain_guess(const struct speaker *speaker, const struct guess *guess)
{
    const bool risks_bats = guess->plan.action == CAVE_MOVE &&
                            speaker->known->places[guess->plan.target].possible & CAVE_BATS;
    if (guess->forgoes_ride)
        speak_of_idle_rides(speaker);
    fputs(guess->risk <= 0      ? "No step is certain, but it cannot kill you to "
          : guess->forgoes_ride ? "The best guess is to "
                                : "Only a guess is left. The best is to ",
          speaker->out);
    speak_proposal(speaker, guess);
    if (risks_bats && !rides_are_safe(speaker->known->rules))
        fputs(". Bats can drop you on a pit or a wumpus", speaker->out);
    if (guess->risk > 0) {
        fputs(". The chance of losing by it is ", speaker->out);
        speak_risk(speaker, guess->risk);
    }
    fputc('.', speaker->out);
}

void explain_doubt(const struct speaker *speaker, int place)
{
    speak(speaker, speaker->known->rules->info.has_numbers ? "As for @, it " : "@ ", place);
    const unsigned hazards = speak_contents(speaker, place);
    for (int kind = 0, spoken = 0; kind < HAZARD_KINDS; kind++) {
        int warned[CAVE_PASSAGES];
        const unsigned hazard = hazard_of_kind(kind) & hazards;
        const int count = hazard ? list_warned_around(speaker->known, place, hazard, warned) : 0;
        if (count == 0)
            continue;
        fprintf(speaker->out, "%s a %s in ", spoken++ ? ", and" : ": there is",
                cave_hazard_word(hazard, CAVE_WORD_WARNING));
        speak_places(speaker, warned, count);
    }
    fputc('.', speaker->out);
}
