/* The journal as a player sees it: in words, and as the places of a map. */
#include "play/topics.h"

#include "base/text.h"

int cave_play_places(const struct cave_play *play)
{
    return play->journal.names.count;
}

static struct cave_place place_of(const struct cave_play *play, int label)
{
    struct cave_place place = *journal_place(&play->journal, label);
    place.name = journal_name(&play->journal, label);
    place.is_stale = place.visited && journal_is_stale(&play->journal, label);
    place.chamber = is_over(play) ? play->chambers[label] : CAVE_NOWHERE;
    return place;
}

const struct cave_place *cave_play_place(struct cave_play *play, int place)
{
    play->place = place_of(play, place);
    return &play->place;
}

int cave_play_here(const struct cave_play *play)
{
    return is_over(play) ? label_of_chamber(play, play->game->hunter) : play->last.sighting.here;
}

static void write_far_end(FILE *out, const struct journal *journal, int label)
{
    if (label < 0) {
        fputs(label == CAVE_LEADS_TO_BATS ? "bats" : "?", out);
        return;
    }
    const struct cave_place *place = journal_place(journal, label);
    fprintf(out, "%s%s", journal_name(journal, label),
            place->has_bats  ? " (bats)"
            : place->visited ? ""
                             : " (?)");
}

static void tell_place(struct cave_play *play, const struct cave_place *place, bool is_here)
{
    const bool has_numbers = play->game->rules->info.has_numbers;
    FILE *out = begin_message(&play->said, kind_for(place->warnings));
    fprintf(out, "%c %s%s: %s", is_here ? '@' : '-',
            play->chalk   ? "Cave "
            : has_numbers ? "Room "
                          : "",
            place->name, place->warnings ? "" : "no warning");
    write_hazards(out, place->warnings, CAVE_WORD_LONG_WARNING, ", ");
    fprintf(out, "%s%s", place->is_stale ? " *" : "",
            place->has_namesakes ? " (the last visited of several with this name)" : "");
    end_message(&play->said);

    fputs("  ", begin_message(&play->said, CAVE_MESSAGE_PLAIN));
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        fprintf(out, has_numbers ? "  > " : "  %d> ", passage + 1);
        write_far_end(out, &play->journal, place->beyond[passage]);
    }
    end_message(&play->said);
}

void tell_notes(struct cave_play *play)
{
    const struct cave_game *game = play->game;
    struct messages *said = &play->said;
    if (!keeps_journal(play)) {
        emit(said, CAVE_MESSAGE_PLAIN, "No notes: in the dark all caves are alike. %s",
             cure_words(play->front_end, CURE_CHALK_FOR_NOTES));
        return;
    }
    emit(said, CAVE_MESSAGE_PLAIN,
         "Your notes (@ is where you are, and ? where you have not been):");
    bool any_stale = false;
    for (int label = 0; label < cave_play_places(play); label++) {
        const struct cave_place place = place_of(play, label);
        if (place.visited)
            tell_place(play, &place, label == play->journal.here);
        any_stale |= place.is_stale;
    }
    if (any_stale)
        emit(said, CAVE_MESSAGE_PLAIN, "* A wumpus may have moved or died since you were there.");
    emit(said, CAVE_MESSAGE_PLAIN, "Left: %d %s and %d %s%s.", game->wumpi,
         counted_hazard(CAVE_WUMPUS, game->wumpi), game->ammunition, game->rules->info.missile,
         plural(game->ammunition, "", "s"));
}
