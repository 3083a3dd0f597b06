/* The game's draws, and the process's ID. */
#include "chance.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

uint64_t mix(uint64_t bits) /* SplitMix64 */
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* Another library may need one before any constructor has run. */
uint64_t draw(uint64_t index)
{
    static _Atomic uint64_t game;
    const char *number = game ? NULL : getenv("CAVEMARK_CHANCE");
    if (number)
        game = mix(strtoull(number, NULL, 10) + 1);
    return mix(game + (index + 1) * 0x9e3779b97f4a7c15);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

static pid_t first_thread;

static pid_t real_id(long call)
{
    return (pid_t)REAL(syscall)(call);
}

__attribute__((constructor)) static void note_process(void)
{
    first_thread = real_id(SYS_getpid);
}

bool is_first_thread(void)
{
    return real_id(SYS_gettid) == first_thread;
}

/* It is above any that Linux gives, so it can never name another process. */
static pid_t made_up_id(void)
{
    return (pid_t)((1 << 22) + 1 + draw(DRAW_PROCESS) % (1 << 22));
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

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
