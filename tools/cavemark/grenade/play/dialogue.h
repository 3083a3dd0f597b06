/* Typing to a program, and telling where each of its replies ends.
 *
 * No prompt is known, so the marker types the first letter of its next command and waits for that
 * to be read: all that was written by then is the reply. That letter is chosen before the reply is
 * seen. */
#ifndef CAVEMARK_GRENADE_PLAY_DIALOGUE_H
#define CAVEMARK_GRENADE_PLAY_DIALOGUE_H

#include "cavemark/grenade/play/test_cave.h"
#include "cavemark/run/process.h"

#define RESIGNATION "r\n"

enum reply_kind { REPLY_START, REPLY_MOVE, REPLY_RIDE, REPLY_THROW, REPLY_OTHER };

struct reply {
    enum reply_kind kind;
    char typed[96]; /* whole lines */
    char *shown, *words;
    bool needed_more; /* its first line got no answer, and the program read on */

    /* What was true by then, which the hunt fills in */
    int chamber, throws;
    bool is_revisit, may_be_quiet;
    uint8_t near[CAVE_PASSAGES]; /* the hazards behind each passage */
};

struct dialogue {
    struct process process;
    struct reply *replies;
    int count, capacity;
    long bytes;
    char letter; /* of the line that has been begun */
    bool letter_was_read;
    bool answers_letters; /* as with "Which passage?", which is then waited for, so that it always
                             ends a reply */
};

void dialogue_start(struct dialogue *dialogue, const struct launch *launch);
void dialogue_end(struct dialogue *dialogue);

/* Types `lines`, of which the first letter has been typed already unless they start the game, and
 * then `next`. Returns the reply, which is good until the next one. */
struct reply *dialogue_say(struct dialogue *dialogue, enum reply_kind kind, const char *lines,
                           char next);

/* Each adds to the last reply. dialogue_linger() adds whatever comes in a moment more, and returns
 * whether there was anything. dialogue_press_enter() adds what pressing Enter brings. */
bool dialogue_linger(struct dialogue *dialogue);
void dialogue_press_enter(struct dialogue *dialogue);

/* Finishes a move, and returns whether the program then answers the next letter before its line is
 * whole. */
bool answers_a_letter(struct dialogue *dialogue);

static inline struct reply *last_reply(const struct dialogue *dialogue)
{
    return &dialogue->replies[dialogue->count - 1];
}

static inline bool is_listening(const struct dialogue *dialogue)
{
    return dialogue->process.state == PROCESS_RUNNING;
}

#endif
