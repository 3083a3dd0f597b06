/* Playing one game of a program that is pinned, and recording its replies.
 *
 * A script has a letter for each command: 1, 2 or 3 for a move, and a, b or c for a shot. The same
 * number and script always give the same game, so any moment can be come back to.
 *
 * A reply is whole when the program reads the first letter of the next command. Its last line tells
 * whether the program waits for a command, and each new one is tried once to find that out.
 */
#ifndef CAVEMARK_ARROW_PLAY_RECORDING_H
#define CAVEMARK_ARROW_PLAY_RECORDING_H

#include <stddef.h>

#include "cavemark/harness/marking.h"
#include "cavemark/harness/sentence.h"

#define QUIT_LINE "quit\n"
#define NONSENSE "Xyzw" /* a word that is no command, and is as long as Move and Fire */
#define UNREPEATED "its games cannot be made to repeat, so its rules cannot be worked out"

enum { TUNNELS = 3, MAX_OPENINGS = 64, MAX_PROMPTS = 256, RECORDING_MIB = 96 };

enum prompt {
    PROMPT_UNKNOWN,
    PROMPT_COMMAND,
    PROMPT_OTHER,  /* a pause, or the end: that shows once Enter is pressed */
    PROMPT_RESTART /* an offer of another game, which Enter would take up or break */
};

struct game_study;

/* What is known of a program, and the room for its games. This is the assignment's `notes`. */
struct arrow_notes {
    struct sentence opening; /* the lines that get past its introduction */
    const char *move, *fire; /* its words for those commands */
    int first_tunnel;        /* 1, or 0 */
    int misaim; /* how many tunnels further round its shots go, which scripts allow for */
    const char *introductions[MAX_OPENINGS]; /* what each opening that was tried brought */
    int opening_count;
    struct game_study *study; /* once the basic tests are done */

    struct {
        uint64_t gist;
        _Atomic enum prompt prompt;
    } prompts[MAX_PROMPTS];
    atomic_int prompt_count, hangs;

    atomic_size_t used;
    _Alignas(max_align_t) char room[RECORDING_MIB << 20];
};

/* It is in the notes' room, as is all that it points to. */
struct recording {
    uint32_t chance;
    int count;          /* of replies, of which the first is the opening's */
    const char **typed; /* the whole lines before each */
    const char **shown;
    bool is_over;      /* at the last reply */
    bool has_exited;   /* of its own accord, and without a crash */
    const char *fault; /* how it crashed or hung there, or NULL */
};

/* Returns the number that pins the cave with that index. */
uint32_t chance_of_cave(const struct marking *marking, int cave);

/* Plays the opening and a script, and then any `more` lines just as they are. */
const struct recording *record_game(struct marking *marking, const struct run_config *config,
                                    int cave, const char *script, const char *more);

/* Notes that the game waits for a command after that reply. */
void note_command_prompt(struct arrow_notes *notes, const char *shown);

/* Whether two games got the same reply with that index, or both ended before it. */
bool are_same_replies(const struct recording *one, const struct recording *other, int index);

static inline const char *last_shown(const struct recording *game)
{
    return game->shown[game->count - 1];
}

static inline bool is_move(char letter)
{
    return letter >= '1' && letter <= '3';
}

static inline char move_letter(int tunnel)
{
    return (char)('1' + tunnel);
}

static inline char fire_letter(int tunnel)
{
    return (char)('a' + tunnel);
}

#endif
