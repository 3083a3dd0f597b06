/* Every way of asking the system for random bytes. */
#include "chance.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

static void fill(void *bytes, size_t length)
{
    static _Atomic uint32_t drawn;
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        const uint64_t bits = draw(DRAW_ENTROPY + (uint64_t)drawn++);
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

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
