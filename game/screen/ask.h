/* Asking the player for a key, some numbers or a place, with the scene on show. */
#ifndef GAME_SCREEN_ASK_H
#define GAME_SCREEN_ASK_H

#include "screen/scene.h"

struct player {
    const struct current_game *current;
    struct scene scene;
    struct message_sink log;
    bool gone; /* the input has ended */
};

/* Each paints the scene, waits, and returns the key. Only a timed wait can return KEY_NONE. */
int await_key(struct player *player, const char *keys, int milliseconds);
int ask(struct player *player, const char *question);

/* Scrolls the map if `key` is an arrow key, and returns whether it was. */
bool pan(struct scene *scene, int key);

struct numbers {
    char text[48];
};

/* Lets the player add to `numbers`, up to Enter. False if that is called off, or there are none. */
bool ask_for_numbers(struct player *player, const char *question, struct numbers *numbers);

struct place_question {
    const char *text;
    bool (*passes)(struct cave_play *play, int place);
    const char *refusal; /* the reason given for a number that does not pass */
    bool by_passage;     /* a key from 1 to 3 will do too */
};

/* Offers the places that pass, by a letter on the map or by their own numbers. The spot's place is
 * CAVE_NOWHERE if the player takes none. */
struct spot ask_for_place(struct player *player, const struct place_question *question);

static inline bool names_a_passage(int key)
{
    return key >= '1' && key < '1' + CAVE_PASSAGES;
}

#endif
