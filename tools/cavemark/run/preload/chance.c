/* The library that is preloaded into a student's game, so that the same number in CAVEMARK_CHANCE
 * gives the same game. It stands in for the clocks, the process's ID and the system's entropy, and
 * its sleeps take no time.
 *
 * Time passes only by what a thread itself does, so that threads cannot race for it. A sleep adds
 * its length. A look at the time of day adds a second, as if a person were playing, which also ends
 * any loop that waits for the clock. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT \
                     */
#undef _FILE_OFFSET_BITS /* so that open() and open64() are two functions */
#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

/* Calls the function that this library hides. */
#define REAL(name)                                                          \
    __extension__({                                                         \
        static __typeof__(name) *_Atomic real;                              \
        real ? real : (real = (__typeof__(name) *)dlsym(RTLD_NEXT, #name)); \
    })

#define SECOND INT64_C(1000000000)
#define MILLISECOND INT64_C(1000000)
#define LONGEST_PAUSE (10 * SECOND) /* a longer sleep is real, so that it times out */
#define EARLIEST_DAY (1000000000 * SECOND)

enum stream { DAY, UPTIME, PROCESS, ENTROPY };

static uint64_t mix(uint64_t bits) /* SplitMix64 */
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* Returns the game's draw of that index. Another library may need one before any constructor runs.
 */
static uint64_t draw(uint64_t index)
{
    static _Atomic uint64_t game;
    const char *number = game ? NULL : getenv("CAVEMARK_CHANCE");
    if (number)
        game = mix(strtoull(number, NULL, 10) + 1);
    return mix(game + (index + 1) * 0x9e3779b97f4a7c15);
}

/* ---- The process's ID ---- */

static pid_t first_thread;

static pid_t real_id(long call)
{
    return (pid_t)REAL(syscall)(call);
}

__attribute__((constructor)) static void note_process(void)
{
    first_thread = real_id(SYS_getpid);
}

/* It is above any that Linux gives, so it can never name another process. */
static pid_t made_up_id(void)
{
    return (pid_t)((1 << 22) + 1 + draw(PROCESS) % (1 << 22));
}

/* A child that is forked keeps its true ID, so that it still differs from its parent. */
pid_t getpid(void)
{
    const pid_t own = real_id(SYS_getpid);
    return own == first_thread ? made_up_id() : own;
}

int kill(pid_t process, int signal)
{
    return REAL(kill)(process == made_up_id() ? first_thread : process, signal);
}

/* ---- Entropy ---- */

static void fill(void *bytes, size_t length)
{
    static _Atomic uint32_t drawn;
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        const uint64_t bits = draw(ENTROPY + (uint64_t)drawn++);
        memcpy((char *)bytes + done, &bits,
               length - done < sizeof bits ? length - done : sizeof bits);
    }
}

ssize_t getrandom(void *bytes, size_t length, unsigned flags)
{
    (void)flags;
    fill(bytes, length);
    return (ssize_t)length;
}

int getentropy(void *bytes, size_t length)
{
    fill(bytes, length);
    return 0;
}

/* A Python that was built for an old libc asks the kernel for entropy itself. */
long syscall(long call, ...)
{
    long a[6];
    va_list arguments;
    va_start(arguments, call);
    for (int i = 0; i < 6; i++)
        a[i] = va_arg(arguments, long);
    va_end(arguments);
    return call == SYS_getrandom
               ? getrandom((void *)a[0], (size_t)a[1], 0) /* NOLINT(performance-no-int-to-ptr) */
               : REAL(syscall)(call, a[0], a[1], a[2], a[3], a[4], a[5]);
}

/* These have no prototype in C, or none in an older libc. The first is std::random_device's. */
uint32_t device_value(void) __asm__("_ZNSt13random_device9_M_getvalEv");
uint32_t any_value(void) __asm__("arc4random");
uint32_t value_below(uint32_t bound) __asm__("arc4random_uniform");

uint32_t any_value(void)
{
    uint32_t value;
    fill(&value, sizeof value);
    return value;
}

uint32_t device_value(void)
{
    return any_value();
}

uint32_t value_below(uint32_t bound)
{
    return bound ? any_value() % bound : 0;
}

static bool is_entropy(const char *path)
{
    return strcmp(path, "/dev/urandom") == 0 || strcmp(path, "/dev/random") == 0;
}

/* Returns a descriptor of a file in memory, with more entropy than any game needs. */
static int open_entropy(void)
{
    const int file = (int)REAL(syscall)(SYS_memfd_create, "entropy", 0);
    char block[1024];
    for (int i = 0; i < 64; i++) {
        fill(block, sizeof block);
        REAL(write)(file, block, sizeof block);
    }
    lseek(file, 0, SEEK_SET);
    return file;
}

#define STAND_IN_FOR(open, fopen)                                                                 \
    int open(const char *path, int flags, ...)                                                    \
    {                                                                                             \
        va_list rest;                                                                             \
        va_start(rest, flags);                                                                    \
        const int mode = va_arg(rest, int); /* which counts only if a file is made */             \
        va_end(rest);                                                                             \
        return is_entropy(path) ? open_entropy() : REAL(open)(path, flags, mode);                 \
    }                                                                                             \
    FILE *fopen(const char *path, const char *mode)                                               \
    {                                                                                             \
        return path && is_entropy(path) ? fdopen(open_entropy(), mode) : REAL(fopen)(path, mode); \
    }

STAND_IN_FOR(open, fopen)
#ifdef __GLIBC__
STAND_IN_FOR(open64, fopen64)
#endif

/* ---- Clocks ---- */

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
    return is_day ? EARLIEST_DAY + (int64_t)(draw(DAY) % (EARLIEST_DAY / 2)) + thread.day
                  : SECOND + (int64_t)(draw(UPTIME) % SECOND) + thread.uptime;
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
    if (thread.idle_looks == LONG_LOOP || real_id(SYS_gettid) == first_thread)
        tick_uptime();
    else
        thread.idle_looks++;
    return time_by(false);
}

ssize_t write(int file, const void *bytes, size_t length)
{
    if (file == STDOUT_FILENO && real_id(SYS_gettid) != first_thread) {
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

/* ---- Sleeps ---- */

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
