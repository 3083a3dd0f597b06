/* A real pseudo-terminal, with libvterm behind it to show what a person would see. There is one at
 * a time. Nothing sleeps: a test waits for what it expects, and fails if that never comes. */
#ifndef SUPPORT_TTY_H
#define SUPPORT_TTY_H

#include "support/support.h"

/* Runs a line of shell, with job control, TERM=xterm and a UTF-8 locale. */
void tty_start(int columns, int rows, const char *line);

/* Waits for the shell to end, and returns its exit status. The screen can still be read. */
int tty_finish(void);

/* A teardown, which hangs up on a shell that a failed test has left. */
int tty_close(void **state);

void tty_type(const char *keys);
void tty_resize(int columns, int rows);

/* Takes output until the screen shows `text`, and returns the screen's rows. */
const char *tty_await(const char *text);

/* Every byte that has been written to the terminal. */
const char *tty_bytes(void);

/* Where `text` starts, once it is shown. */
struct tty_spot {
    int column, row;
    bool coloured;
};
struct tty_spot tty_find(const char *text);

/* Whether it echoes, reads by the line, shows its cursor and is on its main screen. */
bool tty_is_restored(void);

#endif
