#include "cavemark/run/worker.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/run/descendants.h"
#include "common/cli/cli.h"

static const int stoppers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static atomic_int *stop;
static pid_t parent;
static char *reported;

void *shared_new(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    return cli_need(memory == MAP_FAILED ? NULL : memory); /* NOLINT(performance-no-int-to-ptr) */
}

void shared_free(void *memory, size_t size)
{
    munmap(memory, size);
}

static void note_stop(int number)
{
    *stop = number;
}

/* This handler is there only so that a child's exit cuts a sleep short. */
static void note_child(int number)
{
    (void)number;
}

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void workers_prepare(void)
{
    stop = shared_new(sizeof *stop);
    handle(SIGCHLD, note_child);
    for (int i = 0; i < COUNT_OF(stoppers); i++) {
        struct sigaction before;
        sigaction(stoppers[i], NULL, &before);
        if (stoppers[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as nohup leaves it */
            handle(stoppers[i], note_stop);
    }
}

int stop_signal(void)
{
    return *stop;
}

static _Noreturn void leave(enum exit_status status)
{
    descendants_kill();
    _exit((int)status);
}

/* Only the first process heeds signals, so a program that signals its parent stops nothing. */
pid_t worker_start(void (*work)(void *context), void *context)
{
    const pid_t self = getpid();
    fflush(NULL);
    const pid_t child = fork();
    if (child != 0)
        return child;
    parent = self;
    for (int i = 0; i < COUNT_OF(stoppers); i++)
        handle(stoppers[i], SIG_IGN);
    descendants_adopt();
    work(context);
    leave(EXIT_DONE);
}

void worker_heed_stop(void)
{
    if (parent && (*stop || getppid() != parent))
        leave(EXIT_TROUBLE);
}

void worker_report_to(char cause[CAUSE_ROOM])
{
    reported = cause;
    *reported = '\0';
}

void worker_give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*reported)
        vsnprintf(reported, CAUSE_ROOM, format, arguments);
    va_end(arguments);
    leave(EXIT_TROUBLE);
}

void worker_fail(const char *format, ...)
{
    const char *cause = strerror(errno);
    char what[CAUSE_ROOM / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    worker_give_up("%s: %s", what, cause);
}

void restore_signals(void)
{
    for (int i = 0; i < COUNT_OF(stoppers); i++)
        handle(stoppers[i], SIG_DFL);
    handle(SIGXFSZ, SIG_DFL);
    handle(SIGALRM, SIG_DFL);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void sleep_for(double seconds)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

void await_new_second(void)
{
    for (const double end = seconds_now() + 1; seconds_now() < end; sleep_for(0.05))
        worker_heed_stop();
}
