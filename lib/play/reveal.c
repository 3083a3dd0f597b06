/* The truth about the cave once the game is over, in the file's own numbers. */
#include "play/session.h"

#include "model/walk.h"

static void write_contents(FILE *out, unsigned now, unsigned at_first, bool had_kill)
{
    const bool is_lair = at_first & ~now & CAVE_WUMPUS;
    const char *past = at_first & CAVE_HUNTER ? "entry" : is_lair ? "lair" : NULL;
    fputs(now ? ": " : "", out);
    write_hazards(out, now, CAVE_WORD_CAPITALS, ", ");
    if (past)
        fprintf(out, "%s%s", now ? ", " : ": ", past);
    if (had_kill)
        fputs(now || past ? ", kill" : ": kill", out);
}

static void tell_chamber(struct cave_play *play, int chamber)
{
    const struct cave *cave = play->game->cave;
    const int first = cave->first_number, digits = snprintf(NULL, 0, "%d", cave->size - 1 + first);
    FILE *out = begin_message(&play->said, CAVE_MESSAGE_CHAMBER);
    fprintf(out, "%c%*d ->", chamber == play->game->hunter ? '@' : ' ', digits, chamber + first);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        fprintf(out, " %*d", digits, cave->leads[chamber][passage] + first);
    if (!play->game->rules->info.has_numbers)
        fprintf(out, " %s", cave_name(cave, chamber));
    if (play->chalk && label_of_chamber(play, chamber) != UNLABELLED)
        fprintf(out, " (%s)", journal_name(&play->journal, label_of_chamber(play, chamber)));
    write_contents(out, cave_game_hazards(play->game, chamber), cave->contents[chamber],
                   cave_play_killed_in(play, chamber));
    end_message(&play->said);
}

static void tell_nearest(struct cave_play *play, int count)
{
    struct walk walk;
    if (walk_init(&walk, play->game->cave, WALK_REACH)) {
        walk_start(&walk, play->game->hunter);
        for (int chamber; count-- > 0 && (chamber = walk_next(&walk, NULL, 0)) != CAVE_NOWHERE;)
            tell_chamber(play, chamber);
    } else {
        play->out_of_memory = true;
    }
    walk_free(&walk);
}

enum cave_status cave_play_reveal(struct cave_play *play, int most)
{
    const struct cave_rules_info *words = &play->game->rules->info;
    const int size = play->game->cave->size;
    if (!is_over(play) || most < 0)
        return CAVE_UNSUITABLE;
    if (size > most) {
        emit(&play->said, CAVE_MESSAGE_PLAIN,
             "Of the %d %ss, those nearest to you (@), and where they lead:", size, words->chamber);
        tell_nearest(play, most);
    } else {
        emit(&play->said, CAVE_MESSAGE_PLAIN,
             "The %d %ss and where their %ss lead, with you at @:", size, words->chamber,
             words->passage);
        for (int chamber = 0; chamber < size; chamber++)
            tell_chamber(play, chamber);
    }
    return unless_failed(play, CAVE_OK);
}
