#include "cavemark/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/confine.h"
#include "cavemark/run/descendants.h"
#include "cavemark/run/environment.h"
#include "cavemark/run/pinning.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"

enum {
    CHUNK = 4096,
    QUICK_LOOKS = 8,
    IDLE_LOOKS = 3,
    SIGNAL_BASE = 128 /* which a shell adds to the signal that killed a command */
};

/* Copying the marker for each game would take a tenth of the time. */
#ifdef __linux__
#define fork_to_exec vfork
#else
#define fork_to_exec fork
#endif

#define SHORTEST_NAP 20e-6
#define FIRST_NAP 0.002 /* while a program starts, which its first output cuts short */
#define LONGEST_NAP 0.01
#define FIRST_LOOK 0.002 /* of silence, before asking whether a program is idle */
#define MEASURE_EVERY 0.03
/* A longer gap means that the marker was suspended or starved, which is no fault of the program. */
#define LONGEST_TICK 0.25

/* With no echo and no line editing, each byte is the program's to read as soon as it is typed. */
static bool make_raw(int terminal, struct termios modes)
{
    modes.c_lflag &= ~(tcflag_t)(ECHO | ICANON);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return tcsetattr(terminal, TCSANOW, &modes) == 0;
}

/* The marker holds the slave open too, to see what has been read. */
static bool open_terminal(struct process *process)
{
    struct termios modes;
    process->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (process->master < 0 || grantpt(process->master) != 0 || unlockpt(process->master) != 0)
        return false;
    process->slave = open(ptsname(process->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (process->slave < 0 || tcgetattr(process->slave, &modes) != 0)
        return false;
    ioctl(process->slave, TIOCSWINSZ, &(struct winsize){.ws_row = 50, .ws_col = 132});
    return make_raw(process->slave, modes) && fcntl(process->master, F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(process->master, F_SETFD, FD_CLOEXEC) == 0;
}

/* Turns this child into the command, and returns only on failure. Memory is measured and not
 * capped, since Java and the sanitizers reserve far more than they use. */
static void execute_command(const struct process *process, const struct launch *launch,
                            const struct command *command)
{
    const rlim_t largest = (rlim_t)MAX_FILE_MEGABYTES << 20;
    const int in = launch->has_input ? process->slave : open("/dev/null", O_RDONLY | O_CLOEXEC);
    restore_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){largest, largest});
    if (setsid() < 0 || ioctl(process->slave, TIOCSCTTY, 0) != 0 || chdir(launch->folder) != 0 ||
        dup2(in, STDIN_FILENO) < 0 || dup2(process->slave, STDOUT_FILENO) < 0 ||
        dup2(process->slave, STDERR_FILENO) < 0)
        return;
    if (launch->chance)
        pin_addresses();
    (launch->limits.sandbox ? exec_confined : exec_command)(command);
}

/* False, with the cause in errno, if the shell could not start. A pipe that closes on exec carries
 * that cause from the child, so that the failure does not pass for a crash. */
static bool spawn(struct process *process, const struct launch *launch,
                  const struct command *command)
{
    int report[2], cause = 0;
    if (pipe(report) != 0 || fcntl(report[1], F_SETFD, FD_CLOEXEC) != 0)
        return false;
    /* NOLINTBEGIN(clang-analyzer-*fork): the child makes only system calls, and allocates nothing
     */
    const pid_t child = fork_to_exec();
    if (child == 0) {
        close(report[0]);
        execute_command(process, launch, command);
        _exit(write(report[1], &errno, sizeof errno) < 0);
    }
    /* NOLINTEND(clang-analyzer-*fork) */
    if ((process->pid = child) < 0)
        return false;
    close(report[1]);
    const bool has_started = read(report[0], &cause, sizeof cause) == 0;
    close(report[0]);
    errno = cause;
    return has_started;
}

void process_start(struct process *process, const struct launch *launch)
{
    *process =
        (struct process){launch->limits, launch->chance != 0, .last_measured = seconds_now()};
    if (!open_terminal(process))
        worker_fail("cannot open a pseudo-terminal");
    if (launch->limits.sandbox &&
        !confine_prepare(launch->limits.sandbox, launch->folder, ptsname(process->master)))
        worker_fail("cannot start %s", confiner_name);
    struct list variables = inherited_variables(launch->limits.sandbox ? launch->folder : NULL);
    if (launch->chance)
        pin_chance(&variables, launch->folder, launch->chance);
    struct command command = command_new(launch->command, variables);
    if (!spawn(process, launch, &command))
        worker_fail("cannot start a shell");
    command_free(&command);
}

void process_stop(struct process *process)
{
    kill(-process->pid, SIGKILL);
    close(process->slave);
    close(process->master);
    waitpid(process->pid, NULL, 0);
    descendants_kill();
    free(process->output);
}

/* A few bytes always fit, since nothing more is typed until they have been read. */
void process_type(struct process *process, const char *text)
{
    if (process->state == PROCESS_RUNNING && write(process->master, text, strlen(text)) < 0 &&
        errno != EIO)
        worker_fail("cannot write to a pseudo-terminal");
}

/* A Mac's poll() does not work on terminals. */
static bool is_readable(int descriptor, double seconds)
{
    struct timeval wait = {.tv_usec = (suseconds_t)(seconds * 1e6)};
    int ready;
    do {
        fd_set set;
        FD_ZERO(&set);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion" /* within musl's macro */
        FD_SET(descriptor, &set);
#pragma GCC diagnostic pop
        ready = select(descriptor + 1, &set, NULL, NULL, &wait);
    } while (ready < 0 && errno == EINTR && seconds == 0);
    return ready > 0;
}

static void drain(struct process *process)
{
    while (process->state != PROCESS_FLOODED) {
        process->output =
            cli_need(array_grow(process->output, &process->capacity, process->length + CHUNK, 1));
        const ssize_t length = read(process->master, process->output + process->length, CHUNK);
        if (length <= 0)
            return;
        process->length += (int)length;
        process->has_written = true;
        if (process->length > process->limits.kilobytes_out << 10)
            process->state = PROCESS_FLOODED;
    }
}

static bool is_fatal_signal(int number)
{
    return number == SIGSEGV || number == SIGABRT || number == SIGBUS || number == SIGFPE ||
           number == SIGILL || number == SIGXFSZ;
}

/* A process that has ended is left unreaped, so that its number still names its group. */
static void notice_exit(struct process *process)
{
    siginfo_t ended = {0};
    if (waitid(P_PID, (id_t)process->pid, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        ended.si_pid == 0)
        return;
    const bool exited = ended.si_code == CLD_EXITED,
               shell_saw_crash = exited && is_fatal_signal(ended.si_status - SIGNAL_BASE);
    process->state = exited && !shell_saw_crash ? PROCESS_EXITED : PROCESS_CRASHED;
    process->code = ended.si_status - (shell_saw_crash ? SIGNAL_BASE : 0);
}

static void enforce_limits(struct process *process, double now)
{
    if (process->spent > process->limits.seconds)
        process->state = PROCESS_TIMED_OUT;
    if (now - process->last_measured < MEASURE_EVERY)
        return;
    const struct usage usage = descendants_measure(MAX_PROCESSES);
    process->last_measured = now;
    if (usage.processes > MAX_PROCESSES)
        process->state = PROCESS_TOO_MANY;
    else if (usage.kilobytes >> 10 > process->limits.megabytes)
        process->state = PROCESS_TOO_LARGE;
}

/* Nothing signals that input has been read, so naps start short and grow with the wait. An exit is
 * looked for even if there seems to be output, since a Mac's terminal always reads as ready once
 * its program has gone. */
static void tick(struct process *process)
{
    const double start = seconds_now();
    worker_heed_stop();
    const bool has_output = is_readable(
        process->master,
        fmin((process->has_written ? SHORTEST_NAP : FIRST_NAP) + process->spent / 8, LONGEST_NAP));
    const double now = seconds_now();
    process->spent += fmin(now - start, LONGEST_TICK);
    notice_exit(process);
    if (process->state == PROCESS_RUNNING)
        enforce_limits(process, now);
    if (has_output || process->state != PROCESS_RUNNING)
        drain(process);
}

/* A program may turn line editing on, under which a letter that waits would seem to have been read.
 */
static bool has_unread(const struct process *process)
{
    if (is_readable(process->slave, 0))
        return true;
    struct termios modes;
    if (tcgetattr(process->slave, &modes) != 0 || !(modes.c_lflag & ICANON))
        return false;
    make_raw(process->slave, modes);
    return is_readable(process->slave, 0);
}

/* A quick program has read by the time that it gives the processor back, which saves setting a
 * timer. */
bool process_await_reading(struct process *process)
{
    for (int looks = 0; process->state == PROCESS_RUNNING && has_unread(process); looks++) {
        const int before = process->length;
        if (looks < QUICK_LOOKS && process->has_written)
            sched_yield();
        else
            tick(process);
        looks = process->length > before ? 0 : looks;
    }
    drain(process);
    int waiting = 0;
    return process->state == PROCESS_RUNNING || !has_unread(process) ||
           ioctl(process->slave, FIONREAD, &waiting) != 0 || waiting == 0;
}

/* Threads are looked at one by one, and may hand work to each other meanwhile. So a program counts
 * as idle only if it has been found waiting several times running. */
bool process_await_output(struct process *process, double patience)
{
    const double start = process->spent,
                 deadline = start + fmin(patience, process->limits.seconds / 3);
    const int before = process->length;
    for (int idle = 0; process->state == PROCESS_RUNNING && process->length == before &&
                       process->spent < deadline && idle < IDLE_LOOKS;) {
        const bool looks = process->never_sleeps && process->spent - start > FIRST_LOOK;
        idle = looks && descendants_are_waiting() ? idle + 1 : 0;
        tick(process);
    }
    return process->length > before;
}

void process_await_idle(struct process *process, double patience)
{
    const double deadline = process->spent + fmin(patience, process->limits.seconds / 3);
    for (int idle = 0; process->never_sleeps && process->state == PROCESS_RUNNING &&
                       process->spent < deadline && idle < IDLE_LOOKS;)
        if ((idle = descendants_are_waiting() ? idle + 1 : 0) == 0)
            tick(process);
    drain(process);
}

void process_await_exit(struct process *process)
{
    while (process->state == PROCESS_RUNNING)
        tick(process);
}

void process_end_turn(struct process *process)
{
    process->length = 0;
    process->spent = 0;
}

char *process_fate(const struct process *process)
{
    const struct limits *limits = &process->limits;
    switch (process->state) {
    case PROCESS_CRASHED:
        return cli_need(text_format("it crashed (%s)", strsignal(process->code)));
    case PROCESS_TIMED_OUT:
        return cli_need(text_format("it was still busy or asleep after %g s", limits->seconds));
    case PROCESS_FLOODED:
        return cli_need(
            text_format("it wrote over %d KiB without stopping", limits->kilobytes_out));
    case PROCESS_TOO_LARGE:
        return cli_need(text_format("it used over %d MiB of memory", limits->megabytes));
    case PROCESS_TOO_MANY:
        return cli_need(text_format("it started over %d processes", MAX_PROCESSES));
    default:
        return cli_need(text_format("it exited with status %d", process->code));
    }
}
