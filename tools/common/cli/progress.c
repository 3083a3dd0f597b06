#include "common/cli/progress.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

static const char *volatile current_activity;
static volatile sig_atomic_t items, items_done, seconds, shown;
static bool is_forbidden;

/* These run in a signal handler, where stdio is not safe. */
static void put_text(const char *text)
{
    if (write(STDERR_FILENO, text, strlen(text)) > 0)
        shown = true;
}

static void put_number(int number)
{
    char digits[12] = "", *first = &digits[sizeof digits - 1];
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    put_text(first);
}

static void tick(int signal_number)
{
    (void)signal_number;
    const int saved_errno = errno;
    put_text("\r");
    put_text(current_activity);
    put_text(": ");
    if (items > 1) {
        put_number(items_done);
        put_text(" of ");
        put_number(items);
    } else {
        put_number(++seconds);
        put_text(" s");
    }
    alarm(1);
    errno = saved_errno;
}

void progress_begin(const char *activity, int total)
{
    progress_end();
    if (is_forbidden || !isatty(STDERR_FILENO))
        return;
    current_activity = activity;
    items = total;
    items_done = seconds = 0;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL);
    alarm(1);
}

void progress_advance(void)
{
    items_done++;
}

void progress_erase(void)
{
    if (!shown)
        return;
    alarm(1);
    put_text("\r\033[K");
    shown = false;
}

void progress_end(void)
{
    if (!current_activity)
        return;
    signal(SIGALRM, SIG_IGN);
    progress_erase();
    alarm(0);
    current_activity = NULL;
}

void progress_forbid(void)
{
    is_forbidden = true;
}
