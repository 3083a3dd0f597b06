/* The cave to be played, and how to come by it again. */
#ifndef GAME_VENUE_H
#define GAME_VENUE_H

#include "cli/cli.h"
#include "options.h"

struct venue {
    const struct options *options;
    const char *path; /* NULL for a fresh cave */
    struct cave *map; /* the file's, if it is a bare map */
    struct cave *cave;
    const char *seed;
    struct fresh_seed drawn;
};

/* Reads, stocks or generates the cave, with a remark on anything unexpected. Whatever it returns,
 * venue_close() may follow. */
enum exit_status venue_open(struct venue *venue, const struct options *options);
void venue_close(struct venue *venue);

/* Draws a new seed, and stocks the bare map again or else moves to a fresh cave. */
enum exit_status venue_renew(struct venue *venue);

/* The command that plays this cave again. The caller frees it. */
char *venue_command(const struct venue *venue, bool screen);

#endif
