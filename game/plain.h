/* The game of the assignments: a line in, some lines out. */
#ifndef GAME_PLAIN_H
#define GAME_PLAIN_H

#include <stdbool.h>
#include <stdio.h>

#include "message_sink.h"
#include "play_again.h"

struct console {
    FILE *in, *out;
    bool typed; /* the input is a terminal, which does its own echoing */
    int width;  /* of the output, or 0 if it is no terminal */
    bool colour;
};

struct console console_on(FILE *in, FILE *out);
struct message_sink console_sink(struct console *console);

/* Prints the cave as it really was, and then the game's result. */
void tell_epilogue(struct console *console, const struct current_game *current);

struct interface plain_interface(struct console *console);

#endif
