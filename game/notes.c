/* The journal in words: each place visited, with its warnings and its passages. */
#include "notes.h"

#include "base/text.h"
#include "wording.h"

static void write_warnings(FILE *out, const struct journal *journal, int label)
{
    const unsigned warnings = journal->places[label].warnings;
    const char *joint = "";
    for (const struct hazard *hazard = hazards; hazard < hazards + WARNING_KINDS; hazard++) {
        if (warnings & hazard->content) {
            fprintf(out, "%s%s", joint, hazard->warning);
            joint = ", ";
        }
    }
    if (!warnings)
        fputs("no warning", out);
    if (journal_is_stale(journal, label))
        fputs(" *", out);
}

static void write_far_end(FILE *out, const struct journal *journal, int label)
{
    if (label < 0) {
        fputs(label == LEADS_TO_BATS ? "bats" : "?", out);
        return;
    }
    const struct note *place = &journal->places[label];
    fprintf(out, "%s%s", journal_name(journal, label),
            place->has_bats  ? " (bats)"
            : place->visited ? ""
                             : " (?)");
}

static void tell_place(const struct voice *voice, const struct chase *chase, int label)
{
    const struct journal *journal = &chase->journal;
    const struct note *place = &journal->places[label];
    struct buffer line;
    fprintf(buffer_open(&line), "%c %s%s: ", label == journal->here ? '@' : '-',
            chase->chalk ? "Cave " : "", journal_name(journal, label));
    write_warnings(line.stream, journal, label);
    if (place->has_namesakes)
        fputs(" (the last visited of several with this name)", line.stream);
    const struct hazard *gravest = gravest_hazard(place->warnings);
    utter_buffer(&line, voice, gravest ? gravest->tone : TONE_PLAIN);

    fputs("  ", buffer_open(&line));
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        fprintf(line.stream, "  %d> ", passage + 1);
        write_far_end(line.stream, journal, place->beyond[passage]);
    }
    utter_buffer(&line, voice, TONE_PLAIN);
}

static void tell_tally(const struct voice *voice, const struct chase *chase)
{
    const int wumpi = cave_game_wumpi(chase->game), ammunition = cave_game_ammunition(chase->game);
    utter(voice, TONE_PLAIN, "Left: %d %s and %d %s%s.", wumpi, plural(wumpi, "wumpus", "wumpi"),
          ammunition, vocabulary_of(chase->rules)->missile, plural(ammunition, "", "s"));
}

void tell_notes(const struct voice *voice, const struct chase *chase)
{
    const struct journal *journal = &chase->journal;
    if (!chase_keeps_journal(chase)) {
        utter(voice, TONE_PLAIN, "No notes: in the dark all caves are alike. Play with --chalk.");
        return;
    }
    utter(voice, TONE_PLAIN, "Your notes (@ is where you are, and ? where you have not been):");
    bool any_stale = false;
    for (int label = 0; label < journal_size(journal); label++) {
        if (journal->places[label].visited) {
            tell_place(voice, chase, label);
            any_stale |= journal_is_stale(journal, label);
        }
    }
    if (any_stale)
        utter(voice, TONE_PLAIN, "* A wumpus may have moved or died since you were there.");
    tell_tally(voice, chase);
}
