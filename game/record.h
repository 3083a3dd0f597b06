/* Saving a game's commands as they are given, in the form that docs/playing.md describes. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include <stdio.h>

#include "common/cli/cli.h"

/* A record that is all zeros saves nothing. */
struct record {
    const char *path;
    FILE *out;
    char *heading; /* the replay command, until it has been written */
    bool started;  /* the file's old contents are gone */
    int failure;   /* the errno of the first write that failed */
};

/* Refuses a file that holds anything but a record, and the files on standard input and output. */
enum exit_status record_open(struct record *record, const char *path);

/* Makes `replay_command` the heading of the next game's commands. The record frees it. */
void record_begin_game(struct record *record, char *replay_command);
void record_command(struct record *record, const char *command);

/* Remarks on a write that failed, which has not stopped the game. */
enum exit_status record_close(struct record *record);

#endif
