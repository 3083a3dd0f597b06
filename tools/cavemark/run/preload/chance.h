/* The library that is preloaded into a student's game, so that the same number in CAVEMARK_CHANCE
 * gives the same game. It stands in for the clocks, the process's ID and the system's entropy, and
 * its sleeps take no time. Each of its files includes this first. */
#ifndef CAVEMARK_RUN_PRELOAD_CHANCE_H
#define CAVEMARK_RUN_PRELOAD_CHANCE_H

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT \
                     */
#undef _FILE_OFFSET_BITS /* so that open() and open64() are two functions */
#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>

/* Calls the function that this library hides. */
#define REAL(name)                           \
    __extension__({                          \
        static void *_Atomic found;          \
        if (!found)                          \
            found = dlsym(RTLD_NEXT, #name); \
        void *real = found;                  \
        (__typeof__(name) *)real;            \
    })

/* A student's program may have functions of these names. */
#pragma GCC visibility push(hidden)

uint64_t mix(uint64_t bits);

/* What each draw is for. All from DRAW_ENTROPY up are entropy. */
enum { DRAW_DAY, DRAW_UPTIME, DRAW_PROCESS, DRAW_ENTROPY };

/* Returns the game's draw of that index. */
uint64_t draw(uint64_t index);

bool is_first_thread(void);

#pragma GCC visibility pop

#endif
