/* Clocks and sleeps. Time passes only by what a thread itself does, so that threads cannot race for
 * it. A sleep adds its length. A look at the time of day adds a second, as if a person were
 * playing, which also ends any loop that waits for the clock. */
#include "chance.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define SECOND INT64_C(1000000000)
#define MILLISECOND INT64_C(1000000)
#define LONGEST_PAUSE (10 * SECOND) /* a longer sleep is real, so that it times out */
#define EARLIEST_DAY (1000000000 * SECOND)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

static _Thread_local struct {
    int64_t day, uptime; /* the time that has passed by each clock, in nanoseconds */
    int idle_looks;      /* at the uptime, since it last wrote */
    bool is_playing;     /* it has written to the terminal */
} thread;

static int64_t nanoseconds_in(const struct timespec *time)
{
    return (time->tv_sec < INT32_MAX ? time->tv_sec : INT32_MAX) * SECOND + time->tv_nsec;
}

static struct timespec timespec_of(int64_t nanoseconds)
{
    return (struct timespec){(time_t)(nanoseconds / SECOND), (long)(nanoseconds % SECOND)};
}

/* Both clocks are behind the true ones, so a wait that this library does not know of ends at once.
 */
static int64_t time_by(bool is_day)
{
    return is_day ? EARLIEST_DAY + (int64_t)(draw(DRAW_DAY) % (EARLIEST_DAY / 2)) + thread.day
                  : SECOND + (int64_t)(draw(DRAW_UPTIME) % SECOND) + thread.uptime;
}

/* The step is uneven, since a program may seed from the last digits alone. */
static int64_t look_at_day(void)
{
    thread.day += SECOND + (int64_t)(mix((uint64_t)thread.day) % (SECOND / 4));
    return time_by(true);
}

static void tick_uptime(void)
{
    thread.uptime += MILLISECOND + (int64_t)(mix((uint64_t)thread.uptime) % MILLISECOND);
}

/* Java seeds from the uptime, on a thread of its own, and its compiler looks at that clock at
 * unforeseeable moments. So on such a thread it moves only with output, or in a long loop. */
static int64_t look_at_uptime(void)
{
    enum { LONG_LOOP = 200000 };
    if (thread.idle_looks == LONG_LOOP || is_first_thread())
        tick_uptime();
    else
        thread.idle_looks++;
    return time_by(false);
}

ssize_t write(int file, const void *bytes, size_t length)
{
    if (file == STDOUT_FILENO && !is_first_thread()) {
        thread.is_playing = true;
        thread.idle_looks = 0;
        tick_uptime();
    }
    return REAL(write)(file, bytes, length);
}

static bool is_day(clockid_t clock)
{
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
}

int clock_gettime(clockid_t clock, struct timespec *now)
{
    *now = timespec_of(is_day(clock) ? look_at_day() : look_at_uptime());
    return 0;
}

int timespec_get(struct timespec *now, int base)
{
    clock_gettime(CLOCK_REALTIME, now);
    return base;
}

int gettimeofday(struct timeval *now, void *zone)
{
    const struct timespec exact = timespec_of(look_at_day());
    (void)zone;
    *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *copy)
{
    const time_t now = (time_t)(look_at_day() / SECOND);
    if (copy)
        *copy = now;
    return now;
}

clock_t clock(void)
{
    return (clock_t)((look_at_uptime() - SECOND) / (SECOND / CLOCKS_PER_SEC));
}

static int pass_time(int64_t length)
{
    const struct timespec whole = timespec_of(length);
    if (length >= LONGEST_PAUSE && REAL(nanosleep)(&whole, NULL) != 0)
        return -1;
    thread.day += length > 0 ? length : 0;
    thread.uptime += length > 0 ? length : 0;
    return 0;
}

unsigned sleep(unsigned seconds)
{
    return pass_time(seconds * SECOND) == 0 ? 0 : seconds;
}

int usleep(useconds_t microseconds)
{
    return pass_time(microseconds * INT64_C(1000));
}

int nanosleep(const struct timespec *length, struct timespec *left)
{
    const struct timespec whole = *length;
    if (left)
        *left = whole;
    return pass_time(nanoseconds_in(&whole));
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left)
{
    if (flags & TIMER_ABSTIME)
        return pass_time(nanoseconds_in(time) - time_by(is_day(clock))) == 0 ? 0 : EINTR;
    return nanosleep(time, left) == 0 ? 0 : EINTR;
}

/* With nothing to watch, these two are sleeps, as in Python before 3.11. */
int select(int count, fd_set *in, fd_set *out, fd_set *odd, struct timeval *wait)
{
    return count == 0 && wait ? pass_time(wait->tv_sec * SECOND + wait->tv_usec * INT64_C(1000))
                              : REAL(select)(count, in, out, odd, wait);
}

int poll(struct pollfd *files, nfds_t count, int milliseconds)
{
    return count == 0 && milliseconds >= 0 ? pass_time(milliseconds * MILLISECOND)
                                           : REAL(poll)(files, count, milliseconds);
}

#ifdef __GLIBC__
/* This is Java's Thread.sleep(), on the thread that plays. Its other threads must really wait, or
 * they would spin. The deadline's size tells which clock it is by. */
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *deadline)
{
    const int64_t end = nanoseconds_in(deadline), length = end - time_by(end >= EARLIEST_DAY);
    const bool is_pause = thread.is_playing && length < LONGEST_PAUSE;
    struct timespec now;
    REAL(clock_gettime)(CLOCK_MONOTONIC, &now);
    const struct timespec real_end = timespec_of(nanoseconds_in(&now) + (is_pause ? 0 : length));
    const int result = pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &real_end);
    if (result == ETIMEDOUT && length > 0) {
        thread.day += length;
        thread.uptime += length;
    }
    return result;
}
#endif

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
