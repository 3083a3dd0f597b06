/* The cave revealed, in the file's own numbers. Chambers go two to a line where they fit, so that
 * the usual cave leaves the end of the game in sight on 24 rows. */
#include "reveal.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli.h"
#include "model/walk.h"
#include "wording.h"

enum { COLUMN_WIDTH = 38 };

struct listing {
    const struct voice *voice;
    const struct chase *chase;
    char *waiting; /* an entry for the left column */
};

static void write_contents(FILE *out, const struct chase *chase, int chamber)
{
    const unsigned now = cave_game_hazards(chase->game, chamber);
    const unsigned at_first = cave_contents(chase->cave, chamber);
    const struct {
        unsigned present;
        const char *word;
    } items[] = {{now & CAVE_WUMPUS, "WUMPUS"},
                 {now & CAVE_BATS, "BATS"},
                 {now & CAVE_PIT, "PIT"},
                 {at_first & ~now & CAVE_WUMPUS, "lair"},
                 {at_first & CAVE_HUNTER, "entry"}};
    for (int i = 0, written = 0; i < COUNT_OF(items); i++)
        if (items[i].present)
            fprintf(out, "%s%s", written++ ? ", " : ": ", items[i].word);
}

/* The caller frees it. */
static char *entry_for(const struct chase *chase, int chamber)
{
    const struct cave *cave = chase->cave;
    const int first = cave_first_number(cave);
    const int digits = snprintf(NULL, 0, "%d", cave_size(cave) - 1 + first);
    struct buffer entry;
    fprintf(buffer_open(&entry), "%c%*d ->", chamber == cave_game_hunter(chase->game) ? '@' : ' ',
            digits, chamber + first);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        fprintf(entry.stream, " %*d", digits, cave_leads_to(cave, chamber, passage) + first);
    fprintf(entry.stream, " %s", cave_name(cave, chamber));
    const int label = chase_label_of(chase, chamber);
    if (chase->chalk && label != UNLABELLED)
        fprintf(entry.stream, " (%s)", journal_name(&chase->journal, label));
    write_contents(entry.stream, chase, chamber);
    return buffer_close(&entry);
}

static int spare_room(const char *entry)
{
    return COLUMN_WIDTH - text_characters(entry, strlen(entry));
}

static void end_line(struct listing *listing)
{
    if (listing->waiting)
        utter(listing->voice, TONE_PLAIN, "%s", listing->waiting);
    free(listing->waiting);
    listing->waiting = NULL;
}

static void list_chamber(struct listing *listing, int chamber)
{
    char *left = listing->waiting, *entry = entry_for(listing->chase, chamber);
    if (left && spare_room(left) >= 0 && spare_room(entry) >= 0) {
        listing->waiting = cli_need(text_format("%s%*s  %s", left, spare_room(left), "", entry));
        free(left);
        free(entry);
    } else {
        end_line(listing);
        listing->waiting = entry;
    }
}

static void list_nearest(struct listing *listing, int count)
{
    struct walk walk;
    cli_need_memory(walk_init(&walk, listing->chase->cave, WALK_REACH));
    walk_start(&walk, cave_game_hunter(listing->chase->game));
    for (int chamber; count-- > 0 && (chamber = walk_next(&walk, NULL, 0)) != CAVE_NOWHERE;)
        list_chamber(listing, chamber);
    walk_free(&walk);
}

void tell_cave(const struct voice *voice, const struct chase *chase, int most)
{
    const struct vocabulary *words = vocabulary_of(chase->rules);
    const int size = cave_size(chase->cave);
    struct listing listing = {voice, chase, NULL};
    if (size > most) {
        utter(voice, TONE_PLAIN,
              "Of the %d %ss, those nearest to you (@), and where they lead:", size,
              words->chamber);
        list_nearest(&listing, most);
    } else {
        utter(voice, TONE_PLAIN, "The %d %ss and where their %ss lead, with you at @:", size,
              words->chamber, words->passage);
        for (int chamber = 0; chamber < size; chamber++)
            list_chamber(&listing, chamber);
    }
    end_line(&listing);
}
