/* The cave to be played, and how to come by it again. */
#ifndef GAME_CAVE_SOURCE_H
#define GAME_CAVE_SOURCE_H

#include "common/cli/cli.h"
#include "options.h"

struct cave_source {
    struct game_options options; /* its level goes up as the player does */
    const char *path;            /* NULL for a fresh cave */
    struct cave *map;            /* the file's cave if that is a bare map, or else NULL */
    struct cave *cave;
    bool is_faulty; /* the file can be played, but has errors */
    const char *seed;
    struct fresh_seed drawn;
};

/* Reads the cave, places hazards in a bare map, or generates a cave, with a remark on anything
 * unexpected. Whatever it returns, source_close() may follow. */
enum exit_status source_open(struct cave_source *source, const struct game_options *options);
void source_close(struct cave_source *source);

/* Draws a new seed, and places the bare map's hazards again, or else moves to a fresh cave. */
enum exit_status source_renew(struct cave_source *source);

/* The command that plays this cave again. The caller frees it. */
char *source_command(const struct cave_source *source, bool screen);

#endif
