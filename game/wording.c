/* The lines of both games. Scripts compare those that docs/rules.md calls fixed, byte for byte. */
#include "wording.h"

#include "base/text.h"

const struct hazard hazards[WARNING_KINDS] = {
    {CAVE_WUMPUS, TONE_WUMPUS, 'W', "wumpus", "smell of wumpus"},
    {CAVE_BATS, TONE_BATS, 'B', "bats", "sound of bats"},
    {CAVE_PIT, TONE_DRAFT, 'P', "pit", "draft"},
};

const struct hazard *gravest_hazard(unsigned contents)
{
    if (contents & CAVE_PIT)
        contents &= ~(unsigned)CAVE_BATS;
    for (const struct hazard *hazard = hazards; hazard < hazards + WARNING_KINDS; hazard++)
        if (contents & hazard->content)
            return hazard;
    return NULL;
}

const struct vocabulary *vocabulary_of(enum cave_rules rules)
{
    static const struct vocabulary vocabularies[] = {
        [CAVE_RULES_GRENADE] = {"chamber", "passage", "grenade", "throw", "resign"},
        [CAVE_RULES_ARROW] = {"cave", "tunnel", "arrow", "fire", "quit"},
    };
    return &vocabularies[rules];
}

void tell_quarry(const struct voice *voice, const struct chase *chase)
{
    const int wumpi = cave_game_wumpi(chase->game);
    const char *lurk = plural(wumpi, "wumpus lurks", "wumpi lurk");
    if (chase->rules == CAVE_RULES_GRENADE)
        utter(voice, TONE_PROSE, "%d %s in this cave, and you have %d grenades.", wumpi, lurk,
              cave_game_ammunition(chase->game));
    else
        utter(voice, TONE_PROSE, "%d %s in these caves, and you have one magic arrow.", wumpi,
              lurk);
}

void tell_rules(const struct voice *voice, const struct chase *chase)
{
    static const char *const rules[] = {
        [CAVE_RULES_GRENADE] =
            "Kill every wumpus before your grenades run out. From one passage away you can smell "
            "a wumpus, hear bats and feel the draft of a pit. Walk in, and a wumpus eats you, a "
            "pit swallows you, and bats drop you in some empty chamber. A grenade kills a wumpus "
            "in the chamber where it lands, and wakes any next to that chamber. They move, "
            "perhaps to you.",
        [CAVE_RULES_ARROW] =
            "Kill every wumpus to win. Each cave has three tunnels, and from one tunnel away you "
            "can smell a wumpus, hear bats and feel the draft of a pit. A pit kills you, a bat "
            "drops you in any other cave, and a wumpus either eats you or runs. Fired at a "
            "wumpus, your arrow kills half of the time; otherwise the wumpus runs and the arrow "
            "comes back. Fired anywhere else, it is gone for good.",
    };
    utter(voice, TONE_PROSE, "%s%s", rules[chase->rules],
          chase->chalk ? " You chalk a letter in each cave, so as to know it again." : "");
}

static const char *const brief_commands[] = {
    [CAVE_RULES_GRENADE] = "m N to move, t N to throw, r to resign, or help",
    [CAVE_RULES_ARROW] = "Move N, Fire N, quit or help",
};

void tell_commands_briefly(const struct voice *voice, enum cave_rules rules)
{
    utter(voice, TONE_PLAIN, "Type %s. N is 1, 2 or 3.", brief_commands[rules]);
}

void tell_commands(const struct voice *voice, enum cave_rules rules)
{
    static const char *const commands[][3] = {
        [CAVE_RULES_GRENADE] = {"m N     move through passage N, which is 1, 2 or 3",
                                "t N     throw a grenade down passage N", "r       resign"},
        [CAVE_RULES_ARROW] = {"Move N  walk through tunnel N, which is 1, 2 or 3; m N will do",
                              "Fire N  fire the arrow down tunnel N; f N will do",
                              "quit    give up; q will do"},
    };
    for (int action = CAVE_MOVE; action <= CAVE_RESIGN; action++)
        utter(voice, TONE_PLAIN, "  %s", commands[rules][action]);
    utter(voice, TONE_PLAIN, "  notes   list the %ss that you have seen, and their warnings",
          vocabulary_of(rules)->chamber);
    utter(voice, TONE_PLAIN, "  hint    work out the next safe step, or the least risky one");
    utter(voice, TONE_PLAIN, "  help    show this; like notes and hint, it costs no turn");
}

void tell_mistake(const struct voice *voice, enum cave_rules rules, struct request request)
{
    const struct vocabulary *words = vocabulary_of(rules);
    if (request.kind == REQUEST_BAD_PASSAGE)
        utter(voice, TONE_PLAIN, "Say which %s: 1, 2 or 3, as in \"%s 2\".", words->passage,
              request.command.action == CAVE_MOVE ? "move" : words->shoot);
    else
        utter(voice, TONE_PLAIN, "That is no command. Type %s.", brief_commands[rules]);
}

static void tell_chamber(const struct voice *voice, const struct chase *chase)
{
    const struct sighting *sighting = &chase->last.sighting;
    utter(voice, TONE_PLAIN, "You are in %s.", journal_name(&chase->journal, sighting->here));
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        utter(voice, TONE_PLAIN, "  %d: %s", passage + 1,
              journal_name(&chase->journal, sighting->beyond[passage]));
}

static void tell_dark_cave(const struct voice *voice, const struct chase *chase)
{
    const struct sighting *sighting = &chase->last.sighting;
    utter(voice, TONE_PLAIN, "You are in a dark cave.");
    if (sighting->way_back != CAVE_NOWHERE)
        utter(voice, TONE_PLAIN, "You came out of tunnel %d.", sighting->way_back + 1);
    if (chase->chalk)
        utter(voice, TONE_PLAIN,
              chase->newly_marked ? "You chalk %s on the wall." : "Your mark %s is here.",
              journal_name(&chase->journal, sighting->here));
}

void tell_whereabouts(const struct voice *voice, const struct chase *chase)
{
    (chase->rules == CAVE_RULES_GRENADE ? tell_chamber : tell_dark_cave)(voice, chase);
}

void tell_warnings(const struct voice *voice, const struct chase *chase)
{
    const unsigned warnings = chase->last.sighting.warnings;
    const bool grenades = chase->rules == CAVE_RULES_GRENADE;
    const char *subject = grenades ? "I" : "You";
    if (warnings & CAVE_WUMPUS && grenades)
        utter(voice, TONE_WUMPUS, "I smell a wumpus.  I have %d grenades.",
              cave_game_ammunition(chase->game));
    else if (warnings & CAVE_WUMPUS)
        utter(voice, TONE_WUMPUS, "You smell a wumpus.");
    if (warnings & CAVE_BATS)
        utter(voice, TONE_BATS, "%s hear bats.", subject);
    if (warnings & CAVE_PIT)
        utter(voice, TONE_DRAFT, "%s feel a draft.", subject);
}

void tell_event(const struct voice *voice, enum cave_rules rules, enum cave_event event)
{
    static const struct {
        const char *line, *under_arrow_rules;
    } events[] = {
        [CAVE_EVENT_CARRIED] = {"A superbat carries you away.", "A bat carries you away."},
        [CAVE_EVENT_EXPLODED] = {.line = "The grenade explodes."},
        [CAVE_EVENT_KILLED] = {"You killed a wumpus.", "You killed the wumpus."},
        [CAVE_EVENT_SCARED] = {.line = "The wumpus is scared and moves to another cave."},
        [CAVE_EVENT_ARROW_RETURNED] = {.line = "Your arrow returns to you."},
        [CAVE_EVENT_ARROW_LOST] = {.line = "Your arrow is lost."},
        [CAVE_EVENT_NO_ARROW] = {.line = "You have no arrow to fire."},
        [CAVE_EVENT_EATEN] = {"You walk in on a wumpus, and it eats you.",
                              "The wumpus has you for dinner."},
        [CAVE_EVENT_AMBUSHED] = {.line = "The blast wakes a wumpus, which comes in and eats you."},
        [CAVE_EVENT_FELL] = {.line = "You fall into a pit."},
        [CAVE_EVENT_OUT_OF_GRENADES] = {.line = "That was your last grenade, and a wumpus lives."},
    };
    const char *variant = rules == CAVE_RULES_ARROW ? events[event].under_arrow_rules : NULL;
    utter(voice, TONE_PLAIN, "%s", variant ? variant : events[event].line);
    if (event == CAVE_EVENT_ARROW_LOST)
        utter(voice, TONE_PLAIN, "Without it the game can no longer be won.");
}

/* The cause of a defeat was an event, and has been told. */
void tell_ending(const struct voice *voice, const struct chase *chase)
{
    const int wumpi = cave_game_wumpi(chase->game);
    switch (cave_game_phase(chase->game)) {
    case CAVE_WON:
        utter(voice, TONE_PLAIN, "No wumpus is left alive, after %d %s.", chase->turns,
              plural(chase->turns, "turn", "turns"));
        utter(voice, TONE_VICTORY, "You win.");
        break;
    case CAVE_LOST:
        utter(voice, TONE_DEFEAT, "You lose.");
        break;
    default:
        utter(voice, TONE_PLAIN, "You give up the hunt with %d %s alive.", wumpi,
              plural(wumpi, "wumpus", "wumpi"));
        utter(voice, TONE_PLAIN, "You resign.");
    }
}
