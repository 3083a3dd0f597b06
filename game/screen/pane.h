/* Lines that the game has said, kept to be painted: the log, and pages of text. */
#ifndef GAME_SCREEN_PANE_H
#define GAME_SCREEN_PANE_H

#include "message_sink.h"
#include "screen/map/cells.h"

/* All zeros is an empty pane. */
struct pane {
    struct pane_line {
        enum cave_message_kind kind;
        char *text;
    } * lines;
    int count, capacity;
    int old; /* how many of the lines are no longer news, and are painted dim */
};

struct message_sink pane_sink(struct pane *pane);
void pane_free(struct pane *pane);

/* Makes all its lines old, and forgets the oldest if there are many. */
void pane_age(struct pane *pane);

/* The rows that the lines from `first` on take, when wrapped to `width`. */
int pane_rows(const struct pane *pane, int first, int width);

/* Fills `area` of the terminal, leaving out the first `skipped` rows. */
void pane_paint(const struct pane *pane, struct area area, int skipped);

#endif
