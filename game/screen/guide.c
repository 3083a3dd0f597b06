#include "screen/guide.h"

#include "base/array.h"

void tell_welcome(const struct message_sink *sink, const struct current_game *current)
{
    tell_level(sink, current);
    tell(sink, current->play, CAVE_TOPIC_GOAL);
    if (cave_play_places(current->play) > 0)
        print_to(sink, CAVE_MESSAGE_PROSE, "%s",
                 current->rules->has_numbers ? "To move, type a room's number and Enter."
                                             : "W, B or P on a wall: wumpus, bats or pit nearby.");
    else
        tell(sink, current->play, CAVE_TOPIC_RULES);
    tell(sink, current->play, CAVE_TOPIC_SITUATION);
}

static void tell_actions(const struct message_sink *sink, const struct cave_rules_info *words)
{
    const char *shoot = words->commands[CAVE_SHOOT];
    if (words->has_numbers) {
        print_to(sink, CAVE_MESSAGE_PLAIN, "  13       a %s's number, then Enter: move there",
                 words->chamber);
        print_to(sink, CAVE_MESSAGE_PLAIN,
                 "  %c 11 10  up to %d numbers, then Enter: %s through those %ss", shoot[0],
                 words->range, shoot, words->chamber);
    } else {
        print_to(sink, CAVE_MESSAGE_PLAIN, "  1 2 3    move through that %s", words->passage);
        print_to(sink, CAVE_MESSAGE_PLAIN, "  %c 1 2 3  %s the %s down it", shoot[0], shoot,
                 words->missile);
    }
}

static void tell_map(const struct message_sink *sink, const struct cave_rules_info *words)
{
    print_to(
        sink, CAVE_MESSAGE_PROSE,
        "On the map you are @, and each %s that you have stood in has walls, or square brackets. "
        "W, B and P there say that a wumpus, bats or a pit was next to it; w is a smell from "
        "before a wumpus last stirred. Lines cross, but never join. A %s too long to draw has "
        "the same small letter at each end, and o leads back in. A danger with ? is possible, "
        "and one without is proved. Your own marks are in <>.%s",
        words->chamber, words->passage,
        words->has_names ? ""
                         : " An unexplored tunnel ends in ?, your mark, + for safe, or a danger: "
                           "small if possible, and capital if proved.");
}

void tell_guide(const struct message_sink *sink, const struct current_game *current)
{
    static const char *const keys[] = {
        "  g        go to a place where you have been, by a way known to be safe",
        "  p        pencil a mark of your own: safe, pit, bats or wumpus",
        "  h        a hint: the next safe step, or the best guess",
        "  d        show or hide the dangers that are not yet ruled out",
        "  v        view the compact map, or the large one; arrows scroll the map",
        "  n, l     your notes; the whole log",
    };
    tell(sink, current->play, CAVE_TOPIC_RULES);
    print_to(sink, CAVE_MESSAGE_PLAIN, "%s", "");
    tell_actions(sink, current->rules);
    for (int i = 0; i < COUNT_OF(keys); i++)
        print_to(sink, CAVE_MESSAGE_PLAIN, "%s", keys[i]);
    print_to(sink, CAVE_MESSAGE_PLAIN, "  q        %s", current->rules->commands[CAVE_RESIGN]);
    if (cave_play_places(current->play) == 0)
        return;
    print_to(sink, CAVE_MESSAGE_PLAIN, "%s", "");
    tell_map(sink, current->rules);
}
