/* The cave revealed, as a table in the file's own numbers. */
#include "reveal.h"

#include <stdlib.h>

#include "base/text.h"
#include "model/walk.h"
#include "need.h"
#include "wording.h"

static void write_item(FILE *out, const char **joint, bool present, const char *item)
{
    if (!present)
        return;
    fprintf(out, "%s%s", *joint, item);
    *joint = ", ";
}

static void write_contents(FILE *out, const struct chase *chase, int chamber)
{
    const unsigned now = cave_game_hazards(chase->game, chamber);
    const unsigned at_first = cave_contents(chase->cave, chamber);
    const char *joint = ": ";
    for (const struct hazard *hazard = hazards; hazard < hazards + HAZARD_KINDS; hazard++)
        write_item(out, &joint, now & hazard->content, hazard->name);
    write_item(out, &joint, at_first & ~now & CAVE_WUMPUS, "a wumpus at the start");
    write_item(out, &joint, at_first & CAVE_HUNTER, "the entry");
    write_item(out, &joint, chamber == cave_game_hunter(chase->game), "you");
}

static void tell_row(const struct voice *voice, const struct chase *chase, int chamber)
{
    const struct cave *cave = chase->cave;
    const int first = cave_first_number(cave);
    const int digits = snprintf(NULL, 0, "%d", cave_size(cave) - 1 + first);
    struct phrase line;
    fprintf(phrase_begin(&line), "  %*d ->", digits, chamber + first);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        fprintf(line.out, " %*d", digits, cave_leads_to(cave, chamber, passage) + first);
    fprintf(line.out, "  %s", cave_name(cave, chamber));
    const int label = chase_label_of(chase, chamber);
    if (chase->chalk && label != UNLABELLED)
        fprintf(line.out, " (%s)", journal_name(&chase->journal, label));
    write_contents(line.out, chase, chamber);
    phrase_say(&line, voice, tone_for(cave_game_hazards(chase->game, chamber)));
}

static void tell_surroundings(const struct voice *voice, const struct chase *chase, int most_rows)
{
    struct walk walk;
    need_memory(walk_init(&walk, chase->cave, WALK_REACH));
    walk_start(&walk, cave_game_hunter(chase->game));
    for (int rows = 0; rows < most_rows; rows++) {
        const int chamber = walk_next(&walk, NULL, 0);
        if (chamber != CAVE_NOWHERE)
            tell_row(voice, chase, chamber);
    }
    walk_free(&walk);
}

void tell_cave(const struct voice *voice, const struct chase *chase, int most_rows)
{
    const struct vocabulary *words = vocabulary_of(chase->rules);
    const int size = cave_size(chase->cave);
    if (size > most_rows) {
        utter(voice, TONE_PLAIN,
              "Of the %d %ss, those nearest to you, and where their %ss lead:", size,
              words->chamber, words->passage);
        tell_surroundings(voice, chase, most_rows);
        return;
    }
    utter(voice, TONE_PLAIN, "The %d %ss, and where their %ss lead:", size, words->chamber,
          words->passage);
    for (int chamber = 0; chamber < size; chamber++)
        tell_row(voice, chase, chamber);
}
