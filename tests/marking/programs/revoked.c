/* Preloaded, it makes terminals behave as on a Mac: always ready, once their program has exited. */
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <sys/wait.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int select(int count, fd_set *in, fd_set *out, fd_set *odd, struct timeval *wait)
{
    siginfo_t ended = {0};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid)
        return 1;
    return pselect(count, in, out, odd, &(struct timespec){wait->tv_sec, wait->tv_usec * 1000},
                   NULL);
}
