/* Starting and stopping ncurses, which itself sees to Ctrl-Z and to resizing. */
#include "screen/terminal.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "screen/canvas.h"

#include <term.h>

/* A signal that comes just before the wait for a key is noticed this late at worst. */
enum { SIGNAL_CHECK_MS = 250, ESCAPE_DELAY_MS = 50, CONTROL_D = 4, CONTROL_L = 12 };

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t caught;

enum exit_status terminal_check(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        cli_remark("--screen needs a terminal, for both input and output");
        return EXIT_TROUBLE;
    }
    int problem;
    const char *type = getenv("TERM");
    const bool known = setupterm(NULL, STDOUT_FILENO, &problem) == OK;
    const bool able = known && cursor_address;
    if (known)
        del_curterm(cur_term);
    if (!type || !*type)
        cli_remark("--screen needs TERM to name the terminal's type; try TERM=xterm");
    else if (!known && problem < 1) /* a problem of 1 means a printing terminal */
        cli_remark("--screen has no description of TERM=%s on this system; try TERM=xterm", type);
    else if (!able)
        cli_remark("--screen needs a terminal that can move its cursor, and TERM=%s cannot", type);
    else
        return EXIT_DONE;
    return EXIT_TROUBLE;
}

static void note_signal(int number)
{
    caught = number;
}

static void handle_fatal_signals(void (*handler)(int))
{
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction before;
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static void start_curses(void)
{
    setlocale(LC_CTYPE, "");
    initscr();
    atexit(terminal_leave);
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    if (cli_wants_colour(stdout))
        canvas_start_colour();
}

/* Fatal signals are caught here, since ncurses's own handlers would exit with 1, which says that
 * the cave is at fault. */
void terminal_enter(void)
{
    handle_fatal_signals(note_signal);
    if (!stdscr)
        start_curses();
    curs_set(0);
    refresh();
}

void terminal_leave(void)
{
    if (!isendwin())
        endwin();
    handle_fatal_signals(SIG_DFL);
    if (caught)
        raise(caught);
}

/* ncurses ignores Ctrl-Z while it writes. Blocked meanwhile, the signal waits and is not lost. */
static void show(void)
{
    sigset_t stop, before;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stop, &before);
    refresh();
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static int wait_for_key(int milliseconds)
{
    int key;
    do {
        timeout(milliseconds == FOREVER ? SIGNAL_CHECK_MS : milliseconds);
        key = getch();
        if (caught)
            terminal_leave();
        if (key == ERR && !isatty(STDIN_FILENO)) /* the terminal has hung up */
            return CONTROL_D;
    } while (key == ERR && milliseconds == FOREVER);
    return key;
}

int terminal_key(int milliseconds)
{
    show();
    const int key = wait_for_key(milliseconds);
    if (key == CONTROL_L)
        clearok(stdscr, true);
    if (key == ERR || key == CONTROL_L)
        return KEY_NONE;
    if (key == CONTROL_D)
        return KEY_END_OF_INPUT;
    return key < 0x80 ? ascii_lower((char)key) : key;
}
